//! A playtest on disk. The manifest and the journal are its record; the other files are made from those.

mod index;
mod journal;

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::Path,
};

use serde::Deserialize;

pub use self::{
    index::{Index, Place},
    journal::Journal,
};
use crate::{Manifest, Settings, manifest::FORMAT};

pub const MANIFEST: &str = "playtest.json";
const JOURNAL: &str = "games.jsonl";
pub const PAGE: &str = "report.html";
pub const FINDINGS: &str = "report.json";
pub const GAMES_PGN: &str = "games.pgn";
pub const OTHER_PGN: &str = "other-games.pgn";

pub fn failure(verb: &str, path: &Path, error: &io::Error) -> String {
    let cause = error.to_string();
    let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
    format!("can't {verb} `{}`: {cause}", path.display())
}

impl Manifest {
    /// `None` if the folder holds no playtest.
    pub fn read(folder: &Path) -> Result<Option<Self>, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let path = folder.join(MANIFEST);
        let text = match fs::read(&path) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            read => read.map_err(|error| failure("read", &path, &error))?,
        };
        let damaged = |cause: String| format!("`{}` is damaged: {cause}", path.display());
        let Header { format } = serde_json::from_slice(&text).map_err(|error| damaged(error.to_string()))?;
        if format > FORMAT {
            return Err(format!("`{}` is in format {format}, which needs a later version of Motley", path.display()));
        }
        let manifest: Self = serde_json::from_slice(&text).map_err(|error| damaged(error.to_string()))?;
        if manifest.settings.games.max(manifest.settings.rung_games) > Settings::MOST_GAMES {
            return Err(damaged("it plans more games than a playtest can have".to_owned()));
        }
        let is_whole = !manifest.entrants.is_empty() && manifest.shard.is_possible();
        is_whole.then_some(Some(manifest)).ok_or_else(|| damaged("it names no game, or no shard".to_owned()))
    }
}

/// Replaces a file only once all of the new one is written.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let attempt = || {
        let mut draft =
            tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |draft| fs::File::create_new(draft))?;
        let mut buffered = BufWriter::new(draft.as_file_mut());
        write(&mut buffered)?;
        buffered.into_inner()?.sync_data()?;
        // Unlike `persist`, this works on Windows while another program reads the old file.
        fs::rename(draft.into_temp_path(), path)
    };
    attempt().map_err(|error| failure("write", path, &error))
}

/// The verdict of the newest report, among the folders in `parents`, on the rules with this id.
pub fn latest_verdict(parents: &[&Path], rules: &str) -> Option<motley_publish::Playtest> {
    #[derive(Deserialize)]
    struct Summary {
        rules_id: String,
        verdict: String,
        games: u64,
    }
    let read = |entry: fs::DirEntry| {
        let path = entry.path().join(FINDINGS);
        let Summary { rules_id, verdict, games } = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        let written = path.metadata().and_then(|metadata| metadata.modified()).ok()?;
        (rules_id == rules && games > 0).then_some((written, motley_publish::Playtest { verdict, games }))
    };
    parents
        .iter()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten()
        .filter_map(read)
        .max_by_key(|found| found.0)
        .map(|found| found.1)
}
