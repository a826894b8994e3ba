//! `motley new`

use std::{
    io,
    path::{self, Component, Path, PathBuf},
};

use super::{
    console::Console,
    failure::{Done, Failure},
    loading, output,
    wording::capitalised,
};
use crate::sources::shipped;

const TEMPLATE: &str = include_str!("../../data/template.game");

#[derive(clap::Args)]
pub struct Arguments {
    /// The file's name, without `.game`
    name: String,
    /// The game to build on
    #[arg(long, value_name = "GAME", default_value = default_parent())]
    from: PathBuf,
}

/// The template is a working file, so it has a parent of its own.
fn default_parent() -> &'static str {
    TEMPLATE.split_whitespace().skip_while(|&word| word != "extends").nth(1).expect("the template extends a game")
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let name = arguments.name.strip_suffix(".game").unwrap_or(&arguments.name);
    let file = format!("{name}.game");
    let title = title(name).ok_or_else(|| Failure::call(format!("`{name}` can't be the name of a game")))?;
    // A Zillions file has no rules that a .game file could extend.
    loading::source(&arguments.from)?;
    let parent = loading::game(&arguments.from, console)?.game;
    let cant_write = |error: io::Error| match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::Input(format!("`{file}` already exists, and is left as it is")),
        _ => Failure::Input(output::cant_write(Path::new(&file), &error)),
    };

    let reference = reference(&arguments.from, Path::new(&file)).map_err(cant_write)?;
    let (_, body) = TEMPLATE.split_once('\n').expect("the template has a first line");
    let body = body.replace("PARENT", &parent.about().identity.name).replace("FILE", &file);
    output::create(Path::new(&file), &format!("game \"{title}\" extends {reference}\n{body}")).map_err(cant_write)?;
    console.say(format!("Wrote {file}. Add a rule or two, then try `motley check {file}` and `motley play {file}`."))
}

/// `my-idea` becomes `My Idea`.
fn title(name: &str) -> Option<String> {
    let stem = name.rsplit(path::is_separator).next()?;
    let words: Vec<String> = stem.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalised).collect();
    let is_usable = stem.contains(char::is_alphanumeric)
        && !name.contains(char::is_control)
        && (!cfg!(windows) || is_plain_on_windows(stem));
    is_usable.then(|| words.join(" ").replace(['"', '“', '”', '\\'], "'"))
}

/// Windows doesn't refuse all other names: `a:b.game` is a hidden stream of the file `a`, and `nul.game` a device.
fn is_plain_on_windows(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_device = matches!(
        first.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    !is_device && !stem.contains(['<', '>', ':', '"', '|', '?', '*'])
}

/// How `child` must name its parent: by id, or by the path from the child's folder.
fn reference(parent: &Path, child: &Path) -> io::Result<String> {
    if let Some(id) = parent.to_str().and_then(shipped::game_id) {
        return Ok(id.to_owned());
    }
    let (real, folder) = (parent.canonicalize()?, Path::new(".").join(child).with_file_name("").canonicalize()?);
    let shared = real.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let path: PathBuf = match shared {
        // On Windows, no relative path leads to another drive.
        0 => path::absolute(parent)?,
        _ => up.chain(real.components().skip(shared)).collect(),
    };
    Ok(format!("\"{}\"", path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_some_names_for_devices_and_streams() {
        assert!(["my-idea", "conquest", "com10", "v1.con"].into_iter().all(is_plain_on_windows));
        assert!(!["Chess: Reloaded", "why?", "NUL", "con.v2", "lpt1"].into_iter().any(is_plain_on_windows));
    }
}
