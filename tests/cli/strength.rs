//! What the computer must be able to do, whatever its weights.

use motley_chess::{Game, Limits, Position, Score};

fn position(id: &str, text: &str) -> Position {
    Game::shipped(id).unwrap().position(text).unwrap()
}

/// The moves that it takes the first to move to win, with the computer playing both sides.
fn moves_to_win(mut position: Position, nodes: u64) -> Option<usize> {
    let (attacker, mut moves) = (position.to_move(), 0);
    while position.outcome().is_none() {
        moves += usize::from(position.to_move() == attacker);
        let best = position.search(&Limits::nodes(nodes)).unwrap().best;
        position.play(best.text()).unwrap();
    }
    (position.outcome().unwrap().winner == attacker).then_some(moves)
}

#[test]
fn a_mate_that_rests_on_zugzwang_is_found() {
    // Paul Morphy's problem.
    let analysis = position("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w").search(&Limits::nodes(300_000)).unwrap();
    assert_eq!((analysis.best.text(), analysis.score), ("a1a6", Score::Win(2)));
}

#[test]
fn a_lone_king_is_mated() {
    for (id, text) in [
        ("chess", "8/8/8/4k3/8/8/8/R3K3 w"),
        ("chess", "r6k/8/8/8/3K4/8/8/8 b"),
        ("chess", "8/8/8/4k3/8/8/8/1Q2K3 w"),
        ("chess", "8/8/8/4k3/8/8/8/2B1KB2 w"),
        ("capablanca", "10/10/10/5k4/10/10/10/R4K4 w"),
    ] {
        assert!(moves_to_win(position(id, text), 20_000).is_some(), "{id}: {text}");
    }
}

#[test]
fn the_swaps_of_reformed_chess_are_found() {
    for (id, text, swap) in [
        ("reformed-a", "4k3/p7/P7/8/8/8/8/4K3 w", "a6a7"),
        ("reformed-b", "4k3/p7/P7/8/8/8/8/4K3 w", "a6a7"),
        ("reformed-c", "r6k/P7/8/8/8/8/8/R3K3 w", "a7a8q"),
    ] {
        let found = position(id, text).search(&Limits::nodes(5000)).unwrap();
        assert_eq!(found.best.text(), swap, "{id}");
    }
}

#[test]
fn abbotts_puzzles_are_solved() {
    for (text, key, turns) in [
        ("3L1K2/2l2w2/P1C1kPlL/p3x1p1/x7/5W2/4c3/8 w", "f3d5", 1),
        ("4P3/8/2K1k3/7X/4P2C/5Xi1/1p4PL/5L2 w", "f3:suicide", 2),
    ] {
        let found = position("ultima", text).search(&Limits::nodes(50_000)).unwrap();
        assert_eq!((found.best.text(), found.score), (key, Score::Win(turns)));
    }
}

#[test]
fn a_free_piece_is_taken_in_any_game() {
    for (id, text, capture) in [
        ("chess", "4k3/pp6/8/3r4/8/4N3/PP6/4K3 w", "e3d5"),
        ("crazyhouse", "4k3/pp6/8/3r4/8/4N3/PP6/4K3[] w", "e3d5"),
        ("xiangqi", "3k5/9/9/9/r8/9/P8/9/C8/4K4 w", "a2a6"),
        ("dice", "4k3/pp6/8/3r4/8/4N3/PP6/4K3 w moves roll:knight", "e3d5"),
    ] {
        assert_eq!(position(id, text).search(&Limits::nodes(3000)).unwrap().best.text(), capture, "{id}");
    }
}

#[test]
fn a_game_s_own_goal_is_pursued() {
    assert!(moves_to_win(position("king-of-the-hill", "k7/p7/8/8/8/8/7P/7K w"), 300).is_some_and(|moves| moves <= 4));
    assert!(moves_to_win(position("shatranj", "4k3/7p/8/8/8/8/8/R3K3 w"), 3000).is_some_and(|moves| moves <= 8));
}

#[test]
fn pawns_are_kept_for_the_kind_that_is_gathered() {
    // A queen would be worth more, but four knights take every pawn.
    let found = position("revelation", "8/pppp1P2/6k1/8/8/8/6PP/3N3K w").search(&Limits::nodes(3000)).unwrap();
    assert_eq!(found.best.text(), "f7f8n");
}
