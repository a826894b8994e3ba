//! A search on a thread of its own, which reports to the inbox.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use motley_engine::{Advice, Limits, Move, Position, STACK_BYTES, Score};

use super::inbox::{Event, Inbox};

/// A search within either of these reports only its result: spelling every depth's line would take much of its time.
const BRIEF_TIME: Duration = Duration::from_millis(500);
const BRIEF_NODES: u64 = 200_000;
/// Reading the moves that lead to a search may use up all its time, and one that has none plays a move unseen. It is
/// better to be this late, which is within the usual overhead.
const LEAST_TIME: Duration = Duration::from_millis(5);

/// Dropping it stops it.
pub struct Search {
    stop: Arc<AtomicBool>,
    began: Instant,
}

impl Search {
    /// The time in `limits` counts from `asked`. Only the moves in `only` are searched, if it has any.
    pub fn start(
        mut position: Box<dyn Position>,
        limits: Limits,
        only: Vec<String>,
        asked: Instant,
        inbox: &Inbox,
    ) -> io::Result<Self> {
        let (stop, sender) = (Arc::new(AtomicBool::new(false)), inbox.sender());
        let search = Self { stop: Arc::clone(&stop), began: asked };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let movetime = limits.movetime.map(|time| time_left(time, asked.elapsed()));
            let limits = Limits { stop: Some(stop), movetime, ..limits };
            let mut report = |advice: &Advice| drop(sender.send(Event::Progress(advice.clone())));
            let is_brief = limits.aim.or(movetime).is_some_and(|time| time <= BRIEF_TIME)
                || limits.nodes.is_some_and(|nodes| nodes <= BRIEF_NODES);
            let work = || {
                if is_brief && only.is_empty() {
                    position.search(&limits)
                } else {
                    position.think(&limits, &only, &mut report)
                }
            };
            let outcome = panic::catch_unwind(AssertUnwindSafe(work));
            drop(sender.send(Event::Finished(outcome)));
        })?;
        Ok(search)
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop();
    }
}

fn time_left(allowed: Duration, spent: Duration) -> Duration {
    allowed.saturating_sub(spent).max(allowed.min(LEAST_TIME))
}

/// A search's panic is the engine's.
pub fn result(outcome: thread::Result<Option<Advice>>) -> Option<Advice> {
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// The best first.
pub fn lines(advice: &Advice) -> impl DoubleEndedIterator<Item = (Score, &[Move])> {
    [(advice.score, &advice.pv[..])].into_iter().chain(advice.others.iter().map(|(score, line)| (*score, &line[..])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_begins_late_still_has_some_time() {
        let left = |allowed, spent| time_left(Duration::from_millis(allowed), Duration::from_millis(spent)).as_millis();
        assert_eq!([left(100, 30), left(100, 160), left(4, 6), left(0, 1)], [70, 5, 4, 0]);
    }
}
