//! Rules, and the phases of a turn.

use super::{Parsed, Parser};
use crate::{
    Diagnostic,
    ir::PhaseMode,
    syntax::{Form, Infix, Name, PhaseSyntax, RuleSyntax, Ruling, Sort, Term, TurnSyntax},
};

const CLAUSES: [&str; 11] = ["of", "on", "from", "when", "or", "unless", "at", "after", "for", ":", "{"];

impl RuleSyntax {
    fn bare(sort: Option<Sort>) -> Self {
        Self {
            sort,
            clauses: Vec::new(),
            of: None,
            on: None,
            hand: None,
            when: None,
            or: None,
            unless: None,
            body: None,
            result: None,
            at_turn_end: false,
            after_move: false,
            any_player: false,
        }
    }
}

impl Parser<'_> {
    pub(super) fn rule(&mut self, sort: Option<Sort>) -> Parsed<RuleSyntax> {
        let mut rule = RuleSyntax::bare(sort);
        while !self.at_statement_end() {
            let token = self.peek();
            if !CLAUSES.contains(&token.text) {
                return self.unexpected("`of`, `on`, `when`, a block or the end of the rule", &CLAUSES);
            }
            if let Some(first) = rule.clauses.iter().find(|clause| clause.text == token.text) {
                let error = Diagnostic::error(token.span, format!("this rule has `{}` twice", token.text));
                return self.fail(error.related(first.span, "first here"));
            }
            rule.clauses.push(Name { text: token.text.to_owned(), span: token.span });
            if token.text == "{" {
                rule.body = Some(self.statements()?);
                continue;
            }
            match self.advance().text {
                "of" => rule.of = Some(self.tight_term()?),
                "on" => rule.on = Some(self.term()?),
                "from" => rule.hand = Some(self.name("the name of a hand")?),
                "when" => rule.when = Some(self.term()?),
                "or" => rule.or = Some(self.term()?),
                "unless" => rule.unless = Some(self.term()?),
                "at" => rule.at_turn_end = self.expect("turn end").map(|()| true)?,
                "after" => rule.after_move = self.expect("move").map(|()| true)?,
                "for" => rule.any_player = self.expect("any player").map(|()| true)?,
                _ => rule.result = Some(self.ruling()?),
            }
        }
        Ok(rule)
    }

    fn ruling(&mut self) -> Parsed<Ruling> {
        self.skip_newlines();
        let word = self.keyword("a result", &["win", "lose", "draw", "score", "most", "share", "eliminated"])?;
        Ok(match word.text.as_str() {
            "win" => Ruling::Win,
            "lose" => Ruling::Lose,
            "draw" => Ruling::Draw { by_material: self.eat("by material") },
            "score" => {
                let part = self.number()?;
                self.expect("/")?;
                let whole = self.number()?;
                if whole == 0 || part > whole {
                    let span = self.since(word.span);
                    return self.fail(Diagnostic::error(span, "a score is a fraction from 0 to 1, such as `1/4`"));
                }
                Ruling::Score(part, whole)
            }
            "most" => Ruling::Most(self.term()?),
            "share" => Ruling::Share(self.term()?),
            _ => Ruling::Eliminated,
        })
    }

    /// `prefer a over b` forbids a move of `b` where `a` has one between the same cells.
    pub(super) fn preference(&mut self) -> Parsed<(Name, RuleSyntax)> {
        let preferred = self.name("the name of a move rule")?;
        self.expect("over")?;
        let other = self.name("the name of a move rule")?;
        let span = preferred.span.to(other.span);
        let name = Name { text: format!("{}-over-{}", preferred.text, other.text), span };
        let is_other = Term::binary(Infix::Is, Term::new(Form::Name("rule".into()), span), Term::named(&other));
        let when = Term::binary(Infix::And, is_other, Term::new(Form::Offers(preferred), span));
        Ok((
            name,
            RuleSyntax {
                when: Some(when),
                clauses: vec![Name { text: "when".into(), span }],
                ..RuleSyntax::bare(Some(Sort::Forbid))
            },
        ))
    }

    pub(super) fn turn(&mut self) -> Parsed<TurnSyntax> {
        let mut turn = TurnSyntax::default();
        self.block(|parser| {
            match parser.keyword("a part of a turn", &["phase", "next"])?.text.as_str() {
                "phase" => turn.phases.push(parser.phase()?),
                _ if turn.next.is_some() => return parser.unexpected("one `next` only", &[]),
                _ => turn.next = Some(parser.term()?),
            }
            Ok(())
        })?;
        Ok(turn)
    }

    fn phase(&mut self) -> Parsed<PhaseSyntax> {
        let name = self.name("the phase's name")?;
        let by = if self.eat("by") { Some(self.tight_term()?) } else { None };
        let rules = if self.eat(":") { self.rule_names()? } else { Vec::new() };
        let when = if self.eat("when") { Some(self.term()?) } else { None };
        let mut phase = PhaseSyntax { name, by, rules, when, mode: PhaseMode::Compulsory, times: None };
        while self.eat(",") {
            let open = phase.mode == PhaseMode::Compulsory;
            if open && self.eat("if possible") {
                phase.mode = PhaseMode::IfPossible;
            } else if open && self.eat("optional") {
                phase.mode = PhaseMode::Optional;
            } else if phase.times.is_none() && self.eat("up to") {
                phase.times = Some(match self.sees_name() {
                    true => Term::named(&self.take_name()),
                    false => {
                        let span = self.peek().span;
                        Term::new(Form::Number(self.number()?), span)
                    }
                });
                self.expect("times")?;
            } else {
                return self.unexpected("`if possible` or `optional`, and `up to N times`", &["optional"]);
            }
        }
        Ok(phase)
    }
}
