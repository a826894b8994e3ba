//! Games. A route that asks the umpire about one lets go of it first, so that play never waits for the answer.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use motley_umpire::{Attempt, Explanation, Suggestion, Tags, Umpire};
use serde::Deserialize;
use serde_json::Value;

use super::{
    extract::{Body, Caller, Path, Query},
    files::pgn_file,
    positions::Frames,
};
use crate::{
    app::App,
    games::{self, Action, Game, NewGame, NewMove, Record},
    refusal::{Answer, Refusal},
    store,
    thinking::Work,
};

type Shared = State<Arc<App>>;
type Id = Path<String>;

fn shown(app: &App, game: &Game, caller: &Caller) -> Answer<Response> {
    Ok(Json(game.view(app, caller.id())).into_response())
}

pub async fn list(State(app): Shared, caller: Caller) -> Answer<Json<Vec<Value>>> {
    let person = caller.known()?.id.as_str();
    let id = person.to_owned();
    let read = move |db: &rusqlite::Connection| {
        let records = store::games::of_person(db, &id)?.into_iter().filter_map(|json| Record::from_json(&json).ok());
        records.map(|record| Ok((store::games::names(db, &record)?, record))).collect::<Answer<Vec<_>>>()
    };
    let games = app.store.run(read).await?;
    Ok(Json(games.iter().map(|(names, record)| games::listing(&app, record, names, person)).collect()))
}

pub async fn create(State(app): Shared, caller: Caller, Body(new): Body<NewGame>) -> Answer<Response> {
    let id = games::create(&app, &caller.account(), caller.known()?, new).await?;
    shown(&app, &*games::open(&app, &id).await?, &caller)
}

pub async fn show(State(app): Shared, caller: Caller, Path(id): Id) -> Answer<Response> {
    shown(&app, &*games::open(&app, &id).await?, &caller)
}

pub async fn delete(State(app): Shared, caller: Caller, Path(id): Id) -> Answer<StatusCode> {
    games::delete(&app, &id, &caller.known()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct Claim {
    invitation: Option<String>,
}

pub async fn join(State(app): Shared, caller: Caller, Path(id): Id, Body(claim): Body<Claim>) -> Answer<Response> {
    let (person, mut game) = (caller.known()?, games::open(&app, &id).await?);
    game.join(&app, person, claim.invitation.as_deref()).await?;
    shown(&app, &game, &caller)
}

pub async fn play(State(app): Shared, caller: Caller, Path(id): Id, Body(new): Body<NewMove>) -> Answer<Response> {
    let (person, mut game) = (caller.known()?, games::open(&app, &id).await?);
    game.submit(&app, &person.id, caller.address, new).await?;
    shown(&app, &game, &caller)
}

pub async fn act(State(app): Shared, caller: Caller, Path(id): Id, Body(action): Body<Action>) -> Answer<Response> {
    let (person, mut game) = (caller.known()?, games::open(&app, &id).await?);
    game.act(&app, &caller.account(), person, action).await?;
    shown(&app, &game, &caller)
}

#[derive(Deserialize)]
pub struct Eyes {
    seat: Option<usize>,
}

pub async fn frames(
    State(app): Shared,
    caller: Caller,
    Path(id): Id,
    Query(eyes): Query<Eyes>,
) -> Answer<Json<Frames>> {
    let game = games::open(&app, &id).await?;
    let viewer = eyes.seat.map_or(Ok(game.viewer(caller.id())), |seat| game.viewer_at(caller.id(), seat))?;
    let (rules, line) = game.replay()?;
    drop(game);
    let ask = |umpire: Umpire| async move { umpire.frames(&rules, line, viewer).await };
    Ok(Json(Frames { frames: app.thinking.ask(&caller.account(), Work::Question, ask).await? }))
}

#[derive(Deserialize)]
pub struct Tried {
    attempt: Attempt,
}

pub async fn why_not(
    State(app): Shared,
    caller: Caller,
    Path(id): Id,
    Body(tried): Body<Tried>,
) -> Answer<Json<Explanation>> {
    let (person, game) = (caller.known()?, games::open(&app, &id).await?);
    game.check_to_move(&person.id)?;
    let ((rules, line), viewer) = (game.replay()?, game.viewer(caller.id()));
    drop(game);
    let ask = |umpire: Umpire| async move { umpire.why_not(&rules, line, tried.attempt, viewer).await };
    app.thinking.ask(&caller.account(), Work::Question, ask).await.map(Json)
}

pub async fn hint(State(app): Shared, caller: Caller, Path(id): Id) -> Answer<Json<Suggestion>> {
    let (person, game) = (caller.known()?, games::open(&app, &id).await?);
    game.check_to_move(&person.id)?;
    if !game.can(caller.id()).hint {
        return Err(Refusal::forbidden("not-allowed", "There are no hints in a game between people."));
    }
    let (rules, line) = game.replay()?;
    drop(game);
    let ask = |umpire: Umpire| async move { umpire.hint(&rules, line).await };
    app.thinking.ask(&caller.account(), Work::Advice, ask).await.map(Json)
}

pub async fn pgn(State(app): Shared, caller: Caller, Path(id): Id) -> Answer<Response> {
    let game = games::open(&app, &id).await?;
    let (record, (rules, line)) = (&game.record, game.replay()?);
    if !game.can(caller.id()).export {
        return Err(Refusal::forbidden("secret", "This game has secrets, so it can be exported only once it is over."));
    }
    let created_at = record.created_at;
    let day = app.store.run(move |db| store::games::day(db, created_at)).await?;
    let mut tags = vec![("Site".to_owned(), format!("{}/games/{id}", app.site.public_url)), ("Date".to_owned(), day)];
    tags.extend(record.clock.as_ref().map(|clock| ("TimeControl".to_owned(), clock.control.as_tag())));
    let record = motley_umpire::Record {
        start: line.start,
        tags: Tags(tags),
        moves: line.moves.into_iter().map(Into::into).collect(),
        names: record.seats.iter().map(|seat| seat.name(&game.names).unwrap_or_else(|| "?".to_owned())).collect(),
        result: record.result.clone(),
    };
    drop(game);
    let ask = |umpire: Umpire| async move { umpire.export(&rules, record).await };
    Ok(pgn_file(&id, app.thinking.ask(&caller.account(), Work::Question, ask).await?))
}
