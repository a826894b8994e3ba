//! Positions as other programs write them.

use motley_game::Game;

use crate::shelf::{self, with_game};

fn read(id: &str, position: &str) -> (String, Vec<String>) {
    with_game!(shelf::compile(&format!("game \"Test\" extends {id}")), |game| {
        let mut read = game.read_position(position).unwrap_or_else(|error| panic!("{position}: {error}"));
        (game.write_position(&mut read.state), read.warnings)
    })
}

#[test]
fn other_spellings_give_the_same_position() {
    for (id, theirs, ours) in [
        ("chess", "  4k3/8/8/8/8/8/8/4K3\u{a0} B –  — ", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"),
        ("chess", "4k3/8/8/8/8/8/8/4K3/", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
        ("chess", "r3k2r/8/8/8/8/8/8/R3K2R w HAha", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"),
        ("chess", "4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("chess960", "1r2k1r1/8/8/8/8/8/8/RR2K1R1 w KBkq", "1r2k1r1/8/8/8/8/8/8/RR2K1R1 w GBgb - 0 1"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3/Nbp b - - 0 9", "4k3/8/8/8/8/8/8/Q~3K3[Nbp] b - - 0 9"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3/ w", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"),
        ("xiangqi", "1heak4/9/9/9/9/9/9/9/9/1HE2K3 r - - 0 1", "1nbak4/9/9/9/9/9/9/9/9/1NB2K3 w - - 0 1"),
        ("shogi", "4k4/9/9/9/9/9/9/9/+P3K4 b - 1", "4k4/9/9/9/9/9/9/9/+P3K4[] w - - 0 1"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 w R2Pb10p 42", "4k4/9/9/9/9/9/9/9/4K4[RPPbpppppppppp] b - - 0 21"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b - - 0 1", "4k4/9/9/9/9/9/9/9/4K4[] b - - 0 1"),
        ("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 7", "4k3/8/8/8/8/8/8/R3K3 w - - 0 7 checks=2/0"),
        ("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 7 +2+0", "4k3/8/8/8/8/8/8/R3K3 w - - 0 7 checks=2/0"),
    ] {
        assert_eq!(read(id, theirs), (ours.to_owned(), Vec::new()));
    }
}

#[test]
fn what_no_longer_holds_is_dropped_with_a_warning() {
    for (theirs, ours, warning) in [
        ("4k3/8/8/8/8/8/8/R3K3 w KQ", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "the castling rights `K`"),
        ("4k3/8/8/3P4/8/4p3/8/K7 w - e6", "4k3/8/8/3P4/8/4p3/8/K7 w - - 0 1", "en passant on e6"),
        ("4k3/8/8/3Pp3/8/8/8/K7 b - e6", "4k3/8/8/3Pp3/8/8/8/K7 b - - 0 1", "en passant on e6"),
        ("4k3/8/8/8/8/3Pp3/8/K7 w - e4", "4k3/8/8/8/8/3Pp3/8/K7 w - - 0 1", "en passant on e4"),
        ("4k3/8/8/8/8/8/8/Q~3K3", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", "`~` marks a promoted piece"),
        ("4k3/8/8/8/8/8/8/Q3K3 w - - bm Qa8; id \"1\";", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", "operations"),
    ] {
        let (written, warnings) = read("chess", theirs);
        assert_eq!(written, ours);
        assert!(matches!(&warnings[..], [only] if only.contains(warning)), "{theirs}: {warnings:?}");
    }
}

#[test]
fn counts_in_a_hand_do_not_get_round_the_longest_position() {
    let position = format!("4k4/9/9/9/9/9/9/9/4K4 b {} 1", "999P".repeat(16_000));
    let faults = with_game!(shelf::compile("game \"Test\" extends shogi"), |game| {
        game.read_position(&position).err().map(|error| error.faults)
    });
    assert_eq!(faults.unwrap(), ["a position may have 65536 characters"]);
}
