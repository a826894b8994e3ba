//! The value of a gamble, for moves of chance and for sampled secrets alike.

use crate::value::{INFINITY, MAX_ESTIMATE, Value, Window, expectation, is_decisive, lead};

/// Averages `search(index, window)` over cases with the given probabilities, which sum to 1.
///
/// Each case gets the window outside which it would settle the matter whatever the later ones bring (Star1 pruning).
/// The result is a win or loss only if every case is, and is then as distant as the furthest.
pub fn average<E>(
    probabilities: impl Iterator<Item = f64>,
    window: Window,
    mut search: impl FnMut(usize, Window) -> Result<Value, E>,
) -> Result<Value, E> {
    let (mut sum, mut unseen) = (0.0, 1.0);
    let (mut least, mut most) = (INFINITY, -INFINITY);
    for (index, probability) in probabilities.enumerate() {
        unseen = f64::max(unseen - probability, 0.0);
        let case = Window {
            alpha: hopeless_at(window.alpha, sum + unseen, probability),
            beta: -hopeless_at(-window.beta, unseen - sum, probability),
        };
        let value = search(index, case)?;
        if value <= case.alpha {
            return Ok(window.alpha.min(MAX_ESTIMATE));
        }
        if value >= case.beta {
            return Ok(window.beta.max(-MAX_ESTIMATE));
        }
        sum += probability * expectation(value);
        (least, most) = (least.min(value), most.max(value));
    }
    Ok(if least > 0 && is_decisive(least) {
        least
    } else if most < 0 && is_decisive(most) {
        most
    } else {
        lead(sum).round() as Value
    })
}

/// The value at or below which a case keeps the average from exceeding `alpha`, though the others give their best.
fn hopeless_at(alpha: Value, best_of_others: f64, probability: f64) -> Value {
    let needed = (expectation(alpha.min(MAX_ESTIMATE)) - best_of_others) / probability;
    if alpha < -MAX_ESTIMATE || needed < expectation(-MAX_ESTIMATE) { -INFINITY } else { lead(needed).floor() as Value }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::value::Distance;

    /// Each case reveals no more than its window demands.
    fn average_of(values: &[Value], window: Window) -> Value {
        let probabilities = values.iter().map(|_| 1.0 / values.len() as f64);
        average::<()>(probabilities, window, |index, case| Ok(values[index].clamp(case.alpha, case.beta))).unwrap()
    }

    #[test]
    fn pruning_gives_true_bounds() {
        let mut rng = Rng::with_seed(1);
        let mut any_value = || match rng.u8(..6) {
            0 => Distance::default().win() - rng.i32(0..1000),
            1 => rng.i32(0..1000) - Distance::default().win(),
            _ => rng.i32(-2000..2000),
        };
        for round in 0..20_000 {
            let values: Vec<Value> = (0..=round % 4).map(|_| any_value()).collect();
            let (one, other) = (any_value(), any_value());
            let window = Window { alpha: one.min(other) - 1, beta: one.max(other) };
            let (exact, pruned) = (average_of(&values, Window::FULL), average_of(&values, window));
            let sound = exact == pruned
                || (exact < pruned && pruned <= window.alpha)
                || (exact > pruned && pruned >= window.beta);
            assert!(sound, "{values:?} in {window:?}: {pruned} for {exact}");
        }
    }
}
