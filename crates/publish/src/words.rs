//! Names and counts, as people read them.

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn spaced(name: &str) -> String {
    name.replace(['-', '_'], " ")
}

pub fn titled(name: &str) -> String {
    capitalised(&spaced(name))
}

/// As in `red, yellow and blue`.
pub fn listed(items: impl IntoIterator<Item: AsRef<str>>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match &items[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        one_or_none => one_or_none.concat(),
    }
}

/// As in `1 game` and `1,200 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// XML has no way to write control characters, even escaped.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
