//! The tests that a rules file carries.

use crate::Span;

/// Starts from `startpos`, and runs its steps in order.
#[derive(Clone, Debug)]
pub struct Example {
    pub title: String,
    pub span: Span,
    pub steps: Vec<(Step, Span)>,
}

/// Moves may be in any spelling that the game reads.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `from "POSITION"`
    From(String),
    /// `play e2e4 e7e5`
    Play(Vec<String>),
    /// `legal e2e4 d2d4`
    Legal(Vec<String>),
    /// `illegal e1g1`, or `illegal e1g1 by castle` to name the rule that answers "why not?"
    Illegal { moves: Vec<String>, rule: Option<String> },
    /// `only a1a2 a1b2`: these are all the legal moves.
    Only(Vec<String>),
    /// `perft 20 400`: the counts at depths 1, 2 and so on.
    Perft(Vec<u64>),
    /// `position "TEXT"`: the position's text begins with these whole fields.
    Position(String),
    /// `check` or `no check`: whether the player to move is in check.
    Check(bool),
    /// `ongoing`
    Ongoing,
    /// `winner white`, `draw` or `scores 3/4 1/4`, each with an optional `by ENDING`.
    Over { verdict: Verdict, reason: Option<String> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Winner(String),
    Draw,
    /// One for each player.
    Scores(Vec<f64>),
}
