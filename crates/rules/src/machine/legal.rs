//! From moves to legal moves: forbids, dead ends, compels and duplicates.

use std::cmp::{Ordering, Reverse};

use motley_game::Bits;
use motley_lang::ir::{PhaseActor, PhaseMode, bits};

use super::{Flow, Machine, Question, Start, Twins};
use crate::{
    action::{self, Move},
    fast::Sink,
};

/// Among more than these, twins are found by a table.
const FEW_MOVES: usize = 2000;
/// The stack that looking one move ahead takes, in blocks of statements.
const LEVELS_A_MOVE: u32 = 4;

/// A move that the machine found, with what is needed to tell whether another is the same.
#[derive(Clone, Copy)]
pub struct Found {
    pub action: Move,
    /// Of the pieces afterwards.
    pub piece_hash: u64,
    /// Of the whole state afterwards, once that has been needed.
    pub state_hash: Option<u64>,
    pub odds: u64,
    /// If all that it changed of the board is one piece's place: where the piece came from, and where it went.
    pub displaced: Option<(Option<u16>, u16)>,
}

impl<'a, const N: usize> Machine<'a, N> {
    /// Hands the legal moves to `sink`, whatever the rules.
    pub fn generate_by_list(&mut self, sink: &mut dyn Sink<N>) {
        let index = usize::from(self.state.turn.phase);
        let Some(phase) = self.game.rules.phases.get(index) else { return };
        let mut list = self.borrow_list();
        match self.plan(self.frame.layer, self.side(), index) {
            Some(plan) => self.list_candidates(plan, &mut list, false),
            None => self.list_by_rules(phase.rules, &mut list),
        }
        if !self.spend(list.len() as u32) {
            list.clear();
        }
        // The best class of compels that has a legal move shuts out the rest.
        if !self.game.rules.layers[usize::from(self.frame.layer)].compels.is_empty() {
            list.sort_by_key(|action| Reverse(action.get(action::PRIORITY)));
        }
        list.extend((phase.mode == PhaseMode::Optional).then_some(Move::STOP));
        let mut best = None;
        for &action in &list {
            let priority = action.get(action::PRIORITY);
            if best.is_some_and(|best| priority < best) || sink.is_done() {
                break;
            }
            let is_wanted = sink.wants(action);
            // An unwanted move matters only if it may shut others out.
            if (is_wanted || best.is_none() && priority.is_some()) && !self.is_dead_end(action) {
                best = Some(priority);
                if is_wanted {
                    sink.one(action);
                }
            }
        }
        self.return_list(list);
    }

    /// Appends the legal moves, and perhaps some after which the turn could not be finished.
    pub fn list_moves_and_dead_ends(&mut self, moves: &mut Vec<Move>) {
        let (rules, phase) = (&self.game.rules, usize::from(self.state.turn.phase));
        match self.plan(0, self.side(), phase).filter(|_| rules.layers[0].compels.is_empty()) {
            Some(plan) => {
                self.list_candidates(plan, moves, false);
                moves.extend((rules.phases[phase].mode == PhaseMode::Optional).then_some(Move::STOP));
            }
            None => self.list_moves(moves, false),
        }
    }

    /// Whether one of these rules has a move that ranks with a legal one. Among all moves, it may bear another's name.
    pub fn has_equal_by(&mut self, rules: u64, legal: Move) -> bool {
        let mut list = self.borrow_list();
        self.list_by_rules(rules & self.game.rules.phases[usize::from(self.state.turn.phase)].rules, &mut list);
        let priority = legal.get(action::PRIORITY);
        let has_one = list.iter().any(|&action| action.get(action::PRIORITY) == priority && !self.is_dead_end(action));
        self.return_list(list);
        has_one
    }

    pub fn borrow_list(&mut self) -> Vec<Move> {
        self.state.scratch.lists.pop().unwrap_or_default()
    }

    pub fn return_list(&mut self, mut list: Vec<Move>) {
        list.clear();
        self.state.scratch.lists.push(list);
    }

    fn list_by_rules(&mut self, rules: u64, list: &mut Vec<Move>) {
        let first = self.find_all(rules);
        list.extend(self.state.scratch.found.drain(first..).map(|found| found.action));
    }

    /// Adds the moves of these rules to the scratch list, without duplicates. Returns where they begin.
    pub fn find_all(&mut self, rules: u64) -> usize {
        let first = self.state.scratch.found.len();
        for rule in bits(rules & self.existing_rules()) {
            let _ = self.each_start(rule, (u64::MAX, self.game.all), |machine, start| machine.find(&start, false));
        }
        self.merge_found(first);
        first
    }

    pub fn is_chance(&self) -> bool {
        self.game
            .rules
            .phases
            .get(usize::from(self.state.turn.phase))
            .is_some_and(|phase| phase.by == PhaseActor::Chance)
    }

