//! What went wrong.

use std::fmt;

/// Why there is no rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub problems: Vec<Problem>,
}

/// One thing that can't be read or translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1, where a line of the text is the cause.
    pub line: Option<usize>,
    pub message: String,
}

impl Error {
    pub(crate) fn one(line: Option<usize>, message: String) -> Self {
        Self { problems: vec![Problem { line, message }] }
    }

    pub(crate) fn unless_none(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self { problems }.sorted()) }
    }

    /// In the order of the lines, and each once.
    pub(crate) fn sorted(mut self) -> Self {
        self.problems.sort_by(|a, b| (a.line, &a.message).cmp(&(b.line, &b.message)));
        self.problems.dedup();
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.problems.iter().map(Problem::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

/// Somebody's text in a message: in backticks, short and on one line.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().count() > LONGEST { "..." } else { "" })
}

/// "; did you mean `x`?", or nothing.
pub(crate) fn suggestion<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wanted: String = wanted.chars().take(64).flat_map(char::to_lowercase).collect();
    let (length, furthest) = (wanted.chars().count(), (wanted.len() / 3).min(3));
    let near = known.into_iter().filter(|name| name.len() <= 64 && name.chars().count().abs_diff(length) <= furthest);
    let near = near.map(|name| (strsim::damerau_levenshtein(&wanted, &name.to_lowercase()), name));
    match near.filter(|&(distance, _)| distance <= furthest).min() {
        Some((_, name)) => format!("; did you mean `{name}`?"),
        None => String::new(),
    }
}
