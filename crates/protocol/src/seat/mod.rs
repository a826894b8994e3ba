//! The engines in a match: other programs, and those that are built in.

mod built_in;
mod log;
mod process;
mod uci;
mod xboard;

use std::time::{Duration, Instant};

use motley_engine::{Position, Ruleset, Score};
use serde::Serialize;

use self::{built_in::BuiltIn, uci::Uci, xboard::Xboard};
pub use self::{log::Log, process::Process, uci::Greeting};
use crate::{Protocol, clock::Clock, names, referee::Pace};

/// An engine, as its user describes it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Entrant {
    pub command: String,
    /// For the report; by default the engine's own.
    #[serde(skip)]
    pub name: Option<String>,
    /// Detected if it is not given.
    pub protocol: Option<Protocol>,
    /// The engine's name for the game.
    pub variant: Option<String>,
    pub options: Vec<(String, String)>,
}

/// What an engine has to be told when it starts.
#[derive(Clone, Copy)]
pub(crate) struct Venue<'a> {
    pub id: &'a str,
    pub game: &'a dyn Ruleset,
    pub pace: Pace,
    pub log: Option<&'a Log>,
}

pub(crate) trait Seat: Send {
    fn name(&self) -> &str;

    /// `None` for one that is built in.
    fn protocol(&self) -> Option<Protocol>;

    /// `start` is `None` for the game's usual set-up.
    fn begin(&mut self, start: Option<&str>, seed: u64) -> Result<(), Fault>;

    /// `position` has every move since [`Seat::begin`], and is left as it was.
    fn choose(&mut self, position: &mut dyn Position, request: &Request) -> Result<Reply, Fault>;
}

pub(crate) struct Request {
    pub asked: Instant,
    pub deadline: Instant,
    /// By player; empty without a time control.
    pub clocks: Vec<Clock>,
    pub player: usize,
}

pub(crate) struct Reply {
    /// A legal move, as we spell it.
    pub text: String,
    pub time: Duration,
    pub thought: Thought,
}

/// The last that an engine said of its search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thought {
    pub score: Option<Score>,
    pub depth: Option<u32>,
    /// With the time that it had taken to say so.
    pub nodes: Option<(u64, Duration)>,
}

/// Why there is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Crash,
    Timeout,
    IllegalMove(String),
    Resignation,
    /// By the engine's own rules the game is over, or the last move was illegal.
    Dispute(String),
}

impl Entrant {
    pub fn is_built_in(&self) -> bool {
        built_in::Strength::read(&self.command).is_some()
    }

    /// `label` stands for it in the log.
    pub(crate) fn start(&self, venue: Venue, label: &str) -> Result<Box<dyn Seat>, String> {
        if let Some(strength) = built_in::Strength::read(&self.command) {
            return Ok(Box::new(BuiltIn::new(&self.command, strength?, venue)));
        }
        let uci = || Uci::start(self, venue, label).map(|seat| Box::new(seat) as Box<dyn Seat>);
        let xboard = || Xboard::start(self, venue, label).map(|seat| Box::new(seat) as Box<dyn Seat>);
        let started = match self.protocol {
            Some(Protocol::Uci) => uci(),
            Some(Protocol::Xboard) => xboard(),
            // Some programs speak both, and know more games or options in one of them.
            None => uci().or_else(|first| {
                xboard().map_err(|second| match (first, second) {
                    (Unfit::Silent(_), Unfit::Silent(_)) => Unfit::Silent("UCI or XBoard"),
                    (Unfit::Silent(_), other) | (other, _) => other,
                })
            }),
        };
        started.map_err(|unfit| match unfit {
            Unfit::Silent(protocol) => format!("the engine `{}` doesn't answer in {protocol}", self.command),
            Unfit::Because(cause) => format!("the engine `{}` {cause}", self.command),
        })
    }

    fn names_of_game(&self, venue: Venue) -> Vec<String> {
        self.variant.clone().map_or_else(|| names::of(venue.id, venue.game.about()), |name| vec![name])
    }
}

/// Why a program can't take its seat.
enum Unfit {
    /// With the protocol's name.
    Silent(&'static str),
    /// The rest of a sentence about it.
    Because(String),
}

impl Unfit {
    fn lacks_game(names: &[String]) -> Self {
        Self::Because(format!("has no game called `{}`; give its own name for it with --variant-name", names[0]))
    }

    fn lacks_option<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> Self {
        let known: Vec<&str> = known.map(String::as_str).collect();
        let list = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        Self::Because(format!("has no option `{name}`; it has {list}"))
    }
}
