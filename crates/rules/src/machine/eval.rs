//! The values of expressions.

use motley_game::Bits;
use motley_lang::{
    board,
    ir::{Expr, Op, PieceWord, Type, bits},
};

use super::{Flow, Machine, run::Then};
use crate::state::MEMO_WAYS;

#[inline(always)]
fn cell_or_none<const N: usize>(cell: Option<u16>) -> Bits<N> {
    Bits::single(cell.unwrap_or(0).into()).only_if(cell.is_some())
}

impl<const N: usize> Machine<'_, N> {
    /// Leaves are looked up in place, since they are most of any expression.
    #[inline(always)]
    pub fn cells(&mut self, expr: &Expr) -> Bits<N> {
        match &expr.op {
            &Op::Stored(slot) => self.state.position.set(slot),
            Op::Zone(zones) if zones.len() == 1 => Bits::of(&zones[0]),
            &Op::Chosen(local) => self.state.scratch.locals[usize::from(local)],
            Op::To => cell_or_none(self.frame.to),
            _ => self.compound_cells(expr),
        }
    }

    fn compound_cells(&mut self, expr: &Expr) -> Bits<N> {
        let args = expr.args.as_slice();
        self.count(1 + args.len() as u32 / 4);
        match expr.op {
            Op::Intersect => {
                let mut common = self.game.all;
                for part in args {
                    common &= self.cells(part);
                    if common.is_empty() {
                        break;
                    }
                }
                common
            }
            Op::Union => args.iter().fold(Bits::NONE, |all, part| all | self.cells(part)),
            Op::Complement => self.game.all - self.cells(&args[0]),
            Op::Absent(slot) => self.game.all - self.state.position.set(slot),
            Op::Local(local) => self.state.scratch.locals[usize::from(local)],
            Op::If => self.in_context(expr, Self::cells),
            Op::From => cell_or_none(self.frame.from),
            Op::Arrived => self.frame.arrived,
            Op::Holding => {
                let kinds = self.scalar(&args[0]);
                self.state.position.holding(kinds as u64)
            }
            Op::Reach(index) => {
                let (from, reach) = (self.cells(&args[0]), &self.game.reaches[index as usize]);
                let occupied = self.state.position.occupied();
                from.fold(Bits::NONE, |all, cell| {
                    self.count(1);
                    all | reach.cells(cell, occupied)
                })
            }
            Op::Memo(index) => {
                let key = self.state.hash() ^ u64::from(self.is_moving());
                let entry = index as usize * MEMO_WAYS + (key >> 32) as usize % MEMO_WAYS;
                if self.state.scratch.memos[entry].0 != key {
                    self.state.scratch.memos[entry] = (key, self.cells(&args[0]));
                }
                self.state.scratch.memos[entry].1
            }
            _ => self.rarer_cells(expr),
        }
    }

    #[inline(never)]
    fn rarer_cells(&mut self, expr: &Expr) -> Bits<N> {
        let (game, args) = (self.game, expr.args.as_slice());
        let board = &game.rules.board;
        match expr.op {
            Op::Zone(ref zones) => Bits::of(&zones[self.side()]),
            Op::Mine => self.state.position.owned_by(self.side()),
            Op::Enemy => self.enemy_pieces(self.side()),
            Op::Variable(index) => {
                self.state.position.set(game.rules.variables[usize::from(index)].slot_of(self.side()) as u8)
            }
            Op::Victims => {
                let kinds = self.scalar(&args[0]) as u64;
                self.victims()
                    .iter()
                    .filter(|(_, piece)| piece.kinds() & kinds != 0)
                    .map(|&(cell, _)| usize::from(cell))
                    .collect()
            }
            Op::Where(local) => self
                .cells(&args[0])
                .filter(|&cell| self.with_cell(local, cell, |machine| machine.holds(&args[1])))
                .collect(),
            Op::Slice(axis) => {
                let coordinate = usize::try_from(self.scalar(&args[0])).ok();
                coordinate
                    .and_then(|value| game.slices[self.side()][usize::from(axis)].get(value))
                    .copied()
                    .unwrap_or_default()
            }
            Op::Widen(axis) => {
                let (mut rest, mut wide) = (self.cells(&args[0]), Bits::NONE);
                let (slices, seen) = (&game.slices[self.side()][usize::from(axis)], &board.seen[self.side()]);
                while let Some(cell) = rest.next() {
                    wide |= slices.get(seen[cell][usize::from(axis)] as usize).copied().unwrap_or_default();
                    rest -= wide;
                }
                wide
            }
            Op::Span => match (self.cells(&args[0]).first(), self.cells(&args[1]).first()) {
                (Some(from), Some(to)) => board.span(from, to).collect(),
                _ => Bits::NONE,
            },
            Op::Walk => {
                let from = self.cells(&args[1]);
                board::walk(self, &args[0], from)
            }
            Op::Follow => self.followed(args),
            Op::Covers(layer) => {
                let pieces = self.cells(&args[0]);
                self.covers(layer, pieces)
            }
            Op::Attacked(layer) => {
                let (among, by) = (self.cells(&args[0]), self.cells(&args[1]));
                self.attacked(layer, among, by, false)
            }
            _ => self.in_context(expr, Self::cells),
        }
    }

    /// The operators that give a value of any type.
    pub(super) fn in_context<T: Default>(&mut self, expr: &Expr, value: impl FnOnce(&mut Self, &Expr) -> T) -> T {
        let args = expr.args.as_slice();
        match expr.op {
            Op::If => {
                let taken = if self.holds(&args[0]) { 1 } else { 2 };
                value(self, &args[taken])
            }
            Op::As => {
                let player = self.scalar(&args[0]) as usize;
                if player >= self.game.rules.players() {
                    return T::default();
                }
                let side = std::mem::replace(&mut self.frame.side, player as u8);
                let result = value(self, &args[1]);
                self.frame.side = side;
                result
            }
            Op::Afterwards if self.frame.is_set_aside => {
                self.bring_back();
                let result = value(self, &args[0]);
                self.set_aside();
                result
            }
            Op::Afterwards => value(self, &args[0]),
            ref other => unreachable!("{other:?} was given the type {:?}", expr.ty),
        }
    }

    pub(super) fn set_aside(&mut self) {
        if !std::mem::replace(&mut self.frame.is_set_aside, true) {
            self.state.position.set_aside(self.frame.start);
        }
    }

    pub(super) fn bring_back(&mut self) {
        if std::mem::take(&mut self.frame.is_set_aside) {
            self.state.position.reapply(self.frame.start);
        }
    }

    fn with_cell<T: Default>(&mut self, local: u16, cell: usize, ask: impl FnOnce(&mut Self) -> T) -> T {
        if self.spend(1) { self.with_local(local, Bits::single(cell), ask) } else { T::default() }
    }

    pub(super) fn with_local<T>(&mut self, local: u16, value: Bits<N>, ask: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.state.scratch.locals[usize::from(local)], value);
        let answer = ask(self);
        self.state.scratch.locals[usize::from(local)] = outer;
        answer
    }

    fn covers(&mut self, layer: u8, pieces: Bits<N>) -> Bits<N> {
        let (rules, code) = (&self.game.rules, self.code);
        let (mut rest, mut covered) = (pieces & self.state.position.occupied(), Bits::NONE);
        while let Some(cell) = rest.first() {
            let piece = self.state.position.piece(cell);
            let alike = rest & self.state.position.owned_by(piece.owner()) & self.state.position.holding(piece.kinds());
            let side = if piece.owner() < rules.players() { piece.owner() } else { self.side() };
            let walk = &code.sides[side].layers[usize::from(layer)].covers[piece.kind()];
            let outer = std::mem::replace(&mut self.frame.side, side as u8);
            covered |= self.with_local(rules.locals as u16, alike, |machine| machine.cells(walk));
            self.frame.side = outer;
            rest -= alike;
        }
        covered
    }

    #[inline(always)]
    pub fn holds(&mut self, condition: &Expr) -> bool {
        self.scalar(condition) != 0
    }

    /// The value of any expression but cells or a pattern.
    #[inline(always)]
    pub fn scalar(&mut self, expr: &Expr) -> i64 {
        match expr.op {
            Op::Scalar(value) => value,
            Op::Variable(index) => {
                self.state.position.number(self.game.rules.variables[usize::from(index)].slot_of(self.side()))
            }
            _ => self.compound_scalar(expr),
        }
    }

    fn compound_scalar(&mut self, expr: &Expr) -> i64 {
        let args = expr.args.as_slice();
        self.count(1);
        match expr.op {
            Op::And => args.iter().all(|part| self.holds(part)).into(),
            Op::Or => args.iter().any(|part| self.holds(part)).into(),
            Op::Not => (!self.holds(&args[0])).into(),
            Op::Any => (!self.some_of(&args[0]).is_empty()).into(),
            Op::Count => self.cells(&args[0]).count().into(),
            Op::Compare(comparison) => comparison.holds(self.scalar(&args[0]), self.scalar(&args[1])).into(),
            Op::Arithmetic(operation) => operation.apply(self.scalar(&args[0]), self.scalar(&args[1])),
            Op::Local(local) | Op::Chosen(local) => self.state.scratch.locals[usize::from(local)].0[0] as i64,
            Op::KindOf => self.piece(&args[0]).kinds() as i64,
            Op::Counter(field) => self.piece(&args[0]).counter(field),
            Op::Mover => self.frame.mover.0.into(),
            Op::Repeats => self.state.turn.repeats.into(),
            Op::Captures => (!self.victims().is_empty()).into(),
            _ => self.rarer_scalar(expr),
        }
    }

    /// Empty just when the set is, but perhaps not all of it.
    #[inline(always)]
    fn some_of(&mut self, cells: &Expr) -> Bits<N> {
        let Op::Attacked(layer) = cells.op else { return self.cells(cells) };
        let (among, by) = (self.cells(&cells.args[0]), self.cells(&cells.args[1]));
        self.attacked(layer, among, by, true)
    }

    #[inline(always)]
    pub(super) fn piece(&mut self, expr: &Expr) -> PieceWord {
        PieceWord(self.scalar(expr) as u32)
    }

    #[inline(never)]
    fn rarer_scalar(&mut self, expr: &Expr) -> i64 {
        let (rules, args, side, turn) = (&self.game.rules, expr.args.as_slice(), self.side(), self.state.turn);
        match expr.op {
            Op::InHand(hand) => {
                let (kinds, hand) = (self.scalar(&args[0]) as u64, &rules.hands[usize::from(hand)]);
                bits(kinds).map(|kind| self.state.position.number(hand.slot_of(side, kind))).sum()
            }
            Op::HandKinds(hand) => self.hand_kinds(hand) as i64,
            Op::PieceOn => self.cells(&args[0]).first().map_or(0, |cell| self.state.position.piece(cell).0.into()),
            Op::KindsOn => {
                self.cells(&args[0]).fold(0, |all, cell| all | self.state.position.piece(cell).kinds()) as i64
            }
            Op::OwnerOf => self.piece(&args[0]).owner() as i64,
            Op::NewPiece => {
                let (owner, kinds) = (self.scalar(&args[0]) as usize, self.scalar(&args[1]) as u64);
                bits(kinds).next().map_or(0, |kind| PieceWord::new(owner, kind).0.into())
            }
            Op::VictimKinds => self.victims().iter().fold(0, |all, (_, piece)| all | piece.kinds()) as i64,
            Op::RuleIs(wanted) => (self.frame.rules & wanted != 0).into(),
            Op::Offset => {
                self.frame.from.zip(self.frame.to).map_or(0, |(from, to)| rules.board.offset(from.into(), to.into()))
            }
            Op::CountKinds => self.scalar(&args[0]).count_ones().into(),
            Op::Sum(local) => self.cells(&args[0]).fold(0, |sum, cell| {
                sum.saturating_add(self.with_cell(local, cell, |machine| machine.scalar(&args[1])))
            }),
            Op::Coordinate(axis) => {
                self.cells(&args[0]).first().map_or(0, |cell| rules.board.seen[side][cell][usize::from(axis)].into())
            }
            Op::PhaseIs(phases) => phases.checked_shr(turn.phase.into()).map_or(0, |bits| bits & 1).into(),
            Op::Me => side as i64,
            Op::NextPlayer if rules.players() == 2 => side as i64 ^ 1,
            Op::NextPlayer => self.player_after(side) as i64,
            Op::LastMover => turn.last_mover.into(),
            Op::Eliminated => (turn.out >> side & 1).into(),
            Op::Suppose(ref body) => {
                let checkpoint = self.checkpoint();
                (self.frame.script, self.frame.limit, self.frame.is_set_aside) = (None, None, false);
                self.frame.skipped = 0;
                self.frame.mode = super::Mode::Normal;
                let flow = self.run(body, &Then::Done, &mut |machine| {
                    if machine.holds(&args[0]) { Flow::Break(()) } else { Flow::Continue(()) }
                });
                self.restore(&checkpoint);
                flow.is_break().into()
            }
            Op::Can { layer, rules } => self.can_move(layer, rules).into(),
            Op::Offers { layer, rule } => self.offers(layer, rule.into()).into(),
            Op::Occurrences => {
                self.frame.occurrences.map_or_else(|| self.state.history.occurrences() as i64, i64::from)
            }
            Op::Idle => turn.idle.into(),
            Op::Turns => turn.count.into(),
            Op::Always(index) => {
                let mut own = self
                    .state
                    .history
                    .since_first_occurrence()
                    .iter()
                    .filter(|past| usize::from(past.owner) == side)
                    .peekable();
                (own.peek().is_some() && own.all(|past| past.watched >> index & 1 == 1)).into()
            }
            Op::Agreed => self.frame.is_agreed.into(),
            _ => self.in_context(expr, Self::scalar),
        }
    }

    pub fn hand_kinds(&self, hand: u16) -> u64 {
        let hand = &self.game.rules.hands[usize::from(hand)];
        (0..hand.kinds)
            .map(|kind| u64::from(self.state.position.number(hand.slot_of(self.side(), kind)) > 0) << kind)
            .sum()
    }

    /// A value of any type, as a local stores it.
    #[inline(always)]
    pub(super) fn value(&mut self, expr: &Expr) -> Bits<N> {
        if expr.ty == Type::Cells { self.cells(expr) } else { Bits::wrapping(self.scalar(expr)) }
    }
}
