//! Each warning, and the ways to be rid of it.

use std::fs;

use crate::support::{games, is_silent, renders, report, report_among, says, tiny, variant};

const AMAZON: &str = "piece amazon A { moves \"QN\" }\nsetup \"rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR\"";
const WIDE: &str = "board grid(9, 8)\nsetup \"r3k3r/9/9/9/9/9/9/R3K3R\"";
const RETREAT: &str = "amend piece pawn { also steps backward }";

#[test]
fn a_warning_shows_the_inherited_rule() {
    renders(
        report_among(
            "game \"A\" extends \"b.game\"\nend hill after move when any(mine & b2): win",
            &[(
                "b.game",
                "game \"B\"\nboard grid(3, 3); piece king K { moves around }; setup \"k2/3/2K\"\n\
                 end bare when count(king) == 1: draw by material",
            )],
        ),
        r#"
        warning: the inherited rule `bare` may no longer fit: little material may be enough for `hill`
          ┌─ a.game:1:1
          │
        1 │ game "A" extends "b.game"
          │ ^^^^^^^^^^^^^^^^^^^^^^^^^
          │
          ┌─ b.game:3:5
          │
        3 │ end bare when count(king) == 1: draw by material
          │     ---- inherited from here
          │
          = help: `remove` it, or write `keep bare` if it is right as it is
        "#,
    );
}

#[test]
fn an_unused_name() {
    says(tiny("define centre = b2"), "Warning at <centre>: no rule uses `centre`");
    says(tiny("var n: bool"), "Warning at <n>: no rule uses `n`");
    is_silent(tiny("define centre = b2\nshow \"Centre\" centre"));
}

#[test]
fn a_rule_that_can_never_apply() {
    says(
        tiny("forbid shy when mover is king and mover is not king"),
        "Warning at <shy>: `shy` can never apply // its condition never holds",
    );
    says(
        tiny("move hop of king on rank(3) { go to forward(from) }"),
        "Warning at <hop>: `hop` can never apply // no piece could make this move from any cell",
    );
    says(
        tiny("move hop {}\nturn { phase main: step | take }"),
        "Warning at <hop>: `hop` can never apply // no phase offers it",
    );
    says(
        tiny("after rest when false { discard to }"),
        "Warning at <rest>: `rest` can never apply // it would change nothing after any move",
    );
    is_silent(tiny("move hop of king on rank(2) { go to forward(from) & empty }"));
}

#[test]
fn a_move_that_asks_about_its_target_too_soon() {
    says(
        tiny("move hop of king when to in rank(2) { go to empty }"),
        "Warning at <hop>: `hop` asks about `to` before it moves // `when` is tested first; to test where it
         lands, use `require` after `go to`",
    );
    is_silent(tiny("move hop of king { go to empty; require to in rank(2) }"));
}

#[test]
fn odds_without_chance() {
    says(
        tiny("move roll { odds 2 }"),
        "Warning at <roll>: `roll` has odds, but chance never plays it // offer it in a phase `by chance`, or
         take `odds` out",
    );
    is_silent(tiny("move roll { odds 2 }\nturn { phase dice by chance: roll; phase main }"));
}

