//! How each protocol spells moves and positions, where that differs from our own spelling.

use motley_engine::{Move, Position};
use motley_game::{About, Choice};

use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Castling {
    AsTheGame,
    /// The king's cell and its partner's: `e1h1`.
    ByPartner,
    /// `O-O` and `O-O-O`.
    ByLetters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    counts_from_zero: bool,
    castling: Castling,
}

impl Dialect {
    pub fn uci(chess960: bool) -> Self {
        Self { counts_from_zero: false, castling: if chess960 { Castling::ByPartner } else { Castling::AsTheGame } }
    }

    pub fn xboard(about: &About) -> Self {
        Self {
            counts_from_zero: Grid::of(about).is_some_and(|grid| grid.ranks == 10),
            castling: if about.setups > 0 { Castling::ByLetters } else { Castling::AsTheGame },
        }
    }

    pub fn write_move(self, about: &About, action: &Move) -> String {
        let text = match self.castling {
            Castling::ByLetters if is_castling(action) => return action.bare_san().to_owned(),
            Castling::ByPartner => by_partner(about, action),
            _ => None,
        };
        self.their_cells(text.as_ref().unwrap_or(&action.text))
    }

    /// A final colon marks a name, such as `wait-0`, whose digits would not come back as they went.
    fn their_cells(self, text: &str) -> String {
        Some(self.shifted(text, -1)).filter(|theirs| self.own_cells(theirs) == text).unwrap_or(format!("{text}:"))
    }

    /// The legal move that a program means. Nothing is guessed, as it would be for a person.
    pub fn read_move(self, position: &mut dyn Position, text: &str) -> Option<Move> {
        // XBoard marks a promotion that is declined.
        let text = self.own_cells(text.strip_suffix('=').unwrap_or(text));
        let san = if text.starts_with("0-0") { text.replace('0', "O") } else { text.clone() };
        let mut moves = position.moves();
        let about = position.about();
        let readings: [&dyn Fn(&Move) -> bool; 4] = [
            &|action| action.text == text || action.aliases.contains(&text),
            &|action| action.san == san || action.bare_san() == san,
            &|action| by_partner(about, action).is_some_and(|spelling| spelling == text),
            // A promotion that leaves no choice may go without its letter.
            &|action| action.text.strip_prefix(&text).is_some_and(|rest| rest.len() == 1 && !has_digit(rest)),
        ];
        let index = readings.iter().find_map(|fits| {
            let mut fitting = (0..moves.len()).filter(|&index| fits(&moves[index]));
            fitting.next().filter(|_| fitting.next().is_none())
        })?;
        Some(moves.swap_remove(index))
    }

    /// `text` with the ranks counted as we count them.
    pub fn own_cells(self, text: &str) -> String {
        text.strip_suffix(':').map_or_else(|| self.shifted(text, 1), str::to_owned)
    }

    pub fn write_position(self, text: &str) -> String {
        let mut fields: Vec<String> = text.split(' ').map(str::to_owned).collect();
        if let Some(passed) = fields.get_mut(3) {
            *passed = self.shifted(passed, -1);
        }
        fields.join(" ")
    }

    /// Puts back the fields that programs leave out in games without castling or en passant.
    pub fn read_position(self, text: &str) -> String {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [board, side, rest @ ..] = &words[..] else { return text.to_owned() };
        let rights = rest.iter().take(2).take_while(|word| word.parse::<u64>().is_err() && !word.contains('=')).count();
        let (castling, passed) = match rest[..rights] {
            [castling, passed] => (castling, passed),
            [passed] if has_digit(passed) => ("-", passed),
            [castling] => (castling, "-"),
            _ => ("-", "-"),
        };
        let (board, passed) = (board.replace("[-]", "[]"), self.own_cells(passed));
        [&[&board, *side, castling, &passed], &rest[rights..]].concat().join(" ")
    }

    /// Long forms, which have colons, are ours alone and stay as they are.
    fn shifted(self, text: &str, by: i64) -> String {
        if !self.counts_from_zero || text.contains(':') || text.starts_with("0-0") {
            return text.to_owned();
        }
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let shift = |run: &[u8]| {
            let run = String::from_utf8_lossy(run);
            run.parse::<u16>().map_or_else(|_| run.to_string(), |rank| (i64::from(rank) + by).to_string())
        };
        runs.map(shift).collect()
    }
}

pub fn is_castling(action: &Move) -> bool {
    matches!(action.bare_san(), "O-O" | "O-O-O")
}

fn by_partner(about: &About, action: &Move) -> Option<String> {
    match action.entries.first().filter(|_| is_castling(action))?[..] {
        [Choice::Cell(king), Choice::Cell(partner), ..] => {
            Some(format!("{}{}", about.drawing.cells[king].name, about.drawing.cells[partner].name))
        }
        _ => None,
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEN_RANKS: Dialect = Dialect { counts_from_zero: true, castling: Castling::AsTheGame };

    #[test]
    fn ten_ranks_count_from_zero() {
        assert_eq!(TEN_RANKS.shifted("a9a10c", -1), "a8a9c");
        assert_eq!(TEN_RANKS.own_cells("b0c2"), "b1c3");
        assert_eq!(TEN_RANKS.own_cells("c3:sway:c4:2"), "c3:sway:c4:2");
        assert_eq!(TEN_RANKS.write_position("10/10 b - e4 0 1"), "10/10 b - e3 0 1");
    }

    #[test]
    fn a_name_with_digits_comes_back() {
        for name in ["wait-0", "wait0", "wait-1", "wait007"] {
            assert_eq!(TEN_RANKS.own_cells(&TEN_RANKS.their_cells(name)), name);
        }
    }

    #[test]
    fn short_fens_get_their_six_fields() {
        assert_eq!(TEN_RANKS.read_position("9/9[-] w 0 1"), "9/9[] w - - 0 1");
        assert_eq!(TEN_RANKS.read_position("10/10 b e3 0 7"), "10/10 b - e4 0 7");
        assert_eq!(TEN_RANKS.read_position("10/10 b KQ - 2 7 shots=a8:2"), "10/10 b KQ - 2 7 shots=a8:2");
    }
}
