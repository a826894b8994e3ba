//! A whole checked game.

use motley_game::{About, Rule};

use super::{Expr, PieceWord, Stmt, Type};
use crate::{CellSet, Span, board::Board};

#[derive(Clone, Debug)]
pub struct Rules {
    pub about: About,
    /// Where each of `about.rules` was written.
    pub spans: Vec<Span>,
    /// Inherited rules that this game keeps by name, or that use a definition which it has replaced.
    pub adapted: Vec<Rule>,
    pub board: Board,
    pub setup: Setup,
    pub shuffle: Option<Shuffle>,
    pub counters: Vec<Counter>,
    pub variables: Vec<Variable>,
    pub hands: Vec<Hand>,
    /// The game itself, then each reduced game that one of its rules asks about.
    pub layers: Vec<Layer>,
    /// The phases of the set-up, then those of a turn.
    pub phases: Vec<Phase>,
    pub start_phases: usize,
    /// Whose turn is next, if not the next player's in order.
    pub next_player: Option<Expr>,
    pub turn_end: Vec<Stmt>,
    pub progress: Expr,
    pub endings: Vec<Ending>,
    /// The reasons given when a player is stuck, or all agree to stop, and no ending says what follows.
    pub stuck: Rule,
    pub agreed: Rule,
    /// The reason given when a position passes a limit.
    pub too_complex: Rule,
    /// The rule that describes a turn, which is also what ends one early.
    pub turn: Rule,
    /// The conditions that `always` asks about.
    pub watched: Vec<Expr>,
    /// The cells that a side can see, if not all.
    pub sees: Option<Expr>,
    pub shown: Vec<Shown>,
    pub notation: Notation,
    pub locals: usize,
    /// How many numbers a position stores, for variables and hands.
    pub numbers: usize,
}

impl Rules {
    /// What runs when a player is eliminated, and at the end of each turn.
    pub fn bodies_between_turns(&self) -> impl Iterator<Item = &[Stmt]> {
        let eliminations = self.endings.iter().filter_map(|ending| match &ending.result {
            GameResult::Eliminated(body) => Some(body.as_slice()),
            _ => None,
        });
        eliminations.chain([self.turn_end.as_slice()])
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.about.players.len()
    }

    pub fn all_kinds(&self) -> u64 {
        all_kinds(self.about.kinds.len())
    }

    pub fn royal_kinds(&self) -> u64 {
        self.about.kinds.iter().enumerate().map(|(kind, info)| u64::from(info.royal) << kind).sum()
    }

    pub fn enemies(&self, player: usize) -> impl Iterator<Item = usize> + use<'_> {
        let teams = &self.about.teams;
        (0..teams.len()).filter(move |&other| teams[other] != teams[player])
    }
}

pub fn all_kinds(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// The rules that say which moves are legal.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// As in `chess`, or `this game without drop-mate`.
    pub name: String,
    /// A move rule has the same index in every layer.
    pub moves: Vec<Option<MoveRule>>,
    /// Each is an [`super::Act::After`].
    pub afters: Vec<Stmt>,
    pub forbids: Vec<Condition>,
    pub compels: Vec<Condition>,
    /// By kind.
    pub steps: Vec<Expr>,
    pub captures: Vec<Expr>,
}

impl Layer {
    pub fn move_rules(&self) -> impl Iterator<Item = (usize, &MoveRule)> + Clone {
        self.moves.iter().enumerate().filter_map(|(index, rule)| Some((index, rule.as_ref()?)))
    }

    /// The move rules that others play as legs.
    pub fn legs(&self) -> u64 {
        self.move_rules().fold(0, |all, (_, rule)| all | crate::analysis::legs(&rule.body))
    }
}

