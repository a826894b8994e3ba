//! The board: its cells, how each player sees them, and the directions between them.

mod directions;
mod drawing;
mod symmetry;
mod walk;

pub use directions::{Direction, DirectionId, Turn};
pub use symmetry::Symmetry;
pub use walk::{Walker, walk};

use crate::{CellSet, effort};

pub const FILE: usize = 0;
pub const RANK: usize = 1;
pub const LEVEL: usize = 2;
/// Tells apart twin boards, which no ordinary direction leads between.
pub const COPY: usize = 3;
pub const AXES: [&str; 4] = ["file", "rank", "level", "copy"];

/// Coordinates count from 1. As a difference of coordinates, it is a step.
pub type Vector = [i32; 4];

/// In a table of cells, where there is none.
pub const NO_CELL: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Grid,
    Stack,
    /// A cell touches those one file or one rank away, and those one more or one less in both.
    Hexagon,
}

/// The box that the cells are taken from, and how they are named.
#[derive(Clone, Debug)]
pub struct Frame {
    pub shape: Shape,
    pub size: Vector,
    pub joined: [bool; 4],
    pub letters: Vec<String>,
    /// A cell's number is its place in its file, and not its rank.
    pub numbers_along_files: bool,
}

impl Frame {
    /// Every point of the box, files fastest.
    pub fn points(&self) -> impl Iterator<Item = Vector> + use<> {
        let size = self.size;
        (0..size.iter().product()).map(move |mut index: i32| {
            size.map(|length| {
                let coordinate = index % length + 1;
                index /= length;
                coordinate
            })
        })
    }

    fn index(&self, point: Vector) -> Option<usize> {
        (0..4).rev().try_fold(0, |index, axis| {
            let (offset, length) = (point[axis] - 1, self.size[axis]);
            let offset = if self.joined[axis] { offset.rem_euclid(length) } else { offset };
            (0..length).contains(&offset).then(|| index * length as usize + offset as usize)
        })
    }

    /// `a` to `z`, then `aa`, `ab` and so on.
    pub fn letter(index: usize) -> String {
        let last = char::from(b'a' + (index % 26) as u8);
        if index < 26 { last.into() } else { format!("{}{last}", Self::letter(index / 26 - 1)) }
    }

    /// The capital that begins the names of a point's layer; empty on a board of one layer.
    pub fn layer_name(&self, point: Vector) -> String {
        if self.is_flat() {
            return String::new();
        }
        Self::letter(((point[COPY] - 1) * self.size[LEVEL] + point[LEVEL] - 1) as usize).to_uppercase()
    }

    pub fn is_flat(&self) -> bool {
        self.shape != Shape::Stack && self.size[COPY] == 1
    }
}

/// Cells are numbered in the order of [`Frame::points`], so the numbers along any straight line only rise or fall.
#[derive(Clone, Debug)]
pub struct Board {
    pub frame: Frame,
    pub points: Vec<Vector>,
    pub names: Vec<String>,
    pub all: CellSet,
    /// By player.
    pub symmetries: Vec<Symmetry>,
    /// By player and cell: its coordinates as that player sees them.
    pub seen: Vec<Vec<Vector>>,
    pub directions: Vec<Direction>,
    pub turns: Vec<Turn>,
    cell_at: Vec<u16>,
}

impl Board {
    pub fn new(frame: Frame, points: Vec<Vector>, symmetries: Vec<Symmetry>) -> Self {
        let mut cell_at = vec![NO_CELL; frame.points().count()];
        for (cell, &point) in points.iter().enumerate() {
            cell_at[frame.index(point).expect("cells lie in their frame")] = cell as u16;
        }
        let name = |point: &Vector| {
            let in_file = |other: &&Vector| [FILE, LEVEL, COPY].iter().all(|&axis| other[axis] == point[axis]);
            let number = match frame.numbers_along_files {
                true => points.iter().filter(in_file).filter(|other| other[RANK] <= point[RANK]).count() as i32,
                false => point[RANK],
            };
            format!("{}{}{number}", frame.layer_name(*point), frame.letters[point[FILE] as usize - 1])
        };
        let seen_through = |symmetry: &Symmetry| {
            let inverse = symmetry.inverse();
            points.iter().map(|&point| inverse.point(point, frame.size)).collect()
        };
        Self {
            names: points.iter().map(name).collect(),
            all: (0..points.len()).collect(),
            seen: symmetries.iter().map(seen_through).collect(),
            directions: Vec::new(),
            turns: Vec::new(),
            frame,
            points,
            symmetries,
            cell_at,
        }
    }

    #[inline]
    pub fn cells(&self) -> usize {
        self.points.len()
    }

    pub fn players(&self) -> usize {
        self.symmetries.len()
    }

    #[inline]
    pub fn cell_at(&self, point: Vector) -> Option<usize> {
        let cell = self.cell_at[self.frame.index(point)?];
        (cell != NO_CELL).then_some(cell.into())
    }

    /// The cell that `player` sees at `point`.
    pub fn cell_seen_at(&self, player: usize, point: Vector) -> Option<usize> {
        self.cell_at(self.symmetries[player].point(point, self.frame.size))
    }

    pub fn cell_named(&self, name: &str) -> Option<usize> {
        effort::spend(self.cells() * effort::GLANCE / 2);
        self.names.iter().position(|known| known == name)
    }

    /// The cells whose coordinates, as `player` sees them, pass the test.
    pub fn select(&self, player: usize, test: impl Fn(Vector) -> bool) -> CellSet {
        effort::spend(self.cells() * effort::GLANCE);
        (0..self.cells()).filter(|&cell| test(self.seen[player][cell])).collect()
    }

    pub fn widen(&self, player: usize, axis: usize, cells: &CellSet) -> CellSet {
        let index = |point: Vector| point[axis] as usize - 1;
        let wanted: CellSet = cells.iter().map(|cell| index(self.seen[player][cell])).collect();
        self.select(player, |point| wanted.contains(index(point)))
    }

    pub fn difference(&self, from: usize, to: usize) -> Vector {
        std::array::from_fn(|axis| self.points[to][axis] - self.points[from][axis])
    }

    /// The cells on the straight line from one cell to the other, both included.
    pub fn span(&self, from: usize, to: usize) -> impl Iterator<Item = usize> + use<'_> {
        let difference = self.difference(from, to);
        let steps = difference.iter().fold(0, |divisor, &part| gcd(divisor, part.abs()));
        let unit = difference.map(|part| part / steps.max(1));
        let start = self.points[from];
        (0..=steps).filter_map(move |step| self.cell_at(std::array::from_fn(|axis| start[axis] + unit[axis] * step)))
    }

    /// A number that is the same for two moves just when they change the coordinates alike.
    pub fn offset(&self, from: usize, to: usize) -> i64 {
        let difference = self.difference(from, to);
        (0..4).rev().fold(0, |code, axis| code * 2 * i64::from(self.frame.size[axis]) + i64::from(difference[axis]))
    }

    /// 0 is darkest. Squares alternate in every direction; hexagons take three shades.
    pub fn shade(&self, cell: usize) -> u8 {
        let [file, rank, level, _] = self.points[cell];
        match self.frame.shape {
            Shape::Hexagon => (self.frame.size[FILE] + 2 - file - rank).rem_euclid(3) as u8,
            _ => ((file + rank + level + 1) % 2) as u8,
        }
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
