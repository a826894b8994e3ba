//! Finding each move of a saved game among the legal ones.

use rustc_hash::FxHashMap;

use super::SavedGame;
use crate::{
    model::{Change, Content, NO_TYPE, NOWHERE, Owner, Rules, Sequel, Spot, Type},
    play::{Draft, Effect, Move, Movement, State},
};

/// A saved game in Motley's own notation.
#[derive(Clone, Debug)]
pub struct Replayed {
    /// `startpos`, or the text of the position after the last edit of the board, or the like.
    pub start: String,
    /// From there, as far as they could be found.
    pub moves: Vec<String>,
    /// How many moves came before that.
    pub earlier_moves: usize,
    pub warnings: Vec<String>,
    /// Why the moves stop short, with the line.
    pub error: Option<String>,
}

/// What a line says that a move did. Attributes are known only by numbers of Zillions' own, so they are all 0 here.
#[derive(Default)]
struct Written {
    movements: Vec<Movement>,
    effects: Vec<Effect>,
    is_partial: bool,
}

struct Names<'a> {
    cells: FxHashMap<&'a str, Spot>,
    types: FxHashMap<&'a str, Type>,
    owners: FxHashMap<&'a str, Owner>,
}

impl Rules {
    pub fn replay(&self, saved: &SavedGame) -> Replayed {
        let names = Names {
            cells: self.graph.names.iter().map(String::as_str).zip(0..).collect(),
            types: self.types.iter().map(|piece| piece.name.as_str()).zip(0..).collect(),
            owners: self.order.owners.iter().map(|owner| owner.name.as_str()).zip(0..).collect(),
        };
        let mut replayed = Replayed {
            start: "startpos".to_owned(),
            moves: Vec::new(),
            earlier_moves: 0,
            warnings: Vec::new(),
            error: None,
        };
        let mut state = State::new(self.start.clone());
        for line in &saved.lines {
            // No move is taken back, and the board is copied for each.
            state.board.forget_changes();
            let played = names.read(&line.text).and_then(|written| match line.text.starts_with('(') {
                true => self.edit(&mut state, &written, &mut replayed),
                false => self.follow_line(&mut state, &written, &mut replayed.moves).or_else(|cause| {
                    // Zillions didn't check the moves that it loaded, so a game can outlive a change to its rules.
                    state.board.flow.chain.ok_or(&cause)?;
                    self.make(&mut state, Move::STOP);
                    self.restart(&state, &mut replayed);
                    self.follow_line(&mut state, &written, &mut replayed.moves).or(Err(cause))?;
                    let number = line.number;
                    replayed.warnings.push(format!("line {number}: the turn before it stops where the rules go on"));
                    Ok(())
                }),
            });
            if let Err(cause) = played {
                let text: String = line.text.chars().take(80).collect();
                replayed.error = Some(format!("line {}, `{text}`: {cause}", line.number));
                break;
            }
        }
        replayed
    }

    fn edit(&self, state: &mut State, written: &Written, replayed: &mut Replayed) -> Result<(), String> {
        let mut board = state.board.clone();
        for (spot, content) in (0..).zip(self.imagine(state, written)) {
            board.set(spot, content);
        }
        board.flow.chain = None;
        *state = self.settle(board)?;
        self.restart(state, replayed);
        Ok(())
    }

    /// For a position that no legal move leads to.
    fn restart(&self, state: &State, replayed: &mut Replayed) {
        replayed.earlier_moves += std::mem::take(&mut replayed.moves).len();
        replayed.start = self.write_position(&state.board);
    }

    fn follow_line(&self, state: &mut State, written: &Written, moves: &mut Vec<String>) -> Result<(), String> {
        loop {
            let (described, wanted) = (self.described_moves(state), self.imagine(state, written));
            let distances =
                described.iter().filter_map(|it| Some((self.distance(state, it.action, written, &wanted)?, it)));
            let found = distances.min_by_key(|&(distance, _)| distance).map(|(_, it)| it);
            // A chain that is broken off has no line of its own.
            let Some(next) = found.or_else(|| described.iter().find(|it| it.action == Move::STOP)) else {
                return Err(
                    if described.is_empty() { "the game is already over" } else { "this is no legal move" }.into()
                );
            };
            self.make(state, next.action);
            moves.push(next.text.clone());
            if found.is_some() {
                return Ok(());
            }
        }
    }

