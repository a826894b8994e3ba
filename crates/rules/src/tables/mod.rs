//! Patterns as look-up tables, and the rewriting that makes rules use them.

mod paths;
mod reach;

use std::collections::HashMap;

use motley_game::Bits;
use motley_lang::{
    CellSet,
    analysis::{self, Reads},
    board::{Board, DirectionId},
    ir::{Expr, Op, Rules, Stmt, Type},
    simplify::Builder,
};
pub use reach::{Obstacle, Reach};

/// An expression this large is worth remembering for the position.
const MEMO_SIZE: usize = 12;
/// Spelling out every turn of a pattern may make it this many alternatives.
const MOST_ALTERNATIVES: usize = 256;
/// How many sets a walk may work out in advance.
pub const MOST_TESTED: usize = 4;
/// For the tables of all the patterns of a game.
const ALL_BYTES: usize = 256 << 20;
/// For the spans of the patterns that have none: 16 on the largest board.
const ALL_SPAN_WORDS: usize = 1 << 18;

pub struct Tables<'a, const N: usize> {
    rules: &'a Rules,
    pub reaches: Vec<Reach<N>>,
    known: HashMap<(usize, Expr), Option<u32>>,
    spans: HashMap<(usize, Expr), Vec<Bits<N>>>,
    memos: HashMap<(usize, Expr), u32>,
    work_left: usize,
    bytes_left: usize,
}

