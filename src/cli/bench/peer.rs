//! Another engine, asked over UCI to count or to search.

use std::time::{Duration, Instant};

use motley_protocol::seat::{Greeting, Process};

use super::speed::Speed;
use crate::cli::failure::{Done, Failure};

const REPLY_TIME: Duration = Duration::from_secs(10);
const PERFT_TIME: Duration = Duration::from_secs(600);

pub struct Peer {
    pub command: String,
    process: Process,
    variants: Vec<String>,
}

impl Peer {
    pub fn start(command: &str) -> Done<Self> {
        let words = motley_protocol::command_words(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or_else(|| Failure::call(format!("`{command}` is no command")))?;
        let process = Process::spawn(program, arguments, None)
            .map_err(|error| Failure::Input(format!("can't start the peer `{command}`: {error}")))?;
        let variants = Greeting::hear(&process).ok_or_else(|| unanswered(command, "uci"))?.variants;
        Ok(Self { command: command.to_owned(), process, variants })
    }

    /// Whether it knows the game, which it then plays.
    pub fn choose(&mut self, variant: &str) -> Done<bool> {
        let is_known = self.variants.iter().any(|known| known == variant);
        if is_known {
            self.prepare(&format!("setoption name UCI_Variant value {variant}"))?;
        }
        Ok(is_known)
    }

    pub fn perft(&mut self, position: &str, depth: u32) -> Done<Speed> {
        self.prepare(&format!("position fen {position}"))?;
        let start = Instant::now();
        let read_count = |line: &str| line.strip_prefix("Nodes searched:")?.trim().parse().ok();
        Ok(Speed { count: self.ask(&format!("go perft {depth}"), PERFT_TIME, read_count)?, time: start.elapsed() })
    }

    /// With an empty table, and without a network.
    pub fn search(&mut self, position: &str, movetime: Duration, megabytes: usize) -> Done<Speed> {
        let options = format!("setoption name Use NNUE value false\nsetoption name Hash value {megabytes}");
        self.prepare(&format!("{options}\nucinewgame\nposition fen {position}"))?;
        let (start, mut speed) = (Instant::now(), Speed::default());
        self.ask(&format!("go movetime {}", movetime.as_millis()), REPLY_TIME, |line| {
            if let Some(count) =
                line.split(' ').skip_while(|&word| word != "nodes").nth(1).and_then(|word| word.parse().ok())
            {
                speed = Speed { count, time: start.elapsed() };
            }
            line.starts_with("bestmove").then_some(speed)
        })
    }

    /// Waits until `command` has taken effect, to keep it out of the timings.
    fn prepare(&mut self, command: &str) -> Done {
        self.ask(&format!("{command}\nisready"), REPLY_TIME, |line| (line == "readyok").then_some(()))
    }

    fn ask<T>(&mut self, request: &str, patience: Duration, answer: impl FnMut(&str) -> Option<T>) -> Done<T> {
        self.process.ask_for(request, patience, answer).ok_or_else(|| unanswered(&self.command, request))
    }
}

fn unanswered(command: &str, request: &str) -> Failure {
    Failure::Input(format!("the peer `{command}` gave no answer to `{}`", request.replace('\n', "; ")))
}
