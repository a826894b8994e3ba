//! Limits are kept, and results can be repeated.

use std::{
    collections::HashSet,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use motley_game::Game;
use motley_search::{Limits, Score, Searcher};

use crate::{
    adapter::{Rules, Toy},
    games::{Heap, Minefield, Noughts, Track},
};

const BATTLE: &str = "CABBA.A....a.abbac";

fn assert_keeps_node_limits(rules: impl Rules, opening: &[usize]) {
    let game = Toy::new(rules);
    let mut searcher = Searcher::new(&game);
    for nodes in [0, 1, 2, 7, 100, 3000] {
        let found = searcher.search(&game, &game.after(opening), &Limits::nodes(nodes)).unwrap();
        assert_eq!((found.nodes, found.pv[0]), (nodes, found.best));
        // The toys refuse illegal moves.
        game.after(&[opening, &found.pv].concat());
    }
}

#[test]
fn any_number_of_nodes_is_spent_exactly_and_gives_a_legal_line() {
    assert_keeps_node_limits(Track { checks: true, chains: true, ..Track::new(BATTLE) }, &[]);
    assert_keeps_node_limits(Heap { die: vec![1.0; 7], ..Heap::new(500, 3) }, &[]);
    assert_keeps_node_limits(Minefield { pockets: 3, ..Minefield::new(6, 40) }, &[2]);
}

#[test]
fn the_depth_asked_for_is_the_depth_searched() {
    let game = Toy::new(Track::new(BATTLE));
    assert_eq!([0, 1, 4].map(|depth| game.analyse(&[], &Limits::depth(depth)).depth), [1, 1, 4]);
}

#[test]
fn a_search_that_is_stopped_or_has_no_time_still_moves() {
    let stopped = Limits { stop: Some(Arc::new(AtomicBool::new(true))), ..Limits::default() };
    for limits in [stopped, Limits::movetime(Duration::ZERO)] {
        let found = Toy::new(Track::new(BATTLE)).analyse(&[], &limits);
        assert_eq!((found.nodes, found.depth), (0, 0));
        assert_eq!(Toy::new(Minefield::new(6, 1)).analyse(&[2, 3], &limits).nodes, 0);
    }
}

#[test]
fn an_interrupted_search_claims_no_false_loss() {
    let game = Toy::new(Heap::new(14, 2));
    let mut searcher = Searcher::new(&game);
    for nodes in 0..400 {
        let found = searcher.search(&game, &game.start(), &Limits::nodes(nodes).with_seed(nodes)).unwrap();
        assert!(!matches!(found.score, Score::Loss(_)), "{found:?}");
    }
}

#[test]
fn earlier_searches_do_not_affect_later_ones() {
    let game = Toy::new(Track::new(BATTLE));
    let mut used = Searcher::new(&game);
    for limits in [Limits::nodes(5000), Limits::depth(4).with_seed(9)] {
        used.search(&game, &game.after(&[Track::hop(6, 7)]), &Limits::depth(5));
        let fresh = game.analyse(&[], &limits);
        assert_eq!(used.search(&game, &game.start(), &limits).unwrap(), fresh);
        assert_eq!(used.clone().search(&game, &game.start(), &limits).unwrap(), fresh);
    }
}

#[test]
fn the_seed_varies_the_move_but_only_among_equals() {
    // A mark in the centre must be answered in a corner.
    let game = Toy::new(Noughts);
    let replies: HashSet<_> = (0..30).map(|seed| game.analyse(&[4], &Limits::default().with_seed(seed)).best).collect();
    assert_eq!(replies, HashSet::from([0, 2, 6, 8]));
}

#[test]
fn a_finished_game_has_no_move() {
    let game = Toy::new(Noughts);
    assert_eq!(Searcher::new(&game).search(&game, &game.after(&[0, 3, 1, 4, 2]), &Limits::default()), None);
}
