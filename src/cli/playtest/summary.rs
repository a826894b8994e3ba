//! A playtest's findings in the terminal.

use std::path::Path;

use motley_lab::{Findings, GAMES_PGN, PAGE, State, Unit};
use serde_json::json;

use crate::cli::{
    console::Console,
    failure::Done,
    text::{BOLD, Text},
    wording::{capitalised, counted},
};

pub fn show(findings: &Findings, folder: &Path, as_json: bool, console: &Console) -> Done {
    if as_json {
        return console.json(&json!(findings));
    }
    let figures = &findings.figures;
    let games = counted(figures.games, "game");
    let unfinished = if findings.complete { "" } else { ", so far" };
    let title =
        format!("{}: {games} at {} a move{unfinished}", findings.name, counted(findings.settings.nodes, "node"));
    console.say_all([Text::styled(BOLD, title), "".into()])?;
    findings.caveats.iter().try_for_each(|caveat| console.paragraph("", caveat))?;
    for answer in &findings.answers {
        let lead = match answer.answer {
            State::Yes => "  + ",
            State::No => "  ! ",
            State::Unsettled => "  ? ",
        };
        console.paragraph(lead, &answer.sentence)?;
    }
    findings.comparisons().try_for_each(|comparison| console.paragraph("  = ", &comparison.sentence))?;

    let wins = figures.wins.0.iter().map(|(player, wins)| format!("{} won {wins}", capitalised(player)));
    let others = [("drawn", figures.draws), ("lost", figures.losses.unwrap_or(0)), ("cut off", figures.unfinished)];
    let others = others.into_iter().filter(|other| other.1 > 0).map(|(fate, count)| format!("{count} {fate}"));
    let choices =
        findings.choices.0.iter().map(|(choice, scored)| format!("{choice} {}", scored.score.show(Unit::Percent)));
    let values = findings.piece_values.iter().flat_map(|values| &values.0);
    let rows: [(&str, Vec<String>); 4] = [
        ("Results  ", wins.chain(others).collect()),
        ("Endings  ", findings.endings.0.iter().map(|(ending, count)| format!("{ending} {count}")).collect()),
        ("Choices  ", choices.collect()),
        ("Values   ", values.map(|(kind, value)| format!("{kind} {}", value.show(Unit::Tenths))).collect()),
    ];
    console.say("")?;
    rows.iter()
        .filter(|row| !row.1.is_empty())
        .try_for_each(|(lead, items)| console.paragraph(lead, &items.join(", ")))?;
    console.say_all([
        format!("Report   {}", folder.join(PAGE).display()),
        format!("Games    {}", folder.join(GAMES_PGN).display()),
    ])
}
