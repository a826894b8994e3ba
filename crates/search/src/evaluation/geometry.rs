//! Distances on the board, as it is drawn.

use motley_game::{Cell, Drawing};

type Point = (f32, f32);

pub struct Geometry {
    /// By cell.
    points: Vec<Point>,
    /// By cell.
    centrality: Vec<f32>,
    diameter: f32,
}

impl Geometry {
    pub fn new(drawing: &Drawing) -> Self {
        let points: Vec<Point> = drawing.cells.iter().map(|cell| (cell.x, cell.y)).collect();
        let count = points.len() as f32;
        let centre = points.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0 / count, sum.1 + point.1 / count));
        let radius = points.iter().map(|&point| between(point, centre)).fold(1.0, f32::max);
        let centrality = points.iter().map(|&point| 1.0 - between(point, centre) / radius).collect();
        Self { points, centrality, diameter: 2.0 * radius }
    }

    pub fn cells(&self) -> usize {
        self.points.len()
    }

    /// From 0 in the furthest corner to 1 in the centre.
    pub fn centrality(&self, cell: Cell) -> f32 {
        self.centrality[cell]
    }

    pub fn distance(&self, one: Cell, other: Cell) -> f32 {
        between(self.points[one], self.points[other])
    }

    pub fn distance_to_nearest(&self, cell: Cell, targets: &[Cell]) -> Option<f32> {
        targets.iter().map(|&target| self.distance(cell, target)).reduce(f32::min)
    }

    /// From 0 for the width of the whole board to 1 for no distance.
    pub fn nearness(&self, distance: f32) -> f32 {
        1.0 - distance / self.diameter
    }
}

fn between(one: Point, other: Point) -> f32 {
    let (dx, dy) = (one.0 - other.0, one.1 - other.1);
    (dx * dx + dy * dy).sqrt()
}
