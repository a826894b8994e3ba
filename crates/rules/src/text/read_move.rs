//! Reads a move as people type it: in coordinates or algebraic notation, and not always exactly.

use motley_game::{Attempt, Choice, Described, Game, Refusal};
use motley_lang::board::{FILE, RANK};

use super::{spell::UNWRITTEN, ways::Way};
use crate::{
    action::{self, Move},
    state::State,
    variant::Variant,
    why_not,
};

/// Longer than any move that is not spelt exactly.
const LONGEST_GUESSED: usize = 40;

impl<const N: usize> Variant<N> {
    pub(crate) fn parse_move(&self, state: &mut State<N>, text: &str) -> Result<Described<Move>, Refusal> {
        let text = text.trim();
        if self.quick_outcome(state).is_some() {
            return Err(self.refusal(state, &Attempt::default()));
        }
        let moves = self.ways(state);
        let mut described = self.spell(state, &moves);
        let index = self.meant(state, text, &moves, &described)?;
        let mut meant = described.swap_remove(index);
        meant.san += self.check_sign(state, meant.action);
        meant.entries = self.entries(&moves, state.turn.side.into(), Some(index)).swap_remove(index);
        Ok(meant)
    }

    fn meant(
        &self,
        state: &mut State<N>,
        text: &str,
        moves: &[Vec<Way>],
        described: &[Described<Move>],
    ) -> Result<usize, Refusal> {
        let castling = self.castling_attempt(state, text);
        let mut signed = |known: &Described<Move>| known.san.clone() + self.check_sign(state, known.action);
        let bare = |san: &str| san.trim_end_matches(['+', '#', '!', '?']).replace('0', "O");
        let exact = described.iter().position(|known| {
            known.text == text
                || text.starts_with(&known.san) && signed(known) == text
                || known.aliases.iter().any(|alias| alias == text)
        });
        if let Some(index) = exact
            .or_else(|| described.iter().position(|known| bare(&known.san) == bare(text) && !self.may_promote(text)))
        {
            return Ok(index);
        }
        let attempts = castling.map_or_else(|| self.attempts(text), |attempt| vec![attempt]);
        // A move that ends on the cell is meant before one that only passes it.
        for (attempt, must_end_there) in
            [true, false].into_iter().flat_map(|strict| attempts.iter().map(move |attempt| (attempt, strict)))
        {
            let fits = |way: &Way| {
                let ends_there =
                    attempt.to.is_none() || attempt.to == way.target() || attempt.to == way.action.get(action::TO);
                (ends_there || !must_end_there)
                    && why_not::fits(attempt, way.action, self.rule_of(way.action), &way.picked)
            };
            let fitting: Vec<usize> = (0..moves.len()).filter(|&index| moves[index].iter().any(fits)).collect();
            match fitting[..] {
                [] => {}
                [index] => return Ok(index),
                _ => {
                    let listed: Vec<String> = fitting.iter().take(12).map(|&index| signed(&described[index])).collect();
                    let more = if fitting.len() > listed.len() { " and more" } else { "" };
                    return Err(Refusal {
                        rule: None,
                        sentence: format!("`{text}` could mean {}{more}.", listed.join(", ")),
                    });
                }
            }
        }
        match attempts.first() {
            Some(attempt) => Err(self.refusal(state, attempt)),
            None if described.is_empty() => Err(self.refusal(state, &Attempt::default())),
            None => {
                let (coordinates, san) = (&described[0].text, &signed(&described[0]));
                let example =
                    if san == coordinates { format!("`{san}`") } else { format!("`{san}` or `{coordinates}`") };
                let shown: String = text.chars().take(LONGEST_GUESSED).collect();
                Err(Refusal {
                    rule: None,
                    sentence: format!("`{shown}` can't be read as a move. Write one like {example}."),
                })
            }
        }
    }

    /// A final `+` after two cells asks to promote, in games whose symbols have one.
    fn may_promote(&self, text: &str) -> bool {
        text.ends_with('+')
            && text.starts_with(char::is_lowercase)
            && self.rules.about.kinds.iter().any(|kind| kind.symbol.starts_with('+'))
            && text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count() == 2
    }

    /// `O-O` is castling with the outermost piece on the king's right, and `O-O-O` on its left.
    fn castling_attempt(&self, state: &State<N>, text: &str) -> Option<Attempt> {
        let is_short = match text.trim_end_matches(['+', '#']).to_uppercase().replace('0', "O").as_str() {
            "O-O" => true,
            "O-O-O" => false,
            _ => return None,
        };
        let (rule, points) =
            (self.rules.layers[0].moves[self.rules.notation.castling?].as_ref()?, &self.rules.board.points);
        let own = state.position.owned_by(state.turn.side.into());
        let king = (own & state.position.holding(rule.kinds)).first()?;
        let mut beside = own
            .filter(|&cell| points[cell][RANK..] == points[king][RANK..] && cell != king && (cell > king) == is_short);
        let partner = if is_short { beside.last() } else { beside.next() };
        Some(Attempt {
            rule: Some(rule.rule),
            choices: vec![Choice::Cell(partner.unwrap_or(king))],
            ..Attempt::default()
        })
    }

