//! The files of `games/`, embedded in the program.

use include_dir::{Dir, include_dir};
use motley_lang::{Source, closest};

use super::decode::decode;

static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games");

/// Begins the name of every shipped source, and of no other.
const PREFIX: &str = "games/";
const LIBRARIES: &str = "library";

pub fn owns(name: &str) -> bool {
    name.starts_with(PREFIX)
}

/// In alphabetical order.
pub fn game_ids() -> Vec<&'static str> {
    stems(&GAMES)
}

/// `id` as it is properly spelt, if it is a shipped game's in any letter case.
pub fn game_id(id: &str) -> Option<&'static str> {
    game_ids().into_iter().find(|known| known.eq_ignore_ascii_case(id))
}

pub fn game(id: &str) -> Result<Source, String> {
    match game_id(id) {
        Some(id) => source(&format!("{id}.game")),
        None => Err(unknown("game", id, game_called(id).or_else(|| closest(id, game_ids())))),
    }
}

pub fn library(name: &str) -> Result<Source, String> {
    let names = GAMES.get_dir(LIBRARIES).map(stems).unwrap_or_default();
    match names.iter().find(|known| known.eq_ignore_ascii_case(name)) {
        Some(name) => source(&format!("{LIBRARIES}/{name}.game")),
        None => Err(unknown("library", name, closest(name, names))),
    }
}

/// The file at `path`, seen from the shipped source called `importer`.
pub fn beside(importer: &str, path: &str) -> Result<Source, String> {
    let mut parts: Vec<&str> = importer[PREFIX.len()..].split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.pop().is_some() => {}
            _ => parts.push(part),
        }
    }
    source(&parts.join("/"))
}

fn source(path: &str) -> Result<Source, String> {
    let name = format!("{PREFIX}{path}");
    let file = GAMES.get_file(path).ok_or_else(|| format!("`{name}` is not a shipped file"))?;
    Ok(Source { text: decode(file.contents())?, name })
}

fn stems(folder: &Dir<'static>) -> Vec<&'static str> {
    let names = folder.files().filter_map(|file| file.path().file_name()?.to_str());
    let mut stems: Vec<&str> = names.filter_map(|name| name.strip_suffix(".game")).collect();
    stems.sort_unstable();
    stems
}

/// The game that has `words` in its id or in one of its names, and the least else.
fn game_called(words: &str) -> Option<&'static str> {
    let squeeze = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = Some(squeeze(words)).filter(|wanted| wanted.len() > 2)?;
    let shortest_name = |id| {
        let identity = game(id).ok().and_then(|source| motley_lang::identity(source).ok()).unwrap_or_default();
        let names = identity.other_names.iter().map(String::as_str).chain([id, &identity.name]);
        Some((names.map(squeeze).filter(|name| name.contains(&wanted)).map(|name| name.len()).min()?, id))
    };
    game_ids().into_iter().filter_map(shortest_name).min().map(|(_, id)| id)
}

fn unknown(sort: &str, name: &str, near: Option<&str>) -> String {
    let suggestion = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    format!("there is no {sort} called `{name}`{suggestion}")
}
