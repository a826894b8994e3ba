//! From the text of a rules file to a game that can be played.

use std::sync::Arc;

use motley_lang::{Compiled, Example, Library, Report, Source};
use motley_rules::AnyVariant;

use crate::{Ruleset, hosted::host};

/// A game, with what its file says besides the rules.
pub struct Loaded {
    pub game: Arc<dyn Ruleset>,
    pub examples: Vec<Example>,
    /// Also holds every source that the game was made from, its own file first.
    pub warnings: Report,
}

/// Compiles `source`, asking `library` for what it extends and uses.
pub fn load(source: Source, library: &dyn Library) -> Result<Loaded, Report> {
    let Compiled { rules, examples, warnings } = motley_lang::compile(source, library)?;
    let game = match AnyVariant::new(rules) {
        AnyVariant::Small(variant) => host(variant),
        AnyVariant::Medium(variant) => host(variant),
        AnyVariant::Large(variant) => host(variant),
        AnyVariant::Huge(variant) => host(variant),
    };
    Ok(Loaded { game, examples, warnings })
}
