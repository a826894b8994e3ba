//! Games between people and computers. The umpire knows the rules; all else about a game is decided here.

mod actions;
mod audience;
mod clock;
mod computer;
mod create;
mod game;
mod join;
mod moves;
mod record;
mod revise;
mod scoring;
mod seat;
mod tables;
mod view;

use self::record::State;
pub use self::{
    actions::Action,
    audience::{Bells, Watch},
    create::{NewGame, create},
    game::Game,
    moves::NewMove,
    record::Record,
    seat::Names,
    tables::{Tables, attend, delete, expire, open, rename},
    view::{View, listing},
};

/// An index into the rules' players, and into a game's seats.
pub type Player = usize;