impl<'a, const N: usize> Tables<'a, N> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            reaches: Vec::new(),
            known: HashMap::new(),
            spans: HashMap::new(),
            memos: HashMap::new(),
            work_left: paths::ALL_WORK,
            bytes_left: ALL_BYTES,
        }
    }

    pub fn memos(&self) -> usize {
        self.memos.len()
    }

    /// The index of a folded pattern's table, if it asks no more of cells than whether they are empty, and
    /// there is time and room for it.
    pub fn reach(&mut self, side: usize, pattern: &Expr) -> Option<u32> {
        let key = (side, pattern.clone());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let paths = paths::by_cell(&self.rules.board, side, pattern, &mut self.work_left);
        let index = paths.and_then(Reach::new).and_then(|reach| self.keep(reach));
        self.known.insert(key, index);
        index
    }

    fn keep(&mut self, reach: Reach<N>) -> Option<u32> {
        // Most patterns are the same for every side, and a shared table stays in the cache.
        if let Some(index) = self.reaches.iter().position(|known| *known == reach) {
            return Some(index as u32);
        }
        self.bytes_left = self.bytes_left.checked_sub(reach.bytes())?;
        self.reaches.push(reach);
        Some(self.reaches.len() as u32 - 1)
    }

    /// Like [`Reach::span`], for a pattern that has no table. Once there are many, it is the whole board.
    pub fn span(&mut self, side: usize, pattern: &Expr) -> &[Bits<N>] {
        let board = &self.rules.board;
        let has_room = self.spans.len() * board.cells() * N < ALL_SPAN_WORDS;
        self.spans.entry((side, unhindered(board, side, pattern))).or_insert_with_key(|(_, pattern)| {
            let row =
                |from| if has_room { analysis::reach(board, side, pattern, CellSet::single(from)) } else { board.all };
            (0..board.cells()).map(|from| Bits::of(&row(from))).collect()
        })
    }

    pub fn block(&mut self, side: usize, stmts: &[Stmt]) -> Vec<Stmt> {
        motley_lang::fold::map_exprs(stmts, &mut |expr| self.expr(side, expr))
    }

    /// A folded expression with tables for its walks, and memos for what is costly and the same for every move.
    pub fn expr(&mut self, side: usize, expr: &Expr) -> Expr {
        let is_costly = || {
            let is_slow = |op: &Op| matches!(op, Op::Covers(_) | Op::Attacked(_) | Op::Where(_));
            expr.has(is_slow)
                || expr.has(|op| matches!(op, Op::Walk | Op::Widen(_)))
                    && (expr.size() >= MEMO_SIZE || expr.op == Op::Walk)
        };
        // A bare question about attacks stays visible, so that `any` of it can stop early.
        self.memo_if(side, expr, || !matches!(expr.op, Op::Attacked(_)) && is_costly())
    }

    /// Like [`Self::expr`], for what many lanes are likely to ask of each position.
    pub fn mask(&mut self, side: usize, expr: &Expr) -> Expr {
        let is_costly = expr.size() >= MEMO_SIZE || matches!(expr.op, Op::Attacked(_));
        if is_costly { self.memo_if(side, expr, || true) } else { self.expr(side, expr) }
    }

    fn memo_if(&mut self, side: usize, expr: &Expr, is_worth_it: impl FnOnce() -> bool) -> Expr {
        if expr.ty == Type::Cells
            && is_worth_it()
            && Reads::of(expr).only(Reads::POSITION | Reads::SIDE | Reads::ATTACKS)
        {
            let inner = self.parts(side, expr);
            let next = self.memos.len() as u32;
            let index = *self.memos.entry((side, expr.clone())).or_insert(next);
            return Expr { op: Op::Memo(index), ty: Type::Cells, args: vec![inner] };
        }
        self.parts(side, expr)
    }

    fn parts(&mut self, side: usize, expr: &Expr) -> Expr {
        let (op, args) = match (&expr.op, expr.args.as_slice()) {
            (Op::As, [player, inner]) => match player.as_scalar() {
                Some(other) if (other as usize) < self.rules.players() => {
                    (Op::As, vec![player.clone(), self.expr(other as usize, inner)])
                }
                _ => return expr.clone(),
            },
            (Op::Walk, [pattern, from]) => match (self.reach(side, pattern), self.expr(side, from)) {
                // A fixed pattern stays at hand, so that the walk can still be folded once its origin is known.
                (Some(reach), from) if analysis::is_fixed(pattern) => (Op::Reach(reach), vec![from, pattern.clone()]),
                (Some(reach), from) => (Op::Reach(reach), vec![from]),
                (None, from) => match absolute(&self.rules.folder(side).builder(), pattern) {
                    Some(pattern) => {
                        let mut tested = Vec::new();
                        let pattern = self.parts(side, &with_tests_taken_out(pattern, &mut tested));
                        let tested = tested.iter().map(|cells| self.expr(side, cells));
                        (Op::Follow, [pattern, from].into_iter().chain(tested).collect())
                    }
                    None => (Op::Walk, vec![self.parts(side, pattern), from]),
                },
            },
            (Op::Suppose(body), [condition]) => {
                (Op::Suppose(self.block(side, body).into()), vec![self.expr(side, condition)])
            }
            (op, args) => (op.clone(), args.iter().map(|arg| self.expr(side, arg)).collect()),
        };
        Expr { op, ty: expr.ty, args }
    }
}

/// For filling tables: unlike a union with [`Bits::single`], it touches only one word.
#[inline]
pub fn insert<const N: usize>(cells: &mut Bits<N>, cell: usize) {
    cells.0[cell / 64] |= 1 << (cell % 64);
}

/// A pattern with the same span that is quicker to walk, since it lacks the tests that any cell may pass.
fn unhindered(board: &Board, side: usize, pattern: &Expr) -> Expr {
    let parts = pattern.args.iter().map(|part| unhindered(board, side, part));
    let args: Vec<Expr> = match pattern.op {
        Op::Test if analysis::upper_bound(board, side, &pattern.args[0]) == board.all => return Expr::stay(),
        Op::Sequence => parts.filter(|part| *part != Expr::stay()).collect(),
        Op::Either | Op::Repeat => parts.collect(),
        _ => return pattern.clone(),
    };
    match (&pattern.op, args.as_slice()) {
        (Op::Sequence, [only]) => only.clone(),
        (op, _) => Expr { op: op.clone(), ty: pattern.ty, args },
    }
}

