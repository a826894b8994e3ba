//! Games into PGN, and out of it.

use std::sync::Arc;

use axum::{Json, extract::State, response::Response};
use motley_umpire::{Record, Trust, Umpire};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    extract::{Body, Caller, Query, Upload},
    files::pgn_file,
    subject::Subject,
};
use crate::{app::App, catalogue, refusal::Answer, thinking::Work};

pub async fn export(subject: Subject, Body(record): Body<Record>) -> Answer<Response> {
    let ask = |umpire: Umpire, rules| async move { umpire.export(&rules, record).await };
    Ok(pgn_file("analysis", subject.ask(Work::Question, ask).await?))
}

#[derive(Deserialize)]
pub struct Fallback {
    rules: Option<String>,
}

pub async fn import(
    State(app): State<Arc<App>>,
    caller: Caller,
    Query(fallback): Query<Fallback>,
    Upload(bytes): Upload,
) -> Answer<Json<Value>> {
    let account = caller.account();
    let fallback = match fallback.rules {
        Some(id) => Some(catalogue::rulebook(&app, &account, &id).await?.bundle.clone()),
        None => None,
    };
    let ask = |umpire: Umpire| async move { umpire.import(&bytes, fallback.as_ref()).await };
    let imported = app.thinking.ask(&account, Work::Question, ask).await?;
    for rules in imported.rules {
        app.shelf.add(rules, Trust::Guest);
    }
    Ok(Json(json!({ "games": imported.games })))
}
