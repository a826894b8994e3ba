//! `motley worker`: the child process in which `motley serve` compiles and runs rules.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

use clap::Args;
use motley_lab::{Entrant, Manifest, Playtest, Report, Role, Run, Settings, Shard};
use motley_umpire::{Conclusion, Order, Progress, Shelf, Verdict, worker};
use serde_json::json;

use super::{
    embedded::artwork,
    failure::{Done, Failure},
};
use crate::sources::{ShippedOnly, shipped};

/// The worker of a server that has just ended may hold a playtest's folder for a moment more.
const ATTEMPTS: usize = 20;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(250);

#[derive(Args)]
pub struct Arguments {
    /// The limit of its heap
    #[arg(long, default_value_t = 256)]
    megabytes: usize,
    /// Give way to other processes
    #[arg(long)]
    background: bool,
    /// Run one playtest in the working folder
    #[arg(long)]
    playtest: bool,
}

pub fn run(arguments: &Arguments) -> Done {
    if arguments.playtest {
        return worker::run_playtest(arguments.megabytes, arguments.background, playtest).map_err(Failure::Output);
    }
    let shelf = Shelf { ids: &shipped::game_ids(), library: &ShippedOnly };
    worker::run(shelf, artwork(), arguments.megabytes, arguments.background).map_err(Failure::Output)
}

fn playtest(order: Order, tell: &mut dyn FnMut(Progress)) -> Result<Conclusion, String> {
    let folder = Path::new(".");
    if order.threads > 0 {
        play(order, folder, tell)?;
    }
    let mut report = Report::read(&[PathBuf::from(folder)])?;
    report.write(folder, artwork())?;
    let findings = &report.findings;
    let comparisons = findings.comparisons().map(|comparison| &comparison.sentence);
    let summary = Verdict {
        verdict: findings.verdict.clone(),
        games: findings.figures.games,
        answers: json!(findings.answers),
        remarks: findings.caveats.iter().chain(comparisons).cloned().collect(),
    };
    Ok(Conclusion { summary, policy: motley_lab::content_policy() })
}

fn play(order: Order, folder: &Path, tell: &mut dyn FnMut(Progress)) -> Result<(), String> {
    let Order { entrants, games, nodes, seed, piece_values, threads } = order;
    let entrant = |((game, rules), role)| Entrant { game, role, parameters: Vec::new(), rules };
    let entrants = entrants.into_iter().zip([Role::Subject, Role::Against]).map(entrant).collect();
    let rung_games = Settings::rung_games_for(games);
    let settings = Settings { games, rung_games, nodes, seed, piece_values, ..Settings::default() };
    let playtest = match Manifest::read(folder)? {
        Some(begun) => Playtest::load(begun)?,
        None => Playtest::new(entrants, settings, Shard::WHOLE)?,
    };
    let mut run = Run::open(&playtest, folder);
    for _ in 1..ATTEMPTS {
        run = run.or_else(|_| {
            thread::sleep(BETWEEN_ATTEMPTS);
            Run::open(&playtest, folder)
        });
    }
    let mut run = run?;
    let mut tell = |motley_lab::Progress { done, total }| tell(Progress { done, total });
    tell(run.progress);
    run.play(threads, &Arc::default(), tell)
}
