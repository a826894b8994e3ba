//! A legal move.

use std::fmt;

/// A move that is legal in the position that it came from. It displays as its [`Move::text`].
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    text: String,
    san: String,
    odds: Option<f64>,
}

impl Move {
    pub(crate) fn new(motley_engine::Move { text, san, odds, .. }: motley_engine::Move) -> Self {
        Self { text, san, odds }
    }

    /// The spelling for programs, such as `g1f3`. It has no spaces, and is unique in its position.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The spelling for people, such as `Nf3`.
    pub fn san(&self) -> &str {
        &self.san
    }

    /// For a move of chance, its probability.
    pub fn odds(&self) -> Option<f64> {
        self.odds
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
