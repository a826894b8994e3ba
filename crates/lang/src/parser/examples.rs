//! `example` blocks.

use super::{Parsed, Parser};
use crate::{Diagnostic, Example, Step, Verdict, lexer::TokenKind, syntax::Name};

const STEPS: [&str; 13] = [
    "from", "play", "legal", "illegal", "only", "perft", "position", "check", "no", "ongoing", "winner", "draw",
    "scores",
];

impl Parser<'_> {
    pub(super) fn example(&mut self) -> Parsed<Example> {
        let title = self.text("the example's title")?;
        let steps = self.block(|parser| {
            let start = parser.peek().span;
            Ok((parser.step()?, parser.since(start)))
        })?;
        if steps.is_empty() {
            return self.fail(Diagnostic::error(title.span, "this example checks nothing"));
        }
        Ok(Example { title: title.text, span: title.span, steps })
    }

    fn step(&mut self) -> Parsed<Step> {
        let keyword = self.keyword("a step of an example, such as `from`, `play` or `legal`", &STEPS)?;
        let verdict = match keyword.text.as_str() {
            "from" => return Ok(Step::From(self.text("a position")?.text)),
            "position" => return Ok(Step::Position(self.text("a position")?.text)),
            "play" => return Ok(Step::Play(self.moves()?)),
            "legal" => return Ok(Step::Legal(self.moves()?)),
            "only" => return Ok(Step::Only(self.moves()?)),
            "illegal" => return Ok(Step::Illegal { moves: self.moves()?, rule: self.cause()? }),
            "perft" => return Ok(Step::Perft(self.words("a count", Self::unspaced, |word| word.parse().ok())?)),
            "check" => return Ok(Step::Check(true)),
            "no" => return self.expect("check").map(|()| Step::Check(false)),
            "ongoing" => return Ok(Step::Ongoing),
            "winner" => Verdict::Winner(self.name("a player's name")?.text),
            "draw" => Verdict::Draw,
            _ => Verdict::Scores(self.words("a score, such as `1` or `1/4`", Self::unspaced, fraction)?),
        };
        Ok(Step::Over { verdict, reason: self.cause()? })
    }

    fn moves(&mut self) -> Parsed<Vec<String>> {
        let without_number = |word: &str| match word.trim_start_matches(|sign: char| sign.is_ascii_digit()) {
            rest if rest.starts_with('.') => Some(rest.trim_start_matches('.').to_owned()),
            _ => Some(word.to_owned()),
        };
        let mut moves = self.words("a move", Self::spelt_move, without_number)?;
        moves.retain(|word| !word.is_empty());
        if moves.is_empty() { self.unexpected("a move", &[]) } else { Ok(moves) }
    }

    /// A comma with no space after it is part of the move, as in `e2e4,e4a6`.
    fn spelt_move(&mut self) -> Option<Name> {
        let mut spelt = self.unspaced()?;
        while self.sees(",") && self.ahead(1).kind == TokenKind::Word && !self.ahead(1).after_space {
            self.advance();
            spelt.text.extend([",", &self.unspaced()?.text]);
        }
        Some(spelt)
    }

    fn words<T>(
        &mut self,
        expected: &str,
        word: fn(&mut Self) -> Option<Name>,
        read: impl Fn(&str) -> Option<T>,
    ) -> Parsed<Vec<T>> {
        let mut values = Vec::new();
        while values.is_empty() || !self.at_statement_end() && !self.sees("by") {
            let start = self.at;
            let Some(value) = word(self).and_then(|word| read(&word.text)) else {
                self.at = start;
                return self.unexpected(expected, &[]);
            };
            values.push(value);
            self.eat(",");
        }
        Ok(values)
    }

    fn cause(&mut self) -> Parsed<Option<String>> {
        if self.eat("by") { Ok(Some(self.name("the name of a rule")?.text)) } else { Ok(None) }
    }
}

fn fraction(word: &str) -> Option<f64> {
    let (part, whole) = word.split_once('/').unwrap_or((word, "1"));
    let value = f64::from(part.parse::<u32>().ok()?) / f64::from(whole.parse::<u32>().ok()?);
    (value <= 1.0).then_some(value)
}
