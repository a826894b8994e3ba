//! The built-in words.

use super::{Checked, Checker, Value};
use crate::{
    CellSet, Diagnostic, Span,
    board::{AXES, FILE, RANK, Vector},
    effort,
    ir::{Expr, NEUTRAL, Op, Type, slot},
    syntax::{Declared, Name, PieceSyntax},
};

pub(super) const POSITION_WORDS: [&str; 29] = [
    "cells",
    "empty",
    "occupied",
    "mine",
    "enemy",
    "neutral",
    "none",
    "piece",
    "kinds",
    "royal",
    "light",
    "dark",
    "last-rank",
    "last-file",
    "attacked",
    "stuck",
    "true",
    "false",
    "me",
    "opponent",
    "last-mover",
    "players",
    "eliminated",
    "repeats",
    "orthogonal",
    "diagonal",
    "triagonal",
    "around",
    "straight",
];

pub(super) const MOVE_WORDS: [&str; 7] = ["from", "to", "mover", "victims", "arrived", "captures", "offset"];

pub(super) const HISTORY_WORDS: [&str; 4] = ["occurrences", "idle", "turns", "agreed"];

impl Checker<'_> {
    pub(super) fn built_in(&mut self, name: &Name) -> Checked<Value> {
        let (word, span) = (name.text.as_str(), name.span);
        if MOVE_WORDS.contains(&word) {
            self.needs_move(word, span)?;
        }
        if HISTORY_WORDS.contains(&word) && !self.scope.has_history {
            let error = Diagnostic::error(span, format!("only an ending can ask about `{word}`"));
            return self.fail(error.help("other rules can keep count in a variable"));
        }
        let (board, all_kinds) = (&self.board, self.build().all_kinds);
        let cells = |op| Expr::cells(op);
        let shaded = |shade| Expr::zone((0..board.cells()).filter(|&cell| (board.shade(cell) > 0) == shade).collect());
        Ok(Value::Expr(match word {
            "none" => return Ok(Value::Nothing),
            "players" => return Ok(Value::Players),
            "victims" => return Ok(Value::Victims(Expr::kinds(all_kinds))),
            "cells" => Expr::zone(board.all),
            "empty" => cells(Op::Absent(slot::OCCUPIED)),
            "occupied" => cells(Op::Stored(slot::OCCUPIED)),
            "neutral" => cells(Op::Stored(slot::owner(NEUTRAL))),
            "mine" => cells(Op::Mine),
            "enemy" => cells(Op::Enemy),
            "from" => cells(Op::From),
            "to" => cells(Op::To),
            "arrived" => cells(Op::Arrived),
            "light" => shaded(true),
            "dark" => shaded(false),
            "last-rank" => self.last_along(RANK),
            "last-file" => self.last_along(FILE),
            "attacked" => self.attacked(Expr::zone(board.all)),
            "piece" | "kinds" => Expr::kinds(all_kinds),
            "royal" => Expr::kinds(self.royal_kinds()),
            "true" | "false" => Expr::truth(word == "true"),
            "stuck" => self.build().not(Expr::leaf(Op::Can { layer: self.layer, rules: u64::MAX }, Type::Bool)),
            "captures" => Expr::leaf(Op::Captures, Type::Bool),
            "eliminated" => Expr::leaf(Op::Eliminated, Type::Bool),
            "agreed" => Expr::leaf(Op::Agreed, Type::Bool),
            "mover" => Expr::leaf(Op::Mover, Type::Piece),
            "me" => Expr::leaf(Op::Me, Type::Player),
            "opponent" => Expr::leaf(Op::NextPlayer, Type::Player),
            "last-mover" => Expr::leaf(Op::LastMover, Type::Player),
            "offset" => Expr::leaf(Op::Offset, Type::Number),
            "repeats" => Expr::leaf(Op::Repeats, Type::Number),
            "occurrences" => Expr::leaf(Op::Occurrences, Type::Number),
            "idle" => Expr::leaf(Op::Idle, Type::Number),
            "turns" => Expr::leaf(Op::Turns, Type::Number),
            "orthogonal" => self.steps(&board.orthogonals(), span)?,
            "diagonal" => self.steps(&board.diagonals(), span)?,
            "triagonal" => self.steps(&board.triagonals(), span)?,
            "around" => self.steps(&[board.orthogonals(), board.diagonals(), board.triagonals()].concat(), span)?,
            "straight" => self.turning(0, 0, span)?,
            _ => return self.geometric(name),
        }))
    }

    fn geometric(&mut self, name: &Name) -> Checked<Value> {
        if let Some(axis) = AXES.iter().position(|&axis| axis == name.text) {
            return Ok(Value::Axes(vec![axis]));
        }
        if let Some((_, vector)) = self.board.named_vectors().into_iter().find(|(word, _)| *word == name.text) {
            return self.steps(&[vector], name.span).map(Value::Expr);
        }
        let Some(cell) = self.board.cell_named(&name.text) else { return self.unknown(name) };
        let seen_there = |side| self.board.cell_seen_at(side, self.board.points[cell]).into_iter().collect();
        Ok(Value::Expr(self.by_side(seen_there)))
    }

    /// The farthest cell of each line along an axis.
    fn last_along(&self, axis: usize) -> Expr {
        let board = &self.board;
        let has_cell_ahead = |side, point: Vector| {
            effort::spend(4 * effort::GLANCE);
            let at = |place| std::array::from_fn(|it| if it == axis { place } else { point[it] });
            (point[axis] + 1..=board.frame.size[axis]).any(|place| board.cell_seen_at(side, at(place)).is_some())
        };
        self.by_side(|side| board.select(side, |point| !has_cell_ahead(side, point)))
    }

    pub(super) fn by_side(&self, zone: impl Fn(usize) -> CellSet) -> Expr {
        Expr::zones((0..self.board.players()).map(zone).collect())
    }

    pub(super) fn attacked(&self, by: Expr) -> Expr {
        self.build().node(Op::Attacked(self.layer), Type::Cells, vec![Expr::zone(self.board.all), by])
    }

    fn royal_kinds(&self) -> u64 {
        let is_royal = |declaration: &&crate::syntax::Declaration| {
            matches!(declaration.what, Declared::Piece(PieceSyntax { royal: Some(true), .. }))
        };
        let royals = self.sheet().declarations().filter(is_royal);
        royals
            .filter_map(|declaration| self.kind_named(&self.final_name(&declaration.name)))
            .map(|kind| 1 << kind)
            .sum()
    }

    pub(super) fn needs_move(&mut self, word: &str, span: Span) -> Checked<()> {
        if self.scope.has_move {
            return Ok(());
        }
        let error = Diagnostic::error(span, format!("`{word}` speaks of a move, and there is none here"));
        self.fail(
            error.help("it belongs in `move`, `after`, `forbid`, `compel` or `progress`, and not after `of` or `on`; an ending sees only the position, as in `no(enemy & queen)`"),
        )
    }
}
