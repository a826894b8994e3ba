//! Reads a state. Every field after the board may be left out.

use fastrand::Rng;
use motley_game::{Bits, PositionError, ReadPosition};
use motley_lang::{
    closest,
    ir::{Domain, Lifetime, NEUTRAL, PieceWord, Type, bits},
    placement::UNSEEN,
};

use super::{
    dialects::Fields,
    write_position::{FRESH, SECRET, stored},
};
use crate::{machine::Machine, state::State, variant::Variant};

pub const LONGEST: usize = 1 << 16;
const TURN_FIELDS: [&str; 7] =
    ["turn.phase", "turn.begun", "turn.repeats", "turn.progress", "turn.last", "turn.out", "turn.count"];

struct Reader<'a, const N: usize> {
    game: &'a Variant<N>,
    state: State<N>,
    /// Fills in secrets; without it they are a fault.
    rng: Option<&'a mut Rng>,
    phase: Option<usize>,
    last_mover: Option<usize>,
    warnings: Vec<String>,
}

type Read<T = ()> = Result<T, String>;

impl<const N: usize> Variant<N> {
    pub(crate) fn parse_position(
        &self,
        text: &str,
        rng: Option<&mut Rng>,
    ) -> Result<ReadPosition<State<N>>, PositionError> {
        let too_long = || Err(format!("a position may have {LONGEST} characters").into());
        if text.len() > LONGEST {
            return too_long();
        }
        let (named, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|field| field.contains('='));
        let Fields { plain, warnings } = Fields::of(&self.rules, &words);
        // The counts in an SFEN hand have been written out.
        if plain.first().is_some_and(|board| board.len() > LONGEST) {
            return too_long();
        }
        let mut plain: Vec<&str> = plain.iter().map(String::as_str).collect();
        let place = (4..plain.len()).find(|&place| plain[place].contains('+'));
        let checks = self.rules.notation.checks_field.zip(place).map(|(index, place)| (index, plain.remove(place)));
        let [board, side, castling, passed, idle, count] = std::array::from_fn(|index| plain.get(index).copied());
        let mut reader = Reader::new(self, self.empty_state(), rng);
        reader.warnings = warnings;
        let mut faults = reader.board(board.ok_or("the position is empty".to_owned())?).err().unwrap_or_default();
        let mut results =
            vec![reader.side(side.unwrap_or("w")), reader.counts(idle.unwrap_or("0"), count.unwrap_or("1"))];
        results.push(reader.variables(&[castling, passed].map(|field| field.unwrap_or("-").to_owned())));
        results.extend(checks.map(|(index, field)| reader.checks(index, field)));
        results.extend(
            named.into_iter().filter_map(|field| field.split_once('=')).map(|(name, value)| reader.field(name, value)),
        );
        results.extend(
            plain
                .get(6)
                .map(|extra| Err(format!("`{extra}` comes after the six fields of a FEN, and is no `name=value`"))),
        );
        faults.extend(results.into_iter().filter_map(Result::err));
        reader.note_stale_passing(passed.unwrap_or("-"));
        if faults.is_empty() { Ok(reader.finish()) } else { Err(PositionError { faults }) }
    }

    /// Gives a state that has only pieces and hands all the rights that they allow.
    pub(crate) fn completed(&self, state: State<N>, to_move: usize) -> Result<State<N>, PositionError> {
        let mut reader = Reader::new(self, state, None);
        reader.state.turn.owner = to_move as u8;
        reader.counts("0", "1")?;
        reader.variables(&["KQkq", "-"].map(str::to_owned))?;
        Ok(reader.finish().state)
    }

    /// What a variable is when the text doesn't name it, and any part of the castling field that fits no pieces.
    pub(super) fn default_value(
        &self,
        state: &State<N>,
        index: usize,
        slot: usize,
        [castling, passed]: &[String; 2],
    ) -> (Bits<N>, String) {
        let (rules, variable, position) = (&self.rules, &self.rules.variables[index], &state.position);
        let at_start = stored(self.opening(), variable, slot);
        let value =
            if Some(index) == rules.notation.castling_field && rules.board.frame.is_flat() && rules.players() <= 2 {
                return self.read_castling(position, castling, at_start);
            } else if Some(index) == rules.notation.en_passant_field {
                self.just_passed(state, self.cells_in_a_row(passed).unwrap_or_default())
            } else if variable.lifetime != Lifetime::Game {
                Bits::wrapping(variable.domain.clamp(0))
            } else if variable.until_touched {
                at_start.filter(|&cell| position.piece(cell) == rules.setup.pieces[cell]).collect()
            } else {
                at_start
            };
        (value, String::new())
    }

