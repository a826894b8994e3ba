//! Zillions' saved games (`.zsg`), read as far as they can be without their rules.

use crate::{
    limits::SAVED_LINES,
    source::{decode, file_name},
};

const SIGNATURE: &str = "Zillions Save Game File";

#[derive(Clone, Debug)]
pub struct SavedGame {
    /// The name of the rules file, without its folders. It may be that of a menu which led to the game.
    pub rules_file: String,
    /// The variant's title, which may be out of date.
    pub variant: String,
    pub(super) lines: Vec<Line>,
}

/// A move without its number, or some edits of the board.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// In the file, from 1.
    pub number: usize,
    pub text: String,
}

impl SavedGame {
    /// Whether a file that begins with `bytes` is a saved game.
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start().starts_with(SIGNATURE.as_bytes())
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if !Self::is_one(bytes) {
            return Err(format!("it is no saved game of Zillions, which begins with `{SIGNATURE}`"));
        }
        let mut saved = Self { rules_file: String::new(), variant: String::new(), lines: Vec::new() };
        for (number, line) in (1..).zip(decode(bytes).lines().map(str::trim)) {
            if let Some(path) = line.strip_prefix("RulesFile=") {
                file_name(path).clone_into(&mut saved.rules_file);
            } else if let Some(title) = line.strip_prefix("VariantName=") {
                title.clone_into(&mut saved.variant);
            } else if !(line.is_empty() || line.starts_with(SIGNATURE) || line.starts_with(';')) {
                if saved.lines.len() == SAVED_LINES {
                    return Err(format!("it has more than {SAVED_LINES} moves"));
                }
                let numbered = line.split_once('.').filter(|(round, _)| round.parse::<u32>().is_ok());
                saved.lines.push(Line { number, text: numbered.map_or(line, |(_, rest)| rest.trim()).to_owned() });
            }
        }
        Ok(saved)
    }
}
