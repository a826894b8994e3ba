//! Compiles text against the shipped games.

use std::{fs, path::PathBuf};

use motley_lang::{Import, Library, Report, Source};

pub fn games() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../games")
}

/// The shipped games and libraries, and these files by their paths.
pub struct Shelf<'a>(pub &'a [(&'a str, &'a str)]);

impl Library for Shelf<'_> {
    fn find(&self, import: Import<'_>) -> Result<Source, String> {
        match import {
            Import::Game(_) | Import::Library(_) => {
                (|name: &str| fs::read_to_string(games().join(name)).ok()).find(import)
            }
            Import::Path { path, .. } => match self.0.iter().find(|(name, _)| *name == path) {
                Some(&(name, text)) => Ok(Source { name: name.into(), text: text.into() }),
                None => Err(format!("there is no `{path}`")),
            },
        }
    }
}

/// The errors or the warnings of `a.game`, which may refer to `files`.
pub fn report_among(text: &str, files: &[(&str, &str)]) -> Report {
    match motley_lang::compile(Source { name: "a.game".into(), text: text.into() }, &Shelf(files)) {
        Ok(compiled) => compiled.warnings,
        Err(report) => report,
    }
}

pub fn compiled(text: &str, files: &[(&str, &str)]) -> motley_lang::Rules {
    let source = Source { name: "a.game".into(), text: text.into() };
    motley_lang::compile(source, &Shelf(files)).unwrap_or_else(|report| panic!("{report}")).rules
}

pub fn report(text: &str) -> Report {
    report_among(text, &[])
}

/// For a child of chess with these lines.
pub fn variant(lines: &str) -> Report {
    report(&format!("game \"A\" extends chess\n{lines}\n"))
}

/// For a small game of its own with these lines too. No parent's text can show in its messages.
pub fn tiny(lines: &str) -> Report {
    let base = "board grid(3, 3); piece king K { moves around }; setup \"k2/3/2K\"; end over when no(mine): lose";
    report(&format!("game \"A\"\n{base}\n{lines}\n"))
}

/// Each diagnostic on a line: its severity, the text underlined, the message, and any label and help.
fn summary(report: &Report) -> String {
    let mut diagnostics: Vec<_> = report.diagnostics.iter().collect();
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    let lines = diagnostics.into_iter().map(|diagnostic| {
        let place = report.sources.quote(diagnostic.span);
        let head = format!("{:?} at <{place}>: {}", diagnostic.severity, diagnostic.message);
        let label = Some(diagnostic.label.clone()).filter(|label| !label.is_empty());
        [Some(head), label, diagnostic.help.clone()].into_iter().flatten().collect::<Vec<_>>().join(" // ")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Asserts the whole [`summary`], however its lines are wrapped.
#[track_caller]
pub fn says(report: Report, expected: &str) {
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(squeeze(&summary(&report)), squeeze(expected), "\n{report}");
}

#[track_caller]
pub fn is_silent(report: Report) {
    assert!(report.diagnostics.is_empty(), "{report}");
}

/// Asserts the report as a person sees it, apart from indentation.
#[track_caller]
pub fn renders(report: Report, expected: &str) {
    let lines = |text: &str| text.trim().lines().map(|line| line.trim().to_owned()).collect::<Vec<_>>();
    assert_eq!(lines(&report.to_string()), lines(expected), "\n{report}");
}

/// Files at the limits of nesting need more stack than a test thread has.
pub fn on_a_large_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(64 << 20).spawn(test).unwrap();
    if let Err(panic) = thread.join() {
        std::panic::resume_unwind(panic);
    }
}
