//! Engines that misbehave.

use serde_json::{Value, json};

use crate::{
    scripted,
    support::{Folder, motley, shows},
};

/// Only a test of silence should run out of time.
const PATIENT: &str = "120000";
const IMPATIENT: &str = "1";

/// The result and the warnings of a pair of games against `random`.
fn pair(engine: &str, margin: &str) -> (Value, String) {
    let call = ["match", "chess", "--engine", engine, "random", "--games", "2", "--margin", margin, "--json"];
    let run = motley(&[&call[..], &["--opening-turns", "0", "--movetime", "1"]].concat()).exits(0);
    (serde_json::from_str(&run.out).unwrap(), run.err)
}

#[test]
fn each_kind_of_forfeit_is_counted_apart_and_the_match_goes_on() {
    for (protocol, illegal) in [("uci", "bestmove e2e5"), ("xboard", "move e2e5")] {
        let cases = [
            ("crash", PATIENT, "crash", "by a crash"),
            (illegal, PATIENT, "illegal_move", "by the illegal move `e2e5`"),
            ("", IMPATIENT, "timeout", "on time"),
        ];
        for (answer, margin, kind, words) in cases {
            let (result, warnings) = pair(&scripted::command(protocol, &[answer]), margin);
            let mut forfeits = json!({ "crash": 0, "illegal_move": 0, "timeout": 0 });
            assert_eq!(result["engines"][1]["forfeits"], forfeits);
            forfeits[kind] = 2.into();
            assert_eq!(result["engines"][0]["forfeits"], forfeits, "{protocol}");
            assert_eq!((&result["engines"][0]["losses"], &result["engines"][1]["wins"]), (&json!(2), &json!(2)));
            shows(&warnings, &["game 1, after 0 moves: Fake forfeits", words, "game 2, after 1 move:"]);
        }
    }
}

#[test]
fn a_clock_that_runs_out_forfeits() {
    let silent = scripted::command("uci", &[]);
    let said = motley(&["match", "chess", "--engine", &silent, "random", "--games", "1", "--tc", "0.01"]).exits(0).out;
    shows(&said, &["forfeits Fake: crash 0, illegal move 0, timeout 1"]);
}

#[test]
fn a_resignation_loses_and_is_no_forfeit() {
    let (result, warnings) = pair(&scripted::command("xboard", &["resign"]), PATIENT);
    assert_eq!((&result["endings"], &result["pairs"]), (&json!({ "resignation": 2 }), &json!([1, 0, 0, 0, 0])));
    assert_eq!(warnings, "");
}

#[test]
fn a_game_that_an_engines_own_rules_stop_is_unfinished() {
    for (protocol, answer) in [("uci", "bestmove (none)"), ("xboard", "Illegal move: a2a3")] {
        let (result, warnings) = pair(&scripted::command(protocol, &[answer]), PATIENT);
        assert_eq!((&result["unfinished"], &result["engines"][0]["disputes"]), (&json!(2), &json!(2)));
        assert_eq!(result["elo"], Value::Null);
        shows(&warnings, &["won't play on", answer]);
    }
}

#[test]
fn both_protocols_are_spoken_to_the_letter() {
    let white = scripted::command("uci", &["info depth 4 score cp -9 nodes 10;bestmove f2f3", "bestmove g2g4"]);
    let black = scripted::command("xboard", &["1/2-1/2 {bored};6 30 0 50 e5;move e5", "move d8h4"]);
    let folder = Folder::new();
    let call = ["match", "chess", "--engine", &white, &black, "--games", "1", "--opening-turns", "0", "--json"];
    let more = ["--tc", "40/10:00+0.5", "--option", "1:mood=wild", "--log", "log", "--pgn", "pgn"];
    let result = folder.run(&[&call[..], &more].concat()).json();
    assert_eq!((&result["engines"][0]["mean_depth"], &result["engines"][1]["mean_depth"]), (&json!(4.0), &json!(6.0)));
    let asked = [
        "1 < setoption name Mood value wild",
        "2 < level 40 10:00 0.5",
        "1 < position startpos",
        "1 < go wtime 600000 btime 600000 winc 500 binc 500 movestogo 40",
        "2 < f2f3",
        "2 < time 60000",
        "2 < go",
        "2 < force",
        "1 < position startpos moves f2f3 e7e5",
        "movestogo 39",
    ];
    shows(&folder.read("log"), &asked);
    shows(&folder.read("pgn"), &["[White \"Fake #1\"]", "[Result \"0-1\"]", "1. f3 {-0.09/4", "e5 {+0.30/6", "Qh4#"]);
}

#[test]
fn agreed_scores_end_a_game_only_when_asked() {
    let script = |score: i32, ranks: [u8; 2]| {
        let step = |file| format!("info depth 1 score cp {score};bestmove {file}{}{file}{}", ranks[0], ranks[1]);
        scripted::command("uci", &['a', 'b', 'c', 'd', 'e', 'h'].map(step).each_ref().map(String::as_str))
    };
    let (white, black) = (script(900, [2, 3]), script(-900, [7, 6]));
    let call = ["match", "chess", "--engine", &white, &black, "--games", "1", "--opening-turns", "0", "--json"];
    let call = [&call[..], &["--max-turns", "12", "--margin", PATIENT]].concat();
    assert_eq!(motley(&call).json()["endings"], json!({ "move-limit": 1 }));
    let result = motley(&[&call[..], &["--adjudicate-win", "800"]].concat()).json();
    assert_eq!((&result["endings"], &result["engines"][0]["wins"]), (&json!({ "adjudication": 1 }), &json!(1)));
}

#[test]
fn an_engine_that_cannot_play_stops_the_match_before_it_begins() {
    let (uci, xboard) = (scripted::command("uci", &[]), scripted::command("xboard", &[]));
    let refusal = |game, more: &[&str]| motley(&[&["match", game, "--engine", "random"], more].concat()).refused(1);
    shows(&refusal("chess", &["no-such-program-anywhere"]), &["can't be started: there is no such program"]);
    shows(&refusal("chess", &[&scripted::motley("--version")]), &["doesn't answer in UCI or XBoard"]);
    shows(&refusal("shogi", &[&xboard]), &["has no game called `shogi`", "--variant-name"]);
    shows(&refusal("chess", &[&uci, "--protocol", "uci", "--option", "Hsah=1"]), &["no option `Hsah`; it has Mood"]);
    shows(&refusal("chess", &["level:99"]), &["a level from 1 to 8"]);
}

#[test]
fn a_program_in_the_current_folder_needs_its_path() {
    let run = Folder::new().with("my-engine.exe", "").run(&["match", "chess", "--engine", "random", "my-engine.exe"]);
    shows(&run.refused(1), &["for the file, write `.", "my-engine.exe`"]);
}
