//! A game of two players on a grid, as the other programs describe one: by settings.

mod gait;
mod settings;

use std::collections::{BTreeMap, BTreeSet};

pub use gait::{Gait, ON, Origin, Path, Vector, farther, leaps, unit};
pub use settings::*;

/// The most files, and the most ranks.
pub const LONGEST_SIDE: i32 = 26;
pub const MOST_KINDS: usize = 63;

pub const WHITE: usize = 0;
pub const BLACK: usize = 1;
pub const SIDES: [usize; 2] = [WHITE, BLACK];

/// White's and Black's.
pub type Sided<T> = [T; 2];
/// A file and a rank, each from 1, as White sees them.
pub type Cell = (i32, i32);
/// It may reach beyond the board.
pub type Region = BTreeSet<Cell>;
pub type Types = BTreeSet<Type>;

/// A type of piece. Some settings single out those that have names here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Type(pub usize);

impl Type {
    /// All of a player's pieces together.
    pub const ALL: Self = Self(0);
    pub const PAWN: Self = Self(1);
    pub const KNIGHT: Self = Self(2);
    pub const BISHOP: Self = Self(3);
    pub const ROOK: Self = Self(4);
    pub const SILVER: Self = Self(9);
    pub const DRAGON_KING: Self = Self(11);
    pub const SHOGI_PAWN: Self = Self(19);
    pub const JANGGI_CANNON: Self = Self(28);
    pub const SOLDIER: Self = Self(29);
    pub const HORSE: Self = Self(30);
    pub const JANGGI_ELEPHANT: Self = Self(32);
    pub const WAZIR: Self = Self(34);
    /// The first that no setting singles out.
    pub const CUSTOM: Self = Self(37);
    /// Subject to check, and one to a player.
    pub const KING: Self = Self(usize::MAX);
}

#[derive(Clone, Debug, Default)]
pub struct Piece {
    /// Capitals.
    pub symbol: String,
    /// The first that is free is used.
    pub names: Vec<String>,
    pub gaits: Vec<Gait>,
    /// The user's own notation for its moves.
    pub notation: Option<String>,
}

/// A piece of the set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub side: usize,
    pub of: Type,
    /// It stands promoted, as in shogi.
    pub is_promoted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub men: BTreeMap<Cell, Man>,
    pub in_hand: Vec<Man>,
    pub walls: Region,
    /// Nothing leaps off a wall that is a hole.
    pub walls_are_holes: bool,
    pub first: usize,
    /// The cells that are shuffled, and the groups that fill them, each with its shade if it has one.
    pub shuffle: Option<(Region, Vec<ShuffleGroup>)>,
}

pub type ShuffleGroup = (Vec<Type>, Option<&'static str>);

#[derive(Clone, Debug, Default)]
pub struct Variant {
    pub files: i32,
    pub ranks: i32,
    pub pieces: BTreeMap<Type, Piece>,
    /// Types that are subject to check as the king is. A player has one such piece at most.
    pub royal: Types,
    pub setup: Setup,
    pub movement: Movement,
    pub en_passant: EnPassant,
    pub castling: Castling,
    pub promotion: Promotion,
    pub drops: Drops,
    pub captures: Captures,
    pub walling: Walling,
    pub checks: Checks,
    pub extinction: Extinction,
    pub flag: Flag,
    pub connection: Connection,
    pub draws: Draws,
    /// Doubts that the reader has settled.
    pub rulings: Vec<String>,
}

impl Variant {
    pub fn cells(&self) -> Region {
        rectangle(1..=self.files, 1..=self.ranks)
    }

    /// The cell as `side` sees it.
    pub fn seen_by(&self, side: usize, (file, rank): Cell) -> Cell {
        (file, if side == WHITE { rank } else { self.ranks + 1 - rank })
    }

    /// These ranks of each player's, counted from their own side.
    pub fn own_ranks(&self, first: i32, last: i32) -> Sided<Region> {
        let ranks = rectangle(1..=self.files, first..=last);
        SIDES.map(|side| ranks.iter().map(|&cell| self.seen_by(side, cell)).collect())
    }
}

pub fn rectangle(files: std::ops::RangeInclusive<i32>, ranks: std::ops::RangeInclusive<i32>) -> Region {
    files.flat_map(|file| ranks.clone().map(move |rank| (file, rank))).collect()
}

pub fn file_name(file: i32) -> char {
    char::from(b'a' + (file - 1).clamp(0, 25) as u8)
}

pub fn cell_name((file, rank): Cell) -> String {
    format!("{}{rank}", file_name(file))
}
