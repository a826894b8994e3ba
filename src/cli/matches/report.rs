//! A match's progress and result, in words.

use motley_protocol::referee::{Ending, Forfeits, Interval, Record, SprtState, Standing, Summary, Verdict};

use crate::cli::{
    text::{self, Align},
    wording,
};

/// What went wrong with an engine in this game, if anything did.
pub fn mishap(record: &Record, names: &[String]) -> Option<String> {
    let name = &names[record.seats[record.ending.culprit()?]];
    let what = match &record.ending {
        Ending::IllegalMove { said, .. } => format!("forfeits by the illegal move `{said}`"),
        Ending::Dispute { said, .. } => format!("won't play on, and says `{said}`"),
        Ending::Timeout { .. } => "forfeits on time".to_owned(),
        _ => "forfeits by a crash".to_owned(),
    };
    Some(format!(
        "game {}, after {}: {name} {what}",
        record.number,
        wording::counted(record.moves.len() as u64, "move")
    ))
}

pub fn progress(record: &Record, summary: &Summary) -> String {
    let seat = |(player, &engine): (usize, &usize)| {
        let score = record.scores.as_ref().map(|scores| ((scores[player] * 100.0).round() / 100.0).to_string());
        format!("{} {}", summary.engines[engine].name, score.as_deref().unwrap_or("*"))
    };
    let seats: Vec<String> = record.seats.iter().enumerate().map(seat).collect();
    let Standing { wins, draws, losses, .. } = summary.engines[0];
    let llr = summary.sprt.map(|state| format!(", LLR {:.2}", state.llr)).unwrap_or_default();
    let (number, ending) = (record.number, record.ending.name());
    format!("game {number}: {} ({ending}); so far +{wins} ={draws} -{losses}{llr}", seats.join(", "))
}

pub fn lines(summary: &Summary) -> Vec<String> {
    let Summary { game, games, unfinished, engines, elo, pairs, sprt, endings } = summary;
    let mut lines =
        vec![format!("{game}: {}, {unfinished} unfinished", wording::counted(*games as u64, "game")), String::new()];
    lines.extend(table(engines));
    lines.push(String::new());
    lines.extend(elo.map(|elo| format!("Elo       {} for {}", interval(elo, signed), engines[0].name)));
    lines.extend(
        pairs.map(|it| format!("pairs     {} with 0, ½, 1, 1½, 2 points", it.map(|n| n.to_string()).join(", "))),
    );
    lines.extend(sprt.map(|state| format!("SPRT      {}", test(state))));
    let endings: Vec<String> = endings.iter().map(|(name, count)| format!("{name} {count}")).collect();
    lines.push(format!("endings   {}", endings.join(", ")));
    for Standing { name, forfeits: Forfeits { crash, illegal_move, timeout }, .. } in engines {
        if crash + illegal_move + timeout > 0 {
            lines.push(format!("forfeits  {name}: crash {crash}, illegal move {illegal_move}, timeout {timeout}"));
        }
    }
    lines
}

fn table(engines: &[Standing]) -> Vec<String> {
    let figure = |value: Option<f64>, places| value.map_or_else(|| "-".to_owned(), |it| format!("{it:.places$}"));
    let row = |engine: &Standing| {
        [
            engine.name.clone(),
            engine.wins.to_string(),
            engine.draws.to_string(),
            engine.losses.to_string(),
            engine.score.map_or_else(|| "-".to_owned(), |score| interval(score, |it| format!("{:.1}%", it * 100.0))),
            figure(engine.nodes_per_second, 0),
            figure(engine.mean_depth, 1),
            figure(engine.mean_move_ms, 1),
        ]
    };
    let heads = ["engine", "won", "drawn", "lost", "score", "nodes/s", "depth", "ms/move"].map(str::to_owned);
    let rows: Vec<_> = [heads].into_iter().chain(engines.iter().map(row)).collect();
    text::table(&rows, std::array::from_fn(|column| if column == 0 { Align::Left } else { Align::Right }))
}

fn interval(Interval { value, low, high }: Interval, show: impl Fn(f64) -> String) -> String {
    format!("{} ({} to {})", show(value), show(low), show(high))
}

fn signed(elo: f64) -> String {
    format!("{elo:+.0}").replace("inf", "∞")
}

fn test(SprtState { test, llr, lower, upper, verdict }: SprtState) -> String {
    let verdict = match verdict {
        Some(Verdict::H0) => format!("H0: {} Elo rather than {}", test.elo0, test.elo1),
        Some(Verdict::H1) => format!("H1: {} Elo rather than {}", test.elo1, test.elo0),
        None => "undecided".to_owned(),
    };
    format!("{verdict} (LLR {llr:.2}, bounds {lower:.2} and {upper:.2})")
}
