//! What a game says of itself for the computer's sake.

use motley_game::{Cells, Game, Survey};
use motley_rules::Variant;

use crate::shelf;

fn game(id: &str) -> Variant<1> {
    Variant::new(shelf::compile(&format!("game \"Test\" extends {id}")))
}

fn kind(game: &Variant<1>, name: &str) -> usize {
    game.about().kinds.iter().position(|kind| kind.name == name).unwrap()
}

#[test]
fn the_nature_of_captures_is_measured() {
    let nature = |Survey { captures_displace, captures_return, .. }| (captures_displace, captures_return);
    let found = ["chess", "crazyhouse", "atomic", "rifle"].map(|id| nature(game(id).survey()));
    assert_eq!(found, [(true, false), (true, true), (false, false), (false, false)]);
}

#[test]
fn ways_to_win_are_found() {
    assert!(game("shatranj").survey().baring_wins && !game("chess").survey().baring_wins);
    assert!(game("sacred-king").survey().forbids_checks && !game("italian-progressive").survey().forbids_checks);
    let stalemate = |id| (game(id).soundness().stalemate_wins, game(id).soundness().stalemate_loses);
    assert_eq!(["chess", "shatranj", "antichess"].map(stalemate), [(false, false), (false, true), (true, false)]);

    let counting = Variant::<1>::new(shelf::compile(
        "game \"Test\" extends chess\nend herd for any player when count(mine & knight) >= 4: win\nkeep bare-kings, too-little",
    ));
    let counts: Vec<_> = counting.survey().kinds.iter().filter_map(|kind| kind.goal_count).collect();
    assert_eq!(counts, [4]);

    let checks = game("three-check");
    let state = checks.read_position("4k3/8/8/8/8/8/8/K6R w - - 0 1 checks=2/1").unwrap().state;
    let standings = [0, 1].map(|player| checks.standing(&state, player));
    assert!(1.0 > standings[0] && standings[0] > standings[1] && standings[1] > 0.0, "{standings:?}");
}

#[test]
fn a_camp_to_fill_is_a_tally_but_material_is_not() {
    let camp = Variant::<1>::new(shelf::compile(
        "game \"Test\" extends chess\nend camp for any player when d4 | e4 | d5 | e5 in mine: win\nkeep bare-kings, too-little",
    ));
    let standing = |position| camp.standing(&camp.read_position(position).unwrap().state, 0);
    let [none, one, three] =
        ["4k3/8/8/8/8/8/8/K6R w", "4k3/8/8/8/3R4/8/8/K7 w", "4k3/8/8/3P4/3RP3/8/8/K7 w"].map(standing);
    assert!(none == 0.0 && 0.0 < one && one < three && three < 1.0, "{none} {one} {three}");
    assert!(!game("sacred-king").survey().has_tallies);
}

#[test]
fn a_kind_that_must_wait_for_a_variable_is_still_measured_and_drawn() {
    for id in ["dice", "promotions-demotions"] {
        let game = game(id);
        let queen = kind(&game, "queen");
        assert!(game.survey().kinds[queen].steps[0].iter().all(|&steps| steps > 0.0), "{id}");
        assert_eq!(game.diagram(queen).unwrap().steps.len(), 27, "{id}");
    }
}

#[test]
fn ranges_follow_the_rules() {
    let sizes = |id, name| {
        let game = game(id);
        let d4 = game.about().drawing.cells.iter().position(|cell| cell.name == "d4").unwrap();
        let range = game.range(0, kind(&game, name), d4, game.occupied(&game.start()));
        (range.steps.size(), range.strikes.size())
    };
    assert_eq!([sizes("chess", "rook"), sizes("chess", "pawn")], [(12, 12), (1, 2)]);
    assert_eq!(sizes("feebback", "rook"), (12, 10));
    assert_eq!(sizes("atomic", "knight"), (8, 8));
}

#[test]
fn a_pass_is_taken_back_and_repeats_nothing() {
    let (chess, long_turns) = (game("chess"), game("marseillais"));
    let mut state = chess.start();
    let undos = [0, 1].map(|_| chess.pass(&mut state).unwrap());
    assert_eq!(chess.repetition_outcome(&mut state), None);
    undos.into_iter().rev().for_each(|undo| chess.unmake(&mut state, undo));
    assert_eq!(chess.write_position(&mut state), chess.write_position(&mut chess.start()));
    assert!(long_turns.pass(&mut long_turns.start()).is_none());
}

#[test]
fn both_players_may_race_to_the_same_rank() {
    let game = Variant::<1>::new(shelf::compile("game \"Test\" extends racing-kings"));
    let last_rank: Vec<usize> = (56..64).collect();
    assert_eq!(game.survey().kinds[0].goal_cells, [last_rank.clone(), last_rank]);
}
