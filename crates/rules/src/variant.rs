//! A game compiled for one width of cell sets.

use std::sync::OnceLock;

use motley_game::Bits;
use motley_lang::{
    Rules,
    ir::{Act, Assign, Hand, Lifetime, MoveSource, Type, Variable},
};

use crate::{
    code::Code,
    cpu::Cpu,
    fast::Plans,
    position::Position,
    possible::Possible,
    ranges::KindRange,
    state::State,
    tables::{Reach, Tables},
    tally::Tally,
    turn_shape::TurnShape,
};

/// A game with the narrowest sets that hold its board.
pub enum AnyVariant {
    Small(Variant<1>),
    Medium(Variant<2>),
    Large(Variant<4>),
    Huge(Variant<16>),
}

impl AnyVariant {
    pub fn new(rules: Rules) -> Self {
        match rules.board.cells() {
            ..=64 => Self::Small(Variant::new(rules)),
            65..=128 => Self::Medium(Variant::new(rules)),
            129..=256 => Self::Large(Variant::new(rules)),
            _ => Self::Huge(Variant::new(rules)),
        }
    }
}

/// A game whose board has at most `64 * N` cells.
pub struct Variant<const N: usize> {
    pub(crate) rules: Rules,
    /// What play runs.
    pub(crate) code: Code,
    plain: OnceLock<Code>,
    opening: OnceLock<Box<Position<N>>>,
    pub(crate) reaches: Vec<Reach<N>>,
    pub(crate) plans: Plans<N>,
    /// By side, then kind.
    pub(crate) ranges: Vec<KindRange<N>>,
    pub(crate) tallies: OnceLock<Vec<Vec<Tally>>>,
    pub(crate) possible: OnceLock<Possible>,
    pub(crate) cpu: Cpu,
    pub(crate) all: Bits<N>,
    pub(crate) royal: u64,
    /// By side, axis and coordinate.
    pub(crate) slices: Vec<[Vec<Bits<N>>; 4]>,
    /// By side: a bit for each player of another team.
    pub(crate) enemies: Vec<u64>,
    /// By layer: the move rules that count for attacks.
    pub(crate) attacking_rules: Vec<u64>,
    /// The hands that some rule brings pieces into play from.
    pub(crate) playable_hands: Vec<Hand>,
    pub(crate) ageing: Ageing,
    /// The sets that some move takes cells out of.
    pub(crate) clearable: Vec<u8>,
    pub(crate) turns: TurnShape,
    memos: usize,
}

/// The slots of whatever has a lifetime.
#[derive(Default)]
pub(crate) struct Ageing {
    pub touched: Vec<u8>,
    /// Each with the slot of what it keeps when a turn ends.
    pub sets: Vec<(u8, Option<u8>)>,
    /// Likewise, and with its value once it has expired.
    pub numbers: Vec<(usize, Option<usize>, i64)>,
}

impl<const N: usize> Variant<N> {
    /// # Panics
    /// If the board has more than `64 * N` cells.
    pub fn new(rules: Rules) -> Self {
        let attacking_rules = attacking_rules(&rules);
        let mut tables = Tables::new(&rules);
        let code = Code::folded(&rules, &mut tables);
        let turns = TurnShape::of(&rules);
        let plans = Plans::new(&rules, &code, &attacking_rules, &turns, &mut tables);
        let mut ranges = Vec::new();
        for side in 0..rules.players() {
            let (kinds, plans) = (0..rules.about.kinds.len(), plans.of_turn(&rules, side));
            ranges.extend(kinds.map(|kind| KindRange::new(&rules, side, kind, &plans, &mut tables)));
        }
        let (memos, reaches) = (tables.memos(), tables.reaches);
        Self { plans, ranges, reaches, memos, ..Self::around(rules, code, attacking_rules, turns) }
    }

    /// The same game with nothing folded and no tables: slow, and plainly right.
    pub fn plain_twin(&self) -> Self {
        Self {
            memos: self.memos,
            ..Self::around(
                self.rules.clone(),
                Code::plain(&self.rules),
                self.attacking_rules.clone(),
                self.turns.clone(),
            )
        }
    }

    /// Runs as it would on a CPU without the optional instructions.
    pub fn on_baseline_cpu(self) -> Self {
        Self { cpu: Cpu::BASELINE, ..self }
    }

