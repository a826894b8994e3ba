//! What royal safety asks of a move, worked out once for the position.

use smallvec::SmallVec;

use super::plan::Plan;
use crate::{bits::Bits, machine::Machine, tables::Obstacle};

pub struct Pins<const N: usize> {
    /// Where any piece may end that is not `special`, a dropped one too.
    pub free: Bits<N>,
    /// The pinned pieces, and the screens of a hopper.
    pub special: Bits<N>,
    pub royals: Bits<N>,
    demands: SmallVec<[Demand<N>; 4]>,
}

/// One line of attack: where these pieces must end, and where all others must.
#[derive(Clone, Copy)]
struct Demand<const N: usize> {
    pieces: Bits<N>,
    theirs: Bits<N>,
    others: Bits<N>,
}

impl<const N: usize> Pins<N> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { free: Bits::FULL, special: Bits::NONE, royals: Bits::NONE, demands: SmallVec::new() }
    }

    /// Where a piece that is not royal may end.
    #[inline(always)]
    pub fn allowed(&self, from: usize) -> Bits<N> {
        if !self.special.contains(from) {
            return self.free;
        }
        self.demands.iter().fold(Bits::FULL, |all, demand| {
            all & if demand.pieces.contains(from) { demand.theirs } else { demand.others }
        })
    }

    #[inline(always)]
    fn add(&mut self, obstacle: Obstacle<N>, attacker: Bits<N>, occupied: Bits<N>, own: Bits<N>) {
        let (between, screens) = match obstacle {
            Obstacle::Open(between) => (between, 0),
            Obstacle::Screened(between) => (between, 1),
        };
        let (blockers, stopping) = (between & occupied, (between - occupied) | attacker);
        let (theirs, others) = match blockers.count() as i32 - screens {
            // No piece may become the screen.
            -1 => (Bits::FULL, !between),
            // Check. A screen may also end it by leaving.
            0 => (!between, stopping),
            1 if blockers.meets(own) => (stopping, Bits::FULL),
            _ => return,
        };
        self.free &= others;
        self.special |= blockers & own;
        self.demands.push(Demand { pieces: blockers, theirs, others });
    }
}

impl<const N: usize> Machine<'_, N> {
    #[inline(always)]
    pub(super) fn find_pins(&mut self, plan: &Plan<N>, pins: &mut Pins<N>) {
        let (game, position) = (self.game, &self.state.position);
        let (occupied, own) = (position.occupied(), position.owned_by(plan.side));
        pins.royals = own & position.holding(plan.guarded);
        for enemy in plan.pinners.iter().flatten().filter_map(|pinner| game.plans.at(pinner.plan)) {
            let threats = enemy.threats_to_royals();
            let attackers =
                self.state.position.owned_by(enemy.side).only_if(self.state.turn.out >> enemy.side & 1 == 0);
            for royal in pins.royals {
                for from in self.suspects(threats, &threats.sources, royal) & attackers {
                    for course in &threats.courses[self.state.position.piece(from).kind()] {
                        if self.in_sights(enemy, course, from, Bits::single(royal)).is_empty() {
                            continue;
                        }
                        match course.reach {
                            Some(reach) => game.reaches[reach as usize].obstacles(
                                from,
                                royal,
                                #[inline(always)]
                                |obstacle| pins.add(obstacle, Bits::single(from), occupied, own),
                            ),
                            None => pins.add(Obstacle::Open(Bits::NONE), Bits::single(from), occupied, own),
                        }
                    }
                }
            }
        }
    }

    /// Whether a royal piece would be attacked on any of `cells`, if the occupied cells were these.
    #[inline(always)]
    pub(super) fn is_struck(&mut self, plan: &Plan<N>, cells: Bits<N>, occupied: Bits<N>) -> bool {
        for pinner in plan.pinners.iter().flatten() {
            let Some(enemy) =
                self.game.plans.at(pinner.plan).filter(|enemy| self.state.turn.out >> enemy.side & 1 == 0)
            else {
                continue;
            };
            let threats = enemy.threats_to_royals();
            let mut suspects = Bits::NONE;
            for cell in cells {
                suspects |= self.suspects(threats, &threats.sources, cell);
            }
            let attackers = suspects & self.state.position.owned_by(enemy.side);
            if !self.struck(enemy, threats, attackers, cells, occupied).is_empty() {
                return true;
            }
        }
        false
    }

    /// Those of `targets` where the only royal piece, now on `from`, would be attacked.
    #[inline(always)]
    pub(super) fn danger(&mut self, plan: &Plan<N>, from: usize, targets: Bits<N>) -> Bits<N> {
        let mut danger = Bits::NONE;
        for pinner in plan.pinners.iter().flatten() {
            let Some(enemy) =
                self.game.plans.at(pinner.plan).filter(|enemy| self.state.turn.out >> enemy.side & 1 == 0)
            else {
                continue;
            };
            let threats = enemy.threats_to_royals();
            let attackers = self.suspects(threats, &pinner.near, from) & self.state.position.owned_by(enemy.side);
            danger |=
                self.struck(enemy, threats, attackers, targets, self.state.position.occupied() - Bits::single(from));
        }
        danger
    }
}
