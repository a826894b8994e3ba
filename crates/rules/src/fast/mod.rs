//! Moves straight from tables.
//!
//! The moves of one rule and kind that only take a piece to an empty cell, or onto an enemy, form a *lane*: a table of
//! targets, and masks for whatever the rule and the forbids ask of the position. All else is left to the machine.
//!
//! A royal piece's safety is judged by the cheapest way that the enemy's lanes allow:
//! 1. pins and check masks, if nothing that a lane's move changes affects an attack except by blocking it;
//! 2. making the move, and looking back from the royal piece along the enemy's lanes;
//! 3. making the move, and running those of the enemy's rules that are no lanes, for the pieces that could hit.

mod aims;
mod checks;
mod filter;
mod generate;
mod guards;
mod lane;
mod perft;
mod pins;
mod plan;
mod residue;
mod settled;
mod shape;
mod sink;
mod stores;
mod threats;
mod turn_perft;

pub use guards::{as_danger, as_guard};
pub use lane::Course;
pub use plan::{Plan, Plans};
pub use residue::Pocket;
pub use sink::Sink;
