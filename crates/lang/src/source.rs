//! The texts that a game is compiled from, and places in them.

use std::ops::Range;

/// One rules file.
#[derive(Clone, Debug)]
pub struct Source {
    /// Shown in messages. Two sources of one name are the same file.
    pub name: String,
    pub text: String,
}

/// What a file asks for.
#[derive(Clone, Copy, Debug)]
pub enum Import<'a> {
    /// `extends chess`
    Game(&'a str),
    /// `use drops`
    Library(&'a str),
    /// `extends "mine.game"` or `use "mine.game"`, relative to the source called `importer`.
    Path { path: &'a str, importer: &'a str },
}

/// Supplies parents and libraries, so that the compiler reads no files itself.
pub trait Library {
    /// The error says why it can't be had, and may suggest another name.
    fn find(&self, import: Import<'_>) -> Result<Source, String>;
}

/// A function that reads the files of a folder such as `games/`, by their paths in it.
impl<F: Fn(&str) -> Option<String>> Library for F {
    fn find(&self, import: Import<'_>) -> Result<Source, String> {
        let name = match import {
            Import::Game(id) => format!("{id}.game"),
            Import::Library(id) => format!("library/{id}.game"),
            Import::Path { path, .. } => return Err(format!("there is no `{path}`")),
        };
        Ok(Source { text: self(&name).ok_or_else(|| format!("there is no `{name}`"))?, name })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        if last.file == self.file { Self { end: last.end.max(self.end), ..self } } else { self }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// Every file read so far. The first is the one being compiled.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<Source>,
}

impl Sources {
    pub fn add(&mut self, source: Source) -> usize {
        self.files.push(source);
        self.files.len() - 1
    }

    pub fn files(&self) -> &[Source] {
        &self.files
    }

    pub fn text(&self, span: Span) -> &str {
        &self.files[span.file].text[span.range()]
    }

    /// The text on one line, for quoting in a sentence.
    pub fn quote(&self, span: Span) -> String {
        self.text(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
