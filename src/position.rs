//! A position, and the moves that led to it.

use std::{
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
};

use motley_game::Actor;

use crate::{Analysis, Error, ErrorKind, Limits, Move, Outcome, Piece};

type Inner = Box<dyn motley_engine::Position>;

/// A position with its history, as the umpire sees it. It displays as one line that [`crate::Game::position`] reads.
///
/// That line has the whole state, secrets too, but not the history.
///
/// ```
/// use motley_chess::Game;
///
/// let mut position = Game::shipped("chess")?.start();
/// position.play("e4")?;
/// assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// assert!(position.pieces().iter().any(|piece| piece.cell == "e4" && piece.kind == "pawn"));
/// # Ok::<(), motley_chess::Error>(())
/// ```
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
    ///
    /// It doesn't say whether the game is over: [`Position::outcome`] does.
    pub fn to_move(&self) -> Option<String> {
        let inner = self.inner();
        match inner.actor() {
            Actor::Player(player) => Some(inner.about().players[player].clone()),
            Actor::Chance => None,
        }
    }

    /// The pieces on the board, hidden ones too, in no promised order. Those in hands are in the position's text.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut inner = self.inner();
        let contents = inner.scene(None).pieces.into_iter().enumerate();
        contents.filter_map(|(cell, piece)| Some(Piece::new(inner.about(), cell, piece?))).collect()
    }

    /// The position's text as this player knows it, with `?` for each secret; `None` if no player has that name.
    pub fn seen_by(&self, player: &str) -> Option<String> {
        let mut inner = self.inner();
        let player = inner.about().players.iter().position(|name| name == player)?;
        Some(inner.view(player).text)
    }

    /// Whether the player to move is in check.
    pub fn is_check(&self) -> bool {
        self.inner().in_check()
    }

    /// The legal moves, in no promised order; none if the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.inner().moves().into_iter().map(Move::new).collect()
    }

    /// Plays a move, given as its [`Move::text`] or its [`Move::san`].
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Move`] if it spells no legal move, or several. The position is then unchanged.
    pub fn play(&mut self, text: &str) -> Result<Move, Error> {
        self.inner().play(text).map(Move::new).map_err(|refusal| Error::new(ErrorKind::Move, refusal.sentence))
    }

    /// Where chance is to move, draws its move by the odds, without playing it. Otherwise `None`.
    ///
    /// Give the same `seed` throughout a game: it fixes the luck of the first roll, the second and so on.
    pub fn roll(&self, seed: u64) -> Option<Move> {
        self.inner().roll(seed).map(Move::new)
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

    /// The number of sequences of `depth` complete turns from here. Chance takes turns like a player.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Limit`] if a turn can be played in too many ways to count, or `depth` is more than 255.
    pub fn perft(&self, depth: u32) -> Result<u64, Error> {
        self.fork().perft(depth, 1).map_err(|overrun| Error::new(ErrorKind::Limit, overrun))
    }

    /// The computer's choice; `None` if the game is over or chance is to move.
    ///
    /// In a game with secrets it knows only what the player to move has seen.
    pub fn search(&self, limits: &Limits) -> Option<Analysis> {
        self.fork().search(&limits.for_engine()).map(Analysis::new)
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
