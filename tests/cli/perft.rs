//! `motley perft`, and the known counts.

use crate::support::{MATED, motley, shows};

const KNOWN_COUNTS: &str = include_str!("../../data/perft.tsv");

fn match_known_counts(most_leaves: u64) {
    for row in KNOWN_COUNTS.lines().skip(1) {
        let [game, position, depth, count] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        if count.parse::<u64>().unwrap() <= most_leaves {
            assert_eq!(motley(&["perft", game, depth, "--fen", position]).ok().trim_end(), count, "{row}");
        }
    }
}

#[test]
fn the_smaller_known_counts_match() {
    match_known_counts(5_000_000);
}

#[test]
#[ignore = "counts three thousand million leaves"]
fn all_known_counts_match() {
    match_known_counts(u64::MAX);
}

#[test]
fn divide_ends_with_the_count_alone() {
    let output = motley(&["perft", "chess", "3", "--divide"]).ok();
    assert_eq!(output.lines().count(), 21);
    shows(&output, &["a2a3: 380", "e2e4: 600"]);
    assert!(output.ends_with("\n8902\n"));
}

#[test]
fn threads_and_dividing_change_no_count() {
    for (game, depth) in [("chess", "4"), ("monkey-do", "3"), ("power-shift-random", "3"), ("rigellan-sii-od", "2")] {
        let alone = motley(&["perft", game, depth]).ok();
        assert_eq!(motley(&["perft", game, depth, "--threads", "3"]).ok(), alone);
        let divided = motley(&["perft", game, depth, "--threads", "2", "--divide"]).ok();
        assert_eq!(divided.lines().last(), alone.lines().last());
    }
}

#[test]
fn depth_zero_has_one_line_and_a_finished_game_none() {
    assert_eq!(motley(&["perft", "chess", "0", "--divide"]).ok(), "1\n");
    assert_eq!(motley(&["perft", "chess", "2", "--fen", MATED, "--divide"]).ok(), "0\n");
}

#[test]
fn a_draw_by_material_ends_no_line() {
    let output = motley(&["perft", "chess", "1", "--divide", "--fen", "k7/8/8/8/8/8/8/K7 w - - 0 1"]).ok();
    assert_eq!(output, "a1a2: 1\na1b1: 1\na1b2: 1\n3\n");
}

#[test]
fn a_bad_position_fails_and_a_stale_right_warns() {
    shows(&motley(&["perft", "chess", "1", "--fen", "8/8 w"]).refused(1), &["can't read the position"]);
    let run = motley(&["perft", "chess", "1", "--fen", "4k3/8/8/8/8/8/4P3/4K3 w K - 0 1"]).exits(0);
    assert_eq!(run.out, "6\n");
    shows(&run.err, &["warning:"]);
}
