//! The statements in a rule's body.

use super::{Parsed, Parser};
use crate::{
    Diagnostic,
    ir::Assign,
    limits,
    syntax::{Action, Name, Statement},
};

const KEYWORDS: [&str; 22] = [
    "let", "choose", "require", "go", "swap", "drop", "become", "give", "capture", "discard", "create", "put", "take",
    "empty", "permute", "play", "odds", "may", "either", "if", "for", "with",
];

impl Parser<'_> {
    pub(super) fn statements(&mut self) -> Parsed<Vec<Statement>> {
        let statements = self.block(Self::statement)?;
        match statements.get(limits::STATEMENTS) {
            Some(extra) => {
                let message = format!("a block may have {} statements", limits::STATEMENTS);
                self.fail(Diagnostic::error(extra.span, message))
            }
            None => Ok(statements),
        }
    }

    /// `a | b | c`
    pub(super) fn rule_names(&mut self) -> Parsed<Vec<Name>> {
        let mut names = vec![self.name("the name of a rule")?];
        while self.eat("|") {
            names.push(self.name("the name of a rule")?);
        }
        Ok(names)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let start = self.peek().span;
        let assigns = self.sees_name() && ["=", "+=", "-=", "."].contains(&self.ahead(1).text);
        let action = if assigns { self.assignment()? } else { self.action()? };
        Ok(Statement { action, span: self.since(start) })
    }

    fn assignment(&mut self) -> Parsed<Action> {
        let place = self.tight_term()?;
        let assign = match self.keyword("an assignment", &["=", "+=", "-="])?.text.as_str() {
            "=" => Assign::Set,
            "+=" => Assign::Add,
            _ => Assign::Subtract,
        };
        Ok(Action::Assign(place, assign, self.term()?))
    }

    fn term_after(&mut self, phrase: &str) -> Parsed<crate::syntax::Term> {
        self.expect(phrase)?;
        self.term()
    }

    /// A block, or a single statement that stands for one.
    fn block_or_statement(&mut self) -> Parsed<Vec<Statement>> {
        if self.sees("{") { self.statements() } else { Ok(vec![self.nested(Self::statement)?]) }
    }

    fn action(&mut self) -> Parsed<Action> {
        let keyword = self.keyword("a statement, such as `go to`, `require` or `become`", &KEYWORDS)?;
        Ok(match keyword.text.as_str() {
            "let" => Action::Let(self.name("a name")?, self.term_after("=")?),
            "choose" => Action::Choose(self.tight_term()?, self.term_after("in")?),
            "require" => Action::Require(self.term()?),
            "go" => {
                let target = self.term_after("to")?;
                let mut others = Vec::new();
                while self.eat("while") {
                    others.push((self.term()?, self.term_after("goes to")?));
                }
                Action::Go(target, others)
            }
            "swap" => Action::Swap(self.term_after("with")?),
            "drop" => Action::Drop(self.term_after("on")?),
            "become" => Action::Become(self.term()?),
            "give" => Action::Give(self.term_after("to")?),
            "capture" if self.eat("one of") => Action::CaptureOne(self.term()?),
            "capture" => Action::Capture(self.term()?),
            "discard" => Action::Discard(self.term()?),
            "create" => Action::Create(self.term()?, self.term_after("on")?),
            "put" => Action::Put(self.tight_term()?, self.term_after("in")?),
            "take" => Action::Take(self.term()?, self.term_after("from")?),
            "empty" => Action::Empty(self.term()?),
            "permute" => Action::Permute(self.term()?, self.term_after("by")?),
            "play" => Action::Play(self.rule_names()?),
            "odds" => Action::Odds(self.term()?),
            "may" => Action::May(self.block_or_statement()?),
            "either" => {
                let mut options = Vec::new();
                while options.is_empty() || self.eat("or") {
                    options.push((self.name("the option's name")?, self.statements()?));
                }
                Action::Either(options)
            }
            "if" => {
                let (condition, yes) = (self.term()?, self.statements()?);
                Action::If(condition, yes, if self.eat("else") { self.block_or_statement()? } else { Vec::new() })
            }
            "for" => Action::For(self.name("a name")?, self.term_after("in")?, self.statements()?),
            _ => Action::With(self.term()?, self.statements()?),
        })
    }
}
