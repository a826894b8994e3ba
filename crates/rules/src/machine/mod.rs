//! The interpreter. It makes moves on the state itself, and takes them back by the position's trail.

mod attacks;
mod census;
mod effects;
mod endings;
mod eval;
mod legal;
mod meter;
mod patterns;
mod run;
mod turns;
mod twins;

use std::ops::ControlFlow;

pub use attacks::Hunt;
pub use endings::Question;
pub use legal::Found;
pub use meter::Stoppage;
use motley_game::{Bits, Rule};
use motley_lang::ir::{PieceWord, Role};
pub use run::{Limit, Start};
pub use twins::Twins;

use crate::{
    code::{Code, LayerCode, SideCode},
    position::Mark,
    state::State,
    variant::Variant,
};

/// `Break` stops a search for moves, and leaves it to whoever began it to take the last one back.
pub type Flow = ControlFlow<()>;

pub struct Machine<'a, const N: usize> {
    pub game: &'a Variant<N>,
    pub code: &'a Code,
    pub state: &'a mut State<N>,
    pub frame: Frame<N>,
    grains_left: i64,
    depth: u32,
}

/// Whose view the rules take, and what the move being made has done so far.
#[derive(Clone, Copy, Default)]
pub struct Frame<const N: usize> {
    pub side: u8,
    pub layer: u8,
    pub mode: Mode,
    pub from: Option<u16>,
    pub to: Option<u16>,
    pub mover: PieceWord,
    /// The move's rule and its legs'; none outside a move.
    pub rules: u64,
    pub arrived: Bits<N>,
    pub becomes: Option<u8>,
    pub odds: u32,
    /// Where its victims begin in the scratch list.
    victims: u32,
    /// How many changes the position had before the move.
    start: u32,
    /// The move has been set aside, so that a forbid can read the position before it.
    is_set_aside: bool,
    is_leg: bool,
    choices: u64,
    choice_bits: u32,
    /// The choices that remain, when a move is being replayed.
    script: Option<u64>,
    /// The first choice of a cell is limited to these.
    limit: Option<Bits<N>>,
    /// A bit for each option that the first branching passes over.
    skipped: u16,
    /// Choices are noted in the scratch list.
    pub is_traced: bool,
    /// In [`Mode::Lenient`], the first rule whose requirement was waived.
    pub blame: Option<u16>,
    /// For endings: the players agree to stop; this position has occurred so often.
    is_agreed: bool,
    occurrences: Option<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Normal,
    /// After-rules never cancel the move, and most don't run.
    Attack,
    /// Failed requirements are noted and passed over, to find what a person was trying.
    Lenient,
    /// As [`Mode::Normal`], and notes which after-rules act and which rules cancel a move.
    Audit,
}

/// One choice that a move made.
#[derive(Clone)]
pub enum Picked {
    Cell {
        cell: usize,
        role: Role,
        is_forced: bool,
    },
    Kind {
        kind: usize,
        role: Role,
        is_forced: bool,
    },
    Option(motley_lang::ir::Label),
    /// No choice, but cells that the move acts on even where they are empty.
    Permuted(Vec<usize>),
    /// No choice, but an after-rule that changed something. Only in [`Mode::Audit`].
    After(Rule),
}

/// All that a choice has to put back before it tries the next option.
#[derive(Clone, Copy)]
pub struct Checkpoint<const N: usize> {
    frame: Frame<N>,
    mark: Mark,
    overwritten: u32,
    victims: u32,
    picked: u32,
}

impl<'a, const N: usize> Machine<'a, N> {
    #[inline(always)]
    pub fn new(game: &'a Variant<N>, state: &'a mut State<N>) -> Self {
        Self::running(game, &game.code, state)
    }

    #[inline(always)]
    pub fn running(game: &'a Variant<N>, code: &'a Code, state: &'a mut State<N>) -> Self {
        let frame = Frame { side: state.turn.side, ..Frame::default() };
        let grains_left =
            if state.scratch.stoppage.is_some() { -1 } else { motley_lang::limits::STEPS * meter::GRAINS };
        Self { game, code, state, frame, grains_left, depth: 0 }
    }

    #[inline(always)]
    pub fn side(&self) -> usize {
        self.frame.side.into()
    }

    #[inline(always)]
    fn side_code(&self) -> &'a SideCode {
        &self.code.sides[self.side()]
    }

    #[inline(always)]
    pub fn layer_code(&self) -> &'a LayerCode {
        &self.side_code().layers[usize::from(self.frame.layer)]
    }

    #[inline(always)]
    pub fn enemy_pieces(&self, side: usize) -> Bits<N> {
        let mut pieces = Bits::NONE;
        for enemy in motley_lang::ir::bits(self.game.enemies[side]) {
            pieces |= self.state.position.owned_by(enemy);
        }
        pieces
    }

    /// The name of a move rule in the layer in force.
    pub fn rule_name(&self, index: usize) -> Rule {
        let rules = &self.game.rules;
        rules.layers[usize::from(self.frame.layer)].moves[index].as_ref().map_or(rules.turn, |rule| rule.rule)
    }

    #[inline(always)]
    pub fn checkpoint(&self) -> Checkpoint<N> {
        let scratch = &self.state.scratch;
        Checkpoint {
            frame: self.frame,
            mark: self.state.position.mark(),
            overwritten: scratch.overwritten.len() as u32,
            victims: scratch.victims.len() as u32,
            picked: scratch.picked.len() as u32,
        }
    }

    #[inline(always)]
    pub fn restore(&mut self, checkpoint: &Checkpoint<N>) {
        self.state.position.undo_to(checkpoint.mark);
        self.keep_effects(checkpoint);
    }

    /// Like [`Self::restore`], but what has happened to the position stays.
    #[inline(always)]
    fn keep_effects(&mut self, checkpoint: &Checkpoint<N>) {
        self.restore_locals(checkpoint.overwritten as usize);
        let scratch = &mut self.state.scratch;
        scratch.victims.truncate(checkpoint.victims as usize);
        if checkpoint.frame.is_traced || self.frame.is_traced {
            scratch.picked.truncate(checkpoint.picked as usize);
        }
        self.frame = checkpoint.frame;
    }

    #[inline(always)]
    fn restore_locals(&mut self, overwritten: usize) {
        let scratch = &mut self.state.scratch;
        while scratch.overwritten.len() > overwritten
            && let Some((local, value)) = scratch.overwritten.pop()
        {
            scratch.locals[usize::from(local)] = value;
        }
    }

    /// Asks something from a side's view, outside any move.
    #[inline(always)]
    pub fn as_side<T>(&mut self, side: usize, layer: u8, ask: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, Frame { side: side as u8, layer, ..Frame::default() });
        let answer = ask(self);
        self.frame = outer;
        answer
    }

    #[inline(always)]
    pub fn victims(&self) -> &[(u16, PieceWord)] {
        &self.state.scratch.victims[self.frame.victims as usize..]
    }

    /// A move's effects are on the board, so the turn counts as begun.
    #[inline(always)]
    fn is_moving(&self) -> bool {
        self.frame.rules != 0 && !self.frame.is_set_aside
    }
}
