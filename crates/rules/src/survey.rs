//! Measures what each kind can do, by trying its moves in random positions.

use fastrand::Rng;
use motley_game::{Bits, KindSurvey, Survey};
use motley_lang::ir::{Domain, PhaseActor, PieceWord, bits};

use crate::{
    machine::{Flow, Machine, Mode},
    state::{State, Turn},
    variant::Variant,
};

/// Trials of each kind, spread over the cells.
const TRIALS: usize = 2000;
/// A middle game has lost one in so many of the set-up's pieces.
const FALLEN: usize = 3;

/// What one piece can do in one position.
#[derive(Default)]
pub struct Scope<const N: usize> {
    pub steps: Bits<N>,
    pub captures: Bits<N>,
    /// Everywhere that it can end, capturing or not.
    pub ends: Bits<N>,
    promotions: Bits<N>,
    becomes: u64,
    /// How many moves capture, how many of those only displace, and how many fill a hand.
    capturing: u32,
    displacing: u32,
    pocketing: u32,
}

impl<const N: usize> Variant<N> {
    /// Without regard to its own royal piece's safety, in any phase of the first player's turn.
    pub(crate) fn scope(&self, state: &mut State<N>, side: usize, origins: Bits<N>) -> (Scope<N>, usize) {
        let (mut scope, mut quiet_moves) = (Scope::default(), 0);
        let (pieces, held) = (state.position.occupied().count(), self.held(state));
        let phases = self
            .rules
            .phases
            .iter()
            .enumerate()
            .skip(self.rules.start_phases)
            .filter(|(_, phase)| phase.by != PhaseActor::Chance);
        for (index, phase) in phases {
            state.turn = Turn { owner: side as u8, side: side as u8, phase: index as u8, ..Turn::default() };
            let _ = Machine::new(self, state).each_unsafe_move(
                phase.rules,
                Mode::Normal,
                (u64::MAX, origins),
                &mut |machine| {
                    let frame = machine.frame;
                    let (Some(_), Some(to)) = (frame.from, frame.to.map(|to| Bits::single(to.into()))) else {
                        return Flow::Continue(());
                    };
                    let is_quiet = machine.victims().is_empty();
                    let becomes = frame.becomes.map_or(0, |kind| 1 << kind) & !frame.mover.kinds();
                    scope.captures |= machine.victims().iter().map(|&(cell, _)| usize::from(cell)).collect();
                    scope.steps |= to.only_if(is_quiet) - origins;
                    scope.ends |= to;
                    scope.promotions |= to.only_if(is_quiet && becomes != 0);
                    scope.becomes |= becomes;
                    quiet_moves += usize::from(is_quiet);
                    if let &[(cell, _), ..] = machine.victims() {
                        let left = machine.state.position.occupied();
                        scope.capturing += 1;
                        scope.displacing +=
                            u32::from(to.contains(cell.into()) && left.meets(to) && left.count() + 1 == pieces);
                        scope.pocketing += u32::from(self.held(machine.state) > held);
                    }
                    Flow::Continue(())
                },
            );
        }
        (scope, quiet_moves)
    }

    /// The number of pieces that could come into play from a hand.
    fn held(&self, state: &State<N>) -> i64 {
        self.playable_hands.iter().flat_map(|hand| hand.slots()).map(|slot| state.position.number(slot)).sum()
    }

    /// The variables as they start, and no pieces.
    pub(crate) fn cleared(&self) -> State<N> {
        let mut state = self.laid_out(&self.rules.setup);
        for cell in state.position.occupied() {
            state.position.put(cell, PieceWord::NONE);
        }
        self.touch(&mut state.position, self.all);
        state
    }

