//! A compiled game behind the [`Game`] trait.

use fastrand::Rng;
use motley_game::{
    About, Actor, Attempt, Bits, Cell, Described, Game, HandContents, Kind, MoveDiagram, MoveFacts, Outcome, Overrun,
    Piece, Player, PositionError, Range, ReadPosition, Refusal, RuleCount, Scene, Soundness, Survey, View,
};
use motley_lang::ir::{NEUTRAL, PhaseActor, PieceWord, slot};

use crate::{
    action::{self, Move},
    machine::{Machine, Question},
    state::{State, Undo},
    variant::Variant,
};

/// Rules end a game at the second to about this occurrence of a position.
const MOST_OCCURRENCES: u8 = 6;

pub fn public_piece(piece: PieceWord) -> Piece {
    Piece { owner: Some(piece.owner()).filter(|&owner| owner != NEUTRAL), kind: piece.kind() }
}

impl<const N: usize> Variant<N> {
    /// The move rules of the first phase that are not served by tables, and whether pins judge royal safety there.
    pub fn slow_rules(&self) -> Option<(Vec<String>, bool)> {
        self.plans.summary(&self.rules)
    }

    /// The attacked royal pieces of the player to move; with `wants_any`, at least one of them.
    pub(crate) fn checked(&self, state: &mut State<N>, wants_any: bool) -> Bits<N> {
        let royals = state.position.owned_by(state.turn.side.into()) & state.position.holding(self.royal);
        if royals.is_empty() || self.actor(state) == Actor::Chance {
            return Bits::NONE;
        }
        Machine::new(self, state).attacked(0, royals, self.all, wants_any)
    }
}

impl<const N: usize> Game for Variant<N> {
    type State = State<N>;
    type Move = Move;
    type Undo = Undo;
    type Cells = Bits<N>;

    fn about(&self) -> &About {
        &self.rules.about
    }

    fn start(&self) -> State<N> {
        self.started(&self.rules.setup)
    }

    fn setup(&self, number: u64) -> Option<State<N>> {
        let shuffle = self.rules.shuffle.as_ref().filter(|_| number < self.rules.about.setups)?;
        Some(self.started(&self.shuffled(shuffle, number)))
    }

    #[inline(always)]
    fn actor(&self, state: &State<N>) -> Actor {
        match self.rules.phases.get(usize::from(state.turn.phase)) {
            Some(phase) if phase.by == PhaseActor::Chance => Actor::Chance,
            _ => Actor::Player(state.turn.side.into()),
        }
    }

    #[inline(always)]
    fn between_turns(&self, state: &State<N>) -> bool {
        state.turn.handed_over
    }

    fn is_setting_up(&self, state: &State<N>) -> bool {
        usize::from(state.turn.phase) < self.rules.start_phases
    }

    fn is_eliminated(&self, state: &State<N>, player: Player) -> bool {
        player < self.rules.players() && state.turn.out >> player & 1 == 1
    }

    fn moves(&self, state: &mut State<N>, moves: &mut Vec<Move>) {
        moves.clear();
        let mut machine = Machine::new(self, state);
        machine.list_moves(moves, false);
        if !machine.allows_moves(moves.len()) || machine.is_stopped() {
            moves.clear();
        }
    }

    fn captures(&self, state: &mut State<N>, moves: &mut Vec<Move>) {
        moves.clear();
        Machine::new(self, state).list_moves(moves, true);
    }

    fn odds(&self, state: &mut State<N>, odds: &mut Vec<(Move, f64)>) {
        odds.clear();
        let Some(phase) = self.rules.phases.get(usize::from(state.turn.phase)) else { return };
        let first = Machine::new(self, state).find_all(phase.rules);
        let total: f64 = state.scratch.found[first..].iter().map(|found| found.odds as f64).sum();
        odds.extend(state.scratch.found.drain(first..).map(|found| (found.action, found.odds as f64 / total)));
    }

    fn make(&self, state: &mut State<N>, action: Move) -> Undo {
        let undo = state.undo_point();
        if self.code.is_plain {
            self.make_by_phases(state, action)
        } else {
            self.make_quickly(state, action)
        }
        Machine::new(self, state).note_turn();
        undo
    }

