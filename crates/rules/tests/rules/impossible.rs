//! Positions that no game can reach. `fast_paths` holds that none is refused which one can.

use motley_game::Game;

use crate::shelf::{self, with_game};

fn faults(rules: &str, position: &str) -> Vec<String> {
    with_game!(shelf::compile(&format!("game \"Test\" extends {rules}")), |game| {
        game.impossibilities(&mut game.read_position(position).unwrap().state)
    })
}

#[test]
fn every_fault_is_named() {
    assert_eq!(
        faults("chess", "P3k3/8/8/8/8/8/8/p3R1P1 w"),
        [
            "white has no king",
            "no white pawn can ever stand on g1 or a8",
            "no black pawn can ever stand on a1",
            "black is in check, although white is to move"
        ]
    );
    assert_eq!(faults("chess", "4k3/8/8/8/8/8/8/K3K3 w"), ["white has 2 of the king, and can have only 1"]);
}

#[test]
fn the_faults_follow_from_each_games_rules() {
    for (game, position, fault) in [
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/K8 w", "no white general can ever stand on a1"),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4 w", "black is in check, although white is to move"),
        ("shogi", "9/9/9/9/9/9/9/9/4K4[] w", "black has no king"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[K] w", "white has 2 of the king, and can have only 1"),
        ("chess960", "4k3/8/8/8/8/8/8/8 w", "white has no king"),
        ("capablanca", "P3k5/10/10/10/10/10/10/4K5 w", "no white pawn can ever stand on a8"),
    ] {
        assert_eq!(faults(game, position), [fault], "{game}");
    }
}

#[test]
fn what_other_rules_allow_is_allowed() {
    for (rules, position) in [
        ("antichess", "8/8/8/8/8/8/r7/KK6 w"),
        ("chess\nafter slide of pawn { go to forward(it) & empty }", "P3k3/8/8/8/8/8/8/4K3 w"),
        ("horde", "4k3/8/8/8/8/8/8/P7 w"),
        ("crazyhouse\nturn { phase main, up to 2 times }", "4k3/8/8/8/8/8/8/R7[k] w"),
        ("chess\nuse king-capture", "4k3/8/8/8/8/8/8/4R3 w"),
        ("chess\nreplace define promotions = king", "4k3/8/8/8/8/8/8/K3K3 w"),
        ("chess\nmove retreat of pawn { go to backward(from) & empty }", "4k3/8/8/8/8/8/8/P3K3 w"),
        ("chess\nreplace after promotion of pawn on last-rank { may become queen }", "P3k3/8/8/8/8/8/8/4K3 w"),
        ("chess\nmove snipe of rook { capture one of enemy }\nattacks ignore snipe", "8/8/8/8/8/8/8/R3K3 b"),
        ("chess\nmove abdicate of king { discard from }", "4k3/8/8/8/8/8/8/R7 b"),
        ("chess\nsetup \"4k3/8/8/8/8/8/8/K3R3\"", "4R3/8/8/8/8/8/8/K7 b"),
    ] {
        assert_eq!(faults(rules, position), [""; 0], "{rules}");
    }
}