    /// As in `e3`, `e3f3`, `e3,f3` or `-`.
    fn cells_in_a_row(&self, text: &str) -> Read<Bits<N>> {
        let mut rest = text.trim_matches('-');
        let mut cells = Bits::NONE;
        while !rest.is_empty() {
            let digits = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            let (name, tail) = rest
                .split_at(digits + rest[digits..].find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len() - digits));
            cells |= Bits::single(
                self.rules.board.cell_named(name).ok_or_else(|| format!("`{name}` is no cell of this board"))?,
            );
            rest = tail.trim_start_matches(',');
        }
        Ok(cells)
    }
}

fn number<T: std::str::FromStr>(text: &str, what: &str) -> Read<T> {
    text.parse().map_err(|_| format!("`{text}` can't be {what}"))
}

fn index_of<'a>(text: &str, what: &str, names: impl Iterator<Item = &'a str> + Clone) -> Read<usize> {
    names.clone().position(|name| name == text).ok_or_else(|| match closest(text, names) {
        Some(near) => format!("there is no {what} called `{text}` (did you mean `{near}`?)"),
        None => format!("there is no {what} called `{text}`"),
    })
}

impl<'a, const N: usize> Reader<'a, N> {
    fn new(game: &'a Variant<N>, state: State<N>, rng: Option<&'a mut Rng>) -> Self {
        Self { game, state, rng, phase: None, last_mover: None, warnings: Vec::new() }
    }

    fn guesser(&mut self) -> Read<&mut Rng> {
        self.rng.as_deref_mut().ok_or_else(|| "`?` marks a secret, and a position must give the whole state".to_owned())
    }

    fn board(&mut self, field: &str) -> Result<(), Vec<String>> {
        let rules = &self.game.rules;
        let (board, held) = field.split_once('[').map_or((field, None), |(board, held)| (board, Some(held)));
        let mut pieces = super::placement(rules).read(board)?;
        if pieces.contains(&UNSEEN) {
            let rng = self.guesser().map_err(|fault| vec![fault])?;
            fill_in(&mut pieces, &rules.setup.pieces, rng);
        }
        pieces.into_iter().enumerate().for_each(|(cell, piece)| _ = self.state.position.put(cell, piece));
        match held.map(|held| held.strip_suffix(']')) {
            None | Some(Some("" | "-")) => Ok(()),
            Some(None) => Err("the hand has no closing `]`".to_owned()),
            Some(Some(_)) if rules.hands.is_empty() => Err("this game has no hand to hold pieces".to_owned()),
            Some(Some(held)) => self.hand(0, held, false),
        }
        .map_err(|fault| vec![fault])
    }

    fn hand(&mut self, index: usize, text: &str, fresh: bool) -> Read {
        let hand = &self.game.rules.hands[index];
        for piece in super::placement(&self.game.rules).pieces(text)? {
            // Nothing is known of a hidden hand, so it is taken to be empty.
            if piece == UNSEEN {
                self.guesser()?;
            } else if piece.owner() == NEUTRAL {
                return Err("a neutral piece can't be in a hand".to_owned());
            } else if let Some(slot) = Some(hand.slot_of(piece.owner(), piece.kind()))
                .and_then(|slot| if fresh { hand.fresh(slot) } else { Some(slot) })
            {
                self.state.position.assign_number(slot, self.state.position.number(slot) + 1);
            }
        }
        Ok(())
    }

    fn player(&self, name: &str) -> Read<usize> {
        index_of(name, "player", self.game.rules.about.players.iter().map(String::as_str))
    }

    fn side(&mut self, field: &str) -> Read {
        let by_letter = ["w", "b"].iter().take(self.game.rules.players()).position(|&letter| letter == field);
        let owner = by_letter
            .map_or_else(|| self.player(field), Ok)
            .map_err(|fault| format!("{fault} to move: write `w`, `b` or a player's name"))?;
        self.state.turn.owner = owner as u8;
        Ok(())
    }

    fn counts(&mut self, idle: &str, count: &str) -> Read {
        let turn = &mut self.state.turn;
        turn.idle = number(idle, "the count of turns without progress")?;
        let rounds = number::<u32>(count, "the move number")?.saturating_sub(1);
        turn.count = rounds.saturating_mul(self.game.rules.players() as u32).saturating_add(turn.owner.into());
        Ok(())
    }

    fn store(&mut self, domain: Domain, slot: usize, value: Bits<N>) {
        match domain.ty() {
            Type::Cells => self.state.position.assign_set(slot as u8, value),
            _ => self.state.position.assign_number(slot, value.0[0] as i64),
        }
    }

