//! The bodies of rules.

use super::{Checked, Checker, Failed, Value, fields::Qualifier};
use crate::{
    Diagnostic, Span,
    ir::{Act, Arithmetic, Assign, Expr, Label, Op, Role, Stmt, Type, bits},
    syntax::{Action, Declared, Form, Statement, Term},
};

pub(super) fn branch(options: Vec<(Label, Vec<Stmt>)>) -> Stmt {
    let (labels, blocks): (Vec<Label>, _) = options.into_iter().unzip();
    Stmt { act: Act::Branch(labels.into()), args: Vec::new(), blocks }
}

pub(super) fn label(text: impl Into<String>, implied: bool) -> Label {
    Label { text: text.into(), implied, prompt: None }
}

impl Checker<'_> {
    /// Leaves the block's locals in scope.
    pub(super) fn block(&mut self, statements: &[Statement]) -> Checked<Vec<Stmt>> {
        let (mut out, mut sound) = (Vec::new(), true);
        for (index, Statement { action, span }) in statements.iter().enumerate() {
            let checked = self.deeper(*span, |checker| match action {
                Action::Choose(place, options) => checker.choose(place, options, &statements[index + 1..], &mut out),
                _ => checker.statement(action, *span, &mut out).map(|()| false),
            });
            match checked {
                Ok(took_the_rest) if took_the_rest => break,
                Ok(_) => {}
                // Later statements would only miss the name.
                Err(Failed) if matches!(action, Action::Let(..) | Action::Choose(..)) => return Err(Failed),
                Err(Failed) => sound = false,
            }
        }
        if sound { Ok(out) } else { Err(Failed) }
    }

    pub(super) fn inner_block(&mut self, statements: &[Statement]) -> Checked<Vec<Stmt>> {
        self.within(self.scope.clone(), |checker| checker.block(statements))
    }

    fn statement(&mut self, action: &Action, span: Span, out: &mut Vec<Stmt>) -> Checked<()> {
        let stmt = match action {
            Action::Let(name, term) => {
                let value = match self.value(term)? {
                    Value::Expr(expr) if expr.ty != Type::Pattern && !expr.is_constant() => {
                        Value::Expr(self.keep(expr, span, out)?)
                    }
                    other => other,
                };
                self.scope.locals.push((name.text.clone(), value));
                return Ok(());
            }
            Action::Require(condition) => {
                self.needs_choices(span)?;
                Stmt::require(self.typed(condition, Type::Bool)?)
            }
            Action::Odds(number) => Stmt::new(Act::Odds, vec![self.typed(number, Type::Number)?]),
            Action::If(condition, yes, no) => self.conditional(condition, yes, no)?,
            Action::May(body) => {
                self.needs_choices(span)?;
                branch(vec![(label("no", true), Vec::new()), (label("yes", true), self.inner_block(body)?)])
            }
            Action::Either(options) => {
                self.needs_choices(span)?;
                branch(self.each(options, |checker, (name, body)| {
                    Ok((label(&name.text, false), checker.inner_block(body)?))
                })?)
            }
            Action::Play(rules) if self.scope.can_play => {
                let masks = self.each(rules, Self::move_mask)?;
                let leg = |rule: usize| {
                    (label(&self.move_names[rule], true), vec![Stmt::new(Act::Play(rule as u8), Vec::new())])
                };
                branch(masks.into_iter().flat_map(bits).map(leg).collect())
            }
            Action::Play(_) => return self.refuse(span, "only a move of a piece can `play` another rule"),
            Action::For(name, over, body) => return self.for_each(name, over, body, out),
            Action::With(cells, body) => {
                let cells = self.typed(cells, Type::Cells)?;
                self.for_pieces(cells, span, |checker| checker.block(body))?
            }
            Action::Assign(place, how, value) => {
                let (act, owner, ty) = self.place(place, *how)?;
                Stmt::new(act, vec![owner, self.typed(value, ty)?])
            }
            _ => self.effect(action, span, out)?,
        };
        out.push(stmt);
        Ok(())
    }

    fn effect(&mut self, action: &Action, span: Span, out: &mut Vec<Stmt>) -> Checked<Stmt> {
        Ok(match action {
            Action::Go(target, others) => {
                let mut args = vec![self.subject(span)?, self.pick(target, Type::Cells, Role::Target, out)?];
                for (piece, target) in others {
                    args.extend([self.typed(piece, Type::Cells)?, self.pick(target, Type::Cells, Role::Other, out)?]);
                }
                self.follow_subject(&args[1]);
                Stmt::new(Act::Go, args)
            }
            Action::Swap(other) => {
                let args = vec![self.subject(span)?, self.pick(other, Type::Cells, Role::Target, out)?];
                self.follow_subject(&args[1]);
                Stmt::new(Act::Swap, args)
            }
            Action::Drop(_) if !self.scope.can_drop => {
                let error = Diagnostic::error(span, "only a move from a hand has a piece to drop");
                return self.fail(error.help("write `move NAME from hand`, or use `create`"));
            }
            Action::Drop(cells) => Stmt::new(Act::Drop, vec![self.pick(cells, Type::Cells, Role::Target, out)?]),
            Action::Become(kinds) => {
                Stmt::new(Act::Become, vec![self.subject(span)?, self.pick(kinds, Type::Kinds, Role::NewKind, out)?])
            }
            Action::Give(player) => Stmt::new(Act::Give, vec![self.subject(span)?, self.typed(player, Type::Player)?]),
            Action::Capture(cells) => Stmt::new(Act::Capture, vec![self.typed(cells, Type::Cells)?]),
            Action::CaptureOne(cells) => {
                let cells = self.typed(cells, Type::Cells)?;
                let pieces = self.build().intersect([cells, Expr::cells(Op::Stored(crate::ir::slot::OCCUPIED))]);
                Stmt::new(Act::Capture, vec![self.pick_from(pieces, Role::Other, span, out)?])
            }
            Action::Discard(cells) => Stmt::new(Act::Discard, vec![self.typed(cells, Type::Cells)?]),
            Action::Create(what, cells) => {
                Stmt::new(Act::Create, vec![self.new_piece(what, out)?, self.typed(cells, Type::Cells)?])
            }
            Action::Put(what, hand) => {
                let (hand, player) = self.hand_of(hand)?;
                match self.value(what)? {
                    Value::Victims(wanted) => {
                        let local = self.new_local(span)?;
                        let kind =
                            self.coerce(Value::Expr(Expr::leaf(Op::Local(local), Type::Piece)), Type::Kinds, span)?;
                        let put = Stmt::new(
                            Act::Put(hand),
                            vec![player, self.build().arithmetic(Arithmetic::Both, kind, wanted)],
                        );
                        Stmt { act: Act::ForVictims(local), args: Vec::new(), blocks: vec![vec![put]] }
                    }
                    kinds => Stmt::new(Act::Put(hand), vec![player, self.coerce(kinds, Type::Kinds, what.span)?]),
                }
            }
            Action::Take(kinds, hand) => {
                self.needs_choices(span)?;
                let (hand, player) = self.hand_of(hand)?;
                Stmt::new(Act::Take(hand), vec![player, self.pick(kinds, Type::Kinds, Role::Other, out)?])
            }
            Action::Empty(hand) => {
                let (hand, player) = self.hand_of(hand)?;
                Stmt::new(Act::Empty(hand), vec![player])
            }
            Action::Permute(cells, by) => match &self.typed(by, Type::Pattern)?.op {
                Op::Step(directions) if directions.len() == 1 => {
                    Stmt::new(Act::Permute(directions[0]), vec![self.typed(cells, Type::Cells)?])
                }
                _ => return self.refuse(by.span, "expected one direction, such as `rotation(level, 1)`"),
            },
            _ => unreachable!("`statement` and `block` handle the rest"),
        })
    }

    /// A piece as it is, or a kind for this side or, as in `opponent.pawn` and `neutral & duck`, another.
    fn new_piece(&mut self, what: &Term, out: &mut Vec<Stmt>) -> Checked<Expr> {
        let (player, value) = match &*what.form {
            Form::Field(owner, kind) => match self.qualifier(owner)? {
                Ok(Qualifier::Player(player)) => (player, self.named(kind)?),
                _ => (Expr::leaf(Op::Me, Type::Player), self.value(what)?),
            },
            Form::Binary(crate::syntax::Infix::Intersect, owner, kind)
                if owner.as_name().is_some_and(|name| name.text == "neutral") =>
            {
                (Expr::player(crate::ir::NEUTRAL), self.value(kind)?)
            }
            _ => (Expr::leaf(Op::Me, Type::Player), self.value(what)?),
        };
        if matches!(value.ty(), Some(Type::Piece | Type::Cells)) {
            let piece = self.coerce(value, Type::Piece, what.span)?;
            if player.op == Op::Me {
                return Ok(piece);
            }
            let kind = self.coerce(Value::Expr(piece), Type::Kinds, what.span)?;
            return Ok(self.build().node(Op::NewPiece, Type::Piece, vec![player, kind]));
        }
        let kinds = self.coerce(value, Type::Kinds, what.span)?;
        let kind = if kinds.as_scalar().is_some_and(|mask| mask.count_ones() == 1) {
            kinds
        } else {
            self.pick_from(kinds, Role::Other, what.span, out)?
        };
        Ok(self.build().node(Op::NewPiece, Type::Piece, vec![player, kind]))
    }

    fn keep(&mut self, value: Expr, span: Span, out: &mut Vec<Stmt>) -> Checked<Expr> {
        let local = self.new_local(span)?;
        let kept = Expr::leaf(Op::Local(local), value.ty);
        out.push(Stmt::new(Act::Let(local), vec![value]));
        Ok(kept)
    }

    pub(super) fn needs_choices(&mut self, span: Span) -> Checked<()> {
        if self.scope.has_choices {
            Ok(())
        } else {
            self.refuse(span, "this runs between moves, so it can't choose or require anything")
        }
    }

    fn pick(&mut self, options: &Term, ty: Type, role: Role, out: &mut Vec<Stmt>) -> Checked<Expr> {
        let set = self.typed(options, ty)?;
        self.pick_from(set, role, options.span, out)
    }

    pub(super) fn pick_from(&mut self, options: Expr, role: Role, span: Span, out: &mut Vec<Stmt>) -> Checked<Expr> {
        let is_settled = options.is_single() || options.as_scalar().is_some_and(|kinds| kinds.count_ones() == 1);
        if !self.scope.has_choices && is_settled {
            return Ok(options);
        }
        self.needs_choices(span)?;
        let local = self.new_local(span)?;
        let chosen = Expr::leaf(Op::Chosen(local), options.ty);
        out.push(Stmt::new(Act::Choose(local, role), vec![options]));
        Ok(chosen)
    }

    fn subject(&mut self, span: Span) -> Checked<Expr> {
        let help = "name the piece with `of`, as in `move hop of pawn`, or put this inside `with CELL { ... }`";
        let subject = self.scope.subject.clone();
        subject.map_or_else(
            || self.fail(Diagnostic::error(span, "there is no piece here for this to act on").help(help)),
            Ok,
        )
    }

    /// `to` follows the mover by itself; `it` has to be told.
    fn follow_subject(&mut self, target: &Expr) {
        if self.scope.subject.as_ref().is_some_and(|subject| subject.op != Op::To) {
            if self.scope.subject.as_ref().is_some_and(|subject| subject.op != Op::From) {
                self.scope.locals.push(("it".into(), Value::Expr(target.clone())));
            }
            self.scope.subject = Some(target.clone());
        }
    }

    /// A loop in which each of the cells in turn is `it` and the subject.
    pub(super) fn for_pieces(
        &mut self,
        cells: Expr,
        span: Span,
        body: impl FnOnce(&mut Self) -> Checked<Vec<Stmt>>,
    ) -> Checked<Stmt> {
        let local = self.new_local(span)?;
        let mut scope = self.scope.clone();
        scope.subject = Some(Expr::cells(Op::Chosen(local)));
        scope.locals.push(("it".into(), Value::Expr(Expr::cells(Op::Chosen(local)))));
        Ok(Stmt { act: Act::ForCells(local), args: vec![cells], blocks: vec![self.within(scope, body)?] })
    }

    fn hand_of(&mut self, term: &Term) -> Checked<(u16, Expr)> {
        match self.value(term)? {
            Value::Hand { hand, player, .. } => Ok((hand, player)),
            other => self.refuse(term.span, format!("expected a hand, found {}", other.description())),
        }
    }

    /// The assignment to a variable or a counter: its act, whose it is or where, and its type.
    pub(super) fn place(&mut self, place: &Term, how: Assign) -> Checked<(Act, Expr, Type)> {
        let (owner, name) = match (&*place.form, place.as_name()) {
            (Form::Field(owner, name), _) => (Some(owner), name.clone()),
            (_, Some(name)) => (None, name),
            _ => return self.refuse(place.span, "expected a variable, or a piece's counter"),
        };
        let (act, whose, ty) = match (self.declared(&name), owner) {
            (Some(Declared::Variable(_)), _) => {
                let variable = self.variable(&name)?;
                let player =
                    owner.map_or(Ok(Expr::leaf(Op::Me, Type::Player)), |owner| self.typed(owner, Type::Player))?;
                (Act::Assign(variable, how), player, self.variables[usize::from(variable)].domain.ty())
            }
            (Some(Declared::Counter(_)), Some(owner)) => {
                let counter = self.counter(&name)?;
                let cells = match self.value(owner)? {
                    Value::Expr(Expr { op: Op::Mover, .. }) => Expr::cells(Op::To),
                    cells => self.coerce(cells, Type::Cells, owner.span)?,
                };
                (Act::Count(counter.field, how), cells, counter.ty)
            }
            _ => {
                self.named(&name)?;
                let error =
                    Diagnostic::error(name.span, format!("`{}` is no variable, so it can't be assigned", name.text));
                return self.fail(error.help("declare one with `var`"));
            }
        };
        if how != Assign::Set && matches!(ty, Type::Bool | Type::Player) {
            return self.refuse(place.span, "only numbers and sets can be added to and subtracted from");
        }
        Ok((act, whose, ty))
    }
}
