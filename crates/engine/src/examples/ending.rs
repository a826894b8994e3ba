//! The steps that speak of check and of the game's end.

use motley_game::{About, Outcome};
use motley_lang::Verdict;

use super::{Checked, is_rule, look_up, mismatch};
use crate::Position;

/// Scores such as a third have no exact form.
const TOLERANCE: f64 = 1e-6;

pub fn check(position: &mut dyn Position, expected: bool) -> Checked {
    let in_check = position.in_check();
    let player = position.about().actor_name(position.actor());
    match (expected, in_check) {
        (true, false) => mismatch(format!("expected check, but {player} is not in check")),
        (false, true) => mismatch(format!("expected no check, but {player} is in check")),
        _ => Ok(()),
    }
}

pub fn ongoing(position: &mut dyn Position) -> Checked {
    let Some(outcome) = position.outcome() else { return Ok(()) };
    mismatch(format!("expected the game to go on, but found `{}`", as_step(position.about(), &outcome)))
}

pub fn over(position: &mut dyn Position, verdict: &Verdict, reason: Option<&str>) -> Checked {
    let Some(outcome) = position.outcome() else { return mismatch("expected the game to be over, but it goes on") };
    let about = position.about();
    let reason_fits = reason.map_or(Ok(true), |reason| is_rule(about, Some(outcome.reason), reason))?;
    if fits(about, &outcome, verdict)? && reason_fits {
        return Ok(());
    }
    mismatch(format!("found `{}`", as_step(about, &outcome)))
}

fn fits(about: &About, outcome: &Outcome, verdict: &Verdict) -> Checked<bool> {
    let scores = &outcome.scores;
    Ok(match verdict {
        Verdict::Winner(name) => {
            let winner = look_up("player", name, about.players.iter().map(String::as_str))?;
            let mut rivals = (0..scores.len()).filter(|&player| about.teams[player] != about.teams[winner]);
            rivals.all(|rival| scores[rival] < scores[winner])
        }
        Verdict::Draw => is_draw(outcome),
        Verdict::Scores(expected) => {
            expected.len() == scores.len() && expected.iter().zip(scores).all(|(a, b)| (a - b).abs() < TOLERANCE)
        }
    })
}

fn is_draw(outcome: &Outcome) -> bool {
    outcome.scores.iter().all(|score| (score - outcome.scores[0]).abs() < TOLERANCE)
}

/// The step that would have passed.
fn as_step(about: &About, outcome: &Outcome) -> String {
    let verdict = match outcome.winner() {
        Some(winner) if outcome.scores[winner] == 1.0 => format!("winner {}", about.players[winner]),
        _ if is_draw(outcome) => "draw".to_owned(),
        _ => format!("scores {}", outcome.scores.iter().map(|&score| fraction(score)).collect::<Vec<_>>().join(" ")),
    };
    format!("{verdict} by {}", about.rules[outcome.reason].name)
}

fn fraction(score: f64) -> String {
    let is_whole = |number: f64| (number - number.round()).abs() < TOLERANCE;
    match (1..=1000).map(f64::from).find(|denominator| is_whole(score * denominator)) {
        Some(1.0) | None => score.to_string(),
        Some(denominator) => format!("{}/{denominator}", (score * denominator).round()),
    }
}
