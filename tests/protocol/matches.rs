//! `motley match` between engines that play properly.

use serde_json::{Value, json};

use crate::{
    scripted,
    support::{Folder, MATE_IN_ONE, motley, shows},
};

/// The games in a results file, by number.
pub fn games(folder: &Folder, file: &str) -> Vec<Value> {
    let mut games: Vec<Value> =
        folder.read(file).lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    games.sort_by_key(|game| game["number"].as_u64());
    games
}

/// The result and the games.
fn play(game: &str, flags: &[&str]) -> (Value, Vec<Value>) {
    let folder = Folder::new();
    let result = folder.run(&[&["match", game, "--json", "--results", "r", "--pgn", "p"], flags].concat()).json();
    let games = games(&folder, "r");
    assert_eq!(folder.run(&["replay", "p", "--json"]).ok().lines().count(), games.len());
    (result, games)
}

fn opening(game: &Value) -> (&Value, &[Value]) {
    (&game["start"], &game["moves"].as_array().unwrap()[..game["opening"].as_u64().unwrap() as usize])
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let (_, games) = play("chess960", &["--engine", "random", "random", "--games", "4", "--max-turns", "9"]);
    assert_eq!((&games[0]["seats"], &games[1]["seats"]), (&json!([0, 1]), &json!([1, 0])));
    assert_eq!((opening(&games[0]), opening(&games[2])), (opening(&games[1]), opening(&games[3])));
    assert_ne!(opening(&games[0]).0, opening(&games[2]).0);
    assert_eq!(opening(&games[0]).1.len(), 4);
}

#[test]
fn the_seed_fixes_the_games_whatever_the_concurrency() {
    let moves = |seed, concurrency| {
        let flags = ["--engine", "self:200", "level:2", "--games", "4", "--max-turns", "12", "--seed", seed];
        let (_, games) = play("dice", &[&flags[..], &["--concurrency", concurrency]].concat());
        games.iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(moves("1", "1"), moves("1", "3"));
    assert_ne!(moves("1", "1"), moves("2", "1"));
}

#[test]
fn games_at_the_move_limit_are_unfinished_and_no_draws() {
    let (result, _) = play("chess", &["--engine", "random", "random", "--games", "2", "--max-turns", "5"]);
    assert_eq!((&result["games"], &result["unfinished"]), (&json!(2), &json!(2)));
    assert_eq!((&result["engines"][0]["draws"], &result["engines"][0]["score"]), (&json!(0), &Value::Null));
}

#[test]
fn a_turn_that_never_ends_is_left_unfinished() {
    let rules = "(game (title \"Loop\") (players A B) (turn-order A B)
        (board (positions (a1 0 0 9 9) (b1 9 0 19 9)) (links n (a1 b1) (b1 a1)))
        (piece (name Disc) (moves (n add-partial)))
        (board-setup (A (Disc a1))) (loss-condition (A B) stalemated))";
    let call = ["match", "loop.zrf", "--engine", "random", "random", "--games", "1", "--opening-turns", "1", "--json"];
    assert_eq!(Folder::new().with("loop.zrf", rules).run(&call).json()["endings"], json!({ "move-limit": 1 }));
}

#[test]
fn our_own_protocols_play_games_of_every_shape() {
    let (uci, xboard) = (scripted::motley("uci"), scripted::motley("xboard"));
    for game in ["chess", "xiangqi", "shogi", "chess960", "marseillais", "dice", "raumschach", "four-player"] {
        let seats = if game == "four-player" { 4 } else { 2 };
        let engines = [uci.as_str(), &xboard, &xboard, &uci];
        let mut flags =
            vec!["--nodes", "150", "--games", "2", "--max-turns", "24", "--protocol", "2:xboard", "--engine"];
        flags.extend(&engines[..seats]);
        let (result, games) = play(game, &flags);
        for engine in result["engines"].as_array().unwrap() {
            assert!(engine["nodes_per_second"].as_f64().unwrap() > 0.0, "{game}: {result}");
        }
        assert!(
            games.iter().all(|it| ["rules", "move-limit"].contains(&it["ending"]["by"].as_str().unwrap())),
            "{game}"
        );
    }
}

