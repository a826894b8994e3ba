//! Games small enough to search to the end.

use motley_game::Game;
use motley_search::{Limits, Score};

use crate::{
    adapter::Toy,
    games::{Boxes, Heap, Noughts},
    oracle::assert_agreement,
};

#[test]
fn noughts_and_crosses_is_drawn_and_only_the_centre_answers_a_corner() {
    let game = Toy::new(Noughts);
    let start = game.analyse(&[], &Limits::default());
    assert_eq!(start.score, Score::Estimate(0));
    assert!(start.depth <= 10, "a solved game needs no more depth: {start:?}");
    assert_eq!(game.analyse(&[0], &Limits::default()).best, 4);
}

#[test]
fn a_heap_is_won_by_leaving_a_multiple_of_four() {
    for stones in 1..=30 {
        let found = Toy::new(Heap::new(stones, 2)).analyse(&[], &Limits::default());
        let rounds = stones as u32 / 4;
        if stones % 4 == 0 {
            assert_eq!(found.score, Score::Loss(rounds));
        } else {
            assert_eq!((found.best, found.score), (stones % 4, Score::Win(rounds + 1)));
        }
    }
}

#[test]
fn the_line_of_a_win_can_be_played_to_the_end() {
    let game = Toy::new(Heap::new(21, 2));
    let pv = game.analyse(&[], &Limits::default()).pv;
    assert_eq!(game.outcome(&mut game.after(&pv)).unwrap().winner(), Some(0));
}

#[test]
fn the_first_player_gets_three_of_four_boxes() {
    assert_eq!(Toy::new(Boxes::new(2, 2, 2)).analyse(&[], &Limits::default()).score.expectation(), 0.5);
}

#[test]
fn a_win_is_counted_in_turns_not_moves() {
    let found = Toy::new(Boxes::new(1, 2, 2)).analyse(&[0, 1, 2, 3, 5], &Limits::default());
    assert_eq!((found.score, found.pv.len()), (Score::Win(1), 2));
}

#[test]
fn a_lone_player_finds_the_shortest_solution_or_that_there_is_none() {
    let solve = |stones| Toy::new(Heap { takes: vec![4, 7], ..Heap::new(stones, 1) }).analyse(&[], &Limits::default());
    assert_eq!(solve(28).score, Score::Win(4));
    assert_eq!(solve(17).score, Score::Loss(4));
}

#[test]
fn thirty_two_players_in_two_teams_play_like_two() {
    let game = Toy::new(Heap { teams: (0..32).map(|player| player % 2).collect(), ..Heap::new(18, 32) });
    let found = game.analyse(&[], &Limits::default());
    assert_eq!((found.best, found.score), (2, Score::Win(1)));
}

#[test]
fn two_players_agree_with_minimax() {
    assert_agreement(Noughts, 20);
    assert_agreement(Boxes::new(2, 2, 2), 4);
    assert_agreement(Heap { prizes: vec![0.75, 0.25], ..Heap::new(17, 2) }, 5);
}

#[test]
fn more_players_agree_with_paranoid_minimax() {
    assert_agreement(Boxes::new(1, 3, 3), 5);
    assert_agreement(Heap { prizes: vec![2.0 / 3.0, 1.0 / 3.0, 0.0], ..Heap::new(14, 3) }, 10);
    assert_agreement(Heap { teams: vec![0, 0, 1, 1], ..Heap::new(19, 4) }, 10);
    assert_agreement(Heap { teams: vec![0, 1, 1], prizes: vec![0.5, 0.3, 0.2], ..Heap::new(14, 3) }, 10);
}
