//! Directions: partial maps from cell to cell, and the families of them that a shape supplies.

use super::{Board, NO_CELL, Shape, Symmetry, Vector, gcd};
use crate::{effort, limits};

/// An index into [`Board::directions`].
pub type DirectionId = u16;

#[derive(Clone, Debug, PartialEq)]
pub struct Direction {
    /// As its player sees it; `None` for one given by arithmetic.
    pub vector: Option<Vector>,
    /// By player and cell.
    pub next: Vec<Vec<u16>>,
}

/// A change of direction, relative to the last step.
#[derive(Clone, Debug)]
pub struct Turn {
    degrees: i64,
    /// 1 for left, -1 for right, 0 for either way.
    sense: i32,
    /// By the last step's direction.
    pub onward: Vec<Vec<DirectionId>>,
}

/// A knight's leaps lie 37 and 53 degrees apart, and both should count as 45.
const ANGLE_TOLERANCE: f64 = 10.0;

impl Board {
    #[inline]
    pub fn step(&self, direction: DirectionId, player: usize, cell: usize) -> Option<usize> {
        let next = self.directions[usize::from(direction)].next[player][cell];
        (next != NO_CELL).then_some(next.into())
    }

    /// The direction that takes each player from each cell to `next(player, cell)`. `None` past the limit.
    pub fn add_map(
        &mut self,
        vector: Option<Vector>,
        mut next: impl FnMut(&Self, usize, usize) -> Option<usize>,
    ) -> Option<DirectionId> {
        effort::spend((self.cells() * self.players() * 5 + self.directions.len()) * effort::GLANCE);
        let mut table = |player| {
            (0..self.cells()).map(|cell| next(self, player, cell).map_or(NO_CELL, |next| next as u16)).collect()
        };
        let direction = Direction { vector, next: (0..self.players()).map(&mut table).collect() };
        let index = self.directions.iter().position(|known| *known == direction).unwrap_or(self.directions.len());
        if index == self.directions.len() {
            if index >= limits::DIRECTIONS {
                return None;
            }
            self.directions.push(direction);
            self.extend_turns()?;
        }
        Some(index as DirectionId)
    }

    pub fn add_vector(&mut self, vector: Vector) -> Option<DirectionId> {
        effort::spend(self.directions.len() * effort::GLANCE / 2);
        if let Some(index) = self.directions.iter().position(|known| known.vector == Some(vector)) {
            return Some(index as DirectionId);
        }
        self.add_map(Some(vector), |board, player, cell| {
            let step = board.symmetries[player].vector(vector);
            board.cell_at(std::array::from_fn(|axis| board.points[cell][axis] + step[axis]))
        })
    }

    pub fn add_turn(&mut self, degrees: i64, sense: i32) -> Option<u8> {
        let known = self.turns.iter().position(|turn| (turn.degrees, turn.sense) == (degrees, sense));
        let index = u8::try_from(known.unwrap_or(self.turns.len())).ok()?;
        if known.is_none() {
            self.turns.push(Turn { degrees, sense, onward: Vec::new() });
            self.extend_turns()?;
        }
        Some(index)
    }

    /// Works out where each turn leads from each direction, which may add directions.
    fn extend_turns(&mut self) -> Option<()> {
        let mut turns = std::mem::take(&mut self.turns);
        let mut fits = true;
        while let Some(turn) = turns.iter_mut().find(|turn| turn.onward.len() < self.directions.len()) {
            let last = turn.onward.len();
            let onward = match self.directions[last].vector {
                _ if turn.degrees == 0 => Some(vec![last as DirectionId]),
                Some(vector) => self.turned(vector, turn).into_iter().map(|vector| self.add_vector(vector)).collect(),
                None => Some(Vec::new()),
            };
            fits &= onward.is_some();
            turn.onward.push(onward.unwrap_or_default());
        }
        self.turns = turns;
        fits.then_some(())
    }

