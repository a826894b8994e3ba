//! A side's captures seen from the victim's cell.

use motley_game::Bits;
use motley_lang::{
    analysis::Reads,
    ir::{MoveSource, Rules, slot},
};
use smallvec::SmallVec;

use super::{
    aims::OddThreat,
    filter::conjuncts,
    lane::{Course, Mover},
    plan::Plan,
    shape::{Shape, Subject},
    stores::{Store, stores_read},
};
use crate::{
    machine::{Hunt, Limit, Machine},
    tables::{Tables, insert},
};

/// Beyond this, it is quicker to look out from each attacker than back from each target.
const FEW_TARGETS: u32 = 3;

/// What can capture pieces of certain kinds.
#[derive(Default)]
pub struct Threats<const N: usize> {
    /// By the attacker's kind.
    pub courses: Vec<SmallVec<[Course<N>; 1]>>,
    /// The sets of the kinds that have a course.
    pub slots: Vec<u8>,
    /// By cell, then as `slots`: where such a piece could attack the cell from.
    pub sources: Vec<Bits<N>>,
    /// The captures that only the machine can run.
    odd: Vec<OddThreat<N>>,
    /// The kinds that make them; `None` if some need no piece of the side's own on the board.
    pub odd_attackers: Option<u64>,
    /// The kinds that they may capture.
    pub odd_victims: u64,
    /// What the courses' filters read; `None` if that may be anything.
    pub stores: Option<Vec<Store>>,
    pub reads_pieces: bool,
    /// Ending the turn changes nothing that they read.
    pub is_timeless: bool,
}

impl<const N: usize> Threats<N> {
    pub fn new(rules: &Rules) -> Self {
        Self {
            courses: rules.about.kinds.iter().map(|_| SmallVec::new()).collect(),
            stores: Some(Vec::new()),
            odd_attackers: Some(0),
            ..Self::default()
        }
    }

    pub fn add_lane(&mut self, subject: &Subject, tables: &mut Tables<N>, shape: &Shape, victims: u64) {
        let build = subject.folder().builder();
        let on_victim = |condition| conjuncts(&build, subject.with_target(subject.enemy(victims), condition));
        let conditions: Vec<_> = shape.conditions.iter().flat_map(on_victim).collect();
        let mut course = Course::new(subject, tables, shape.pattern.as_ref(), &conditions);
        // On a board with joined edges a ride comes back to its start, where no victim can be.
        course.table.iter_mut().enumerate().for_each(|(from, row)| *row -= Bits::single(from));
        if victims == 0 || course.is_void() {
            return;
        }
        let untabled = shape.pattern.iter().filter(|pattern| tables.reach(subject.side, pattern).is_none());
        for expr in untabled.chain(&conditions) {
            self.reads_pieces |= Reads::of(expr).any(Reads::PIECES);
            self.stores =
                self.stores.take().zip(stores_read(subject.rules, expr)).map(|(known, more)| [known, more].concat());
        }
        self.courses[subject.kind].push(course);
    }

    pub fn add_odd(&mut self, subject: &Subject, victims: u64) {
        if victims != 0 {
            self.odd_victims |= victims;
            let is_own = subject.rule.source == MoveSource::Own;
            self.odd_attackers = self.odd_attackers.filter(|_| is_own).map(|kinds| kinds | 1 << subject.kind);
            self.odd.push(OddThreat::new(subject, victims));
        }
    }

    /// Once every lane has been added. `ageing` is whatever can change when a turn ends.
    pub fn finish(&mut self, cells: usize, ageing: &[Store]) {
        self.is_timeless =
            self.stores.as_ref().is_some_and(|stores| !stores.iter().any(|store| ageing.contains(store)));
        let kinds: Vec<usize> = (0..self.courses.len()).filter(|&kind| !self.courses[kind].is_empty()).collect();
        self.slots = kinds.iter().map(|&kind| slot::kind(kind)).collect();
        self.sources = vec![Bits::NONE; cells * kinds.len()];
        for (column, &kind) in kinds.iter().enumerate() {
            // A column is gathered apart, where it stays in the cache.
            let mut sources = vec![Bits::NONE; cells];
            for (from, row) in self.courses[kind].iter().flat_map(|course| course.table.iter().enumerate()) {
                row.for_each(|to| insert(&mut sources[to], from));
            }
            self.sources
                .iter_mut()
                .skip(column)
                .step_by(kinds.len())
                .zip(sources)
                .for_each(|(entry, cells)| *entry = cells);
        }
    }
}

impl<'a, const N: usize> Machine<'a, N> {
    /// The pieces, of any owner, that stand where `sources` says their kind could attack from.
    #[inline(always)]
    pub(super) fn suspects(&self, threats: &Threats<N>, sources: &[Bits<N>], cell: usize) -> Bits<N> {
        let row = &sources[cell * threats.slots.len()..][..threats.slots.len()];
        let mut suspects = Bits::NONE;
        for (&slot, &sources) in threats.slots.iter().zip(row) {
            suspects |= sources & self.state.position.set(slot);
        }
        suspects
    }

