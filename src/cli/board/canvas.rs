//! A sheet of styled characters, with no edges.

use std::{collections::BTreeMap, ops::Range};

use anstyle::Style;

use crate::cli::text::{PLAIN, Text, printable, width};

const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub fn moved(self, rows: i32, columns: i32) -> Self {
        Self { row: self.row + rows, column: self.column + columns }
    }
}

#[derive(Default)]
pub struct Canvas {
    /// The second column of a wide character holds an empty string.
    glyphs: BTreeMap<Spot, (String, Style)>,
}

impl Canvas {
    pub fn write(&mut self, mut spot: Spot, words: &str, style: Style) {
        for c in printable(words).replace(['\n', '\t'], " ").chars() {
            let columns = width(c.encode_utf8(&mut [0; 4])) as i32;
            if columns == 0 {
                // An accent joins the letter before it.
                self.glyphs.entry(spot.moved(0, -1)).or_default().0.push(c);
            }
            for offset in 0..columns {
                self.glyphs.insert(spot.moved(0, offset), (if offset == 0 { c.into() } else { String::new() }, style));
            }
            spot.column += columns;
        }
    }

    pub fn is_blank(&self, spot: Spot) -> bool {
        !self.glyphs.contains_key(&spot)
    }

    /// If the picture is wider than `columns`, it is cut at some of the `gaps`, and the parts go below one another.
    pub fn lines(&self, gaps: &[i32], columns: usize) -> Vec<Text> {
        let used = || self.glyphs.keys().map(|spot| spot.column);
        let (mut left, right) = (used().min().unwrap_or(0), used().max().unwrap_or(0) + 1);
        let mut ends = gaps.iter().copied().chain([right]).peekable();
        let mut lines = Vec::new();
        while let Some(mut end) = ends.next() {
            while let Some(further) = ends.next_if(|further| ((further - left + MARGIN) as usize) < columns) {
                end = further;
            }
            lines.extend(self.band(left..end));
            lines.extend(ends.peek().map(|_| Text::default()));
            left = used().filter(|&column| column >= end).min().unwrap_or(end);
        }
        lines
    }

    fn band(&self, columns: Range<i32>) -> Vec<Text> {
        let mut lines: Vec<Text> = Vec::new();
        let (mut line, mut cursor) = (Text::default(), None::<Spot>);
        for (&spot, (glyph, style)) in self.glyphs.iter().filter(|(spot, _)| columns.contains(&spot.column)) {
            let from = cursor.filter(|cursor| cursor.row == spot.row).map_or(columns.start - MARGIN, |at| at.column);
            for _ in cursor.map_or(spot.row, |cursor| cursor.row)..spot.row {
                lines.push(std::mem::take(&mut line));
            }
            line = line.then(PLAIN, " ".repeat((spot.column - from) as usize)).then(*style, glyph);
            cursor = Some(spot.moved(0, 1));
        }
        lines.push(line);
        lines
    }
}
