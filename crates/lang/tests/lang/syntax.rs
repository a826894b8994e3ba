//! Text that can't be parsed.

use crate::support::{is_silent, renders, report, says, tiny, variant};

#[test]
fn an_error_shows_its_file_line_and_column() {
    renders(
        tiny("forbid shy when captures and"),
        "
        error: expected a value, found the end of the file
          ┌─ a.game:3:29
          │
        3 │ forbid shy when captures and
          │                             ^
        ",
    );
}

#[test]
fn several_errors_come_in_one_run() {
    renders(
        tiny("forbid shy when (captures\nforbid slow when mover is kong\nend long when turns > 9: drw"),
        "
        error: expected `)`, found the end of the line
          ┌─ a.game:3:26
          │
        3 │ forbid shy when (captures
          │                          ^

        error: there is no piece, definition or variable called `kong`
          ┌─ a.game:4:27
          │
        4 │ forbid slow when mover is kong
          │                           ^^^^
          │
          = help: did you mean `king`?

        error: expected a result (`win`, `lose`, `draw`, `score`, `most`, `share`, `eliminated`), found `drw`
          ┌─ a.game:5:26
          │
        5 │ end long when turns > 9: drw
          │                          ^^^
          │
          = help: did you mean `draw`?
        ",
    );
}

#[test]
fn the_first_line_names_the_game() {
    says(
        report(""),
        "Error at <>: expected a first line such as `game \"My Chess\" extends chess`, found the end of the file",
    );
    says(
        report("board grid(8, 8)"),
        "Error at <board>: expected a first line such as `game \"My Chess\" extends chess`, found `board`",
    );
    says(report("game Mine"), "Error at <Mine>: expected the name in quotes, found `Mine`");
    says(
        report(r#"game "A" extend chess"#),
        "Error at <extend>: expected `extends` or the end of the line, found `extend` // did you mean `extends`?",
    );
}

#[test]
fn a_later_version_is_refused_without_more_ado() {
    says(
        tiny("language 2\nsomething new"),
        "Error at <language 2>: this file is in version 2 of the language // this motley reads versions up to 1",
    );
    is_silent(tiny("language 1"));
}

#[test]
fn it_says_what_was_expected() {
    says(
        tiny("forbd shy when captures"),
        "Error at <forbd>: expected a statement, such as `piece`, `move`, `forbid` or `end`, found `forbd` // did
         you mean `forbid`?",
    );
    says(variant("board ring(8)"), "Error at <ring>: expected a shape (`grid`, `stack`, `hexagon`), found `ring`");
    says(
        tiny("piece duck D { move around }"),
        "Error at <move>: expected a property of the piece (`moves`, `steps`, `captures`, `royal`, `not`,
         `immobile`, `picture`, `also`), found `move` // did you mean `moves`?",
    );
    says(tiny("var n 0..3"), "Error at <0>: expected `:`, found `0`");
    says(
        tiny(r#"example "E" { plya a1 }"#),
        "Error at <plya>: expected a step of an example, such as `from`, `play` or `legal`, found `plya` // did
         you mean `play`?",
    );
    says(
        tiny("end half when stuck: score 3/2"),
        "Error at <score 3/2>: a score is a fraction from 0 to 1, such as `1/4`",
    );
}

#[test]
fn what_is_left_open_is_underlined() {
    says(
        tiny("\"No closing quote\nforbid shy when captures"),
        "Error at <\"No closing quote>: this text has no closing quote // end it with `\"` on the same line;
         sentences on consecutive lines are joined",
    );
    says(
        tiny("move hop of king {\n  go to a1\nforbid shy when captures"),
        "Error at <{>: this `{` is never closed // end the block with `}`",
    );
}

#[test]
fn nothing_is_silently_dropped() {
    says(
        tiny(r#""A stray sentence.""#),
        "Error at <\"A stray sentence.\">: this sentence belongs to no rule // a sentence goes just before its
         rule; for other words use `description`, `ruling` or `#`",
    );
    says(tiny("year 1990\nyear 1991"), "Error at <year>: `year` is given twice");
    says(tiny("forbid shy when captures when true"), "Error at <when>: this rule has `when` twice");
    says(tiny("forbid shy on a1 when captures"), "Error at <on>: this sort of rule takes no `on`");
    says(tiny(r#"example "E" {}"#), "Error at <\"E\">: this example checks nothing");
}

#[test]
fn other_languages_habits_get_a_hint() {
    says(
        tiny("forbid shy when mover = king"),
        "Error at <=>: expected `of`, `on`, `when`, a block or the end of the rule, found `=` // to compare two
         values, write `==`",
    );
    says(tiny("forbid shy when captures && true"), "Error at <&>: expected a value, found `&` // write `and`");
    says(tiny("forbid shy when captures || true"), "Error at <|>: expected a value, found `|` // write `or`");
    says(tiny("forbid shy when !captures"), "Error at <!>: expected a value, found `!` // write `not`");
    says(
        tiny("forbid shy if captures"),
        "Error at <if>: expected `of`, `on`, `when`, a block or the end of the rule, found `if` // a rule's
         condition begins with `when`",
    );
    says(
        tiny("forbid when captures"),
        "Error at <when>: expected a name for the rule, found `when` // every rule has a name, as in `forbid
         retreat when ...`",
    );
    says(
        tiny("// A comment"),
        "Error at </>: expected a statement, such as `piece`, `move`, `forbid` or `end`, found `/` // a comment
         begins with `#`",
    );
    says(tiny("piece duck D { moves 'N' }"), "Error at <'>: expected a value, found `'` // text goes in double quotes");
    says(
        tiny("move hop of king\n{ go to a1 }"),
        "Error at <{>: expected a statement, such as `piece`, `move`, `forbid` or `end`, found `{` // put the `{`
         at the end of the line before",
    );
    says(
        tiny("move hop of king { move to a1 }"),
        "Error at <move>: expected a statement, such as `go to`, `require` or `become`, found `move` // write `go
         to`",
    );
    says(
        tiny("move hop of king, duck { go to a1 }"),
        "Error at <,>: expected `of`, `on`, `when`, a block or the end of the rule, found `,` // join kinds or
         cells with `|`",
    );
    says(
        tiny("var n = 0"),
        "Error at <=>: expected `:`, found `=` // give its range or type first, as in `var score: 0..9 = 0`",
    );
    says(
        tiny("after count { n++ }"),
        "Error at <n>: expected a statement, such as `go to`, `require` or `become`, found `n` // to add one,
         write `+= 1`",
    );
    says(
        tiny("after count { n == 1 }"),
        "Error at <n>: expected a statement, such as `go to`, `require` or `become`, found `n` // to assign,
         write `=`; to make a condition of it, begin with `require`",
    );
    says(
        tiny("after crown { if captures then become king }"),
        "Error at <then>: expected `{`, found `then` // statements go in braces, as in `if captures { become
         queen }`",
    );
    says(
        tiny("replace open = empty"),
        "Error at <open>: expected what to replace, such as `move`, `define` or `end`, found `open` // write
         `replace define`",
    );
    says(
        tiny("amend king { moves forward }"),
        "Error at <moves>: expected a statement, such as `go to`, `require` or `become`, found `moves` // this is
         a piece's property; to change one, write `amend piece`",
    );
    says(
        tiny("extends chess"),
        "Error at <extends>: expected a statement, such as `piece`, `move`, `forbid` or `end`, found `extends` //
         `extends` goes on the first line, after the game's name",
    );
}

#[test]
fn an_editors_habits_are_accepted() {
    is_silent(report(
        "\u{feff}game “A” extends chess\r\n\tforbid shy when captures # why\r\n\t\tand mover is king\r\n",
    ));
}
