//! Calls: of definitions, of patterns, and of the built-in functions.

use super::{Checked, Checker, Value};
use crate::{
    CellSet, Diagnostic, Span,
    board::{AXES, FILE},
    ir::{Arithmetic, Expr, Op, Type},
    limits,
    syntax::{Declared, Form, Infix, Name, Term},
};

/// Each with an example of its use, which also says how many arguments it takes.
pub const FUNCTIONS: [(&str, &str); 26] = [
    ("any", "any(enemy & pawn)"),
    ("no", "no(enemy & pawn)"),
    ("count", "count(mine)"),
    ("sum", "sum(mine, rank(it))"),
    ("min", "min(a, b)"),
    ("max", "max(a, b)"),
    ("abs", "abs(a)"),
    ("files", "files(from)"),
    ("ranks", "ranks(from)"),
    ("levels", "levels(from)"),
    ("copies", "copies(from)"),
    ("span", "span(from, to)"),
    ("covers", "covers(enemy)"),
    ("initial", "initial(mine & pawn)"),
    ("kind", "kind(to)"),
    ("owner", "owner(to)"),
    ("piece-on", "piece-on(to)"),
    ("ride", "ride(diagonal)"),
    ("opposite", "opposite(forward)"),
    ("turn", "turn(45)"),
    ("turn-left", "turn-left(45)"),
    ("turn-right", "turn-right(45)"),
    ("rotation", "rotation(level, 1)"),
    ("leap", "leap(1, 2)"),
    ("vector", "vector(1, 2)"),
    ("map", "map(rank(it), file(it))"),
];

/// These take a coordinate for each axis, so more than their examples show.
const BY_COORDINATES: [(&str, usize); 3] = [("leap", 3), ("vector", 4), ("map", 4)];

