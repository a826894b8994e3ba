//! Decides, for each side and phase, which moves come from which tables and how royal safety is judged.

use motley_game::Bits;
use motley_lang::ir::{Expr, Lifetime, MoveSource, Op, PhaseActor, PhaseMode, Rules, bits};

use super::{
    lane::{Group, Lane, Odd},
    perft::Calm,
    residue::Pocket,
    shape::{Deed, Shape, Subject},
    stores::{Store, stores_written},
    threats::Threats,
};
use crate::{code::Code, machine::Machine, tables::Tables, turn_shape::TurnShape};

/// For the tables of all the plans of a game.
const ALL_BYTES: usize = 512 << 20;

#[derive(Default)]
pub struct Plans<const N: usize> {
    /// By layer, side and phase. Chance has none, and nor have those that there was no room for.
    plans: Vec<Option<Plan<N>>>,
    sides: usize,
    phases: usize,
    pub calm: Calm,
}

#[derive(Default)]
pub struct Plan<const N: usize> {
    pub layer: u8,
    pub side: usize,
    pub lanes: Vec<Lane<N>>,
    /// Lanes that need nothing but tables and masks, on the board and from a hand.
    pub groups: Vec<Group<N>>,
    pub drops: Vec<usize>,
    /// The other lanes.
    pub careful: Vec<usize>,
    /// Every lane, for positions in which an odd attacker leaves pins incomplete.
    pub when_lurked: Vec<usize>,
    pub odd: Vec<Odd<N>>,
    /// What happens to the victim of a lane's move that pockets it.
    pub pocket: Option<Pocket>,
    /// The kinds that guarded lanes must leave safe, and from which layer's attacks.
    pub guarded: u64,
    pub guard_layer: u8,
    /// The enemies to look for pins from; `None` if each move has to be tried.
    pub pinners: Option<Vec<Pinner<N>>>,
    pub may_be_lurked: bool,
    /// No compel, dead end or stop has yet to be applied to its moves.
    pub is_final: bool,
    /// An attack by this side is always a move of this phase.
    pub opens_every_attack: bool,
    royal: u64,
    on_royal: Threats<N>,
    on_any: Threats<N>,
    /// What its lanes' moves may change besides the board.
    writes: Vec<Store>,
}

pub struct Pinner<const N: usize> {
    /// An index into [`Plans::plans`].
    pub plan: usize,
    /// Like [`Threats::sources`], for all the cells that a royal piece could go to from each cell.
    pub near: Vec<Bits<N>>,
    /// Some of its kinds attack in ways that pins don't cover.
    pub may_lurk: bool,
}

impl<const N: usize> Plan<N> {
    #[inline(always)]
    pub fn threats_to(&self, kinds: u64) -> &Threats<N> {
        if kinds & !self.royal == 0 { &self.on_royal } else { &self.on_any }
    }

    #[inline(always)]
    pub fn threats_to_royals(&self) -> &Threats<N> {
        &self.on_royal
    }
}

impl<'a, const N: usize> Machine<'a, N> {
    #[inline(always)]
    pub fn plan(&self, layer: u8, side: usize, phase: usize) -> Option<&'a Plan<N>> {
        let plans = &self.game.plans;
        if self.code.is_plain || phase >= plans.phases {
            None
        } else {
            plans.at(plans.index(layer.into(), side, phase))
        }
    }
}

