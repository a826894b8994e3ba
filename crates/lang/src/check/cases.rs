//! Choices and loops, which are written out once for each direction, number, axis or player.

use super::{
    Checked, Checker, Value,
    statements::{branch, label},
};
use crate::{
    Span,
    board::AXES,
    ir::{Act, Arithmetic, Assign, Expr, Label, Op, Role, Stmt, Type},
    syntax::{Declared, Name, Statement, Term},
};

/// The most numbers that a choice or a loop may range over.
const LONGEST_RANGE: i64 = 1024;

/// One of the values that a choice or a loop is written out for.
struct Case {
    label: Label,
    value: Value,
    /// Whether it is among them in this position.
    guard: Expr,
}

impl Checker<'_> {
    /// Returns whether the rest of the block has been taken in, once for each option.
    pub(super) fn choose(
        &mut self,
        place: &Term,
        options: &Term,
        rest: &[Statement],
        out: &mut Vec<Stmt>,
    ) -> Checked<bool> {
        self.needs_choices(place.span)?;
        let name = place.as_name().filter(|name| !matches!(self.declared(name), Some(Declared::Variable(_))));
        let target = if name.is_none() { Some(self.place(place, Assign::Set)?) } else { None };
        let bind = |checker: &mut Self, value: Value, out: &mut Vec<Stmt>| {
            match (&name, target.clone()) {
                (Some(name), _) => checker.scope.locals.push((name.text.clone(), value)),
                (_, Some((act, whose, ty))) => {
                    out.push(Stmt::new(act, vec![whose, checker.coerce(value, ty, options.span)?]))
                }
                _ => {}
            }
            Ok(())
        };
        let value = self.value(options)?;
        if let Some(ty @ (Type::Cells | Type::Kinds)) = value.ty() {
            let set = self.coerce(value, ty, options.span)?;
            let role = match &name {
                Some(name) if Some(&name.text) == self.partner.as_ref() => Role::Partner,
                Some(name) if self.is_addition(&name.text) => Role::Addition,
                _ => Role::Other,
            };
            let chosen = self.pick_from(set, role, options.span, out)?;
            return bind(self, Value::Expr(chosen), out).map(|()| false);
        }
        let cases = self.cases(value, options.span)?;
        let options = self.each(cases, |checker, Case { label, value, guard }| {
            checker.within(checker.scope.clone(), |checker| {
                let mut body = vec![Stmt::require(guard)];
                bind(checker, value, &mut body)?;
                body.extend(checker.block(rest)?);
                Ok((Label { prompt: name.as_ref().map(|name| name.text.clone()), ..label }, body))
            })
        })?;
        out.push(branch(options));
        Ok(true)
    }

    pub(super) fn for_each(
        &mut self,
        name: &Name,
        over: &Term,
        body: &[Statement],
        out: &mut Vec<Stmt>,
    ) -> Checked<()> {
        let value = self.value(over)?;
        if value.ty() != Some(Type::Cells) {
            for Case { value, guard, .. } in self.cases(value, over.span)? {
                let body = self.with_local(&name.text, value, |checker| checker.inner_block(body))?;
                out.push(Stmt::when(guard, body, Vec::new()));
            }
            return Ok(());
        }
        let local = self.new_local(over.span)?;
        let (act, args, member, guard) = match value {
            Value::Victims(kinds) => {
                let piece = Expr::leaf(Op::Local(local), Type::Piece);
                let kind = self.coerce(Value::Expr(piece.clone()), Type::Kinds, over.span)?;
                let is_any = kinds == Expr::kinds(self.build().all_kinds);
                let wanted = self.build().any(self.build().arithmetic(Arithmetic::Both, kind, kinds));
                (Act::ForVictims(local), Vec::new(), piece, (!is_any).then_some(wanted))
            }
            cells => (
                Act::ForCells(local),
                vec![self.coerce(cells, Type::Cells, over.span)?],
                Expr::cells(Op::Chosen(local)),
                None,
            ),
        };
        let body = self.with_local(&name.text, Value::Expr(member), |checker| checker.inner_block(body))?;
        let body = if let Some(guard) = guard { vec![Stmt::when(guard, body, Vec::new())] } else { body };
        out.push(Stmt { act, args, blocks: vec![body] });
        Ok(())
    }

    fn cases(&mut self, value: Value, span: Span) -> Checked<Vec<Case>> {
        let sure = |text: String, value| Case { label: label(text, false), value, guard: Expr::truth(true) };
        Ok(match value {
            Value::Range(low, high) if high.saturating_sub(low) < LONGEST_RANGE => {
                (low..=high).map(|number| sure(number.to_string(), Value::Expr(Expr::number(number)))).collect()
            }
            Value::Range(..) => return self.refuse(span, format!("this may range over {LONGEST_RANGE} numbers")),
            Value::Axes(axes) => {
                axes.into_iter().map(|axis| sure(AXES[axis].into(), Value::Axes(vec![axis]))).collect()
            }
            Value::Players => self
                .about
                .players
                .iter()
                .enumerate()
                .map(|(player, name)| sure(name.clone(), Value::Expr(Expr::player(player))))
                .collect(),
            Value::Expr(pattern) if pattern.ty == Type::Pattern => self.direction_cases(&pattern, span)?,
            kinds if kinds.is_kinds() => {
                let (kinds, build) = (self.coerce(kinds, Type::Kinds, span)?, self.build());
                let case = |(kind, info): (usize, &motley_game::KindInfo)| Case {
                    guard: build.any(build.arithmetic(Arithmetic::Both, kinds.clone(), Expr::kinds(1 << kind))),
                    ..sure(info.name.clone(), Value::Expr(Expr::kinds(1 << kind)))
                };
                self.about.kinds.iter().enumerate().map(case).filter(|case| !case.guard.is_false()).collect()
            }
            other => {
                let expected = "cells, kinds, directions, `players` or a range such as `1..3`";
                return self.refuse(span, format!("expected {expected}, found {}", other.description()));
            }
        })
    }

    fn direction_cases(&mut self, pattern: &Expr, span: Span) -> Checked<Vec<Case>> {
        let mut directions = Vec::new();
        let mut is_plain = true;
        collect_directions(pattern, &mut directions, &mut is_plain);
        if !is_plain {
            return self.refuse(span, "expected directions, such as `orthogonal`, found a longer pattern");
        }
        let case = |direction| Case {
            label: label(self.board.direction_name(direction), true),
            value: Value::Expr(Expr::step(&[direction])),
            guard: self.includes(pattern, direction),
        };
        Ok(directions.into_iter().map(case).collect())
    }

    fn includes(&self, pattern: &Expr, direction: u16) -> Expr {
        let mut parts = pattern.args.iter().map(|part| self.includes(part, direction));
        match &pattern.op {
            Op::Step(directions) => Expr::truth(directions.contains(&direction)),
            Op::Either => self.build().or(parts),
            Op::If => {
                let (yes, no) = (parts.nth(1), parts.next());
                self.build().node(
                    Op::If,
                    Type::Bool,
                    [Some(pattern.args[0].clone()), yes, no].into_iter().flatten().collect(),
                )
            }
            _ => Expr::truth(false),
        }
    }
}

fn collect_directions(pattern: &Expr, all: &mut Vec<u16>, is_plain: &mut bool) {
    match (&pattern.op, pattern.args.as_slice()) {
        (Op::Step(directions), _) => {
            let new: Vec<u16> = directions.iter().copied().filter(|direction| !all.contains(direction)).collect();
            all.extend(new);
        }
        (Op::Either, parts) | (Op::If, [_, parts @ ..]) => {
            parts.iter().for_each(|part| collect_directions(part, all, is_plain))
        }
        _ => *is_plain = false,
    }
}
