//! Rules that are long to run, or whose choices are too many to store in a move.

use motley_game::Game;
use motley_rules::Variant;

use crate::shelf;

#[test]
fn nested_loops_take_no_stack() {
    let rule = "move sweep { for a in cells { for b in cells { for c in cells { discard a & b & c & neutral } } } }";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rule}")));
    assert_eq!(game.perft(&mut game.start(), 1), 21);
}

#[test]
fn a_move_of_many_choices_is_replayed_exactly() {
    let rule = "move sow { for each in rank(3) { choose spot in each | forward(each); create pawn on spot } }";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rule}")));
    let (mut state, mut moves) = (game.start(), Vec::new());
    game.moves(&mut state, &mut moves);
    assert_eq!(moves.len(), 20 + 256);
    assert_eq!(motley_game::turns(&game, &mut state).len(), 20 + 256);
}
