//! No file can hang or exhaust the program.

use motley_game::Game;
use motley_zrf::{AnyZillions, SavedGame};

use crate::support::{Table, collection, error, open, with};

/// Macros with which `(NAME)` stands for two to the `power` copies of `body`.
fn copies(name: &str, power: usize, body: &str) -> String {
    let doubling: String = (0..power).map(|n| format!("(define {name}{} ({name}{n}) ({name}{n}))", n + 1)).collect();
    format!("(define {name}0 {body}) {doubling} (define {name} ({name}{power}))")
}

/// A board of one row, whose cells are numbered from 0.
fn row(cells: usize) -> String {
    let labels: Vec<String> = (0..cells).map(|cell| cell.to_string()).collect();
    format!(r#"(board (grid (dimensions ("{}" (9 0))) (directions (n) (e 1))))"#, labels.join("/"))
}

#[test]
fn small_files_that_ask_for_much_are_refused() {
    let long = format!("\"{}\"", "x".repeat(100_000));
    let pieces: String = (0..400).map(|n| format!("(piece (name P{n}))")).collect();
    for (text, words) in [
        (with("(description (many))") + &copies("many", 16, &long), "expand to more than"),
        (with("(music (many))") + &copies("many", 20, "x"), "a list may have"),
        (with("(win-condition (A) (many))") + &copies("many", 16, "stalemated"), "more than 50000 goals"),
        (with(&format!("(board (grid (dimensions ({long}) (\"1/2\"))))")), "the name of a cell may have"),
        (with(&format!("(board (grid (dimensions {})))", "(a)".repeat(17))), "more than 16 dimensions"),
        (with(&(row(30_000) + &pieces)), "times the players"),
        (with("") + &"(variant)".repeat(5000), "more than 5000 variants"),
        ("x\n".repeat(2_000_001), "words and lists"),
    ] {
        // A fault among a variant's own sections leaves it without its `(default)`.
        let refusal = collection(&[("test.zrf", text.as_bytes())]).map(|it| it.compile(1).err().unwrap().to_string());
        assert!(refusal.unwrap_or_else(|refusal| refusal).contains(words), "{words}");
    }
    let saved = "Zillions Save Game File\n".to_owned() + &"1. Pass\n".repeat(50_001);
    assert!(SavedGame::read(saved.as_bytes()).unwrap_err().contains("more than 50000 moves"));
}

#[test]
fn the_files_of_a_zip_share_one_allowance() {
    let rules = with("") + &"(include \"empty.inc\")".repeat(900);
    let names: Vec<String> = (0..10).map(|n| format!("{n}.zrf")).collect();
    let mut files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), rules.as_bytes())).collect();
    files.push(("empty.inc", b""));
    let collection = collection(&files).unwrap();
    assert_eq!(collection.variants().len(), 2 * 5);
    assert!(collection.faults()[0].to_string().contains("the rest are not read"));
}

#[test]
fn long_lists_cost_no_more_than_their_length() {
    let slips: String = (0..20_000).map(|n| format!("(define macro{n})\n(other{n})\n")).collect();
    assert_eq!(open(&(with("") + &slips)).compile(1).unwrap().warnings.diagnostics.len(), 30);
    let rules =
        "(recycle-promotions true) (piece (name X) (moves ((many) n add))) (board-setup (A (X a1) (Y off 999999)))";
    assert_eq!(Table::new(&(with(rules) + &copies("many", 18, "(change-type Y)"))).moves(), "a1a2");
}

#[test]
fn a_turn_too_long_for_the_stack_is_not_counted() {
    let rules = with(&(row(12_000) + "(piece (name X) (moves (e add-partial))) (board-setup (A (X 0)))"));
    let count = move || {
        let rules = open(&rules).compile(1).unwrap().rules;
        let AnyZillions::Large(game) = AnyZillions::new(rules) else { panic!("the board is small") };
        game.perft(&mut game.start(), 1).unwrap_err().cause
    };
    let cause = std::thread::Builder::new().stack_size(16 << 20).spawn(count).unwrap().join().unwrap();
    assert!(cause.contains("more steps in one turn"), "{cause}");
}

#[test]
fn macros_that_never_end_are_refused() {
    assert!(error(&(with("(loop)") + "(define loop (again)) (define again (loop))")).contains("calls itself"));
    let doubling: String = (0..40).map(|n| format!("(define m{n} (m{0} $1$1))", n + 1)).collect();
    assert!(error(&(with("(piece (name X) (moves ((m0 a))))") + &doubling)).contains("expand to more than"));
    assert!(error(&"(".repeat(100_000)).contains("deep here"));
    let labels = ["x"; 1000].join("/");
    let grid = format!("(board (grid (dimensions (\"{labels}\" (1 0)) (\"{labels}\" (0 1)))))");
    assert!(error(&with(&grid)).contains("more than 32000 cells"));
}

#[test]
fn a_block_that_runs_away_is_pointed_out() {
    let refusal = |block| error(&with(&format!("(piece (name X) (moves ({block})))")));
    assert!(refusal("(while true mark)").contains("loops without end"));
    assert!(refusal("(while true add)").contains("more moves than"));
    assert!(refusal("(while true cascade)").contains("cascades more often"));
}

#[test]
fn one_that_runs_away_later_ends_the_game() {
    let mut table = Table::new(&with("(piece (name X) (moves (n add) ((while (position? c2) mark))))")).play("a1a2");
    assert_eq!((table.moves(), table.outcome()), (String::new(), "too-complex [0.5, 0.5]".to_owned()));
}

#[test]
fn endless_chains_and_nested_attacks_are_cut_short() {
    let rules =
        "(maximal-captures true) (pass-partial true) (piece (name X) (moves (n add-partial) (s add-partial) (e add)))";
    assert_eq!(Table::new(&with(rules)).perft(1), 3);
    let wary = "(piece (name X) (moves ((verify not-attacked?) c2 add) ((verify not-attacked?) a1 add)))";
    assert_eq!(Table::new(&with(wary)).moves(), "");
}
