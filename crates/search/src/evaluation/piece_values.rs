//! What each kind of piece is worth, from how much it can do.

use motley_game::{KindSurvey, Survey};

use crate::value::Value;

const CHEAPEST: f32 = 100.0;
/// A possible capture counts as this many quiet moves.
pub const CAPTURE: f32 = 3.0;
/// Even a piece that can't move is in the enemy's way, which counts as this many quiet moves.
const PRESENCE: f32 = 0.6;
/// Worth grows faster than power, since one strong piece makes double threats that two weak ones can't.
const SYNERGY: f32 = 0.028;

/// By kind. The cheapest soldier sets the scale, not a wall or a marker, which would inflate all the rest.
pub fn derive(survey: &Survey) -> Vec<Value> {
    let powers: Vec<f32> = survey.kinds.iter().map(power).collect();
    let soldiers = powers.iter().zip(&survey.kinds).filter(|&(&power, kind)| power > 0.0 && !kind.royal);
    let weakest = soldiers.map(|(&power, _)| power).reduce(f32::min);
    let unit = worth(weakest.or_else(|| powers.iter().copied().reduce(f32::min)).unwrap_or(0.0));
    powers.iter().map(|&power| (CHEAPEST * worth(power) / unit).round() as Value).collect()
}

fn worth(power: f32) -> f32 {
    PRESENCE + power + SYNERGY * power * power
}

/// In quiet moves.
fn power(kind: &KindSurvey) -> f32 {
    let by_cell = kind.steps.iter().flatten().zip(kind.captures.iter().flatten());
    mean_where_active(by_cell.map(|(steps, captures)| steps + CAPTURE * captures)) + kind.restrains.max(0.0)
}

/// Leaves out the cells where a piece can do nothing, since those are mostly ones where it never stands.
pub fn mean_where_active(by_cell: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) =
        by_cell.filter(|&power| power > 0.0).fold((0.0, 0.0), |(sum, count), power| (sum + power, count + 1.0));
    sum / f32::max(count, 1.0)
}
