//! `motley new`

use crate::support::{Folder, shipped_ids, shows};

#[test]
fn the_new_file_works_at_once() {
    let folder = Folder::new();
    shows(&folder.run(&["new", "my-idea"]).ok(), &["my-idea.game"]);
    assert!(folder.read("my-idea.game").starts_with("game \"My Idea\" extends chess\n"));
    assert_eq!(folder.run(&["check", "my-idea.game"]).ok(), "my-idea.game: ok, 1 example\n");
    assert_eq!(folder.run(&["perft", "my-idea.game", "2"]).ok(), "400\n");
}

#[test]
fn the_rules_that_it_suggests_work_too() {
    let folder = Folder::new();
    folder.run(&["new", "a"]).ok();
    let mut text = folder.read("a.game");
    for start in ["\"", "inventor ", "forbid ", "compel ", "move "] {
        assert!(text.contains(&format!("\n# {start}")));
        text = text.replace(&format!("\n# {start}"), &format!("\n{start}"));
    }
    folder.with("a.game", text).run(&["check", "a.game"]).ok();
}

#[test]
fn any_shipped_game_can_be_the_parent() {
    let folder = Folder::new();
    for id in shipped_ids() {
        folder.run(&["new", id, "--from", &id.to_uppercase()]).ok();
        folder.run(&["check", &format!("{id}.game")]).ok();
    }
}

#[test]
fn a_parent_file_is_named_from_the_childs_folder() {
    let folder = Folder::new().with("old/a.game", "game \"A\" extends shatranj\n").with("young/other", "");
    folder.run(&["new", "young/b.game", "--from", "old/a.game"]).ok();
    assert!(folder.read("young/b.game").starts_with("game \"B\" extends \"../old/a.game\"\n"));
    assert_eq!(folder.run(&["perft", "young/b.game", "1"]).ok(), "16\n");
}

#[test]
fn it_never_overwrites() {
    let folder = Folder::new().with("a.game", "precious");
    shows(&folder.run(&["new", "a"]).refused(1), &["already exists"]);
    assert_eq!(folder.read("a.game"), "precious");
}

#[test]
fn nothing_is_written_for_a_bad_name_or_parent() {
    let folder = Folder::new();
    folder.run(&["new", ""]).refused(2);
    folder.run(&["new", "absent/a"]).refused(1);
    folder.run(&["new", "a", "--from", "chees"]).refused(1);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
