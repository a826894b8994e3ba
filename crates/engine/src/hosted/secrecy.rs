//! Whether naming a move would tell a player more than they can see.

use fastrand::Rng;
use motley_game::{Choice, Game, Player};

use crate::Move;

/// The states tried, besides the true one, that the viewer could have believed in.
const GUESSES: usize = 8;

/// A move is seen if it touches no hidden cell, and no other move would have looked the same.
pub fn is_seen<G: Game>(game: &G, mut before: G::State, played: &Move, after: &mut G::State, viewer: Player) -> bool {
    let hidden = [game.scene(&mut before, Some(viewer)).hidden, game.scene(after, Some(viewer)).hidden].concat();
    if played.entries.iter().flatten().any(|choice| matches!(choice, Choice::Cell(cell) if hidden.contains(cell))) {
        return false;
    }

    let (earlier, later) = (game.view(&mut before, viewer), game.view(after, viewer));
    let has_lookalike = |mut state: G::State| {
        game.described_moves(&mut state).into_iter().filter(|other| other.san != played.san).any(|other| {
            let undo = game.make(&mut state, other.action);
            let view = game.view(&mut state, viewer);
            game.unmake(&mut state, undo);
            view == later
        })
    };
    let mut rng = Rng::with_seed(0);
    let guesses = (0..GUESSES).filter_map(|_| game.guess(&earlier, &mut rng));
    !std::iter::once(before).chain(guesses).any(has_lookalike)
}
