//! Games with more than there is room to put in tables.

use motley_game::Game;
use motley_rules::Variant;

use crate::shelf;

/// On the largest board, with a king and one other piece each.
fn assert_agrees_with_plain_twin(rules: &str, plies: usize) {
    let setup = format!("k15g15/{}K14G16", "32/".repeat(30));
    let game = Variant::<16>::new(shelf::compile(&format!(
        "game \"Test\"
         board grid(32, 32)
         piece king K {{ moves around; royal }}
         {rules}
         setup \"{setup}\"
         end wiped-out when no(mine): lose"
    )));
    let plain = game.plain_twin();
    let (mut state, mut plain_state) = (game.start(), plain.start());
    let (mut moves, mut plain_moves) = (Vec::new(), Vec::new());
    for _ in 0..plies {
        game.moves(&mut state, &mut moves);
        plain.moves(&mut plain_state, &mut plain_moves);
        assert_eq!(moves.len(), plain_moves.len(), "{}", game.write_position(&mut state));
        let action = moves[moves.len() / 2];
        game.make(&mut state, action);
        plain.make(&mut plain_state, action);
    }
}

#[test]
fn a_pattern_too_large_for_a_table_is_followed() {
    assert_agrees_with_plain_twin(
        "piece giant G { moves leap(1, 2) [empty] leap(1, 3) [empty] leap(1, 4) [empty] around }",
        4,
    );
}

#[test]
fn phases_with_no_room_for_a_plan_are_run_by_the_machine() {
    let kinds = ('A'..='F').flat_map(|first| ('A'..='J').map(move |second| format!("{first}{second}")));
    let kinds: String =
        kinds.map(|symbol| format!("piece kind-{} {symbol} {{ moves orthogonal }}\n", symbol.to_lowercase())).collect();
    let turn = "turn { phase first; phase second; phase third; phase fourth; phase fifth }";
    assert_agrees_with_plain_twin(&format!("piece guard G {{ moves diagonal }}\n{kinds}{turn}"), 10);
}
