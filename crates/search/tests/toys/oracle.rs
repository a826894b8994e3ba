//! Plain expectiminimax to the end of the game, with no pruning.

use std::collections::HashMap;

use motley_game::{Actor, Game, Player};
use motley_search::{Limits, Searcher};

use crate::adapter::{Move, Rules, Toy};

struct Oracle<'a, R: Rules> {
    rules: &'a R,
    /// By player.
    is_ally: Vec<bool>,
    known: HashMap<R::Position, f64>,
}

impl<'a, R: Rules> Oracle<'a, R> {
    fn new(rules: &'a R, player: Player) -> Self {
        let teams = rules.about().teams;
        Self { rules, is_ally: teams.iter().map(|&team| team == teams[player]).collect(), known: HashMap::new() }
    }

    /// On the scale of `Score::expectation`.
    fn value(&mut self, position: &R::Position) -> f64 {
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        if let Some(scores) = self.rules.scores(position) {
            return self.payoff(&scores);
        }
        let rules = self.rules;
        let moves = rules.moves(position);
        let values: Vec<f64> = moves.iter().map(|&action| self.value_after(position, action)).collect();
        let value = match rules.actor(position) {
            Actor::Player(player) if self.is_ally[player] => values.into_iter().fold(-1.0, f64::max),
            Actor::Player(_) => values.into_iter().fold(1.0, f64::min),
            Actor::Chance => {
                let weights = moves.iter().map(|&action| rules.weight(action));
                weights.clone().zip(values).map(|(weight, value)| weight * value).sum::<f64>() / weights.sum::<f64>()
            }
        };
        self.known.insert(position.clone(), value);
        value
    }

    fn value_after(&mut self, position: &R::Position, action: Move) -> f64 {
        let mut next = position.clone();
        self.rules.play(&mut next, action);
        self.value(&next)
    }

    fn payoff(&self, scores: &[f64]) -> f64 {
        let ours = scores.iter().zip(&self.is_ally).filter(|&(_, &is_ally)| is_ally);
        let share: f64 = ours.clone().map(|(score, _)| score).sum();
        let even = if scores.len() == 1 { 0.5 } else { ours.count() as f64 / scores.len() as f64 };
        (share - even) / if share > even { 1.0 - even } else { even }
    }
}

/// Checks the score and the move of an unlimited search at every position of some random games.
pub fn assert_agreement<R: Rules>(rules: R, games: u64) {
    // Scores are whole numbers, so every roll of the dice rounds a little.
    const TOLERANCE: f64 = 0.006;

    let game = Toy::new(rules);
    let mut searcher = Searcher::new(&game);
    let mut oracles: Vec<_> = (0..game.about().players.len()).map(|player| Oracle::new(&game.rules, player)).collect();
    for seed in 0..games {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut state = game.start();
        while game.outcome(&mut state).is_none() {
            let position = state.last().unwrap().clone();
            if let Actor::Player(player) = game.actor(&state) {
                let found = searcher.search(&game, &state, &Limits::default().with_seed(seed)).unwrap();
                let exact = oracles[player].value(&position);
                let played = oracles[player].value_after(&position, found.best);
                let error = f64::max((found.score.expectation() - exact).abs(), exact - played);
                assert!(error < TOLERANCE, "{position:?} is worth {exact}, and {played} after {found:?}");
            }
            game.make(&mut state, rng.choice(game.rules.moves(&position)).unwrap());
        }
    }
}
