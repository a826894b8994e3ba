//! Lines of a rules file: their width, quotes and brackets.

pub const WIDTH: usize = 100;

/// Text in quotes, which stays text whatever it holds.
pub fn text(words: &str) -> String {
    let plain: String = words.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{}\"", plain.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Prose in quoted lines. The first begins with `lead`, and the others with `indent`.
pub fn prose(lead: &str, indent: &str, words: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        let room = WIDTH - if lines.len() == 1 { lead.len() } else { indent.len() };
        match lines.last_mut() {
            Some(line) if text(&format!("{line} {word}")).chars().count() <= room => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    let start = |index| if index == 0 { lead } else { indent };
    lines.iter().enumerate().map(|(index, line)| format!("{}{}\n", start(index), text(line))).collect()
}

/// Breaks long lines where the language lets a line go on, and as far outside brackets as it can.
pub fn code(code: &str) -> String {
    let mut out = String::new();
    for line in code.lines() {
        let indent = " ".repeat(line.len() - line.trim_start().len() + 2);
        let mut rest = line.to_owned();
        while rest.len() > WIDTH && !rest.contains('"') {
            let Some(place) = best_break(&rest, indent.len()) else { break };
            out += &format!("{}\n", &rest[..place]);
            rest = format!("{indent}{}", &rest[place + 1..]);
        }
        out += &format!("{rest}\n");
    }
    out
}

fn best_break(line: &str, indent: usize) -> Option<usize> {
    const CONTINUATIONS: [&str; 8] = [" unless ", " when ", " else ", " or ", " and ", " where ", " | ", " & "];
    let is_break = |&(place, depth): &(usize, i32)| {
        CONTINUATIONS.iter().any(|word| line[place..].starts_with(word)) || line[..place].ends_with(',') && depth == 0
    };
    let cost = |&(place, depth): &(usize, i32)| {
        let is_tight = line[place..].starts_with(" & ");
        (place > WIDTH, place < WIDTH / 3, depth, is_tight, WIDTH.abs_diff(place))
    };
    spaces(line).filter(|&(place, _)| place > indent).filter(is_break).min_by_key(cost).map(|(place, _)| place)
}

/// The place of each space, and how many brackets are open there.
fn spaces(text: &str) -> impl Iterator<Item = (usize, i32)> {
    let mut depth = 0;
    text.bytes().enumerate().filter_map(move |(place, byte)| {
        depth += i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
        (byte == b' ').then_some((place, depth))
    })
}

/// In brackets if one of `joints`, which each begin with a space, stands outside any.
fn bracketed_if(term: &str, joints: &[&str]) -> String {
    let is_joint = |(place, depth): (usize, i32)| depth == 0 && joints.iter().any(|it| term[place..].starts_with(it));
    if spaces(term).any(is_joint) { format!("({term})") } else { term.to_owned() }
}

/// In brackets, unless it is one term.
pub fn group(term: &str) -> String {
    bracketed_if(term, &[" "])
}

/// In brackets if it would not hold together beside `&` or `and`.
pub fn operand(term: &str) -> String {
    bracketed_if(term, &[" | ", " or ", " then ", " where "])
}

/// The same for both players, or a choice between them.
pub fn sided([white, black]: [String; 2]) -> String {
    if white == black { white } else { format!("if me == white then {white} else {black}") }
}

/// A condition that holds only for the players who have one.
pub fn sided_condition(conditions: [Option<String>; 2]) -> Option<String> {
    let only = |player: &str, condition: String| match condition.as_str() {
        "true" => format!("me == {player}"),
        _ => format!("me == {player} and {}", conjunct(&condition)),
    };
    match conditions {
        [None, None] => None,
        [Some(white), Some(black)] if white == black => Some(white),
        [white, black] => {
            let cases = white.map(|it| only("white", it)).into_iter().chain(black.map(|it| only("black", it)));
            Some(cases.collect::<Vec<_>>().join(" or "))
        }
    }
}

fn conjunct(condition: &str) -> String {
    bracketed_if(condition, &[" or "])
}

/// The conditions joined by `and`.
pub fn all(conditions: impl IntoIterator<Item = String>) -> String {
    let conditions: Vec<String> = conditions.into_iter().filter(|condition| condition != "true").collect();
    match conditions.as_slice() {
        [] => "true".to_owned(),
        [only] => only.clone(),
        _ => conditions.iter().map(|condition| conjunct(condition)).collect::<Vec<_>>().join(" and "),
    }
}

/// ` when CONDITIONS`, or nothing if there are none.
pub fn when(conditions: impl IntoIterator<Item = String>) -> String {
    Some(all(conditions)).filter(|all| all != "true").map_or(String::new(), |all| format!(" when {all}"))
}
