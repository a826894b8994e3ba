//! Why a request has no answer.

use std::fmt;

use serde::{Deserialize, Serialize};

/// It concerns one request alone. Its `Display` is a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// The request itself is at fault.
    Refused(Refusal, String),
    /// The bundle doesn't compile.
    Unloadable(String),
    Overrun {
        milliseconds: u64,
    },
    OutOfMemory {
        megabytes: usize,
    },
    StackOverflow,
    /// Chance went on moving.
    Endless {
        rolls: usize,
    },
    Panic(String),
    /// Too many requests are waiting already.
    Busy,
    /// A worker couldn't be started, or was ended from outside.
    Unavailable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// A line's start or moves, a set-up's number, or an arrangement.
    BadPosition,
    /// The move that a step asked for.
    IllegalMove,
    /// The game is over, or chance is to move.
    NothingToPlay,
    BadPgn,
    /// An index or a level that doesn't exist.
    BadRequest,
}

impl Error {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(Refusal::BadPosition, _) => "bad-position",
            Self::Refused(Refusal::IllegalMove, _) => "illegal-move",
            Self::Refused(Refusal::NothingToPlay, _) => "nothing-to-play",
            Self::Refused(Refusal::BadPgn, _) => "bad-pgn",
            Self::Refused(Refusal::BadRequest, _) => "bad-request",
            Self::Unloadable(_) => "unloadable",
            Self::Overrun { .. } | Self::Endless { .. } => "overrun",
            Self::OutOfMemory { .. } => "out-of-memory",
            Self::StackOverflow => "stack-overflow",
            Self::Panic(_) => "panic",
            Self::Busy => "busy",
            Self::Unavailable(_) => "unavailable",
        }
    }

    /// Whether the rules couldn't be run, so that asking again would most likely fail alike.
    pub fn blames_rules(&self) -> bool {
        !matches!(self, Self::Refused(..)) && !self.is_temporary()
    }

    /// Whether the same request may well succeed later.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Busy | Self::Unavailable(_))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(_, sentence) => f.write_str(sentence),
            Self::Unloadable(cause) => write!(f, "These rules can't be loaded: {cause}."),
            Self::Overrun { milliseconds } => {
                write!(f, "These rules ran for more than {} s, and were stopped.", *milliseconds as f64 / 1000.0)
            }
            Self::OutOfMemory { megabytes } => {
                write!(f, "These rules needed more than {megabytes} MB of memory, and were stopped.")
            }
            Self::StackOverflow => f.write_str("These rules went too many levels deep, and were stopped."),
            Self::Endless { rolls } => {
                write!(f, "These rules let chance move {rolls} times running, and were stopped.")
            }
            Self::Panic(cause) => write!(f, "These rules met a fault in Motley: {cause}."),
            Self::Busy => f.write_str("The server is too busy. Try again in a moment."),
            Self::Unavailable(cause) => write!(f, "The process that runs the rules is unavailable: {cause}."),
        }
    }
}

impl std::error::Error for Error {}