    /// The ways to read the text, the likeliest first.
    fn attempts(&self, text: &str) -> Vec<Attempt> {
        let rules = &self.rules;
        let parts: Vec<&str> = text.split(':').collect();
        let named = rules.layers[0].move_rules().find_map(|(_, rule)| {
            Some((rule.rule, parts.iter().position(|part| *part == rules.about.rules[rule.rule].name)?))
        });
        if let Some((rule, place)) = named {
            let choice = |&part: &&str| match (
                rules.board.cell_named(part),
                rules.about.kinds.iter().position(|kind| kind.name == part),
            ) {
                (Some(cell), _) => Choice::Cell(cell),
                (_, Some(kind)) => Choice::Kind(kind),
                _ => Choice::Option(part.to_owned()),
            };
            let from = parts[..place].iter().filter_map(|part| rules.board.cell_named(part)).collect();
            return vec![Attempt {
                rule: Some(rule),
                from,
                choices: parts[place + 1..].iter().map(choice).collect(),
                ..Attempt::default()
            }];
        }
        if text.len() > LONGEST_GUESSED {
            return Vec::new();
        }
        let (promotes, body) = (self.may_promote(text), text.trim_end_matches(['+', '#', '!', '?']));
        let mut attempts = Vec::new();
        // People leave out the shift key, or leave it on.
        for body in [body.to_owned(), body.to_lowercase()] {
            let Some(end) = body.rfind(|c: char| c.is_ascii_digit()).map(|last| last + 1) else { continue };
            let suffix = body[end..].trim_matches(['=', '(', ')']);
            let becomes = self.kind_with_symbol(suffix);
            if becomes.is_none() && !suffix.is_empty() {
                continue;
            }
            let cells = rules.board.names.iter().enumerate().filter(|(_, name)| ends_with_cell(&body[..end], name));
            for (to, name) in cells {
                attempts.extend(self.origins(&body[..end - name.len()]).into_iter().map(|attempt| Attempt {
                    to: Some(to),
                    becomes,
                    ..attempt
                }));
            }
        }
        if promotes {
            // What it would become depends on the piece, so each promoted kind is one reading.
            let promoted = rules.about.kinds.iter().enumerate().filter(|(_, kind)| kind.symbol.starts_with('+'));
            attempts = promoted
                .flat_map(|(kind, _)| {
                    attempts.iter().map(move |attempt| Attempt { becomes: Some(kind), ..attempt.clone() })
                })
                .collect();
        }
        attempts
    }

    fn kind_with_symbol(&self, symbol: &str) -> Option<usize> {
        self.rules.about.kinds.iter().position(|kind| kind.symbol.eq_ignore_ascii_case(symbol))
    }

    /// The readings of what stands before the target: a symbol, then a cell, a file or a rank, each optional.
    fn origins(&self, text: &str) -> Vec<Attempt> {
        let board = &self.rules.board;
        let drop = text.ends_with(['@', '*']);
        let trimmed = text.trim_end_matches(['@', '*', '-', ':', '×', ' ']);
        let mut attempts = Vec::new();
        for text in [trimmed.strip_suffix('x'), Some(trimmed)].into_iter().flatten() {
            for (symbol, place) in (0..=text.len()).filter_map(|split| text.split_at_checked(split)) {
                let cell = board
                    .names
                    .iter()
                    .position(|name| name.eq_ignore_ascii_case(place) && (name == place || !board.frame.is_flat()));
                let mover = match symbol {
                    "" if cell.is_some() => None,
                    "" => self.kind_with_symbol(UNWRITTEN),
                    _ if let Some(kind) = self.kind_with_symbol(symbol) => Some(kind),
                    _ => continue,
                };
                let is_on = |&cell: &usize| {
                    board.frame.letters[board.points[cell][FILE] as usize - 1] == place
                        || board.points[cell][RANK].to_string() == place
                };
                let from: Vec<usize> =
                    cell.map_or_else(|| (0..board.cells()).filter(is_on).collect(), |cell| vec![cell]);
                if place.is_empty() || !from.is_empty() {
                    attempts.push(Attempt { mover, from, drop, ..Attempt::default() });
                }
            }
        }
        attempts
    }
}

/// A level's capital may be typed small.
fn ends_with_cell(text: &str, name: &str) -> bool {
    let tail = text.len().checked_sub(name.len()).and_then(|start| text.get(start..));
    tail.is_some_and(|tail| tail == name || name.starts_with(char::is_uppercase) && tail == name.to_lowercase())
}
