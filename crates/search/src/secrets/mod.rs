//! Sampling whole states that fit what a player has seen.

mod replay;
mod tally;

use fastrand::Rng;
use motley_game::{Actor, Game, Player, View};

use self::{
    replay::{Replay, Thoroughness},
    tally::Tally,
};
use crate::{Limits, budget::Budget};

/// Bounds the attempts to replay or guess, for when nothing fits and each fails at once.
const MAX_ATTEMPTS: u32 = 256;
/// A pass of replays may try this many moves, and [`WORK_PER_VIEW`] more for each view.
const BASE_WORK: u64 = 2000;
const WORK_PER_VIEW: u64 = 200;
/// A pass of replays may take the time allowed, divided by this.
const TIME_DIVISOR: u32 = 4;
/// The dead ends that the least patient replay puts up with.
const BASE_PATIENCE: u32 = 4;

/// Distinct states that fit `views` and have the viewer to move, with probabilities that sum to 1.
pub fn sample<G: Game>(game: &G, views: &[View], limits: &Limits, rng: &mut Rng) -> Vec<(G::State, f64)> {
    let Some(last) = views.last() else { return Vec::new() };
    let mut tally = Tally::new(game);
    for thoroughness in [Thoroughness::Quick, Thoroughness::Complete] {
        if tally.is_empty() {
            draw_replays(Replay::new(game, views, thoroughness, replay_budget(views, limits)), &mut tally, rng);
        }
    }
    if tally.is_empty() {
        draw_guesses(game, last, &mut tally, rng);
    }
    tally.into_probabilities()
}

fn replay_budget(views: &[View], limits: &Limits) -> Budget {
    Budget::new(&Limits {
        nodes: Some(BASE_WORK + WORK_PER_VIEW * views.len() as u64),
        movetime: limits.movetime.map(|time| time / TIME_DIVISOR),
        ..limits.clone()
    })
}

/// Restarts often, because a mistake about an early secret may lie under countless unseen moves that backtracking would
/// try first. Patience runs 1, 2, 1, 4, 1, 2, 1, 8, which spends about as much on short attempts as on long ones.
fn draw_replays<G: Game>(mut replay: Replay<'_, G>, tally: &mut Tally<'_, G>, rng: &mut Rng) {
    for attempt in 1..=MAX_ATTEMPTS {
        let Ok(found) = replay.attempt(BASE_PATIENCE << attempt.trailing_zeros(), rng) else { return };
        if let Some(state) = found {
            tally.add(state);
        }
        if tally.is_full() {
            return;
        }
    }
}

/// The last resort, which knows nothing of the past.
fn draw_guesses<G: Game>(game: &G, view: &View, tally: &mut Tally<'_, G>, rng: &mut Rng) {
    for _ in 0..MAX_ATTEMPTS {
        let Some(mut state) = game.guess(view, rng) else { continue };
        if awaits(game, &mut state, view.player) {
            tally.add(state);
        }
        if tally.is_full() {
            return;
        }
    }
}

/// Whether the game goes on with a move by `player`.
fn awaits<G: Game>(game: &G, state: &mut G::State, player: Player) -> bool {
    game.actor(state) == Actor::Player(player) && game.outcome(state).is_none()
}
