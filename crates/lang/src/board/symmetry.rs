//! The mirrors and turns through which players see the board.

use super::{FILE, LEVEL, RANK, Shape, Vector};

/// A linear map about the board's centre, from what a player sees to what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry([Vector; 4]);

impl Symmetry {
    pub const NONE: Self = Self([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]);

    fn with_rows(rows: &[(usize, Vector)]) -> Self {
        let mut symmetry = Self::NONE;
        rows.iter().for_each(|&(axis, row)| symmetry.0[axis] = row);
        symmetry
    }

    pub fn mirror(shape: Shape, axis: usize) -> Self {
        match (shape, axis) {
            (Shape::Hexagon, RANK) => Self::with_rows(&[(RANK, [1, -1, 0, 0])]),
            (Shape::Hexagon, FILE) => Self::with_rows(&[(FILE, [-1, 0, 0, 0]), (RANK, [-1, 1, 0, 0])]),
            _ => Self::with_rows(&[(axis, Self::NONE.0[axis].map(|part| -part))]),
        }
    }

    /// Clockwise, seen from above. `None` if the shape has no such turn.
    pub fn turn(shape: Shape, degrees: i64) -> Option<Self> {
        let (unit, once) = match shape {
            Shape::Hexagon => (60, Self::with_rows(&[(FILE, [0, 1, 0, 0]), (RANK, [-1, 1, 0, 0])])),
            _ => (90, Self::quarter_turn(LEVEL)),
        };
        (degrees % unit == 0).then(|| once.repeated(degrees.rem_euclid(360) / unit))
    }

    /// About an axis of a grid or stack.
    pub fn quarter_turn(axis: usize) -> Self {
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        Self::with_rows(&[(a, Self::NONE.0[b]), (b, Self::NONE.0[a].map(|part| -part))])
    }

    pub fn repeated(self, times: i64) -> Self {
        (0..times).fold(Self::NONE, |total, _| total.then(self))
    }

    pub fn then(self, next: Self) -> Self {
        Self(next.0.map(|row| std::array::from_fn(|column| (0..4).map(|axis| row[axis] * self.0[axis][column]).sum())))
    }

    /// Twelve repeats of any symmetry of a square, cube or hexagon make none.
    pub fn inverse(self) -> Self {
        self.repeated(11)
    }

    pub fn vector(self, vector: Vector) -> Vector {
        self.0.map(|row| (0..4).map(|axis| row[axis] * vector[axis]).sum())
    }

    pub fn point(self, point: Vector, size: Vector) -> Vector {
        // Doubled, since the centre may lie between cells.
        let doubled = self.vector(std::array::from_fn(|axis| 2 * point[axis] - size[axis] - 1));
        std::array::from_fn(|axis| (doubled[axis] + size[axis] + 1).div_euclid(2))
    }

    /// Whether it takes a box of this size to itself.
    pub fn fits(self, size: Vector) -> bool {
        (0..4).all(|axis| (0..4).all(|other| self.0[axis][other] == 0 || size[axis] == size[other]))
    }
}
