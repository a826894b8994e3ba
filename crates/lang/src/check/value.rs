//! What a term can stand for, and how one type serves as another.

use super::{Checked, Checker};
use crate::{
    Diagnostic, Span, betza,
    ir::{Arithmetic, Expr, Op, Type},
    syntax::Term,
};

/// All but `Expr` exist only while checking.
#[derive(Clone)]
pub enum Value {
    Expr(Expr),
    /// `none`, which takes the type of its surroundings.
    Nothing,
    /// The captured pieces of these kinds.
    Victims(Expr),
    Hand {
        hand: u16,
        player: Expr,
        kinds: Expr,
    },
    Range(i64, i64),
    Axes(Vec<usize>),
    Players,
    /// A pattern that differs for moving and capturing.
    Betza {
        steps: Expr,
        captures: Expr,
    },
}

pub fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "a condition",
        Type::Number => "a number",
        Type::Kinds => "kinds of piece",
        Type::Player => "a player",
        Type::Piece => "a piece",
        Type::Cells => "cells",
        Type::Pattern => "a pattern",
    }
}

impl Value {
    /// The type that it has when nothing else is asked of it.
    pub fn ty(&self) -> Option<Type> {
        match self {
            Self::Expr(expr) => Some(expr.ty),
            Self::Victims(_) => Some(Type::Cells),
            Self::Hand { .. } => Some(Type::Kinds),
            Self::Betza { .. } => Some(Type::Pattern),
            _ => None,
        }
    }

    pub fn is_kinds(&self) -> bool {
        matches!(self.ty(), Some(Type::Kinds | Type::Piece))
    }

    pub fn description(&self) -> &'static str {
        match self {
            Self::Expr(expr) => type_name(expr.ty),
            Self::Nothing => "`none`",
            Self::Victims(_) => "the victims",
            Self::Hand { .. } => "a hand",
            Self::Range(..) => "a range of numbers",
            Self::Axes(_) => "a coordinate without its brackets",
            Self::Players => "the players",
            Self::Betza { .. } => "a pattern that moves and captures differently",
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Expr(expr) | Self::Victims(expr) | Self::Hand { kinds: expr, .. } => expr.size(),
            Self::Betza { steps, captures } => steps.size() + captures.size(),
            _ => 1,
        }
    }
}

