//! Errors and warnings, and how they are shown.

use std::fmt;

use codespan_reporting::{
    diagnostic::{self as shown, Label},
    files::SimpleFiles,
    term::{self, termcolor::Buffer},
};

use crate::{Sources, Span, effort};

/// More than this are mostly echoes of the first.
const MOST_SHOWN: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub span: Span,
    /// Written beside the underline.
    pub label: String,
    /// Other places that matter.
    pub related: Vec<(Span, String)>,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, message, span, label: String::new(), related: Vec::new(), help: None }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    /// Adds "did you mean" if one of `known` is a near miss for `word`.
    pub fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(word, known) {
            Some(near) => self.help(format!("did you mean `{near}`?")),
            None => self,
        }
    }
}

/// The name that `word` most likely misspells.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = word.chars().count();
    if length > 100 {
        return None;
    }
    let lower = word.to_lowercase();
    known
        .into_iter()
        .filter(|&name| name != word && name.len() <= 8 * length)
        .inspect(|name| effort::spend(effort::STEP + length * name.len() * effort::GLANCE))
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= length.div_ceil(3) && distance < length)
        .min_by_key(|&(distance, name)| (distance, name.len().abs_diff(word.len())))
        .map(|(_, name)| name)
}

/// Diagnostics, with the texts that they point into.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    /// A definition is checked at each use, so the same fault can be found many times. It is kept once.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let alike = || self.diagnostics.iter().filter(|known| known.severity == diagnostic.severity);
        let is_new = !alike().any(|known| known.span == diagnostic.span && known.message == diagnostic.message);
        if is_new && alike().count() < MOST_SHOWN {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// In the order of the text, each with its line underlined.
    pub fn render(&self, colour: bool) -> String {
        let mut files = SimpleFiles::new();
        for source in self.sources.files() {
            files.add(&source.name, &source.text);
        }
        let mut ordered: Vec<_> = self.diagnostics.iter().collect();
        ordered.sort_by_key(|diagnostic| diagnostic.span);
        let mut buffer = if colour { Buffer::ansi() } else { Buffer::no_color() };
        for diagnostic in ordered {
            let severity = match diagnostic.severity {
                Severity::Error => shown::Severity::Error,
                Severity::Warning => shown::Severity::Warning,
            };
            let Diagnostic { span, label, related, .. } = diagnostic;
            let related =
                related.iter().map(|(span, text)| Label::secondary(span.file, span.range()).with_message(text));
            let shown = shown::Diagnostic::new(severity)
                .with_message(&diagnostic.message)
                .with_label(Label::primary(span.file, span.range()).with_message(label))
                .with_labels_iter(related)
                .with_notes(diagnostic.help.iter().map(|help| format!("help: {help}")).collect());
            term::emit_to_write_style(&mut buffer, &term::Config::default(), &files, &shown)
                .expect("spans lie within their sources");
        }
        String::from_utf8_lossy(buffer.as_slice()).into_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(false).trim_end())
    }
}

impl std::error::Error for Report {}
