use motley_game::Actor;

use crate::adapter::{Move, Rules, win_for};

/// Noughts and crosses. A position is each player's cells, as bits.
pub struct Noughts;

const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

fn mover(cells: &[u16; 2]) -> usize {
    (cells[0] | cells[1]).count_ones() as usize % 2
}

impl Rules for Noughts {
    type Position = [u16; 2];

    fn start(&self) -> [u16; 2] {
        [0, 0]
    }

    fn actor(&self, cells: &[u16; 2]) -> Actor {
        Actor::Player(mover(cells))
    }

    fn moves(&self, cells: &[u16; 2]) -> Vec<Move> {
        (0..9).filter(|cell| (cells[0] | cells[1]) >> cell & 1 == 0).collect()
    }

    fn play(&self, cells: &mut [u16; 2], action: Move) {
        cells[mover(cells)] |= 1 << action;
    }

    fn scores(&self, cells: &[u16; 2]) -> Option<Vec<f64>> {
        let winner = (0..2).find(|&player| LINES.iter().any(|line| line & !cells[player] == 0));
        winner.map(win_for).or_else(|| (cells[0] | cells[1] == 0o777).then(|| vec![0.5, 0.5]))
    }
}
