//! Tests of compiled games, in one binary so that the generator is built once.

mod arranging;
mod awkward;
mod counts;
mod dialects;
mod fast_paths;
mod impossible;
mod invented;
mod large;
mod loops;
mod secrets;
mod setups;
mod shelf;
mod spellings;
mod surveys;