impl Checker<'_> {
    /// Whether `name` wants arguments, as opposed to being a pattern that can be applied to some.
    pub(super) fn takes_arguments(&self, name: &Name) -> bool {
        match self.declared(name) {
            Some(Declared::Define(definition)) => !definition.parameters.is_empty(),
            Some(_) => false,
            None if self.local(&name.text).is_some() => false,
            None => FUNCTIONS.iter().any(|function| function.0 == name.text) || AXES.contains(&name.text.as_str()),
        }
    }

    pub(super) fn call(&mut self, name: &Name, arguments: &[Term], span: Span) -> Checked<Value> {
        match (self.declared(name), FUNCTIONS.iter().find(|function| function.0 == name.text)) {
            (Some(Declared::Define(definition)), _) if !definition.parameters.is_empty() => {
                let values = self.each(arguments, Self::value)?;
                self.expand(name, definition, values)
            }
            (None, Some(&(function, usage))) if self.local(function).is_none() => {
                let fewest = usage.matches(',').count() + 1;
                let most = BY_COORDINATES.iter().find(|known| known.0 == function).map_or(fewest, |known| known.1);
                if !(fewest..=most).contains(&arguments.len()) {
                    let message = format!("`{function}` takes {fewest} in brackets, and is given {}", arguments.len());
                    return self.fail(Diagnostic::error(span, message).help(format!("as in `{usage}`")));
                }
                self.function(function, arguments, span)
            }
            _ => {
                let callee = self.named(name)?;
                self.applied(callee, Some(arguments), span)
            }
        }
    }

    /// A pattern applied to cells, or an axis to a cell or a number.
    pub(super) fn applied(&mut self, callee: Value, arguments: Option<&[Term]>, span: Span) -> Checked<Value> {
        let Some(arguments) = arguments else { return Ok(callee) };
        let is_axis = matches!(&callee, Value::Axes(axes) if axes.len() == 1);
        if !is_axis && callee.ty() != Some(Type::Pattern) {
            return self.refuse(
                span,
                format!("only a pattern can be followed by brackets, and this is {}", callee.description()),
            );
        }
        let [argument] = arguments else {
            return self
                .fail(Diagnostic::error(span, "this takes one value in brackets").help("join several with `|`"));
        };
        if let Value::Axes(axes) = &callee {
            return self.coordinate(axes[0], argument).map(Value::Expr);
        }
        let [steps, captures] = self.halves(callee, span)?;
        let from = self.typed(argument, Type::Cells)?;
        let build = self.build();
        if steps == captures {
            return Ok(Value::Expr(build.walk(steps, from)));
        }
        // Where such a piece could go: to an empty cell one way, or onto a piece the other.
        let occupied = Expr::cells(Op::Stored(crate::ir::slot::OCCUPIED));
        let quiet = build.minus(build.walk(steps, from.clone()), occupied.clone());
        Ok(Value::Expr(build.union([quiet, build.intersect([build.walk(captures, from), occupied])])))
    }

    /// `rank(to)` is a number, and `rank(2)` or `file(d..f)` is cells.
    fn coordinate(&mut self, axis: usize, argument: &Term) -> Checked<Expr> {
        let letter = |term: &Term| {
            let name = term.as_name().filter(|name| axis == FILE && self.local(&name.text).is_none())?;
            self.board.frame.letters.iter().position(|letter| *letter == name.text).map(|index| index as i64 + 1)
        };
        let letters = match &*argument.form {
            Form::Binary(Infix::Range, low, high) => letter(low).zip(letter(high)),
            _ => letter(argument).map(|file| (file, file)),
        };
        let (low, high) =
            match letters.map_or_else(|| self.value(argument), |(low, high)| Ok(Value::Range(low, high)))? {
                Value::Range(low, high) => (low, high),
                Value::Expr(number) if number.ty == Type::Number => match number.as_scalar() {
                    Some(number) => (number, number),
                    None => return Ok(self.build().node(Op::Slice(axis as u8), Type::Cells, vec![number])),
                },
                cell => {
                    let cell = self.coerce(cell, Type::Cells, argument.span)?;
                    return Ok(self.build().node(Op::Coordinate(axis as u8), Type::Number, vec![cell]));
                }
            };
        let size = i64::from(self.board.frame.size[axis]);
        if high < 1 || low > size {
            return self.refuse(argument.span, format!("this board's {}s are numbered 1 to {size}", AXES[axis]));
        }
        Ok(self.by_side(|side| self.board.select(side, |point| (low..=high).contains(&point[axis].into()))))
    }

    fn function(&mut self, function: &str, arguments: &[Term], span: Span) -> Checked<Value> {
        let first = &arguments[0];
        let node = |checker: &mut Self, op, ty, types: &[Type]| {
            let args = checker.each(arguments.iter().zip(types), |checker, (term, &ty)| checker.typed(term, ty))?;
            Ok(checker.build().node(op, ty, args))
        };
        let widen = ["files", "ranks", "levels", "copies"].iter().position(|&word| word == function);
        Ok(Value::Expr(match function {
            "any" => self.measure(first, false)?,
            "no" => self.measure(first, false).map(|any| self.build().not(any))?,
            "count" => self.measure(first, true)?,
            "sum" => {
                let (cells, (local, number)) =
                    (self.typed(first, Type::Cells)?, self.of_cell(&arguments[1], Type::Number)?);
                self.build().node(Op::Sum(local), Type::Number, vec![cells, number])
            }
            "min" => node(self, Op::Arithmetic(Arithmetic::Min), Type::Number, &[Type::Number; 2])?,
            "max" => node(self, Op::Arithmetic(Arithmetic::Max), Type::Number, &[Type::Number; 2])?,
            "abs" => {
                let number = self.typed(first, Type::Number)?;
                self.spend(number.size(), span)?;
                let negative = self.build().arithmetic(Arithmetic::Subtract, Expr::number(0), number.clone());
                self.build().arithmetic(Arithmetic::Max, number, negative)
            }
            _ if widen.is_some() => node(self, Op::Widen(widen.unwrap_or(0) as u8), Type::Cells, &[Type::Cells])?,
            "span" => node(self, Op::Span, Type::Cells, &[Type::Cells; 2])?,
            "covers" => node(self, Op::Covers(self.layer), Type::Cells, &[Type::Cells])?,
            "owner" => node(self, Op::OwnerOf, Type::Player, &[Type::Piece])?,
            "kind" => self.typed(first, Type::Kinds)?,
            "piece-on" => self.typed(first, Type::Piece)?,
            "initial" => self.initial(first)?,
            "ride" => {
                let value = self.value(first)?;
                self.spend(2 * value.size(), span)?;
                return self
                    .halves(value, first.span)
                    .map(|halves| Self::whole(halves.map(|half| self.build().ride(half))));
            }
            _ => self.direction(function, arguments, span)?,
        }))
    }

    /// How many, or whether there are any. A set of kinds is measured on the board, unless it was picked out as kinds.
    fn measure(&mut self, term: &Term, counts: bool) -> Checked<Expr> {
        let value = self.value(term)?;
        let on_board = !self.is_about_kinds(term, 0);
        let set = match value {
            Value::Hand { hand, player, kinds } if counts => {
                let held = self.build().node(Op::InHand(hand), Type::Number, vec![kinds]);
                return Ok(self.build().node(Op::As, Type::Number, vec![player, held]));
            }
            Value::Hand { .. } => self.coerce(value, Type::Kinds, term.span)?,
            Value::Expr(kinds) if kinds.ty == Type::Kinds && !on_board => kinds,
            other => self.coerce(other, Type::Cells, term.span)?,
        };
        let op = if set.ty == Type::Kinds { Op::CountKinds } else { Op::Count };
        Ok(if counts { self.build().node(op, Type::Number, vec![set]) } else { self.build().any(set) })
    }

    /// `count(pawn)` counts pawns. `count(kinds where ...)`, a table's entry and a variable count kinds.
    fn is_about_kinds(&self, term: &Term, depth: usize) -> bool {
        let inner = |term| depth < limits::NESTING && self.is_about_kinds(term, depth + 1);
        match &*term.form {
            Form::Name(_) => match term.as_name().and_then(|name| self.declared(&name)) {
                Some(Declared::Define(definition)) if definition.previous.is_none() => inner(&definition.value),
                Some(Declared::Variable(_)) => true,
                _ => false,
            },
            Form::Binary(_, a, b) | Form::If(_, a, b) => inner(a) || inner(b),
            _ => true,
        }
    }

    fn initial(&mut self, term: &Term) -> Checked<Expr> {
        let cells = self.typed(term, Type::Cells)?;
        let Some(setup) = &self.setup else { return self.refuse(term.span, "there is no set-up yet at this point") };
        let on_setup = |side| {
            let mut folder = self.folder(side);
            folder.position = Some(setup);
            folder.expr(&cells).as_zone().copied()
        };
        match (0..self.board.players()).map(on_setup).collect::<Option<Vec<CellSet>>>() {
            Some(zones) => Ok(Expr::zones(zones)),
            None => self.fail(
                Diagnostic::error(term.span, "`initial` can ask only where certain pieces stand in the set-up")
                    .help("for `it` to be a kind, begin with `kinds`, as in `kinds - pawn where ...`"),
            ),
        }
    }
}
