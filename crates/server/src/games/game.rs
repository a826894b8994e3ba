//! A game in memory. Every change is made to a copy of the record, stored, and only then believed.

use std::{collections::HashMap, sync::Arc, time::Instant};

use motley_umpire::{Bundle, Error, Last, Line, Step, Stepped, Trust, Umpire, Views};

use super::{Names, Player, Record, State, audience::Audience, computer, seat::Out};
use crate::{
    app::App,
    catalogue,
    refusal::{Answer, Refusal},
    store,
    thinking::{Account, Work},
};

pub struct Game {
    pub record: Record,
    pub moves: Vec<String>,
    pub names: Names,
    pub(super) bundle: Result<Bundle, String>,
    /// With the whole history. `None` if the game can't be replayed.
    pub(super) position: Option<Stepped>,
    pub audience: Arc<Audience>,
    /// Who pays for the computer's thinking, and for running rules that are not shipped.
    pub(super) account: Account,
    /// The `moved_at` of the position that the computer is thinking about.
    pub(super) thinking_about: Option<u64>,
    /// What each computer made of the game when it last moved.
    pub(super) expectations: HashMap<Player, f64>,
    pub(super) used_at: Instant,
}

/// A new position: the first `kept` moves, and what the umpire added to them.
pub(super) struct Advance {
    pub kept: usize,
    pub stepped: Stepped,
}

impl Game {
    pub(super) fn new(record: Record, moves: Vec<String>, names: Names, bundle: Result<Bundle, String>) -> Self {
        Self {
            account: Account { person: Some(record.creator.clone()), address: None },
            record,
            moves,
            names,
            bundle,
            position: None,
            audience: Arc::default(),
            thinking_about: None,
            expectations: HashMap::new(),
            used_at: Instant::now(),
        }
    }

    pub(super) async fn read(app: &App, id: &str) -> Answer<(Record, Vec<String>, Names)> {
        let id = id.to_owned();
        let read = move |db: &rusqlite::Connection| {
            let (json, moves) = store::games::read(db, &id)?.ok_or_else(unknown_game)?;
            match Record::from_json(&json) {
                Ok(record) => store::games::names(db, &record).map(|names| Ok((record, moves, names))),
                Err(cause) => store::games::set_aside(db, &id).map(|()| Err(cause)),
            }
        };
        let unreadable = |cause| Refusal::conflict("unreadable-game", format!("This game can't be loaded: {cause}."));
        app.store.run(read).await?.map_err(unreadable)
    }

    pub(super) async fn load(app: &Arc<App>, id: &str) -> Answer<Self> {
        let (record, moves, names) = Self::read(app, id).await?;
        let bundle = catalogue::bundle(app, &record.rules).await?;
        let mut game = Self::new(record, moves, names, bundle);
        match game.step(app, game.moves.len(), None, None).await {
            Ok(stepped) => game.position = Some(stepped),
            Err(error) if error.is_temporary() => return Err(error.into()),
            Err(_) if game.record.suspension.is_some() => {}
            Err(error) => game.suspend(app, &error).await?,
        }
        Ok(game)
    }

    /// What the umpire needs to answer questions about the game.
    pub fn replay(&self) -> Answer<(Bundle, Line)> {
        if self.position.is_none() {
            return Err(Refusal::conflict("suspended", "This game can't be replayed."));
        }
        Ok((self.bundle()?, self.line()))
    }

    pub(super) fn bundle(&self) -> Result<Bundle, Error> {
        self.bundle.clone().map_err(Error::Unloadable)
    }

    pub(super) fn line(&self) -> Line {
        Line::new(&self.record.start, self.moves.clone())
    }

    pub(super) fn history(&self) -> &[Views<Last>] {
        self.position.as_ref().map_or(&[], |position| &position.history)
    }

