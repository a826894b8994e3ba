//! Counting lines of whole turns.

use motley_game::STATES_IN_A_TURN;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Form, Move, State, board::mix, meter::Meter};
use crate::model::{NOWHERE, Rules, Spot};

/// Each step of a partial move takes a frame of the stack.
const MOST_STEPS: usize = 10_000;

/// The states that the turns from one position have led to.
#[derive(Default)]
struct Seen {
    /// By the key of all but the last move: the first last move that came with it.
    boards: FxHashMap<u64, [Spot; 2]>,
    /// Whole keys, where a board has come with several.
    whole: FxHashSet<u64>,
    /// Room for [`count_plain_turns`].
    plain: FxHashSet<u64>,
}

impl Rules {
    /// `None` if a block passes a limit, or a turn has too many states.
    pub(crate) fn perft(&self, state: &mut State, depth: u32) -> Option<u64> {
        let mut seen: Vec<Seen> = (0..depth).map(|_| Seen::default()).collect();
        self.count_lines(state, &mut seen)
    }

    /// One turn for each of `seen`.
    #[inline]
    fn count_lines(&self, state: &mut State, seen: &mut [Seen]) -> Option<u64> {
        let Some((now, later)) = seen.split_first_mut() else { return Some(1) };
        if self.goal_outcome(state).is_some() {
            return Some(0);
        }
        now.boards.clear();
        now.whole.clear();
        self.count_rest_of_turn(state, now, later)
    }

    fn count_rest_of_turn(&self, state: &mut State, now: &mut Seen, later: &mut [Seen]) -> Option<u64> {
        state.with_list(|state, moves| {
            self.legal_moves(state, moves);
            if state.overrun().is_some() || now.boards.len() > STATES_IN_A_TURN {
                return None;
            }
            if later.is_empty()
                && let Some(count) = count_plain_turns(state, moves, &mut now.plain)
            {
                return Some(count);
            }
            let mut total = 0;
            for &action in &*moves {
                let undo = self.make(state, action);
                let count = match self.is_new(state, now) {
                    false => Some(0),
                    true if state.board.flow.chain.is_none() => self.count_lines(state, later),
                    true if state.history.len() - state.turn_began > MOST_STEPS => {
                        state.meter.stop(action.block, Meter::TOO_MANY_STEPS);
                        None
                    }
                    true => self.count_rest_of_turn(state, now, later),
                };
                self.unmake(state, undo);
                total += count?;
            }
            Some(total)
        })
    }

    #[inline]
    fn is_new(&self, state: &mut State, seen: &mut Seen) -> bool {
        let (key, last) = (state.board.key(), state.board.flow.last);
        let Some(first) = seen.boards.insert(key, last) else { return true };
        if !self.reads_last || first == last {
            return false;
        }
        state.board.flow.last = first;
        seen.whole.insert(self.whole_key(state));
        state.board.flow.last = last;
        seen.whole.insert(self.whole_key(state))
    }

    /// Of the state, with the last move counted only by the difference that it makes to the next.
    pub(crate) fn whole_key(&self, state: &mut State) -> u64 {
        if !self.reads_last {
            return state.board.key();
        }
        let mut keys = state.with_list(|state, moves| {
            self.legal_moves(state, moves);
            let leads_to = |&action| {
                let undo = self.step(state, action);
                let key = state.board.key();
                self.unmake(state, undo);
                key
            };
            moves.iter().map(leads_to).collect::<Vec<u64>>()
        });
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().fold(state.board.key(), |all, key| all ^ mix(key, 4 << 16))
    }
}

/// The number of states that `moves` lead to, if each is a whole turn that only takes one piece to a cell which its
/// owner didn't hold. Two such lead to one state only if they are alike, so none has to be made.
#[inline]
fn count_plain_turns(state: &State, moves: &[Move], distinct: &mut FxHashSet<u64>) -> Option<u64> {
    let is_plain = |action: &Move| {
        action.form == Form::Plain
            && !action.is_partial()
            && action.captures == NOWHERE
            && match action.from {
                NOWHERE => state.board.at(action.to).is_empty(),
                from => state.board.at(action.to).owner() != state.board.at(from).owner(),
            }
    };
    (state.board.flow.chain.is_none() && moves.iter().all(is_plain)).then(|| {
        let signature = |it: &Move| {
            [it.from, it.to, it.mover, it.becomes].into_iter().fold(0, |all, part| all << 16 | u64::from(part))
        };
        distinct.clear();
        distinct.extend(moves.iter().map(signature));
        distinct.len() as u64
    })
}
