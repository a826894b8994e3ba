//! Positions as other programs and web pages write them, turned into our own fields.

use motley_lang::ir::Rules;

use super::read_position::LONGEST;

/// The words of a position without the named fields, in FEN's order.
pub struct Fields {
    pub plain: Vec<String>,
    pub warnings: Vec<String>,
}

impl Fields {
    pub fn of(rules: &Rules, words: &[&str]) -> Self {
        // Word processors and web pages turn `-` into a dash.
        let plain = words.iter().map(|word| word.replace(['‐', '‑', '–', '—', '−'], "-")).collect();
        let mut fields = Self { plain, warnings: Vec::new() };
        if !fields.plain.is_empty() {
            fields.drop_operations();
            fields.bracket_last_row(rules);
            fields.read_sfen(rules);
            fields.translate_symbols(rules);
            fields.translate_side(rules);
        }
        fields
    }

    /// EPD has `bm e4; id "x";` in place of the counts.
    fn drop_operations(&mut self) {
        if self.plain.iter().skip(4).any(|word| word.ends_with(';')) {
            let counts = self.plain[4..].iter().take(2).take_while(|word| is_number(word)).count();
            self.plain.truncate(4 + counts);
            self.warnings.push("the operations after the position are ignored".to_owned());
        }
    }

    /// Lichess writes the hand as one more row.
    fn bracket_last_row(&mut self, rules: &Rules) {
        let (rows, board) = (super::placement(rules).write(&rules.setup.pieces).split('/').count(), &mut self.plain[0]);
        if !board.contains('[')
            && board.split('/').count() == rows + 1
            && let Some((rest, last)) = board.rsplit_once('/')
            && (last.is_empty() || !rules.hands.is_empty() && !last.contains(|sign: char| sign.is_ascii_digit()))
        {
            *board = format!("{rest}[{last}]");
        }
    }

    /// SFEN is the board, `b` for the first player or `w`, the hand with counts as in `R2Pb`, and the number of the turn.
    fn read_sfen(&mut self, rules: &Rules) {
        let (board, side, hand, turn) = match self.plain.as_slice() {
            [board, side, hand] => (board, side, hand, "1"),
            [board, side, hand, turn] if is_number(turn) => (board, side, hand, turn.as_str()),
            _ => return,
        };
        let could_be = rules.players() == 2 && !rules.hands.is_empty() && rules.notation.castling_field.is_none();
        let Some(side) =
            ["b", "w"].iter().position(|letter| letter == side).filter(|_| could_be && !board.contains('['))
        else {
            return;
        };
        let (mut held, mut count) = (String::new(), String::new());
        for sign in hand.chars() {
            // Three digits are more than any hand has. A text that has grown too long will be refused.
            if sign.is_ascii_digit() && count.len() < 3 {
                count.push(sign);
            } else if held.len() <= LONGEST {
                held.extend(std::iter::repeat_n(sign, std::mem::take(&mut count).parse().unwrap_or(1)));
            }
        }
        let round = turn.parse::<u64>().map_or_else(|_| turn.to_owned(), |turn| turn.div_ceil(2).to_string());
        self.plain =
            [&format!("{board}[{held}{count}]"), ["w", "b"][side], "-", "-", "0", &round].map(str::to_owned).into();
    }

    fn translate_symbols(&mut self, rules: &Rules) {
        let board = &mut self.plain[0];
        if rules.notation.tilde.is_none() && board.contains('~') {
            board.retain(|sign| sign != '~');
            self.warnings.push("`~` marks a promoted piece, which makes no difference in this game".to_owned());
        }
        let (placement, mut is_bracketed) = (super::placement(rules), false);
        let translated = board.chars().map(|sign| {
            is_bracketed = sign == '(' || is_bracketed && sign != ')';
            let other = rules.notation.other_symbols.iter().find(|(other, _)| other.eq_ignore_ascii_case(&sign));
            match other.filter(|_| !is_bracketed) {
                Some(&(_, kind)) => placement.symbol(motley_lang::ir::PieceWord::new(sign.is_lowercase().into(), kind)),
                None => sign.to_string(),
            }
        });
        *board = translated.collect();
    }

    fn translate_side(&mut self, rules: &Rules) {
        let Some(side) = self.plain.get_mut(1).filter(|side| !rules.about.players.contains(side)) else { return };
        *side = side.to_lowercase();
        if let Some(&(_, player)) = rules.notation.other_sides.iter().find(|(other, _)| other.to_lowercase() == *side) {
            side.clone_from(&rules.about.players[player]);
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
