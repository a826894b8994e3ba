//! Nothing that a player sees depends on a secret that was kept from them.

use motley_game::Game;
use motley_rules::{State, Variant};

use crate::shelf;

const QUIET: &str = "e4 d5 exd5 Qxd5 Nc3";

fn played(game: &Variant<1>, moves: &str) -> State<1> {
    let mut state = game.start();
    for text in moves.split(' ') {
        let action = game.read_move(&mut state, text).unwrap().action;
        game.make(&mut state, action);
    }
    state
}

fn sight(game: &Variant<1>, moves: &str, player: usize) -> impl PartialEq + use<> {
    let mut state = played(game, moves);
    let legal: Vec<_> = game.described_moves(&mut state).into_iter().map(|one| (one.text, one.san)).collect();
    (game.view(&mut state, player), game.scene(&mut state, Some(player)), legal)
}

#[test]
fn each_player_is_told_just_what_the_game_says() {
    // Whether each player can tell that White's target has changed, and that Black's has.
    let told = [
        ("hidden-target", [[true, false], [false, true]]),
        ("hidden-target-reversed", [[false, true], [true, false]]),
        ("double-blind", [[false, false], [false, false]]),
    ];
    for (id, told) in told {
        let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends {id}")));
        for (player, told) in told.into_iter().enumerate() {
            let after = |deal: &str| sight(&game, &format!("deal:{deal} {QUIET}"), player);
            assert_eq!(
                [after("rook:rook") != after("pawn:rook"), after("rook:rook") != after("rook:king")],
                told,
                "{id}"
            );
        }
    }
}

#[test]
fn the_end_of_the_game_shows_both_targets() {
    let game = Variant::<1>::new(shelf::compile("game \"Test\" extends double-blind"));
    let mut state = played(&game, "deal:queen:rook e4 e5 Qh5 Qh4");
    assert!(game.view(&mut state, 1).text.ends_with("target=?/?"));
    let mut state = played(&game, "deal:queen:rook e4 e5 Qh5 Qh4 Qxh4");
    assert!(game.view(&mut state, 1).text.ends_with("target=queen/rook"));
}

#[test]
fn a_move_in_the_fog_is_not_seen() {
    let game = Variant::<1>::new(shelf::compile("game \"Test\" extends fog-of-war"));
    let view = |moves| game.view(&mut played(&game, moves), 1);
    assert_eq!(view("Nf3"), view("a4"));
}
