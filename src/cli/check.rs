//! `motley check`

use std::{collections::HashSet, path::PathBuf};

use motley_engine::{Loaded, run_example};
use motley_lang::Severity;

use super::{
    console::Console,
    failure::{Done, Failure},
    loading::GameChoice,
    wording::counted,
};
use crate::sources::zillions::{self, Fault};

/// A Zillions game has no examples, so it is played at random for so many moves.
const TRIAL_MOVES: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    /// Shipped games' ids, .game files, or .zrf or .zip files of Zillions of Games
    #[arg(value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
    /// Check only this variant of a Zillions file
    #[arg(long, value_name = "TITLE|NUMBER")]
    variant: Option<String>,
}

/// A few words on what passed or failed.
type Verdict = Result<String, String>;

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let (mut all_pass, mut written) = (true, Ok(()));
    for path in &arguments.games {
        let mut tell = |variant: &str, verdict: Verdict| {
            all_pass &= verdict.is_ok();
            let summary = verdict.map_or_else(|detail| format!("FAILED, {detail}"), |detail| format!("ok, {detail}"));
            // The exit status is wanted even if nobody reads the output.
            if written.is_ok() {
                written = console.say(format!("{}{variant}: {summary}", path.display()));
            }
        };
        let game = GameChoice { path: path.clone(), variant: arguments.variant.clone() };
        if !zillions::is_one(path) {
            tell("", check(&game, console));
        } else if let Err(fault) = check_variants(&game, console, &mut tell) {
            tell("", Err(not_loaded(Failure::of_zillions(fault), console)));
        }
    }
    if all_pass { written } else { Err(Failure::Reported) }
}

fn not_loaded(failure: Failure, console: &Console) -> String {
    failure.report(console);
    "not loaded".to_owned()
}

fn check_variants(game: &GameChoice, console: &Console, tell: &mut impl FnMut(&str, Verdict)) -> Result<(), Fault> {
    let collection = zillions::open(&game.path)?;
    let only = game.variant.as_deref().map(|variant| zillions::choose(&collection, Some(variant))).transpose()?;
    for fault in collection.faults().iter().filter(|_| only.is_none()) {
        tell(&format!(", {}", fault.sources.files()[0].name), Err(not_loaded(Failure::Rules(fault.clone()), console)));
    }
    // Variants share most of their text, and so most of their faults.
    let mut shown = HashSet::new();
    for (index, listing) in collection.variants().iter().enumerate().filter(|it| only.is_none_or(|only| only == it.0)) {
        let (verdict, mut report) = match collection.compile(index) {
            Ok(compiled) => (compiled.rules.try_out(0, TRIAL_MOVES), compiled.warnings),
            Err(report) => (Err("not loaded".to_owned()), report),
        };
        let warnings = Some(report.diagnostics.len()).filter(|&count| count > 0);
        let warnings = warnings.map(|count| format!(", {}", counted(count as u64, "warning"))).unwrap_or_default();
        report.diagnostics.retain(|it| shown.insert((listing.file.clone(), it.span, it.message.clone())));
        console.diagnostics(&report);
        let verdict = verdict.map(|moves| counted(moves as u64, "random move") + &warnings);
        tell(&format!(" {} \"{}\"", index + 1, listing.title), verdict);
    }
    Ok(())
}

/// Shows the diagnostics.
fn check(game: &GameChoice, console: &Console) -> Verdict {
    let Loaded { game, examples, warnings: mut report } = game.compile().map_err(|it| not_loaded(it, console))?;
    let mut failed = 0;
    for example in &examples {
        let diagnostics = run_example(&*game, example);
        failed += usize::from(diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error));
        diagnostics.into_iter().for_each(|diagnostic| report.push(diagnostic));
    }
    console.diagnostics(&report);

    let examples = counted(examples.len() as u64, "example");
    match (failed, report.diagnostics.len()) {
        (0, 0) => Ok(examples),
        (0, warnings) => Ok(format!("{examples}, {}", counted(warnings as u64, "warning"))),
        _ => Err(format!("{failed} of {examples}")),
    }
}
