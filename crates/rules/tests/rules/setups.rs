//! Numbered set-ups.

use std::collections::HashSet;

use motley_game::Game;
use motley_rules::Variant;

use crate::shelf;

#[test]
fn shuffled_chess_has_its_usual_numbers() {
    let game = Variant::<1>::new(shelf::compile("game \"Test\" extends chess960"));
    let text = |number| game.write_position(&mut game.setup(number).unwrap());
    assert_eq!(text(0), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    assert_eq!(text(518), game.write_position(&mut game.start()));
    assert_eq!(text(959), "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAca - 0 1");
    assert_eq!((0..960).map(text).collect::<HashSet<_>>().len(), 960);
    assert!(game.setup(960).is_none());
}
