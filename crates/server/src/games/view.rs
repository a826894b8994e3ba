//! A game as one caller may see it. Nothing of a game reaches a browser but through here.

use motley_umpire::{Frame, Last, Move, Outcome, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Game, Names, Player, Record,
    actions::Can,
    seat::{Holder, Out},
};
use crate::{
    app::App,
    catalogue::VariantName,
    refusal::{Answer, Refusal},
};

#[derive(Serialize)]
pub struct View<'a> {
    id: &'a str,
    revision: u64,
    state: &'static str,
    rules: &'a str,
    variant: &'a VariantName,
    created_at: u64,
    start: Option<&'a str>,
    seats: Vec<SeatView>,
    clock: Option<Value>,
    viewer: Option<Player>,
    frame: Option<&'a Frame>,
    history: Vec<&'a Last>,
    moves: &'a [Move],
    offer: Option<Value>,
    can: Can,
    stop_scores: Option<Vec<f64>>,
    delay: Option<String>,
    result: Option<&'a Outcome>,
    suspension: Option<&'a str>,
    rematch: Option<&'a str>,
}

#[derive(Serialize)]
struct SeatView {
    holder: &'static str,
    name: Option<String>,
    level: Option<u8>,
    mine: bool,
    online: bool,
    out: Option<Out>,
    invitation: Option<String>,
}

impl Game {
    pub fn view(&self, app: &App, person: Option<&str>) -> View<'_> {
        let (record, viewer) = (&self.record, self.viewer(person));
        let is_to_move = person.is_some() && record.person_to_move() == person;
        View {
            id: &record.id,
            revision: record.revision,
            state: record.state().as_str(),
            rules: &record.rules,
            variant: &record.setting.variant,
            created_at: record.created_at,
            start: (!record.keeps_secrets()).then_some(&record.start),
            seats: seats(app, record, &self.names, person, |holder| self.audience.has(holder)),
            clock: record.clock.as_ref().map(|clock| {
                json!({
                    "initial": clock.control.initial,
                    "increment": clock.control.increment,
                    "per_move": clock.control.per_move,
                    "remaining": clock.remaining(app.uptime.now()),
                    "running": clock.running(),
                })
            }),
            viewer: person.and_then(|person| record.seat_in_view(person)),
            frame: self.position.as_ref().map(|position| position.frame.of(viewer)),
            history: self.history().iter().map(|played| played.of(viewer)).collect(),
            moves: self.position.as_ref().filter(|_| is_to_move).map_or(&[], |position| &position.moves),
            offer: record.offer.as_ref().map(|offer| {
                json!({ "kind": offer.kind, "by": offer.by, "waiting_for": offer.waiting_for, "scores": offer.scores })
            }),
            can: self.can(person),
            stop_scores: self.stop_scores(),
            delay: record.computer_to_move().and_then(|_| app.thinking.check(&self.account).err()).map(|why| why.message),
            result: record.result.as_ref(),
            suspension: record.suspension.as_deref(),
            rematch: record.rematch.as_deref(),
        }
    }

    pub fn viewer(&self, person: Option<&str>) -> Viewer {
        if !self.record.keeps_secrets() {
            return Viewer::Umpire;
        }
        person.and_then(|person| self.record.seat_in_view(person)).map_or(Viewer::Spectator, Viewer::Player)
    }

    /// The eyes of a chosen seat, which must be the caller's while there are secrets.
    pub fn viewer_at(&self, person: Option<&str>, seat: Player) -> Answer<Viewer> {
        match self.record.seats.get(seat) {
            None => Err(Refusal::bad_request(format!("This game has no seat {seat}."))),
            Some(held) if self.record.keeps_secrets() && (person.is_none() || held.person() != person) => {
                Err(Refusal::forbidden("secret", "Only its holder sees what a seat sees, until the game is over."))
            }
            Some(_) => Ok(Viewer::Player(seat)),
        }
    }
}

/// A game in a person's list.
pub fn listing(app: &App, record: &Record, names: &Names, person: &str) -> Value {
    json!({
        "id": record.id,
        "state": record.state().as_str(),
        "rules": record.rules,
        "variant": record.setting.variant,
        "seats": seats(app, record, names, Some(person), |holder| app.bells.is_heard_by(holder)),
        "my_turn": record.awaits(person),
        "number": record.number,
        "updated_at": record.updated_at,
        "result": record.result,
    })
}

fn seats(
    app: &App,
    record: &Record,
    names: &Names,
    person: Option<&str>,
    is_online: impl Fn(&str) -> bool,
) -> Vec<SeatView> {
    let link = |token| format!("{}/games/{}#invitation={token}", app.site.public_url, record.id);
    let is_creator = person == Some(&record.creator);
    let views = record.seats.iter().map(|seat| SeatView {
        holder: match seat.holder {
            Holder::Person(_) => "person",
            Holder::Computer(_) => "computer",
            Holder::Open | Holder::Reserved(_) => "open",
        },
        name: seat.name(names),
        level: seat.level(),
        mine: person.is_some() && seat.person() == person,
        online: seat.level().is_some() || seat.person().is_some_and(&is_online),
        out: seat.out,
        invitation: seat.invitation.as_ref().filter(|_| is_creator && seat.is_empty()).map(link),
    });
    views.collect()
}
