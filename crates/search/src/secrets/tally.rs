//! Counts how often each state is drawn.

use std::collections::HashSet;

use motley_game::Game;

/// Enough to meet nearly every value of a secret that has a handful.
const MAX_DRAWS: u32 = 32;
/// Each further state takes depth from all the others.
const MAX_STATES: usize = 8;

struct Sample<S> {
    state: S,
    hash: u64,
    draws: u32,
}

pub struct Tally<'a, G: Game> {
    game: &'a G,
    samples: Vec<Sample<G::State>>,
    /// Those of the first sample.
    legal_moves: HashSet<G::Move>,
    draws: u32,
}

impl<'a, G: Game> Tally<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self { game, samples: Vec::new(), legal_moves: HashSet::new(), draws: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    pub fn is_full(&self) -> bool {
        let wanted = if self.game.about().has_secrets { MAX_STATES } else { 1 };
        self.draws >= MAX_DRAWS || self.samples.len() >= wanted
    }

    pub fn add(&mut self, mut state: G::State) {
        self.draws += 1;
        let hash = self.game.hash(&state);
        if let Some(sample) = self.samples.iter_mut().find(|sample| sample.hash == hash) {
            sample.draws += 1;
            return;
        }
        let mut moves = Vec::new();
        self.game.moves(&mut state, &mut moves);
        let moves = HashSet::from_iter(moves);
        // Every root move is made in every sample, so one whose moves differ would be sent an illegal move.
        if self.is_empty() || moves == self.legal_moves {
            self.legal_moves = moves;
            self.samples.push(Sample { state, hash, draws: 1 });
        }
    }

    pub fn into_probabilities(self) -> Vec<(G::State, f64)> {
        let total: u32 = self.samples.iter().map(|sample| sample.draws).sum();
        self.samples.into_iter().map(|sample| (sample.state, f64::from(sample.draws) / f64::from(total))).collect()
    }
}