#[test]
fn a_users_file_reaches_both_protocols() {
    let folder = Folder::new().with("slow.game", "game \"Slow\" extends chess\nremove double-step, en-passant\n");
    let (uci, xboard) = (scripted::motley("uci"), scripted::motley("xboard") + " slow.game");
    let flags = ["--option", "1:VariantPath=slow.game", "--nodes", "50", "--games", "1", "--max-turns", "30", "--json"];
    let result = folder.run(&[&["match", "slow.game", "--engine", &uci, &xboard], &flags[..]].concat()).json();
    assert_eq!((&result["game"], &result["games"]), (&json!("slow"), &json!(1)));
}

#[test]
fn secrets_are_kept_from_programs() {
    let refusal = motley(&["match", "fog-of-war", "--engine", "random", &scripted::motley("uci")]).refused(2);
    shows(&refusal, &["has secrets", "only built-in engines"]);
    let (_, games) = play("fog-of-war", &["--engine", "random", "self:50", "--games", "1", "--max-turns", "8"]);
    assert!(games[0]["efforts"][1]["moves"].as_u64().unwrap() > 0);
}

#[test]
fn an_sprt_stops_the_match_with_its_verdict() {
    // Whoever has White mates at once, if they look.
    let folder = Folder::new().with("mate.txt", format!("# One position\n{MATE_IN_ONE}\n"));
    let run = |engines: [&str; 2]| {
        let flags = ["--openings", "mate.txt", "--sprt", "-10,10", "--json"];
        folder.run(&[&["match", "chess", "--engine"], &engines[..], &flags].concat()).json()
    };
    let (ahead, behind) = (run(["self:300", "random"]), run(["random", "self:300"]));
    assert_eq!((&ahead["sprt"]["verdict"], &behind["sprt"]["verdict"]), (&json!("H1"), &json!("H0")));
}

#[test]
fn the_report_is_for_people() {
    let folder = Folder::new().with("mate.txt", MATE_IN_ONE);
    let flags = ["--openings", "mate.txt", "--games", "2", "--name", "1:new"];
    let run = folder.run(&[&["match", "chess", "--engine", "self:300", "self:200"], &flags[..]].concat()).exits(0);
    shows(&run.err, &["game 1: new 1, self:200 0 (checkmate); so far +1 =0 -0", "game 2: self:200 1, new 0"]);
    shows(&run.out, &["chess: 2 games, 0 unfinished", "nodes/s", "new 1 0 1 50.0% (", "Elo +0 (", "checkmate 2"]);
}

#[test]
fn wrong_calls_name_their_fault() {
    let calls: [(&[&str], &str); 8] = [
        (&[], "makes 2, not 1"),
        (&["random", "--tc", "soon"], "10+0.1"),
        (&["random", "--tc", "1", "--nodes", "5"], "cannot be used with"),
        (&["random", "--sprt", "5,0"], "below the second"),
        (&["random", "--option", "Hash=1"], "not for a built-in engine"),
        (&["other", "--option", "3:Hash=1"], "there is no engine 3"),
        (&["other", "--option", "Hash=1\nquit"], "control character"),
        (&["random", "--pgn", "same", "--results", "same"], "a file each"),
    ];
    for (more, message) in calls {
        shows(&motley(&[&["match", "chess", "--engine", "random"], more].concat()).refused(2), &[message]);
    }
    let folder = Folder::new().with("bad.txt", "startpos\nstartpos moves e2e5\n");
    let run = folder.run(&["match", "chess", "--engine", "random", "random", "--openings", "bad.txt"]);
    shows(&run.refused(1), &["`bad.txt`, line 2", "e2e5"]);
}
