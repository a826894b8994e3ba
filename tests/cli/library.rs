//! The public library.

use std::{thread, time::Duration};

use motley_chess::{Analysis, Error, ErrorKind, Game, Limits, Move, Outcome, Piece, Position, Score};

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
    assert_eq!((copy.to_move().as_deref(), position.perft(2).unwrap()), (Some("black"), 400));
    assert_eq!(position.perft(u32::MAX).unwrap_err().to_string(), "perft goes 255 turns deep");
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
    assert!(position.legal_moves().contains(&position.roll(7).unwrap()));
    assert_eq!(Game::shipped("chess").unwrap().start().roll(7), None);
}

#[test]
fn a_position_names_its_pieces_and_its_check() {
    let position = Game::shipped("duck").unwrap().position("4k3/8/8/3(0D)4/8/8/8/4K3 w").unwrap();
    let describe = |Piece { cell, owner, kind, .. }| format!("{cell} {owner:?} {kind}");
    let mut pieces: Vec<_> = position.pieces().into_iter().map(describe).collect();
    pieces.sort();
    assert_eq!(pieces, ["d5 None duck", "e1 Some(\"white\") king", "e8 Some(\"black\") king"]);

    let chess = Game::shipped("chess").unwrap();
    assert!(chess.position("startpos moves e4 f6 Qh5").unwrap().is_check() && !chess.start().is_check());
}

#[test]
fn a_player_sees_no_secret() {
    let position = Game::shipped("fog-of-war").unwrap().start();
    let seen = position.seen_by("white").unwrap();
    assert!(seen.contains('?') && seen.contains("RNBQKBNR") && !seen.contains("rnbqkbnr"), "{seen}");
    assert_eq!(position.seen_by("mauve"), None);
}

#[test]
fn set_ups_are_numbered_from_0() {
    let game = Game::shipped("chess960").unwrap();
    assert_eq!((game.setup_count(), Game::shipped("chess").unwrap().setup_count()), (960, 0));
    assert!(game.setup(0).unwrap().to_string().starts_with("bbqnnrkr/"));
    assert!(game.setup(960).is_none());
}

#[test]
fn doubtful_rules_load_with_warnings() {
    let game = Game::from_rules("game \"A\" extends chess\ndefine spare = e4").unwrap();
    assert!(matches!(game.warnings(), [warning] if warning.contains("`spare`")), "{:?}", game.warnings());
    assert!(Game::shipped("chess").unwrap().warnings().is_empty());
}

#[test]
fn the_least_and_the_greatest_limits_give_a_move() {
    let position = Game::shipped("chess").unwrap().position(MATE_IN_ONE).unwrap();
    for least in [Limits::depth(0), Limits::nodes(0), Limits::time(Duration::ZERO)] {
        assert!(position.legal_moves().contains(&position.search(&least).unwrap().best), "{least:?}");
    }
    for greatest in [Limits::depth(u32::MAX), Limits::nodes(u64::MAX), Limits::time(Duration::MAX)] {
        assert_eq!(position.search(&greatest.with_seed(u64::MAX)).unwrap().best.san(), "Ra8#");
    }
}

/// Users can depend on these traits, and a private field could take one away unnoticed.
const _: () = {
    const fn shareable<T: Clone + std::fmt::Debug + Send + Sync + Unpin + 'static>() {}
    shareable::<(Analysis, Error, ErrorKind, Game, Limits, Move, Outcome, Piece, Position, Score)>();
};
