//! Puts cells, lines and coordinates on a canvas.

use std::collections::BTreeMap;

use anstyle::Style;
use motley_game::{Cell, CellShape, Drawing};

use super::{
    canvas::{Canvas, Spot},
    layout::Layout,
    palette,
};
use crate::cli::text::{DIM, width};

/// What one cell shows.
#[derive(Clone, Default)]
pub struct Face {
    pub content: Option<(String, Style)>,
    /// Stands for an empty cell, in place of the usual dot.
    pub floor: Option<char>,
    pub badge: Option<char>,
    pub is_changed: bool,
}

impl Face {
    pub fn sign(sign: char) -> Self {
        Self { content: Some((sign.to_string(), palette::SIGN)), ..Self::default() }
    }
}

pub fn paint(drawing: &Drawing, layout: &Layout, faces: &[Face]) -> Canvas {
    let mut painter = Painter { drawing, layout, canvas: Canvas::default() };
    for &(from, to) in &drawing.lines {
        painter.line(layout.cells[from], layout.cells[to]);
    }
    for (cell, face) in faces.iter().enumerate() {
        painter.cell(cell, face);
    }
    for (caption, &spot) in drawing.captions.iter().zip(&layout.captions) {
        painter.canvas.write(spot.moved(0, painter.indent(&caption.text)), &caption.text, DIM);
    }
    if drawing.captions.is_empty() {
        painter.name_row_ends();
    }
    painter.canvas
}

struct Painter<'a> {
    drawing: &'a Drawing,
    layout: &'a Layout,
    canvas: Canvas,
}

impl Painter<'_> {
    /// What centres `words` in a cell.
    fn indent(&self, words: &str) -> i32 {
        (self.layout.cell_columns - width(words) as i32 + 1) / 2
    }

    fn line(&mut self, from: Spot, to: Spot) {
        let (from, to) = (from.min(to).moved(0, self.indent("+")), from.max(to).moved(0, self.indent("+")));
        let (rows, columns) = (to.row - from.row, to.column - from.column);
        if rows == 0 {
            self.canvas.write(from, &"-".repeat(columns as usize), DIM);
        }
        let stroke = ["/", "|", "\\"][(columns.signum() + 1) as usize];
        for row in 1..rows {
            let spot = from.moved(row, columns * row / rows);
            self.canvas.write(spot, stroke, DIM);
        }
    }

    fn cell(&mut self, cell: Cell, face: &Face) {
        let (spot, columns) = (self.layout.cells[cell], self.layout.cell_columns);
        let is_point = self.drawing.shape == CellShape::Point;
        // A point has no area, but a piece on it needs a ground to be seen against.
        let is_filled = !is_point || face.content.is_some() || face.is_changed;
        let ground = is_filled.then(|| palette::ground(self.drawing, cell, face.is_changed));
        let on_ground = |style: Style| ground.map_or(DIM, |ground| style.bg_color(Some(ground)));
        if is_filled {
            self.canvas.write(spot, &" ".repeat(columns as usize), on_ground(palette::FLOOR));
        }
        if self.drawing.shape == CellShape::Hexagon {
            self.hexagon(spot, on_ground(palette::FLOOR));
        }

        let dot = if is_point && !self.drawing.lines.is_empty() { '+' } else { '.' };
        let floor = (face.floor.unwrap_or(dot).to_string(), palette::FLOOR);
        let (label, style) = face.content.as_ref().unwrap_or(&floor);
        let start = spot.moved(0, self.indent(label));
        self.canvas.write(start, label, on_ground(*style));
        if face.is_changed {
            self.canvas.write(start.moved(0, -1), "[", on_ground(palette::FLOOR));
        }
        let after = start.moved(0, width(label) as i32);
        match face.badge {
            Some(badge) => self.canvas.write(after, &badge.to_string(), on_ground(palette::SIGN)),
            None if face.is_changed => self.canvas.write(after, "]", on_ground(palette::FLOOR)),
            None => {}
        }
    }

    fn hexagon(&mut self, spot: Spot, style: Style) {
        let columns = self.layout.cell_columns;
        let edge = "_".repeat(columns as usize);
        if self.canvas.is_blank(spot.moved(-1, 0)) {
            self.canvas.write(spot.moved(-1, 0), &edge, DIM);
        }
        self.canvas.write(spot.moved(1, 0), &edge, style);
        for (rows, columns, side) in [(0, -1, "/"), (0, columns, "\\"), (1, -1, "\\"), (1, columns, "/")] {
            self.canvas.write(spot.moved(rows, columns), side, DIM);
        }
    }

    /// Stands in for coordinates, on each board of the drawing.
    fn name_row_ends(&mut self) {
        let mut rows: BTreeMap<(usize, i32), Vec<Cell>> = BTreeMap::new();
        for (cell, spot) in self.layout.cells.iter().enumerate() {
            let board = self.layout.gaps.partition_point(|&gap| gap < spot.column);
            rows.entry((board, spot.row)).or_default().push(cell);
        }
        for row in rows.values_mut() {
            row.sort_by_key(|&cell| self.layout.cells[cell]);
            let (first, last) = (row[0], row[row.len() - 1]);
            let name = &self.drawing.cells[first].name;
            self.write_clear_of_the_board(self.layout.cells[first].moved(0, -1 - width(name) as i32), name, -1);
            if last != first {
                let spot = self.layout.cells[last].moved(0, self.layout.cell_columns + 1);
                self.write_clear_of_the_board(spot, &self.drawing.cells[last].name, 1);
            }
        }
    }

    /// Shifts `words` by `direction` until they cover nothing, such as the outline of a hexagon in the next row.
    fn write_clear_of_the_board(&mut self, mut spot: Spot, words: &str, direction: i32) {
        const FURTHEST: i32 = 12;
        for _ in 0..FURTHEST {
            if (-1..=width(words) as i32).all(|offset| self.canvas.is_blank(spot.moved(0, offset))) {
                return self.canvas.write(spot, words, DIM);
            }
            spot.column += direction;
        }
    }
}
