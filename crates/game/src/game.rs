//! The one seam between rules and everything that uses them.

use std::{fmt::Debug, hash::Hash};

use fastrand::Rng;

use crate::{
    About, Actor, Attempt, Cell, Cells, Described, HandContents, Kind, MoveDiagram, Outcome, Overrun, Piece, Player,
    PositionError, Range, ReadPosition, Refusal, Scene, Survey, View,
};

/// A game's rules.
///
/// A state carries the history that led to it, so that repetition can be judged. Questions take `&mut State` because
/// they may try moves on it; they leave it as they found it.
pub trait Game: Send + Sync + 'static {
    type State: Clone + Send + 'static;
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    type Undo;
    type Cells: Cells;

    fn about(&self) -> &About;

    /// The position called `startpos`.
    fn start(&self) -> Self::State;

    /// A numbered set-up, below [`About::setups`].
    fn setup(&self, _number: u64) -> Option<Self::State> {
        None
    }

    // Play.

    fn actor(&self, state: &Self::State) -> Actor;

    /// Whether the last move completed its actor's turn. The next turn may be the same player's.
    fn between_turns(&self, state: &Self::State) -> bool;

    /// Whether the players are still arranging the game, before its first turn.
    fn is_setting_up(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether the rules have put this player out of a game that others may still be playing.
    fn is_eliminated(&self, _state: &Self::State, _player: Player) -> bool {
        false
    }

    /// Replaces the contents of `moves` with the legal moves. It doesn't ask whether the game is over.
    fn moves(&self, state: &mut Self::State, moves: &mut Vec<Self::Move>);

    /// Like [`Game::moves`], but only those that capture or change a piece's kind.
    fn captures(&self, state: &mut Self::State, moves: &mut Vec<Self::Move>) {
        self.moves(state, moves);
        moves.retain(|&action| self.facts(state, action).is_forcing());
    }

    /// Where chance is to move, replaces the contents of `odds` with its moves and their probabilities.
    fn odds(&self, state: &mut Self::State, odds: &mut Vec<(Self::Move, f64)>);

    /// `action` must be legal in `state`.
    fn make(&self, state: &mut Self::State, action: Self::Move) -> Self::Undo;

    /// Takes back the latest move that was made.
    fn unmake(&self, state: &mut Self::State, undo: Self::Undo);

    /// `Some` if the game is over, which it always is when there is no legal move.
    fn outcome(&self, state: &mut Self::State) -> Option<Outcome>;

    /// Equals [`Game::outcome`] wherever there is a legal move, and is cheap. Where there is none it may be `None`.
    fn quick_outcome(&self, state: &mut Self::State) -> Option<Outcome> {
        self.outcome(state)
    }

    /// The result if the players agree to stop here.
    fn agreed_outcome(&self, state: &mut Self::State) -> Outcome;

    /// The limit that the last question about this state passed, if any. It then had no moves, and was a draw.
    fn overrun(&self, _state: &Self::State) -> Option<Overrun> {
        None
    }

    // Counting.

    /// Like [`Game::hash`], but without rights that no move can use. Equal keys are one position for repetition.
    fn key(&self, state: &mut Self::State) -> u64 {
        self.hash(state)
    }

    /// Whether the game is over for a reason other than repetition, a move count or lack of material.
    /// Where there is no legal move it may say either.
    fn ends_line(&self, state: &mut Self::State) -> bool;

    /// The number of sequences of `depth` complete turns; see [`crate::perft`].
    fn perft(&self, state: &mut Self::State, depth: u32) -> Result<u64, Overrun> {
        crate::perft(self, state, depth)
    }

    // For search.

    /// Of the whole state, without its history and move counters.
    fn hash(&self, state: &Self::State) -> u64;

    /// A quick guess at the hash after a move, so that a table's entry can be fetched while the move is made.
    fn likely_hash(&self, _state: &Self::State, _action: Self::Move) -> Option<u64> {
        None
    }

    /// If this position has occurred before, the outcome that repeating it for ever would bring.
    fn repetition_outcome(&self, _state: &mut Self::State) -> Option<Outcome> {
        None
    }

    /// Whether the player to move has a royal piece under attack.
    fn in_check(&self, _state: &mut Self::State) -> bool {
        false
    }

    fn facts(&self, state: &Self::State, action: Self::Move) -> MoveFacts;

    /// Hands the turn on with no move made, if the turns are simple enough. [`Game::unmake`] takes it back.
    fn pass(&self, _state: &mut Self::State) -> Option<Self::Undo> {
        None
    }

    fn soundness(&self) -> Soundness;

    // For evaluation.

    fn occupied(&self, state: &Self::State) -> Self::Cells;

    fn owned_by(&self, state: &Self::State, player: Player) -> Self::Cells {
        (0..self.about().kinds.len()).fold(Self::Cells::default(), |all, kind| all | self.cells_of(state, player, kind))
    }

    fn cells_of(&self, state: &Self::State, player: Player, kind: Kind) -> Self::Cells;

    /// Counts only the hands from which pieces can come into play.
    fn in_hand(&self, _state: &Self::State, _player: Player, _kind: Kind) -> u32 {
        0
    }

    /// Roughly where such a piece bears from `from`, among pieces on `occupied`. It may ignore any rule.
    fn range(&self, _player: Player, _kind: Kind, _from: Cell, _occupied: Self::Cells) -> Range<Self::Cells> {
        Range::default()
    }

    /// All that [`Game::range`] can be.
    fn widest_range(&self, _player: Player, _kind: Kind, _from: Cell) -> Range<Self::Cells> {
        Range::default()
    }

    /// How far the player's counters and placements have gone towards a win, from 0 to 1, or below 0 towards a loss.
    fn standing(&self, _state: &Self::State, _player: Player) -> f32 {
        0.0
    }

    /// The turns since the last progress.
    fn idle_turns(&self, _state: &Self::State) -> u32 {
        0
    }

    /// Runs `work`, compiled for the best bit instructions of this processor if it is inlined.
    fn accelerated<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Takes some milliseconds, so keep the result.
    fn survey(&self) -> Survey;

    /// Sets `vital[kind]` for the kinds whose extinction would lose the game for `player`. Reads secrets, so it
    /// holds for one sampled state. Call it once a search.
    fn vital_kinds(&self, _state: &Self::State, _player: Player, _vital: &mut [bool]) {}

    // For secrets.

    fn view(&self, state: &mut Self::State, player: Player) -> View {
        View { player, text: self.write_position(state) }
    }

    /// A random whole state that looks like `view`, without a history.
    fn guess(&self, view: &View, _rng: &mut Rng) -> Option<Self::State> {
        self.read_position(&view.text).ok().map(|read| read.state)
    }

    // For people.

    /// Reads one line that carries a whole state. `startpos` and `moves ...` are the caller's business.
    fn read_position(&self, text: &str) -> Result<ReadPosition<Self::State>, PositionError>;

    /// Why no game could reach this position. It never objects to one that a game can reach.
    fn impossibilities(&self, _state: &mut Self::State) -> Vec<String> {
        Vec::new()
    }

    /// The position with these pieces, by cell, and these hands. The rest of its state is what the pieces allow.
    fn arrange(
        &self,
        _pieces: &[Option<Piece>],
        _hands: &[HandContents],
        _to_move: Player,
    ) -> Result<Self::State, PositionError> {
        Err("this game's positions can't be set up by hand".to_owned().into())
    }

    fn write_position(&self, state: &mut Self::State) -> String;

    /// The legal moves with their spellings and entries; none if the game is over. An `action` here may differ from
    /// the one in [`Game::moves`] that leads to the same state; see [`Game::describe`].
    fn described_moves(&self, state: &mut Self::State) -> Vec<Described<Self::Move>>;

    /// The description of a legal move.
    fn describe(&self, state: &mut Self::State, action: Self::Move) -> Option<Described<Self::Move>> {
        let mut described = self.described_moves(state);
        let mut leads_to = |action| {
            let undo = self.make(state, action);
            let hash = self.hash(state);
            self.unmake(state, undo);
            hash
        };
        let index = described.iter().position(|other| other.action == action).or_else(|| {
            let wanted = leads_to(action);
            described.iter().position(|other| leads_to(other.action) == wanted)
        })?;
        Some(described.swap_remove(index))
    }

    /// The legal move that a person means by `text`, in any spelling, or the reason that there is none.
    fn read_move(&self, state: &mut Self::State, text: &str) -> Result<Described<Self::Move>, Refusal>;

    /// Why no legal move fits `attempt`.
    fn why_not(&self, state: &mut Self::State, attempt: &Attempt) -> Refusal;

    /// What `viewer` sees; `None` is the umpire, who sees all.
    fn scene(&self, state: &mut Self::State, viewer: Option<Player>) -> Scene;

    /// Adds this position, in which `played` is about to be made, to the counts, which are by rule.
    fn count_rules(&self, state: &mut Self::State, played: Self::Move, counts: &mut [RuleCount]) {
        let mut rules: Vec<_> = self.described_moves(state).iter().map(|described| described.rule).collect();
        rules.sort_unstable();
        rules.dedup();
        rules.into_iter().for_each(|rule| counts[rule].available += 1);
        self.describe(state, played).inspect(|described| counts[described.rule].played += 1);
    }

    fn diagram(&self, _kind: Kind) -> Option<MoveDiagram> {
        None
    }
}

/// What a search may know of a move without making it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveFacts {
    pub mover: Option<Kind>,
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// One of the kinds that it captures.
    pub victim: Option<Kind>,
    pub becomes: Option<Kind>,
}

impl MoveFacts {
    #[inline]
    pub fn is_forcing(self) -> bool {
        self.victim.is_some() || self.becomes.is_some()
    }
}

/// How much a rule has mattered in the positions of some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleCount {
    /// The positions in which it had a part in a legal move.
    pub available: u64,
    /// The moves played in which it had a part.
    pub played: u64,
    /// The moves that it ruled out.
    pub forbade: u64,
}

/// Facts about the rules that say which shortcuts a search may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Soundness {
    /// A player may be left with captures alone, and so can't count on standing pat.
    pub compulsory_moves: bool,
    /// A turn may have several moves.
    pub long_turns: bool,
    /// Pieces can come into play from a hand.
    pub drops: bool,
    /// Losing all one's pieces wins.
    pub material_is_a_burden: bool,
    /// Having no move wins.
    pub stalemate_wins: bool,
    /// Having no move loses.
    pub stalemate_loses: bool,
}
