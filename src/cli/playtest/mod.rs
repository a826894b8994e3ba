//! `motley playtest`

mod arguments;
mod entrants;
mod progress;
pub mod report;
mod summary;

use std::{path::Path, thread};

use motley_lab::{Playtest, Progress, Report, Run, Shard};
use motley_umpire::Bundle;

pub use self::arguments::Arguments;
use self::progress::Meter;
use super::{
    console::Console,
    embedded::artwork,
    failure::{Done, Failure},
    interrupt::Interrupt,
};

const USUAL_FOLDER: &str = "playtests";

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let (entrants, shard) = (entrants::all(arguments, console)?, arguments.shard.unwrap_or(Shard::WHOLE));
    let playtest = Playtest::new(entrants, arguments.settings()?, shard).map_err(Failure::Input)?;
    let part = if shard == Shard::WHOLE { String::new() } else { format!("-{}-of-{}", shard.number, shard.of) };
    let folder =
        arguments.out.clone().unwrap_or_else(|| Path::new(USUAL_FOLDER).join(playtest.manifest.name() + &part));
    let interrupt = Interrupt::listen()?;
    let mut run = Run::open(&playtest, &folder).map_err(Failure::Input)?;
    if run.progress.done > 0 {
        console.note(format!(
            "Going on from {} of {} games in `{}`.",
            run.progress.done,
            run.progress.total,
            folder.display()
        ));
    }
    let threads = arguments.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut meter = Meter::new(run.progress, console);
    let cut_short = |cause| {
        Failure::Input(format!("{cause}\nhelp: the games so far are kept; the same command goes on from there"))
    };
    run.play(threads, interrupt.flag(), |progress| meter.show(progress)).map_err(cut_short)?;
    drop(meter);

    let mut report = Report::read(std::slice::from_ref(&folder)).map_err(Failure::Input)?;
    report.write(&folder, artwork()).map_err(cut_short)?;
    let shown = summary::show(&report.findings, &folder, arguments.json, console);
    let Progress { done, total } = run.progress;
    if done < total {
        console.note(format!("Stopped after {done} of {total} games. The same command goes on from there."));
        return Err(Failure::Interrupted);
    }
    if shard != Shard::WHOLE {
        console.note(format!("This is shard {shard} alone. `motley report` merges the shards' folders."));
    }
    shown
}

/// Of the newest report on these very rules, in `playtests` or in a folder beside it.
pub fn latest_verdict(rules: &Bundle) -> Option<motley_publish::Playtest> {
    motley_lab::latest_verdict(&[Path::new(USUAL_FOLDER), Path::new(".")], rules.id())
}
