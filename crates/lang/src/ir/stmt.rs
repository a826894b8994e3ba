//! Statements: the choices, requirements and effects that make up a move.

use std::sync::Arc;

use super::{Expr, Field};
use crate::board::DirectionId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stmt {
    pub act: Act,
    pub args: Vec<Expr>,
    pub blocks: Vec<Vec<Stmt>>,
}

/// Comments name the arguments in round brackets, and the blocks in braces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Act {
    /// (value)
    Let(u16),
    /// (cells or kinds): goes on once for each.
    Choose(u16, Role),
    /// (cells) {one for each of these cells}: a choice whose continuations have been folded one by one.
    Switch(Arc<[u16]>, Role),
    /// {one for each label}: goes on once by each.
    Branch(Arc<[Label]>),
    /// (condition)
    Require,
    /// (condition) {then} {else}
    If,
    /// (cells) {body}
    ForCells(u16),
    /// {body}, with each captured piece in the local.
    ForVictims(u16),
    /// Plays the move rule with this index as a leg.
    Play(u8),
    /// {body}: an after-rule. It never cancels an attack, and runs for one only if it `counts`.
    After {
        rule: u16,
        counts: bool,
    },
    /// (number)
    Odds,

    /// (cell, target, cell, target, ...): all at once, capturing what stands on the targets.
    Go,
    /// (cell, cell)
    Swap,
    /// (cell): puts the mover, which came from a hand, there.
    Drop,
    /// (cell, kind)
    Become,
    /// (cell, player)
    Give,
    /// (cells)
    Capture,
    Discard,
    /// (piece, cells)
    Create,
    /// (cells)
    Permute(DirectionId),
    /// (player, kinds): one of each.
    Put(u16),
    Take(u16),
    /// (player)
    Empty(u16),
    /// (player, value)
    Assign(u16, Assign),
    /// (cell, number)
    Count(Field, Assign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Assign {
    Set,
    Add,
    Subtract,
}

/// What a choice is for, which decides how it is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Where a piece goes, is dropped or swaps to.
    Target,
    /// What a piece becomes.
    NewKind,
    /// The choice that the notation spells castling by.
    Partner,
    /// The kind or the cell of a piece that the move adds to the board, which the notation spells too.
    Addition,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub text: String,
    /// Later choices usually give it away, as a target does a direction.
    pub implied: bool,
    /// The name that the file gives the choice, without which `2` or `file` would mean little.
    pub prompt: Option<String>,
}

impl Label {
    /// As in `quarters: 2`.
    pub fn with_prompt(&self) -> String {
        self.prompt.as_ref().map_or_else(|| self.text.clone(), |prompt| format!("{prompt}: {}", self.text))
    }
}

impl Stmt {
    pub fn new(act: Act, args: Vec<Expr>) -> Self {
        Self { act, args, blocks: Vec::new() }
    }

    pub fn require(condition: Expr) -> Self {
        Self::new(Act::Require, vec![condition])
    }

    pub fn when(condition: Expr, then: Vec<Stmt>, otherwise: Vec<Stmt>) -> Self {
        Self { act: Act::If, args: vec![condition], blocks: vec![then, otherwise] }
    }

    /// No move gets past this statement.
    pub fn is_dead_end(&self) -> bool {
        self.act == Act::Require && self.args[0].is_false()
    }

    /// Whether a folded block has no move at all. Folding leaves a dead end first.
    pub fn is_dead(block: &[Self]) -> bool {
        block.first().is_some_and(Self::is_dead_end)
    }

    /// Visits this statement and all inside it.
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Stmt)) {
        visit(self);
        self.blocks.iter().flatten().for_each(|stmt| stmt.visit(visit));
    }

    pub fn visit_exprs<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        self.args.iter().for_each(|arg| arg.visit(visit));
        self.blocks.iter().flatten().for_each(|stmt| stmt.visit_exprs(visit));
    }

    pub fn has(&self, wanted: &impl Fn(&Act) -> bool) -> bool {
        wanted(&self.act) || self.blocks.iter().flatten().any(|stmt| stmt.has(wanted))
    }
}

impl Act {
    pub fn is_choice(&self) -> bool {
        matches!(self, Self::Choose(..) | Self::Switch(..) | Self::Branch(_) | Self::Play(_))
    }

    /// It can change which piece stands where.
    pub fn changes_board(&self) -> bool {
        use Act::{Become, Capture, Create, Discard, Drop, Give, Go, Permute, Play, Swap};
        matches!(self, Go | Swap | Drop | Become | Give | Capture | Discard | Create | Permute(_) | Play(_))
    }
}
