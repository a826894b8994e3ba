//! Moves that would give a secret away.

use crate::support::{is_silent, says, tiny};

#[test]
fn moves_may_depend_on_ones_own_secret_only() {
    says(
        tiny("var shy of player: bool, seen by owner\nforbid hold when captures and opponent.shy"),
        "Error at <hold>: which moves a player has would depend on `shy`, which they can't see // only endings,
         chance and the effects of a move may read another's secret",
    );
    is_silent(tiny("var shy of player: bool, seen by owner\nforbid hold when captures and shy"));
}

#[test]
fn a_hidden_hand_offers_no_choice() {
    says(
        tiny("hand deck, seen by nobody\nmove deal { take kinds from deck; require any(deck) }"),
        "Error at <deal>: which moves a player has would depend on `deck`, which they can't see // only endings,
         chance and the effects of a move may read another's secret",
    );
}

#[test]
fn endings_and_effects_may_read_any_secret() {
    is_silent(tiny(
        "var trap: cell, seen by nobody\nafter spring when to in trap { discard to }\n\
         end found when any(mine & trap): win",
    ));
}

#[test]
fn only_a_players_variable_has_an_owner() {
    says(
        tiny("var shy: bool, seen by owner"),
        "Error at <shy>: this variable has no owner // write `of player` after its name",
    );
}

#[test]
fn a_secret_is_no_less_read_by_a_roundabout_way() {
    for rules in [
        "move peek { let known = trap; let again = known & mine; require any(again) }",
        "move peek when suppose { require any(trap) } true { discard mine }",
        "move peek of king { go to trap }\nmove outer of king { play peek }\nturn { phase main: outer }",
    ] {
        says(
            tiny(&format!("var trap: cell, seen by nobody\n{rules}")),
            "Error at <peek>: which moves a player has would depend on `trap`, which they can't see // only endings,
             chance and the effects of a move may read another's secret",
        );
    }
    is_silent(tiny("var trap: cell, seen by nobody\nafter spring { let hit = trap & to; discard hit }"));
}
