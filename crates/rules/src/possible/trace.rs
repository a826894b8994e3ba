//! Follows one rule's statements, and notes all that they might do.

use motley_lang::{
    CellSet,
    analysis::{Bounds, Occupant},
    ir::{Act, Arithmetic, Expr, Op, Rules, Stmt, Type, bits},
    simplify::Builder,
};

use super::{ANYONE, Possible};

pub struct Trace<'a> {
    rules: &'a Rules,
    possible: &'a mut Possible,
    side: usize,
    build: Builder<'a>,
    bounds: Bounds<'a>,
    /// Its possible owners and kinds.
    pub mover: (u16, u64),
    /// Where the mover can't stay as it is.
    pub transient: CellSet,
    pub captures: bool,
    pub gives_check: bool,
    /// The choices and names of cells made since the board last changed, with what they stand for.
    fresh: Vec<(u16, Expr)>,
    /// The kinds that locals may hold.
    kinds: Vec<(u16, u64)>,
}

impl<'a> Trace<'a> {
    pub fn new(rules: &'a Rules, possible: &'a mut Possible, side: usize, origins: CellSet) -> Self {
        Self {
            rules,
            possible,
            side,
            build: rules.folder(side).builder(),
            bounds: Bounds::new(&rules.board, side, origins),
            mover: (ANYONE, rules.all_kinds()),
            transient: CellSet::NONE,
            captures: true,
            gives_check: false,
            fresh: Vec::new(),
            kinds: Vec::new(),
        }
    }

    pub fn run(&mut self, stmts: &[Stmt]) {
        for stmt in stmts {
            self.note(stmt);
            let outer = self.bounds.clone();
            if matches!(stmt.act, Act::ForCells(_) | Act::ForVictims(_)) && stmt.has(&Act::changes_board) {
                // A second round begins where the first left off.
                self.bounds.run(std::slice::from_ref(stmt));
                self.fresh.clear();
            }
            let adds_pieces =
                |act: &Act| act.changes_board() && !matches!(act, Act::Become | Act::Capture | Act::Discard);
            if let (&Act::ForCells(local), false) = (&stmt.act, stmt.has(&adds_pieces)) {
                self.fresh.push((local, stmt.args[0].clone()));
            }
            let inner = self.bounds.clone();
            for block in &stmt.blocks {
                let known = self.fresh.len();
                self.bounds = inner.clone();
                self.run(block);
                self.fresh.truncate(known);
            }
            self.bounds = outer;
            self.bounds.run(std::slice::from_ref(stmt));
            if stmt.has(&Act::changes_board) {
                self.fresh.clear();
            }
        }
    }

