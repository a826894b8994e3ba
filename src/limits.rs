//! What a search may spend.

use std::time::Duration;

/// When a search ends. One that is limited by depth or by nodes always gives the same result.
#[derive(Clone, Debug)]
pub struct Limits(motley_engine::Limits);

impl Limits {
    /// Looks this many moves ahead, counting every player's.
    pub fn depth(depth: u32) -> Self {
        Self(motley_engine::Limits::depth(depth))
    }

    /// Visits at most this many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self(motley_engine::Limits::nodes(nodes))
    }

    /// Thinks for this long.
    pub fn time(time: Duration) -> Self {
        Self(motley_engine::Limits::movetime(time))
    }

    /// Varies the choice among equally good moves, and the guesses at secrets.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self(self.0.with_seed(seed))
    }

    pub(crate) fn inner(&self) -> &motley_engine::Limits {
        &self.0
    }
}
