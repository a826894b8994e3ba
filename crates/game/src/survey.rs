//! Measurements of a game's pieces, from which a computer player derives its evaluation.

use crate::{Cell, Kind};

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// By kind.
    pub kinds: Vec<KindSurvey>,
    /// By player, then cell: its file, rank and level as that player sees them. If empty, the drawing stands in.
    pub points: Vec<Vec<[f32; 3]>>,
    /// Nearly every capture puts the mover in the place of its one victim.
    pub captures_displace: bool,
    /// Captured pieces go to a hand, from which they can come back.
    pub captures_return: bool,
    /// Being left with royal pieces alone loses.
    pub baring_wins: bool,
    /// No move may give check, so royal pieces are in no danger.
    pub forbids_checks: bool,
    /// Some counter, or the size of some set of cells, ends the game; see [`crate::Game::standing`].
    pub has_tallies: bool,
}

/// Tables are indexed by player, then cell. Means are over random positions about as full as a middle game.
#[derive(Clone, Debug, Default)]
pub struct KindSurvey {
    /// The mean number of moves that capture nothing.
    pub steps: Vec<Vec<f32>>,
    /// The mean number of enemy pieces that it can capture.
    pub captures: Vec<Vec<f32>>,
    /// The mean number of enemy moves that its presence rules out, beyond what any piece would block.
    pub restrains: f32,
    /// The kinds that a move can turn it into.
    pub becomes: Vec<Kind>,
    /// By player, the cells where it can arrive as another kind without capturing.
    pub promotion_cells: Vec<Vec<Cell>>,
    /// By player, the cells where its arrival wins the game.
    pub goal_cells: Vec<Vec<Cell>>,
    /// Having this many wins the game.
    pub goal_count: Option<u32>,
    /// Its owner may not leave it under attack.
    pub royal: bool,
}
