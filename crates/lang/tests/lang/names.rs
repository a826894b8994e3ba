//! Names that stand for nothing, or for too much.

use crate::support::{renders, says, tiny, variant};

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    renders(
        tiny("move trade of king { swap with around(from) & mien }"),
        "
        error: there is no piece, definition or variable called `mien`
          ┌─ a.game:3:47
          │
        3 │ move trade of king { swap with around(from) & mien }
          │                                               ^^^^
          │
          = help: did you mean `mine`?
        ",
    );
}

#[test]
fn each_sort_of_name_has_its_own_suggestions() {
    says(
        variant("forbid shy when mover is Pawn"),
        "Error at <Pawn>: there is no piece, definition or variable called `Pawn` // did you mean `pawn`?",
    );
    says(
        variant("forbid shy when rule is castel"),
        "Error at <castel>: there is no move rule called `castel` // did you mean `castle`?",
    );
    says(
        variant("forbid shy when phase is mian"),
        "Error at <mian>: there is no phase called `mian` // did you mean `main`?",
    );
    says(
        variant("remove castling"),
        "Error at <castling>: there is no rule, piece or definition called `castling` // did you mean `castle`?",
    );
    says(variant("move place from hands { drop on empty }"), "Error at <hands>: there is no hand called `hands`");
    says(
        variant("setup { whte king e1 }"),
        "Error at <whte>: there is no player called `whte` // did you mean `white`?",
    );
    says(
        variant("forbid shy when main.form is king"),
        "Error at <form>: a phase remembers its `from`, `to`, `arrived`, `offset`, `captures`, `mover` and
         `played` // did you mean `from`?",
    );
}

#[test]
fn near_misses_of_other_kinds_are_explained() {
    says(
        variant("forbid shy when to in enemy-pawn"),
        "Error at <enemy-pawn>: there is no piece, definition or variable called `enemy-pawn` // a minus needs
         spaces: `enemy - pawn`",
    );
    says(
        variant("forbid shy when to in j9"),
        "Error at <j9>: this board has no cell `j9` // its cells run from a1 to h8",
    );
    says(
        variant("forbid shy when castle"),
        "Error at <castle>: `castle` is a rule, not a value // to ask about a move rule, write `rule is castle`
         or `can castle`",
    );
    says(
        variant("forbid shy when it is pawn"),
        "Error at <it>: `it` stands for nothing here // `it` is the cell in `... where ...`, and the piece in
         `after ... of ...`",
    );
    says(variant("forbid shy when count > 1"), "Error at <count>: `count` needs brackets // as in `count(mine)`");
    says(variant("forbid shy when to.rank > 1"), "Error at <rank>: `rank` is a function // write `rank(to)`");
    says(
        variant("amend piece queen { moves QN }"),
        "Error at <QN>: there is no piece, definition or variable called `QN` // Betza's notation goes in quotes:
         `\"QN\"`",
    );
    says(
        variant("board grid(10x8)"),
        "Error at <x8>: there is no piece, definition or variable called `x8` // sizes have commas between them,
         as in `grid(10, 8)`",
    );
}

#[test]
fn names_and_symbols_are_used_once() {
    says(
        tiny("var n: bool\nshow \"n\" n"),
        "Error at <\"n\">: there is already something called `n` // the label of a `show` is a name too; begin it
         with a capital",
    );
    says(
        tiny("define zone = a1\ndefine zone = a2\nshow \"Zone\" zone"),
        "Error at <zone>: there is already something called `zone` // give one of them another name, or take one
         out",
    );
    says(tiny(r#"piece knight K { moves "N" }"#), "Error at <K>: `king` and `knight` both have the symbol `K`");
    says(tiny("piece duck { immobile }"), "Error at <duck>: this piece needs a letter // as in `piece duck D { ... }`");
}

#[test]
fn a_fault_in_a_definition_is_reported_once() {
    says(
        tiny("define zone = emty\nforbid a when to in zone\nforbid b when from in zone"),
        "Error at <emty>: there is no piece, definition or variable called `emty` // did you mean `empty`?",
    );
}

#[test]
fn a_broken_declaration_causes_no_echoes() {
    says(tiny("define zone = (a1\nforbid shy when to in zone"), "Error at <>: expected `)`, found the end of the line");
}

#[test]
fn a_branch_that_is_never_taken_is_checked() {
    says(
        tiny("parameter harsh = 0\nafter toll { if harsh == 1 { discard kimg } else { discard neutral } }"),
        "Error at <kimg>: there is no piece, definition or variable called `kimg` // did you mean `king`?",
    );
    let report = tiny("move hop of king { for n in 0..1 { if n > 0 { go to rank(n) & empty } } }");
    assert!(report.diagnostics.is_empty(), "{report}");
}
