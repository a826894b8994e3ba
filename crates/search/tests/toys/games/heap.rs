use motley_game::{About, Actor, Player};

use crate::adapter::{Move, Rules, players};

/// Players take stones from a heap in turn, and the one who takes the last is placed first.
pub struct Heap {
    pub stones: usize,
    /// How many may be taken at once. A player who can take none ends the game with no score for anyone.
    pub takes: Vec<usize>,
    pub teams: Vec<usize>,
    /// The scores, starting from the last player to take and going on in the order of play.
    pub prizes: Vec<f64>,
    /// If not empty, chance follows every move and removes `n` stones with the weight `die[n]`.
    pub die: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: usize,
    last_taker: Player,
    rolling: bool,
}

impl Heap {
    /// Take one, two or three; the winner takes all.
    pub fn new(stones: usize, players: usize) -> Self {
        let prizes = (0..players).map(|place| f64::from(place == 0)).collect();
        Self { stones, takes: vec![1, 2, 3], teams: (0..players).collect(), prizes, die: Vec::new() }
    }

    fn mover(&self, position: &Position) -> Player {
        (position.last_taker + 1) % self.teams.len()
    }
}

impl Rules for Heap {
    type Position = Position;

    fn about(&self) -> About {
        About { teams: self.teams.clone(), has_chance: !self.die.is_empty(), ..players(self.teams.len()) }
    }

    fn start(&self) -> Position {
        Position { stones: self.stones, last_taker: self.teams.len() - 1, rolling: false }
    }

    fn actor(&self, position: &Position) -> Actor {
        if position.rolling { Actor::Chance } else { Actor::Player(self.mover(position)) }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        if position.rolling {
            return (0..self.die.len()).collect();
        }
        self.takes.iter().copied().filter(|&take| take <= position.stones).collect()
    }

    fn weight(&self, action: Move) -> f64 {
        self.die[action]
    }

    fn play(&self, position: &mut Position, action: Move) {
        position.stones = position.stones.saturating_sub(action);
        if !position.rolling {
            position.last_taker = self.mover(position);
        }
        position.rolling = !position.rolling && !self.die.is_empty();
    }

    fn scores(&self, position: &Position) -> Option<Vec<f64>> {
        if position.stones > 0 {
            return self.moves(position).is_empty().then(|| vec![0.0; self.teams.len()]);
        }
        let mut scores = self.prizes.clone();
        scores.rotate_right(position.last_taker);
        Some(scores)
    }
}
