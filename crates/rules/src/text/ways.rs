//! The legal moves, each with the choices of every way to make it.

use motley_lang::ir::{PhaseMode, Role, bits};

use crate::{
    action::{self, Move},
    machine::{Flow, Machine, Picked, Twins},
    state::State,
    variant::Variant,
};

/// One way of making a move.
pub struct Way {
    pub action: Move,
    pub picked: Vec<Picked>,
    pub odds: u64,
    /// Where it has captured or put pieces.
    changed: Vec<usize>,
}

impl Way {
    pub fn cell(&self, wanted: impl Fn(Role) -> bool) -> Option<usize> {
        self.picked.iter().find_map(|pick| match *pick {
            Picked::Cell { cell, role, .. } if wanted(role) => Some(cell),
            _ => None,
        })
    }

    /// Where it ends, or else the cell that it acts on.
    pub fn target(&self) -> Option<usize> {
        let (from, to) = (self.action.get(action::FROM), self.action.get(action::TO));
        let has_moved = to != from || self.cell(|role| role == Role::Target).is_some();
        let acted_on = self.cell(|role| role != Role::Addition).or(self.cell(|_| true));
        self.cell(|role| role == Role::Partner).or(to.filter(|_| has_moved)).or(acted_on)
    }

    pub fn added_kind(&self) -> Option<usize> {
        self.picked.iter().find_map(|pick| match *pick {
            Picked::Kind { kind, role: Role::Addition, .. } => Some(kind),
            _ => None,
        })
    }

    pub fn added_cell(&self) -> Option<usize> {
        self.cell(|role| role == Role::Addition)
    }

    pub fn cells(&self) -> Vec<usize> {
        let mut cells: Vec<usize> = self.changed.iter().copied().chain(self.action.get(action::FROM)).collect();
        for pick in &self.picked {
            match pick {
                Picked::Cell { cell, .. } => cells.push(*cell),
                Picked::Permuted(permuted) => cells.extend(permuted),
                _ => {}
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn new_kind(&self) -> Option<usize> {
        self.action.get(action::BECOMES).or_else(|| {
            self.picked.iter().rev().find_map(|pick| match *pick {
                Picked::Kind { kind, role: Role::NewKind, is_forced }
                    if !is_forced || Some(kind) != self.action.get(action::KIND) =>
                {
                    Some(kind)
                }
                _ => None,
            })
        })
    }
}

impl<const N: usize> Variant<N> {
    /// Each legal move with all the ways of making it, the earliest rule's first.
    pub(crate) fn ways(&self, state: &mut State<N>) -> Vec<Vec<Way>> {
        let Some(phase) = self.rules.phases.get(usize::from(state.turn.phase)) else { return Vec::new() };
        let mut machine = Machine::new(self, state);
        let mut ways = Vec::new();
        machine.frame.is_traced = true;
        for rule in bits(phase.rules & machine.existing_rules()) {
            let _ = machine.each_start(rule, (u64::MAX, self.all), |machine, start| {
                machine.each_move(&start, &mut |machine| {
                    let victims = machine.victims().iter().map(|&(cell, _)| usize::from(cell));
                    let way = Way {
                        action: Move::STOP,
                        picked: machine.state.scratch.picked.clone(),
                        odds: machine.frame.odds.into(),
                        changed: victims.chain(machine.frame.arrived).collect(),
                    };
                    let piece_hash = machine.state.position.piece_hash();
                    ways.extend(machine.judged(&start).map(|action| (piece_hash, Way { action, ..way })));
                    machine.allows_moves(ways.len());
                    Flow::Continue(())
                })
            });
        }
        machine.frame.is_traced = false;
        ways.retain(|(_, way)| !machine.is_dead_end(way.action));
        if phase.mode == PhaseMode::Optional {
            let stop = Way { action: Move::STOP, picked: Vec::new(), odds: 1, changed: Vec::new() };
            ways.push((machine.state.position.piece_hash(), stop));
        }
        let best = ways.iter().map(|(_, way)| way.action.get(action::PRIORITY)).max().flatten();
        let mut moves: Vec<Vec<Way>> = Vec::new();
        let mut twins = Twins::default();
        for (piece_hash, way) in ways.into_iter().filter(|(_, way)| way.action.get(action::PRIORITY) == best) {
            match twins.earlier(&mut machine, way.action, piece_hash, moves.len()).filter(|_| way.action != Move::STOP)
            {
                Some(index) => {
                    let first = &mut moves[index][0].action;
                    *first =
                        first.flagged(action::PROGRESS, first.is(action::PROGRESS) || way.action.is(action::PROGRESS));
                    moves[index].push(way);
                }
                None => moves.push(vec![way]),
            }
        }
        if machine.is_stopped() { Vec::new() } else { moves }
    }
}
