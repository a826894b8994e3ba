//! Bounds the work of compiling, which a short file can make astronomical in more ways than can each have a limit.
//!
//! The passes' inner loops count what they do, in units of about a nanosecond, so a file gets the same answer on any
//! machine. Work that passes its limit is abandoned by unwinding, so that no pass needs a way to fail.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
};

/// Building or folding one node of an expression.
pub const NODE: usize = 250;
/// One step of a pattern, or other small piece of work.
pub const STEP: usize = 100;
/// Comparing two names or nodes, or looking at one cell.
pub const GLANCE: usize = 4;
/// Parsing or copying one byte of a file. It is dearer than its time, to bound the memory too.
pub const BYTE: usize = 300;

thread_local! {
    /// `None` outside [`within`], as when rules are folded during play.
    static LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Exhausted;

/// `None` if `work` spends more than `limit`. Whatever it was building may then be half made.
pub fn within<T>(limit: usize, work: impl FnOnce() -> T) -> Option<T> {
    let outer = LEFT.replace(cfg!(panic = "unwind").then_some(limit));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    LEFT.set(outer);
    match result {
        Ok(value) => Some(value),
        Err(cause) if cause.is::<Exhausted>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

#[inline]
pub fn spend(units: usize) {
    if let Some(left) = LEFT.get() {
        LEFT.set(Some(left.checked_sub(units).unwrap_or_else(|| panic::resume_unwind(Box::new(Exhausted)))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_work_past_its_limit_is_abandoned() {
        assert_eq!(within(10, || (0..10).for_each(|_| spend(1))), Some(()));
        assert_eq!(within(10, || (0..11).for_each(|_| spend(1))), None);
        spend(usize::MAX);
    }
}
