//! The public library.

use std::thread;

use motley_chess::{ErrorKind, Game, Limits, Score};

use crate::support::{Folder, MATE_IN_ONE, START};

#[test]
fn moves_are_played_and_taken_back() {
    let game = Game::shipped("Chess").unwrap();
    assert_eq!((game.name(), game.players().join(" ").as_str()), ("Chess", "white black"));
    let mut position = game.start();
    assert_eq!(position.play("Nf3").unwrap().text(), "g1f3");
    let copy = position.clone();
    assert_eq!(position.undo().unwrap().san(), "Nf3");
    assert_eq!((position.undo(), position.to_string().as_str()), (None, START));
    assert_eq!((copy.to_move().as_deref(), position.perft(2)), (Some("black"), 400));
}

#[test]
fn errors_say_what_they_are_about() {
    let game = Game::shipped("chess").unwrap();
    assert_eq!(Game::shipped("chees").unwrap_err().kind(), ErrorKind::Unavailable);
    assert_eq!(Game::from_rules("game").unwrap_err().kind(), ErrorKind::Rules);
    assert_eq!(game.position("8/8").unwrap_err().kind(), ErrorKind::Position);
    assert_eq!(game.start().play("e5").unwrap_err().kind(), ErrorKind::Move);
}

#[test]
fn only_a_file_can_name_files() {
    let folder =
        Folder::new().with("a.game", "game \"A\" extends chess").with("b.game", "game \"B\" extends \"a.game\"");
    assert_eq!(Game::from_file(folder.path().join("b.game")).unwrap().name(), "B");
    let error = Game::from_rules(&format!("game \"B\" extends \"{}\"", folder.path().join("a.game").display()));
    assert!(error.unwrap_err().to_string().contains("can't name the file"));
}

#[test]
fn a_position_can_be_searched_from_several_threads() {
    let position = Game::shipped("chess").unwrap().position(MATE_IN_ONE).unwrap();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(position.search(&Limits::depth(2)).unwrap().score, Score::Win(1)));
        }
    });
}

#[test]
fn chance_has_odds_and_no_best_move() {
    let position = Game::shipped("hidden-target").unwrap().start();
    assert_eq!((position.to_move(), position.search(&Limits::nodes(10))), (None, None));
    assert!(position.legal_moves().iter().all(|action| action.odds().is_some()));
}
