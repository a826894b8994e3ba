//! Draws any board in the terminal.

mod axis;
mod canvas;
mod layout;
mod legend;
mod painter;
mod palette;
mod symbols;

use motley_game::{About, Cell, Kind, MoveDiagram, Piece, Scene};

use self::painter::Face;
pub use self::symbols::{kinds_key, owners_key};
use super::{console::Console, failure::Done};

pub const DIAGRAM_KEY: &str =
    "In the diagrams a piece can move or capture at *, only move to o, and only capture at x; # is any other piece.";

/// The board, with the `changed` cells picked out, and below it the hands, status lines and marks.
pub fn show_scene(about: &About, scene: &Scene, changed: &[Cell], flipped: bool, console: &Console) -> Done {
    let mut faces: Vec<Face> =
        scene.pieces.iter().map(|piece| piece.map(|piece| face(about, piece)).unwrap_or_default()).collect();
    // Zones come first, so that marks which change are drawn over them.
    let (zones, others): (Vec<_>, Vec<_>) = legend::signed_marks(scene).partition(|(mark, _)| mark.fixed);
    for (mark, sign) in zones.into_iter().chain(others) {
        for (cell, badge) in &mark.cells {
            let face = &mut faces[*cell];
            match (mark.fixed, &face.content) {
                (true, None) => face.floor = Some(sign),
                (true, Some(_)) => {}
                (false, _) => face.badge = Some(legend::short_badge(badge).unwrap_or(sign)),
            }
        }
    }
    scene.hidden.iter().for_each(|&cell| faces[cell] = Face::sign('?'));
    changed.iter().for_each(|&cell| faces[cell].is_changed = true);
    show(about, &faces, flipped, console)?;
    legend::lines(about, scene).iter().try_for_each(|line| console.paragraph("  ", line))
}

pub fn show_diagram(about: &About, kind: Kind, diagram: &MoveDiagram, console: &Console) -> Done {
    let sign = |cell| match (diagram.steps.contains(&cell), diagram.captures.contains(&cell)) {
        _ if cell == diagram.from => face(about, Piece { owner: Some(0), kind }),
        _ if diagram.screens.contains(&cell) => Face::sign('#'),
        (true, true) => Face::sign('*'),
        (true, false) => Face::sign('o'),
        (false, true) => Face::sign('x'),
        (false, false) => Face::default(),
    };
    show(about, &(0..about.drawing.cells.len()).map(sign).collect::<Vec<_>>(), false, console)
}

fn face(about: &About, piece: Piece) -> Face {
    Face { content: Some((symbols::label(about, piece), palette::piece(about, piece.owner))), ..Face::default() }
}

fn show(about: &About, faces: &[Face], flipped: bool, console: &Console) -> Done {
    let on_board = faces.iter().filter_map(|face| face.content.as_ref()).map(|(label, _)| super::text::width(label));
    // As wide as any piece that may turn up, so that the board keeps its size through a game.
    let label_columns = on_board.fold(symbols::widest_label(about), usize::max);
    let layout = layout::Layout::new(&about.drawing, label_columns, flipped);
    let canvas = painter::paint(&about.drawing, &layout, faces);
    console.picture(&canvas.lines(&layout.gaps, console.columns()))
}
