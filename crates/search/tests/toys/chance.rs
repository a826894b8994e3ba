//! Games with dice.

use motley_search::{Limits, Score, Searcher};

use crate::{adapter::Toy, games::Heap, oracle::assert_agreement};

#[test]
fn dice_agree_with_expectimax() {
    assert_agreement(Heap { die: vec![1.0; 7], ..Heap::new(20, 2) }, 20);
    assert_agreement(Heap { die: vec![6.0, 1.0, 0.0, 2.0], ..Heap::new(15, 2) }, 20);
    assert_agreement(Heap { die: vec![2.0, 1.0], prizes: vec![2.0 / 3.0, 1.0 / 3.0, 0.0], ..Heap::new(12, 3) }, 20);
    assert_agreement(Heap { die: vec![1.0; 20], ..Heap::new(25, 2) }, 10);
}

#[test]
fn a_likely_win_is_never_called_certain() {
    // Taking three leaves one stone, which the die removes nine times in ten.
    let game = Toy::new(Heap { die: vec![1.0, 9.0], ..Heap::new(4, 2) });
    for depth in 2..5 {
        let found = game.analyse(&[], &Limits::depth(depth));
        assert!(matches!(found.score, Score::Estimate(1..)), "{found:?}");
        assert_eq!(found.pv, [3]);
    }
    assert!((game.analyse(&[], &Limits::default()).score.expectation() - 0.8).abs() < 0.001);
}

#[test]
fn a_win_whatever_the_die_shows_is_certain() {
    let game = Toy::new(Heap { die: vec![0.0, 1.0, 1.0], ..Heap::new(4, 2) });
    assert_eq!(game.analyse(&[], &Limits::default()).score, Score::Win(1));
}

#[test]
fn a_die_with_many_faces_is_sampled() {
    let game = Toy::new(Heap { die: vec![1.0; 500], ..Heap::new(100_000, 2) });
    assert!(game.analyse(&[], &Limits::depth(3)).nodes < 20_000);
}

#[test]
fn there_is_nothing_to_choose_when_chance_is_to_move() {
    let game = Toy::new(Heap { die: vec![1.0; 7], ..Heap::new(20, 2) });
    assert_eq!(Searcher::new(&game).search(&game, &game.after(&[1]), &Limits::default()), None);
}