    fn around(rules: Rules, code: Code, attacking_rules: Vec<u64>, turns: TurnShape) -> Self {
        let board = &rules.board;
        assert!(board.cells() <= 64 * N, "the board is too large for this width");
        let slices = |side| {
            std::array::from_fn(|axis| {
                (0..=board.frame.size[axis])
                    .map(|value| Bits::of(&board.select(side, |point| point[axis] == value)))
                    .collect()
            })
        };
        Self {
            code,
            plain: OnceLock::new(),
            opening: OnceLock::new(),
            reaches: Vec::new(),
            plans: Plans::default(),
            ranges: Vec::new(),
            tallies: OnceLock::new(),
            possible: OnceLock::new(),
            cpu: Cpu::detect(),
            all: Bits::of(&board.all),
            royal: rules.royal_kinds(),
            slices: (0..rules.players()).map(slices).collect(),
            enemies: (0..rules.players()).map(|side| rules.enemies(side).map(|enemy| 1 << enemy).sum()).collect(),
            attacking_rules,
            playable_hands: playable_hands(&rules),
            ageing: Ageing::of(&rules),
            clearable: clearable(&rules),
            turns,
            memos: 0,
            rules,
        }
    }

    /// The rules as written, in which no rule has been folded away.
    pub(crate) fn plain_code(&self) -> &Code {
        self.plain.get_or_init(|| Code::plain(&self.rules))
    }

    /// The set-up, with every variable as it starts.
    pub(crate) fn opening(&self) -> &Position<N> {
        self.opening.get_or_init(|| Box::new(self.laid_out(&self.rules.setup).position))
    }

    pub(crate) fn empty_state(&self) -> State<N> {
        let mut state = State::empty(self.rules.numbers, self.rules.locals + 1, self.memos);
        for variable in self.rules.variables.iter().filter(|variable| variable.domain.ty() != Type::Cells) {
            for slot in every_slot(variable) {
                state.position.assign_number(slot, variable.domain.clamp(0));
            }
        }
        state
    }
}

/// Of each copy, and of the part of it that was assigned in this turn.
pub fn every_slot(variable: &Variable) -> impl Iterator<Item = usize> {
    variable.slots().flat_map(|slot| [Some(slot), variable.fresh(slot)]).flatten()
}

fn attacking_rules(rules: &Rules) -> Vec<u64> {
    (0..rules.layers.len()).map(|layer| rules.attacking_rules(layer)).collect()
}

fn clearable(rules: &Rules) -> Vec<u8> {
    let is_cleared = |index: usize| {
        let clears = |act: &Act| *act == Act::Assign(index as u16, Assign::Subtract);
        let mut stmts = rules
            .layers
            .iter()
            .flat_map(|layer| layer.move_rules().flat_map(|(_, rule)| &rule.body).chain(&layer.afters));
        stmts.any(|stmt| stmt.has(&clears))
    };
    let variables = rules
        .variables
        .iter()
        .enumerate()
        .filter(|(_, variable)| variable.is_read && variable.domain.ty() == Type::Cells);
    variables
        .filter(|&(index, _)| is_cleared(index))
        .flat_map(|(_, variable)| every_slot(variable))
        .map(|slot| slot as u8)
        .collect()
}

fn playable_hands(rules: &Rules) -> Vec<Hand> {
    let is_source =
        |hand: usize| rules.layers[0].move_rules().any(|(_, rule)| rule.source == MoveSource::Hand(hand as u16));
    rules.hands.iter().enumerate().filter(|&(index, _)| is_source(index)).map(|(_, hand)| hand.clone()).collect()
}

impl Ageing {
    fn of(rules: &Rules) -> Self {
        let mut ageing = Self::default();
        for variable in rules.variables.iter().filter(|variable| variable.is_read) {
            for slot in variable.slots() {
                let fresh = variable.fresh(slot);
                if variable.until_touched {
                    ageing.touched.extend([Some(slot), fresh].into_iter().flatten().map(|slot| slot as u8));
                }
                match (variable.lifetime, variable.domain.ty()) {
                    (Lifetime::Game, _) => {}
                    (_, Type::Cells) => ageing.sets.push((slot as u8, fresh.map(|slot| slot as u8))),
                    _ => ageing.numbers.push((slot, fresh, variable.domain.clamp(0))),
                }
            }
        }
        for hand in rules.hands.iter().filter(|hand| hand.lifetime != Lifetime::Game) {
            ageing.numbers.extend(hand.slots().map(|slot| (slot, hand.fresh(slot), 0)));
        }
        ageing
    }
}
