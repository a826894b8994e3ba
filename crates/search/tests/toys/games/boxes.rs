use motley_game::{About, Actor, Player, Soundness};

use crate::adapter::{Move, Rules, players};

/// Dots and boxes: whoever closes a box moves again. Each player scores their fraction of the boxes.
pub struct Boxes {
    players: usize,
    edges: usize,
    /// The edges of each box, as bits. The horizontal edges come first, row by row.
    boxes: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    drawn: u32,
    closed: Vec<usize>,
    mover: Player,
    moves_again: bool,
}

impl Boxes {
    pub fn new(rows: usize, columns: usize, players: usize) -> Self {
        let horizontal = (rows + 1) * columns;
        let edges_of = |top: usize| {
            let left = horizontal + top + top / columns;
            1 << top | 1 << (top + columns) | 0b11 << left
        };
        Self { players, edges: horizontal + rows * (columns + 1), boxes: (0..rows * columns).map(edges_of).collect() }
    }

    fn closed_by(&self, drawn: u32) -> usize {
        self.boxes.iter().filter(|&&edges| edges & !drawn == 0).count()
    }
}

impl Rules for Boxes {
    type Position = Position;

    fn about(&self) -> About {
        players(self.players)
    }

    fn start(&self) -> Position {
        Position { drawn: 0, closed: vec![0; self.players], mover: 0, moves_again: false }
    }

    fn actor(&self, position: &Position) -> Actor {
        Actor::Player(position.mover)
    }

    fn between_turns(&self, position: &Position) -> bool {
        !position.moves_again
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        (0..self.edges).filter(|edge| position.drawn >> edge & 1 == 0).collect()
    }

    fn play(&self, position: &mut Position, action: Move) {
        let closed = self.closed_by(position.drawn | 1 << action) - self.closed_by(position.drawn);
        position.drawn |= 1 << action;
        position.closed[position.mover] += closed;
        position.moves_again = closed > 0;
        if closed == 0 {
            position.mover = (position.mover + 1) % self.players;
        }
    }

    fn scores(&self, position: &Position) -> Option<Vec<f64>> {
        let shares = position.closed.iter().map(|&closed| closed as f64 / self.boxes.len() as f64);
        (position.drawn.count_ones() as usize == self.edges).then(|| shares.collect())
    }

    fn soundness(&self) -> Soundness {
        Soundness { long_turns: true, ..Soundness::default() }
    }
}
