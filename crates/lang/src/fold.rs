//! Partial evaluation: rewrites rules for a known side, rule, mover or cell.

use std::sync::Arc;

use crate::{
    CellSet,
    analysis::{self, Occupant, Reads},
    board::Board,
    effort,
    ir::{Act, Comparison, Domain, Expr, Layer, Op, PieceWord, Rules, Stmt, Type, Variable, bits, slot},
    simplify::Builder,
};

/// A constant that takes longer than this to work out is left to the interpreter, which meters its work.
const MOST_ROUNDS: usize = 1 << 16;

/// The parts of a game that folding looks things up in.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub board: &'a Board,
    pub all_kinds: u64,
    pub teams: &'a [usize],
    pub variables: &'a [Variable],
    /// May be empty while the rules are still being checked.
    pub layers: &'a [Layer],
}

impl Rules {
    pub fn folder(&self, side: usize) -> Folder<'_> {
        let (board, teams, variables, layers) = (&self.board, &self.about.teams, &self.variables, &self.layers);
        Folder::new(Context { board, all_kinds: self.all_kinds(), teams, variables, layers }, side)
    }
}

/// What is known, and the rewriting that follows from it.
#[derive(Clone)]
pub struct Folder<'a> {
    context: Context<'a>,
    side: Option<usize>,
    /// The rules that the move surely counts as, and those that it may.
    pub rule: Option<(u64, u64)>,
    /// The phases that it may be.
    pub phases: u32,
    pub mover_kind: Option<usize>,
    /// The whole position, to evaluate things on a set-up.
    pub position: Option<&'a [PieceWord]>,
    /// The move has only taken the mover to `to`, where it stands with its kind unchanged.
    pub only_displaced: bool,
    /// Fold the rest of a block once for each cell that a choice may take, where there are at most this many.
    pub unroll_choices: usize,
    known: Vec<(Op, Expr)>,
}

impl<'a> Folder<'a> {
    pub fn new(context: Context<'a>, side: usize) -> Self {
        Self {
            context,
            side: Some(side),
            rule: None,
            phases: u32::MAX,
            mover_kind: None,
            position: None,
            only_displaced: false,
            unroll_choices: 0,
            known: Vec::new(),
        }
    }

