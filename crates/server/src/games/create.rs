//! New games.

use std::sync::Arc;

use motley_umpire::{Bundle, LEVEL_NAMES, Line, Step, Trust, Umpire};
use serde::Deserialize;

use super::{
    Game, Record,
    clock::{Clock, Control},
    computer,
    game::Advance,
    record::{FORMAT, Setting},
    seat::{Holder, Seat, level_name},
};
use crate::{
    app::App,
    catalogue::RulesChoice,
    refusal::{Answer, Refusal},
    store::{self, people::Person, space},
    thinking::{Account, Work},
    time, token,
};

#[derive(Deserialize)]
pub struct NewGame {
    #[serde(flatten)]
    choice: RulesChoice,
    seats: Vec<NewSeat>,
    clock: Option<Control>,
    start: Option<String>,
    setup: Option<u64>,
}

#[derive(Deserialize)]
#[serde(tag = "holder", rename_all = "lowercase")]
enum NewSeat {
    Me,
    Friend,
    Computer { level: u8 },
}

pub struct Plan {
    pub bundle: Bundle,
    pub setting: Setting,
    pub line: Line,
    pub holders: Vec<Holder>,
    pub control: Option<Control>,
    pub rematch_of: Option<String>,
}

/// Gives the new game's id.
pub async fn create(app: &Arc<App>, account: &Account, creator: &Person, new: NewGame) -> Answer<String> {
    let (book, variant) = new.choice.rulebook(app, account).await?;
    if new.seats.len() != book.players.len() {
        let message = format!("This game needs a seat for each of its players: {}.", book.players.join(", "));
        return Err(Refusal::invalid("bad-seats", message));
    }
    let holders = new.seats.iter().map(|seat| seat.holder(creator)).collect::<Answer<Vec<_>>>()?;
    if holders.iter().any(|holder| matches!(holder, Holder::Computer(_))) {
        app.thinking.check(account)?;
    }
    let is_composed = new.start.as_ref().is_some_and(|start| start.trim() != "startpos");
    if (is_composed || new.setup.is_some()) && book.has_secrets && holders.contains(&Holder::Open) {
        let message = "Whoever chooses a position knows its secrets, so with a friend this game begins at its start.";
        return Err(Refusal::invalid("bad-position", message));
    }
    if new.start.is_some() && new.setup.is_some() {
        return Err(Refusal::bad_request("A game has a `start` or a `setup`, not both."));
    }
    let setting = Setting {
        variant,
        // Somebody's own position may be as slow as their own rules.
        is_shipped: book.trust == Trust::Shipped && !is_composed,
        players: book.players.clone(),
        teams: book.teams.clone(),
        has_secrets: book.has_secrets,
        shuffle: if new.start.is_none() && new.setup.is_none() { book.setups } else { 0 },
    };
    let line = Line { setup: new.setup, ..new.start.map_or_else(Line::default, |start| Line::new(start, Vec::new())) };
    let plan = Plan { bundle: book.bundle.clone(), setting, line, holders, control: new.clock, rematch_of: None };
    plan.carry_out(app, account, creator).await
}

impl NewSeat {
    fn holder(&self, creator: &Person) -> Answer<Holder> {
        match *self {
            Self::Me => Ok(Holder::Person(creator.id.clone())),
            Self::Friend => Ok(Holder::Open),
            Self::Computer { level } if level_name(level).is_some() => Ok(Holder::Computer(level)),
            Self::Computer { .. } => {
                let message = format!("The computer's levels are from 1 to {}.", LEVEL_NAMES.len());
                Err(Refusal::invalid("bad-seats", message))
            }
        }
    }
}

impl Plan {
    pub async fn carry_out(self, app: &Arc<App>, account: &Account, creator: &Person) -> Answer<String> {
        let Self { bundle, setting, mut line, holders, control, rematch_of } = self;
        if setting.shuffle > 0 {
            line = Line { setup: Some(token::number() % setting.shuffle), ..Line::default() };
        }
        let mut record = Record {
            format: FORMAT,
            id: token::id(),
            creator: creator.id.clone(),
            created_at: time::date(),
            updated_at: 0,
            rules: bundle.id().to_owned(),
            start: String::new(),
            seed: token::number(),
            clock: control.map(|control| Clock::new(control, holders.len())).transpose()?,
            seats: holders.into_iter().map(Seat::new).collect(),
            setting,
            revision: 0,
            moved_at: 0,
            rewound_at: 0,
            offered_at: 0,
            number: 0,
            actor: None,
            eliminated: Vec::new(),
            offer: None,
            result: None,
            suspension: None,
            rematch: None,
            rematch_of,
        };

        // Chance waits for the seats to fill, or a creator could try games until one began well.
        let step = Step { line, seed: (!record.has_empty_seat()).then_some(record.seed), ..Step::default() };
        let (rules, trust) = (bundle.clone(), record.setting.trust());
        let ask = |umpire: Umpire| async move { umpire.step(&rules, trust, step).await };
        let stepped = match trust {
            Trust::Shipped => ask(app.umpire.clone()).await?,
            Trust::Guest => app.thinking.ask(account, Work::Step, ask).await?,
        };
        if stepped.frame.umpire().outcome.is_some() && stepped.added.is_empty() {
            return Err(Refusal::invalid("bad-position", "The game is already over in this position."));
        }
        record.start.clone_from(&stepped.start);
        let (advance, now) = (Advance { kept: 0, stepped }, app.uptime.now());
        record.revise(Some(&advance), app.limits.moves, now);

        let mut table = app.tables.table(&record.id).lock_owned().await;
        let (rules, moves, limits) = (bundle.clone(), advance.stepped.added.clone(), app.limits.clone());
        let write = move |db: &rusqlite::Connection| {
            store::rules::keep(db, &rules)?;
            store::games::write(db, &record, 0, &moves, now)?;
            space::check_open_games(db, &record.creator, &limits)?;
            space::check_person(db, &record.creator, &limits)?;
            Ok((store::games::names(db, &record)?, record))
        };
        let (names, record) = app.store.run(write).await?;
        record.members().for_each(|person| app.bells.ring(person));
        let game = table.insert(Game::new(record, Vec::new(), names, Ok(bundle)));
        game.account = account.clone();
        game.take(advance);
        computer::prompt(app, game);
        Ok(game.record.id.clone())
    }
}
