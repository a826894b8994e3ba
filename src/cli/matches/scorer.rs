//! Writing down a match's games as they end.

use motley_protocol::referee::{Record, Results, Settings, Summary};
use serde_json::json;

use super::{pgn::PgnFile, report};
use crate::cli::{console::Console, failure::Done, wording::counted};

pub struct Scorer<'a> {
    pub settings: &'a Settings,
    pub names: &'a [String],
    pub console: &'a Console,
    pub as_json: bool,
    pub results: Option<Results>,
    pub pgn: Option<PgnFile<'a>>,
    pub kept: Vec<Record>,
}

impl Scorer<'_> {
    /// A game goes into both files or neither, so that they still agree when the match is resumed.
    pub fn keep(&mut self, record: &Record) -> Result<(), String> {
        let mut to_results = || self.results.iter_mut().try_for_each(|results| results.append(record));
        match &mut self.pgn {
            Some(pgn) => pgn.append(std::slice::from_ref(record), to_results)?,
            None => to_results()?,
        }
        self.kept.push(record.clone());
        report::mishap(record, self.names).iter().for_each(|mishap| self.console.warning(mishap));
        if !self.as_json {
            self.console.note(report::progress(record, &self.summary()));
        }
        Ok(())
    }

    pub fn show(&self) -> Done {
        let summary = self.summary();
        if self.as_json { self.console.json(&json!(summary)) } else { self.console.say_all(report::lines(&summary)) }
    }

    /// For a match that stops early.
    pub fn show_so_far(&self) {
        if !self.kept.is_empty() {
            // The exit status must tell why it stopped, whether or not this is read.
            let _ = self.show();
        }
        let resuming = if self.results.is_some() { " The same command goes on from there." } else { "" };
        self.console.note(format!("Stopped after {}.{resuming}", counted(self.kept.len() as u64, "game")));
    }

    fn summary(&self) -> Summary {
        Summary::new(self.settings, self.names, &self.kept)
    }
}
