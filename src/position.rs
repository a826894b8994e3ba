//! A position, and the moves that led to it.

use std::{
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
};

use motley_game::Actor;

use crate::{Analysis, Error, ErrorKind, Limits, Move, Outcome};

type Inner = Box<dyn motley_engine::Position>;

/// A position with its history, as the umpire sees it. It displays as one line that [`crate::Game::position`] reads.
pub struct Position {
    // The engine answers a question by trying moves and taking them back.
    inner: Mutex<Inner>,
}

impl Position {
    pub(crate) fn new(inner: Inner) -> Self {
        Self { inner: Mutex::new(inner) }
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The name of the player who makes the next move, or `None` if chance does. A turn may have several moves.
    pub fn to_move(&self) -> Option<String> {
        let inner = self.inner();
        match inner.actor() {
            Actor::Player(player) => Some(inner.about().players[player].clone()),
            Actor::Chance => None,
        }
    }

    /// The legal moves; none if the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.inner().moves().into_iter().map(Move::new).collect()
    }

    /// Plays a move, given as its [`Move::text`] or its [`Move::san`]. An illegal move changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Move, Error> {
        self.inner().play(text).map(Move::new).map_err(|refusal| Error::new(ErrorKind::Move, refusal.sentence))
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.inner().undo().map(|played| Move::new(played.action))
    }

    /// `Some` if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut inner = self.inner();
        inner.outcome().map(|outcome| Outcome::new(inner.about(), &outcome))
    }

    /// The number of sequences of `depth` complete turns from here.
    pub fn perft(&self, depth: u32) -> u64 {
        self.fork().perft(depth, 1)
    }

    /// The computer's choice; `None` if the game is over or chance is to move.
    ///
    /// In a game with secrets it knows only what the player to move has seen.
    pub fn search(&self, limits: &Limits) -> Option<Analysis> {
        self.fork().search(limits.inner()).map(Analysis::new)
    }

    /// Long work is done on a copy, so that other threads can still ask questions.
    fn fork(&self) -> Inner {
        self.inner().fork()
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self::new(self.fork())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.inner().text();
        f.write_str(&text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.to_string()).finish()
    }
}
