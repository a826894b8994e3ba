//! `motley match`

mod arguments;
mod log;
mod pgn;
mod report;
mod scorer;

use std::sync::Mutex;

use motley_protocol::referee::{Ending, Match, Record, Results};

pub use self::arguments::Arguments;
use self::{pgn::PgnFile, scorer::Scorer};
use super::{
    console::Console,
    failure::{Done, Failure},
    interrupt::Interrupt,
    wording,
};

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let rules = arguments.game.bind()?;
    let settings = arguments.settings(&rules, console)?;
    let paths: Vec<_> = [&arguments.results, &arguments.pgn, &arguments.log].into_iter().flatten().collect();
    if (1..paths.len()).any(|index| paths[..index].contains(&paths[index])) {
        return Err(Failure::call("--results, --pgn and --log need a file each".to_owned()));
    }
    let opened = arguments.results.as_deref().map(|path| Results::open(path, &settings)).transpose();
    let (results, records) = opened.map_err(Failure::Input)?.unzip();
    let mut records = records.unwrap_or_default();
    let log = arguments.log.as_deref().map(log::open).transpose()?;

    let contest = Match::new(&*rules.game, &settings, log.as_ref()).map_err(Failure::Input)?;
    let names = &contest.names.clone();
    let pgn = arguments.pgn.as_deref().map(|path| PgnFile::open(path, &rules, &settings, names, &records));
    let pgn = pgn.transpose()?;
    if !records.is_empty() && !arguments.json {
        console.note(format!("Going on from {}.", wording::counted(records.len() as u64, "game")));
    }
    let (kept, as_json) = (records.clone(), arguments.json);
    let scorer = Mutex::new(Scorer { settings: &settings, names, console, as_json, results, pgn, kept });

    let interrupt = Interrupt::listen()?;
    let on_game = |records: &[Record]| match records.last() {
        // An engine that Ctrl-C has ended hasn't lost.
        Some(last) if matches!(last.ending, Ending::Crash { .. }) && interrupt.is_coming() => Ok(()),
        last => last.map_or(Ok(()), |last| scorer.lock().unwrap().keep(last)),
    };
    let played = interrupt.cut_short(
        || contest.play(arguments.games(), arguments.concurrency.into(), &mut records, on_game),
        || scorer.lock().inspect(|scorer| scorer.show_so_far()),
    );
    let scorer = scorer.into_inner().unwrap();
    played.inspect_err(|_| scorer.show_so_far()).map_err(Failure::Input)?;
    scorer.show()
}
