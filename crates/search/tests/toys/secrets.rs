//! A player knows what it has seen and what follows from that, and nothing else.

use std::{collections::HashSet, iter, sync::atomic::Ordering};

use motley_game::View;
use motley_search::{Analysis, Limits, Score, Searcher};

use crate::{
    adapter::{Move, Toy},
    games::Minefield,
};

fn watch(game: &Toy<Minefield>, views: &[View], seed: u64) -> Option<Analysis<Move>> {
    Searcher::new(game).search_views(game, views, &Limits::nodes(1000).with_seed(seed))
}

/// The mine is under path 4 of 6, which only the last five of a hundred walks give away.
fn late_evidence(game: &Toy<Minefield>) -> Vec<View> {
    let moves: Vec<Move> = iter::once(4).chain(iter::repeat_n(0, 95)).chain([1, 2, 3, 5, 0]).collect();
    game.views(&moves, Minefield::WATCHER)
}

#[test]
fn the_opponents_secret_makes_no_difference() {
    let game = Toy::new(Minefield::new(6, 2));
    let mut named = HashSet::new();
    for seed in 0..20 {
        let limits = Limits::nodes(1000).with_seed(seed);
        let found = game.analyse(&[2, 0, 1], &limits);
        assert_eq!(found, game.analyse(&[5, 0, 1], &limits));
        assert!(matches!(found.score, Score::Estimate(..0)), "{found:?}");
        named.insert(found.best);
    }
    assert!(named.len() > 2 && !named.contains(&1), "{named:?}");
}

#[test]
fn the_same_views_and_seed_give_the_same_result() {
    let game = Toy::new(Minefield { pockets: 3, ..Minefield::new(6, 2) });
    let views = game.views(&[2, 0, 1], Minefield::WATCHER);
    for seed in 0..10 {
        let found = watch(&game, &views, seed).unwrap();
        assert!(found.best > 1, "paths 0 and 1 have been walked");
        assert_eq!(Some(found), watch(&game, &views, seed));
    }
}

#[test]
fn a_deal_is_inferred_from_moves_long_after_it_for_few_views() {
    let game = Toy::new(Minefield::new(6, 100));
    let views = late_evidence(&game);
    for seed in 0..10 {
        game.rules.views_taken.store(0, Ordering::Relaxed);
        let found = watch(&game, &views, seed).unwrap();
        assert_eq!((found.best, found.score), (4, Score::Win(1)));
        assert!(game.rules.views_taken.load(Ordering::Relaxed) < 5000);
    }
}

#[test]
fn unseen_moves_in_between_do_not_bury_the_inference() {
    let game = Toy::new(Minefield { pockets: 3, ..Minefield::new(6, 100) });
    let views = late_evidence(&game);
    for seed in 0..10 {
        assert_eq!(watch(&game, &views, seed).unwrap().best, 4);
    }
}

#[test]
fn a_secret_older_than_the_first_view_is_inferred_too() {
    let game = Toy::new(Minefield::new(6, 100));
    assert_eq!(watch(&game, &late_evidence(&game)[50..], 0).unwrap().best, 4);
}

#[test]
fn samples_follow_the_odds_of_the_deal() {
    let game = Toy::new(Minefield { paths: vec![1.0, 1.0, 12.0, 1.0], ..Minefield::new(4, 1) });
    for seed in 0..10 {
        assert_eq!(watch(&game, &game.views(&[3, 0], Minefield::WATCHER), seed).unwrap().best, 2);
    }
}

#[test]
fn a_history_that_nothing_fits_falls_back_on_the_last_view() {
    let game = Toy::new(Minefield { pockets: 3, ..Minefield::new(6, 100) });
    let mut views = late_evidence(&game);
    views.remove(90);
    assert_ne!(watch(&game, &views, 0).unwrap().best, 0);
    assert!(game.rules.views_taken.load(Ordering::Relaxed) < 50_000);
}

#[test]
fn there_is_no_move_without_a_view_of_ones_own_turn() {
    let game = Toy::new(Minefield::new(6, 2));
    assert_eq!(watch(&game, &[], 0), None);
    assert_eq!(watch(&game, &game.views(&[2, 0], Minefield::WATCHER), 0), None);
    assert_eq!(watch(&game, &[View { player: 0, text: "nonsense".into() }], 0), None);
}
