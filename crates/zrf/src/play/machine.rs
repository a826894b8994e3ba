//! Runs a block: walks its cursor over the board, and emits its moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Board, Draft, Effect, Movement,
    meter::{Meter, Trace},
};
use crate::{
    limits::{BLOCK_STEPS, CASCADES},
    model::{Content, NO_TYPE, NOWHERE, Op, Owner, Register, Rules, Spot, Starts, Test},
};

/// Takes each move, with the number of those before it. It may break off the work.
pub type Sink<'s> = dyn FnMut(&Board, &Draft, u16) -> ControlFlow<()> + 's;

/// What a run has queued and flagged.
#[derive(Clone)]
pub struct Frame {
    movements: Vec<Movement>,
    effects: Vec<Effect>,
    /// By cell.
    position_flags: Vec<u64>,
    flagged: Vec<Spot>,
}

impl Frame {
    pub fn new(cells: usize) -> Self {
        Self { movements: Vec::new(), effects: Vec::new(), position_flags: vec![0; cells], flagged: Vec::new() }
    }

    #[inline]
    fn clear(&mut self) {
        self.movements.clear();
        self.effects.clear();
        while let Some(spot) = self.flagged.pop() {
            self.position_flags[usize::from(spot)] = 0;
        }
    }
}

pub struct Machine<'a, const TRACES: bool> {
    pub rules: &'a Rules,
    /// It is left as it was found.
    pub board: &'a mut Board,
    /// Its own, then those for the blocks that it asks about.
    pub frames: &'a mut [Frame],
    pub meter: &'a mut Meter,
    pub trace: &'a mut Trace,
    pub side: Owner,
}