#[test]
fn a_piece_with_no_move() {
    says(
        tiny("piece wall W"),
        "Warning at <wall>: a `wall` has no move // give it a pattern, as in `{ moves leap(1, 2) }`, or say `{
         immobile }`",
    );
    is_silent(tiny("piece wall W { immobile }"));
    is_silent(tiny("piece wall W\nmove slip of wall { go to empty }"));
}

#[test]
fn a_game_that_cant_end_or_be_won() {
    says(
        tiny("remove over"),
        "Warning at <game \"A\">: this game can't end // add an ending, such as `end wiped-out when no(mine):
         lose`",
    );
    says(
        tiny("remove over\nuse usual-draws"),
        "Warning at <game \"A\">: nobody can win this game // every ending that can apply is a draw; checkmate
         needs a `royal` piece",
    );
}

#[test]
fn a_promotion_list_without_the_new_kind() {
    says(
        variant(AMAZON),
        "Warning at <game \"A\" extends chess>: the inherited rule `promotion` may no longer fit: nothing can
         become `amazon` // add to the list, as in `replace define promotions = promotions | amazon`, or write `keep
         promotion` if it is right as it is",
    );
    is_silent(variant(&format!("{AMAZON}\nreplace define promotions = promotions | amazon")));
    is_silent(variant(&format!("{AMAZON}\nkeep promotion")));
}

#[test]
fn castling_from_another_place() {
    says(
        variant(WIDE),
        "Warning at <game \"A\" extends chess>: the inherited rule `castle` may no longer fit: the board has
         another width or shape // `replace` or `remove` it, or write `keep castle` if it is right as it is",
    );
    says(
        variant(r#"setup "r2k3r/8/8/8/8/8/8/R2K3R""#),
        "Warning at <game \"A\" extends chess>: the inherited rule `castle` may no longer fit: the king starts on
         another file // `replace` or `remove` it, or write `keep castle` if it is right as it is",
    );
    is_silent(variant(&format!("{WIDE}\nremove castle")));
    is_silent(variant(&format!("{WIDE}\nkeep castle")));
    is_silent(variant(&format!("{WIDE}\nreplace define castled-right = file(h)")));
}

#[test]
fn a_draw_by_material_that_may_be_none() {
    says(
        variant("amend piece knight { also moves around }"),
        "Warning at <game \"A\" extends chess>: the inherited rule `too-little` may no longer fit: `knight` can
         move in new ways // `remove` it, or write `keep too-little` if it is right as it is",
    );
    says(
        variant("use drops\nremove too-little"),
        "Warning at <game \"A\" extends chess>: the inherited rule `bare-kings` may no longer fit: pieces can
         come back from a hand // `remove` it, or write `keep bare-kings` if it is right as it is",
    );
    says(
        variant("end hill after move when any(mine & king & e4): win\nremove too-little"),
        "Warning at <game \"A\" extends chess>: the inherited rule `bare-kings` may no longer fit: little
         material may be enough for `hill` // `remove` it, or write `keep bare-kings` if it is right as it is",
    );
    is_silent(variant("amend piece knight { also moves around }\nkeep too-little"));
    is_silent(variant("use drops\nremove too-little, bare-kings"));
}

#[test]
fn progress_that_can_be_undone() {
    says(
        variant(RETREAT),
        "Warning at <game \"A\" extends chess>: the inherited rule `progress` may no longer fit: a move of a
         `pawn` is progress, but it can go back // write `replace progress when captures`, or write `keep
         progress` if it is right as it is",
    );
    is_silent(variant(&format!("{RETREAT}\nreplace progress when captures")));
    is_silent(variant(&format!("{RETREAT}\nkeep progress")));
}

#[test]
fn a_goal_that_wins_a_turn_late() {
    says(
        tiny("end hill when any(mine & b2): win"),
        "Warning at <hill>: `hill` wins only once the opponent has had a reply // to win at once, put `after move`
         before `when`, or write `keep hill` if that is meant",
    );
    is_silent(tiny("end hill after move when any(mine & b2): win"));
    is_silent(tiny("end hill when any(mine & b2): win\nkeep hill"));
}

#[test]
fn a_move_that_takes_its_own_side() {
    says(
        tiny("move back of king { go to backward(from) }"),
        "Warning at <back>: `back` may capture the player's own pieces // add `& empty`, `& enemy` or `& open` to
         where it goes, or write `keep back` if that is meant",
    );
    is_silent(tiny("move back of king { go to backward(from) & open }"));
}

#[test]
fn a_piece_that_never_appears() {
    let amazon = "piece amazon A { moves \"QN\" }";
    says(
        variant(amazon),
        "Warning at <amazon>: no `amazon` ever comes into play // put `A` in the `setup`, or let a piece become one",
    );
    is_silent(variant(&format!("{amazon}\nreplace define promotions = amazon")));
}

#[test]
fn no_shipped_game_has_any() {
    for path in fs::read_dir(games()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        is_silent(report(&fs::read_to_string(path).unwrap()));
    }
}

#[test]
fn a_double_step_that_would_bend() {
    let aslant = "amend piece pawn { steps forward-left | forward-right }";
    says(
        variant(aslant),
        "Warning at <game \"A\" extends chess>: the inherited rule `double-step` may no longer fit: a `pawn` has several
         steps, and it takes any two in a row // `amend` it, as with `{ go to (mover.steps [empty] straight)(from) &
         empty }`, or write `keep double-step` if it is right as it is",
    );
    is_silent(variant(&format!("{aslant}\nkeep double-step")));
    is_silent(variant("amend piece pawn { captures forward }"));
}