    fn variables(&mut self, fields: &[String; 2]) -> Read {
        let game = self.game;
        let is_used = |field: Option<usize>| field.is_some_and(|index| game.rules.variables[index].is_read);
        for (index, variable) in game.rules.variables.iter().enumerate().filter(|(_, variable)| variable.is_read) {
            for slot in variable.slots() {
                let (value, stale) = game.default_value(&self.state, index, slot, fields);
                self.store(variable.domain, slot, value);
                self.warnings.extend(
                    (!stale.is_empty())
                        .then(|| format!("the castling rights `{stale}` fit no unmoved pieces, and are dropped")),
                );
            }
        }
        if !fields[0].chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-') {
            return Err(format!("`{}` can't be the castling rights", fields[0]));
        }
        game.cells_in_a_row(&fields[1]).map_err(|fault| format!("in the en passant field, {fault}"))?;
        if fields[0] != "-" && !is_used(game.rules.notation.castling_field) {
            self.warnings.push("this game has no castling, so the castling rights are dropped".to_owned());
        }
        Ok(())
    }

    fn note_stale_passing(&mut self, field: &str) {
        let rules = &self.game.rules;
        let variable = rules.notation.en_passant_field.map(|index| &rules.variables[index]).filter(|it| it.is_read);
        let kept = variable.map_or(Bits::NONE, |variable| self.state.position.set(variable.slot as u8));
        if !(self.game.cells_in_a_row(field).unwrap_or_default() - kept).is_empty() {
            self.warnings.push(format!("nothing can be taken en passant on {field}, so that is dropped"));
        }
    }

    /// `3+2` is what each player has left, and `+0+1` what each has used up. The variable may count either way.
    fn checks(&mut self, index: usize, field: &str) -> Read {
        let variable = &self.game.rules.variables[index];
        let (start, most) = (self.game.opening().number(variable.slot), variable.domain.clamp(i64::MAX));
        let (is_used, counts) = field.strip_prefix('+').map_or((false, field), |counts| (true, counts));
        let value = |count| {
            let count = i64::from(number::<u32>(count, "a count of checks")?);
            let counts_up = start == 0;
            Ok(if is_used == counts_up {
                count
            } else if counts_up {
                most - count
            } else {
                start - count
            }
            .to_string())
        };
        self.field(&variable.name, &counts.split('+').map(value).collect::<Read<Vec<_>>>()?.join("/"))
    }

    fn field(&mut self, name: &str, text: &str) -> Read {
        let rules = &self.game.rules;
        let (base, fresh) = name.strip_suffix(FRESH).map_or((name, false), |base| (base, true));
        if let Some(variable) = rules.variables.iter().find(|variable| variable.name == base && variable.is_read) {
            let copies: Vec<&str> = text.split('/').collect();
            if copies.len() != variable.copies || fresh && variable.lifetime != Lifetime::NextTurn {
                return Err(format!("`{name}` takes {} between `/`, and is given {}", variable.copies, copies.len()));
            }
            for (slot, text) in variable.slots().zip(copies) {
                let value = self.value(variable.domain, text).map_err(|fault| format!("in `{name}`, {fault}"))?;
                self.store(variable.domain, if fresh { slot + variable.copies } else { slot }, value);
            }
            return Ok(());
        }
        if let Some(index) = rules.hands.iter().position(|hand| hand.name == base) {
            return self.hand(index, text, fresh);
        }
        if let Some(counter) = rules.counters.iter().find(|counter| counter.name == name) {
            return text
                .split(',')
                .try_for_each(|entry| self.count(counter, entry))
                .map_err(|fault| format!("in `{name}`, {fault}"));
        }
        let known = rules.variables.iter().map(|v| v.name.as_str()).chain(rules.hands.iter().map(|h| h.name.as_str()));
        match TURN_FIELDS.iter().position(|&field| field == name) {
            Some(_) => self.turn_field(name, text),
            None => index_of(
                name,
                "field",
                known
                    .filter(|known| *known != name)
                    .chain(rules.counters.iter().map(|c| c.name.as_str()))
                    .chain(TURN_FIELDS),
            )
            .map(drop),
        }
    }

    fn count(&mut self, counter: &motley_lang::ir::Counter, entry: &str) -> Read {
        let (cell, count) = entry.split_once(':').unwrap_or((entry, "1"));
        let count = Some(number::<u32>(count, "a count")?)
            .filter(|&count| count <= counter.field.max)
            .ok_or(format!("a count goes up to {}", counter.field.max))?;
        for cell in self.game.cells_in_a_row(cell)? {
            let piece = Some(self.state.position.piece(cell)).filter(|piece| !piece.is_none());
            let piece = piece.ok_or_else(|| format!("there is no piece on {}", self.game.rules.board.names[cell]))?;
            self.state.position.put(cell, piece.with_counter(counter.field, count.into()));
        }
        Ok(())
    }

    fn value(&mut self, domain: Domain, text: &str) -> Read<Bits<N>> {
        let rules = &self.game.rules;
        if text == SECRET {
            let (all, rng) = (self.game.all, self.guesser()?);
            return Ok(match domain {
                Domain::Bool => Bits::wrapping(rng.bool().into()),
                Domain::Range(low, high) => Bits::wrapping(rng.i64(low..=high)),
                Domain::Player => Bits::wrapping(rng.usize(..rules.players()) as i64),
                Domain::Kinds { .. } => {
                    Bits::wrapping(rng.choice(0..rules.about.kinds.len()).map_or(0, |kind| 1 << kind))
                }
                Domain::Cells { .. } => all & Bits::single(rng.usize(..rules.board.cells())),
            });
        }
        Ok(Bits::wrapping(match domain {
            Domain::Cells { .. } => return self.game.cells_in_a_row(text),
            Domain::Bool => number::<bool>(text, "`true` or `false`")?.into(),
            Domain::Range(low, high) => Some(number(text, "a number")?)
                .filter(|value| (low..=high).contains(value))
                .ok_or(format!("{text} is not in {low}..{high}"))?,
            Domain::Player if text == "-" => NEUTRAL as i64,
            Domain::Player => self.player(text)? as i64,
            Domain::Kinds { .. } => {
                let kind = |name| index_of(name, "kind", rules.about.kinds.iter().map(|kind| kind.name.as_str()));
                text.split(',')
                    .filter(|&name| name != "-")
                    .try_fold(0, |all, name| kind(name).map(|kind| all | 1 << kind))?
            }
        }))
    }

    fn turn_field(&mut self, name: &str, text: &str) -> Read {
        let rules = &self.game.rules;
        match name {
            "turn.phase" => {
                self.phase = Some(index_of(text, "phase", rules.phases.iter().map(|phase| phase.name.as_str()))?)
            }
            "turn.begun" => self.state.turn.begun = number(text, "`true` or `false`")?,
            "turn.progress" => self.state.turn.progressed = number(text, "`true` or `false`")?,
            "turn.repeats" => {
                self.state.turn.repeats =
                    number::<u16>(text, "a count of moves")?.min(motley_lang::limits::REPEATS as u16)
            }
            "turn.count" => self.state.turn.count = number(text, "a count of turns")?,
            "turn.last" => self.last_mover = Some(self.player(text)?),
            _ => {
                self.state.turn.out =
                    text.split(',').try_fold(0, |out, name| self.player(name).map(|player| out | 1 << player))?
            }
        }
        Ok(())
    }

    fn finish(mut self) -> ReadPosition<State<N>> {
        let rules = &self.game.rules;
        let mut machine = Machine::new(self.game, &mut self.state);
        let owner = usize::from(machine.state.turn.owner);
        let is_mid_turn = self.phase.is_some_and(|phase| phase >= rules.start_phases);
        let last_mover =
            self.last_mover.unwrap_or_else(|| if is_mid_turn { owner } else { machine.player_before(owner) });
        machine.state.turn.last_mover = last_mover as u8;
        // A plain FEN is in play, unless a phase of the set-up has a condition that says otherwise.
        let pending =
            bits((0..rules.start_phases).map(|phase| u64::from(!rules.phases[phase].when.is_true()) << phase).sum());
        if let Some(phase) = self.phase {
            machine.seat(phase);
            machine.state.turn.begun |= is_mid_turn;
        } else if !machine.enter_among(pending.take_while(|&phase| phase == 0)) {
            machine.begin_turn(owner);
        }
        machine.note_turn();
        self.state.position.forget_trail();
        ReadPosition { state: self.state, warnings: self.warnings }
    }
}

