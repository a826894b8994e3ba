//! What wins and loses, found by asking the endings about positions made for the purpose.

use motley_game::Bits;
use motley_lang::ir::PieceWord;

use crate::{
    machine::{Machine, Question},
    state::{NO_PHASE, State, Turn},
    variant::Variant,
};

/// How many pieces are added in search of an ending.
const MOST_PIECES: usize = 8;

impl<const N: usize> Variant<N> {
    /// How many pieces of a kind win for the first player. With goal cells, a win could be by place instead.
    pub(crate) fn goal_count(&self, kind: usize, goal_cells: &[usize]) -> Option<u32> {
        let mut state = self.laid_out(&self.rules.setup);
        if !goal_cells.is_empty() || self.score_after_move_of(&mut state, 0, 0).is_some() {
            return None;
        }
        (self.all - state.position.occupied()).take(MOST_PIECES).find_map(|cell| {
            state.position.put(cell, PieceWord::new(0, kind));
            let wins = self.score_after_move_of(&mut state, 0, 0) == Some(1.0);
            wins.then(|| (state.position.owned_by(0) & state.position.holding(1 << kind)).count())
        })
    }

    /// What the first player would score by having no move.
    pub(crate) fn score_when_stuck(&self) -> Option<f64> {
        let mut state = self.laid_out(&self.rules.setup);
        state.turn = Turn { phase: NO_PHASE, last_mover: (self.rules.players() - 1) as u8, ..Turn::default() };
        let outcome = Machine::new(self, &mut state).outcome(Question::Whole);
        outcome.filter(|_| self.rules.players() > 1).map(|outcome| outcome.scores[0])
    }

    /// Where a player wins by moving a piece of the set-up to. The players' goals need not mirror each other.
    pub(crate) fn goal_cells(&self, player: usize, kind: usize) -> Bits<N> {
        let mut state = self.laid_out(&self.rules.setup);
        let from = (state.position.owned_by(player) & state.position.holding(1 << kind)).first();
        let mut wins_on = |cell: Option<usize>| {
            let mark = state.position.mark();
            if let Some(cell) = cell {
                let displaced = state.position.put(cell, PieceWord::new(player, kind));
                from.filter(|&from| from != cell).map(|from| state.position.put(from, displaced));
            }
            let wins = self.score_after_move_of(&mut state, player, player) == Some(1.0);
            state.position.undo_to(mark);
            wins
        };
        if wins_on(None) { Bits::NONE } else { self.all.filter(|&cell| wins_on(Some(cell))).collect() }
    }

    pub(crate) fn score_after_move_of(&self, state: &mut State<N>, mover: usize, player: usize) -> Option<f64> {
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
}
