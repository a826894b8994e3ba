//! Internal to `motley-chess`: turns checked rules into a move generator that implements [`motley_game::Game`].
//!
//! There are three ways to find moves, and tests hold each to the one before:
//! 1. the `machine` runs the rules as they were written (the plain twin);
//! 2. it runs them folded for each side, rule and kind (`code`), with patterns as `tables`;
//! 3. moves that only displace a piece come straight from tables, in `fast`.

mod action;
mod arrange;
mod code;
mod cpu;
mod diagram;
mod fast;
mod game;
mod goals;
mod guess;
mod machine;
mod omen;
mod position;
mod possible;
mod ranges;
mod scene;
mod setup;
mod state;
mod survey;
mod tables;
mod tally;
mod text;
mod turn_shape;
mod variant;
mod why_not;

pub use action::Move;
pub use state::{State, Undo};
pub use variant::{AnyVariant, Variant};