    /// The number to assign, and its value, if a kind can move only once some variable has changed, as by a die.
    pub(crate) fn release(&self, kind: usize) -> Option<(usize, i64)> {
        let mut state = self.cleared();
        let mut can_move = |change: Option<(usize, i64)>| {
            { self.all }.any(|cell| {
                let mark = state.position.mark();
                change.inspect(|&(slot, value)| state.position.assign_number(slot, value));
                state.position.put(cell, PieceWord::new(0, kind));
                let (scope, _) = self.scope(&mut state, 0, Bits::single(cell));
                state.position.undo_to(mark);
                !scope.ends.is_empty()
            })
        };
        let values = |domain| match domain {
            Domain::Bool => vec![0, 1],
            Domain::Range(low, high) => vec![low, low.saturating_add(1).min(high), high],
            Domain::Kinds { .. } => vec![1 << kind],
            Domain::Player | Domain::Cells { .. } => Vec::new(),
        };
        let variables = self.rules.variables.iter().filter(|variable| variable.is_read);
        let mut changes =
            variables.flat_map(|variable| values(variable.domain).into_iter().map(|value| (variable.slot, value)));
        if can_move(None) { None } else { changes.find(|&change| can_move(Some(change))) }
    }

    fn scattered(&self, rng: &mut Rng) -> State<N> {
        let (rules, mut state) = (&self.rules, self.cleared());
        let mut army: Vec<PieceWord> = rules.setup.pieces.iter().copied().filter(|piece| !piece.is_none()).collect();
        if army.is_empty() && !rules.about.kinds.is_empty() {
            army = (0..rules.board.cells() / 2)
                .map(|index| PieceWord::new(index % rules.players(), rng.usize(..rules.about.kinds.len())))
                .collect();
        }
        // Every sample is as full as the next, so that few are needed.
        let mut cells: Vec<usize> = self.all.collect();
        rng.shuffle(&mut cells);
        army.sort_by_cached_key(|piece| (piece.owner(), rng.u32(..)));
        let is_standing = |&(index, piece): &(usize, PieceWord)| index % FALLEN != 0 || piece.kinds() & self.royal != 0;
        for ((_, piece), cell) in army.into_iter().enumerate().filter(is_standing).zip(cells) {
            state.position.put(cell, piece);
        }
        state
    }

    pub(crate) fn measure_kinds(&self) -> Survey {
        let mut rng = Rng::with_seed(0);
        let mut states: Vec<State<N>> =
            (0..(TRIALS / self.rules.board.cells()).clamp(2, 32)).map(|_| self.scattered(&mut rng)).collect();
        let kinds = 0..self.rules.about.kinds.len();
        let mut measured: Vec<(KindSurvey, Vec<Bits<N>>)> =
            kinds.clone().map(|kind| self.measure_kind(kind, &mut states)).collect();
        let made = measured.iter().flat_map(|(survey, _)| &survey.becomes).fold(0_u64, |all, kind| all | 1 << kind);
        let freedoms: Vec<f32> = kinds.clone().map(|kind| self.enemy_freedom(kind, &mut states)).collect();
        let usual = freedoms.iter().copied().fold(0.0, f32::max);
        for (kind, (survey, ends)) in measured.iter_mut().enumerate() {
            survey.restrains = usual - freedoms[kind];
            let can_appear = made >> kind & 1 == 1 || !self.playable_hands.is_empty();
            let home = if can_appear { self.all } else { self.territory(kind, ends) };
            for table in [&mut survey.steps, &mut survey.captures] {
                let first: Vec<f32> = table[0]
                    .iter()
                    .enumerate()
                    .map(|(cell, &mean)| if home.contains(cell) { mean } else { 0.0 })
                    .collect();
                *table = (0..self.rules.players()).map(|player| self.as_seen_by(player, &first)).collect();
            }
        }
        let scopes: Vec<Scope<N>> = states.iter_mut().map(|state| self.scope(state, 0, self.all).0).collect();
        let share = |count: fn(&Scope<N>) -> u32| {
            scopes.iter().map(count).sum::<u32>() as f32
                / scopes.iter().map(|scope| scope.capturing).sum::<u32>() as f32
        };
        let point = |&[file, rank, level, copy]: &[i32; 4]| [file, rank, level + copy].map(|value| value as f32);
        let is_baring = self.royal != 0 && self.rules.setup.pieces.iter().any(|piece| piece.kinds() & !self.royal != 0);
        Survey {
            kinds: measured.into_iter().map(|(survey, _)| survey).collect(),
            points: self.rules.board.seen.iter().map(|seen| seen.iter().map(point).collect()).collect(),
            forbids_checks: self.plans.doubt_all_checks(&self.rules),
            has_tallies: self.has_tallies(),
            captures_displace: share(|scope| scope.displacing) > 0.9,
            captures_return: share(|scope| scope.pocketing) > 0.5,
            baring_wins: is_baring
                && self.score_without(&mut self.laid_out(&self.rules.setup), 0, !self.royal) == Some(0.0),
        }
    }