impl<const N: usize> Plans<N> {
    #[inline(always)]
    fn index(&self, layer: usize, side: usize, phase: usize) -> usize {
        (layer * self.sides + side) * self.phases + phase
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> Option<&Plan<N>> {
        self.plans[index].as_ref()
    }

    /// Whether every move from tables is doubted if it gives check, as under a rule against that.
    pub fn doubt_all_checks(&self, rules: &Rules) -> bool {
        let mut lanes = self.of_turn(rules, 0).into_iter().flat_map(|plan| &plan.lanes).peekable();
        let doubts_checks =
            |lane: &Lane<N>| lane.doubts.iter().any(|doubt| doubt.if_checking.is_some() && doubt.filter.is_empty());
        lanes.peek().is_some() && lanes.all(doubts_checks)
    }

    /// Of the phases of a side's turn in the game itself.
    pub fn of_turn(&self, rules: &Rules, side: usize) -> Vec<&Plan<N>> {
        (rules.start_phases..self.phases).filter_map(|phase| self.at(self.index(0, side, phase))).collect()
    }

    pub fn new<'a>(
        rules: &'a Rules,
        code: &Code,
        attacking_rules: &[u64],
        turns: &TurnShape,
        tables: &mut Tables<'a, N>,
    ) -> Self {
        let mut plans = Self {
            plans: (0..rules.layers.len() * rules.players() * rules.phases.len()).map(|_| None).collect(),
            sides: rules.players(),
            phases: rules.phases.len(),
            calm: Calm::new(rules, code),
        };
        let timed = rules
            .variables
            .iter()
            .enumerate()
            .filter(|(_, variable)| variable.lifetime != Lifetime::Game)
            .map(|(index, _)| Store::Variable(index));
        let timed_hands = rules
            .hands
            .iter()
            .enumerate()
            .filter(|(_, hand)| hand.lifetime != Lifetime::Game)
            .map(|(index, _)| Store::Hand(index));
        let ageing: Vec<Store> = timed.chain(timed_hands).chain(stores_written(&rules.turn_end)).collect();
        let moves_pieces = rules
            .turn_end
            .iter()
            .any(|stmt| stmt.has(&|act| act.changes_board() || matches!(act, motley_lang::ir::Act::Count(..))));
        let mut bytes_left = ALL_BYTES;
        for (layer, side, index) in by_importance(rules) {
            let (phase, attacking) = (&rules.phases[index], attacking_rules[layer]);
            let Some(mut plan) = Plan::new(rules, code, (layer, side, index), attacking, tables, bytes_left) else {
                break;
            };
            bytes_left -= plan.bytes(rules);
            plan.is_final = rules.layers[layer].compels.is_empty()
                && phase.mode != PhaseMode::Optional
                && !turns.has_dead_ends[index];
            let applies = rules.folder(side).knowing(Op::Repeats, Expr::number(0)).expr(&phase.when);
            let is_sure = index == rules.start_phases && applies.is_true() && phase.rules & attacking != 0;
            plan.opens_every_attack = is_sure && !moves_pieces;
            [&mut plan.on_royal, &mut plan.on_any]
                .into_iter()
                .for_each(|threats| threats.finish(rules.board.cells(), &ageing));
            let place = plans.index(layer, side, index);
            plans.plans[place] = Some(plan);
        }
        for index in 0..plans.plans.len() {
            let pinners = plans.at(index).and_then(|plan| plans.pinners(rules, plan, tables));
            if let Some(plan) = &mut plans.plans[index] {
                plan.pinners = pinners;
                plan.form_groups(rules, tables);
            }
        }
        plans
    }

    /// `None` unless blocking is the only way in which the plan's lanes bear on attacks.
    fn pinners(&self, rules: &Rules, plan: &Plan<N>, tables: &Tables<N>) -> Option<Vec<Pinner<N>>> {
        if plan.guarded == 0 {
            return Some(Vec::new());
        }
        let is_touched =
            |store: &Store| matches!(*store, Store::Variable(index) if rules.variables[index].until_touched);
        let pinner = |enemy| {
            let index = self.index(plan.guard_layer.into(), enemy, rules.start_phases);
            let threats =
                &self.at(index).filter(|enemy| enemy.opens_every_attack && plan.guarded & !enemy.royal == 0)?.on_royal;
            let is_stable = !threats.reads_pieces
                && !threats.stores.as_ref()?.iter().any(|store| plan.writes.contains(store) || is_touched(store));
            let can_pin = threats
                .courses
                .iter()
                .flatten()
                .filter_map(|course| course.reach)
                .all(|reach| tables.reaches[reach as usize].can_pin);
            let mut near = vec![Bits::NONE; threats.sources.len()];
            let width = threats.slots.len();
            for lane in plan.lanes.iter().filter(|lane| plan.guarded >> lane.kind & 1 == 1 && lane.in_hand.is_none()) {
                for (from, to) in
                    lane.course.table.iter().enumerate().flat_map(|(from, row)| row.map(move |to| (from, to)))
                {
                    (0..width).for_each(|column| near[from * width + column] |= threats.sources[to * width + column]);
                }
            }
            let may_lurk = threats.odd_victims & plan.guarded != 0;
            (threats.is_timeless && is_stable && can_pin).then_some(Pinner { plan: index, near, may_lurk })
        };
        rules.enemies(plan.side).map(pinner).collect()
    }
}

