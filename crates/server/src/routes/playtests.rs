//! Playtests. Only its owner's list has one, and whoever is given its id may read it, with the rules in its report.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use rusqlite::Connection;

use super::{
    extract::{Body, Caller, Path},
    files::{attachment, pgn_file},
};
use crate::{
    app::App,
    playtests::{self, NewPlaytest, Playtest, View},
    refusal::{Answer, Refusal},
    store::playtests as stored,
};

pub async fn list(State(app): State<Arc<App>>, caller: Caller) -> Answer<Json<Vec<View>>> {
    let read = move |db: &Connection| {
        let (own, queue) = (stored::of_person(db, caller.id().unwrap_or_default())?, stored::queue(db)?);
        Ok(own.into_iter().map(|playtest| playtest.view(caller.id(), &queue)).collect())
    };
    app.store.run(read).await.map(Json)
}

pub async fn create(State(app): State<Arc<App>>, caller: Caller, Body(new): Body<NewPlaytest>) -> Answer<Json<View>> {
    let id = playtests::create(&app, &caller.account(), caller.known()?, new).await?;
    show(State(app), caller, Path(id)).await
}

pub async fn show(State(app): State<Arc<App>>, caller: Caller, Path(id): Path<String>) -> Answer<Json<View>> {
    app.store.run(move |db| Ok(find(db, &id)?.view(caller.id(), &stored::queue(db)?))).await.map(Json)
}

pub async fn cancel(State(app): State<Arc<App>>, caller: Caller, Path(id): Path<String>) -> Answer<Json<View>> {
    let write = move |db: &Connection| {
        let mut playtest = own(db, &id, &caller)?;
        playtest.facts.state = match playtest.facts.state {
            playtests::State::Waiting => playtests::State::Cancelled,
            playtests::State::Running => playtests::State::Stopping,
            other => other,
        };
        stored::write(db, &playtest)?;
        Ok(playtest.view(caller.id(), &stored::queue(db)?))
    };
    app.store.run(write).await.map(Json)
}

pub async fn delete(State(app): State<Arc<App>>, caller: Caller, Path(id): Path<String>) -> Answer<StatusCode> {
    let remove = move |db: &Connection| {
        own(db, &id, &caller)?;
        stored::delete(db, &id).map(|()| id)
    };
    let id = app.store.run(remove).await?;
    app.lab.discard(&id).await;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn file(State(app): State<Arc<App>>, Path((id, name)): Path<(String, String)>) -> Answer<Response> {
    let Playtest { facts, conclusion, .. } = app.store.run(move |db| find(db, &id)).await?;
    let conclusion = conclusion.ok_or_else(|| Refusal::missing("no-report", "This playtest has no report."))?;
    let missing = || Refusal::missing("not-found", format!("This playtest has no file `{name}`."));
    if !["report.html", "report.json", "games.pgn", "other-games.pgn"].contains(&name.as_str()) {
        return Err(missing());
    }
    let text = tokio::fs::read_to_string(app.lab.folder(&facts.id).join(&name)).await.map_err(|_| missing())?;
    Ok(match name.rsplit_once('.') {
        Some((_, "html")) => {
            let policy = format!("{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'", conclusion.policy);
            let media_type = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
            (media_type, [(header::CONTENT_SECURITY_POLICY, policy)], text).into_response()
        }
        Some((stem, "pgn")) => pgn_file(stem, text),
        _ => attachment(&name, "application/json", text),
    })
}

fn find(db: &Connection, id: &str) -> Answer<Playtest> {
    let unknown = || Refusal::missing("unknown-playtest", "There is no such playtest. It may have expired.");
    stored::read(db, id)?.ok_or_else(unknown)
}

fn own(db: &Connection, id: &str, caller: &Caller) -> Answer<Playtest> {
    let playtest = find(db, id)?;
    if playtest.owner != caller.known()?.id {
        return Err(Refusal::forbidden("not-owner", "Only the person who began a playtest may cancel or delete it."));
    }
    Ok(playtest)
}
