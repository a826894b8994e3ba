//! Measures what each kind can do, by trying its moves in random positions.

use fastrand::Rng;
use motley_game::{KindSurvey, MoveDiagram, Survey};
use motley_lang::ir::{PhaseActor, PieceWord, bits};

use crate::{
    bits::Bits,
    machine::{Flow, Machine, Mode, Question},
    state::{State, Turn},
    variant::Variant,
};

/// Trials of each kind, spread over the cells.
const TRIALS: usize = 800;
/// The share of the set-up's pieces that a middle game still has.
const STILL_STANDING: f32 = 0.75;

/// What one piece can do in one position.
#[derive(Default)]
struct Scope<const N: usize> {
    steps: Bits<N>,
    captures: Bits<N>,
    /// Everywhere that it can end, capturing or not.
    ends: Bits<N>,
    promotions: Bits<N>,
    becomes: u64,
}

impl<const N: usize> Variant<N> {
    /// Without regard to its own royal piece's safety, in any phase of the first player's turn.
    fn scope(&self, state: &mut State<N>, side: usize, origins: Bits<N>) -> (Scope<N>, usize) {
        let (mut scope, mut quiet_moves) = (Scope::default(), 0);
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
                    Flow::Continue(())
                },
            );
        }
        (scope, quiet_moves)
    }

    /// The variables as they start, and no pieces.
    fn cleared(&self) -> State<N> {
        let mut state = self.laid_out(&self.rules.setup);
        for cell in state.position.occupied() {
            state.position.put(cell, PieceWord::NONE);
        }
        self.touch(&mut state.position, self.all);
        state
    }

    fn scattered(&self, rng: &mut Rng) -> State<N> {
        let (rules, mut state) = (&self.rules, self.cleared());
        let mut army: Vec<PieceWord> = rules.setup.pieces.iter().copied().filter(|piece| !piece.is_none()).collect();
        if army.is_empty() && !rules.about.kinds.is_empty() {
            army = (0..rules.board.cells() / 2)
                .map(|index| PieceWord::new(index % rules.players(), rng.usize(..rules.about.kinds.len())))
                .collect();
        }
        for piece in army {
            if rng.f32() < STILL_STANDING || piece.kinds() & self.royal != 0 {
                state.position.put(rng.usize(..rules.board.cells()), piece);
            }
        }
        state
    }

    pub(crate) fn measure_kinds(&self) -> Survey {
        let mut rng = Rng::with_seed(0);
        let mut states: Vec<State<N>> =
            (0..(TRIALS / self.rules.board.cells()).clamp(2, 16)).map(|_| self.scattered(&mut rng)).collect();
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
        Survey { kinds: measured.into_iter().map(|(survey, _)| survey).collect() }
    }

    /// For the first player. Also returns where it can end from each cell.
    fn measure_kind(&self, kind: usize, states: &mut [State<N>]) -> (KindSurvey, Vec<Bits<N>>) {
        let cells = self.rules.board.cells();
        let (mut steps, mut captures, mut ends) = (vec![0.0; cells], vec![0.0; cells], vec![Bits::NONE; cells]);
        let (mut promotions, mut becomes, weight) = (Bits::NONE, 0, 1.0 / states.len() as f32);
        let mut alone = self.cleared();
        for cell in 0..cells {
            for (state, weight) in states.iter_mut().map(|state| (state, weight)).chain([(&mut alone, 0.0)]) {
                let mark = state.position.mark();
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
        let survey = KindSurvey {
            steps: vec![steps],
            captures: vec![captures],
            restrains: 0.0,
            becomes: bits(becomes).collect(),
            promotion_cells: by_player(promotions),
            goal_cells: by_player(self.goal_cells(kind)),
            royal: self.royal >> kind & 1 == 1,
        };
        (survey, ends)
    }

    fn as_seen_by(&self, player: usize, table: &[f32]) -> Vec<f32> {
        let board = &self.rules.board;
        board.seen[player].iter().map(|&point| board.cell_at(point).map_or(0.0, |cell| table[cell])).collect()
    }

    /// The cells that the first player's pieces of a kind can get to from the set-up; all, if they have none.
    fn territory(&self, kind: usize, ends: &[Bits<N>]) -> Bits<N> {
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

    /// Where the first player wins by moving a piece of the set-up to.
    fn goal_cells(&self, kind: usize) -> Bits<N> {
        let mut state = self.laid_out(&self.rules.setup);
        let from = (state.position.owned_by(0) & state.position.holding(1 << kind)).first();
        let mut wins_on = |cell: Option<usize>| {
            let mark = state.position.mark();
            if let Some(cell) = cell {
                let displaced = state.position.put(cell, PieceWord::new(0, kind));
                from.filter(|&from| from != cell).map(|from| state.position.put(from, displaced));
            }
            let wins = self.score_after_move_of(&mut state, 0, 0) == Some(1.0);
            state.position.undo_to(mark);
            wins
        };
        if wins_on(None) { Bits::NONE } else { self.all.filter(|&cell| wins_on(Some(cell))).collect() }
    }

    fn score_after_move_of(&self, state: &mut State<N>, mover: usize, player: usize) -> Option<f64> {
        let (turn, next) = (state.turn, ((mover + 1) % self.rules.players()) as u8);
        state.turn = Turn {
            owner: next,
            side: next,
            last_mover: mover as u8,
            phase: self.rules.start_phases as u8,
            ..Turn::default()
        };
        let outcome = Machine::new(self, state).outcome(Question::EndsLine);
        state.turn = turn;
        outcome.map(|outcome| outcome.scores[player])
    }

    /// What a player would score on losing all their pieces of these kinds, if that would end the game.
    pub(crate) fn score_without(&self, state: &mut State<N>, player: usize, kinds: u64) -> Option<f64> {
        let (mark, mover) = (state.position.mark(), (player + self.rules.players() - 1) % self.rules.players());
        for cell in state.position.owned_by(player) & state.position.holding(kinds & self.rules.all_kinds()) {
            state.position.put(cell, PieceWord::NONE);
        }
        let mut score = self.score_after_move_of(state, mover, player);
        if score.is_none() && state.position.owned_by(player).is_empty() {
            // Having no pieces may end the game only by way of having no move.
            let turn = std::mem::replace(
                &mut state.turn,
                Turn {
                    owner: player as u8,
                    side: player as u8,
                    phase: self.rules.start_phases as u8,
                    ..Turn::default()
                },
            );
            score = Machine::new(self, state).outcome(Question::Whole).map(|outcome| outcome.scores[player]);
            state.turn = turn;
        }
        state.position.undo_to(mark);
        score
    }

    pub(crate) fn move_diagram(&self, kind: usize) -> Option<MoveDiagram> {
        let (board, mut state) = (&self.rules.board, self.cleared());
        let (piece, enemy) = (PieceWord::new(0, kind), self.rules.enemies(0).next());
        let mut with = |pieces: &[(usize, PieceWord)]| {
            let mark = state.position.mark();
            pieces.iter().for_each(|&(cell, piece)| _ = state.position.put(cell, piece));
            let (scope, _) = self.scope(&mut state, 0, Bits::single(pieces[0].0));
            state.position.undo_to(mark);
            scope
        };
        let ends: Vec<Bits<N>> = self.all.map(|cell| with(&[(cell, piece)]).ends).collect();
        let off_centre = |cell: usize| {
            (0..3).map(|axis| (2 * board.points[cell][axis] - board.frame.size[axis] - 1).pow(2)).sum::<i32>()
        };
        let from = self.territory(kind, &ends).min_by_key(|&cell| (ends[cell].is_empty(), off_centre(cell)))?;
        // Some kinds can be captured only by some others.
        let prey: Vec<PieceWord> = enemy
            .into_iter()
            .flat_map(|enemy| bits(self.rules.all_kinds() & !self.royal).map(move |kind| PieceWord::new(enemy, kind)))
            .collect();
        let steps = with(&[(from, piece)]).steps;
        let mut captures_with = |screens: &[(usize, PieceWord)]| -> Vec<usize> {
            let free = self.all.filter(|&cell| cell != from && screens.iter().all(|screen| screen.0 != cell));
            free.filter(|&cell| {
                prey.iter()
                    .any(|&prey| with(&[&[(from, piece), (cell, prey)], screens].concat()).captures.contains(cell))
            })
            .collect()
        };
        let mut diagram =
            MoveDiagram { from, steps: steps.collect(), captures: captures_with(&[]), screens: Vec::new() };
        let ahead = board.cell_at(std::array::from_fn(|axis| {
            board.points[from][axis] + 2 * i32::from(axis == motley_lang::board::RANK)
        }));
        if let (Some(screen), Some(&blocker), true) = (ahead, prey.first(), diagram.captures.is_empty()) {
            diagram.captures = captures_with(&[(screen, blocker)]);
            if !diagram.captures.is_empty() {
                (diagram.screens, diagram.steps) =
                    (vec![screen], with(&[(from, piece), (screen, blocker)]).steps.collect());
            }
        }
        (!diagram.steps.is_empty() || !diagram.captures.is_empty()).then_some(diagram)
    }
}
