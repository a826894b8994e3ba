//! What can be said of rules without running them.

pub use crate::bounds::{Bounds, reach, upper_bound};
use crate::{
    effort,
    ir::{Act, Expr, Op, PieceWord, Role, Stmt, Type, slot},
    simplify::Builder,
};

/// What an expression's value depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads(u32);

impl Reads {
    /// Locals that it doesn't bind itself.
    pub const LOCALS: u32 = 1;
    pub const SIDE: u32 = 1 << 1;
    pub const FROM: u32 = 1 << 2;
    pub const TO: u32 = 1 << 3;
    pub const MOVER: u32 = 1 << 4;
    /// Victims, arrivals and the rule.
    pub const EFFECTS: u32 = 1 << 5;
    pub const PIECES: u32 = 1 << 6;
    /// Variables and hands.
    pub const VARIABLES: u32 = 1 << 7;
    /// The phase, and who is still playing.
    pub const TURN: u32 = 1 << 8;
    pub const HISTORY: u32 = 1 << 9;
    pub const AFTERWARDS: u32 = 1 << 10;
    pub const ATTACKS: u32 = 1 << 11;
    pub const LEGAL_MOVES: u32 = 1 << 12;
    /// It runs statements, by `suppose` or `prefer`.
    pub const TRIALS: u32 = 1 << 13;

    pub const MOVE: u32 = Self::FROM | Self::TO | Self::MOVER | Self::EFFECTS;
    pub const POSITION: u32 = Self::PIECES | Self::VARIABLES | Self::TURN;
    pub const SAFETY: u32 = Self::ATTACKS | Self::LEGAL_MOVES;

    pub fn of(expr: &Expr) -> Self {
        Self(reads(expr, &mut Vec::new()))
    }

    pub fn of_block(stmts: &[Stmt]) -> Self {
        Self(block_reads(stmts, &mut Vec::new()))
    }

    pub fn any(self, flags: u32) -> bool {
        self.0 & flags != 0
    }

    pub fn only(self, flags: u32) -> bool {
        self.0 & !flags == 0
    }
}

fn reads(expr: &Expr, bound: &mut Vec<u16>) -> u32 {
    let whole_game = Reads::POSITION | Reads::SIDE;
    effort::spend(2 * effort::GLANCE);
    let outer = bound.len();
    let own = match &expr.op {
        Op::Local(local) | Op::Chosen(local) if !bound.contains(local) => Reads::LOCALS,
        &(Op::Where(local) | Op::Sum(local)) => {
            bound.push(local);
            0
        }
        Op::Zone(zones) if zones.len() > 1 => Reads::SIDE,
        &(Op::Stored(slot) | Op::Absent(slot)) if usize::from(slot) >= slot::FIRST_VARIABLE => Reads::VARIABLES,
        Op::Stored(_) | Op::Absent(_) | Op::Holding | Op::PieceOn | Op::KindsOn | Op::Reach(_) => Reads::PIECES,
        Op::Mine | Op::Enemy => Reads::PIECES | Reads::SIDE,
        Op::Variable(_) | Op::InHand(_) | Op::HandKinds(_) => Reads::VARIABLES | Reads::SIDE,
        Op::PhaseIs(_) | Op::Repeats | Op::LastMover => Reads::TURN,
        Op::NextPlayer | Op::Eliminated => Reads::TURN | Reads::SIDE,
        Op::Me | Op::Slice(_) | Op::Widen(_) | Op::Coordinate(_) | Op::Step(_) | Op::Turn(_) => Reads::SIDE,
        Op::From => Reads::FROM,
        Op::To => Reads::TO,
        Op::Offset => Reads::FROM | Reads::TO,
        Op::Mover => Reads::MOVER,
        Op::Arrived | Op::Victims | Op::VictimKinds | Op::Captures | Op::RuleIs(_) => Reads::EFFECTS,
        Op::Afterwards => Reads::AFTERWARDS,
        Op::Suppose(body) => Reads::TRIALS | whole_game | block_reads(body, bound),
        Op::Offers { .. } => Reads::TRIALS | Reads::MOVE | whole_game,
        // A pattern may read anything but the move.
        Op::Covers(_) | Op::Moves { .. } => whole_game,
        Op::Attacked(_) => Reads::ATTACKS | whole_game,
        Op::Can { .. } => Reads::LEGAL_MOVES | whole_game,
        Op::Occurrences | Op::Idle | Op::Turns | Op::Agreed => Reads::HISTORY,
        Op::Always(_) => Reads::HISTORY | Reads::SIDE,
        _ => 0,
    };
    let all = expr.args.iter().fold(own, |all, arg| all | reads(arg, bound));
    bound.truncate(outer);
    all
}