    pub fn builder(&self) -> Builder<'a> {
        Builder { board: self.context.board, all_kinds: self.context.all_kinds, side: self.side }
    }

    /// Puts `value` wherever the argumentless operator `leaf` stands.
    pub fn knowing(mut self, leaf: Op, value: Expr) -> Self {
        effort::spend(effort::STEP + self.known.len() * 4 * effort::GLANCE);
        self.known.push((leaf, value));
        self
    }

    pub fn with_local(self, local: u16, value: Expr) -> Self {
        self.knowing(Op::Local(local), value.clone()).knowing(Op::Chosen(local), value)
    }

    pub fn expr(&self, expr: &Expr) -> Expr {
        effort::spend(self.known.len() * effort::GLANCE);
        if let Some((_, value)) = self.known.iter().rev().find(|(leaf, _)| expr.args.is_empty() && *leaf == expr.op) {
            return value.clone();
        }
        let build = self.builder();
        match &expr.op {
            Op::As => {
                let player = self.expr(&expr.args[0]);
                let side =
                    player.as_scalar().map(|player| player as usize).filter(|&side| side < build.board.players());
                let mut inner = Self { side, ..self.clone() };
                inner.known.retain(|(leaf, _)| !matches!(leaf, Op::Can { .. }) || side == self.side);
                let value = inner.expr(&expr.args[1]);
                if side.is_some() && !Reads::of(&value).any(Reads::SIDE) {
                    return value;
                }
                return build.node(Op::As, expr.ty, vec![player, value]);
            }
            Op::Suppose(body) => {
                let mut inner = Self { only_displaced: false, ..self.clone() };
                inner.known.retain(|(leaf, _)| matches!(leaf, Op::From | Op::Local(_) | Op::Chosen(_)));
                let (body, condition) = inner.block_and(body, &expr.args);
                return build.node(Op::Suppose(body.into()), Type::Bool, condition);
            }
            Op::If => {
                let condition = self.expr(&expr.args[0]);
                return match condition.as_scalar() {
                    Some(holds) => self.expr(&expr.args[if holds != 0 { 1 } else { 2 }]),
                    None => build.choice(condition, self.expr(&expr.args[1]), self.expr(&expr.args[2])),
                };
            }
            _ => {}
        }
        let args: Vec<Expr> = expr.args.iter().map(|arg| self.expr(arg)).collect();
        self.informed(&expr.op, expr.ty, &args).unwrap_or_else(|| build.node(expr.op.clone(), expr.ty, args))
    }

    /// What this node comes to by what is known, if that is more than the builder can tell.
    fn informed(&self, op: &Op, ty: Type, args: &[Expr]) -> Option<Expr> {
        let build = self.builder();
        let Context { teams, variables, layers, .. } = self.context;
        Some(match (op, args) {
            (Op::Enemy, _) => {
                let side = self.side?;
                let enemies = (0..teams.len()).filter(|&other| teams[other] != teams[side]);
                build.union(enemies.map(|enemy| self.expr(&Expr::cells(Op::Stored(slot::owner(enemy))))))
            }
            (Op::NextPlayer, _) if teams.len() <= 2 => Expr::player((self.side? + 1) % teams.len()),
            (&Op::Variable(index), _) if ty == Type::Cells => {
                let variable = &variables[usize::from(index)];
                let owner = if variable.each_player { self.side? } else { 0 };
                Expr::cells(Op::Stored(variable.slot_of(owner) as u8))
            }
            (&Op::RuleIs(rules), _) => match self.rule? {
                (surely, _) if rules & surely != 0 => Expr::truth(true),
                (_, maybe) if rules & maybe == 0 => Expr::truth(false),
                _ => return None,
            },
            (&Op::PhaseIs(phases), _) if phases & self.phases == 0 => Expr::truth(false),
            (&Op::PhaseIs(phases), _) if self.phases & !phases == 0 => Expr::truth(true),
            (Op::Compare(Comparison::Less), [number, Expr { op: Op::Variable(index), .. }]) => {
                let Domain::Range(least, _) = variables.get(usize::from(*index))?.domain else { return None };
                (number.as_scalar()? < least).then(|| Expr::truth(true))?
            }
            (Op::KindOf, [piece]) if piece.op == Op::Mover => Expr::kinds(1 << self.mover_kind?),
            (Op::KindsOn, [cells]) if self.only_displaced && cells.op == Op::To => Expr::kinds(1 << self.mover_kind?),
            (Op::Any, [cells])
                if self.only_displaced && cells.operands(&Op::Intersect).contains(&Expr::cells(Op::To)) =>
            {
                self.is_mover_among(cells)
            }
            (Op::Arrived, _) if self.only_displaced => Expr::cells(Op::To),
            (Op::Victims | Op::VictimKinds, _) if self.known.contains(&(Op::Captures, Expr::truth(false))) => {
                if ty == Type::Cells { Expr::no_cells() } else { Expr::kinds(0) }
            }
            (&Op::Moves { layer, captures }, [kinds]) => {
                let layer = layers.get(usize::from(layer))?;
                let patterns = if captures { &layer.captures } else { &layer.steps };
                build.either(bits(kinds.as_scalar()? as u64).map(|kind| self.expr(&patterns[kind])))
            }
            (&(Op::Where(local) | Op::Sum(local)), [cells, inner])
                if Reads::of(inner).only(Reads::LOCALS | Reads::SIDE)
                    && self.rounds(inner).saturating_mul(cells.as_zone()?.len()) <= MOST_ROUNDS =>
            {
                let values = cells.as_zone()?.iter().map(|cell| {
                    let value = self.clone().with_local(local, Expr::zone(CellSet::single(cell))).expr(inner);
                    Some((cell, value.as_scalar()?))
                });
                let values: Vec<(usize, i64)> = values.collect::<Option<_>>()?;
                match ty {
                    Type::Cells => {
                        Expr::zone(values.into_iter().filter(|&(_, holds)| holds != 0).map(|(cell, _)| cell).collect())
                    }
                    _ => Expr::number(values.into_iter().fold(0, |sum, (_, value)| sum.saturating_add(value))),
                }
            }
            _ => return self.in_position(op, args),
        })
    }

    /// How often the innermost part of nested `where` and `sum` may be worked out.
    fn rounds(&self, expr: &Expr) -> usize {
        let inner = expr.args.iter().map(|arg| self.rounds(arg)).max().unwrap_or(1);
        let is_loop = matches!(expr.op, Op::Where(_) | Op::Sum(_));
        inner.saturating_mul(if is_loop { self.context.board.cells() } else { 1 })
    }

    fn in_position(&self, op: &Op, args: &[Expr]) -> Option<Expr> {
        let pieces = self.position?;
        effort::spend(pieces.len() * effort::GLANCE);
        let select = |wanted: &dyn Fn(PieceWord) -> Option<bool>| {
            let chosen: Option<Vec<bool>> = pieces.iter().map(|&piece| wanted(piece)).collect();
            Some(Expr::zone(
                chosen?.into_iter().enumerate().filter(|&(_, chosen)| chosen).map(|(cell, _)| cell).collect(),
            ))
        };
        match (op, args) {
            (&Op::Stored(slot), _) => select(&|piece| Occupant::of(piece).is_in(slot)),
            (&Op::Absent(slot), _) => select(&|piece| Occupant::of(piece).is_in(slot).map(|present| !present)),
            (Op::Mine, _) => select(&|piece| Some(piece.owner() == self.side?)),
            (Op::Holding, [kinds]) => select(&|piece| Some(piece.kinds() & kinds.as_scalar()? as u64 != 0)),
            (Op::KindsOn, [cells]) => {
                Some(Expr::kinds(cells.as_zone()?.iter().fold(0, |all, cell| all | pieces[cell].kinds())))
            }
            _ => None,
        }
    }

    pub fn block(&self, stmts: &[Stmt]) -> Vec<Stmt> {
        self.clone().block_and(stmts, &[]).0
    }

    /// Folds statements, and then expressions that see their locals.
    fn block_and(&mut self, stmts: &[Stmt], exprs: &[Expr]) -> (Vec<Stmt>, Vec<Expr>) {
        let mut folded = Vec::new();
        let mut rest = stmts;
        while let [stmt, later @ ..] = rest {
            rest = later;
            if exprs.is_empty()
                && let Some(switch) = self.unrolled(stmt, later)
            {
                folded.push(switch);
                break;
            }
            self.stmt(stmt, &mut folded);
            if folded.last().is_some_and(Stmt::is_dead_end) {
                folded.drain(..folded.len() - 1);
                break;
            }
        }
        (folded, exprs.iter().map(|expr| self.expr(expr)).collect())
    }

    fn unrolled(&self, stmt: &Stmt, later: &[Stmt]) -> Option<Stmt> {
        let Act::Choose(local, role) = stmt.act else { return None };
        if self.unroll_choices == 0 || stmt.args[0].ty != Type::Cells {
            return None;
        }
        let options = self.expr(&stmt.args[0]);
        let cells = analysis::upper_bound(self.context.board, self.side?, &options);
        if cells.is_empty() || cells.len() > self.unroll_choices {
            return None;
        }
        let each = |cell| {
            let mut folder = self.clone().with_local(local, Expr::zone(CellSet::single(cell)));
            folder.unroll_choices = 1;
            folder.block(later)
        };
        let act = Act::Switch(cells.iter().map(|cell| cell as u16).collect(), role);
        Some(Stmt { act, args: vec![options], blocks: cells.iter().map(each).collect() })
    }

    fn stmt(&mut self, stmt: &Stmt, folded: &mut Vec<Stmt>) {
        let args: Vec<Expr> = stmt.args.iter().map(|arg| self.expr(arg)).collect();
        let dead_end = Stmt::require(Expr::truth(false));
        match (&stmt.act, args.as_slice()) {
            (&Act::Let(local), [value])
                if value.is_constant() || matches!(value.op, Op::From | Op::Local(_) | Op::Chosen(_)) =>
            {
                *self = self.clone().with_local(local, value.clone());
                return;
            }
            (Act::Choose(..) | Act::Switch(..), [options]) if options.is_empty() => return folded.push(dead_end),
            (&Act::Choose(local, _), [options]) if options.as_scalar().is_some_and(|kinds| kinds.count_ones() == 1) => {
                *self = self.clone().with_local(local, options.clone());
            }
            (Act::Require, [condition]) if condition.is_true() => return,
            (Act::Capture | Act::Discard | Act::ForCells(_), [cells]) if cells.is_empty() => return,
            (Act::ForVictims(_), _) if self.known.contains(&(Op::Captures, Expr::truth(false))) => return,
            (&Act::Assign(variable, _), _) if !self.context.variables[usize::from(variable)].is_read => return,
            (Act::If, [condition]) if condition.is_constant() => {
                let taken = &stmt.blocks[usize::from(condition.is_false())];
                return folded.extend(self.block_and(taken, &[]).0);
            }
            (&Act::ForCells(local), [cells])
                if self.only_displaced && cells.operands(&Op::Intersect).contains(&Expr::cells(Op::To)) =>
            {
                return self.for_mover(local, cells, &stmt.blocks[0], folded);
            }
            _ => {}
        }
        effort::spend(effort::NODE + effort::STEP * self.known.len());
        let mut inner = self.clone();
        inner.unroll_choices = 0;
        if matches!(stmt.act, Act::ForCells(_) | Act::ForVictims(_)) {
            inner.forget_after(stmt);
        }
        let blocks: Vec<Vec<Stmt>> = stmt.blocks.iter().map(|block| inner.block(block)).collect();
        if !blocks.is_empty() && !stmt.act.is_choice() && blocks.iter().all(Vec::is_empty) {
            return;
        }
        if matches!(stmt.act, Act::Branch(_) | Act::If) && blocks.iter().all(|block| Stmt::is_dead(block)) {
            return folded.push(dead_end);
        }
        let stmt = Stmt { act: stmt.act.clone(), args, blocks };
        self.forget_after(&stmt);
        folded.push(stmt);
    }

    /// Drops whatever knowledge of the move the statement may make untrue.
    fn forget_after(&mut self, stmt: &Stmt) {
        if stmt.has(&Act::changes_board) {
            self.only_displaced = false;
        }
        if stmt.has(&|act| matches!(act, Act::Go | Act::Capture | Act::Play(_))) {
            self.known.retain(|known| *known != (Op::Captures, Expr::truth(false)));
        }
    }

    /// Whether a subset of `to` is not empty, where the mover is known to stand there.
    fn is_mover_among(&self, cells: &Expr) -> Expr {
        let build = self.builder();
        let occupant = match (self.side, self.mover_kind) {
            (Some(side), Some(kind)) => Occupant::Piece { owners: 1 << side, kinds: 1 << kind },
            _ => Occupant::Piece { owners: u16::MAX, kinds: self.context.all_kinds },
        };
        let cells = occupant.assumed_in(&build, cells);
        if cells.op == Op::To { Expr::truth(true) } else { build.any(cells) }
    }

    /// A loop over the cells that the move filled is a test of the one cell that it did.
    fn for_mover(&mut self, local: u16, cells: &Expr, body: &[Stmt], folded: &mut Vec<Stmt>) {
        let (applies, to) = (self.is_mover_among(cells), Expr::cells(Op::To));
        let relocates = body.iter().any(|stmt| stmt.has(&|act| matches!(act, Act::Go | Act::Swap | Act::Permute(_))));
        let body = if relocates {
            [&[Stmt::new(Act::Let(local), vec![to])], body].concat()
        } else {
            *self = self.clone().with_local(local, to);
            body.to_vec()
        };
        self.stmt(&Stmt::when(applies, body, Vec::new()), folded);
    }
}

/// Rebuilds an expression from the leaves up, inside `suppose` too.
pub fn rewrite(expr: &Expr, change: &mut impl FnMut(Expr) -> Expr) -> Expr {
    let op = match &expr.op {
        Op::Suppose(body) => Op::Suppose(Arc::from(map_exprs(body, &mut |expr| rewrite_dyn(expr, change)))),
        other => other.clone(),
    };
    let args = expr.args.iter().map(|arg| rewrite(arg, change)).collect();
    change(Expr { op, ty: expr.ty, args })
}

fn rewrite_dyn(expr: &Expr, mut change: &mut dyn FnMut(Expr) -> Expr) -> Expr {
    rewrite(expr, &mut change)
}

/// The same statements with each of their expressions changed.
pub fn map_exprs(stmts: &[Stmt], change: &mut dyn FnMut(&Expr) -> Expr) -> Vec<Stmt> {
    let one = |stmt: &Stmt| Stmt {
        act: stmt.act.clone(),
        args: stmt.args.iter().map(&mut *change).collect(),
        blocks: stmt.blocks.iter().map(|block| map_exprs(block, change)).collect(),
    };
    stmts.iter().map(one).collect()
}