#[derive(Clone, Debug)]
pub struct MoveRule {
    pub rule: Rule,
    pub source: MoveSource,
    /// The kinds that can be its mover.
    pub kinds: u64,
    /// For a mover on the board, the cells that it may start from.
    pub origins: Expr,
    pub body: Vec<Stmt>,
    pub ignored_by_attacks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSource {
    /// One of the side's own pieces.
    Own,
    /// A piece of any owner.
    Board,
    Hand(u16),
    /// The move has no mover.
    Nothing,
}

/// A forbid or a compel.
#[derive(Clone, Debug)]
pub struct Condition {
    pub rule: Rule,
    pub when: Expr,
    /// It asks about attacks or legal moves, and so doesn't limit attacks.
    pub safety: bool,
}

#[derive(Clone, Debug)]
pub struct Phase {
    pub name: String,
    pub by: PhaseActor,
    /// The move rules that it offers.
    pub rules: u64,
    pub when: Expr,
    pub mode: PhaseMode,
    pub times: u32,
    /// Keeps as much of its move as later phases read.
    pub remember: Vec<Stmt>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PhaseActor {
    TurnOwner,
    Chance,
    Player(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseMode {
    Compulsory,
    IfPossible,
    Optional,
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub rule: Rule,
    pub when: Expr,
    pub result: GameResult,
    pub after_move: bool,
    pub any_player: bool,
    /// Repetition, a move count or lack of material, which don't end a line of perft.
    pub is_formality: bool,
}

#[derive(Clone, Debug)]
pub enum GameResult {
    /// The side's team gets this, and the others share the rest.
    Score(f64),
    Draw,
    /// Those for whom the number is highest share the point.
    Most(Expr),
    /// The point is divided in proportion to the number.
    Share(Expr),
    /// The side is out, and these statements run.
    Eliminated(Vec<Stmt>),
}

/// Where a counter lies in a [`PieceWord`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub shift: u8,
    pub width: u8,
    pub max: u32,
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub name: String,
    pub field: Field,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub domain: Domain,
    pub each_player: bool,
    /// Evaluated on the set-up.
    pub initial: Option<Expr>,
    pub lifetime: Lifetime,
    pub until_touched: bool,
    pub seen_by: Audience,
    pub counts_if: Option<Expr>,
    pub counts_on: Option<Expr>,
    /// The first of its slots, among the sets or the numbers: one for each copy, then as many for [`Self::fresh`].
    pub slot: usize,
    pub copies: usize,
    /// Some rule reads it. Otherwise it is never assigned, and no part of the state.
    pub is_read: bool,
}

impl Variable {
    #[inline]
    pub fn slot_of(&self, player: usize) -> usize {
        self.slot + if self.each_player { player % self.copies } else { 0 }
    }

    /// For a variable that lasts until the next turn ends, where the part of it assigned in this turn is kept.
    #[inline]
    pub fn fresh(&self, slot: usize) -> Option<usize> {
        (self.lifetime == Lifetime::NextTurn).then_some(slot + self.copies)
    }

    #[inline]
    pub fn slots(&self) -> std::ops::Range<usize> {
        self.slot..self.slot + self.copies
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    Bool,
    Range(i64, i64),
    Kinds { single: bool },
    Player,
    Cells { single: bool },
}

impl Domain {
    #[inline]
    pub fn ty(self) -> Type {
        match self {
            Self::Bool => Type::Bool,
            Self::Range(..) => Type::Number,
            Self::Kinds { .. } => Type::Kinds,
            Self::Player => Type::Player,
            Self::Cells { .. } => Type::Cells,
        }
    }

    /// Numbers stop at their bounds.
    #[inline]
    pub fn clamp(self, value: i64) -> i64 {
        if let Self::Range(low, high) = self { value.clamp(low, high) } else { value }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lifetime {
    #[default]
    Game,
    Turn,
    NextTurn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    All,
    Owner,
    Others,
    Nobody,
}

impl Audience {
    pub fn includes(self, viewer: usize, owner: usize) -> bool {
        match self {
            Self::All => true,
            Self::Owner => viewer == owner,
            Self::Others => viewer != owner,
            Self::Nobody => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hand {
    pub name: String,
    pub lifetime: Lifetime,
    pub seen_by: Audience,
    /// The first of its numbers: a count for each player and kind, then as many for [`Self::fresh`].
    pub slot: usize,
    pub kinds: usize,
    pub players: usize,
}

impl Hand {
    #[inline]
    pub fn slot_of(&self, player: usize, kind: usize) -> usize {
        self.slot + player * self.kinds + kind
    }

    /// For a hand that lasts until the next turn ends, where the pieces put there in this turn are counted.
    #[inline]
    pub fn fresh(&self, slot: usize) -> Option<usize> {
        (self.lifetime == Lifetime::NextTurn).then_some(slot + self.players * self.kinds)
    }

    #[inline]
    pub fn slots(&self) -> std::ops::Range<usize> {
        self.slot..self.slot + self.players * self.kinds
    }
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// By cell.
    pub pieces: Vec<PieceWord>,
    /// Each piece in a hand, with that hand's index.
    pub in_hand: Vec<(usize, PieceWord)>,
    /// The player who has the first turn.
    pub first: usize,
}

/// A numbered family of set-ups. The first group is the least significant digit of the number.
#[derive(Clone, Debug)]
pub struct Shuffle {
    /// In the first player's view, as are the groups' cells.
    pub zone: CellSet,
    pub groups: Vec<ShuffleGroup>,
}

#[derive(Clone, Debug)]
pub struct ShuffleGroup {
    pub kinds: Vec<usize>,
    pub cells: CellSet,
    /// The number of ways to place them.
    pub ways: u64,
}

/// A value with a label, for display.
#[derive(Clone, Debug)]
pub struct Shown {
    pub label: String,
    pub value: ShownValue,
}

#[derive(Clone, Debug)]
pub enum ShownValue {
    /// Seen from the side to move, or from each player's.
    Value {
        value: Expr,
        each_player: bool,
    },
    Badge(Counter),
}

/// What the conventions of FEN and SAN stand for in this game.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    /// An index into [`Layer::moves`].
    pub castling: Option<usize>,
    /// Castling is spelt by the choice with [`super::Role::Partner`], and its field names files.
    pub castling_by_partner: bool,
    /// Indices into [`Rules::variables`].
    pub castling_field: Option<usize>,
    pub en_passant_field: Option<usize>,
    pub checks_field: Option<usize>,
    /// An index into [`Rules::counters`].
    pub tilde: Option<usize>,
    /// The letters that other programs write for a kind, and their words for a player.
    pub other_symbols: Vec<(char, usize)>,
    pub other_sides: Vec<(String, usize)>,
}
