//! Compiles the shipped games, and games written in tests.

use std::{fs, path::PathBuf};

use motley_lang::{Report, Rules, Source};

fn games() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../games")
}

fn read_shipped(name: &str) -> Option<String> {
    fs::read_to_string(games().join(name)).ok()
}

pub fn compile(text: &str) -> Rules {
    try_to_compile(text).unwrap_or_else(|report| panic!("{report}"))
}

pub fn try_to_compile(text: &str) -> Result<Rules, Report> {
    let source = Source { name: "test.game".into(), text: text.into() };
    motley_lang::compile(source, &read_shipped).map(|compiled| compiled.rules)
}

/// Every shipped game's id and text.
pub fn shipped() -> Vec<(String, String)> {
    let files = fs::read_dir(games()).unwrap().map(|entry| entry.unwrap().path());
    let mut games: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "game"))
        .map(|path| (path.file_stem().unwrap().to_string_lossy().into_owned(), fs::read_to_string(path).unwrap()))
        .collect();
    games.sort();
    games
}

/// The games in the language's reference and the cookbook, which use the building blocks that no shipped game does.
pub fn documented() -> Vec<(String, String)> {
    let page = |name| fs::read_to_string(games().join("../docs").join(name)).unwrap();
    let reference = page("language.md") + &page("cookbook.md");
    let texts = reference.split("```game\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    texts.map(|text| (text.lines().next().unwrap().to_owned(), text.to_owned())).collect()
}

/// Runs the body with the game at the width that suits its board.
macro_rules! with_game {
    ($rules:expr, |$game:ident| $body:expr) => {
        match motley_rules::AnyVariant::new($rules) {
            motley_rules::AnyVariant::Small($game) => $body,
            motley_rules::AnyVariant::Medium($game) => $body,
            motley_rules::AnyVariant::Large($game) => $body,
            motley_rules::AnyVariant::Huge($game) => $body,
        }
    };
}
pub(crate) use with_game;
