//! `motley bench`, at sizes too small to measure anything.

use serde_json::Value;

use crate::support::{Run, motley, shipped_ids, shows};

const SMALL: [&str; 5] = ["bench", "--seconds", "0", "--leaves", "3000"];

fn bench(more: &[&str]) -> Run {
    motley(&[&SMALL, more].concat())
}

fn is_positive(value: &Value) -> bool {
    value.as_f64().is_some_and(|number| number > 0.0)
}

#[test]
fn the_usual_games_are_measured_with_a_repeatable_node_count() {
    let report = bench(&["--json"]).json();
    let games = report["games"].as_array().unwrap();
    assert_eq!(games.len(), 9);
    assert!(games.iter().all(|game| is_positive(&game["leaves_per_second"]) && game["ratio"].is_null()));
    assert!(is_positive(&report["search_nodes"]));
    assert_eq!(report["search_nodes"], bench(&["--json"]).json()["search_nodes"]);
}

#[test]
fn searches_are_timed() {
    let report = motley(&["bench", "--search", "--seconds", "0.2", "shatranj", "--json"]).json();
    assert!(is_positive(&report["games"][0]["nodes_per_second"]) && report["mean_ratio"].is_null());
}

#[test]
fn any_game_can_be_named() {
    shows(&bench(&["Chess", "hidden-target"]).ok(), &["leaves/s", "chess", "hidden-target", "geometric mean"]);
}

#[test]
fn variants_are_compared_with_their_parent() {
    let report = bench(&["--variants", "--json"]).json();
    let games = report["games"].as_array().unwrap();
    assert_eq!(games.len(), 3);
    assert!(games.iter().all(|game| is_positive(&game["ratio"]) && is_positive(&game["ratio_at_ply"]["60"])));
}

#[test]
fn all_lists_every_shipped_game() {
    let report = bench(&["--all", "--json"]).json();
    let games = report["games"].as_array().unwrap();
    assert_eq!(games.len(), shipped_ids().len());
    assert!(games.iter().all(|game| is_positive(&game["load_ms"]) && is_positive(&game["leaves_per_second"])));
}

#[test]
fn a_game_whose_turns_get_longer_is_not_counted_too_deep() {
    let report = motley(&["bench", "--all", "italian-progressive", "--leaves", "1000000", "--json"]).json();
    assert!(report["games"][0]["depth"].as_u64().unwrap() <= 2);
}

#[test]
fn a_peer_that_cant_be_started_fails() {
    shows(&bench(&["chess", "--peer", "./absent"]).refused(1), &["can't start the peer"]);
}

/// A UCI engine that knows only chess, and counts with the command given.
#[cfg(unix)]
const PEER: &str = r#"
printf 'A banner by Andr\351, in Latin-1\n'
while read -r word kind rest; do
  case $word in
    uci) echo "option name UCI_Variant type combo default chess var chess"; echo uciok ;;
    isready) echo readyok ;;
    position) fen=$rest ;;
    go) echo "Nodes searched: $("$1" perft chess "$rest" --fen "$fen")" ;;
  esac
done
"#;

#[cfg(unix)]
#[test]
fn only_peers_that_play_the_same_game_are_compared() {
    let folder =
        crate::support::Folder::new().with("peer.sh", PEER).with("wrong.sh", PEER.replace("searched: ", "searched: 9"));
    let [right, wrong] =
        ["peer.sh", "wrong.sh"].map(|script| format!("sh {script} '{}'", env!("CARGO_BIN_EXE_motley")));
    let run =
        folder.run(&[&SMALL[..], &["chess", "shogi", "--json", "--peer", &wrong, "--peer", &right]].concat()).exits(0);
    shows(&run.err, &["wrong.sh", "left out"]);
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["games"][0]["peer"], right);
    assert!(report["games"][1]["peer"].is_null() && is_positive(&report["mean_ratio"]));
    shows(&bench(&["chess", "--peer", "true"]).refused(1), &["gave no answer to `uci`"]);
}

#[test]
fn a_server_under_load_loses_no_move() {
    let report = motley(&["bench", "--server", "--seconds", "2", "--json"]).json();
    assert_eq!((&report["moves"], &report["lost"]), (&400.into(), &0.into()));
    assert!(is_positive(&report["acknowledged_ms"]["p99"]) && is_positive(&report["peak_mb"]));
}
