//! A state as one line: the six fields of a FEN, then `name=value` for whatever those don't say.

use motley_game::{Bits, Player};
use motley_lang::{
    ir::{Domain, Hand, Lifetime, PieceWord, Type, Variable, bits},
    placement::UNSEEN,
};

use crate::{
    machine::Machine,
    position::Position,
    state::State,
    variant::{Variant, every_slot},
};

/// Stands for what the viewer may not know.
pub const SECRET: &str = "?";
/// After a name: the part of it that was assigned in this turn.
pub const FRESH: &str = ".new";

impl<const N: usize> Variant<N> {
    pub(crate) fn position_text(&self, state: &mut State<N>, viewer: Option<Player>) -> String {
        let (viewer, mark) = (self.blinkered(state, viewer), state.position.mark());
        let unseen = self.unseen_cells(state, viewer);
        if !state.turn.begun {
            Machine::new(self, state).drop_unusable_rights();
        }
        // A variable's cells would give away the pieces that put them there.
        for variable in self.rules.variables.iter().filter(|variable| variable.domain.ty() == Type::Cells) {
            for slot in every_slot(variable) {
                state.position.assign_set(slot as u8, state.position.set(slot as u8) - unseen);
            }
        }
        let (mut fields, written) = self.fen_fields(state, viewer, unseen);
        fields.extend(self.counter_fields(&state.position, unseen));
        fields.extend(self.hand_fields(&state.position, viewer));
        fields.extend(self.variable_fields(state, viewer, &written));
        fields.extend(self.turn_fields(state));
        state.position.undo_to(mark);
        fields.join(" ")
    }

    /// Also returns the castling and en passant fields.
    fn fen_fields(&self, state: &State<N>, viewer: Option<Player>, unseen: Bits<N>) -> (Vec<String>, [String; 2]) {
        let (rules, position, turn) = (&self.rules, &state.position, state.turn);
        let pieces: Vec<PieceWord> =
            self.all.map(|cell| if unseen.contains(cell) { UNSEEN } else { position.piece(cell) }).collect();
        let mut board = super::placement(rules).write(&pieces);
        if let Some(hand) = rules.hands.first() {
            board += &format!("[{}]", self.hand_text(position, hand, viewer, false));
        }
        let side = match rules.players() {
            ..=2 => ["w", "b"][usize::from(turn.owner)].to_owned(),
            _ => rules.about.players[usize::from(turn.owner)].clone(),
        };
        let slot = |field: Option<usize>| field.map(|index| rules.variables[index].slot as u8);
        let castling = slot(rules.notation.castling_field)
            .map(|slot| self.write_castling(position, position.set(slot), self.opening().set(slot)));
        let passed = slot(rules.notation.en_passant_field)
            .map(|slot| position.set(slot).map(|cell| rules.board.names[cell].as_str()).collect());
        let written = [castling, passed]
            .map(|field: Option<String>| field.filter(|text| !text.is_empty()).unwrap_or("-".to_owned()));
        // How long ago the last capture or pawn move was may be a secret.
        let idle = if unseen.is_empty() { turn.idle } else { 0 };
        let counts = [idle.to_string(), (turn.count as usize / rules.players() + 1).to_string()];
        ([[board, side], written.clone(), counts].concat(), written)
    }

    fn hand_text(&self, position: &Position<N>, hand: &Hand, viewer: Option<Player>, fresh: bool) -> String {
        let placement = super::placement(&self.rules);
        let mut text = String::new();
        for owner in 0..hand.players {
            if viewer.is_some_and(|viewer| !hand.seen_by.includes(viewer, owner)) {
                text += SECRET;
                continue;
            }
            for kind in 0..hand.kinds {
                let slot = hand.slot_of(owner, kind);
                let count = if fresh {
                    hand.fresh(slot).map_or(0, |slot| position.number(slot))
                } else {
                    position.number(slot)
                };
                text += &placement.symbol(PieceWord::new(owner, kind)).repeat(count as usize);
            }
        }
        text
    }

    fn hand_fields(&self, position: &Position<N>, viewer: Option<Player>) -> Vec<String> {
        let mut fields = Vec::new();
        for (index, hand) in self.rules.hands.iter().enumerate() {
            let parts = [(index > 0, "", false), (hand.lifetime == Lifetime::NextTurn, FRESH, true)];
            for (_, suffix, fresh) in parts.into_iter().filter(|part| part.0) {
                let text = self.hand_text(position, hand, viewer, fresh);
                fields.extend((!text.is_empty()).then(|| format!("{}{suffix}={text}", hand.name)));
            }
        }
        fields
    }

