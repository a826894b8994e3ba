//! Tags, however they are quoted.

const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];

/// Reads the tag that `text` begins with, and gives its name, its value and the text after it.
pub fn read(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_name(c)).unwrap_or(inside.len()));
    if !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let rest = rest.trim_start();
    let (value, rest) = match rest.strip_prefix(QUOTES) {
        Some(quoted) => split_quoted(quoted, rest.starts_with('"')),
        None => rest.split_once(']').unwrap_or((rest, "")),
    };
    Some((name, unescape(value.trim()), rest))
}

/// Whether a line is a tag beyond doubt, though it stands in a comment.
pub fn is_whole_line(line: &str) -> bool {
    line.trim_end().ends_with("\"]") && read(line.trim_start()).is_some()
}

pub fn write(name: &str, value: &str) -> Option<String> {
    let name: String = name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    name.starts_with(char::is_alphabetic).then(|| format!("[{name} \"{value}\"]"))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// Curly quotes may stand inside straight ones.
fn split_quoted(text: &str, is_straight: bool) -> (&str, &str) {
    let ends_straight = is_straight && text.trim_end().ends_with("\"]");
    split_at_end(text, &QUOTES[..if ends_straight { 1 } else { 3 }])
        .unwrap_or_else(|| (text.trim_end().trim_end_matches(']').trim_end().trim_end_matches(QUOTES), ""))
}

/// People leave quotes inside a value unescaped, so only one before the bracket ends it.
fn split_at_end<'a>(text: &'a str, quotes: &[char]) -> Option<(&'a str, &'a str)> {
    let mut chars = text.char_indices();
    while let Some((index, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if quotes.contains(&c)
            && let Some(rest) = text[index + c.len_utf8()..].trim_start().strip_prefix(']')
        {
            return Some((&text[..index], rest));
        }
    }
    None
}

fn unescape(value: &str) -> String {
    let mut chars = value.chars().peekable();
    let next = || {
        let c = chars.next()?;
        Some(chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c))
    };
    std::iter::from_fn(next).collect()
}
