//! Takes the entries of a section one by one, and notes those that are wrong or left over.

use std::collections::BTreeMap;

use super::{
    sections::Section,
    values::{self, Parsed},
};
use crate::{
    Problem,
    error::{quoted, suggestion},
    model::{Region, Sided, Type, Types},
};

/// Further unknown options of a section get no suggestion, since each takes a search of all the known ones.
const MOST_SUGGESTIONS: usize = 10;

pub struct Reader<'a> {
    section: &'a Section<'a>,
    /// The types by their letters, once the section's pieces have been read.
    pub letters: BTreeMap<char, Type>,
    known: Vec<String>,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(section: &'a Section<'a>) -> Self {
        Self { section, letters: BTreeMap::new(), known: Vec::new(), problems: section.problems.clone() }
    }

    pub fn is_built_in(&self) -> bool {
        self.section.line.is_none()
    }

    /// The value of an option, if the section has a good one.
    pub fn get<T>(&mut self, key: &str, parse: impl FnOnce(&Self, &'a str) -> Parsed<T>) -> Option<T> {
        self.known.push(key.to_owned());
        let entry = self.section.entries.get(key)?;
        let message = |wanted| format!("`{key}` can't be {}: it takes {wanted}", quoted(entry.value));
        parse(self, entry.value)
            .map_err(|wanted| self.problems.push(Problem { line: entry.line, message: message(wanted) }))
            .ok()
    }

    pub fn set<T>(&mut self, key: &str, target: &mut T, parse: impl FnOnce(&str) -> Parsed<T>) {
        if let Some(value) = self.get(key, |_, text| parse(text)) {
            *target = value;
        }
    }

    pub fn truth(&mut self, key: &str, target: &mut bool) {
        self.set(key, target, values::truth);
    }

    /// For an option that is the opposite of its setting.
    pub fn falsehood(&mut self, key: &str, target: &mut bool) {
        self.set(key, target, |text| values::truth(text).map(|truth| !truth));
    }

    pub fn number(&mut self, key: &str, target: &mut i32) {
        self.set(key, target, values::number);
    }

    /// Reads `KEYWhite` and `KEYBlack`.
    pub fn each<T>(&mut self, key: &str, target: &mut Sided<T>, parse: impl Fn(&Self, &str) -> Parsed<T>) {
        for (target, side) in target.iter_mut().zip(["White", "Black"]) {
            if let Some(value) = self.get(&format!("{key}{side}"), &parse) {
                *target = value;
            }
        }
    }

    /// Reads `KEY`, which is for both players.
    pub fn both<T: Clone>(&mut self, key: &str, target: &mut Sided<T>, parse: impl Fn(&Self, &str) -> Parsed<T>) {
        if let Some(value) = self.get(key, parse) {
            *target = [value.clone(), value];
        }
    }

    /// Reads `KEY`, and then each player's own.
    pub fn sided<T: Clone>(&mut self, key: &str, target: &mut Sided<T>, parse: impl Fn(&Self, &str) -> Parsed<T>) {
        self.both(key, target, &parse);
        self.each(key, target, &parse);
    }

    pub fn region(&self, text: &str) -> Parsed<Region> {
        values::region(text)
    }

    pub fn limit(&self, text: &str) -> Parsed<Option<Region>> {
        values::region(text).map(Some)
    }

    pub fn letter(&self, text: &str) -> Parsed<Type> {
        let mut letters = text.chars();
        let found = letters
            .next()
            .filter(|_| letters.next().is_none())
            .and_then(|it| self.letters.get(&it.to_ascii_uppercase()));
        found.copied().ok_or_else(|| {
            let known: Vec<String> =
                self.letters.keys().map(|letter| letter.to_ascii_lowercase().to_string()).collect();
            format!(
                "letters of this variant's pieces, which are {}",
                if known.is_empty() { "none".to_owned() } else { known.join(" ") }
            )
        })
    }

    /// Letters in their order. `*` is all of a player's pieces together.
    pub fn list(&self, text: &str) -> Parsed<Vec<Type>> {
        let letters = text.chars().filter(|c| !c.is_whitespace()).take_while(|&c| c != '-');
        letters.map(|c| if c == '*' { Ok(Type::ALL) } else { self.letter(&c.to_string()) }).collect()
    }

    pub fn types(&self, text: &str) -> Parsed<Types> {
        let types: Types = self.list(text)?.into_iter().collect();
        if types.contains(&Type::ALL) {
            Err("letters; Fairy-Stockfish reads `*` there as no piece".to_owned())
        } else {
            Ok(types)
        }
    }

    /// Where one type is wanted, the last counts. `*` and `-` name none in particular.
    pub fn one_type(&self, text: &str) -> Parsed<Option<Type>> {
        Ok(self.list(text)?.pop().filter(|&of| of != Type::ALL))
    }

    /// As in `q:1 r:2`.
    pub fn pairs<'t, T>(&self, text: &'t str, parse: impl Fn(&'t str) -> Parsed<T>) -> Parsed<Vec<(Type, T)>> {
        let pair = |word: &'t str| {
            let (letter, value) = word.split_once(':').ok_or("pairs between spaces, each with a colon in it")?;
            Ok((self.letter(letter)?, parse(value)?))
        };
        text.split_whitespace().take_while(|&word| word != "-").map(pair).collect()
    }

    pub fn finish(mut self) -> Vec<Problem> {
        let unknown = self.section.entries.iter().filter(|(key, _)| !self.known.iter().any(|it| it == *key));
        for (index, (key, entry)) in unknown.enumerate() {
            let known = self.known.iter().map(String::as_str);
            let near = if index < MOST_SUGGESTIONS { suggestion(key, known) } else { String::new() };
            self.problems.push(Problem {
                line: entry.line,
                message: format!("{} is no option that motley knows{near}", quoted(key)),
            });
        }
        self.problems
    }
}
