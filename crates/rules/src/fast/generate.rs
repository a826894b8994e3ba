//! The move loop.

use motley_game::Bits;
use motley_lang::ir::{MoveSource, Op, PhaseMode, PieceWord, bits, slot};

use super::{
    lane::{Group, Lane, Mover, Odd},
    pins::Pins,
    plan::Plan,
    settled::{Pairings, Reading},
    sink::{Any, Count, List, Sink},
};
use crate::{
    action::{self, CELL_BITS, Effects, Move},
    machine::{Found, Limit, Machine, Start},
};

impl<'a, const N: usize> Machine<'a, N> {
    #[inline(always)]
    fn final_plan(&self) -> Option<&'a Plan<N>> {
        self.plan(self.frame.layer, self.side(), self.state.turn.phase.into()).filter(|plan| plan.is_final)
    }

    #[inline(always)]
    pub fn count_moves(&mut self) -> u64 {
        let Some(plan) = self.final_plan() else {
            let mut count = Count(0);
            self.generate_by_list(&mut count);
            return count.0;
        };
        self.game.cpu.run::<N, _>(
            #[inline(always)]
            || self.candidates(plan, Count(0)).0,
        )
    }

    /// Appends the legal moves.
    pub fn list_moves(&mut self, moves: &mut Vec<Move>, only_forcing: bool) {
        match self.final_plan() {
            Some(plan) => self.list_candidates(plan, moves, only_forcing),
            None => self.generate_by_list(&mut List { moves, only_forcing }),
        }
    }

    /// Appends the moves that are legal but for compels and dead ends.
    #[inline(never)]
    pub fn list_candidates(&mut self, plan: &'a Plan<N>, moves: &mut Vec<Move>, only_forcing: bool) {
        self.game.cpu.run::<N, _>(
            #[inline(always)]
            || self.candidates(plan, List { moves, only_forcing }),
        );
    }

    /// Whether the side to move has a legal move by one of these rules, in the present phase.
    #[inline(never)]
    pub fn has_move(&mut self, rules: u64) -> bool {
        let (game, phase) = (&self.game.rules, usize::from(self.state.turn.phase));
        let is_compelled = || !game.layers[usize::from(self.frame.layer)].compels.is_empty();
        // The first candidate is seldom a dead end.
        if let Some(plan) = self.plan(self.frame.layer, self.side(), phase).filter(|_| !is_compelled()) {
            match self.candidates(plan, Any { rules, found: None }).found {
                found if plan.is_final => return found.is_some(),
                Some(action) if !self.is_dead_end(action) => return true,
                None if rules != u64::MAX || game.phases[phase].mode != PhaseMode::Optional => return false,
                _ => {}
            }
        }
        let mut any = Any { rules: u64::MAX, found: None };
        self.generate_by_list(&mut any);
        any.found.is_some_and(|legal| rules == u64::MAX || self.has_equal_by(rules, legal))
    }

    #[inline(always)]
    fn candidates<S: Sink<N>>(&mut self, plan: &'a Plan<N>, mut sink: S) -> S {
        let first_found = self.state.scratch.found.len();
        let mut pins = Pins::none();
        let (groups, drops, careful) = if plan.may_be_lurked && self.is_lurked(plan) {
            (&[][..], &[][..], &plan.when_lurked)
        } else {
            self.find_pins(plan, &mut pins);
            (&plan.groups[..], &plan.drops[..], &plan.careful)
        };
        let position = &self.state.position;
        let (occupied, own) = (position.occupied(), position.owned_by(plan.side));
        let onto = [!occupied, self.enemy_pieces(plan.side)];

        for group in groups {
            let pieces = own & self.state.position.set(group.slot);
            if !pieces.is_empty() && !sink.is_done() {
                self.group_moves(plan, group, pieces, onto, &pins, &mut sink);
            }
        }
        for lane in drops.iter().map(|&index| &plan.lanes[index]) {
            let is_wanted = lane.may_force || sink.wants_quiet_moves();
            if is_wanted && lane.in_hand.is_some_and(|slot| self.state.position.number(slot) > 0) {
                let filter = &lane.course.filter;
                let targets = lane.course.table[0] & onto[0] & self.mask(&filter.targets);
                let targets = targets.only_if(!self.mask(&filter.origins).is_empty());
                let targets = self.without_doubts(plan, lane, None, targets);
                self.emit(lane, None, targets & pins.free, &mut sink);
            }
        }
        if !careful.is_empty() {
            sink = self.careful_moves(plan, careful, &pins, sink);
        }
        for odd in &plan.odd {
            let is_possible = match odd.source {
                MoveSource::Own => {
                    (own & odd.starts).meets(self.state.position.set(slot::kind(odd.kind)))
                        && !self.state.position.set(odd.needs).is_empty()
                }
                _ => true,
            };
            if is_possible && !sink.is_done() && sink.wants_rule(odd.rule, odd.may_force) {
                self.odd_moves(plan, odd, &pins, sink.wants_only_one());
                if sink.wants_only_one() {
                    sink = self.pass_on_found(plan, &pins, first_found, sink);
                }
            }
        }
        if self.state.scratch.found.len() > first_found {
            self.pass_on_found(plan, &pins, first_found, sink)
        } else {
            sink
        }
    }

    #[inline(always)]
    fn group_moves(
        &mut self,
        plan: &'a Plan<N>,
        group: &Group<N>,
        mut pieces: Bits<N>,
        mut onto: [Bits<N>; 2],
        pins: &Pins<N>,
        sink: &mut impl Sink<N>,
    ) {
        let occupied = self.state.position.occupied();
        let (mut origins, quiet_targets) = ([Bits::FULL; 2], Bits::FULL.only_if(sink.wants_quiet_moves()));
        if group.has_masks {
            for (half, lane) in group.lanes.iter().enumerate() {
                if let Some(filter) = lane.map(|lane| &plan.lanes[lane].course.filter) {
                    origins[half] = self.mask(&filter.origins);
                    onto[half] &= self.mask(&filter.targets);
                }
            }
        }
        if !group.shifts.is_empty() {
            let together = pieces - group.unshifted - pins.special;
            let wanted = if sink.wants_quiet_moves() { &group.shifts } else { &group.shifts[group.quiet_shifts..] };
            for shift in wanted {
                let half = usize::from(shift.captures);
                let mut movers = together & shift.origins & origins[half];
                if shift.over != 0 {
                    movers = (movers.shifted(shift.over) - occupied).shifted(-shift.over);
                }
                sink.shifted(
                    group.templates[half],
                    shift.offset,
                    movers.shifted(shift.offset) & onto[half] & pins.free,
                );
            }
            pieces -= together;
        }
        let reach = group.reach.map(|reach| &self.game.reaches[reach as usize]);
        for from in pieces {
            let [quiet, capturing, special] = group.rows[from];
            let mut targets = [quiet & onto[0] & (quiet_targets | special), capturing & onto[1]];
            if group.has_masks {
                targets =
                    [targets[0].only_if(origins[0].contains(from)), targets[1].only_if(origins[1].contains(from))];
            }
            let mut allowed = targets[0] | targets[1];
            if let Some(reach) = reach {
                allowed &= reach.cells(from, occupied);
            }
            if !sink.wants_quiet_moves() && allowed.is_empty() {
                continue;
            }
            if group.has_doubts {
                for (lane, targets) in group.lanes.iter().zip(targets) {
                    if let Some(lane) = *lane {
                        let targets = targets & allowed;
                        allowed -= targets - self.without_doubts(plan, &plan.lanes[lane], Some(from), targets);
                    }
                }
            }
            if !group.is_royal {
                allowed &= pins.allowed(from);
            } else if !allowed.is_empty() {
                allowed = if pins.royals == Bits::single(from) {
                    allowed - self.danger(plan, from, allowed)
                } else {
                    self.safe_for_royals(plan, group, from, targets.map(|half| half & allowed))
                };
            }
            if allowed.meets(special) {
                for (lane, targets) in group.lanes.iter().zip(targets) {
                    if let Some(lane) = *lane {
                        self.emit(&plan.lanes[lane], Some(from), targets & allowed, sink);
                    }
                }
            } else {
                sink.targets(group.templates[0].with(action::FROM, from), targets[0] & allowed);
                sink.targets(group.templates[1].with(action::FROM, from), targets[1] & allowed);
            }
        }
    }

    /// One of several royal pieces may be shielding another, so its moves are tried.
    #[inline(never)]
    fn safe_for_royals(&mut self, plan: &'a Plan<N>, group: &Group<N>, from: usize, targets: [Bits<N>; 2]) -> Bits<N> {
        let moves = (0..2).flat_map(|half| {
            targets[half].map(move |to| (to, group.templates[half].with(action::FROM, from).aimed_at(to)))
        });
        moves
            .filter(|&(_, action)| self.is_safe(plan, action.with_effects(Effects::Direct)))
            .map(|(to, _)| to)
            .collect()
    }

    /// Hands over a lane's moves to these targets, with their changes of kind.
    #[inline(always)]
    fn emit(&mut self, lane: &Lane<N>, from: Option<usize>, mut targets: Bits<N>, sink: &mut impl Sink<N>) {
        let template = lane.template.with(action::FROM, from);
        for fork in &lane.forks {
            let forking = targets & fork.table[from.unwrap_or(0)];
            if forking.is_empty() {
                continue;
            }
            // Declining is the first branch, whose bit is clear, so it is the same move as one with no fork.
            targets -= forking.only_if(!fork.is_optional);
            for kind in bits(self.scalar(&fork.kinds) as u64) {
                let mut changed = template.with(action::BECOMES, Some(kind).filter(|&kind| kind != lane.kind));
                changed.choices = (if fork.is_optional { kind << 1 | 1 } else { kind } as u64) << CELL_BITS;
                if kind != lane.kind || !fork.is_optional {
                    sink.targets(changed, forking);
                }
            }
        }
        sink.targets(template, targets);
    }

    fn mover(&self, plan: &Plan<N>, lane: &Lane<N>, from: Option<usize>) -> Mover {
        Mover { from, piece: from.map_or(PieceWord::new(plan.side, lane.kind), |from| self.state.position.piece(from)) }
    }

    /// Sends the doubtful targets to the machine. That comes before any pin, since such a move may do anything.
    #[inline(always)]
    fn without_doubts(&mut self, plan: &Plan<N>, lane: &Lane<N>, from: Option<usize>, targets: Bits<N>) -> Bits<N> {
        if lane.doubts.is_empty() || targets.is_empty() {
            targets
        } else {
            targets - self.refer_doubts(plan, lane, from, targets)
        }
    }

    /// Returns the targets that it has taken over.
    #[inline(never)]
    fn refer_doubts(&mut self, plan: &Plan<N>, lane: &Lane<N>, from: Option<usize>, targets: Bits<N>) -> Bits<N> {
        let mover = self.mover(plan, lane, from);
        let doubtful = lane.doubts.iter().fold(Bits::NONE, |all, doubt| {
            let cells = self.passing(&doubt.filter, mover, targets & doubt.table[from.unwrap_or(0)]);
            all | match doubt.if_checking {
                Some(layer) if !cells.is_empty() => self.may_check(layer, plan.side, lane, from, cells),
                _ => cells,
            }
        });
        self.refer(lane.rule, lane.kind, from, Some(doubtful), false);
        doubtful
    }

    /// Has the machine find a mover's moves.
    #[inline]
    fn refer(&mut self, rule: usize, kind: usize, from: Option<usize>, limit: Option<Bits<N>>, wants_any: bool) {
        let Some(rule_code) = &self.layer_code().rules[rule] else { return };
        if let Some(code) = rule_code.by_kind[kind].as_deref().filter(|_| limit != Some(Bits::NONE)) {
            let limit = Limit { cells: limit, skipped: 0 };
            let _ = self.find(&Start { rule, code, source: rule_code.source, kind, from, limit }, wants_any);
        }
    }

    #[inline(never)]
    fn odd_moves(&mut self, plan: &Plan<N>, odd: &Odd<N>, pins: &Pins<N>, wants_any: bool) {
        let position = &self.state.position;
        let owned = match odd.source {
            MoveSource::Own => position.owned_by(self.side()),
            MoveSource::Board => Bits::FULL,
            MoveSource::Hand(hand) if self.hand_kinds(hand) >> odd.kind & 1 == 0 => return,
            MoveSource::Hand(_) | MoveSource::Nothing => return self.refer(odd.rule, odd.kind, None, None, wants_any),
        };
        let pieces = owned & position.set(slot::kind(odd.kind)) & odd.starts & self.mask(&odd.origins);
        let within = match &odd.first_choice {
            Some((cells, table)) if !pieces.is_empty() => Some((self.cells(cells), table)),
            _ => None,
        };
        for from in pieces {
            let options = within.map_or(Bits::FULL, |(cells, table)| table[from] & cells);
            if options.is_empty() {
                continue;
            }
            let Some(pairings) =
                odd.pairings.get(from).and_then(|known| known.get_or_init(|| self.pairings(odd, from)).as_ref())
            else {
                self.refer(odd.rule, odd.kind, Some(from), None, wants_any);
                continue;
            };
            let guard = (plan.guarded != 0).then_some((plan.guard_layer, plan.guarded));
            let can_settle = odd.has_plain_choice && pins.are_complete && odd.only_guards == Some(guard);
            for pairing in options.filter_map(|partner| pairings[partner].as_ref()) {
                let is_clear = !pairing.clear.meets(self.state.position.occupied());
                if is_clear && !(can_settle && self.find_settled(plan, from, pairing)) {
                    self.refer(odd.rule, odd.kind, Some(from), Some(Bits::single(pairing.partner)), wants_any);
                }
            }
        }
    }

    #[cold]
    fn pairings(&self, odd: &Odd<N>, from: usize) -> Option<Pairings<N>> {
        let (rules, side) = (&self.game.rules, self.side());
        let code = self.layer_code().rules[odd.rule].as_ref()?.by_kind[odd.kind].as_ref()?;
        let guard = code.forbids.iter().find(|forbid| forbid.when.op == Op::Afterwards);
        let template = Move::STOP.with(action::RULE, odd.rule).with(action::KIND, odd.kind);
        Reading { rules, side, from, template, in_check: guard.map(|guard| &guard.when.args[0]) }.pairings(code.body(
            rules,
            side,
            Some(from),
        ))
    }

    /// A lane's targets from one cell, before safety and overlaps.
    fn lane_targets(&mut self, plan: &Plan<N>, lane: &Lane<N>, from: Option<usize>) -> Bits<N> {
        let (mover, open) = (self.mover(plan, lane, from), self.open_targets(plan, lane, from));
        self.passing(&lane.course.filter, mover, open)
    }

    fn open_targets(&self, plan: &Plan<N>, lane: &Lane<N>, from: Option<usize>) -> Bits<N> {
        let (occupied, row) = (self.state.position.occupied(), from.unwrap_or(0));
        let targets = lane.course.table[row] & if lane.captures { self.enemy_pieces(plan.side) } else { !occupied };
        lane.course.reach.map_or(targets, |reach| targets & self.game.reaches[reach as usize].cells(row, occupied))
    }

    #[inline(never)]
    fn careful_moves<S: Sink<N>>(&mut self, plan: &'a Plan<N>, lanes: &[usize], pins: &Pins<N>, mut sink: S) -> S {
        for lane in lanes.iter().map(|&index| &plan.lanes[index]) {
            let position = &self.state.position;
            let pieces = match lane.in_hand {
                Some(slot) => Bits::single(0).only_if(position.number(slot) > 0),
                None => position.owned_by(plan.side) & position.set(slot::kind(lane.kind)),
            };
            if pieces.is_empty() || !sink.wants_rule(lane.rule, lane.may_force) {
                continue;
            }
            let (pieces, mask) =
                (pieces & self.mask(&lane.course.filter.origins), self.mask(&lane.course.filter.targets));
            for from in pieces.map(|from| lane.in_hand.is_none().then_some(from)) {
                if sink.is_done() {
                    return sink;
                }
                let (mover, open) = (self.mover(plan, lane, from), self.open_targets(plan, lane, from) & mask);
                let mut targets = self.passing_by_move(&lane.course.filter, mover, open);
                // To have a move at all, a rule need not be the first that has it.
                for &(other, is_same) in lane.overlaps.iter().filter(|_| !sink.wants_only_one()) {
                    let shared = if targets.is_empty() {
                        targets
                    } else {
                        targets & self.lane_targets(plan, &plan.lanes[other], from)
                    };
                    targets -= shared;
                    self.refer(lane.rule, lane.kind, from, Some(shared.only_if(!is_same)), false);
                }
                self.emit_safe(plan, lane, from, targets, pins, &mut sink);
            }
        }
        sink
    }

    fn emit_safe(
        &mut self,
        plan: &'a Plan<N>,
        lane: &Lane<N>,
        from: Option<usize>,
        targets: Bits<N>,
        pins: &Pins<N>,
        sink: &mut impl Sink<N>,
    ) {
        let targets = self.without_doubts(plan, lane, from, targets);
        if !lane.is_guarded || targets.is_empty() {
            return self.emit(lane, from, targets, sink);
        }
        if pins.are_complete && plan.guarded >> lane.kind & 1 == 0 {
            return self.emit(lane, from, targets & from.map_or(pins.free, |from| pins.allowed(from)), sink);
        }
        let mut moves = self.borrow_list();
        self.emit(lane, from, targets, &mut List { moves: &mut moves, only_forcing: false });
        for &action in &moves {
            if sink.wants(action) && !sink.is_done() && self.is_safe(plan, action) {
                sink.one(action);
            }
        }
        self.return_list(moves);
    }

    /// Makes a lane's move, and looks for attacks on the royal pieces.
    fn is_safe(&mut self, plan: &Plan<N>, action: Move) -> bool {
        let (mark, rules) = (self.state.position.mark(), self.frame.rules);
        self.perform_effects(action);
        // Attacks are judged as if the turn ended here, which they know by a move being under way.
        self.frame.rules = u64::MAX;
        let royals = self.state.position.owned_by(plan.side) & self.state.position.holding(plan.guarded);
        let is_safe = self.attacked(plan.guard_layer, royals, self.game.all, true).is_empty();
        self.frame.rules = rules;
        self.state.position.undo_to(mark);
        is_safe
    }

    /// Hands over what the machine has found, less any move that a lane has too.
    #[inline(never)]
    fn pass_on_found<S: Sink<N>>(&mut self, plan: &'a Plan<N>, pins: &Pins<N>, first: usize, mut sink: S) -> S {
        if !sink.wants_only_one() && self.state.scratch.found.len() > first + 1 {
            self.merge_found(first);
        }
        for index in first..self.state.scratch.found.len() {
            let found = self.state.scratch.found[index];
            if sink.wants(found.action) && (sink.wants_only_one() || !self.is_in_a_lane(plan, pins, &found)) {
                sink.one(found.action);
            }
        }
        self.state.scratch.found.truncate(first);
        sink
    }

    fn is_in_a_lane(&mut self, plan: &'a Plan<N>, pins: &Pins<N>, found: &Found) -> bool {
        let Some((from, to)) = found.displaced.map(|(from, to)| (from.map(usize::from), usize::from(to))) else {
            return false;
        };
        let kind = from.map(|from| self.state.position.piece(from).kind());
        let is_itself = |lane: &Lane<N>| {
            found.action.get(action::RULE) == Some(lane.rule) && found.action.choices as usize % (1 << CELL_BITS) == to
        };
        let may_have_it = |lane: &&Lane<N>| match lane.in_hand {
            Some(slot) => from.is_none() && self.state.position.number(slot) > 0,
            None => kind == Some(lane.kind),
        } && lane.course.table[from.unwrap_or(0)].contains(to) && !is_itself(lane);
        let lanes: smallvec::SmallVec<[&Lane<N>; 4]> = plan.lanes.iter().filter(may_have_it).collect();
        let (mut moves, kept) = (self.borrow_list(), self.state.scratch.found.len());
        for lane in lanes {
            // A move that its lane leaves to the machine has been merged already.
            let is_shared = |machine: &mut Self| {
                lane.overlaps
                    .iter()
                    .any(|&(other, _)| machine.lane_targets(plan, &plan.lanes[other], from).contains(to))
            };
            let targets = self.lane_targets(plan, lane, from) & Bits::single(to);
            if !targets.is_empty() && !is_shared(self) {
                self.emit_safe(plan, lane, from, targets, pins, &mut List { moves: &mut moves, only_forcing: false });
            }
        }
        self.state.scratch.found.truncate(kept);
        // A twin that meets fewer compels will be shut out.
        moves.retain(|action| action.get(action::PRIORITY) >= found.action.get(action::PRIORITY));
        let is_there = moves.iter().any(|&action| self.are_same(action, found.action));
        self.return_list(moves);
        is_there
    }
}
