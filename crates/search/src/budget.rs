//! Holds running work to its limits.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use crate::Limits;

/// Small, because a node of an unusual game may be a thousand times slower than most.
const WORK_BETWEEN_CHECKS: u64 = 8;

/// The budget ran out.
#[derive(Debug)]
pub struct Exhausted;

pub struct Budget {
    spent: u64,
    allowed: u64,
    deadline: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// Reads the clock only if there is a time limit, since some platforms have none.
    pub fn new(limits: &Limits) -> Self {
        Self {
            spent: 0,
            allowed: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.movetime.and_then(|time| Instant::now().checked_add(time)),
            stop: limits.stop.clone(),
        }
    }

    /// Asks for one unit of work.
    pub fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.allowed || (self.spent.is_multiple_of(WORK_BETWEEN_CHECKS) && self.is_interrupted()) {
            return Err(Exhausted);
        }
        self.spent += 1;
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    fn is_interrupted(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
