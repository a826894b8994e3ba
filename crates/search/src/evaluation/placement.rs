//! What each cell adds to the worth of a piece that stands there.

use motley_game::{Cell, Kind, KindSurvey, Player, Soundness, Survey};

use super::{
    geometry::Geometry,
    piece_values::{CAPTURE, mean_where_active},
};
use crate::value::Value;

/// Scales the reward for having more moves than usual.
const ACTIVITY: f32 = 20.0;
/// The most that activity adds or takes away, as a fraction of a piece's value.
const MAX_ACTIVITY: f32 = 0.2;
/// The fraction of a promotion's gain that a piece has earned one cell away.
const PROMOTION: f32 = 0.15;
/// A goal pulls hard from nearby, and gently from across the board.
const GOAL_NEAR: f32 = 400.0;
const GOAL_FAR: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Bonus {
    /// For having more moves than the kind usually has.
    pub activity: f32,
    /// For being near promotion or a goal.
    pub progress: f32,
}

pub struct Placement {
    /// By player, then kind, then cell.
    bonuses: Vec<Bonus>,
    kinds: usize,
    cells: usize,
}

impl Placement {
    pub fn new(survey: &Survey, values: &[Value], geometry: &Geometry, players: usize, soundness: Soundness) -> Self {
        let material_sign = if soundness.material_is_a_burden { -1.0 } else { 1.0 };
        let mut bonuses = Vec::new();
        for player in 0..players {
            for (kind, &value) in survey.kinds.iter().zip(values) {
                let gain = kind.becomes.iter().map(|&other| values[other] - value).fold(0, Value::max);
                let (promotions, goals) = (row(&kind.promotion_cells, player), row(&kind.goal_cells, player));
                let activities = activities(kind, player, geometry.cells(), MAX_ACTIVITY * value as f32);
                bonuses.extend(activities.into_iter().enumerate().map(|(cell, activity)| {
                    let promotion = material_sign * gain as f32 * promotion_share(geometry, cell, promotions);
                    Bonus { activity, progress: promotion + goal_pull(geometry, cell, goals) }
                }));
            }
        }
        Self { bonuses, kinds: survey.kinds.len(), cells: geometry.cells() }
    }

    pub fn get(&self, player: Player, kind: Kind, cell: Cell) -> Bonus {
        self.bonuses[(player * self.kinds + kind) * self.cells + cell]
    }
}

/// By cell.
fn activities(kind: &KindSurvey, player: Player, cells: usize, most: f32) -> Vec<f32> {
    // A piece with somewhere to go shouldn't be kept at home by the quiet moves that it has there.
    let step = if row(&kind.promotion_cells, player).is_empty() { 1.0 } else { 0.0 };
    let at = |table: &[Vec<f32>], cell: Cell| row(table, player).get(cell).copied().unwrap_or(0.0);
    let powers = (0..cells).map(|cell| step * at(&kind.steps, cell) + CAPTURE * at(&kind.captures, cell));
    let usual = mean_where_active(powers.clone());
    // One more move matters less to a piece that has many.
    powers.map(|power| (ACTIVITY * (power - usual) / usual.max(1.0).sqrt()).clamp(-most, most)).collect()
}

fn promotion_share(geometry: &Geometry, cell: Cell, promotions: &[Cell]) -> f32 {
    let distance = geometry.distance_to_nearest(cell, promotions).map(|distance| distance.max(1.0));
    distance.map_or(0.0, |distance| PROMOTION / (distance * distance.sqrt()))
}

fn goal_pull(geometry: &Geometry, cell: Cell, goals: &[Cell]) -> f32 {
    let distance = geometry.distance_to_nearest(cell, goals);
    distance.map_or(0.0, |distance| GOAL_NEAR / (1.0 + distance) + GOAL_FAR * geometry.nearness(distance))
}

/// A survey may leave a table empty where it has nothing to say.
fn row<T>(table: &[Vec<T>], player: Player) -> &[T] {
    table.get(player).map_or(&[], Vec::as_slice)
}
