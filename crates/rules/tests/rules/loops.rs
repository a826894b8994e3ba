//! Rules that are long to run, or whose choices are too many to store in a move.

use motley_game::Game;
use motley_rules::Variant;

use crate::shelf;

#[test]
fn nested_loops_take_no_stack() {
    let rule = "move sweep { for a in cells { for b in cells { for c in cells { discard a & b & c & neutral } } } }";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rule}")));
    assert_eq!(game.perft(&mut game.start(), 1), Ok(21));
}

#[test]
fn a_move_of_many_choices_is_replayed_exactly() {
    let rule = "move sow { for each in rank(3) { choose spot in each | forward(each); create pawn on spot } }";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rule}")));
    let (mut state, mut moves) = (game.start(), Vec::new());
    game.moves(&mut state, &mut moves);
    assert_eq!(moves.len(), 20 + 256);
    assert_eq!(motley_game::turns(&game, &mut state).unwrap().len(), 20 + 256);
}

/// Runs on a thread with the stack that the program gives its own.
fn overrun(rules: &str, ask: fn(&Variant<16>, &mut motley_rules::State<16>) -> Option<String>) -> String {
    let text = format!("game \"Test\" extends chess\n{rules}");
    let work = move || {
        let game = Variant::<16>::new(shelf::compile(&text));
        ask(&game, &mut game.start()).expect("a limit is passed")
    };
    std::thread::Builder::new().stack_size(motley_game::STACK_BYTES).spawn(work).unwrap().join().unwrap()
}

fn of_moves(rules: &str) -> String {
    overrun(rules, |game, state| {
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        assert!(moves.is_empty() && game.described_moves(state).is_empty());
        assert_eq!(game.about().rules[game.outcome(state)?.reason].name, "too-complex");
        Some(game.overrun(state)?.cause)
    })
}

#[test]
fn too_many_moves_stop_the_game() {
    let cause = of_moves("move sow { for each in empty { may create pawn on each } }");
    assert_eq!(cause, "a position has more than 60000 moves, by the rule `sow`");
}

#[test]
fn too_much_work_stops_the_game() {
    let loops = "for a in cells { for b in cells { for c in cells { for d in cells { for e in cells {";
    for body in [
        format!("{loops} discard a & b & c & d & e & neutral }} }} }} }} }}"),
        format!("{loops} discard e & rank(4); create pawn on a & b & c & d | e & rank(4) }} }} }} }} }}"),
        "for each in empty { may create pawn on each }; require count(pawn) > 99".to_owned(),
        format!(
            "require 0 > sum(occupied, sum(occupied - it, sum(occupied - it, sum(occupied - it, {}0))))",
            "count(diagonal(occupied - it)) + ".repeat(50)
        ),
        format!("discard ({}orthogonal{})(rank(4))", "(".repeat(20), " [empty] straight? | leap(1, 2))*".repeat(20)),
    ] {
        let cause = of_moves(&format!("move toil {{ {body} }}"));
        assert_eq!(cause, "the rules take more than 30000000 steps in one position, by the rule `toil`");
    }
}

#[test]
fn a_long_row_of_choices_does_not_overflow_the_stack() {
    let loops = "move dither { for a in cells { for b in cells { for c in cells { choose d in a | a & b & c } } } }";
    let phases = (0..8).map(|index| format!("phase p{index}: wait, up to 1000 times; ")).collect::<String>();
    for rules in [loops.to_owned(), format!("move wait {{}}\nturn {{ {phases} phase main }}")] {
        assert!(of_moves(&rules).starts_with("a move or a turn makes too many choices in a row"));
    }
}

#[test]
fn a_turn_that_can_never_be_finished_is_given_up() {
    let cause = of_moves("move never when count(pawn) > 99 {}\nturn { phase main, up to 30 times; phase last: never }");
    assert!(cause.starts_with("the rules take more than 30000000 steps"), "{cause}");
}

#[test]
fn a_turn_with_a_billion_ways_is_not_counted() {
    let cause =
        overrun("turn { phase main, optional, up to 30 times }", |game, state| Some(game.perft(state, 1).err()?.cause));
    assert_eq!(cause, "a turn can be played in more than 1000000 ways, too many to count");
}

#[test]
fn many_moves_that_meet_are_merged() {
    let rule = "move sow { choose a in empty; choose b in empty; choose c in empty; create pawn on a | b | c }";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rule}")));
    let sets_of_up_to_three = 32 + 32 * 31 / 2 + 32 * 31 * 30 / 6;
    assert_eq!(game.perft(&mut game.start(), 1), Ok(20 + sets_of_up_to_three));
    assert_eq!(game.described_moves(&mut game.start()).len() as u64, 20 + sets_of_up_to_three);
}