fn block_reads(stmts: &[Stmt], bound: &mut Vec<u16>) -> u32 {
    let mut all = 0;
    for stmt in stmts {
        all = stmt.args.iter().fold(all, |all, arg| all | reads(arg, bound));
        if let Act::Let(local) | Act::Choose(local, _) | Act::ForCells(local) | Act::ForVictims(local) = stmt.act {
            bound.push(local);
        }
        all = stmt.blocks.iter().fold(all, |all, block| all | block_reads(block, bound));
    }
    all
}

/// What is known to stand on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nothing,
    /// A piece with one of these owners and one of these kinds.
    Piece {
        owners: u16,
        kinds: u64,
    },
}

impl Occupant {
    pub fn of(piece: PieceWord) -> Self {
        if piece.is_none() { Self::Nothing } else { Self::Piece { owners: 1 << piece.owner(), kinds: piece.kinds() } }
    }

    /// Whether its cell is in a stored set, if that is certain.
    pub fn is_in(self, stored: u8) -> Option<bool> {
        if usize::from(stored) >= slot::FIRST_VARIABLE {
            return None;
        }
        match (self, slot::as_owner(stored), slot::as_kind(stored)) {
            (Self::Nothing, ..) => Some(false),
            (Self::Piece { owners, .. }, Some(owner), _) => certainly(owners.into(), 1 << owner),
            (Self::Piece { kinds, .. }, _, Some(kind)) => certainly(kinds, 1 << kind),
            _ => Some(true),
        }
    }

    /// A simpler set that agrees with the folded set `cells` on every cell with this occupant.
    pub fn assumed_in(self, build: &Builder, cells: &Expr) -> Expr {
        let assume = |cells: &Expr| self.assumed_in(build, cells);
        let certain = match (&cells.op, self) {
            (&Op::Stored(slot), _) => self.is_in(slot),
            (&Op::Absent(slot), _) => self.is_in(slot).map(|present| !present),
            (Op::Holding | Op::Attacked(_), Self::Nothing) => Some(false),
            (Op::Holding, Self::Piece { kinds, .. }) => {
                cells.args[0].as_scalar().and_then(|held| certainly(kinds, held as u64))
            }
            (Op::Intersect | Op::Union | Op::Complement, _) => {
                let parts: Vec<Expr> = cells.args.iter().map(assume).collect();
                if cells.op == Op::Union && self.is_covered_by(&parts) {
                    return build.all_cells();
                }
                return build.node(cells.op.clone(), Type::Cells, parts);
            }
            (Op::Walk, _) if self.ends_no_walk(build, &cells.args[0], false) => Some(false),
            (Op::If, _) => return build.choice(cells.args[0].clone(), assume(&cells.args[1]), assume(&cells.args[2])),
            (Op::Where(_) | Op::Attacked(_), _) => {
                return build.node(cells.op.clone(), Type::Cells, vec![assume(&cells.args[0]), cells.args[1].clone()]);
            }
            _ => None,
        };
        match certain {
            Some(true) => build.all_cells(),
            Some(false) => Expr::no_cells(),
            None => cells.clone(),
        }
    }

    /// Whether a pattern can't end on its cell, where `at_start` says that it can't have begun there.
    fn ends_no_walk(self, build: &Builder, pattern: &Expr, at_start: bool) -> bool {
        let (parts, ends_none) = (&pattern.args, |before, part| self.ends_no_walk(build, part, before));
        match pattern.op {
            Op::Test => at_start || self.assumed_in(build, &parts[0]).is_empty(),
            Op::Sequence => parts.iter().fold(at_start, ends_none),
            Op::Either => parts.iter().all(|part| ends_none(at_start, part)),
            Op::Repeat => at_start && ends_none(true, &parts[0]),
            _ => false,
        }
    }