    /// Those of `targets` that pass an attacker's table and filter, whatever is in the way.
    #[inline(always)]
    pub(super) fn in_sights(&mut self, plan: &Plan<N>, course: &Course<N>, from: usize, targets: Bits<N>) -> Bits<N> {
        let targets = targets & course.table[from];
        if course.filter.is_empty() || targets.is_empty() {
            targets
        } else {
            self.in_sights_by_filter(plan, course, from, targets)
        }
    }

    #[inline(never)]
    fn in_sights_by_filter(&mut self, plan: &Plan<N>, course: &Course<N>, from: usize, targets: Bits<N>) -> Bits<N> {
        let mover = Mover { from: Some(from), piece: self.state.position.piece(from) };
        self.as_side(plan.side, plan.layer, |machine| machine.passing(&course.filter, mover, targets))
    }

    /// Those of `targets` that the pieces on `attackers` would attack if the occupied cells were these.
    #[inline(always)]
    pub(super) fn struck(
        &mut self,
        plan: &Plan<N>,
        threats: &Threats<N>,
        attackers: Bits<N>,
        targets: Bits<N>,
        occupied: Bits<N>,
    ) -> Bits<N> {
        let mut struck = Bits::NONE;
        for from in attackers {
            for course in &threats.courses[self.state.position.piece(from).kind()] {
                let aimed_at = self.in_sights(plan, course, from, targets);
                struck |= match course.reach {
                    Some(reach) if !aimed_at.is_empty() => {
                        aimed_at & self.game.reaches[reach as usize].cells(from, occupied)
                    }
                    _ => aimed_at,
                };
            }
        }
        struck
    }

    fn attacked_by_lanes(&mut self, plan: &Plan<N>, hunt: &Hunt<N>) -> Bits<N> {
        let (occupied, attackers) =
            (self.state.position.occupied(), hunt.attackers & self.state.position.owned_by(plan.side));
        if !hunt.wants_any && hunt.targets.count() > FEW_TARGETS {
            return self.struck(plan, plan.threats_to(u64::MAX), attackers, hunt.targets, occupied);
        }
        let mut attacked = Bits::NONE;
        for cell in hunt.targets {
            self.count(4);
            let threats = plan.threats_to(self.state.position.piece(cell).kinds());
            let suspects = self.suspects(threats, &threats.sources, cell) & attackers;
            attacked |= self.struck(plan, threats, suspects, Bits::single(cell), occupied);
            if hunt.wants_any && !attacked.is_empty() {
                break;
            }
        }
        attacked
    }

    /// The answer, if it needs no change of turn and no rule run.
    #[inline]
    pub fn attacked_at_a_glance(&mut self, layer: u8, attacker: usize, hunt: &Hunt<N>) -> Option<Bits<N>> {
        let plan = self.plan(layer, attacker, self.game.rules.start_phases).filter(|plan| plan.opens_every_attack)?;
        let is_plain = |cell| {
            let kinds = self.state.position.piece(cell).kinds();
            let threats = plan.threats_to(kinds);
            threats.is_timeless && (threats.odd_victims & kinds == 0 || !self.has_odd_attackers(plan, threats))
        };
        { hunt.targets }.all(is_plain).then(|| self.attacked_by_lanes(plan, hunt))
    }

    /// In the attacker's turn.
    pub fn attacked_by_plan(&mut self, plan: &'a Plan<N>, hunt: &Hunt<N>) -> Bits<N> {
        let mut attacked = self.attacked_by_lanes(plan, hunt);
        let prey = hunt.targets.fold(0, |all, cell| all | self.state.position.piece(cell).kinds());
        for odd in plan.threats_to(prey).odd.iter().filter(|odd| odd.victims & prey != 0) {
            if attacked == hunt.targets || hunt.wants_any && !attacked.is_empty() {
                break;
            }
            attacked |= self.attacked_oddly(odd, &Hunt { targets: hunt.targets - attacked, ..*hunt });
        }
        attacked
    }

    #[inline]
    fn attacked_oddly(&mut self, odd: &OddThreat<N>, hunt: &Hunt<N>) -> Bits<N> {
        if !odd.is_aimed() {
            return self.attacked_by_rules(1 << odd.rule, 1 << odd.kind, hunt, Limit::default());
        }
        let (side, position) = (self.side(), &self.state.position);
        let (occupied, mut attacked) = (position.occupied(), Bits::NONE);
        for from in hunt.attackers & position.owned_by(side) & position.set(slot::kind(odd.kind)) {
            if let Some(limit) = odd.limit(&self.game.rules, side, from, hunt.targets, occupied) {
                let hunt = Hunt { attackers: Bits::single(from), ..*hunt };
                attacked |= self.attacked_by_rules(1 << odd.rule, 1 << odd.kind, &hunt, limit);
            }
        }
        attacked
    }

    /// Whether the plan's side may have a capture that its lanes don't show.
    #[inline]
    pub(super) fn has_odd_attackers(&self, plan: &Plan<N>, threats: &Threats<N>) -> bool {
        let position = &self.state.position;
        threats.odd_attackers.is_none_or(|kinds| position.holding(kinds).meets(position.owned_by(plan.side)))
    }
}