    fn counter_fields(&self, position: &Position<N>, unseen: Bits<N>) -> Vec<String> {
        let rules = &self.rules;
        let counters = rules.counters.iter().enumerate().filter(|&(index, _)| Some(index) != rules.notation.tilde);
        let field = |(_, counter): (usize, &motley_lang::ir::Counter)| {
            let counts = (position.occupied() - unseen).map(|cell| (cell, position.piece(cell).counter(counter.field)));
            let counts: Vec<String> = counts
                .filter(|&(_, count)| count != 0)
                .map(|(cell, count)| format!("{}:{count}", rules.board.names[cell]))
                .collect();
            (!counts.is_empty()).then(|| format!("{}={}", counter.name, counts.join(",")))
        };
        counters.filter_map(field).collect()
    }

    fn variable_fields(&self, state: &State<N>, viewer: Option<Player>, written: &[String; 2]) -> Vec<String> {
        let position = &state.position;
        let mut fields = Vec::new();
        for (index, variable) in self.rules.variables.iter().enumerate().filter(|(_, variable)| variable.is_read) {
            for fresh in [false, true].into_iter().take(if variable.lifetime == Lifetime::NextTurn { 2 } else { 1 }) {
                let copy = |(owner, slot): (usize, usize)| {
                    let default = if fresh {
                        Bits::wrapping(variable.domain.clamp(0))
                    } else {
                        self.default_value(state, index, slot, written).0
                    };
                    let value = stored(position, variable, if fresh { slot + variable.copies } else { slot });
                    match viewer {
                        Some(viewer) if !variable.seen_by.includes(viewer, owner) && value != default => {
                            (SECRET.to_owned(), false)
                        }
                        _ => (self.value_text(variable.domain, value), value == default),
                    }
                };
                let (mut texts, defaults): (Vec<String>, Vec<bool>) = variable.slots().enumerate().map(copy).unzip();
                // Whether a secret has its default is a secret too, unless that means "not dealt yet".
                let is_dealt =
                    matches!(variable.domain, Domain::Kinds { single: true } | Domain::Cells { single: true });
                let mut is_needed = defaults.contains(&false);
                for (owner, text) in texts.iter_mut().enumerate() {
                    if !is_dealt && viewer.is_some_and(|viewer| !variable.seen_by.includes(viewer, owner)) {
                        (*text, is_needed) = (SECRET.to_owned(), true);
                    }
                }
                fields.extend(
                    is_needed
                        .then(|| format!("{}{}={}", variable.name, if fresh { FRESH } else { "" }, texts.join("/"))),
                );
            }
        }
        fields
    }

    fn value_text(&self, domain: Domain, value: Bits<N>) -> String {
        let (about, scalar) = (&self.rules.about, value.0[0] as i64);
        let names: Vec<&str> = match domain {
            Domain::Bool => return (scalar != 0).to_string(),
            Domain::Range(..) => return scalar.to_string(),
            Domain::Player => about.players.get(scalar as usize).map(String::as_str).into_iter().collect(),
            Domain::Kinds { .. } => bits(scalar as u64).map(|kind| about.kinds[kind].name.as_str()).collect(),
            Domain::Cells { .. } => value.map(|cell| self.rules.board.names[cell].as_str()).collect(),
        };
        if names.is_empty() { "-".to_owned() } else { names.join(",") }
    }

    fn turn_fields(&self, state: &mut State<N>) -> Vec<String> {
        let (rules, turn) = (&self.rules, state.turn);
        let (owner, players) = (usize::from(turn.owner), &rules.about.players);
        let phase = rules
            .phases
            .get(usize::from(turn.phase))
            .filter(|_| turn.begun || usize::from(turn.phase) < rules.start_phases);
        let last = if turn.begun && usize::from(turn.phase) >= rules.start_phases {
            owner
        } else {
            Machine::new(self, state).player_before(owner)
        };
        let out: Vec<&str> = bits(turn.out.into()).map(|player| players[player].as_str()).collect();
        let is_setup_begun = turn.begun && usize::from(turn.phase) < rules.start_phases;
        let fields = [
            ("phase", phase.map(|phase| phase.name.clone())),
            ("begun", is_setup_begun.then(|| "true".to_owned())),
            ("repeats", (turn.repeats > 0).then(|| turn.repeats.to_string())),
            ("progress", turn.progressed.then(|| "true".to_owned())),
            ("last", (usize::from(turn.last_mover) != last).then(|| players[usize::from(turn.last_mover)].clone())),
            ("out", (!out.is_empty()).then(|| out.join(","))),
            ("count", (turn.count as usize % players.len() != owner).then(|| turn.count.to_string())),
        ];
        fields.into_iter().filter_map(|(name, value)| Some(format!("turn.{name}={}", value?))).collect()
    }
}

/// A variable's value, with a number wrapped as a set.
pub fn stored<const N: usize>(position: &Position<N>, variable: &Variable, slot: usize) -> Bits<N> {
    if variable.domain.ty() == Type::Cells { position.set(slot as u8) } else { Bits::wrapping(position.number(slot)) }
}