    /// The cells as `written` would leave them.
    fn imagine(&self, state: &State, written: &Written) -> Vec<Content> {
        let mut board = state.board.clone();
        let movements: Vec<_> = written.movements.iter().copied().filter(|it| !board.at(it.from).is_empty()).collect();
        let is_certain = |effect: &Effect| !matches!(effect.change, Change::Attribute(..));
        let effects: Vec<_> = written.effects.iter().copied().filter(is_certain).collect();
        let draft = Draft {
            movements: &movements,
            effects: &effects,
            sequel: Sequel::NONE,
            side: self.turn(state).side,
            kind: 0,
        };
        draft.play(self, &mut board, &mut Vec::new());
        board.cells().to_vec()
    }

    /// `None` unless `action` leaves the `wanted` pieces. Among those that do, the least is most like what is written.
    fn distance(&self, state: &mut State, action: Move, written: &Written, wanted: &[Content]) -> Option<[bool; 4]> {
        let undo = self.make(state, action);
        // No sample shows how a copy is written, so its origin may be either way.
        let is_alike = |(spot, &content): (Spot, &Content)| state.board.at(spot).looks_like(content);
        let misfits: Vec<Spot> =
            (0..).zip(wanted).filter(|&pair| !is_alike(pair)).map(|(spot, _)| spot).take(2).collect();
        self.unmake(state, undo);
        let (movements, effects) = self.parts_of(state, action);
        if !misfits.iter().all(|&spot| movements.iter().any(|it| it.is_copy && it.from == spot)) {
            return None;
        }
        let settings = |effects: &[Effect]| {
            let setting =
                |it: &Effect| if let Change::Attribute(_, value) = it.change { Some((it.spot, value)) } else { None };
            let mut settings: Vec<(Spot, bool)> = effects.iter().filter_map(setting).collect();
            settings.sort_unstable();
            settings
        };
        let first = written.movements.first().map(|first| (first.from, first.to));
        let first =
            first.or(written.effects.first().map(|effect| (NOWHERE, effect.spot))).unwrap_or((NOWHERE, NOWHERE));
        let is_same_start = (action.from, action.to) == first;
        Some([
            !misfits.is_empty(),
            !is_same_start,
            action.is_partial() != written.is_partial,
            settings(&effects) != settings(&written.effects),
        ])
    }
}

impl Names<'_> {
    fn read(&self, text: &str) -> Result<Written, String> {
        let text = text.replace(['(', ')'], " ");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (mut written, mut rest) = (Written::default(), &words[..]);
        while let Some(first) = rest.first() {
            rest = self
                .part(rest, &mut written)
                .ok_or_else(|| format!("this game has no move that goes on `{first} ...`"))?;
        }
        Ok(written)
    }

    /// Reads one part of a move, and returns the words after it.
    fn part<'w>(&self, words: &'w [&'w str], written: &mut Written) -> Option<&'w [&'w str]> {
        let cell = |name: &str| self.cells.get(name).copied();
        let becoming = |name: &str| match self.types.get(name) {
            Some(&kind) => Some(Change::Retype(kind)),
            None => self.owners.get(name).map(|&owner| Change::Give(Some(owner))),
        };
        let (spot, change, rest) = match words {
            [kind, from, "-" | "x", to, rest @ ..] if self.types.contains_key(kind) && cell(from).is_some() => {
                written.movements.push(Movement { from: cell(from)?, to: cell(to)?, becomes: NO_TYPE, is_copy: false });
                return Some(rest);
            }
            [owner, kind, at, rest @ ..] if self.owners.contains_key(owner) && self.types.contains_key(kind) => {
                (cell(at)?, Change::Create(Some(self.owners[owner]), self.types[kind]), rest)
            }
            ["partial", _, rest @ ..] => {
                written.is_partial = true;
                return Some(rest);
            }
            ["Pass", rest @ ..] => return Some(rest),
            ["x", at, rest @ ..] => (cell(at)?, Change::Capture, rest),
            ["flip", at, rest @ ..] => (cell(at)?, Change::Flip, rest),
            ["@", at, _, value, rest @ ..] => (cell(at)?, Change::Attribute(0, *value != "0"), rest),
            ["=", name, "on", at, rest @ ..] => (cell(at)?, becoming(name)?, rest),
            ["=", name, rest @ ..] => {
                let latest = written.movements.last().map(|it| it.to).or(written.effects.last().map(|it| it.spot))?;
                (latest, becoming(name)?, rest)
            }
            // One change may be followed by several cells.
            [at, rest @ ..] => (cell(at)?, written.effects.last()?.change, rest),
            [] => return None,
        };
        written.effects.push(Effect { spot, change });
        Some(rest)
    }
}