    /// Whether each of its possible owners has their pieces among the sets.
    fn is_covered_by(self, sets: &[Expr]) -> bool {
        let Self::Piece { owners, .. } = self else { return false };
        crate::ir::bits(owners.into()).all(|owner| sets.iter().any(|set| set.op == Op::Stored(slot::owner(owner))))
    }
}

fn certainly(possible: u64, wanted: u64) -> Option<bool> {
    if possible & wanted == 0 { Some(false) } else { (possible & !wanted == 0).then_some(true) }
}

/// The kinds that folded statements may capture, not counting their legs.
pub fn victim_kinds(build: &Builder, stmts: &[Stmt]) -> u64 {
    fn may_hold(build: &Builder, cells: &Expr, chosen: &[(u16, u64)]) -> u64 {
        let parts = cells.operands(&Op::Intersect);
        let of_chosen = chosen.iter().filter(|&&(local, _)| parts.iter().any(|part| part.op == Op::Chosen(local)));
        let possible = crate::ir::bits(of_chosen.fold(build.all_kinds, |all, &(_, kinds)| all & kinds));
        let holds =
            |&kind: &usize| !Occupant::Piece { owners: 0x1ff, kinds: 1 << kind }.assumed_in(build, cells).is_empty();
        possible.filter(holds).map(|kind| 1 << kind).sum()
    }
    let mut victims = 0;
    // What stood on a chosen cell is known only until the board changes.
    let mut chosen = Vec::new();
    for stmt in stmts {
        match (&stmt.act, stmt.args.as_slice()) {
            (&Act::Choose(local, _), [cells]) if cells.ty == Type::Cells => {
                chosen.push((local, may_hold(build, cells, &chosen)))
            }
            (Act::Go, pairs) => {
                victims = pairs.chunks(2).fold(victims, |all, pair| all | may_hold(build, &pair[1], &chosen))
            }
            (Act::Capture, [cells]) => victims |= may_hold(build, cells, &chosen),
            _ => victims = stmt.blocks.iter().fold(victims, |all, block| all | victim_kinds(build, block)),
        }
        if stmt.has(&Act::changes_board) {
            chosen.clear();
        }
    }
    victims
}

/// The move rules that statements play as legs.
pub fn legs(stmts: &[Stmt]) -> u64 {
    let mut rules = 0;
    for stmt in stmts {
        stmt.visit(&mut |stmt| {
            if let Act::Play(rule) = stmt.act {
                rules |= 1 << rule;
            }
        });
    }
    rules
}

/// The kinds that statements may turn a piece into.
pub fn new_kinds(stmts: &[Stmt]) -> u64 {
    fn possible(kinds: &Expr) -> u64 {
        use crate::ir::Arithmetic::{Both, Either, Except};
        match (&kinds.op, kinds.args.as_slice()) {
            (&Op::Scalar(mask), _) => mask as u64,
            (Op::If, [_, a, b]) | (Op::Arithmetic(Either), [a, b]) => possible(a) | possible(b),
            (Op::Arithmetic(Both), [a, b]) => possible(a) & possible(b),
            (Op::Arithmetic(Except), [a, _]) => possible(a),
            _ => u64::MAX,
        }
    }
    let mut kinds = 0;
    for stmt in stmts {
        stmt.visit(&mut |stmt| {
            if matches!(stmt.act, Act::Choose(_, Role::NewKind)) {
                kinds |= possible(&stmt.args[0]);
            }
        });
    }
    kinds
}

/// Whether a pattern goes to the same cells in every position.
pub fn is_fixed(pattern: &Expr) -> bool {
    match pattern.op {
        Op::Step(_) | Op::Turn(_) | Op::Sequence | Op::Either | Op::Repeat => pattern.args.iter().all(is_fixed),
        Op::Test => pattern.args[0].as_zone().is_some(),
        Op::As => pattern.args[0].is_constant() && is_fixed(&pattern.args[1]),
        _ => false,
    }
}
