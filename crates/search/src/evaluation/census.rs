//! Who has what, in the position being estimated.

use motley_game::{Cell, Kind, Piece, Place, Player};

#[derive(Default)]
pub struct Census {
    pieces: Vec<(Place, Player, Kind)>,
    /// By player, then kind.
    counts: Vec<u32>,
    /// By player.
    armies: Vec<f32>,
    kinds: usize,
}

impl Census {
    pub fn reset(&mut self, players: usize, kinds: usize) {
        self.kinds = kinds;
        self.pieces.clear();
        self.counts.clear();
        self.counts.resize(players * kinds, 0);
        self.armies.clear();
        self.armies.resize(players, 0.0);
    }

    /// Neutral pieces favour nobody, and are left out.
    pub fn add(&mut self, place: Place, piece: Piece, worth: f32) {
        let Some(owner) = piece.owner else { return };
        self.pieces.push((place, owner, piece.kind));
        self.counts[owner * self.kinds + piece.kind] += 1;
        self.armies[owner] += worth;
    }

    pub fn pieces(&self) -> &[(Place, Player, Kind)] {
        &self.pieces
    }

    pub fn on_board(&self) -> impl Iterator<Item = (Cell, Player, Kind)> {
        self.pieces.iter().filter_map(|&(place, owner, kind)| match place {
            Place::Board(cell) => Some((cell, owner, kind)),
            Place::Hand => None,
        })
    }

    pub fn count(&self, player: Player, kind: Kind) -> u32 {
        self.counts[player * self.kinds + kind]
    }

    /// The summed worth of a player's pieces.
    pub fn army(&self, player: Player) -> f32 {
        self.armies[player]
    }
}
