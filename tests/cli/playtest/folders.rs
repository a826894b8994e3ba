//! Threads, shards, stopping and resuming all lead to one result.

use std::fs;

use super::{SMALL, findings, number, run, small};
use crate::support::{Folder, shows};

const CALL: &str = "playtest small.game --games 14 --nodes 30 --seed 5";

fn files(folder: &Folder, name: &str) -> [String; 4] {
    ["report.json", "report.html", "games.pgn", "other-games.pgn"].map(|file| folder.read(&format!("{name}/{file}")))
}

#[test]
fn threads_and_shards_change_no_byte_of_the_report() {
    let (folder, call) = (small(), format!("{CALL} --piece-values --against chess"));
    let whole = findings(&folder, &format!("{call} --threads 1 --out one"));
    findings(&folder, &format!("{call} --threads 3 --out three"));
    (1..=3).for_each(|shard| _ = findings(&folder, &format!("{call} --shard {shard}/3 --out s{shard}")));
    assert_eq!(run(&folder, "report s3 s1 s2 --out merged --json").json(), whole);
    assert!(files(&folder, "one") == files(&folder, "three") && files(&folder, "one") == files(&folder, "merged"));
    assert_ne!(findings(&folder, &CALL.replace("--seed 5", "--seed 6"))["length"], whole["length"]);
}

#[test]
fn a_missing_or_repeated_shard_is_named() {
    let folder = small();
    (1..=3).for_each(|shard| _ = findings(&folder, &format!("{CALL} --shard {shard}/3 --out s{shard}")));
    shows(&run(&folder, "report s1 s3 --out merged").exits(1).err, &["shard 2/3 is missing"]);
    let repeated = run(&folder, "report s1 s2 s3 s2 --out merged").exits(0);
    shows(&repeated.err, &["shard 2/3 is repeated"]);
    shows(&repeated.out, &["14 games"]);
    findings(&folder, "playtest small.game --games 14 --nodes 31 --shard 2/3 --out other");
    shows(&run(&folder, "report s1 other").refused(1), &["`other` can't be merged with `s1`", "--nodes 31, not 30"]);
    shows(&run(&folder, "report s1 s2 s3 --out other").refused(1), &["holds another playtest"]);
    shows(&run(&folder, "report nowhere").refused(1), &["`nowhere` is no playtest's folder"]);
}

#[test]
fn runs_with_different_seeds_add_up() {
    let folder = small();
    let each = [1, 2].map(|seed| {
        findings(&folder, &format!("playtest small.game --games 6 --nodes 30 --seed {seed} --out s{seed}"))
    });
    let both = run(&folder, "report s1 s2 --json").json();
    assert_eq!(both["games"], 12);
    assert_eq!(number(&both["draws"]), number(&each[0]["draws"]) + number(&each[1]["draws"]));
}

#[test]
fn a_run_resumes_after_a_torn_line_and_can_be_extended() {
    let folder = small();
    let whole = findings(&folder, &format!("{CALL} --out whole"));
    findings(&folder, &format!("{} --out parts", CALL.replace("14", "5")));
    let journal = folder.read("parts/games.jsonl");
    fs::write(folder.path().join("parts/games.jsonl"), &journal[..journal.len() - 40]).unwrap();
    shows(&run(&folder, "report parts").exits(0).err, &["unfinished", "lacks 1 game"]);
    shows(&run(&folder, &format!("{CALL} --out parts")).exits(0).err, &["Going on from 13 of 31 games"]);
    assert_eq!(run(&folder, "report parts --json").json(), whole);
    assert_eq!(folder.read("parts/games.jsonl").lines().count(), 31 + 1);
}

#[test]
fn a_folder_of_other_rules_or_settings_is_refused_and_left_alone() {
    let folder = small().with("draft.game", format!("{SMALL}\nremove stalemate")).with("mine/games.pgn", "precious");
    findings(&folder, &format!("{CALL} --out out"));
    let before = (folder.read("out/playtest.json"), folder.read("out/games.jsonl"));
    for (old, new, cause) in [
        ("small.game", "draft.game", "other rules"),
        ("--nodes 30", "--nodes 40", "--nodes 30, not 40"),
        ("--seed 5", "--seed 6", "--seed 5, not 6"),
        ("--seed 5", "--seed 5 --shard 1/2", "--shard 1/1, not 1/2"),
        ("--seed 5", "--seed 5 --against chess", "other games to compare with"),
    ] {
        shows(
            &run(&folder, &format!("{} --out out", CALL.replace(old, new))).refused(1),
            &["`out` holds a playtest made with", cause],
        );
    }
    assert_eq!((folder.read("out/playtest.json"), folder.read("out/games.jsonl")), before);
    shows(&run(&folder, &format!("{CALL} --out mine")).refused(1), &["already has a `games.pgn`"]);
    assert_eq!(folder.read("mine/games.pgn"), "precious");
}

#[test]
fn a_folder_of_the_first_format_is_read_and_a_later_one_refused() {
    let (manifest, journal) = (include_str!("format-1/playtest.json"), include_str!("format-1/games.jsonl"));
    let folder = Folder::new().with("old/playtest.json", manifest).with("old/games.jsonl", journal);
    let found = run(&folder, "report old --json").json();
    assert_eq!((&found["name"], &found["games"], &found["complete"]), (&"Duel".into(), &4.into(), &true.into()));
    let folder = folder.with("old/playtest.json", manifest.replacen("\"format\": 1", "\"format\": 2", 1));
    shows(&run(&folder, "report old").refused(1), &["needs a later version"]);
}

#[test]
fn a_plan_that_could_never_be_gone_through_is_refused() {
    let mut manifest: serde_json::Value = serde_json::from_str(include_str!("format-1/playtest.json")).unwrap();
    manifest["settings"]["games"] = u64::MAX.into();
    let folder = Folder::new().with("old/playtest.json", manifest.to_string());
    shows(&run(&folder, "report old").refused(1), &["is damaged", "more games"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_report_and_a_busy_folder_is_refused() {
    use rustix::process::{Pid, Signal, kill_process};

    let (folder, call) = (small(), "playtest small.game --games 1000000 --nodes 30 --threads 1 --out out --json");
    let child =
        crate::support::command(&call.split(' ').collect::<Vec<_>>()).current_dir(folder.path()).spawn().unwrap();
    while fs::read_to_string(folder.path().join("out/games.jsonl")).unwrap_or_default().lines().count() < 12 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let second = run(&folder, call);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    shows(&second.refused(1), &["another playtest is running in `out`"]);
    let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &found["complete"]), (Some(130), &false.into()));
    assert!(number(&found["games"]) >= 5.0 && folder.read("out/report.html").contains("This playtest is unfinished"));
}