/// Puts the set-up's pieces that can't be seen on cells that can't: where they began if possible, else anywhere.
fn fill_in(pieces: &mut [PieceWord], setup: &[PieceWord], rng: &mut Rng) {
    let plain = |piece: PieceWord| PieceWord::new(piece.owner(), piece.kind());
    let mut seen: Vec<PieceWord> =
        pieces.iter().filter(|&&piece| piece != UNSEEN && !piece.is_none()).map(|&piece| plain(piece)).collect();
    let mut homes: Vec<usize> = (0..setup.len()).filter(|&cell| !setup[cell].is_none()).collect();
    rng.shuffle(&mut homes);
    homes.sort_by_key(|&home| pieces[home] == UNSEEN);
    homes.retain(|&home| {
        seen.iter().position(|&piece| piece == setup[home]).map(|index| seen.swap_remove(index)).is_none()
    });
    for home in homes.into_iter().rev() {
        let anywhere = rng.choice((0..pieces.len()).filter(|&cell| pieces[cell] == UNSEEN).collect::<Vec<_>>());
        if let Some(cell) = Some(home).filter(|&home| pieces[home] == UNSEEN).or(anywhere) {
            pieces[cell] = setup[home];
        }
    }
    pieces.iter_mut().filter(|piece| **piece == UNSEEN).for_each(|piece| *piece = PieceWord::NONE);
}
