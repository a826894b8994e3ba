//! The rules that a new game or playtest asks for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Rulebook, find, rulebook};
use crate::{
    app::App,
    refusal::{Answer, Refusal},
    thinking::Account,
};

/// With both ids, `rules` decides what is played.
#[derive(Deserialize)]
pub struct RulesChoice {
    pub variant: Option<String>,
    pub rules: Option<String>,
}

/// It is stored in records. Rules that were chosen without their variant have only a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VariantName {
    pub id: Option<String>,
    pub version: Option<u64>,
    pub name: String,
}

impl RulesChoice {
    pub async fn rulebook(&self, app: &App, account: &Account) -> Answer<(Arc<Rulebook>, VariantName)> {
        let variant = match &self.variant {
            Some(id) => Some(find(app, account, id, None).await?),
            None => None,
        };
        let book = match (&self.rules, &variant) {
            (Some(id), _) => rulebook(app, account, id).await?,
            (None, Some(variant)) => variant.built.rulebook.clone().ok_or_else(|| {
                let cause = variant.built.first_error().map_or("", |error| error.message.trim_end_matches('.'));
                Refusal::invalid("bad-rules", format!("This variant doesn't compile: {cause}."))
            })?,
            (None, None) => return Err(Refusal::bad_request("This needs a `variant` or `rules`.")),
        };
        // A game must not pass for a variant whose rules it doesn't have.
        let variant = variant
            .filter(|variant| variant.built.rulebook.as_ref().is_some_and(|own| own.bundle.id() == book.bundle.id()));
        let (id, version) = variant.map(|variant| (variant.summary.id, variant.version)).unzip();
        let name = VariantName { id, version, name: book.name.clone() };
        Ok((book, name))
    }
}
