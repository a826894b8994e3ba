//! The legal moves: those that leave the royal pieces safe, and passes.

use super::{Form, Move, State, meter::Meter};
use crate::model::{NOWHERE, Passing, Rules, Turn};

/// A step that leaves a royal piece attacked is legal if so many more can make it safe.
const RESCUE_STEPS: u32 = 8;

impl Rules {
    /// Several may lead to the same state. There are none if a limit is passed.
    pub(crate) fn legal_moves(&self, state: &mut State, moves: &mut Vec<Move>) {
        self.legal_moves_among(state, moves, |_| true);
        let may_rest = match (state.board.flow.chain, self.options.pass_turn) {
            (Some(_), _) => self.options.pass_partial || moves.is_empty(),
            (None, Passing::Never) => false,
            // Dice that could decline to be rolled would be no use.
            (None, Passing::Always) if self.order.is_seat(self.turn(state).chooser) => true,
            (None, _) => moves.is_empty(),
        };
        let rest = if state.board.flow.chain.is_some() { Move::STOP } else { Move::PASS };
        if may_rest && self.threatening_turn(state).is_none_or(|threat| self.is_safe(state, rest, threat, 0)) {
            moves.push(rest);
        }
        if state.overrun().is_some() {
            moves.clear();
        }
    }

    /// Those that capture or promote.
    pub(crate) fn forcing_moves(&self, state: &mut State, moves: &mut Vec<Move>) {
        self.legal_moves_among(state, moves, Move::is_forcing);
    }

    /// Leaves out passes.
    #[inline]
    fn legal_moves_among(&self, state: &mut State, moves: &mut Vec<Move>, is_wanted: impl Fn(Move) -> bool) {
        moves.clear();
        state.meter.refill();
        self.foremost_moves(state, moves);
        self.keep_maximal(state, moves);
        moves.retain(|&action| is_wanted(action));
        if let Some(threat) = self.threatening_turn(state).filter(|_| !moves.is_empty()) {
            self.keep_safe(state, moves, threat);
        }
        if state.overrun().is_some() {
            moves.clear();
        }
    }

    /// If nothing is attacked now, a move that changes no cell which the attackers' blocks read can't expose anything.
    fn keep_safe(&self, state: &mut State, moves: &mut Vec<Move>, threat: Turn) {
        state.trace.clear();
        let is_calm = self.exposed_royal::<true>(state, threat, |_| true).is_none()
            && !state.trace.is_volatile
            && !self.options.recycle_promotions;
        let Turn { chooser, side, .. } = self.turn(state);
        let royals = &self.watch.royals[usize::from(chooser)];
        moves.retain(|&action| {
            let Move { form, from, to, captures, mover, becomes, .. } = action;
            let owner = if from == NOWHERE { side } else { state.board.at(from).owner() };
            let is_harmless = is_calm
                && form == Form::Plain
                && owner != threat.side
                && !royals.iter().any(|&royal| royal == mover || royal == becomes)
                && !(state.trace.has(from) || state.trace.has(to) || state.trace.has(captures));
            is_harmless || self.is_safe(state, action, threat, 0)
        });
    }

    pub(super) fn is_safe(&self, state: &mut State, action: Move, threat: Turn, depth: u32) -> bool {
        if state.meter.is_overdrawn() && !action.is_idle() {
            state.meter.stop(action.block, Meter::TOO_SLOW);
            return false;
        }
        let undo = self.step(state, action);
        let is_safe = self.exposed_royal::<false>(state, threat, |_| true).is_none()
            || action.is_partial() && depth < RESCUE_STEPS && self.can_go_on(state, depth + 1);
        self.unmake(state, undo);
        is_safe
    }

    /// Whether the piece that has just made a partial move has a legal one to follow.
    pub(super) fn can_go_on(&self, state: &mut State, depth: u32) -> bool {
        let threat = self.threatening_turn(state);
        state.with_list(|state, moves| {
            self.foremost_moves(state, moves);
            moves.iter().any(|&action| threat.is_none_or(|threat| self.is_safe(state, action, threat, depth)))
        })
    }

    /// All the moves that are emitted, those of the highest priority, those of the longest chains, and the legal ones.
    pub(crate) fn stages(&self, state: &mut State) -> [Vec<Move>; 4] {
        let (mut emitted, mut foremost, mut legal) = (Vec::new(), Vec::new(), Vec::new());
        self.legal_moves(state, &mut legal);
        state.meter.refill();
        self.foremost_moves(state, &mut foremost);
        let mut longest = foremost.clone();
        self.keep_maximal(state, &mut longest);
        (0..self.ranks).for_each(|rank| self.moves_of_rank(state, rank, &mut emitted));
        [emitted, foremost, longest, legal]
    }

    pub(crate) fn has_legal_move(&self, state: &mut State) -> bool {
        state.with_list(|state, moves| {
            self.legal_moves(state, moves);
            !moves.is_empty()
        })
    }
}