    #[inline(always)]
    fn unmake(&self, state: &mut State<N>, undo: Undo) {
        state.undo(undo);
    }

    fn outcome(&self, state: &mut State<N>) -> Option<Outcome> {
        Machine::new(self, state).outcome(Question::Whole)
    }

    #[inline]
    fn quick_outcome(&self, state: &mut State<N>) -> Option<Outcome> {
        if state.turn.out == 0 && state.scratch.stoppage.is_none() && !self.code.omen.shows(state) {
            return None;
        }
        // An earlier ending, such as mate, may outrank the one that holds.
        Machine::new(self, state).outcome(Question::IfMobile).and_then(|_| self.outcome(state))
    }

    fn agreed_outcome(&self, state: &mut State<N>) -> Outcome {
        Machine::new(self, state).outcome(Question::Agreed).expect("an agreed stop has a result")
    }

    fn overrun(&self, state: &State<N>) -> Option<Overrun> {
        state.scratch.stoppage.map(|stoppage| stoppage.described(&self.rules))
    }

    fn key(&self, state: &mut State<N>) -> u64 {
        Machine::new(self, state).key()
    }

    fn ends_line(&self, state: &mut State<N>) -> bool {
        Machine::new(self, state).ends_line()
    }

    fn perft(&self, state: &mut State<N>, depth: u32) -> Result<u64, Overrun> {
        let count = if self.code.is_plain {
            motley_game::perft(self, state, depth)?
        } else if self.turns.has_single_moves {
            self.count_lines(state, depth)
        } else {
            self.count_turns(state, depth).ok_or_else(Overrun::of_a_turn)?
        };
        self.overrun(state).map_or(Ok(count), Err)
    }

    #[inline(always)]
    fn hash(&self, state: &State<N>) -> u64 {
        state.hash()
    }

    #[inline(always)]
    fn likely_hash(&self, state: &State<N>, action: Move) -> Option<u64> {
        self.is_in_simple_turn(state).then(|| self.hash_if_displaced(state, action))?
    }

    #[inline]
    fn repetition_outcome(&self, state: &mut State<N>) -> Option<Outcome> {
        if state.turn.begun || state.history.occurrences() < 2 {
            return None;
        }
        (2..=MOST_OCCURRENCES).find_map(|times| Machine::new(self, state).outcome(Question::Repeated(times)))
    }

    #[inline]
    fn in_check(&self, state: &mut State<N>) -> bool {
        let turn = state.turn;
        if let Some(bit) = self.code.sides[usize::from(turn.side)].watched_check
            && self.is_in_simple_turn(state)
            && let Some(now) = state.history.turns.last()
        {
            return now.watched >> bit & 1 == 1;
        }
        !self.checked(state, true).is_empty()
    }

    #[inline(always)]
    fn facts(&self, state: &State<N>, action: Move) -> MoveFacts {
        let to = action.get(action::TO);
        let on_target = || to.filter(|_| action.is(action::CAPTURES)).map(|to| state.position.piece(to).kind());
        let victim = action.get(action::VICTIM).or_else(on_target);
        MoveFacts {
            mover: action.get(action::KIND),
            from: action.get(action::FROM),
            to,
            victim,
            becomes: action.get(action::BECOMES),
        }
    }

    fn pass(&self, state: &mut State<N>) -> Option<Undo> {
        let undo = self.is_in_simple_turn(state).then(|| state.undo_point())?;
        self.hand_over(state, false);
        state.turn.skipped = state.turn.skipped.wrapping_add(1);
        Machine::new(self, state).note_turn();
        Some(undo)
    }

    fn soundness(&self) -> Soundness {
        let stalemate = self.score_when_stuck();
        Soundness {
            compulsory_moves: !self.rules.layers[0].compels.is_empty(),
            long_turns: !self.turns.has_single_moves,
            drops: !self.playable_hands.is_empty(),
            material_is_a_burden: self.score_without(&mut self.start(), 0, u64::MAX) == Some(1.0),
            stalemate_wins: stalemate == Some(1.0),
            stalemate_loses: stalemate == Some(0.0),
        }
    }

