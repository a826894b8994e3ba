//! The rules files in the README and the docs. A `game` fence passes `check` cleanly, and a `game,warns` fence warns.

use std::{fs, path::Path};

use crate::support::{Folder, motley};

struct Fence {
    /// Says where it stands, as in `tutorial-17.game`.
    file: String,
    warns: bool,
    source: String,
}

fn fences(page: &Path) -> Vec<Fence> {
    let text = fs::read_to_string(page).unwrap();
    let stem = page.file_stem().unwrap().to_string_lossy();
    let mut lines = text.lines().enumerate();
    let mut fences = Vec::new();
    while let Some((index, line)) = lines.next() {
        let Some(options) = line.strip_prefix("```game") else { continue };
        assert!(["", ",warns"].contains(&options), "{}: unknown fence {line}", page.display());
        let body = lines.by_ref().map(|(_, line)| line).take_while(|&line| line != "```");
        let source = body.collect::<Vec<_>>().join("\n");
        fences.push(Fence { file: format!("{stem}-{}.game", index + 1), warns: !options.is_empty(), source });
    }
    fences
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_documented_game_passes_its_check() {
    let entries = [".", "docs"].into_iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let all: Vec<Fence> = pages.flat_map(|page| fences(&page)).collect();
    assert!(!all.is_empty());
    for Fence { file, warns, source } in all {
        let run = Folder::new().with(&file, source).run(&["check", &file]).exits(0);
        assert_eq!(!run.err.is_empty(), warns, "{file}\n{}", run.err);
    }
}

#[test]
fn the_tutorial_ends_in_capablanca_chess() {
    let last = fences(&root().join("docs/tutorial.md")).pop().unwrap();
    let folder = Folder::new().with("wide.game", last.source);
    let castling_and_promotion = "r4k3r/1P8/10/10/10/10/8p1/R4K3R w KQkq - 0 1";
    for position in ["startpos", castling_and_promotion] {
        assert_eq!(
            folder.run(&["perft", "wide.game", "3", "--fen", position]).ok(),
            motley(&["perft", "capablanca", "3", "--fen", position]).ok(),
        );
    }
}
