//! What reading a position can report.

use std::fmt;

/// A position that was read, and what had to be dropped from its text.
#[derive(Clone, Debug)]
pub struct ReadPosition<S> {
    pub state: S,
    pub warnings: Vec<String>,
}

/// Every fault found in a position's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError {
    pub faults: Vec<String>,
}

impl From<String> for PositionError {
    fn from(fault: String) -> Self {
        Self { faults: vec![fault] }
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faults.join("; "))
    }
}

impl std::error::Error for PositionError {}
