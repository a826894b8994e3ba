//! What the first release accepted and wrote, as `docs/compatibility.md` promises. The samples must never be changed.

use std::{fs, path::Path};

use motley_chess::cli;
use serde_json::json;

use crate::support::Folder;

#[test]
fn rules_files_still_pass_their_examples() {
    let (mut folder, mut files) = (Folder::new(), Vec::new());
    for (number, rest) in include_str!("rules.txt").split("\ngame ").enumerate().skip(1) {
        files.push(format!("{number}.game"));
        folder = folder.with(&files[number - 1], format!("game {rest}"));
    }
    let call: Vec<&str> = ["check"].into_iter().chain(files.iter().map(String::as_str)).collect();
    assert_eq!(folder.run(&call).exits(0).out.lines().count(), files.len());
}

/// A new name would clash with a child's, and a lost one may be in use.
#[test]
fn shipped_files_keep_their_ids_and_declare_the_same_names() {
    for line in include_str!("names.txt").lines() {
        let (id, _) = line.split_once(':').unwrap();
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("games/{id}.game"))).unwrap();
        let mut names: Vec<&str> = text.lines().filter_map(declared).collect();
        names.sort_unstable();
        assert_eq!(format!("{id}: {}", names.join(" ")).trim_end(), line);
    }
}

fn declared(line: &str) -> Option<&str> {
    let sorts = "piece move after forbid compel end define table parameter var counter hand";
    let (sort, rest) = line.split_once(' ')?;
    let name = rest.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).next();
    name.filter(|_| sorts.split(' ').any(|known| known == sort))
}

#[test]
fn commands_keep_their_flags() {
    let parser = cli::command();
    for line in include_str!("flags.txt").lines() {
        let mut command = &parser;
        for word in line.split(' ') {
            match word.strip_prefix("--") {
                Some(flag) => {
                    assert!(command.get_arguments().any(|it| it.get_long() == Some(flag)), "{word} in {line}")
                }
                None => command = command.find_subcommand(word).unwrap_or_else(|| panic!("{word} in {line}")),
            }
        }
    }
}

#[test]
fn a_saved_game_replays_by_the_rules_that_it_carries() {
    let game =
        Folder::new().with("saved.pgn", include_str!("saved.pgn")).run(&["replay", "saved.pgn", "--json"]).json();
    assert_eq!(
        json!([game["game"], game["moves"], game["outcome"]["reason"]]),
        json!(["Dice Chess", 108, "king-taken"])
    );
    assert_eq!(game["position"], "2b1B2r/p1B1N1pp/3p1p2/1N6/1PP3P1/2QP4/P3PbKP/1R4R1 b - - 0 32");
}

#[test]
fn a_saved_game_replays_by_the_zillions_file_that_it_carries() {
    let game =
        Folder::new().with("saved.pgn", include_str!("zillions.pgn")).run(&["replay", "saved.pgn", "--json"]).json();
    assert_eq!(json!([game["game"], game["moves"], game["outcome"]["winner"]]), json!(["Four in a Row", 15, "Red"]));
    assert_eq!(game["position"], "7/7/2d1D2/1DDDd2/1dDdD2/1DdDd1d b - - 0 8 off=D:13,d:14");
}

#[test]
fn a_match_goes_on_from_its_results() {
    let duel = "game \"Duel\"\nboard grid(3, 3)\npiece king K { moves around }\nsetup \"2k/3/K2\"\n\
                end gone when no(mine): lose\n";
    let earlier = include_str!("match.jsonl");
    let folder = Folder::new().with("duel.game", duel).with("results", earlier);
    let call = "match duel.game --engine random self:20 --games 4 --opening-turns 0 --results results --json";
    assert_eq!(folder.run(&call.split(' ').collect::<Vec<_>>()).json()["games"], 4);
    assert_eq!(folder.read("results").strip_prefix(earlier).map(|added| added.lines().count()), Some(2));
}
