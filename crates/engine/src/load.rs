//! From the text of a rules file to a game that can be played.

use std::sync::Arc;

use motley_lang::{Compiled, Diagnostic, Example, Library, Report, Source, effort, limits};
use motley_rules::AnyVariant;
use motley_zrf::{AnyZillions, Collection};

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
    let Compiled { rules, examples, mut warnings } = motley_lang::compile(source, library)?;
    let (spans, header) = (rules.spans.clone(), rules.too_complex);
    let Some(variant) = effort::within(limits::EFFORT, || AnyVariant::new(rules)) else {
        warnings.push(motley_lang::too_much_work(spans[header]));
        return Err(warnings);
    };
    let game = match variant {
        AnyVariant::Small(variant) => host(variant, None),
        AnyVariant::Medium(variant) => host(variant, None),
        AnyVariant::Large(variant) => host(variant, None),
        AnyVariant::Huge(variant) => host(variant, None),
    };
    if let Some(overrun) = game.start().overrun() {
        let error =
            Diagnostic::error(spans[overrun.rule.unwrap_or(header)], format!("at the start of the game, {overrun}"));
        warnings.push(
            error.help("each `choose`, `may` and `for` multiplies the work; split a long move into phases of a turn"),
        );
        return Err(warnings);
    }
    Ok(Loaded { game, examples, warnings })
}

/// Compiles the variant at `index` among those of some Zillions files.
pub fn load_zillions(collection: &Collection, index: usize) -> Result<Loaded, Report> {
    collection.compile(index).map(host_zillions)
}

pub fn host_zillions(motley_zrf::Compiled { rules, warnings }: motley_zrf::Compiled) -> Loaded {
    let game = match AnyZillions::new(Arc::clone(&rules)) {
        AnyZillions::Small(variant) => host(variant, Some(rules)),
        AnyZillions::Large(variant) => host(*variant, Some(rules)),
    };
    Loaded { game, examples: Vec::new(), warnings }
}
