//! What the designer and the editor ask, besides compiling.

use std::sync::Arc;

use axum::{Json, extract::State};
use motley_umpire::{Translation, Umpire};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    extract::{Body, Caller},
    subject::Subject,
};
use crate::{app::App, refusal::Answer, thinking::Work};

pub async fn outline(subject: Subject) -> Answer<Json<Value>> {
    let ask = |umpire: Umpire, rules| async move { umpire.outline(&rules).await };
    Ok(Json(json!({ "files": subject.ask(Work::Question, ask).await? })))
}

pub async fn worths(subject: Subject) -> Answer<Json<Value>> {
    let ask = |umpire: Umpire, rules| async move { umpire.appraise(&rules).await };
    Ok(Json(json!({ "worths": subject.ask(Work::Advice, ask).await? })))
}

#[derive(Deserialize)]
pub struct Foreign {
    text: String,
    variant: Option<String>,
}

pub async fn import(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(Foreign { text, variant }): Body<Foreign>,
) -> Answer<Json<Translation>> {
    let ask = |umpire: Umpire| async move { umpire.translate(text, variant).await };
    app.thinking.ask(&caller.account(), Work::Question, ask).await.map(Json)
}