impl<const TRACES: bool> Machine<'_, TRACES> {
    /// Breaks off if the sink does, or if a limit is passed.
    pub fn run(&mut self, index: u32, origin: Spot, sink: &mut Sink) -> ControlFlow<()> {
        let (rules, side) = (self.rules, self.side);
        let (block, compass) = (&rules.blocks[index as usize], rules.graph.compass(side));
        let is_drop = block.starts != Starts::Pieces;
        let (mut cursor, mut mark, mut from, mut to) = (origin, origin, origin, NOWHERE);
        let (mut next, mut flags, mut emitted) = (block.start as usize, 0_u64, 0_u16);
        let allowance = self.meter.fuel.min(BLOCK_STEPS);
        let mut steps = allowance;
        self.frames[0].clear();

        let flow = loop {
            steps -= 1;
            if steps < 0 {
                self.meter.stop(index, if allowance == BLOCK_STEPS { Meter::LOOPS } else { Meter::TOO_SLOW });
                break Break(());
            }
            let recall = |register, board: &Board| match register {
                Register::Mark => mark,
                Register::From => from,
                Register::To => to,
                Register::LastFrom => board.flow.last[0],
                Register::LastTo => board.flow.last[1],
            };
            let movement = |becomes, is_copy| Movement {
                from: if is_drop { NOWHERE } else { from },
                to: if to == NOWHERE { cursor } else { to },
                becomes,
                is_copy,
            };
            next += 1;
            match rules.code[next - 1] {
                Op::Go(place) => cursor = compass.locate(place, cursor),
                Op::Branch { test, place, when, target } => {
                    let spot = compass.locate(place, cursor);
                    let holds = match test {
                        _ if spot == NOWHERE => false,
                        Test::Flag(flag) => flags >> flag & 1 == 1,
                        Test::PositionFlag(flag) => self.frames[0].position_flags[usize::from(spot)] >> flag & 1 == 1,
                        Test::Is(register) => {
                            self.trace.is_volatile |= TRACES && register != Register::Mark;
                            spot == recall(register, self.board)
                        }
                        Test::Attacked(_) | Test::Defended(_) if self.meter.is_overdrawn() => {
                            self.meter.stop(index, Meter::TOO_SLOW);
                            break Break(());
                        }
                        _ => self.holds(test, spot, block.kind),
                    };
                    next = if holds == when { target as usize } else { next };
                }
                Op::Jump(target) => next = target as usize,
                Op::End => break Continue(()),
                Op::Recall(Register::To) if to == NOWHERE => {}
                Op::Recall(register) => {
                    self.trace.is_volatile |= TRACES && matches!(register, Register::LastFrom | Register::LastTo);
                    cursor = recall(register, self.board);
                }
                Op::Mark(place) => mark = compass.locate(place, cursor),
                Op::From => from = cursor,
                Op::To => to = cursor,
                Op::SetFlag(flag, value) => flags = with_bit(flags, flag, value),
                Op::SetPositionFlag(flag, value, place) => {
                    let (spot, frame) = (compass.locate(place, cursor), &mut self.frames[0]);
                    if let Some(bits) = frame.position_flags.get_mut(usize::from(spot)) {
                        frame.flagged.extend((*bits == 0 && value).then_some(spot));
                        *bits = with_bit(*bits, flag, value);
                    }
                }
                Op::Queue(change, place) => match compass.locate(place, cursor) {
                    NOWHERE => {}
                    spot => self.frames[0].effects.push(Effect { spot, change }),
                },
                Op::Cascade if self.frames[0].movements.len() == CASCADES => {
                    self.meter.stop(index, Meter::TOO_MANY_CASCADES);
                    break Break(());
                }
                Op::Cascade => {
                    self.frames[0].movements.push(movement(NO_TYPE, false));
                    (from, to) = (cursor, NOWHERE);
                }
                Op::Add { becomes, sequel, is_copy, has_more } => {
                    let Frame { movements, effects, .. } = &mut self.frames[0];
                    movements.push(movement(becomes, is_copy));
                    let draft = Draft { movements, effects, sequel, side, kind: block.kind };
                    if TRACES {
                        movements.iter().filter(|it| it.from != NOWHERE).for_each(|it| self.trace.read(it.from));
                    }
                    if draft.is_possible(rules, self.board) {
                        if sink(self.board, &draft, emitted).is_break() {
                            break Break(());
                        }
                        emitted = emitted.wrapping_add(1);
                    }
                    self.meter.fuel -= (movements.len() + effects.len()) as i64;
                    movements.pop();
                    if !has_more {
                        effects.clear();
                        movements.truncate(if rules.options.discard_cascades { 0 } else { CASCADES });
                        (from, to) = (if movements.is_empty() { origin } else { from }, NOWHERE);
                    }
                    steps = steps.min(self.meter.fuel);
                }
            }
            if cursor == NOWHERE {
                break Continue(());
            }
        };
        self.meter.fuel -= allowance - steps;
        flow
    }

    #[inline(always)]
    fn holds(&mut self, test: Test, spot: Spot, mover: u16) -> bool {
        let (rules, side) = (self.rules, self.side);
        match test {
            Test::Empty => self.read(spot).is_empty(),
            Test::Friend => self.read(spot).owner() == side,
            Test::Enemy => self.read(spot).is_enemy_of(side),
            Test::Neutral => {
                rules.order.owners.get(usize::from(self.read(spot).owner())).is_some_and(|it| it.is_neutral)
            }
            Test::Piece(kind) => self.read(spot).is_a(kind),
            Test::Attribute(attribute) => self.read(spot).attributes() >> attribute & 1 == 1,
            Test::AdjacentToEnemy => rules.graph.neighbours(spot).any(|other| self.read(other).is_enemy_of(side)),
            Test::Attacked(sequel) => self.is_attacked(spot, mover, sequel),
            Test::Defended(sequel) => self.is_defended(spot, mover, sequel),
            _ => holds_in_any_position(rules, test, side, spot) == Some(true),
        }
    }

    #[inline(always)]
    fn read(&mut self, spot: Spot) -> Content {
        if TRACES {
            self.trace.read(spot);
        }
        self.board.at(spot)
    }
}

/// The result of a test that asks only about the board's shape.
#[inline(always)]
pub fn holds_in_any_position(rules: &Rules, test: Test, side: Owner, spot: Spot) -> Option<bool> {
    match test {
        _ if spot == NOWHERE => Some(false),
        Test::OnBoard => Some(true),
        Test::Position(wanted) => Some(spot == wanted),
        Test::InZone(zone) => Some(rules.graph.is_in_zone(zone, side, spot)),
        Test::GoalPosition => Some(rules.graph.goal_positions[usize::from(spot)]),
        _ => None,
    }
}

#[inline(always)]
fn with_bit(bits: u64, bit: u8, value: bool) -> u64 {
    bits & !(1 << bit) | u64::from(value) << bit
}