    #[inline(always)]
    fn occupied(&self, state: &State<N>) -> Bits<N> {
        state.position.occupied()
    }

    #[inline(always)]
    fn owned_by(&self, state: &State<N>, player: Player) -> Bits<N> {
        state.position.owned_by(player)
    }

    #[inline(always)]
    fn cells_of(&self, state: &State<N>, player: Player, kind: Kind) -> Bits<N> {
        state.position.owned_by(player) & state.position.set(slot::kind(kind))
    }

    #[inline(always)]
    fn in_hand(&self, state: &State<N>, player: Player, kind: Kind) -> u32 {
        self.playable_hands.iter().map(|hand| state.position.number(hand.slot_of(player, kind)) as u32).sum()
    }

    #[inline(always)]
    fn range(&self, player: Player, kind: Kind, from: Cell, occupied: Bits<N>) -> Range<Bits<N>> {
        match self.ranges.get(player * self.rules.about.kinds.len() + kind) {
            Some(range) => range.among(&self.reaches, from, occupied),
            None => Range::default(),
        }
    }

    fn widest_range(&self, player: Player, kind: Kind, from: Cell) -> Range<Bits<N>> {
        let range = self.ranges.get(player * self.rules.about.kinds.len() + kind);
        range.map(|range| range.at_most(from)).unwrap_or_default()
    }

    #[inline]
    fn standing(&self, state: &State<N>, player: Player) -> f32 {
        self.standing_in(&state.position, player)
    }

    #[inline(always)]
    fn idle_turns(&self, state: &State<N>) -> u32 {
        state.turn.idle.into()
    }

    #[inline(always)]
    fn accelerated<T>(&self, work: impl FnOnce() -> T) -> T {
        self.cpu.run::<N, _>(work)
    }

    fn survey(&self) -> Survey {
        self.measure_kinds()
    }

    fn vital_kinds(&self, state: &State<N>, player: Player, vital: &mut [bool]) {
        let mut state = state.clone();
        for (kind, is_vital) in vital.iter_mut().enumerate() {
            *is_vital = self.score_without(&mut state, player, 1 << kind) == Some(0.0);
        }
    }

    fn view(&self, state: &mut State<N>, player: Player) -> View {
        View { player, text: self.position_text(state, Some(player)) }
    }

    fn guess(&self, view: &View, rng: &mut Rng) -> Option<State<N>> {
        self.guess_state(view, rng)
    }

    fn read_position(&self, text: &str) -> Result<ReadPosition<State<N>>, PositionError> {
        self.parse_position(text, None)
    }

    fn impossibilities(&self, state: &mut State<N>) -> Vec<String> {
        self.impossibilities_of(state)
    }

    fn arrange(
        &self,
        pieces: &[Option<Piece>],
        hands: &[HandContents],
        to_move: Player,
    ) -> Result<State<N>, PositionError> {
        self.arranged(pieces, hands, to_move)
    }

    fn write_position(&self, state: &mut State<N>) -> String {
        self.position_text(state, None)
    }

    fn described_moves(&self, state: &mut State<N>) -> Vec<Described<Move>> {
        if self.quick_outcome(state).is_some() { Vec::new() } else { self.spell_moves(state) }
    }

    fn read_move(&self, state: &mut State<N>, text: &str) -> Result<Described<Move>, Refusal> {
        self.parse_move(state, text)
    }

    fn why_not(&self, state: &mut State<N>, attempt: &Attempt) -> Refusal {
        self.refusal(state, attempt)
    }

    fn scene(&self, state: &mut State<N>, viewer: Option<Player>) -> Scene {
        self.scene_for(state, viewer)
    }

    fn count_rules(&self, state: &mut State<N>, played: Move, counts: &mut [RuleCount]) {
        Machine::new(self, state).count_rules(played, counts);
    }

    fn diagram(&self, kind: Kind) -> Option<MoveDiagram> {
        self.move_diagram(kind)
    }
}
