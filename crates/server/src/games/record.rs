//! All that is stored of a game, but for its moves and its rules.

use motley_umpire::{Outcome, Trust};
use serde::{Deserialize, Serialize};

use super::{
    Player,
    clock::Clock,
    seat::{Holder, Seat},
};
use crate::catalogue::VariantName;

/// The format that is written. Every earlier one must stay readable.
pub const FORMAT: u32 = 1;
/// It moves for a player who has resigned or run out of time, while the others play on.
const STAND_IN_LEVEL: u8 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub id: String,
    pub creator: String,
    pub created_at: u64,
    pub updated_at: u64,
    pub setting: Setting,
    pub rules: String,
    pub start: String,
    /// Fixes chance, so nobody may see it.
    pub seed: u64,
    pub seats: Vec<Seat>,
    pub clock: Option<Clock>,

    pub revision: u64,
    /// The revisions of the last change of position, the last takeback, and the last offer.
    pub moved_at: u64,
    pub rewound_at: u64,
    pub offered_at: u64,
    /// These three follow from the moves, and are here so that a list needs no umpire.
    pub number: usize,
    pub actor: Option<Player>,
    pub eliminated: Vec<Player>,

    pub offer: Option<Offer>,
    pub result: Option<Outcome>,
    pub suspension: Option<String>,
    pub rematch: Option<String>,
    pub rematch_of: Option<String>,
}

/// What a rematch takes over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setting {
    pub variant: VariantName,
    pub is_shipped: bool,
    pub players: Vec<String>,
    pub teams: Vec<usize>,
    pub has_secrets: bool,
    /// How many set-ups the start was drawn from; 0 if it was fixed or chosen.
    pub shuffle: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Player,
    pub waiting_for: Vec<Player>,
    /// What a draw would give. It is `None` where that could tell a secret.
    pub scores: Option<Vec<f64>>,
    /// How many moves a takeback would leave.
    pub keeps: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Playing,
    Over,
    Suspended,
}

impl State {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Over => "over",
            Self::Suspended => "suspended",
        }
    }
}

impl Setting {
    pub fn trust(&self) -> Trust {
        if self.is_shipped { Trust::Shipped } else { Trust::Guest }
    }
}

impl Record {
    pub fn from_json(json: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let damaged = |error| format!("its record is damaged: {error}");
        let Header { format } = serde_json::from_str(json).map_err(damaged)?;
        if format > FORMAT {
            return Err(format!("it is stored in format {format}, which needs a later version of Motley"));
        }
        let record: Self = serde_json::from_str(json).map_err(damaged)?;
        let players = record.seats.len();
        let holds_together = [record.setting.players.len(), record.setting.teams.len()] == [players; 2]
            && record.actor.iter().chain(record.offer.as_ref().map(|offer| &offer.by)).all(|&player| player < players)
            && record.clock.as_ref().is_none_or(|clock| clock.fits(players));
        if holds_together { Ok(record) } else { Err("its record is damaged: it disagrees on the players".to_owned()) }
    }

    pub fn state(&self) -> State {
        if self.result.is_some() {
            State::Over
        } else if self.suspension.is_some() {
            State::Suspended
        } else if self.has_empty_seat() {
            State::Waiting
        } else {
            State::Playing
        }
    }

    pub fn has_empty_seat(&self) -> bool {
        self.seats.iter().any(Seat::is_empty)
    }

    pub fn keeps_secrets(&self) -> bool {
        self.setting.has_secrets && self.result.is_none()
    }

    /// Whether at most one person plays, and so needs nobody's consent.
    pub fn is_solo(&self) -> bool {
        let mut people = self.seats.iter().filter_map(Seat::person);
        !self.has_empty_seat() && people.next().is_none_or(|first| people.all(|other| other == first))
    }

    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline()
    }

    pub fn to_move(&self) -> Option<Player> {
        self.actor.filter(|_| self.state() == State::Playing)
    }

    /// The level of the computer that owes a move.
    pub fn computer_to_move(&self) -> Option<u8> {
        let seat = &self.seats[self.to_move()?];
        if seat.out.is_some() { Some(STAND_IN_LEVEL) } else { seat.level() }
    }

    pub fn person_to_move(&self) -> Option<&str> {
        Some(&self.seats[self.to_move()?]).filter(|seat| seat.out.is_none())?.person()
    }

    /// Everyone whose list it is in. A person may be named twice.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        let seated = self.seats.iter().filter_map(|seat| match &seat.holder {
            Holder::Person(id) | Holder::Reserved(id) => Some(id.as_str()),
            _ => None,
        });
        seated.chain([self.creator.as_str()])
    }

    /// Whether it waits for their move, their answer to an offer, or their consent to a rematch.
    pub fn awaits(&self, person: &str) -> bool {
        self.person_to_move() == Some(person)
            || self.is_asked(person)
            || (self.state() == State::Waiting && self.seats.iter().any(|seat| seat.is_reserved_for(person)))
    }

    pub fn is_asked(&self, person: &str) -> bool {
        self.offer.as_ref().is_some_and(|offer| self.seats_of(person).any(|seat| offer.waiting_for.contains(&seat)))
    }

    pub fn seats_of(&self, person: &str) -> impl Iterator<Item = Player> {
        (0..self.seats.len()).filter(move |&player| self.seats[player].person() == Some(person))
    }

    /// Of a person's seats, the one that moves next. A seat that is still in play comes before any that isn't.
    pub fn seat_in_view(&self, person: &str) -> Option<Player> {
        let actor = self.actor.unwrap_or(0);
        self.seats_of(person).min_by_key(|&player| (!self.is_in_play(player), player < actor, player))
    }

    pub fn is_in_play(&self, player: Player) -> bool {
        self.seats[player].out.is_none() && !self.eliminated.contains(&player)
    }

    pub fn in_play(&self) -> impl Iterator<Item = Player> {
        (0..self.seats.len()).filter(|&player| self.is_in_play(player))
    }
}
