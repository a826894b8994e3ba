//! A `grid`: a block of cells, and the links among them.

use std::iter::repeat;

use super::Compiler;
use crate::{
    limits::{AXES, CELLS},
    model::{Plane, Rectangle, Spot},
    source::{Fallible, Form, Item},
};

const PARTS: [&str; 3] = ["start-rectangle", "dimensions", "directions"];
/// No sum of coordinates can then overflow.
const FURTHEST_PIXEL: i32 = 30_000;

#[derive(Default)]
pub struct Grid {
    first: Rectangle,
    axes: Vec<Axis>,
    /// Each with its offset on each axis.
    directions: Vec<(u16, Vec<i32>)>,
    /// The first axis varies fastest.
    pub spots: Vec<Spot>,
}

struct Axis {
    labels: Vec<String>,
    step: [i32; 2],
}

impl<'a> Compiler<'a> {
    /// Its cells are left to be declared.
    pub(super) fn grid(&mut self, form: &Form<'a>) -> Fallible<Grid> {
        let mut grid = Grid::default();
        for part in self.expander.forms(&form.arguments)? {
            match part.keyword() {
                "start-rectangle" => grid.first = rectangle(&part)?,
                "dimensions" => {
                    for axis in self.expander.forms(&part.arguments)? {
                        if grid.axes.len() == AXES {
                            return Err(axis.head.error(format!("this grid has more than {AXES} dimensions")));
                        }
                        grid.axes.push(self.axis(&axis)?);
                    }
                }
                "directions" => {
                    for direction in self.expander.forms(&part.arguments)? {
                        let offsets = direction.arguments.iter().map(Item::number).collect::<Fallible<_>>()?;
                        grid.directions.push((self.scope.directions.declare(&direction.head)?, offsets));
                    }
                }
                _ => return Err(part.head.unknown("part of a grid", PARTS)),
            }
        }
        match grid.size() {
            _ if grid.axes.is_empty() => Err(form.head.error("this grid has no `dimensions`")),
            0..=CELLS => Ok(grid),
            _ => Err(form.head.error(format!("this grid has more than {CELLS} cells"))),
        }
    }

    fn axis(&self, form: &Form<'a>) -> Fallible<Axis> {
        let mut step = [0; 2];
        let pixels = form.arguments.first().map(|pair| self.expander.items(pair)).transpose()?;
        for (pixels, item) in step.iter_mut().zip(pixels.iter().flatten()) {
            *pixels = pixel(item)?;
        }
        // One label too many is enough to have the grid refused.
        let labels = form.keyword().split('/').take(CELLS + 1);
        Ok(Axis { labels: labels.map(|label| label.trim().to_owned()).collect(), step })
    }
}

fn pixel(item: &Item) -> Fallible<i32> {
    Ok(item.number()?.clamp(-FURTHEST_PIXEL, FURTHEST_PIXEL))
}

/// The four numbers after the form's head.
pub fn rectangle(form: &Form) -> Fallible<Rectangle> {
    let side = |index| pixel(form.argument(index, "four numbers: left, top, right and bottom")?);
    Ok(Rectangle { left: side(0)?, top: side(1)?, right: side(2)?, bottom: side(3)? })
}

impl Grid {
    pub fn size(&self) -> usize {
        self.axes.iter().fold(1, |size: usize, axis| size.saturating_mul(axis.labels.len()))
    }

    pub fn directions(&self) -> usize {
        self.directions.len()
    }

    /// Each axis, with the place on it of the cell at `index`.
    fn coordinates(&self, index: usize) -> impl Iterator<Item = (&Axis, usize)> {
        self.axes.iter().scan(index, |rest, axis| {
            let place = *rest % axis.labels.len();
            *rest /= axis.labels.len();
            Some((axis, place))
        })
    }

    pub fn cell(&self, index: usize) -> (String, Rectangle) {
        let name = self.coordinates(index).map(|(axis, place)| axis.labels[place].as_str()).collect();
        let shift =
            |way: usize| self.coordinates(index).map(|(axis, place)| axis.step[way] * place as i32).sum::<i32>();
        let (Rectangle { left, top, right, bottom }, x, y) = (self.first, shift(0), shift(1));
        (name, Rectangle { left: left + x, top: top + y, right: right + x, bottom: bottom + y })
    }

    /// Each link's direction, origin and target.
    pub fn links(&self) -> impl Iterator<Item = (u16, Spot, Spot)> {
        self.directions.iter().flat_map(move |(direction, offsets)| {
            (0..self.spots.len()).filter_map(move |index| {
                let (mut target, mut stride) = (0, 1);
                for ((axis, place), &offset) in self.coordinates(index).zip(offsets.iter().chain(repeat(&0))) {
                    let place = place.checked_add_signed(offset as isize).filter(|&place| place < axis.labels.len())?;
                    (target, stride) = (target + place * stride, stride * axis.labels.len());
                }
                Some((*direction, self.spots[index], self.spots[target]))
            })
        })
    }

    /// Its cells as they lie on the screen, if it has two axes.
    pub fn plane(&self) -> Option<Plane> {
        let [first, second] = &self.axes[..] else { return None };
        let flatness = |axis: &Axis| axis.step[0].abs() - axis.step[1].abs();
        let axes = [(first, 1), (second, first.labels.len())];
        let [across, down] = if flatness(first) >= flatness(second) { axes } else { [axes[1], axes[0]] };
        let places = |axis: &Axis, way: usize| -> Vec<usize> {
            let places = 0..axis.labels.len();
            if axis.step[way] < 0 { places.rev().collect() } else { places.collect() }
        };
        let (columns, rows) = (places(across.0, 0), places(down.0, 1));
        let row = |row: &usize| columns.iter().map(|column| self.spots[row * down.1 + column * across.1]).collect();
        let steps = [across.0.step[0].abs(), down.0.step[1].abs()];
        Some(Plane {
            rows: rows.iter().map(row).collect(),
            row_labels: rows.iter().map(|&row| down.0.labels[row].clone()).collect(),
            column_labels: columns.iter().map(|&column| across.0.labels[column].clone()).collect(),
            steps: (across.0.step[1] == 0 && down.0.step[0] == 0 && !steps.contains(&0)).then_some(steps),
        })
    }
}
