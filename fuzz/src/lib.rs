//! What the fuzz targets share: the shipped games, and the properties that any game must have.

mod twin;

use std::{fs, path::Path, sync::Arc, thread};

use fastrand::Rng;
use motley_engine::{Limits, Position, Ruleset, STACK_BYTES};
use motley_lang::Source;

const PLIES: usize = 12;

fn read_shipped(name: &str) -> Option<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../games").join(name)).ok()
}

fn source(text: &str) -> Source {
    Source { name: "fuzzed".to_owned(), text: text.to_owned() }
}

pub fn child_of(parent_and_rules: &str) -> Arc<dyn Ruleset> {
    let loaded = motley_engine::load(source(&format!("game \"Child\" extends {parent_and_rules}")), &read_shipped);
    loaded.unwrap_or_else(|report| panic!("{report}")).game
}

/// Gives `work` the stack that the program's own threads have.
pub fn on_a_full_stack(work: impl FnOnce() + Send) {
    thread::scope(|scope| drop(thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).unwrap()));
}

/// Plays the game if it compiles, and returns whether it does.
pub fn try_rules(text: &str) -> bool {
    match motley_engine::load(source(text), &read_shipped) {
        Ok(loaded) => {
            loaded.warnings.render(false);
            (0..loaded.game.about().kinds.len().min(3)).for_each(|kind| drop(loaded.game.diagram(kind)));
            play(&*loaded.game, loaded.game.start(), text.len() as u64, true);
            twin::compare(motley_lang::compile(source(text), &read_shipped).unwrap().rules, text.len() as u64);
            true
        }
        Err(report) => {
            assert!(!report.render(true).is_empty());
            false
        }
    }
}

/// Random moves. Each can be read from its spellings, and each position from its text.
pub fn play(game: &dyn Ruleset, mut position: Box<dyn Position>, seed: u64, is_from_start: bool) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..PLIES {
        let text = position.text();
        let mut again = game.read_state(&text).unwrap_or_else(|error| panic!("{text}: {error}")).state;
        if position.overrun().is_some() {
            return;
        }
        if is_from_start {
            assert_eq!(again.text(), text);
            assert_eq!(again.impossibilities(), [""; 0], "{text}");
        }
        position.scene(Some(0));
        let Some(action) = rng.choice(position.moves()) else { return assert!(position.outcome().is_some(), "{text}") };
        if position.overrun().is_some() {
            return;
        }
        assert_eq!(position.read_move(&action.san).map(|read| read.text).as_ref(), Ok(&action.text), "{text}");
        position.play(&action.text).unwrap();
    }
    // Surveying a game takes long, so only some are searched.
    if seed.is_multiple_of(8) {
        position.search(&Limits { nodes: Some(30), ..Limits::default() });
    }
}
