//! Joining the queue.

use motley_umpire::Progress;
use rusqlite::Connection;
use serde::Deserialize;

use super::record::{FORMAT, Facts, Playtest, Rival, Size, State};
use crate::{
    Limits,
    allowance::try_again,
    app::App,
    catalogue::RulesChoice,
    refusal::{Answer, Refusal},
    store::{people::Person, playtests, rules, space},
    thinking::Account,
    time, token,
};

#[derive(Deserialize)]
pub struct NewPlaytest {
    #[serde(flatten)]
    choice: RulesChoice,
    #[serde(default)]
    size: Size,
    /// A variant's id.
    against: Option<String>,
    #[serde(default)]
    piece_values: bool,
    seed: Option<u32>,
}

/// Gives the new playtest's id.
pub async fn create(app: &App, account: &Account, owner: &Person, new: NewPlaytest) -> Answer<String> {
    if let Some(wait) = account.address.and_then(|address| app.lab.new_playtests.wait_for(&address, 1)) {
        let message = format!("Your address has begun as many playtests as it may. {}", try_again(wait));
        return Err(Refusal::limit("playtests-limit", message));
    }
    let (book, variant) = new.choice.rulebook(app, account).await?;
    let (mut bundles, mut against) = (vec![book.bundle.clone()], None);
    if new.against.is_some() {
        let (book, variant) = RulesChoice { variant: new.against, rules: None }.rulebook(app, account).await?;
        against = Some(Rival { rules: book.bundle.id().to_owned(), variant });
        bundles.push(book.bundle.clone());
    }
    let (games, nodes) = new.size.effort();
    let facts = Facts {
        id: token::id(),
        state: State::Waiting,
        created_at: time::date(),
        rules: book.bundle.id().to_owned(),
        variant,
        against,
        size: new.size,
        games,
        nodes,
        seed: new.seed.map_or(1, u64::from),
        piece_values: new.piece_values,
        progress: Progress::default(),
        elapsed: 0,
        error: None,
    };
    let playtest = Playtest { format: FORMAT, owner: owner.id.clone(), bytes: 0, facts, conclusion: None };
    let limits = app.limits.clone();
    let write = move |db: &Connection| {
        check_room(db, &playtest.owner, &limits)?;
        bundles.iter().try_for_each(|bundle| rules::keep(db, bundle))?;
        playtests::write(db, &playtest)?;
        space::check_database(db, &limits)?;
        Ok(playtest.facts.id)
    };
    let id = app.store.run(write).await?;
    account.address.iter().for_each(|address| app.lab.new_playtests.spend(address, 1));
    Ok(id)
}

fn check_room(db: &Connection, owner: &str, limits: &Limits) -> Answer {
    if playtests::count_open(db, owner)? >= limits.open_playtests {
        let most = limits.open_playtests;
        let message = format!("Your limit of unfinished playtests is {most}. Wait for one, or cancel it.");
        return Err(Refusal::limit("playtests-limit", message));
    }
    if playtests::queue(db)?.len() as u64 >= limits.playtest_queue {
        let message = format!("The queue has room for {} playtests, and is full.", limits.playtest_queue);
        return Err(Refusal::limit("queue-full", message));
    }
    Ok(())
}