    fn note(&mut self, stmt: &Stmt) {
        let (all, royal) = (self.rules.board.all, self.rules.royal_kinds());
        match (&stmt.act, stmt.args.as_slice()) {
            (&(Act::Let(local) | Act::Choose(local, _)), [value]) if value.ty == Type::Kinds => {
                self.kinds.push((local, self.possible_kinds(value)));
            }
            (&(Act::Let(local) | Act::Choose(local, _)), [value]) if value.ty == Type::Cells => {
                self.fresh.push((local, value.clone()));
            }
            // Were a victim royal, royal pieces would be known to be lost.
            (&Act::ForVictims(local), _) => self.kinds.push((local, !royal)),
            (Act::Go, pairs) => pairs.chunks(2).for_each(|pair| {
                let (owners, kinds) = self.occupants(&pair[0]);
                let transient = if pair[0].op == Op::To { self.transient } else { CellSet::NONE };
                self.possible.allow(owners, kinds, self.bounds.cells(&pair[1]) - transient);
                self.note_capture(&pair[1]);
            }),
            (Act::Drop, [cell]) => {
                self.possible.allow(self.mover.0, self.mover.1, self.bounds.cells(cell) - self.transient)
            }
            (Act::Capture, [cells]) => self.note_capture(cells),
            (Act::Become, [cell, kinds]) => {
                let (old, new) = (self.occupants(cell).1, self.possible_kinds(kinds));
                self.possible.allow(ANYONE, new, all);
                self.possible.loses_royals |= old & royal != 0 && new & !royal != 0;
                self.possible.gains_royals |= old & !royal != 0 && new & royal != 0;
                self.mover.1 |= new;
            }
            (Act::Create, [piece, _]) => {
                let kinds = self.possible_kinds(piece);
                self.possible.allow(ANYONE, kinds, all);
                self.possible.gains_royals |= kinds & royal != 0;
            }
            (Act::Discard, [cells]) => self.possible.loses_royals |= self.occupants(cells).1 & royal != 0,
            (Act::Put(_), [_, kinds]) => self.possible.gains_royals |= self.possible_kinds(kinds) & royal != 0,
            (Act::Take(_) | Act::Empty(_), _) => {
                self.possible.loses_royals |=
                    self.rules.setup.in_hand.iter().any(|(_, piece)| piece.kinds() & royal != 0);
            }
            (Act::Swap | Act::Permute(_), _) => self.possible.allow(ANYONE, u64::MAX, all),
            (Act::Give | Act::Play(_), _) => {
                self.possible.allow(ANYONE, u64::MAX, all);
                (self.possible.loses_royals, self.possible.gains_royals) = (true, true);
            }
            (&Act::Assign(variable, _), [_, cells])
                if self.rules.notation.en_passant_field == Some(variable.into()) =>
            {
                self.possible.passed[self.side] = self.possible.passed[self.side] | self.bounds.cells(cells);
            }
            _ => {}
        }
    }

    /// A guarded royal piece is safe from an enemy's attack, but from no other capture.
    fn note_capture(&mut self, cells: &Expr) {
        let exposed = if self.gives_check { 1 << self.side } else { ANYONE };
        let is_exposed = |kind: usize| self.may_hold(cells, Occupant::Piece { owners: exposed, kinds: 1 << kind });
        self.possible.loses_royals |= self.captures && bits(self.rules.royal_kinds()).any(is_exposed);
    }

    /// The owners and kinds that may stand on `cells`.
    fn occupants(&self, cells: &Expr) -> (u16, u64) {
        if cells.op == Op::To {
            return self.mover;
        }
        let may_stand = |&kind: &usize| self.may_hold(cells, Occupant::Piece { owners: ANYONE, kinds: 1 << kind });
        (ANYONE, bits(self.rules.all_kinds()).filter(may_stand).map(|kind| 1 << kind).sum())
    }

    fn may_hold(&self, cells: &Expr, occupant: Occupant) -> bool {
        let fits = |part: &Expr| match part.op {
            Op::Local(local) | Op::Chosen(local) => {
                let known = self.fresh.iter().rfind(|(known, _)| *known == local);
                known.is_none_or(|(_, value)| self.may_hold(value, occupant))
            }
            _ => true,
        };
        !occupant.assumed_in(&self.build, cells).is_empty() && cells.operands(&Op::Intersect).iter().all(fits)
    }

    /// Of kinds, or of a piece.
    fn possible_kinds(&self, value: &Expr) -> u64 {
        let of = |value| self.possible_kinds(value);
        self.rules.all_kinds()
            & match (&value.op, value.args.as_slice()) {
                (&Op::Scalar(kinds), _) if value.ty == Type::Kinds => kinds as u64,
                (Op::Local(local) | Op::Chosen(local), _) => {
                    self.kinds.iter().rfind(|(known, _)| known == local).map_or(u64::MAX, |&(_, kinds)| kinds)
                }
                (Op::If, [_, a, b]) | (Op::Arithmetic(Arithmetic::Either), [a, b]) => of(a) | of(b),
                (Op::Arithmetic(Arithmetic::Both), [a, b]) => of(a) & of(b),
                (Op::Arithmetic(Arithmetic::Except), [part, _]) | (Op::KindOf, [part]) | (Op::NewPiece, [_, part]) => {
                    of(part)
                }
                _ => u64::MAX,
            }
    }
}