/// Each layer, side and phase that can have a plan. A turn's first phase comes first, since attacks are judged by it.
fn by_importance(rules: &Rules) -> impl Iterator<Item = (usize, usize, usize)> {
    let phases = (rules.start_phases..rules.phases.len()).chain(0..rules.start_phases);
    phases.filter(|&phase| rules.phases[phase].by != PhaseActor::Chance).flat_map(move |phase| {
        (0..rules.layers.len()).flat_map(move |layer| (0..rules.players()).map(move |side| (layer, side, phase)))
    })
}

impl<const N: usize> Plan<N> {
    /// `None` if it would take more than `most_bytes`.
    fn new<'a>(
        rules: &'a Rules,
        code: &Code,
        (layer, side, phase): (usize, usize, usize),
        attacking_rules: u64,
        tables: &mut Tables<'a, N>,
        most_bytes: usize,
    ) -> Option<Self> {
        let (royal, on_royal, on_any) = (rules.royal_kinds(), Threats::new(rules), Threats::new(rules));
        let mut plan = Self { layer: layer as u8, side, royal, on_royal, on_any, ..Self::default() };
        let mut shapes: Vec<Shape> = Vec::new();
        for (index, rule) in
            rules.layers[layer].move_rules().filter(|(index, _)| rules.phases[phase].rules >> index & 1 == 1)
        {
            let Some(rule_code) = &code.sides[side].layers[layer].rules[index] else { continue };
            for (kind, moves) in
                bits(rule_code.kinds).filter_map(|kind| Some((kind, rule_code.by_kind[kind].as_ref()?)))
            {
                let subject = Subject { rules, layer: &rules.layers[layer], side, phase, index, rule, kind };
                let found = subject.shapes();
                if attacking_rules >> index & 1 == 1 {
                    plan.add_threats(&subject, tables, found.as_deref(), moves.victims);
                }
                match found.filter(|found| found.iter().all(|shape| plan.admits(shape))) {
                    Some(found) => {
                        found.into_iter().for_each(|shape| plan.add_lane(&subject, tables, shape, &mut shapes))
                    }
                    None => plan.odd.push(Odd::new(&subject, tables, moves)),
                }
                if plan.bytes(rules) > most_bytes {
                    return None;
                }
            }
        }
        Some(plan)
    }

    /// About what it will take, with the groups, sources and pinners that are made from its tables.
    fn bytes(&self, rules: &Rules) -> usize {
        let lanes: usize = self.lanes.iter().map(|lane| 3 + lane.doubts.len() + lane.forks.len()).sum();
        let [on_royal, on_any] = [&self.on_royal, &self.on_any].map(|threats| threats.courses.iter().flatten().count());
        let tables = lanes + 2 * (self.odd.len() + on_any) + (1 + rules.players()) * on_royal;
        tables * rules.board.cells() * size_of::<Bits<N>>()
    }

    fn admits(&self, shape: &Shape) -> bool {
        shape.deed != Deed::Shoot
            && shape.guard.is_none_or(|guard| self.guarded == 0 || guard == (self.guard_layer, self.guarded))
    }

    fn add_threats(&mut self, subject: &Subject, tables: &mut Tables<N>, shapes: Option<&[Shape]>, victims: u64) {
        let all_kinds = subject.rules.all_kinds();
        for (threats, kinds) in [(&mut self.on_royal, self.royal), (&mut self.on_any, all_kinds)] {
            match shapes.filter(|shapes| shapes.iter().all(|shape| !shape.is_doubtful_attack)) {
                Some(shapes) => {
                    shapes
                        .iter()
                        .filter(|shape| shape.deed != Deed::Step)
                        .for_each(|shape| threats.add_lane(subject, tables, shape, kinds));
                }
                None => threats.add_odd(subject, victims & kinds),
            }
        }
    }

    /// `shapes` holds the shape of each lane so far.
    fn add_lane(&mut self, subject: &Subject, tables: &mut Tables<N>, shape: Shape, shapes: &mut Vec<Shape>) {
        self.pocket = self.pocket.take().or_else(|| shape.pocket.clone());
        let mut lane = Lane::new(subject, tables, &shape, self.pocket.as_ref());
        if lane.course.is_void() {
            return;
        }
        if let Some(guard) = shape.guard {
            (self.guard_layer, self.guarded) = guard;
        }
        for (index, (other, other_shape)) in self.lanes.iter().zip(shapes.iter()).enumerate() {
            if (other.kind, other.captures, other.in_hand) == (lane.kind, lane.captures, lane.in_hand)
                && other.course.meets(&lane.course)
            {
                let effects =
                    |shape: &'_ Shape| (shape.aftermath.clone(), shape.progress.clone(), shape.priority, shape.guard);
                lane.overlaps.push((index, other.doubts.is_empty() && effects(other_shape) == effects(&shape)));
            }
        }
        self.writes.extend(stores_written(&shape.aftermath));
        if let MoveSource::Hand(hand) = subject.rule.source {
            self.writes.push(Store::Hand(hand.into()));
        }
        self.lanes.push(lane);
        shapes.push(shape);
    }

    fn form_groups(&mut self, rules: &Rules, tables: &Tables<N>) {
        self.may_be_lurked = self.pinners.iter().flatten().any(|pinner| pinner.may_lurk);
        self.when_lurked = (0..self.lanes.len()).collect();
        let mut members: Vec<[Option<usize>; 2]> = Vec::new();
        for (index, lane) in self.lanes.iter().enumerate() {
            let is_royal = self.guarded >> lane.kind & 1 == 1;
            let is_pinnable = self.pinners.is_some()
                && (lane.is_guarded || self.guarded == 0)
                && !(is_royal && lane.in_hand.is_some());
            if !is_pinnable || !lane.overlaps.is_empty() || !lane.course.filter.is_by_position() {
                self.careful.push(index);
            } else if lane.in_hand.is_some() {
                self.drops.push(index);
            } else {
                let half = usize::from(lane.captures);
                let fits = |pair: &&mut [Option<usize>; 2]| {
                    let other = pair[1 - half].map(|other| &self.lanes[other]).filter(|_| pair[half].is_none());
                    other.is_some_and(|other| (other.kind, other.course.reach) == (lane.kind, lane.course.reach))
                };
                match members.iter_mut().find(fits) {
                    Some(pair) => pair[half] = Some(index),
                    None => members.push([!lane.captures, lane.captures].map(|is_it| is_it.then_some(index))),
                }
            }
        }
        let group = |pair: [Option<usize>; 2]| {
            let kind = self.lanes[pair[0].or(pair[1]).unwrap_or(0)].kind;
            let pieces = rules
                .setup
                .pieces
                .iter()
                .filter(|piece| piece.kinds() == 1 << kind && piece.owner() == self.side)
                .count();
            Group::new(pair, &self.lanes, &tables.reaches, pieces, self.guarded >> kind & 1 == 1)
        };
        self.groups = members.into_iter().map(group).collect();
    }
}

/// How each rule's moves are found, for telling an author or a test.
impl<const N: usize> Plans<N> {
    pub fn summary(&self, rules: &Rules) -> Option<(Vec<String>, bool)> {
        let plan = self.at(self.index(0, 0, rules.start_phases))?;
        let name = |odd: &Odd<N>| {
            rules.layers[0].moves[odd.rule].as_ref().map(|rule| rules.about.rules[rule.rule].name.clone())
        };
        let mut odd: Vec<String> = plan.odd.iter().filter_map(name).collect();
        odd.dedup();
        Some((odd, plan.pinners.is_some()))
    }
}
