//! The values that options take. Each error says what was expected.

use crate::model::{LONGEST_SIDE, Region, Verdict, rectangle};

const LARGEST_NUMBER: i32 = 100_000;

pub type Parsed<T> = Result<T, String>;

pub fn truth(text: &str) -> Parsed<bool> {
    text.parse().map_err(|_| "`true` or `false`".to_owned())
}

pub fn number(text: &str) -> Parsed<i32> {
    text.parse()
        .ok()
        .filter(|it| (0..=LARGEST_NUMBER).contains(it))
        .ok_or(format!("a number from 0 to {LARGEST_NUMBER}"))
}

pub fn rank(text: &str) -> Parsed<i32> {
    text.parse().ok().filter(|it| (1..=LONGEST_SIDE).contains(it)).ok_or(format!("a rank from 1 to {LONGEST_SIDE}"))
}

pub fn file(text: &str) -> Parsed<i32> {
    match text.as_bytes() {
        &[letter @ b'a'..=b'z'] => Ok(i32::from(letter - b'a') + 1),
        _ => rank(text).map_err(|_| format!("a file, as a small letter or a number from 1 to {LONGEST_SIDE}")),
    }
}

pub fn region(text: &str) -> Parsed<Region> {
    let part = |word: &str| {
        let (letter, digits) = word.split_at_checked(1)?;
        let whole = |part: &str, read: fn(&str) -> Parsed<i32>| match part {
            "*" => Some(1..=LONGEST_SIDE),
            _ => read(part).ok().map(|line| line..=line),
        };
        let is_well_formed = word != "**" && !letter.starts_with(|c: char| c.is_ascii_digit());
        Some(rectangle(whole(&letter.to_lowercase(), file)?, whole(digits, rank)?)).filter(|_| is_well_formed)
    };
    let mut region = Region::new();
    for word in text.split_whitespace().take_while(|&word| word != "-") {
        region.extend(part(word).ok_or("cells between spaces, such as `d4 e4 *8 a*`, or `-`")?);
    }
    Ok(region)
}

/// One of some words, or `none`.
pub fn optional<T: Copy>(text: &str, choices: &[(&str, T)]) -> Parsed<Option<T>> {
    match choices.iter().find(|choice| choice.0 == text) {
        Some(choice) => Ok(Some(choice.1)),
        None if text == "none" => Ok(None),
        None => {
            Err(format!("{} or `none`", choices.iter().map(|it| format!("`{}`", it.0)).collect::<Vec<_>>().join(", ")))
        }
    }
}

pub const VERDICTS: [(&str, Verdict); 3] = [("win", Verdict::Win), ("loss", Verdict::Loss), ("draw", Verdict::Draw)];

pub fn verdict(text: &str) -> Parsed<Verdict> {
    optional(text, &VERDICTS).ok().flatten().ok_or_else(|| "`win`, `loss` or `draw`".to_owned())
}
