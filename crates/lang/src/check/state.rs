//! Counters, variables and hands.

use super::{Checked, Checker, Failed, Value};
use crate::{
    Diagnostic, Span,
    ir::{
        Act, Assign, Audience, Counter, Domain, Expr, Field, Hand, Lifetime, Op, PieceWord, Stmt, Type, Variable, slot,
    },
    limits,
    syntax::{Declared, Form, Infix, Name, Qualities, Term, VariableSyntax},
};

/// For variables and hands together.
const MOST_NUMBERS: usize = 1 << 15;

impl Checker<'_> {
    pub(super) fn declare_state(&mut self) -> Checked<()> {
        self.each(self.game.declarations(), |checker, declaration| match &declaration.what {
            Declared::Counter(domain) => checker.declare_counter(&declaration.name, domain),
            Declared::Variable(syntax) => checker.declare_variable(&declaration.name, syntax),
            Declared::Hand(qualities) => checker.declare_hand(&declaration.name, qualities),
            _ => Ok(()),
        })
        .map(drop)
    }

    fn domain(&mut self, term: &Term) -> Checked<Domain> {
        let words = [
            ("bool", Domain::Bool),
            ("cell", Domain::Cells { single: true }),
            ("cells", Domain::Cells { single: false }),
            ("kind", Domain::Kinds { single: true }),
            ("kinds", Domain::Kinds { single: false }),
            ("player", Domain::Player),
        ];
        let text = self.report.sources.quote(term.span);
        if let Some(&(_, domain)) = words.iter().find(|(word, _)| *word == text) {
            return Ok(domain);
        }
        if matches!(*term.form, Form::Binary(Infix::Range, ..))
            && let Value::Range(low, high) = self.value(term)?
        {
            return Ok(Domain::Range(low, high));
        }
        let message = "expected `bool`, `cell`, `cells`, `kind`, `kinds`, `player` or a range such as `0..3`";
        self.fail(Diagnostic::error(term.span, message).suggest(&text, words.map(|(word, _)| word)))
    }

    fn declare_counter(&mut self, name: &Name, domain: &Term) -> Checked<()> {
        let (max, ty) = match self.domain(domain)? {
            Domain::Bool => (1, Type::Bool),
            Domain::Range(0, max) => (max, Type::Number),
            _ => return self.refuse(domain.span, "a counter is `bool`, or a range from 0 such as `0..3`"),
        };
        let shift =
            self.counters.last().map_or(PieceWord::FIRST_COUNTER_BIT, |last| last.field.shift + last.field.width);
        let width = (64 - max.leading_zeros()).max(1) as u8;
        if u32::from(shift + width - PieceWord::FIRST_COUNTER_BIT) > limits::COUNTER_BITS {
            return self
                .refuse(domain.span, format!("the counters on a piece may take {} bits in all", limits::COUNTER_BITS));
        }
        self.counters.push(Counter { name: name.text.clone(), field: Field { shift, width, max: max as u32 }, ty });
        Ok(())
    }

    /// Reserves `count` slots among the sets or the numbers, and as many again for what ages by itself.
    fn reserve(&mut self, are_sets: bool, count: usize, lifetime: Lifetime, span: Span) -> Checked<usize> {
        let (next, limit) = if are_sets { (&mut self.sets, slot::COUNT) } else { (&mut self.numbers, MOST_NUMBERS) };
        let first = *next;
        *next += count * if lifetime == Lifetime::NextTurn { 2 } else { 1 };
        if *next > limit { self.refuse(span, "this game has too many variables and hands") } else { Ok(first) }
    }

    fn declare_variable(&mut self, name: &Name, syntax: &VariableSyntax) -> Checked<()> {
        let domain = self.domain(&syntax.domain)?;
        let Qualities { lifetime, until_touched, seen_by, counts_on, .. } = &syntax.qualities;
        if (*until_touched || counts_on.is_some()) && domain.ty() != Type::Cells {
            return self.refuse(name.span, "`until touched` and `counts on` are for variables that hold cells");
        }
        if matches!(seen_by, Audience::Owner | Audience::Others) && !syntax.each_player {
            return self.fail(
                Diagnostic::error(name.span, "this variable has no owner").help("write `of player` after its name"),
            );
        }
        let index = self.add_variable(&name.text, domain, syntax.each_player, *lifetime, name.span)?;
        let variable = &mut self.variables[usize::from(index)];
        (variable.until_touched, variable.seen_by) = (*until_touched, *seen_by);
        Ok(())
    }

    fn add_variable(
        &mut self,
        name: &str,
        domain: Domain,
        each_player: bool,
        lifetime: Lifetime,
        span: Span,
    ) -> Checked<u16> {
        let copies = if each_player { self.board.players() } else { 1 };
        let slot = self.reserve(domain.ty() == Type::Cells, copies, lifetime, span)?;
        self.variables.push(Variable {
            name: name.to_owned(),
            domain,
            each_player,
            initial: None,
            lifetime,
            until_touched: false,
            seen_by: Audience::All,
            counts_if: None,
            counts_on: None,
            slot,
            copies,
            is_read: true,
        });
        Ok(self.variables.len() as u16 - 1)
    }

    /// The parts of variables' declarations that may refer to anything else.
    pub(super) fn qualify_variables(&mut self) -> Checked<()> {
        self.each(self.game.declarations(), |checker, declaration| {
            let Declared::Variable(syntax) = &declaration.what else { return Ok(()) };
            // Not by `variable`, which would count this as a use.
            let index = checker.variables.iter().position(|known| known.name == declaration.name.text).ok_or(Failed)?;
            let ty = checker.variables[index].domain.ty();
            let mut optional = |term: &Option<Term>, ty| term.as_ref().map(|term| checker.typed(term, ty)).transpose();
            let initial = optional(&syntax.initial, ty);
            let (counts_if, counts_on) =
                (optional(&syntax.qualities.counts_if, Type::Bool), optional(&syntax.qualities.counts_on, Type::Cells));
            let variable = &mut checker.variables[index];
            (variable.initial, variable.counts_if, variable.counts_on) = (initial?, counts_if?, counts_on?);
            match (variable.initial.as_ref().and_then(Expr::as_scalar), variable.domain, &syntax.initial) {
                (Some(value), domain, Some(term)) if domain.clamp(value) != value => {
                    checker.refuse(term.span, "this lies outside the variable's range")
                }
                _ => Ok(()),
            }
        })
        .map(drop)
    }

    fn declare_hand(&mut self, name: &Name, qualities: &Qualities) -> Checked<()> {
        if qualities.until_touched || qualities.counts_if.is_some() || qualities.counts_on.is_some() {
            return self.refuse(name.span, "`until touched` and `counts` are for variables, not hands");
        }
        let (players, kinds, lifetime) = (self.board.players(), self.about.kinds.len(), qualities.lifetime);
        let slot = self.reserve(false, players * kinds, lifetime, name.span)?;
        self.hands.push(Hand { name: name.text.clone(), lifetime, seen_by: qualities.seen_by, slot, kinds, players });
        Ok(())
    }

    fn find(&mut self, name: &Name, what: &str, known: Vec<String>) -> Checked<usize> {
        let text = self.final_name(name);
        self.used.insert(text.clone());
        match known.iter().position(|known| *known == text) {
            Some(index) => Ok(index),
            None if matches!(self.game.declared(&text), Some(Declared::Broken)) => Err(Failed),
            None => self.fail(self.game.unknown(name, what, known.iter().map(String::as_str))),
        }
    }

    pub(super) fn variable(&mut self, name: &Name) -> Checked<u16> {
        self.find(name, "variable", self.variables.iter().map(|variable| variable.name.clone()).collect())
            .map(|index| index as u16)
    }

    pub(super) fn hand(&mut self, name: &Name) -> Checked<u16> {
        self.find(name, "hand", self.hands.iter().map(|hand| hand.name.clone()).collect()).map(|index| index as u16)
    }

    pub(super) fn counter_index(&mut self, name: &Name) -> Checked<usize> {
        self.find(name, "counter", self.counters.iter().map(|counter| counter.name.clone()).collect())
    }

    pub(super) fn counter(&mut self, name: &Name) -> Checked<Counter> {
        self.counter_index(name).map(|index| self.counters[index].clone())
    }

    /// `first.to` and the like: a variable that the phase's move sets, and that lasts for the turn.
    pub(super) fn remembered(&mut self, phase: usize, fact: &Name) -> Checked<Value> {
        let reach: i64 = self.board.frame.size.iter().map(|&length| 2 * i64::from(length)).product();
        let mover = Expr { op: Op::KindOf, ty: Type::Kinds, args: vec![Expr::leaf(Op::Mover, Type::Piece)] };
        let facts = [
            ("from", Domain::Cells { single: true }, Expr::cells(Op::From)),
            ("to", Domain::Cells { single: true }, Expr::cells(Op::To)),
            ("arrived", Domain::Cells { single: false }, Expr::cells(Op::Arrived)),
            ("offset", Domain::Range(-reach, reach), Expr::leaf(Op::Offset, Type::Number)),
            ("captures", Domain::Bool, Expr::leaf(Op::Captures, Type::Bool)),
            ("mover", Domain::Kinds { single: true }, mover),
            ("played", Domain::Bool, Expr::truth(true)),
        ];
        let Some((_, domain, value)) = facts.iter().find(|(word, ..)| *word == fact.text) else {
            let error = Diagnostic::error(
                fact.span,
                "a phase remembers its `from`, `to`, `arrived`, `offset`, `captures`, `mover` and `played`",
            );
            return self.fail(error.suggest(&fact.text, facts.iter().map(|known| known.0)));
        };
        let name = format!("{}.{}", self.phase_names[phase], fact.text);
        let index = match self.variables.iter().position(|variable| variable.name == name) {
            Some(index) => index as u16,
            None => {
                let index = self.add_variable(&name, *domain, false, Lifetime::Turn, fact.span)?;
                self.remembered[phase]
                    .push(Stmt::new(Act::Assign(index, Assign::Set), vec![Expr::player(0), value.clone()]));
                index
            }
        };
        Ok(Value::Expr(Expr::leaf(Op::Variable(index), domain.ty())))
    }
}