    /// Asks for the position after the first `kept` moves and then `play`. With a seed, chance takes its turns.
    pub(super) async fn step(
        &self,
        app: &App,
        kept: usize,
        play: Option<String>,
        seed: Option<u64>,
    ) -> Result<Stepped, Error> {
        let line = Line::new(&self.record.start, self.moves[..kept].to_vec());
        let step = Step { line, play, seed, known: kept.min(self.history().len()) };
        let (bundle, trust) = (self.bundle()?, self.record.setting.trust());
        let ask = |umpire: Umpire| async move { umpire.step(&bundle, trust, step).await };
        match trust {
            Trust::Shipped => ask(app.umpire.clone()).await,
            Trust::Guest => app.thinking.insist(&self.account, Work::Step, ask).await,
        }
    }

    /// Like [`Self::step`] with the game's seed, but rules that fail suspend the game.
    pub(super) async fn advance(&mut self, app: &Arc<App>, kept: usize, play: Option<String>) -> Answer<Advance> {
        match self.step(app, kept, play, Some(self.record.seed)).await {
            Ok(stepped) => Ok(Advance { kept, stepped }),
            Err(error) if error.blames_rules() => {
                self.suspend(app, &error).await?;
                Err(Refusal::conflict("suspended", format!("{error} The game is suspended.")))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(super) async fn suspend(&mut self, app: &Arc<App>, cause: &Error) -> Answer {
        crate::log(format_args!("game {} is suspended: {}", self.record.id, explain(cause)));
        self.commit(app, Record { suspension: Some(explain(cause)), offer: None, ..self.record.clone() }, None).await
    }

    /// Puts out a player whose time has run out.
    pub(super) async fn check_clock(&mut self, app: &Arc<App>) -> Answer {
        let is_late = self.record.deadline().is_some_and(|deadline| deadline <= app.uptime.now());
        match self.record.actor {
            Some(player) if is_late => self.put_out(app, player, Out::Timeout).await,
            _ => Ok(()),
        }
    }

    pub(super) async fn put_out(&mut self, app: &Arc<App>, player: Player, out: Out) -> Answer {
        let mut next = Record { offer: None, ..self.record.clone() };
        next.seats[player].out = Some(out);
        next.result = next.walkover(Some(player));
        self.commit(app, next, None).await
    }

    pub(super) async fn commit(&mut self, app: &Arc<App>, mut next: Record, advance: Option<Advance>) -> Answer {
        let now = app.uptime.now();
        next.revise(advance.as_ref(), app.limits.moves, now);
        let (kept, added) =
            advance.as_ref().map_or((self.moves.len(), Vec::new()), |to| (to.kept, to.stepped.added.clone()));
        let write = move |db: &rusqlite::Connection| store::games::write(db, &next, kept, &added, now).map(|()| next);
        let next = app.store.run(write).await?;

        for person in next.members().filter(|person| next.awaits(person) != self.record.awaits(person)) {
            app.bells.ring(person);
        }
        self.record = next;
        if let Some(advance) = advance {
            self.take(advance);
        }
        self.audience.tell();
        computer::prompt(app, self);
        Ok(())
    }

    pub(super) fn take(&mut self, Advance { kept, mut stepped }: Advance) {
        let mut history = self.position.take().map(|position| position.history).unwrap_or_default();
        history.truncate(kept);
        history.append(&mut stepped.history);
        self.moves.truncate(kept);
        self.moves.append(&mut stepped.added);
        self.position = Some(Stepped { history, ..stepped });
    }

    pub fn check_playing(&self) -> Answer {
        match self.record.state() {
            State::Playing => Ok(()),
            State::Waiting => Err(Refusal::conflict("waiting", "The game hasn't begun: a seat is still open.")),
            State::Over => Err(Refusal::conflict("over", "The game is over.")),
            State::Suspended => Err(Refusal::conflict("suspended", "The game is suspended.")),
        }
    }
}

pub fn unknown_game() -> Refusal {
    Refusal::missing("unknown-game", "There is no such game. It may have been deleted, or nobody joined it in time.")
}

/// Why a game can't go on, in words that anyone may read.
pub fn explain(error: &Error) -> String {
    match error {
        // The umpire's sentence would quote a move or a position.
        Error::Refused(..) => "Its moves can no longer be played by its rules.".to_owned(),
        _ => error.to_string(),
    }
}
