//! What follows a dot: a value under other rules or for another player, a phase's memory, or a piece's property.

use super::{Checked, Checker, Failed, LayerKey, Value};
use crate::{
    Diagnostic, Span,
    board::AXES,
    ir::{Expr, Op, Type},
    syntax::{Declared, Form, Name, Term},
};

/// What stands before a dot, other than a piece or a kind.
pub(super) enum Qualifier {
    Layer(u8),
    Player(Expr),
    Phase(usize),
}

impl Checker<'_> {
    /// `owner.field`, or `owner.field(arguments)`.
    pub(super) fn field(
        &mut self,
        owner: &Term,
        field: &Name,
        arguments: Option<&[Term]>,
        span: Span,
    ) -> Checked<Value> {
        // `chess.knight.moves` is `knight.moves` under the rules of chess.
        if let Form::Field(outer, inner) = &*owner.form
            && let Ok(qualifier @ (Qualifier::Layer(_) | Qualifier::Player(_))) = self.qualifier(outer)?
        {
            let value = self.qualified(qualifier, |checker| checker.field(&Term::named(inner), field, None, span))?;
            return self.applied(value, arguments, span);
        }
        let value = match self.qualifier(owner)? {
            Ok(Qualifier::Phase(phase)) => self.remembered(phase, field)?,
            Ok(qualifier) => match arguments {
                Some(arguments) if self.takes_arguments(field) => {
                    return self.qualified(qualifier, |checker| checker.call(field, arguments, span));
                }
                _ => self.qualified(qualifier, |checker| checker.named(field))?,
            },
            Err(value) => self.property(value, owner.span, field)?,
        };
        self.applied(value, arguments, span)
    }

    pub(super) fn qualifier(&mut self, term: &Term) -> Checked<Result<Qualifier, Value>> {
        if let Some(name) =
            term.as_name().filter(|name| self.local(&name.text).is_none() && self.declared(name).is_none())
        {
            if let Some(phase) = self.phase_names.iter().position(|phase| *phase == name.text) {
                return Ok(Ok(Qualifier::Phase(phase)));
            }
            if let Some(sheet) = self.sheet().ancestors().find(|ancestor| ancestor.id == name.text) {
                return self
                    .layer_for(LayerKey { sheet, without: Vec::new() }, name.span)
                    .map(|layer| Ok(Qualifier::Layer(layer)));
            }
        }
        Ok(match self.value(term)? {
            Value::Expr(player) if player.ty == Type::Player => Ok(Qualifier::Player(player)),
            other => Err(other),
        })
    }

    fn qualified(&mut self, qualifier: Qualifier, check: impl FnOnce(&mut Self) -> Checked<Value>) -> Checked<Value> {
        match qualifier {
            Qualifier::Layer(layer) => self.in_layer(layer, check),
            Qualifier::Player(player) => check(self).map(|value| self.seen_by(player, value)),
            Qualifier::Phase(_) => check(self),
        }
    }

    fn property(&mut self, owner: Value, span: Span, field: &Name) -> Checked<Value> {
        if let Some(Declared::Counter(_)) = self.declared(field) {
            let counter = self.counter(field)?;
            let piece = self.coerce(owner, Type::Piece, span)?;
            return Ok(Value::Expr(self.build().node(Op::Counter(counter.field), counter.ty, vec![piece])));
        }
        let wanted: &[bool] = match field.text.as_str() {
            "steps" => &[false, false],
            "captures" => &[true, true],
            "moves" => &[false, true],
            _ if matches!(self.declared(field), Some(Declared::Broken)) => return Err(Failed),
            axis if AXES.contains(&axis) => {
                let error = Diagnostic::error(field.span, format!("`{axis}` is a function"));
                return self.fail(error.help(format!("write `{axis}({})`", self.report.sources.quote(span))));
            }
            _ => {
                let counters = self.counters.iter().map(|counter| counter.name.as_str());
                let error =
                    self.game.unknown(field, "counter or pattern", counters.chain(["steps", "captures", "moves"]));
                return self.fail(error);
            }
        };
        let kinds = self.coerce(owner, Type::Kinds, span)?;
        let mut half = |captures: bool| match kinds.as_scalar() {
            Some(mask) => {
                let patterns =
                    self.each(crate::ir::bits(mask as u64), |checker, kind| checker.pattern_of(kind, captures, span))?;
                Ok(self.build().either(patterns))
            }
            None => {
                Ok(self.build().node(Op::Moves { layer: self.layer, captures }, Type::Pattern, vec![kinds.clone()]))
            }
        };
        Ok(Self::whole([half(wanted[0])?, half(wanted[1])?]))
    }
}
