//! Variants, from all three origins, and the rules that they compile to.

mod build;
mod choice;
mod disk;
mod files;
pub mod saved;
mod shelf;
mod shipped;
mod variant;

pub use self::{
    build::Built,
    choice::{RulesChoice, VariantName},
    disk::ReadRules,
    files::{FileChange, Files, watch_files},
    shelf::{Rulebook, Shelf, bundle, rulebook},
    shipped::{Shipped, ShippedGame},
    variant::{Summary, Variant},
};
use crate::{
    app::App,
    refusal::{Answer, Refusal},
    store::variants,
    thinking::Account,
};

pub async fn list(app: &App, caller: Option<String>) -> Answer<Vec<Summary>> {
    let mut summaries = app.files.summaries(app).await;
    if let Some(caller) = caller {
        let author = caller.clone();
        let heads = app.store.run(move |db| variants::by_author(db, &author)).await?;
        summaries.extend(heads.into_iter().map(|head| Summary::saved(head, Some(&caller))));
    }
    Ok(app.shipped.summaries().chain(summaries).collect())
}

pub async fn find(app: &App, account: &Account, id: &str, version: Option<u32>) -> Answer<Variant> {
    let variant = match (app.shipped.find(app, id).await?, app.files.find(app, id).await) {
        (Some(variant), _) | (_, Some(variant)) => variant,
        _ => saved::find(app, account, id, version).await?,
    };
    match version {
        Some(version) if variant.version != u64::from(version) => Err(unknown_version(version)),
        _ => Ok(variant),
    }
}

fn unknown_variant(id: &str) -> Refusal {
    Refusal::missing("unknown-variant", format!("There is no variant `{id}`. Its author may have deleted it."))
}

fn unknown_version(version: u32) -> Refusal {
    Refusal::missing("unknown-version", format!("This variant has no version {version}."))
}

/// Letters, digits and hyphens, fit for an address or a file's name.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(32).collect();
    if slug.is_empty() { "variant".to_owned() } else { slug.trim_end_matches('-').to_owned() }
}
