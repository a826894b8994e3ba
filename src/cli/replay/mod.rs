//! `motley replay`

mod saved;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use motley_engine::Position;
use motley_game::pgn::{Reader, Record};
use motley_umpire::{
    Shelf,
    records::{Draws, Finder, Replay},
};
use motley_zrf::{SavedGame, limits::FILE_BYTES};
use serde_json::json;

use super::{
    console::Console,
    failure::{Done, Failure},
    json,
    loading::GameChoice,
    wording,
};
use crate::sources::{ShippedOnly, files, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or a .zsg of Zillions of Games; `-` is standard input
    file: PathBuf,
    /// Play by these rules, whatever the file names or carries
    #[arg(long)]
    game: Option<PathBuf>,
    /// Which of a Zillions file's variants [default: the one that a .zsg names]
    #[arg(long, value_name = "TITLE|NUMBER")]
    variant: Option<String>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let file = arguments.file.display();
    let unreadable = |error| Failure::Input(format!("can't read `{file}`: {}", files::cause(&error)));
    let mut input = open(&arguments.file).map_err(unreadable)?;
    if SavedGame::is_one(input.fill_buf().map_err(unreadable)?) {
        let mut bytes = Vec::new();
        input.take(FILE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        return replay_saved(&bytes, arguments, console);
    }
    if arguments.game.is_none() && arguments.variant.is_some() {
        return Err(Failure::call("with PGN, --variant needs --game".to_owned()));
    }
    let records = Reader::new(input);
    let chosen = arguments.game.clone().map(|path| GameChoice { path, variant: arguments.variant.clone() }.bind());
    let chosen = chosen.transpose()?;
    let ids = shipped::game_ids();
    let mut finder = Finder::new(Shelf { ids: &ids, library: &ShippedOnly }, None);

    let mut result = Err(Failure::Input(format!("there is no game in `{file}`")));
    for (number, record) in (1..).zip(records) {
        let record = record.map_err(unreadable)?;
        let place = format!("game {number} (line {})", record.line);
        let rules = chosen.clone().map_or_else(|| finder.rules_of(&record), Ok);
        let rules = rules.map_err(|cause| format!("{cause}; name the rules with --game"));
        let replay = rules.and_then(|rules| Replay::new(&rules, &record, Draws::MayBeUnclaimed)).and_then(|replay| {
            replay.warnings.iter().for_each(|warning| console.warning(&format!("{place}: {warning}")));
            replay.error.clone().map_or(Ok(replay), Err)
        });
        match replay {
            Ok(mut replay) => {
                if number == 1 {
                    result = Ok(());
                }
                report(number, &record, (&mut *replay.position, replay.moves.len()), arguments.json, console)?;
            }
            Err(cause) => {
                result = Err(Failure::Reported);
                console.error(&format!("{place}: {cause}"));
                if arguments.json {
                    console.json(&json!({ "error": cause }))?;
                }
            }
        }
    }
    result
}

fn replay_saved(bytes: &[u8], arguments: &Arguments, console: &Console) -> Done {
    match saved::replay(bytes, arguments, console) {
        Ok((mut position, moves)) => {
            // The file stores no result, so it is the rules' own.
            let result = position.outcome().and_then(|outcome| match outcome.scores[..] {
                [1.0, 0.0] => Some("1-0"),
                [0.0, 1.0] => Some("0-1"),
                [0.5, 0.5] => Some("1/2-1/2"),
                _ => None,
            });
            report(1, &Record { result, ..Record::default() }, (&mut *position, moves), arguments.json, console)
        }
        Err(Failure::Input(cause)) if arguments.json => {
            console.json(&json!({ "error": cause })).and(Err(Failure::Input(cause)))
        }
        Err(failure) => Err(failure),
    }
}

fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    Ok(if path == "-" { Box::new(io::stdin().lock()) } else { Box::new(BufReader::new(File::open(path)?)) })
}

fn report(
    number: usize,
    record: &Record,
    (position, moves): (&mut dyn Position, usize),
    as_json: bool,
    console: &Console,
) -> Done {
    let (text, outcome) = (position.text(), position.outcome());
    let about = position.about();
    let result = record.result.or(record.tag("Result")).unwrap_or("*");
    if as_json {
        return console.json(&json!({
            "game": about.identity.name,
            "position": text,
            "outcome": json::outcome(about, outcome.as_ref()),
            "moves": moves,
            "result": result,
        }));
    }
    let name = |tag| record.tag(tag).filter(|name| !matches!(*name, "" | "?"));
    let players = name("White").zip(name("Black")).map(|(white, black)| format!(", {white} against {black}"));
    let (game, moves) = (&about.identity.name, wording::counted(moves as u64, "move"));
    console.say(format!("{number}. {game}{}: {moves}, {result}", players.unwrap_or_default()))?;
    console.say(format!("   {text}"))?;
    outcome.iter().try_for_each(|outcome| console.paragraph("   ", &wording::ending(about, outcome)))
}
