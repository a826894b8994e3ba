//! Internal to `motley-chess`: turns the text of a rules file into checked [`Rules`].
//!
//! The pipeline, in order: `lexer`, `parser`, `inherit` (parents and libraries), `check` (names and types), `strata`
//! (no question may depend on itself), `secrets` and `lint` (warnings).

pub mod analysis;
mod betza;
pub mod board;
mod bounds;
mod cell_set;
mod check;
mod diagnostic;
pub mod effort;
mod example;
pub mod fold;
mod inherit;
pub mod ir;
mod lexer;
pub mod limits;
mod lint;
mod outline;
mod parser;
pub mod placement;
mod secrets;
pub mod simplify;
mod source;
mod strata;
mod syntax;

pub use cell_set::CellSet;
pub use diagnostic::{Diagnostic, Report, Severity, closest};
pub use example::{Example, Step, Verdict};
pub use ir::Rules;
pub use outline::{Outlined, outline};
pub use source::{Import, Library, Source, Sources, Span};

/// The version of the language that this crate reads. A file that states none is of version 1.
pub const LANGUAGE_VERSION: i64 = 1;

/// A rules file that passed its checks.
#[derive(Debug)]
pub struct Compiled {
    pub rules: Rules,
    pub examples: Vec<Example>,
    /// Holds the sources too, so that a failed example can be underlined.
    pub warnings: Report,
}

/// Compiles `source`, asking `library` for what it extends and uses.
pub fn compile(source: Source, library: &dyn Library) -> Result<Compiled, Report> {
    let mut report = Report::default();
    let Some(checked) = effort::within(limits::EFFORT, || checked(source, library, &mut report)) else {
        if !report.has_errors() {
            report.push(too_much_work(Span::default()));
        }
        return Err(report);
    };
    let Some((sheet, rules)) = checked.filter(|_| !report.has_errors()) else { return Err(report) };
    // A game is none the worse for the warnings that there was no time to look for.
    effort::within(limits::EFFORT / 4, || lint::warn(&sheet, &rules, &mut report));
    Ok(Compiled { rules, examples: sheet.examples, warnings: report })
}

fn checked(source: Source, library: &dyn Library, report: &mut Report) -> Option<(inherit::Sheet, Rules)> {
    let sheet = inherit::load(source, library, report)?;
    let rules = check::check(&sheet, report).filter(|_| !report.has_errors())?;
    strata::check(&rules, report);
    secrets::check(&rules, report);
    Some((sheet, rules))
}

/// The error for rules that pass [`limits::EFFORT`].
pub fn too_much_work(span: Span) -> Diagnostic {
    Diagnostic::error(span, "these rules take too much work to compile")
        .help("each use of a definition is a copy, and `where`, `choose` and `for` multiply whatever is inside them")
}

/// Reads only what a catalogue says of a game, which is much quicker than compiling it.
pub fn identity(source: Source) -> Result<motley_game::Identity, Report> {
    let mut report = Report::default();
    let file = report.sources.add(source);
    let parsed = parser::parse(file, &mut report);
    if report.has_errors() { Err(report) } else { Ok(parsed.identity) }
}