impl Checker<'_> {
    pub(super) fn typed(&mut self, term: &Term, ty: Type) -> Checked<Expr> {
        let value = self.value(term)?;
        self.coerce(value, ty, term.span)
    }

    pub(super) fn coerce(&mut self, value: Value, ty: Type, span: Span) -> Checked<Expr> {
        let build = self.build();
        Ok(match (value, ty) {
            (Value::Expr(expr), _) if expr.ty == ty => expr,
            (Value::Nothing, Type::Cells) => Expr::no_cells(),
            (Value::Nothing, Type::Kinds) => Expr::kinds(0),
            (Value::Nothing, Type::Pattern) => Expr::nowhere(),
            (Value::Expr(expr), Type::Cells) if expr.ty == Type::Kinds => build.holding(expr),
            (Value::Expr(expr), Type::Kinds) if expr.ty == Type::Piece => build.node(Op::KindOf, ty, vec![expr]),
            (Value::Expr(expr), Type::Kinds) if expr.ty == Type::Cells => build.node(Op::KindsOn, ty, vec![expr]),
            (Value::Expr(expr), Type::Piece) if expr.ty == Type::Cells => build.node(Op::PieceOn, ty, vec![expr]),
            (Value::Victims(kinds), Type::Cells) => build.node(Op::Victims, ty, vec![kinds]),
            (Value::Victims(kinds), Type::Kinds) => {
                build.arithmetic(Arithmetic::Both, Expr::leaf(Op::VictimKinds, ty), kinds)
            }
            (Value::Hand { hand, player, kinds }, Type::Kinds) => {
                let held = build.node(Op::As, ty, vec![player, Expr::leaf(Op::HandKinds(hand), ty)]);
                build.arithmetic(Arithmetic::Both, held, kinds)
            }
            (value, _) => return self.mismatch(&value, ty, span),
        })
    }

    fn mismatch<T>(&mut self, found: &Value, ty: Type, span: Span) -> Checked<T> {
        let error = Diagnostic::error(span, format!("expected {}, found {}", type_name(ty), found.description()));
        let text = self.report.sources.quote(span);
        let help = match (found.ty(), ty) {
            (Some(Type::Cells | Type::Kinds), Type::Bool) => {
                format!("to ask whether there are any, write `any({text})`")
            }
            (Some(Type::Cells | Type::Kinds), Type::Number) => format!("to count them, write `count({text})`"),
            (Some(Type::Pattern), Type::Cells) => "a pattern needs somewhere to start, as in `forward(from)`".into(),
            (Some(Type::Piece), Type::Cells) => "the mover's cells are `from` and `to`".into(),
            (Some(Type::Kinds), Type::Pattern) if text.contains(' ') && !text.starts_with('(') => {
                format!("for how they move, write `({text}).moves`")
            }
            (Some(Type::Kinds), Type::Pattern) => format!("for how it moves, write `{text}.moves`"),
            (Some(Type::Pattern), Type::Number | Type::Bool) => "join patterns with `|`".into(),
            (Some(Type::Player), Type::Kinds | Type::Cells) => {
                format!("that player's pieces are `{text}.mine`, and a piece's player is `owner(mover)`")
            }
            (Some(Type::Cells), Type::Pattern) => format!("to test a cell on the way, write `[{text}]`"),
            (Some(Type::Pattern), Type::Pattern) => "leave out `m` and `c` here".into(),
            _ => return self.fail(error),
        };
        self.fail(error.help(help))
    }

    /// The type that serves for both values.
    pub(super) fn common_type(a: &Value, b: &Value) -> Option<Type> {
        match (a.ty(), b.ty()) {
            (Some(Type::Kinds | Type::Piece), Some(Type::Cells)) => Some(Type::Cells),
            (Some(Type::Piece), Some(Type::Kinds) | None) | (None, Some(Type::Piece)) => Some(Type::Kinds),
            (a, b) => a.or(b),
        }
    }

    /// A pattern's two halves: for moving and for capturing.
    pub(super) fn halves(&mut self, value: Value, span: Span) -> Checked<[Expr; 2]> {
        match value {
            Value::Betza { steps, captures } => Ok([steps, captures]),
            other => self.coerce(other, Type::Pattern, span).map(|pattern| [pattern.clone(), pattern]),
        }
    }

    pub(super) fn whole([steps, captures]: [Expr; 2]) -> Value {
        if steps == captures { Value::Expr(steps) } else { Value::Betza { steps, captures } }
    }

    pub(super) fn betza(&mut self, text: &str, span: Span) -> Checked<Value> {
        let parts = betza::parse(text, &self.board).or_else(|cause| self.refuse(span, cause))?;
        let mut halves = [Vec::new(), Vec::new()];
        for part in parts {
            for &vector in &part.vectors {
                let strides = self.each(part.strides(vector), |checker, stride| checker.steps(&[stride], span))?;
                let line = part.line(&self.build(), strides);
                self.spend(line.size(), span)?;
                for (half, applies) in halves.iter_mut().zip([part.steps, part.captures]) {
                    half.extend(applies.then(|| line.clone()));
                }
            }
        }
        Ok(Self::whole(halves.map(|lines| self.build().either(lines))))
    }

    /// The value as another player sees it.
    pub(super) fn seen_by(&self, viewer: Expr, value: Value) -> Value {
        let wrap = |expr: Expr| self.build().node(Op::As, expr.ty, vec![viewer.clone(), expr]);
        match value {
            Value::Expr(expr) => Value::Expr(wrap(expr)),
            Value::Hand { hand, player, kinds } if player.op == Op::Me => Value::Hand { hand, player: viewer, kinds },
            Value::Hand { hand, player, kinds } => Value::Hand { hand, player: wrap(player), kinds },
            Value::Betza { steps, captures } => Value::Betza { steps: wrap(steps), captures: wrap(captures) },
            other => other,
        }
    }
}
