//! Results and lists, in words.

use motley_engine::Score;
use motley_game::{About, Outcome, Player};
pub use motley_publish::words::{capitalised, counted, listed};

/// As in `White wins.`
pub fn victory(about: &About, winners: &[Player]) -> String {
    let names: Vec<&String> = winners.iter().map(|&player| &about.players[player]).collect();
    format!("{} {}.", capitalised(&listed(&names)), if winners.len() == 1 { "wins" } else { "win" })
}

/// Who won, and the scores unless they go without saying.
pub fn result(about: &About, outcome: &Outcome) -> String {
    let scores = &outcome.scores;
    match scores[..] {
        [0.0] => return format!("{} loses.", capitalised(&about.players[0])),
        [0.5] => return "It is a draw.".to_owned(),
        _ => {}
    }
    let best = scores.iter().copied().fold(0.0, f64::max);
    let top: Vec<Player> = (0..scores.len()).filter(|&player| scores[player] == best).collect();
    if top.len() == scores.len() && top.len() > 1 {
        return "It is a draw.".to_owned();
    }
    if scores.iter().all(|&score| score == best || score == 0.0) {
        return victory(about, &top);
    }
    let share = |(name, score): (&String, &f64)| format!("{name} {}", (score * 1000.0).round() / 1000.0);
    let shares: Vec<String> = about.players.iter().zip(scores).map(share).collect();
    format!("{} The scores are {}.", victory(about, &top), listed(&shares))
}

/// The ending's name and sentence, and the result.
pub fn ending(about: &About, outcome: &Outcome) -> String {
    let rule = &about.rules[outcome.reason];
    let sentence = rule.sentence.as_ref().map(|sentence| format!(" {sentence}")).unwrap_or_default();
    format!("Game over: {}.{sentence} {}", rule.name, result(about, outcome))
}

pub fn score(score: Score) -> String {
    match score {
        Score::Estimate(value) => format!("{:+.2}", f64::from(value) / 100.0),
        Score::Win(turns) => format!("wins in {turns}"),
        Score::Loss(turns) => format!("loses in {turns}"),
    }
}
