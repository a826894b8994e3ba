//! Another program, with lines going in and out.

use std::{
    io::{self, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{Fault, Log, Unfit};
use crate::{command_words, lines};

/// For all but moves. Loading a network or clearing a large table is slow.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// For the first sign that a program knows a protocol.
pub const GREETING_TIME: Duration = Duration::from_secs(10);
const QUITTING_TIME: Duration = Duration::from_millis(500);
/// A program that says more than this unheard has to wait.
const UNREAD_LINES: usize = 4096;

/// Both pipes are worked by threads, so that a program that neither reads nor writes can be given up on.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<(String, Instant)>,
    log: Option<(Log, String)>,
}

impl Process {
    pub(super) fn start(command: &str, log: Option<&Log>, label: &str) -> Result<Self, Unfit> {
        let words = command_words(command).ok_or_else(|| Unfit::Because("is no command".into()))?;
        let program = &words[0];
        Self::spawn(program, &words[1..], log.map(|log| (log.clone(), label.to_owned()))).map_err(|error| {
            let (path, is_missing) = (Path::new(program), error.kind() == io::ErrorKind::NotFound);
            // The command prompt of Windows looks in the current folder, so its users expect us to.
            let cause = if is_missing && path.components().count() == 1 && path.is_file() {
                format!("there is no such program; for the file, write `{}`", Path::new(".").join(path).display())
            } else if is_missing {
                "there is no such program".to_owned()
            } else {
                error.to_string()
            };
            Unfit::Because(format!("can't be started: {cause}"))
        })
    }

    /// `log` comes with the label that stands for the program in it.
    pub fn spawn(program: &str, arguments: &[String], log: Option<(Log, String)>) -> io::Result<Self> {
        let mut command = Command::new(program);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let (input, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (heard, output) = mpsc::sync_channel(UNREAD_LINES);
        let (mut stdout, listener) = (BufReader::new(stdout), log.clone());
        thread::spawn(move || {
            std::iter::from_fn(|| lines::read(&mut stdout)).try_for_each(|line| {
                let time = Instant::now();
                listener.iter().for_each(|(log, label)| log.write(label, '>', &line));
                heard.send((line, time))
            })
        });
        Ok(Self { child, input, output, log })
    }

    /// Sends one line or several. If the program has gone, that shows when it is next listened to.
    pub(super) fn send(&self, text: &str) {
        self.log.iter().for_each(|(log, label)| text.lines().for_each(|line| log.write(label, '<', line)));
        let _ = self.input.send(format!("{text}\n"));
    }

    /// The next line, and when it came.
    pub(super) fn hear(&self, deadline: Instant) -> Result<(String, Instant), Fault> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok((line, time)) if time <= deadline => Ok((line, time)),
            Ok(_) | Err(RecvTimeoutError::Timeout) => Err(Fault::Timeout),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Crash),
        }
    }

    /// Sends `request`, and passes over all that comes before `answer`.
    pub(super) fn ask(&self, request: &str, answer: &str) -> Result<(), Fault> {
        self.send(request);
        let deadline = Instant::now() + PATIENCE;
        while self.hear(deadline)?.0 != answer {}
        Ok(())
    }

    /// Sends `request`, and listens until `answer` finds what it wants in a line.
    pub fn ask_for<T>(
        &self,
        request: &str,
        patience: Duration,
        mut answer: impl FnMut(&str) -> Option<T>,
    ) -> Option<T> {
        self.send(request);
        let deadline = Instant::now() + patience;
        std::iter::from_fn(|| self.hear(deadline).ok()).find_map(|(line, _)| answer(&line))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + QUITTING_TIME;
        while self.hear(deadline).is_ok() {}
        // It has usually gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
