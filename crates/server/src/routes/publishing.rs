//! Files to take away: a game's page, and pictures.

use axum::response::Response;
use motley_umpire::{Motif, Playtest, Umpire, Verdict};

use super::{extract::Body, files::attachment, subject::Subject};
use crate::{refusal::Answer, store::playtests, thinking::Work};

pub async fn page(subject: Subject) -> Answer<Response> {
    let (id, reader) = (subject.book.bundle.id().to_owned(), subject.account.person.clone());
    let latest = subject.app.store.run(move |db| playtests::latest_finished(db, &id, reader.as_deref())).await?;
    let playtest = latest.and_then(|playtest| playtest.conclusion).map(|conclusion| conclusion.summary);
    let playtest = playtest.map(|Verdict { verdict, games, .. }| Playtest { verdict, games });
    let ask = |umpire: Umpire, rules| async move { umpire.page(&rules, playtest).await };
    Ok(attachment("rules.html", "text/html; charset=utf-8", subject.ask(Work::Question, ask).await?))
}

pub async fn image(subject: Subject, Body(motif): Body<Motif>) -> Answer<Response> {
    let ask = |umpire: Umpire, rules| async move { umpire.image(&rules, motif).await };
    Ok(attachment("board.svg", "image/svg+xml", subject.ask(Work::Question, ask).await?))
}
