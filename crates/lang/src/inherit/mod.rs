//! Merges a file with its parent and its libraries into one list of declarations.

mod changes;
mod loader;

use motley_game::Identity;

pub use self::loader::load;
use crate::{
    Diagnostic, Example, Span, effort,
    syntax::{Declaration, Declared, Name},
};

/// A game with everything that it inherits.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// What `extends` called it, which is how a descendant names it.
    pub id: String,
    pub identity: Identity,
    pub header: Span,
    pub entries: Vec<Entry>,
    pub notation: Vec<(Name, Name)>,
    pub ignored_by_attacks: Vec<Name>,
    pub removed: Vec<Name>,
    pub examples: Vec<Example>,
    pub parent: Option<Box<Sheet>>,
    renames: Vec<Rename>,
    /// The files merged so far.
    files: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub declaration: Declaration,
    /// Neither this game's file nor a library that it uses has changed it.
    pub inherited: bool,
    /// The parent has one of this name, whether or not it has been changed since.
    is_parents: bool,
    /// This game has said that it still fits.
    pub is_kept: bool,
    /// The library whose `replace` put it here.
    replaced_in: Option<usize>,
}

#[derive(Clone, Debug)]
struct Rename {
    old: String,
    new: String,
    /// The old name keeps its meaning in these files, and in this one up to here.
    files: Vec<usize>,
    span: Span,
}

impl Sheet {
    /// What the name written at `span` is called now.
    pub fn current_name<'a>(&'a self, text: &'a str, span: Span) -> &'a str {
        effort::spend(self.renames.len() * 2 * effort::GLANCE);
        self.renames.iter().fold(text, |name, rename| {
            let is_earlier =
                rename.files.contains(&span.file) || span.file == rename.span.file && span.start < rename.span.start;
            if is_earlier && rename.old == name { &rename.new } else { name }
        })
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.position(name).map(|index| &self.entries[index])
    }

    fn position(&self, name: &str) -> Option<usize> {
        effort::spend(self.entries.len() * effort::GLANCE);
        self.entries.iter().position(|entry| entry.declaration.name.text == name)
    }

    pub fn declared(&self, name: &str) -> Option<&Declared> {
        self.entry(name).map(|entry| &entry.declaration.what)
    }

    pub fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        effort::spend(self.entries.len() * effort::GLANCE);
        self.entries.iter().map(|entry| &entry.declaration)
    }

    pub fn ancestors(&self) -> impl Iterator<Item = &Sheet> {
        std::iter::successors(self.parent.as_deref(), |sheet| sheet.parent.as_deref())
    }

    /// The error for a name that stands for nothing here.
    pub fn unknown<'a>(&'a self, name: &Name, what: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        let text = self.current_name(&name.text, name.span);
        if let Some(removal) = self.removed.iter().find(|removed| removed.text == text) {
            return Diagnostic::error(removal.span, format!("`{text}` is removed, but still in use"))
                .related(name.span, "used here")
                .help("replace or remove what uses it too");
        }
        let error = Diagnostic::error(name.span, format!("there is no {what} called `{text}`"));
        match self.renames.iter().find(|rename| rename.old == text) {
            Some(rename) => error.related(rename.span, "renamed here").help(format!("write `{}`", rename.new)),
            None => error.suggest(text, known),
        }
    }
}
