//! Following the patterns that have no table.

use motley_game::Bits;
use motley_lang::{
    board::{Board, DirectionId, Walker},
    ir::{Expr, Op, bits},
};

use super::Machine;
use crate::tables::MOST_TESTED;

type Tested<const N: usize> = [Bits<N>; MOST_TESTED];

#[inline(always)]
fn sequence(pattern: &Expr) -> &[Expr] {
    if let Op::Sequence = pattern.op { &pattern.args } else { std::slice::from_ref(pattern) }
}

impl<const N: usize> Machine<'_, N> {
    /// The value of an [`Op::Follow`] with these arguments.
    pub(super) fn followed(&mut self, args: &[Expr]) -> Bits<N> {
        let from = self.cells(&args[1]);
        if from.is_empty() {
            return from;
        }
        let tested = std::array::from_fn(|index| args.get(2 + index).map_or(Bits::NONE, |cells| self.cells(cells)));
        self.follow(&args[0], from, &tested)
    }

    /// Steps and tests are taken in place, since they are most of any pattern.
    #[inline(always)]
    fn follow(&mut self, pattern: &Expr, from: Bits<N>, tested: &Tested<N>) -> Bits<N> {
        match &pattern.op {
            &Op::Tested(index) => from & tested[usize::from(index) % MOST_TESTED],
            _ if from.is_empty() => from,
            Op::Step(directions) if directions.len() == 1 => self.step(directions[0], from),
            _ => self.follow_compound(pattern, from, tested),
        }
    }

    fn follow_compound(&mut self, pattern: &Expr, mut from: Bits<N>, tested: &Tested<N>) -> Bits<N> {
        let mut all = Bits::NONE;
        match &pattern.op {
            Op::Step(directions) => directions.iter().for_each(|&direction| all |= self.step(direction, from)),
            Op::Test => return from & self.cells(&pattern.args[0]),
            Op::Sequence | Op::Repeat => {
                for part in sequence(pattern) {
                    from = match part.op {
                        Op::Repeat => self.repeat(sequence(&part.args[0]), from, tested),
                        _ => self.follow(part, from, tested),
                    };
                }
                return from;
            }
            Op::Either => pattern.args.iter().for_each(|option| all |= self.follow(option, from, tested)),
            _ => return self.in_context(pattern, |machine, pattern| machine.follow(pattern, from, tested)),
        }
        all
    }

    #[inline(always)]
    fn repeat(&mut self, parts: &[Expr], mut newest: Bits<N>, tested: &Tested<N>) -> Bits<N> {
        let mut all = Bits::NONE;
        while !newest.is_empty() && self.spend(1) {
            all |= newest;
            for part in parts {
                newest = self.follow(part, newest, tested);
            }
            newest -= all;
        }
        all
    }
}

impl<const N: usize> Walker for Machine<'_, N> {
    type Set = Bits<N>;

    fn board(&self) -> &Board {
        &self.game.rules.board
    }

    #[inline(always)]
    fn step(&mut self, direction: DirectionId, from: Bits<N>) -> Bits<N> {
        let mut next = Bits::NONE;
        for cell in from {
            self.count(1);
            next |= self.game.rules.board.step(direction, self.side(), cell).map_or(Bits::NONE, Bits::single);
        }
        next
    }

    fn may_repeat(&mut self) -> bool {
        self.spend(1)
    }

    fn test(&mut self, cells: &Expr) -> Bits<N> {
        self.cells(cells)
    }

    fn resolve(&mut self, pattern: &Expr, then: &mut dyn FnMut(&mut Self, &Expr)) {
        let Op::Moves { layer, captures } = pattern.op else { return self.in_context(pattern, then) };
        let layer = &self.game.rules.layers[usize::from(layer)];
        for kind in bits(self.scalar(&pattern.args[0]) as u64) {
            then(self, if captures { &layer.captures[kind] } else { &layer.steps[kind] });
        }
    }
}
