//! The computer's part in a game.

use std::{sync::Arc, time::Duration};

use motley_umpire::{Error, Thinking};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Game, open};
use crate::{
    app::App,
    refusal::{Answer, Refusal},
    thinking::Work,
    token,
};

/// A person needs this long to see a move, before the next one comes.
const LEAST_TIME: u64 = 300;
const RETRY: Duration = Duration::from_secs(2);
/// The share of its remaining time that the computer spends on a move.
const MOVES_TO_GO: u64 = 30;
/// How much of a point it will give up to stop.
const GENEROSITY: f64 = 0.05;

/// Sets the computer thinking, if it owes a move and isn't already.
pub fn prompt(app: &Arc<App>, game: &mut Game) {
    let position = game.record.computer_to_move().map(|_| game.record.moved_at);
    if std::mem::replace(&mut game.thinking_about, position) != position
        && let Some(moved_at) = position
    {
        let (app, id) = (Arc::clone(app), game.record.id.clone());
        tokio::spawn(async move {
            // The server is busy, or the creator has no thinking time left. Both pass.
            while think(&app, &id, moved_at).await.is_err_and(|refusal| !refusal.is_final()) {
                sleep(RETRY).await;
            }
        });
    }
}

/// Does nothing if the game has changed since `moved_at`.
async fn think(app: &Arc<App>, id: &str, moved_at: u64) -> Answer {
    let (started, game) = (Instant::now(), open(app, id).await?);
    let (Some(level), Some(player), true) =
        (game.record.computer_to_move(), game.record.actor, game.thinking_about == Some(moved_at))
    else {
        return Ok(());
    };
    let milliseconds = game.record.clock.as_ref().filter(|clock| clock.running().is_some()).map(|clock| {
        let remaining = clock.remaining(app.uptime.now())[player];
        (remaining / MOVES_TO_GO + clock.control.increment.unwrap_or(0) / 2).min(remaining / 2)
    });
    // The game's seed would let the computer's choices tell of rolls to come.
    let thinking = Thinking { level, seed: token::number(), milliseconds };
    let (bundle, line, account) = (game.bundle(), game.line(), game.account.clone());
    drop(game);

    let ask = |umpire: motley_umpire::Umpire| async move { umpire.think(&bundle?, line, thinking).await };
    let thought = app.thinking.attempt(&account, Work::ComputerMove, ask).await?;
    sleep_until(started + Duration::from_millis(LEAST_TIME.min(milliseconds.unwrap_or(LEAST_TIME)))).await;

    let mut game = open(app, id).await?;
    if game.thinking_about != Some(moved_at) {
        return Ok(());
    }
    match thought {
        Ok(thought) => {
            game.expectations.insert(player, thought.expectation);
            match game.play(app, thought.best.text).await {
                Err(refusal) if refusal.code == "illegal-move" => {
                    game.suspend(app, &Error::Panic("the computer chose an illegal move".to_owned())).await
                }
                played => played,
            }
        }
        Err(error) if error.is_temporary() => Err(error.into()),
        Err(error) => game.suspend(app, &error).await,
    }
}

impl Game {
    /// Each computer agrees to stop unless it expects more from playing on.
    pub(super) fn ask_computers(&self) -> Answer {
        let (record, teams) = (&self.record, &self.record.setting.teams);
        let fair = 1.0 / record.teams_in_play() as f64;
        let scores = self.stop_scores();
        for player in record.in_play().filter(|&player| record.seats[player].level().is_some()) {
            let offered = scores.as_ref().map_or(fair, |scores| {
                scores.iter().zip(teams).filter(|&(_, &team)| team == teams[player]).map(|(score, _)| score).sum()
            });
            let expectation = self.expectations.get(&player).copied().unwrap_or(0.0);
            let expected = fair + expectation * if expectation > 0.0 { 1.0 - fair } else { fair };
            if offered + GENEROSITY < expected {
                return Err(Refusal::conflict("declined", "The computer declines, and plays on."));
            }
        }
        Ok(())
    }
}
