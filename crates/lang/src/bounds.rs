//! The cells that folded rules could name or capture on, by geometry alone.

use crate::{
    CellSet,
    board::{self, Board, DirectionId, Walker},
    effort,
    ir::{Act, Expr, Op, Stmt, Type},
};

/// Every cell where a pattern may end in some position; for a fixed one, just where it ends.
pub fn reach(board: &Board, side: usize, pattern: &Expr, from: CellSet) -> CellSet {
    Bounds::new(board, side, board.all).reach(pattern, from)
}

/// Every cell that a folded set may hold in some position.
pub fn upper_bound(board: &Board, side: usize, cells: &Expr) -> CellSet {
    Bounds::new(board, side, board.all).cells(cells)
}

/// Follows a move as if every test that may pass does.
#[derive(Clone)]
pub struct Bounds<'a> {
    board: &'a Board,
    side: usize,
    from: CellSet,
    to: CellSet,
    locals: Vec<(u16, CellSet)>,
    /// Where the statements so far may have captured.
    pub victims: CellSet,
}

impl<'a> Bounds<'a> {
    /// For a move that starts on one of `from`.
    pub fn new(board: &'a Board, side: usize, from: CellSet) -> Self {
        Self { board, side, from, to: from, locals: Vec::new(), victims: CellSet::NONE }
    }

    pub fn with_local(mut self, local: u16, cells: CellSet) -> Self {
        self.locals.push((local, cells));
        self
    }

    pub fn cells(&self, cells: &Expr) -> CellSet {
        effort::spend(effort::STEP / 2);
        let board = self.board;
        match (&cells.op, cells.args.as_slice()) {
            (Op::Zone(zones), _) => zones[self.side % zones.len()],
            (Op::From, _) => self.from,
            (Op::To, _) => self.to,
            (Op::Local(local) | Op::Chosen(local), _) => {
                self.locals.iter().rfind(|(known, _)| known == local).map_or(board.all, |&(_, cells)| cells)
            }
            (Op::Intersect, parts) => parts.iter().fold(board.all, |all, part| all & self.cells(part)),
            (Op::Union, parts) | (Op::If, [_, parts @ ..]) => {
                parts.iter().fold(CellSet::NONE, |all, part| all | self.cells(part))
            }
            (Op::Where(_) | Op::Attacked(_) | Op::Memo(_), [among, ..]) => self.cells(among),
            (Op::Walk, [pattern, from]) => self.reach(pattern, self.cells(from)),
            (&Op::Widen(axis), [narrow]) => board.widen(self.side, axis.into(), &self.cells(narrow)),
            (Op::Span, [a, b]) => {
                let only = |end: &Expr| Some(self.cells(end)).filter(|cells| cells.len() == 1)?.first();
                only(a).zip(only(b)).map_or(board.all, |(a, b)| board.span(a, b).collect())
            }
            _ => board.all,
        }
    }

    fn reach(&self, pattern: &Expr, from: CellSet) -> CellSet {
        let mut hopeful = Hopeful { bounds: self.clone(), lost: false };
        let cells = board::walk(&mut hopeful, pattern, from);
        if hopeful.lost { self.board.all } else { cells }
    }

    pub fn run(&mut self, stmts: &[Stmt]) {
        for stmt in stmts {
            match (&stmt.act, stmt.args.as_slice()) {
                (&(Act::Let(local) | Act::Choose(local, _) | Act::ForCells(local)), [cells])
                    if cells.ty == Type::Cells =>
                {
                    self.locals.push((local, self.cells(cells)))
                }
                (Act::Capture, [cells]) => self.victims = self.victims | self.cells(cells),
                (Act::Go, pairs) => {
                    self.victims = pairs.chunks(2).fold(self.victims, |all, pair| all | self.cells(&pair[1]))
                }
                (Act::Play(_), _) => self.victims = self.board.all,
                _ => {}
            }
            let relocates = |act: &Act| matches!(act, Act::Go | Act::Swap | Act::Drop | Act::Permute(_) | Act::Play(_));
            match (&stmt.act, stmt.args.as_slice()) {
                (Act::Go, [mover, target]) if mover.op == Op::To => self.to = self.cells(target),
                _ if stmt.has(&relocates) => self.to = self.board.all,
                _ => {}
            }
            for block in &stmt.blocks {
                let mut inner = self.clone();
                inner.run(block);
                self.victims = inner.victims;
            }
        }
    }
}

struct Hopeful<'a> {
    bounds: Bounds<'a>,
    /// It met a pattern that could be anything.
    lost: bool,
}

impl Walker for Hopeful<'_> {
    type Set = CellSet;

    fn board(&self) -> &Board {
        self.bounds.board
    }

    fn step(&mut self, direction: DirectionId, from: CellSet) -> CellSet {
        effort::spend(effort::STEP + from.len() * effort::GLANCE);
        from.iter().filter_map(|cell| self.bounds.board.step(direction, self.bounds.side, cell)).collect()
    }

    fn may_repeat(&mut self) -> bool {
        effort::spend(2 * effort::STEP);
        true
    }

    fn test(&mut self, cells: &Expr) -> CellSet {
        self.bounds.cells(cells)
    }

    fn resolve(&mut self, pattern: &Expr, then: &mut dyn FnMut(&mut Self, &Expr)) {
        match (&pattern.op, pattern.args.as_slice()) {
            (Op::If, [_, options @ ..]) => options.iter().for_each(|option| then(self, option)),
            (Op::As, [player, inner]) if player.is_constant() => {
                let player = player.as_scalar().unwrap_or(0) as usize % self.board().players();
                let side = std::mem::replace(&mut self.bounds.side, player);
                then(self, inner);
                self.bounds.side = side;
            }
            _ => self.lost = true,
        }
    }
}
