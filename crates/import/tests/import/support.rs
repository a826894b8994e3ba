//! Compiles and plays what the importers write.

use std::{fs, path::PathBuf};

use motley_game::Game;
use motley_lang::{Compiled, Source};
use motley_rules::Variant;

fn read_shipped(name: &str) -> Option<String> {
    fs::read_to_string(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../games").join(name)).ok()
}

/// The rules file for the last variant of a text.
pub fn imported(text: &str) -> String {
    motley_import::import(text, motley_import::variants(text).last().map(String::as_str))
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
}

pub fn refusal(text: &str) -> String {
    motley_import::import(text, None).expect_err(text).to_string()
}

pub fn compiled(file: &str) -> Compiled {
    motley_lang::compile(Source { name: "imported.game".into(), text: file.into() }, &read_shipped)
        .unwrap_or_else(|report| panic!("{file}\n{}", report.render(false)))
}

/// A game in progress.
pub struct Table {
    game: Variant<2>,
    state: <Variant<2> as Game>::State,
    file: String,
}

impl Table {
    /// The import must compile without a warning.
    pub fn new(text: &str) -> Self {
        Self::of_file(&imported(text))
    }

    pub fn of_file(file: &str) -> Self {
        let Compiled { rules, warnings, .. } = compiled(file);
        assert_eq!(warnings.render(false), "", "{file}");
        let game = Variant::new(rules);
        Self { state: game.start(), game, file: file.to_owned() }
    }

    pub fn from(mut self, position: &str) -> Self {
        self.state = self.game.read_position(position).unwrap_or_else(|error| panic!("{error}")).state;
        self
    }

    pub fn moves(&mut self) -> Vec<String> {
        let mut moves: Vec<String> = self.game.described_moves(&mut self.state).into_iter().map(|it| it.text).collect();
        moves.sort();
        moves
    }

    pub fn play(mut self, moves: &str) -> Self {
        for text in moves.split_whitespace() {
            let found = self.game.described_moves(&mut self.state).into_iter().find(|it| it.text == text);
            let action =
                found.unwrap_or_else(|| panic!("{text} is not among {:?}\n{}", self.moves(), self.file)).action;
            self.game.make(&mut self.state, action);
        }
        self
    }

    /// The legal moves that begin with `start` are just these.
    pub fn only(mut self, start: &str, wanted: &str) -> Self {
        let mut wanted: Vec<&str> = wanted.split_whitespace().collect();
        wanted.sort_unstable();
        let moves = self.moves().into_iter().filter(|text| text.starts_with(start));
        assert_eq!(moves.collect::<Vec<_>>(), wanted, "{}", self.file);
        self
    }

    pub fn shows(mut self, start: &str) -> Self {
        let position = self.game.write_position(&mut self.state);
        assert!(position.starts_with(start), "{position} is not {start}\n{}", self.file);
        self
    }

    /// White's score, if the game is over.
    pub fn scores(mut self, score: Option<f64>) -> Self {
        assert_eq!(self.game.outcome(&mut self.state).map(|outcome| outcome.scores[0]), score, "{}", self.file);
        self
    }

    pub fn counts(mut self, counts: &[u64]) -> Self {
        let depths = 1..=counts.len() as u32;
        let found: Vec<u64> = depths.map(|depth| self.game.perft(&mut self.state, depth as _).unwrap()).collect();
        assert_eq!(found, counts, "{}", self.file);
        self
    }
}
