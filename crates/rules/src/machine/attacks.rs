//! Which pieces could be captured, were it an opponent's turn.

use motley_game::Bits;
use motley_lang::ir::{PhaseActor, PhaseMode, bits};

use super::{Flow, Limit, Machine, Mode, Start};

/// The pieces that a question is about.
#[derive(Clone, Copy)]
pub struct Hunt<const N: usize> {
    pub targets: Bits<N>,
    pub attackers: Bits<N>,
    /// One attacked piece is answer enough.
    pub wants_any: bool,
}

impl<const N: usize> Machine<'_, N> {
    /// Those of `among` that a piece on `by` attacks; with `wants_any`, at least one of them if there are any.
    pub fn attacked(&mut self, layer: u8, among: Bits<N>, by: Bits<N>, wants_any: bool) -> Bits<N> {
        let mut attacked = Bits::NONE;
        for attacker in 0..self.game.rules.players() {
            let targets = (among & self.enemy_pieces(attacker)) - attacked;
            if targets.is_empty() || self.state.turn.out >> attacker & 1 == 1 {
                continue;
            }
            let hunt = Hunt { targets, attackers: by, wants_any };
            attacked |= self.attacked_at_a_glance(layer, attacker, &hunt).unwrap_or_else(|| {
                self.in_turn_of(attacker, layer, |machine| {
                    machine.attacked_from_phase(machine.game.rules.start_phases, &hunt)
                })
            });
            if wants_any && !attacked.is_empty() {
                break;
            }
        }
        attacked
    }

    /// In the first phase that can capture, with those before it played through in every way.
    fn attacked_from_phase(&mut self, first: usize, hunt: &Hunt<N>) -> Bits<N> {
        let (game, side) = (self.game, self.side());
        let mut attacked = Bits::NONE;
        for (index, phase) in game.rules.phases.iter().enumerate().skip(first) {
            let code = &self.side_code().phases[index];
            (self.state.turn.phase, self.state.turn.repeats) = (index as u8, 0);
            if !self.holds(&code.when) {
                continue;
            }
            let capturing = phase.rules & game.attacking_rules[usize::from(self.frame.layer)];
            if capturing != 0 && phase.by != PhaseActor::Chance {
                return attacked | self.attacked_in_phase(index, capturing, hunt);
            }
            let mut has_move = false;
            let _ = self.each_unsafe_move(phase.rules, Mode::Normal, (u64::MAX, game.all), &mut |machine| {
                has_move = true;
                machine.execute(&code.remember);
                attacked |=
                    machine.as_side(side, machine.frame.layer, |machine| machine.attacked_from_phase(index + 1, hunt));
                machine.state.turn.phase = index as u8;
                Flow::Continue(())
            });
            if has_move && phase.mode != PhaseMode::Optional {
                break;
            }
        }
        attacked
    }

    fn attacked_in_phase(&mut self, phase: usize, rules: u64, hunt: &Hunt<N>) -> Bits<N> {
        match self.plan(self.frame.layer, self.side(), phase) {
            Some(plan) => self.attacked_by_plan(plan, hunt),
            None => self.attacked_by_rules(rules, u64::MAX, hunt, Limit::default()),
        }
    }

    /// By making every move of these rules and kinds, and looking at its victims.
    pub fn attacked_by_rules(&mut self, rules: u64, kinds: u64, hunt: &Hunt<N>, limit: Limit<N>) -> Bits<N> {
        let prey = hunt.targets.fold(0, |all, cell| all | self.state.position.piece(cell).kinds());
        let mut attacked = Bits::NONE;
        let outer = std::mem::replace(&mut self.frame.mode, Mode::Attack);
        let _ = bits(rules).try_for_each(|rule| {
            self.each_start(rule, (kinds, hunt.attackers), |machine, start| {
                if start.code.victims & prey == 0 || start.from.is_none() && hunt.attackers != machine.game.all {
                    return Flow::Continue(());
                }
                machine.each_move(&Start { limit, ..start }, &mut |machine| {
                    // The move may have put another piece in the prey's place first.
                    let victims = machine.victims().iter().filter(|(_, piece)| piece.kinds() & prey != 0);
                    let taken = victims.map(|&(cell, _)| usize::from(cell)).collect::<Bits<N>>() & hunt.targets;
                    if !(taken - attacked).is_empty() && machine.first_forbid(&start.code.forbids, false).is_none() {
                        attacked |= taken;
                    }
                    let is_settled = attacked == hunt.targets || hunt.wants_any && !attacked.is_empty();
                    if is_settled { Flow::Break(()) } else { Flow::Continue(()) }
                })
            })
        });
        self.frame.mode = outer;
        attacked
    }
}

impl<'a, const N: usize> Machine<'a, N> {
    /// Calls `leaf` with each move on the board that no forbid but a safety rule stops.
    pub fn each_unsafe_move(
        &mut self,
        rules: u64,
        mode: Mode,
        movers: (u64, Bits<N>),
        leaf: &mut super::run::Leaf<'_, 'a, N>,
    ) -> Flow {
        let outer = std::mem::replace(&mut self.frame.mode, mode);
        let flow = bits(rules & self.existing_rules()).try_for_each(|rule| {
            self.each_start(rule, movers, |machine, start| {
                machine.each_move(&start, &mut |machine| match machine.first_forbid(&start.code.forbids, false) {
                    Some(_) => Flow::Continue(()),
                    None => leaf(machine),
                })
            })
        });
        self.frame.mode = outer;
        flow
    }

    pub fn existing_rules(&self) -> u64 {
        motley_lang::ir::all_kinds(self.layer_code().rules.len())
    }
}
