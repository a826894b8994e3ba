//! The bitmaps that a variant names, and where they go.

use std::sync::Arc;

use motley_game::Piece;

use super::{Legend, Telling};
use crate::model::{Content, Rectangle, Rules};

/// Any of the bitmaps may be missing; [`crate::Collection::picture`] tells.
#[derive(Clone, Debug, Default)]
pub struct Artwork {
    /// The board's bitmap, then its other skins.
    pub boards: Vec<Bitmap>,
    /// By cell of the drawing. A piece's bitmap is centred on its cell at its own size. Files hide cells by putting them
    /// outside the board's bitmap.
    pub cells: Vec<Rectangle>,
    /// Each piece that has a bitmap, with that and its other skins.
    pub pieces: Vec<(Piece, Vec<Bitmap>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitmap {
    /// Its path, as the rules file has it.
    pub written: String,
    /// Pure green is transparent in the bitmaps of pieces.
    pub has_transparency: bool,
    pub(crate) rules_file: Arc<str>,
}

impl Artwork {
    pub(super) fn new(rules: &Rules, legend: &Legend, telling: &Telling) -> Self {
        let rules_file: Arc<str> = telling.rules_file.into();
        let bitmap = |written: &String, has_transparency| Bitmap {
            written: written.clone(),
            has_transparency,
            rules_file: rules_file.clone(),
        };
        let mut pieces = Vec::new();
        for (kind, look) in (0..).zip(&telling.looks) {
            for owner in 0..rules.order.owners.len() as u8 {
                let skins: Vec<_> =
                    look.images.iter().filter(|it| it.0 == owner).map(|it| bitmap(&it.1, true)).collect();
                let piece = legend.piece(Content::new(owner, kind, 0)).filter(|_| !skins.is_empty());
                pieces.extend(piece.map(|piece| (piece, skins)));
            }
        }
        let boards = telling.board_images.iter().map(|written| bitmap(written, false)).collect();
        Self { boards, cells: rules.graph.rectangles.clone(), pieces }
    }

    /// All of them, some more than once.
    pub fn bitmaps(&self) -> impl Iterator<Item = &Bitmap> {
        self.boards.iter().chain(self.pieces.iter().flat_map(|(_, skins)| skins))
    }
}
