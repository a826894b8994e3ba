//! The functions that make directions.

use super::{Checked, Checker, Value};
use crate::{
    Span,
    board::{Shape, Symmetry, Vector},
    ir::{Expr, Op, Type},
    limits,
    syntax::Term,
};

impl Checker<'_> {
    pub(super) fn direction(&mut self, function: &str, arguments: &[Term], span: Span) -> Checked<Expr> {
        match function {
            "opposite" => {
                let vectors = match self.typed(&arguments[0], Type::Pattern)?.op {
                    Op::Step(directions) => {
                        directions.iter().map(|&d| self.board.directions[usize::from(d)].vector).collect()
                    }
                    _ => None,
                };
                let vectors: Vec<Vector> =
                    vectors.map_or_else(|| self.refuse(span, "only a straight step has an opposite"), Ok)?;
                self.steps(&vectors.into_iter().map(|vector| vector.map(|part| -part)).collect::<Vec<_>>(), span)
            }
            "rotation" => self.rotation(&arguments[0], &arguments[1], span),
            "map" => {
                let sides = 0..self.board.players();
                let by_side = self.each(sides, |checker, side| {
                    checker.each(arguments, |checker, term| checker.by_cell(term, side))
                })?;
                let direction = self.board.add_map(None, |board, side, cell| {
                    let given = |axis: usize| {
                        by_side[side].get(axis).map(|values| values[cell].clamp(-1 << 20, 1 << 20) as i32)
                    };
                    board.cell_seen_at(
                        side,
                        std::array::from_fn(|axis| given(axis).unwrap_or(board.seen[side][cell][axis])),
                    )
                });
                self.step_along(direction, span)
            }
            "leap" | "vector" => {
                let parts = self.each(arguments, Self::constant)?;
                if parts.iter().all(|&part| part == 0)
                    || parts.iter().any(|part| part.unsigned_abs() > limits::CELLS as u64)
                {
                    return self
                        .refuse(span, format!("a step must go somewhere, and by at most {} cells", limits::CELLS));
                }
                let vector: Vector = std::array::from_fn(|axis| parts.get(axis).map_or(0, |&part| part as i32));
                let vectors =
                    if function == "leap" { self.board.leaps([vector[0], vector[1], vector[2]]) } else { vec![vector] };
                self.steps(&vectors, span)
            }
            _ => {
                let degrees = self.constant(&arguments[0])?;
                if !(0..=180).contains(&degrees) {
                    return self.refuse(arguments[0].span, "a turn is by 0 to 180 degrees");
                }
                self.turning(degrees, i32::from(function == "turn-left") - i32::from(function == "turn-right"), span)
            }
        }
    }

    fn rotation(&mut self, axis: &Term, times: &Term, span: Span) -> Checked<Expr> {
        let axis = match self.value(axis)? {
            Value::Axes(axes) if axes.len() == 1 && axes[0] < 3 => axes[0],
            _ => return self.refuse(axis.span, "expected `file`, `rank` or `level`"),
        };
        let hexagonal = Symmetry::turn(Shape::Hexagon, 60).filter(|_| self.board.frame.shape == Shape::Hexagon);
        let rotation = hexagonal.unwrap_or(Symmetry::quarter_turn(axis)).repeated(self.constant(times)?.rem_euclid(12));
        let size = self.board.frame.size;
        if !rotation.fits(size) {
            return self.refuse(span, "this rotation doesn't take the board to itself");
        }
        let direction = self
            .board
            .add_map(None, |board, side, cell| board.cell_seen_at(side, rotation.point(board.seen[side][cell], size)));
        self.step_along(direction, span)
    }

    pub(super) fn steps(&mut self, vectors: &[Vector], span: Span) -> Checked<Expr> {
        let directions: Option<Vec<_>> = vectors.iter().map(|&vector| self.board.add_vector(vector)).collect();
        directions.map_or_else(|| self.too_many_directions(span), |directions| Ok(Expr::step(&directions)))
    }

    fn step_along(&mut self, direction: Option<u16>, span: Span) -> Checked<Expr> {
        direction.map_or_else(|| self.too_many_directions(span), |direction| Ok(Expr::step(&[direction])))
    }

    pub(super) fn turning(&mut self, degrees: i64, sense: i32, span: Span) -> Checked<Expr> {
        let turn = self.board.add_turn(degrees, sense);
        turn.map_or_else(|| self.too_many_directions(span), |turn| Ok(Expr::leaf(Op::Turn(turn), Type::Pattern)))
    }

    fn too_many_directions<T>(&mut self, span: Span) -> Checked<T> {
        self.refuse(span, format!("a game may have {} directions", limits::DIRECTIONS))
    }
}
