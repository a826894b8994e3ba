//! Move ordering: the table's move, then captures and promotions, killers, and quiet moves by their history.

use std::hash::{Hash, Hasher};

use motley_game::{Kind, MoveFacts, Player};

use crate::value::{MAX_PLY, Value};

const HISTORY_BITS: u32 = 14;

/// Better moves sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    TableMove,
    /// Most valuable victim first, then least valuable attacker.
    Forcing {
        negated_gain: Value,
        mover: Value,
    },
    Killer {
        age: usize,
    },
    Quiet {
        negated_history: i32,
    },
}

impl Rank {
    /// `None` for a quiet move.
    pub fn of_forcing(facts: MoveFacts, piece_values: &[Value]) -> Option<Self> {
        let value = |kind: Option<Kind>| kind.map_or(0, |kind| piece_values[kind]);
        facts.is_forcing().then(|| {
            let promotion = if facts.becomes.is_some() { value(facts.becomes) - value(facts.mover) } else { 0 };
            Self::Forcing { negated_gain: -value(facts.victim) - promotion, mover: value(facts.mover) }
        })
    }
}

/// Remembers which quiet moves have caused cut-offs.
pub struct Refutations<M> {
    /// By ply, the newest first.
    killers: Vec<[Option<M>; 2]>,
    /// Indexed by a hash of the move, so that its size doesn't depend on the board's.
    history: Vec<i32>,
}

impl<M: Copy + Eq + Hash> Refutations<M> {
    pub fn new() -> Self {
        Self { killers: vec![[None; 2]; MAX_PLY], history: vec![0; 1 << HISTORY_BITS] }
    }

    pub fn clear(&mut self) {
        self.killers.fill([None; 2]);
        self.history.fill(0);
    }

    pub fn rank(&self, action: M, player: Player, ply: usize) -> Rank {
        match self.killers[ply].iter().position(|&killer| killer == Some(action)) {
            Some(age) => Rank::Killer { age },
            None => Rank::Quiet { negated_history: -self.history[history_index(action, player)] },
        }
    }

    pub fn record(&mut self, action: M, player: Player, ply: usize, depth: i32) {
        let killers = &mut self.killers[ply];
        if killers[0] != Some(action) {
            *killers = [Some(action), killers[0]];
        }
        let history = &mut self.history[history_index(action, player)];
        *history = history.saturating_add(depth * depth);
    }
}

fn history_index(action: impl Hash, player: Player) -> usize {
    let mut hasher = FibonacciHasher(player as u64);
    action.hash(&mut hasher);
    (hasher.finish() >> (u64::BITS - HISTORY_BITS)) as usize
}

/// Fast, and the same in every run. Only its high bits are well mixed.
struct FibonacciHasher(u64);

impl Hasher for FibonacciHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(29) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
