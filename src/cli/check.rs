//! `motley check`

use std::path::{Path, PathBuf};

use motley_engine::{Loaded, run_example};
use motley_lang::Severity;

use super::{
    console::Console,
    failure::{Done, Failure},
    loading,
    wording::counted,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Shipped games' ids, or .game files
    #[arg(value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let (mut all_pass, mut written) = (true, Ok(()));
    for game in &arguments.games {
        let summary = match check(game, console) {
            Ok(detail) => format!("ok, {detail}"),
            Err(detail) => {
                all_pass = false;
                format!("FAILED, {detail}")
            }
        };
        // The exit status is wanted even if nobody reads the output.
        written = written.and_then(|()| console.say(format!("{}: {summary}", game.display())));
    }
    if all_pass { written } else { Err(Failure::Reported) }
}

/// Shows the diagnostics, and returns a few words on what passed or failed.
fn check(game: &Path, console: &Console) -> Result<String, String> {
    let Loaded { game, examples, warnings: mut report } = loading::compile(game).map_err(|failure| {
        failure.report(console);
        "not loaded".to_owned()
    })?;
    let mut failed = 0;
    for example in &examples {
        let diagnostics = run_example(&*game, example);
        failed += usize::from(diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error));
        diagnostics.into_iter().for_each(|diagnostic| report.push(diagnostic));
    }
    console.diagnostics(&report);

    let examples = counted(examples.len(), "example");
    match (failed, report.diagnostics.len()) {
        (0, 0) => Ok(examples),
        (0, warnings) => Ok(format!("{examples}, {}", counted(warnings, "warning"))),
        _ => Err(format!("{failed} of {examples}")),
    }
}
