//! How a game ended.

use motley_game::About;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The name of the sole top scorer, if there is one.
    pub winner: Option<String>,
    /// The name of the rule that ended the game, such as `checkmate`.
    pub reason: String,
    /// In the order of [`crate::Game::players`]. They sum to 1, except that a lone player scores from 0 to 1.
    pub scores: Vec<f64>,
}

impl Outcome {
    pub(crate) fn new(about: &About, outcome: &motley_game::Outcome) -> Self {
        Self {
            winner: outcome.winner().map(|player| about.players[player].clone()),
            reason: about.rules[outcome.reason].name.clone(),
            scores: outcome.scores.to_vec(),
        }
    }
}
