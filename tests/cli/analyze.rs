//! `motley analyze`

use serde_json::{Value, json};

use crate::support::{MATE_IN_ONE, MATED, motley, shows};

#[test]
fn finds_a_mate() {
    let reply = motley(&["analyze", "chess", "--fen", MATE_IN_ONE, "--depth", "3", "--json"]).json();
    assert_eq!((&reply["bestmove"], &reply["pv"], &reply["mate"]), (&json!("a1a8"), &json!(["a1a8"]), &json!(1)));
    assert_eq!(reply["score"], 999_999);
    shows(
        &motley(&["analyze", "chess", "--fen", MATE_IN_ONE, "--depth", "3"]).ok(),
        &["Ra8# (a1a8)", "white wins in 1"],
    );
}

#[test]
fn a_node_limit_is_kept_and_repeats() {
    let analyze = || motley(&["analyze", "shogi", "--nodes", "3000", "--json"]).json();
    let reply = analyze();
    assert!(reply["nodes"].as_u64().unwrap() <= 3000 && reply["depth"].as_u64().unwrap() > 0);
    assert_eq!(reply, analyze());
}

#[test]
fn the_line_can_be_played() {
    let reply = motley(&["analyze", "chess", "--depth", "4", "--json"]).json();
    assert_eq!((&reply["depth"], &reply["pv"][0]), (&json!(4), &reply["bestmove"]));
    let line: Vec<&str> = reply["pv"].as_array().unwrap().iter().map(|action| action.as_str().unwrap()).collect();
    motley(&[&["moves", "chess", "startpos", "moves"], &line[..]].concat()).ok();
}

#[test]
fn no_time_still_gives_a_move() {
    assert!(motley(&["analyze", "chess", "--movetime", "0", "--json"]).json()["bestmove"].is_string());
}

#[test]
fn there_is_no_best_move_at_the_end_or_for_chance() {
    let over = motley(&["analyze", "chess", "--fen", MATED, "--json"]).json();
    assert_eq!((over.get("bestmove"), &over["outcome"]["reason"]), (Some(&Value::Null), &json!("checkmate")));
    shows(&motley(&["analyze", "hidden-target"]).ok(), &["chance is to move"]);
}
