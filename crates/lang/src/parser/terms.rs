//! Expressions, by precedence climbing.

use std::rc::Rc;

use super::{Parsed, Parser};
use crate::{
    lexer::TokenKind,
    syntax::{Form, Infix, Prefix, Repeat, Term},
};

/// How tightly each operator binds.
const NEGATION: u8 = 3;
const COMPARISON: u8 = 4;
const RANGE: u8 = 5;
const SEQUENCE: u8 = 9;
const INFIXES: [(&str, Infix, u8); 20] = [
    ("or", Infix::Or, 1),
    ("and", Infix::And, 2),
    ("==", Infix::Equal, COMPARISON),
    ("!=", Infix::NotEqual, COMPARISON),
    ("<", Infix::Less, COMPARISON),
    ("<=", Infix::AtMost, COMPARISON),
    (">", Infix::Greater, COMPARISON),
    (">=", Infix::AtLeast, COMPARISON),
    ("in", Infix::In, COMPARISON),
    ("not in", Infix::In, COMPARISON),
    ("is not", Infix::Is, COMPARISON),
    ("is", Infix::Is, COMPARISON),
    ("..", Infix::Range, RANGE),
    ("|", Infix::Union, 6),
    ("&", Infix::Intersect, 7),
    ("-", Infix::Minus, 7),
    ("+", Infix::Plus, 7),
    ("*", Infix::Times, 8),
    ("/", Infix::Divide, 8),
    ("%", Infix::Remainder, 8),
];

impl Parser<'_> {
    pub(super) fn term(&mut self) -> Parsed<Term> {
        self.nested(|parser| {
            let set = parser.operators(0)?;
            if !parser.eat("where") {
                return Ok(set);
            }
            let condition = parser.term()?;
            let span = set.span.to(condition.span);
            Ok(Term::new(Form::Where(set, condition), span))
        })
    }

    /// An expression that stops at `in`, `or` and the like, where those belong to the statement.
    pub(super) fn tight_term(&mut self) -> Parsed<Term> {
        self.operators(RANGE)
    }

    fn operators(&mut self, weakest: u8) -> Parsed<Term> {
        self.nested(|parser| {
            let mut left = parser.prefixed(weakest)?;
            loop {
                if weakest <= SEQUENCE && parser.sees_pattern() {
                    left = Term::binary(Infix::Then, left, parser.postfixed()?);
                } else if let Some(&(text, infix, strength)) =
                    INFIXES.iter().find(|(text, _, strength)| *strength >= weakest && parser.eat(text))
                {
                    parser.skip_newlines();
                    left = Term::binary(infix, left, parser.operators(strength + 1)?);
                    if text.contains("not") {
                        left = left.negated();
                    }
                } else {
                    return Ok(left);
                }
                parser.deepen()?;
            }
        })
    }

    /// `from` and `to` are never patterns, and so may follow an expression as part of a statement.
    fn sees_pattern(&self) -> bool {
        self.sees("(") || self.sees("[") || self.sees_name() && !self.sees("from") && !self.sees("to")
    }

    fn prefixed(&mut self, weakest: u8) -> Parsed<Term> {
        let start = self.peek().span;
        let words = [("not", Prefix::Not), ("afterwards", Prefix::Afterwards), ("always", Prefix::Always)];
        let form = if let Some((_, prefix)) = words.into_iter().find(|(word, _)| self.eat(word)) {
            Form::Prefix(prefix, self.operators(NEGATION)?)
        } else if self.eat("-") {
            Form::Prefix(Prefix::Negative, self.operators(SEQUENCE + 1)?)
        } else if self.eat("suppose") {
            Form::Suppose(self.statements()?, self.operators(NEGATION)?)
        } else if self.eat("if") {
            let condition = self.term()?;
            self.skip_newlines();
            self.expect("then")?;
            self.skip_newlines();
            let yes = self.term()?;
            self.expect("else")?;
            self.skip_newlines();
            Form::If(condition, yes, self.operators(weakest.min(RANGE))?)
        } else {
            return self.postfixed();
        };
        Ok(Term::new(form, self.since(start)))
    }

    fn postfixed(&mut self) -> Parsed<Term> {
        let mut term = self.primary()?;
        loop {
            let start = term.span;
            let attached = !self.peek().after_space;
            let next = self.ahead(1);
            let operand_follows = !next.after_space && matches!(next.kind, TokenKind::Word | TokenKind::Number);
            let repeats = [("?", Repeat::Maybe), ("*", Repeat::Any), ("+", Repeat::AtLeastOnce)];
            let form = if attached && self.sees("(") {
                Form::Call(term, self.arguments()?)
            } else if self.eat(".") {
                Form::Field(term, self.name("a name after the dot")?)
            } else if self.eat("without") {
                Form::Without(term, self.rule_names()?)
            } else if let Some((_, repeat)) =
                repeats.into_iter().find(|(symbol, _)| attached && !operand_follows && self.eat(symbol))
            {
                Form::Repeat(repeat, term)
            } else {
                return Ok(term);
            };
            term = Term::new(form, self.since(start));
            self.deepen()?;
        }
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Term>> {
        self.expect("(")?;
        self.skip_newlines();
        let arguments = if self.sees(")") { Vec::new() } else { self.list(Self::term)? };
        self.close(")")?;
        Ok(arguments)
    }

    fn close(&mut self, bracket: &str) -> Parsed<()> {
        let line_end = self.at;
        self.skip_newlines();
        if !self.sees(bracket) {
            self.at = line_end;
        }
        self.expect(bracket)
    }

    fn primary(&mut self) -> Parsed<Term> {
        let start = self.peek().span;
        let form = match self.peek().kind {
            TokenKind::Number => Form::Number(self.number()?),
            TokenKind::Text => Form::Text(self.text("text")?.text),
            _ if self.eat("(") => {
                self.skip_newlines();
                let inner = self.term()?;
                self.close(")")?;
                Rc::unwrap_or_clone(inner.form)
            }
            _ if self.eat("[") => {
                let inner = self.term()?;
                self.close("]")?;
                Form::Test(inner)
            }
            _ if self.eat("can") => Form::Can(self.name("the name of a move rule")?),
            _ if self.eat("attacked by") => Form::AttackedBy(self.nested(Self::postfixed)?),
            _ => Form::Name(self.name("a value")?.text),
        };
        Ok(Term::new(form, self.since(start)))
    }
}
