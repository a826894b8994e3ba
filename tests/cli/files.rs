//! Reading users' files.

use std::path::MAIN_SEPARATOR;

use crate::support::{Folder, shows};

const NO_KNIGHTS: &str =
    "game \"Stabled\" extends chess\n\"Knights can't move – ever.\"\nforbid stabled when mover is knight\n";
const LIBRARY: &str = "library \"Stable\"\n\"Knights can't move.\"\nforbid stabled when mover is knight\n";

#[test]
fn every_editors_encoding_gives_the_same_game() {
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let windows = format!("\u{feff}{}", NO_KNIGHTS.replace('\n', "\r\n"));
    let encodings = [
        windows.clone().into_bytes(),
        NO_KNIGHTS.replace('\n', "\r").into_bytes(),
        utf16(windows.clone(), u16::to_le_bytes),
        utf16(windows, u16::to_be_bytes),
        utf16(NO_KNIGHTS.to_owned(), u16::to_le_bytes),
    ];
    for bytes in encodings {
        let folder = Folder::new().with("my idea.game", bytes);
        assert_eq!(folder.run(&["rules", "my idea.game", "--source"]).ok(), NO_KNIGHTS);
        assert_eq!(folder.run(&["perft", "my idea.game", "1"]).exits(0).out, "16\n");
    }
}

#[test]
fn a_file_that_cant_be_read_says_why() {
    let folder = Folder::new()
        .with("latin.game", b"game \"A\" extends chess\n# caf\xe9\n")
        .with("huge.game", vec![b' '; 2 << 20])
        .with("folder.game/inside", "")
        .with("mine.game", NO_KNIGHTS);
    let causes = [
        ("latin.game", "line 2 is not in UTF-8"),
        ("huge.game", "at most 1048576 bytes"),
        ("folder.game", "can't read `folder.game`"),
        ("absent.game", "no such file"),
        ("mine", "write `mine.game`"),
    ];
    for (game, cause) in causes {
        shows(&folder.run(&["perft", game, "1"]).refused(1), &[cause]);
    }
}

#[test]
fn quoted_paths_start_from_the_file_that_names_them() {
    let folder = Folder::new()
        .with("a/child.game", "game \"Child\" extends \"../b/parent.game\"\n")
        .with("b/parent.game", "game \"Parent\" extends chess\nuse \"stable.game\"\n")
        .with("b/stable.game", LIBRARY);
    assert_eq!(folder.run(&["perft", "a/child.game", "1"]).exits(0).out, "16\n");
}

#[test]
fn one_file_has_one_name() {
    let folder = Folder::new()
        .with("a/twice.game", "game \"Twice\" extends chess\nuse \"stable.game\", \"../a/./stable.game\"\n")
        .with("a/stable.game", LIBRARY)
        .with("a/loop.game", "game \"Loop\" extends \"../a/loop.game\"\n");
    assert_eq!(folder.run(&["perft", "a/twice.game", "1"]).exits(0).out, "16\n");
    let place = format!("a{MAIN_SEPARATOR}loop.game:1");
    shows(&folder.run(&["perft", "./a/loop.game", "1"]).refused(1), &["leads back to this file", &place]);
}

#[test]
fn a_users_file_is_never_taken_for_a_shipped_one() {
    let folder = Folder::new()
        .with("games/chess.game", "game \"Mine\" extends chess\nuse \"stable.game\"\n")
        .with("games/stable.game", LIBRARY);
    assert_eq!(folder.run(&["perft", "games/chess.game", "1"]).exits(0).out, "16\n");
    assert_eq!(folder.run(&["perft", "chess", "1"]).ok(), "20\n");
}

#[test]
fn a_missing_parent_is_underlined() {
    let folder =
        Folder::new().with("a.game", "game \"A\" extends chees\n").with("b.game", "game \"B\" extends \"gone.game\"\n");
    shows(&folder.run(&["perft", "a.game", "1"]).refused(1), &["did you mean `chess`?", "a.game:1:18", "^^^^^"]);
    shows(&folder.run(&["perft", "b.game", "1"]).refused(1), &["can't read `gone.game`", "b.game:1:18"]);
}
