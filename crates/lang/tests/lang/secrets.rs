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
