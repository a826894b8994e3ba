//! Numbers that end the game when they get somewhere, and so tell how near a player is to winning or losing.

use motley_game::Bits;
use motley_lang::ir::{Domain, Expr, GameResult, Op, Variable};

use crate::{position::Position, variant::Variant};

/// How far a counter is moved in search of an ending.
const MOST_STEPS: i64 = 100;

pub struct Tally {
    measure: Measure,
    race: Race,
}

#[derive(Clone, Copy)]
struct Race {
    start: i64,
    end: i64,
    /// 1 if getting there wins, and -1 if it loses.
    sign: f32,
}

impl Race {
    /// `score` is the player's on getting to `end`.
    fn new(start: i64, end: i64, score: f64) -> Self {
        Self { start, end, sign: 2.0 * score as f32 - 1.0 }
    }

    fn standing_at(self, value: i64) -> f32 {
        let share = ((value as f32 - self.start as f32) / (self.end as f32 - self.start as f32)).clamp(0.0, 1.0);
        // Each step matters more than the one before.
        self.sign * share * (1.0 + share) / 2.0
    }
}

enum Measure {
    /// The number in this slot.
    Counter(usize),
    /// The size of a set that must be emptied, such as the free cells round a piece, or those of a camp to be filled.
    Shortfall(Expr),
}

impl<const N: usize> Variant<N> {
    /// By player.
    fn tallies(&self) -> &[Vec<Tally>] {
        self.tallies.get_or_init(|| {
            let counters = self.counters();
            let of = |player| {
                let own = counters
                    .iter()
                    .map(move |&(variable, race)| Tally { measure: Measure::Counter(variable.slot_of(player)), race });
                own.chain(self.shortfalls(player)).collect()
            };
            (0..self.rules.players()).map(of).collect()
        })
    }

    pub(crate) fn has_tallies(&self) -> bool {
        self.tallies().iter().any(|tallies| !tallies.is_empty())
    }

    pub(crate) fn standing_in(&self, position: &Position<N>, player: usize) -> f32 {
        self.tallies()[player].iter().map(|tally| tally.race.standing_at(self.measured(tally, position))).sum()
    }

    fn measured(&self, tally: &Tally, position: &Position<N>) -> i64 {
        match &tally.measure {
            &Measure::Counter(slot) => position.number(slot),
            Measure::Shortfall(cells) => self.plain_cells(position, cells).map_or(0, |cells| cells.count().into()),
        }
    }

    /// Found for the first player, and taken to hold for all.
    fn counters(&self) -> Vec<(&Variable, Race)> {
        let (mut counters, players) = (Vec::new(), self.rules.players());
        for variable in &self.rules.variables {
            if !matches!(variable.domain, Domain::Range(..)) || !variable.each_player || !variable.is_read {
                continue;
            }
            for direction in [1, -1] {
                let mut state = self.laid_out(&self.rules.setup);
                let start = state.position.number(variable.slot);
                let ending = (0..=MOST_STEPS).find_map(|steps| {
                    let end = variable.domain.clamp(start.saturating_add(direction * steps));
                    state.position.assign_number(variable.slot, end);
                    let mut movers = [0, players - 1].into_iter();
                    Some((end, movers.find_map(|mover| self.score_after_move_of(&mut state, mover, 0))?))
                });
                if let Some((end, score)) = ending.filter(|&(end, score)| end != start && score.fract() == 0.0) {
                    counters.push((variable, Race::new(start, end, score)));
                }
            }
        }
        counters
    }

    /// A set that names no place is left out, since it is only material, which the evaluation weighs better.
    fn shortfalls(&self, player: usize) -> impl Iterator<Item = Tally> {
        self.code.sides[player].endings.iter().filter_map(|ending| {
            let GameResult::Score(score) = self.rules.endings[ending.index].result else { return None };
            let cells = to_be_emptied(&ending.when)?;
            let start = self.plain_cells(self.opening(), cells)?.count().into();
            let names_places = cells.has(|op| matches!(op, Op::Zone(_) | Op::Reach(_)));
            (names_places && start > 1)
                .then(|| Tally { measure: Measure::Shortfall(cells.clone()), race: Race::new(start, 0, score) })
        })
    }

    /// `None` where it takes the interpreter, which can't be lent a state that is being evaluated.
    fn plain_cells(&self, position: &Position<N>, cells: &Expr) -> Option<Bits<N>> {
        let mut parts = cells.args.iter().map(|part| self.plain_cells(position, part));
        match cells.op {
            Op::Stored(slot) => Some(position.set(slot)),
            Op::Absent(slot) => Some(self.all - position.set(slot)),
            Op::Zone(_) => cells.as_zone().map(Bits::of),
            Op::Holding => Some(position.holding(cells.args[0].as_scalar()? as u64)),
            Op::Intersect => parts.try_fold(self.all, |common, part| Some(common & part?)),
            Op::Union => parts.try_fold(Bits::NONE, |all, part| Some(all | part?)),
            Op::Complement => Some(self.all - parts.next()??),
            Op::Memo(_) => parts.next()?,
            Op::Reach(index) => {
                let reach = &self.reaches[index as usize];
                Some(parts.next()??.fold(Bits::NONE, |all, cell| all | reach.cells(cell, position.occupied())))
            }
            _ => None,
        }
    }
}

/// The set in `no(set)`, or what `a in b` lacks. The latter also asks that `a` has some cell.
fn to_be_emptied(condition: &Expr) -> Option<&Expr> {
    let mut parts = condition.operands(&Op::And).iter().filter(|part| part.op != Op::Any);
    let (Some(Expr { op: Op::Not, args, .. }), None) = (parts.next(), parts.next()) else { return None };
    (args[0].op == Op::Any).then(|| &args[0].args[0])
}
