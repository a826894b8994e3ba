//! Where in the tree a position lies.

use motley_game::Cell;

use crate::value::Distance;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Moves from the root, chance's included.
    pub ply: usize,
    /// Moves left to the horizon; negative past it.
    pub depth: i32,
    pub distance: Distance,
    /// Whether the value will be averaged with others, so that no single line is the expected one.
    pub averaged: bool,
    pub follows_chance: bool,
    /// The product of the numbers of moves searched past the horizon in order to finish turns.
    pub breadth: usize,
    /// Where the latest move past the horizon arrived.
    pub contested: Option<Cell>,
    /// Bounded, since a run of checks could otherwise keep the horizon away for ever.
    extensions_left: i32,
}

impl Node {
    pub fn root(depth: i32, averaged: bool) -> Self {
        Self {
            ply: 0,
            depth,
            distance: Distance::default(),
            averaged,
            follows_chance: false,
            breadth: 1,
            contested: None,
            extensions_left: depth,
        }
    }

    pub fn after_move(self, begins_our_turn: bool) -> Self {
        let distance = self.distance.after_move(begins_our_turn);
        Self { ply: self.ply + 1, depth: self.depth - 1, distance, follows_chance: false, ..self }
    }

    /// Chance costs no depth unless it moves twice running, which it might do without end.
    pub fn after_chance(self) -> Self {
        let depth = self.depth - i32::from(self.follows_chance);
        Self { depth, averaged: true, follows_chance: true, ..self.after_move(false) }
    }

    /// One move deeper, unless the horizon has been passed.
    pub fn extended(self) -> Self {
        let extension = i32::from(self.depth >= 0 && self.extensions_left > 0);
        Self { depth: self.depth + extension, extensions_left: self.extensions_left - extension, ..self }
    }
}