    fn turned(&self, vector: Vector, turn: &Turn) -> Vec<Vector> {
        let length = vector.iter().fold(0, |divisor, &part| gcd(divisor, part.abs()));
        let around = [self.orthogonals(), self.diagonals(), self.triagonals()].concat();
        let mut candidates = match around.contains(&vector.map(|part| part / length.max(1))) {
            true => around.into_iter().map(|unit| unit.map(|part| part * length)).collect(),
            false => self.orientations(vector),
        };
        let a = self.in_space(vector);
        candidates.retain(|&candidate| {
            let b = self.in_space(candidate);
            let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
            let angle = (dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()).clamp(-1.0, 1.0).acos().to_degrees();
            let tolerance = if self.frame.shape == Shape::Stack { 1.0 } else { ANGLE_TOLERANCE };
            (angle - turn.degrees as f64).abs() <= tolerance
                && f64::from(turn.sense) * (a[0] * b[1] - a[1] * b[0]) > -1e-6
        });
        candidates
    }

    /// With right angles between the axes, in units of the gap between neighbours.
    pub(super) fn in_space(&self, vector: Vector) -> [f64; 3] {
        let [file, rank, level, _] = vector.map(f64::from);
        match self.frame.shape {
            Shape::Hexagon => [file * 0.75_f64.sqrt(), rank - file / 2.0, level],
            _ => [file, rank, level],
        }
    }

    /// The vector in every orientation that the shape has.
    pub fn orientations(&self, vector: Vector) -> Vec<Vector> {
        let shape = self.frame.shape;
        let mut generators = vec![Symmetry::mirror(shape, super::RANK)];
        generators.extend([60, 90].into_iter().filter_map(|degrees| Symmetry::turn(shape, degrees)));
        generators.extend((shape == Shape::Stack).then(|| Symmetry::quarter_turn(super::FILE)));
        effort::spend(10 * effort::STEP);
        let mut found = vec![vector];
        let mut index = 0;
        while let Some(&known) = found.get(index) {
            for image in generators.iter().map(|generator| generator.vector(known)) {
                if !found.contains(&image) {
                    found.push(image);
                }
            }
            index += 1;
        }
        found
    }

    /// So many cells one way and so many another: at right angles, or on hexagons at 60 degrees.
    pub fn leaps(&self, [a, b, c]: [i32; 3]) -> Vec<Vector> {
        self.orientations(if self.frame.shape == Shape::Hexagon { [a, a + b, 0, 0] } else { [a, b, c, 0] })
    }

    pub fn orthogonals(&self) -> Vec<Vector> {
        self.leaps([0, 1, 0])
    }

    pub fn diagonals(&self) -> Vec<Vector> {
        self.leaps([1, 1, 0])
    }

    pub fn triagonals(&self) -> Vec<Vector> {
        if self.frame.shape == Shape::Stack { self.leaps([1, 1, 1]) } else { Vec::new() }
    }

    /// The directions that have names of their own.
    pub fn named_vectors(&self) -> Vec<(&'static str, Vector)> {
        let mut named = vec![("forward", [0, 1, 0, 0]), ("backward", [0, -1, 0, 0])];
        named.extend([("forward-right", [1, 1, 0, 0]), ("backward-left", [-1, -1, 0, 0])]);
        named.extend(match self.frame.shape {
            Shape::Hexagon => vec![("forward-left", [-1, 0, 0, 0]), ("backward-right", [1, 0, 0, 0])],
            _ => vec![
                ("forward-left", [-1, 1, 0, 0]),
                ("backward-right", [1, -1, 0, 0]),
                ("left", [-1, 0, 0, 0]),
                ("right", [1, 0, 0, 0]),
            ],
        });
        if self.frame.shape == Shape::Stack {
            named.extend([("up", [0, 0, 1, 0]), ("down", [0, 0, -1, 0])]);
        }
        named
    }

    /// A word for the direction, with no spaces.
    pub fn direction_name(&self, direction: DirectionId) -> String {
        let Some(vector) = self.directions[usize::from(direction)].vector else { return format!("way{direction}") };
        match self.named_vectors().into_iter().find(|&(_, named)| named == vector) {
            Some((name, _)) => name.to_owned(),
            None if vector[2] == 0 => format!("{:+}{:+}", vector[0], vector[1]),
            None => format!("{:+}{:+}{:+}", vector[0], vector[1], vector[2]),
        }
    }
}