/// A walk tests the same few sets again and again, so they are worked out before it.
fn with_tests_taken_out(mut pattern: Expr, tested: &mut Vec<Expr>) -> Expr {
    match pattern.op {
        Op::Test if tested.len() < MOST_TESTED || tested.contains(&pattern.args[0]) => {
            let cells = pattern.args.remove(0);
            let index = tested.iter().position(|known| *known == cells).unwrap_or(tested.len());
            tested.extend((index == tested.len()).then_some(cells));
            Expr::leaf(Op::Tested(index as u8), Type::Pattern)
        }
        Op::Sequence | Op::Either | Op::Repeat => {
            Expr { args: pattern.args.into_iter().map(|part| with_tests_taken_out(part, tested)).collect(), ..pattern }
        }
        _ => pattern,
    }
}

/// The same pattern with no step that depends on the one before, if it can be written so.
fn absolute(build: &Builder, pattern: &Expr) -> Option<Expr> {
    if !pattern.has(|op| matches!(op, Op::Turn(_) | Op::Moves { .. })) {
        return Some(pattern.clone());
    }
    let ways = alternatives(build, pattern, None)?;
    Some(branching(build, ways.iter().map(|(_, way)| way.operands(&Op::Sequence)).collect()))
}

/// Any of these sequences, with the beginnings that they share followed once.
fn branching(build: &Builder, mut ways: Vec<&[Expr]>) -> Expr {
    let mut options = Vec::new();
    while let Some(way) = ways.first() {
        let start = way.first();
        let (alike, others): (Vec<&[Expr]>, _) = ways.iter().partition(|way| way.first() == start);
        options.push(match (start, &alike[..]) {
            (Some(start), [_, _, ..]) => {
                build.sequence([start.clone(), branching(build, alike.iter().map(|way| &way[1..]).collect())])
            }
            _ => build.sequence(alike[0].to_vec()),
        });
        ways = others;
    }
    build.either(options)
}

/// The ways to follow a pattern after a step in direction `last`, each with the direction that it ends in.
fn alternatives(
    build: &Builder,
    pattern: &Expr,
    last: Option<DirectionId>,
) -> Option<Vec<(Option<DirectionId>, Expr)>> {
    let steps = |directions: &[DirectionId]| {
        directions.iter().map(|&direction| (Some(direction), Expr::step(&[direction]))).collect()
    };
    let ways: Vec<_> = match &pattern.op {
        Op::Step(directions) => steps(directions),
        &Op::Turn(turn) => steps(onward(build.board, turn, last)),
        Op::Test => vec![(last, pattern.clone())],
        Op::Either => {
            pattern.args.iter().map(|option| alternatives(build, option, last)).collect::<Option<Vec<_>>>()?.concat()
        }
        Op::Sequence => pattern.args.iter().try_fold(vec![(last, Expr::stay())], |so_far, part| {
            let mut longer = Vec::new();
            for (last, before) in so_far {
                longer.extend(
                    alternatives(build, part, last)?
                        .into_iter()
                        .map(|(last, next)| (last, build.sequence([before.clone(), next]))),
                );
            }
            (longer.len() <= MOST_ALTERNATIVES).then_some(longer)
        })?,
        Op::Repeat => {
            let inner =
                alternatives(build, &pattern.args[0], last).filter(|ways| ways.iter().all(|way| way.0 == last))?;
            vec![(last, build.repeat(build.either(inner.into_iter().map(|(_, pattern)| pattern))))]
        }
        _ => return None,
    };
    (ways.len() <= MOST_ALTERNATIVES).then_some(ways)
}

fn onward(board: &Board, turn: u8, last: Option<DirectionId>) -> &[DirectionId] {
    last.map_or(&[], |last| &board.turns[usize::from(turn)].onward[usize::from(last)])
}