    /// Adds a mover's moves that no forbid stops to the scratch list; with `wants_any`, only the first.
    pub fn find(&mut self, start: &Start<'a, N>, wants_any: bool) -> Flow {
        let (side, position) = (self.side(), &self.state.position);
        let (occupied, own) = (position.occupied(), position.owned_by(side));
        self.each_move(start, &mut |machine| {
            let Some(action) = machine.judged(start) else { return Flow::Continue(()) };
            let position = &machine.state.position;
            let (left, filled) = (own - position.owned_by(side), position.owned_by(side) - own);
            let is_displacement =
                position.occupied() == (occupied - left) | filled && (left - Bits::up_to_first(left)).is_empty();
            let displaced = filled.first().filter(|&to| is_displacement && filled == Bits::single(to));
            let displaced = displaced.map(|to| (left.first().map(|from| from as u16), to as u16));
            let (piece_hash, odds) = (position.piece_hash(), machine.frame.odds.into());
            let found = Found { action, piece_hash, state_hash: None, odds, displaced };
            machine.state.scratch.found.push(found);
            machine.allows_moves(machine.state.scratch.found.len());
            if wants_any { Flow::Break(()) } else { Flow::Continue(()) }
        })
    }

    /// The move on the board with its priority and progress, unless a forbid stops it.
    #[inline]
    pub fn judged(&mut self, start: &Start<'a, N>) -> Option<Move> {
        (self.is_chance() || self.first_forbid(&start.code.forbids, true).is_none()).then(|| self.ranked(start))
    }

    #[inline]
    pub(super) fn ranked(&mut self, start: &Start<'a, N>) -> Move {
        let mut priority = 0;
        if !self.is_chance() {
            priority = start.code.compels.iter().fold(0, |bits, compel| bits << 1 | usize::from(self.meets(compel)));
            self.bring_back();
        }
        let is_progress = self.holds(&start.code.progress);
        self.current_move(start.rule)
            .with(action::PRIORITY, (priority > 0).then_some(priority))
            .flagged(action::PROGRESS, is_progress)
    }

    /// Of two moves to one state, the earlier stays.
    pub fn merge_found(&mut self, first: usize) {
        let mut kept = first;
        // Most hashes are new, which one bit for each can tell.
        let mut seen = [0_u64; 16];
        let mut twins = (self.state.scratch.found.len() - first > FEW_MOVES).then(Twins::default);
        for index in first..self.state.scratch.found.len() {
            let found = self.state.scratch.found[index];
            let (word, bit) = (found.piece_hash as usize >> 6 & 15, 1 << (found.piece_hash & 63));
            let suspects = if seen[word] & bit == 0 { kept..kept } else { first..kept };
            seen[word] |= bit;
            self.count(if twins.is_some() { 2 } else { suspects.len() as u32 / 16 });
            let twin = match &mut twins {
                Some(twins) => twins.earlier(self, found.action, found.piece_hash, kept),
                None => suspects.into_iter().find(|&earlier| {
                    self.state.scratch.found[earlier].piece_hash == found.piece_hash
                        && self.hash_after_found(earlier) == self.hash_after_found(index)
                }),
            };
            let list = &mut self.state.scratch.found;
            if let Some(twin) = twin {
                list[twin].odds += found.odds;
                // A later way of making the move may satisfy a compel that the earlier doesn't.
                let earlier = list[twin].action;
                list[twin].action = match found.action.get(action::PRIORITY).cmp(&earlier.get(action::PRIORITY)) {
                    Ordering::Greater => found.action,
                    Ordering::Equal if found.action.is(action::PROGRESS) => earlier.flagged(action::PROGRESS, true),
                    _ => earlier,
                };
            } else {
                list[kept] = list[index];
                kept += 1;
            }
        }
        self.state.scratch.found.truncate(kept);
    }

    fn hash_after_found(&mut self, index: usize) -> u64 {
        let Found { action, state_hash, .. } = self.state.scratch.found[index];
        let hash = state_hash.unwrap_or_else(|| self.hash_after(action));
        self.state.scratch.found[index].state_hash = Some(hash);
        hash
    }

    pub fn are_same(&mut self, a: Move, b: Move) -> bool {
        self.hash_after(a) == self.hash_after(b)
    }

    /// Of the whole state. Eliminations are left out, since they may ask about legal moves.
    pub fn hash_after(&mut self, action: Move) -> u64 {
        self.trying(action, |machine| machine.state.hash())
    }

    /// Asks something with the move made.
    fn trying<T>(&mut self, action: Move, ask: impl FnOnce(&mut Self) -> T) -> T {
        let (undo, side) = (self.state.undo_point(), self.frame.side);
        self.advance(action);
        let answer = ask(self);
        self.state.undo(undo);
        self.frame.side = side;
        answer
    }

    /// The turn could not be finished after it, and it doesn't end the game.
    pub fn is_dead_end(&mut self, action: Move) -> bool {
        let is_stranded = |machine: &mut Self| {
            machine.state.turn.begun
                && !machine.is_chance()
                && !machine.has_move(u64::MAX)
                && machine.ending(Question::Whole).is_none()
        };
        self.game.turns.has_dead_ends[usize::from(self.state.turn.phase)]
            && self.deeper(LEVELS_A_MOVE, |machine| machine.trying(action, is_stranded)).unwrap_or(true)
    }

    /// Whether the side in view has a legal move by one of these rules: now, if it is their move, and else in their next turn.
    pub(super) fn can_move(&mut self, layer: u8, rules: u64) -> bool {
        let side = self.side();
        if side == usize::from(self.state.turn.side) && !self.is_moving() {
            return self.as_side(side, layer, |machine| machine.has_move(rules));
        }
        self.in_turn_of(side, layer, |machine| {
            machine.enter_phase(machine.game.rules.start_phases) && machine.has_move(rules)
        })
    }
}
