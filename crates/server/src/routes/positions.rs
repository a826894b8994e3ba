//! Questions about rules and positions, which keep no state.

use axum::{Json, http::HeaderMap, response::Response};
use motley_umpire::{Analysis, Arrangement, Attempt, Examined, Explanation, Frame, Line, Umpire, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    extract::{Body, Path},
    files::cacheable,
    subject::Subject,
};
use crate::{
    refusal::{Answer, Refusal},
    thinking::Work,
};

const USUAL_MOVETIME: u64 = 1000;
const LONGEST_MOVETIME: u64 = 10_000;
const MOST_LINES: usize = 8;

pub async fn rules(subject: Subject, headers: HeaderMap) -> Response {
    cacheable(&headers, "application/json", subject.book.json.clone())
}

pub async fn files(subject: Subject) -> Json<Value> {
    let files = subject.book.bundle.texts().map(|(name, text)| json!({ "name": name, "text": text }));
    Json(json!({ "files": files.collect::<Vec<_>>() }))
}

pub async fn picture(
    subject: Subject,
    Path((_, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Answer<Response> {
    let picture = subject.book.bundle.pictures().get(&name);
    let picture =
        picture.ok_or_else(|| Refusal::missing("not-found", format!("These rules have no picture `{name}`.")))?;
    Ok(cacheable(&headers, "image/svg+xml", picture.clone().into()))
}

pub async fn position(subject: Subject, Body(line): Body<Line>) -> Answer<Json<Examined>> {
    let ask = |umpire: Umpire, rules| async move { umpire.examine(&rules, line).await };
    subject.ask(Work::Question, ask).await.map(Json)
}

#[derive(Serialize)]
pub struct Frames {
    pub frames: Vec<Frame>,
}

pub async fn frames(subject: Subject, Body(line): Body<Line>) -> Answer<Json<Frames>> {
    let ask = |umpire: Umpire, rules| async move { umpire.frames(&rules, line, Viewer::Umpire).await };
    Ok(Json(Frames { frames: subject.ask(Work::Question, ask).await? }))
}

#[derive(Deserialize)]
pub struct Tried {
    #[serde(flatten)]
    line: Line,
    attempt: Attempt,
}

pub async fn why_not(subject: Subject, Body(Tried { line, attempt }): Body<Tried>) -> Answer<Json<Explanation>> {
    let ask = |umpire: Umpire, rules| async move { umpire.why_not(&rules, line, attempt, Viewer::Umpire).await };
    subject.ask(Work::Question, ask).await.map(Json)
}

#[derive(Deserialize)]
pub struct Search {
    #[serde(flatten)]
    line: Line,
    movetime: Option<u64>,
    lines: Option<usize>,
}

pub async fn analysis(subject: Subject, Body(search): Body<Search>) -> Answer<Json<Analysis>> {
    let movetime = search.movetime.unwrap_or(USUAL_MOVETIME).clamp(1, LONGEST_MOVETIME);
    let lines = search.lines.unwrap_or(1).clamp(1, MOST_LINES);
    let ask = |umpire: Umpire, rules| async move { umpire.analyse(&rules, search.line, movetime, lines).await };
    subject.ask(Work::Advice, ask).await.map(Json)
}

pub async fn arrange(subject: Subject, Body(arrangement): Body<Arrangement>) -> Answer<Json<Value>> {
    let ask = |umpire: Umpire, rules| async move { umpire.arrange(&rules, arrangement).await };
    Ok(Json(json!({ "position": subject.ask(Work::Question, ask).await? })))
}
