//! `motley check`

use crate::support::{Folder, MATED, Run, motley, shipped_ids, shows};

fn check(steps: &str) -> Run {
    let source = format!("game \"A\" extends chess\nexample \"Trial\" {{\n{steps}\n}}\n");
    Folder::new().with("a.game", source).run(&["check", "a.game"])
}

#[test]
fn every_shipped_game_passes_without_a_warning() {
    let summary = motley(&[&["check"], &shipped_ids()[..]].concat()).ok();
    assert_eq!(summary.lines().filter(|line| line.contains(": ok, ")).count(), shipped_ids().len());
}

#[test]
fn each_sort_of_step_can_pass() {
    let steps = r#"perft 20 400; legal e4 g1f3; illegal e2e5; no check; ongoing
        play e4 f5 Qh5; check; only g6; illegal a7a6 by self-check
        position "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b"
        from "startpos moves f3 e5 g4 Qh4"; winner black by checkmate; scores 0 1
        from "k7/2Q5/8/8/8/8/8/K7 b - - 0 1"; draw by stalemate; scores 1/2 1/2"#;
    assert_eq!(check(steps).ok(), "a.game: ok, 1 example\n");
}

#[test]
fn a_failed_step_is_underlined_with_what_was_found() {
    let mated = |step| format!("from \"{MATED}\"; {step}");
    let failures = [
        ("perft 20 401".to_owned(), "expected 401 at depth 2, but found 400"),
        ("legal e2e5".to_owned(), "expected `e2e5` to be legal"),
        ("illegal e2e3".to_owned(), "expected `e2e3` to be illegal, but `step` allows it"),
        ("play e4 f5 Qh5; illegal a6 by castle".to_owned(), "expected `castle` to refuse `a6`, but it is refused by"),
        ("illegal e2e5 by self-chek".to_owned(), "did you mean `self-check`?"),
        ("only e4".to_owned(), "expected no other legal move, but found 19"),
        ("check".to_owned(), "white is not in check"),
        ("position \"8/8\"".to_owned(), "found \"rnbqkbnr/"),
        ("draw".to_owned(), "it goes on"),
        (mated("ongoing"), "found `winner black by checkmate`"),
        (mated("winner white"), "found `winner black by checkmate`"),
        (mated("winner black by stalemate"), "found `winner black by checkmate`"),
        (mated("scores 1/2 1/2"), "found `winner black by checkmate`"),
        (mated("winner blak"), "did you mean `black`?"),
    ];
    for (steps, finding) in failures {
        let run = check(&steps).exits(1);
        assert_eq!(run.out, "a.game: FAILED, 1 of 1 example\n");
        shows(&run.err, &["the example \"Trial\" fails", "a.game:3:", "^^^^", finding]);
    }
}

#[test]
fn an_example_goes_on_unless_its_position_is_lost() {
    let errors = |steps| check(steps).exits(1).err.matches("error:").count();
    assert_eq!(errors("legal e5\nperft 1"), 2);
    assert_eq!(errors("play e5\nperft 1"), 1);
    assert_eq!(errors("from \"nonsense\"\nperft 1"), 1);
}

#[test]
fn a_warning_is_shown_but_passes() {
    let run = check("from \"4k3/8/8/8/8/8/4P3/4K3 w K - 0 1\"; ongoing").exits(0);
    assert_eq!(run.out, "a.game: ok, 1 example, 1 warning\n");
    shows(&run.err, &["warning:", "a.game:3:1"]);
}

#[test]
fn every_game_is_checked_though_one_fails() {
    let folder = Folder::new().with("bad.game", "game \"A\" extends chess\nforbid x when captrues\n");
    let run = folder.run(&["check", "bad.game", "absent.game", "shatranj"]).exits(1);
    shows(&run.out, &["bad.game: FAILED", "absent.game: FAILED", "shatranj: ok"]);
    shows(&run.err, &["bad.game:2:15", "`captures`", "absent.game"]);
}
