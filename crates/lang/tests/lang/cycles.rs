//! Definitions and questions that depend on themselves.

use crate::support::{is_silent, renders, says, tiny, variant};

#[test]
fn a_circle_of_definitions_is_spelt_out() {
    says(
        tiny("define near = far\ndefine far = near\nshow \"Near\" near"),
        "Error at <near>: `near` is defined by itself // `near` uses `far` uses `near`",
    );
    says(
        tiny("piece duck D { moves duck.moves }"),
        "Error at <duck>: `duck.steps` is defined by itself // `duck.steps` uses `duck.steps`",
    );
}

#[test]
fn a_capture_may_not_depend_on_attacks() {
    renders(tiny("move bolt of king on attacked { go to enemy }"), "
        error: this goes round in a circle: attacks in this game would depend on themselves
          ┌─ a.game:3:6
          │
        3 │ move bolt of king on attacked { go to enemy }
          │      ^^^^ `bolt` asks about attacks in this game
          │
          = help: ask about fewer rules, with `... without bolt` or an ancestor's name as in `chess.attacked`, or write `attacks ignore bolt`
        ");
    is_silent(tiny("move bolt of king on attacked { go to enemy }\nattacks ignore bolt"));
    is_silent(tiny("move bolt of king on attacked without bolt { go to enemy }"));
    is_silent(variant("move bolt of queen on chess.attacked { go to enemy }"));
}

#[test]
fn a_forbid_may_not_depend_on_legal_moves() {
    says(
        tiny("forbid kind when afterwards opponent.stuck"),
        "Error at <kind>: this goes round in a circle: legal moves in this game would depend on themselves //
         `kind` asks about legal moves in this game // ask about fewer rules, with `... without kind` or an
         ancestor's name as in `chess.attacked`",
    );
    is_silent(tiny("forbid kind when afterwards opponent.stuck without kind"));
}

#[test]
fn a_rule_may_not_play_itself() {
    says(
        tiny("move run of king { play step; may play run }"),
        "Error at <run>: this goes round in a circle: the moves of `run` would depend on themselves // `run` asks
         about the moves of `run` // a rule can't play itself; to move again, write `play` once more",
    );
}
