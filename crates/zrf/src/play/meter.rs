//! The bounds on the work that one question may take, and the record of what it read.

use crate::{
    limits::{BLOCK_STEPS, POSITION_STEPS},
    model::Spot,
};

#[derive(Clone, Copy)]
pub struct Overrun {
    pub block: u32,
    /// Goes on from "this block".
    pub cause: &'static str,
}

#[derive(Clone, Default)]
pub struct Meter {
    /// The instructions left.
    pub fuel: i64,
    /// Once it is set, no block is run.
    pub overrun: Option<Overrun>,
}

impl Meter {
    pub const LOOPS: &str = "loops without end, or for far longer than Zillions allowed";
    pub const TOO_MANY_MOVES: &str = "makes more moves than a position may have";
    pub const TOO_MANY_CASCADES: &str = "cascades more often than a move may";
    pub const TOO_SLOW: &str = "is run so often that the moves of one position can't be found in time";
    pub const TOO_MANY_STEPS: &str = "goes on for more steps in one turn than can be counted";

    #[inline]
    pub fn refill(&mut self) {
        *self = Self { fuel: POSITION_STEPS, overrun: None };
    }

    pub fn spent(&self) -> i64 {
        POSITION_STEPS - self.fuel
    }

    /// A block stops by itself once the fuel is gone, but a search for attackers uses fuel without running any.
    #[inline]
    pub fn is_overdrawn(&self) -> bool {
        self.fuel < -BLOCK_STEPS
    }

    #[cold]
    pub fn stop(&mut self, block: u32, cause: &'static str) {
        self.overrun.get_or_insert(Overrun { block, cause });
        self.fuel = self.fuel.min(0);
    }
}

/// The cells whose contents some runs of blocks depended on.
#[derive(Clone, Default)]
pub struct Trace {
    /// In the order of their first reading.
    pub cells: Vec<Spot>,
    is_read: Vec<bool>,
    /// They also depended on something that any move may change.
    pub is_volatile: bool,
}

impl Trace {
    pub fn new(cells: usize) -> Self {
        Self { is_read: vec![false; cells], ..Self::default() }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.cells.drain(..).for_each(|spot| self.is_read[usize::from(spot)] = false);
        self.is_volatile = false;
    }

    #[inline]
    pub fn read(&mut self, spot: Spot) {
        if !std::mem::replace(&mut self.is_read[usize::from(spot)], true) {
            self.cells.push(spot);
        }
    }

    #[inline]
    pub fn has(&self, spot: Spot) -> bool {
        self.is_read.get(usize::from(spot)) == Some(&true)
    }
}
