//! Each limit is named when it is passed.

use motley_lang::limits;

use crate::support::{is_silent, on_a_large_stack, report, says, tiny, variant};

fn times(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect::<Vec<_>>().join("\n")
}

fn symbol(number: usize) -> String {
    [number / 26, number % 26].map(|digit| char::from(b'A' + digit as u8)).iter().collect()
}

#[test]
fn the_board() {
    says(
        variant("board grid(33, 32)"),
        "Error at <board>: a board may have 1024 cells, counting those that are cut out",
    );
    says(
        variant("board grid(1000, 1000)"),
        "Error at <board>: a board may have 1024 cells, counting those that are cut out",
    );
    says(variant("board grid(0, 8)"), "Error at <0>: a size is at least 1");
    is_silent(report("game \"A\"\nboard grid(32, 32); setup {}; end over when turns > 9: win"));
}

#[test]
fn declarations() {
    says(
        variant(&times(40_000, |n| format!("define d{n} = e4"))),
        "Error at <define>: a file may have 2000 declarations and changes",
    );
}

#[test]
fn players() {
    says(tiny("players a, b, c, d, e, f, g, h, i"), "Error at <players>: a game may have 8 players");
    is_silent(tiny("players a, b, c, d, e, f, g, h"));
}

#[test]
fn kinds_and_rules() {
    says(
        tiny(&times(64, |n| format!("piece p{n} {} {{ immobile }}", symbol(n)))),
        "Error at <p63>: a game may have 64 kinds of piece",
    );
    is_silent(tiny(&times(63, |n| format!("piece p{n} {} {{ immobile }}", symbol(n)))));
    says(tiny(&times(62, |n| format!("move m{n} {{}}"))), "Error at <m61>: a game may have 63 move rules");
    says(tiny(&times(9, |n| format!("compel c{n} when captures"))), "Error at <c8>: a game may have 8 compels");
}

#[test]
fn phases() {
    says(
        tiny(&format!("turn {{ {} }}", times(33, |n| format!("phase p{n}")))),
        "Error at <p32>: a game may have 32 phases",
    );
    says(tiny("turn { phase main, up to 1001 times }"), "Error at <1001>: a phase is played 1 to 1000 times");
}

#[test]
fn numbers() {
    says(tiny("counter n: 0..2097152"), "Error at <0..2097152>: the counters on a piece may take 21 bits in all");
    says(tiny("end late when turns > 1000000001: draw"), "Error at <1000000001>: numbers go up to 1000000000");
    says(tiny("move pick { choose n in 0..1024 }"), "Error at <0..1024>: this may range over 1024 numbers");
}

#[test]
fn the_size_of_a_file() {
    says(
        report(&"#".repeat(limits::FILE_BYTES + 1)),
        "Error at <>: this file has 1048577 bytes, and the limit is 1048576",
    );
}

#[test]
fn depth_and_size_once_written_out() {
    on_a_large_stack(|| {
        let first = |lines: &str| tiny(lines).diagnostics[0].message.clone();
        assert_eq!(first(&format!("show \"Deep\" {}1", "(".repeat(100_000))), "this is nested too deeply");
        assert_eq!(first(&format!("show \"Long\" 1{}", " + 1".repeat(100_000))), "this is nested too deeply");

        let chain = times(300, |n| format!("define d{} = d{n}", n + 1));
        assert_eq!(
            first(&format!("define d0 = 1\n{chain}\nshow \"Chain\" d300")),
            "this is nested too deeply once definitions are written out"
        );
        let doubling = times(40, |n| format!("define d{} = d{n} + d{n}", n + 1));
        assert_eq!(
            first(&format!("define d0 = 1\n{doubling}\nshow \"Doubling\" d40")),
            "these rules are too large once they are written out"
        );
    });
}

#[test]
fn the_work_of_compiling() {
    let doubled = |times_over: usize, value: &str| {
        let doubling = times(times_over, |n| format!("define d{} = d{n} | d{n}", n + 1));
        format!("game \"A\"\nboard grid(32, 32); setup {{}}\ndefine d0 = {value}\n{doubling}\n")
    };
    let stars = format!("{}around{}", "(".repeat(40), ")* around".repeat(40));
    for text in [
        doubled(16, "rotation(level, 1)") + "piece x X { moves d16 }",
        doubled(12, "initial(cells where any(cells where rank(it) > 2))") + "show \"A\" d12",
        doubled(0, &stars) + "draw { lines d0 }",
    ] {
        let diagnostics = report(&text).diagnostics;
        assert_eq!(diagnostics[0].message, "these rules take too much work to compile", "{text}");
    }
}

#[test]
fn mistakes_are_reported_though_there_is_no_time_for_all() {
    let known = times(1900, |n| format!("define d{n} = e4"));
    let report = variant(&format!("{known}\npiece x X {{ {} }}", times(40_000, |n| format!("moves nowhere{n}"))));
    assert_eq!(report.diagnostics[0].message, "there is no piece, definition or variable called `nowhere0`");
}

#[test]
fn an_amendment_names_each_rule_once() {
    says(tiny("amend step, step unless captures"), "Error at <step>: `step` is given twice");
}
