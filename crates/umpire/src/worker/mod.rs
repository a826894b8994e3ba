//! The child process: it answers one request at a time, until its input is closed.

mod advice;
mod cache;
mod compile;
mod desk;
mod lines;
mod memory;
mod outline;
mod publish;
mod step;
mod translate;
mod zillions;

use std::{
    io::{self, BufRead, Write},
    panic::{self, AssertUnwindSafe},
    process,
    sync::mpsc,
    thread,
    time::Duration,
};

use motley_publish::Artwork;

pub use self::memory::Metered;
use self::{cache::Cache, desk::Desk};
use crate::{
    Conclusion, Error, News, Order, Progress, Shelf,
    protocol::{GREETING, Reply},
};

/// The caches may take the heap's limit, divided by this.
const CACHE_DIVISOR: usize = 6;
/// For the answer in hand, once the input is closed.
const GRACE: Duration = Duration::from_secs(2);
/// Somebody waits for the computer's move, and nobody for a playtest's.
const THINKING_NICENESS: i32 = 15;
const PLAYTEST_NICENESS: i32 = 19;

/// Call it on a thread with a stack of [`motley_engine::STACK_BYTES`].
pub fn run(shelf: Shelf<'_>, artwork: &Artwork, megabytes: usize, is_background: bool) -> io::Result<()> {
    leave_no_core_dump();
    if is_background {
        give_way(THINKING_NICENESS);
    }
    // The reply names a panic's cause, and nobody reads the error stream of a living worker.
    panic::set_hook(Box::new(|_| {}));
    let requests = read_requests(GRACE)?;
    let mut output = io::stdout().lock();
    writeln!(output, "{GREETING}")?;
    let bytes = megabytes.saturating_mul(1 << 20);
    memory::set_limit(bytes);
    let mut desk = Desk { shelf, artwork, cache: Cache::new(bytes / CACHE_DIVISOR) };
    for request in requests {
        writeln!(output, "{}", without_panic(|| desk.reply(&request)))?;
    }
    Ok(())
}

/// Reads one order, and has `play` carry it out, telling of each game that ends.
pub fn run_playtest(
    megabytes: usize,
    is_background: bool,
    play: impl FnOnce(Order, &mut dyn FnMut(Progress)) -> Result<Conclusion, String>,
) -> io::Result<()> {
    leave_no_core_dump();
    if is_background {
        give_way(PLAYTEST_NICENESS);
    }
    // The other threads would play on, and the server reads only the first line.
    panic::set_hook(Box::new(|info| {
        let _ = writeln!(io::stderr(), "{}", info.payload_as_str().unwrap_or("its cause is unknown"));
        process::exit(1);
    }));
    let orders = read_requests(Duration::ZERO)?;
    writeln!(io::stdout(), "{GREETING}")?;
    memory::set_limit(megabytes.saturating_mul(1 << 20));
    let Ok(order) = orders.recv() else { return Ok(()) };
    let tell = |news: News| writeln!(io::stdout(), "{}", serde_json::to_string(&news)?);
    // If nobody listens, the input has closed too.
    let ending = play(serde_json::from_str(&order)?, &mut |progress| drop(tell(News::Progress(progress))));
    tell(News::Ended(ending))
}

/// A thread of its own sees the input close even while rules run away, so no worker outlives its server.
fn read_requests(grace: Duration) -> io::Result<mpsc::Receiver<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let _ = io::stdin().lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        drop(sender);
        thread::sleep(grace);
        process::exit(0);
    })?;
    Ok(receiver)
}

fn without_panic(reply: impl FnOnce() -> String) -> String {
    panic::catch_unwind(AssertUnwindSafe(reply)).unwrap_or_else(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        Reply::<()>::Failed(Error::Panic(cause.unwrap_or("its cause is unknown").to_owned())).to_json()
    })
}

/// A worker aborts whenever rules pass its limit of memory, and each dump would be as large as that limit.
fn leave_no_core_dump() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
    }
}

/// On Windows the parent sets the priority.
#[cfg_attr(not(unix), expect(unused_variables))]
fn give_way(niceness: i32) {
    // A worker that may not do so still works.
    #[cfg(unix)]
    let _ = rustix::process::nice(niceness);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_reply_that_names_its_cause() {
        assert_eq!(
            without_panic(|| panic!("no cell {}", std::hint::black_box(0))),
            r#"{"Failed":{"Panic":"no cell 0"}}"#
        );
        assert_eq!(without_panic(|| panic!("no king")), r#"{"Failed":{"Panic":"no king"}}"#);
    }

    #[cfg(unix)]
    #[test]
    fn core_dumps_are_turned_off() {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { maximum, .. } = getrlimit(Resource::Core);
        setrlimit(Resource::Core, Rlimit { current: maximum, maximum }).unwrap();
        leave_no_core_dump();
        assert_eq!(getrlimit(Resource::Core).current, Some(0));
    }
}