    /// For the first player. Also returns where it can end from each cell.
    fn measure_kind(&self, kind: usize, states: &mut [State<N>]) -> (KindSurvey, Vec<Bits<N>>) {
        let cells = self.rules.board.cells();
        let (mut steps, mut captures, mut ends) = (vec![0.0; cells], vec![0.0; cells], vec![Bits::NONE; cells]);
        let (mut promotions, mut becomes, weight) = (Bits::NONE, 0, 1.0 / states.len() as f32);
        let (mut alone, release) = (self.cleared(), self.release(kind));
        for cell in 0..cells {
            for (state, weight) in states.iter_mut().map(|state| (state, weight)).chain([(&mut alone, 0.0)]) {
                let mark = state.position.mark();
                release.inspect(|&(slot, value)| state.position.assign_number(slot, value));
                state.position.put(cell, PieceWord::new(0, kind));
                let (scope, _) = self.scope(state, 0, Bits::single(cell));
                state.position.undo_to(mark);
                steps[cell] += scope.steps.count() as f32 * weight;
                captures[cell] += scope.captures.count() as f32 * weight;
                (ends[cell], promotions, becomes) =
                    (ends[cell] | scope.ends, promotions | scope.promotions, becomes | scope.becomes);
            }
        }
        let by_player = |cells: Bits<N>| {
            let board = &self.rules.board;
            (0..board.players())
                .map(|player| cells.filter_map(|cell| board.cell_seen_at(player, board.points[cell])).collect())
                .collect()
        };
        let goal_cells: Vec<Vec<usize>> =
            (0..self.rules.players()).map(|player| self.goal_cells(player, kind).collect()).collect();
        let survey = KindSurvey {
            steps: vec![steps],
            captures: vec![captures],
            restrains: 0.0,
            becomes: bits(becomes).collect(),
            promotion_cells: by_player(promotions),
            goal_count: self.goal_count(kind, &goal_cells[0]),
            goal_cells,
            royal: self.royal >> kind & 1 == 1,
        };
        (survey, ends)
    }

    fn as_seen_by(&self, player: usize, table: &[f32]) -> Vec<f32> {
        let board = &self.rules.board;
        board.seen[player].iter().map(|&point| board.cell_at(point).map_or(0.0, |cell| table[cell])).collect()
    }

    /// The cells that the first player's pieces of a kind can get to from the set-up; all, if they have none.
    pub(crate) fn territory(&self, kind: usize, ends: &[Bits<N>]) -> Bits<N> {
        let mut reached: Bits<N> =
            (0..ends.len()).filter(|&cell| self.rules.setup.pieces[cell] == PieceWord::new(0, kind)).collect();
        while let wider = reached.fold(reached, |all, cell| all | ends[cell])
            && wider != reached
        {
            reached = wider;
        }
        if reached.is_empty() { self.all } else { reached }
    }

    /// The mean number of the second player's quiet moves when a piece of this kind is on the board.
    fn enemy_freedom(&self, kind: usize, states: &mut [State<N>]) -> f32 {
        let (mut rng, enemy) = (Rng::with_seed(1), self.rules.enemies(0).next().unwrap_or(0));
        let freedom = |state: &mut State<N>| {
            let mark = state.position.mark();
            state.position.put(rng.usize(..self.rules.board.cells()), PieceWord::new(0, kind));
            let (_, moves) = self.scope(state, enemy, self.all);
            state.position.undo_to(mark);
            moves as f32
        };
        let trials = states.len() as f32;
        states.iter_mut().map(freedom).sum::<f32>() / trials
    }
}
