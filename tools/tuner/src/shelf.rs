//! The games to learn from: the shipped ones, and a few more that show the same features on other boards.

use std::{fs, path::Path};

use motley_lang::{Import, Library};
use motley_rules::AnyVariant;

fn read_shipped(name: &str) -> Option<String> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    ["games", "../../games"].iter().find_map(|folder| fs::read_to_string(here.join(folder).join(name)).ok())
}

pub fn load(id: &str) -> Result<AnyVariant, String> {
    let compiled = motley_lang::compile(read_shipped.find(Import::Game(id))?, &read_shipped)
        .map_err(|report| report.to_string())?;
    Ok(AnyVariant::new(compiled.rules))
}

/// Runs the body with the game at its width. The wider ones are left out, which halves the time to build.
macro_rules! with_game {
    ($id:expr, |$game:ident| $body:expr) => {
        match $crate::shelf::load($id)? {
            motley_rules::AnyVariant::Small($game) => $body,
            motley_rules::AnyVariant::Medium($game) => $body,
            _ => return Err(format!("`{}` has more than 128 cells", $id)),
        }
    };
}
pub(crate) use with_game;
