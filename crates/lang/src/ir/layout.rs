//! How a position is stored, as far as compiled rules refer to it.

use crate::limits;

/// The owner of pieces that belong to no player.
pub const NEUTRAL: usize = limits::PLAYERS;

/// A position keeps all its sets of cells in one array.
pub mod slot {
    use crate::limits;

    pub const OCCUPIED: u8 = 0;
    const FIRST_KIND: usize = 2 + limits::PLAYERS;
    pub const FIRST_VARIABLE: usize = FIRST_KIND + limits::KINDS;
    pub const COUNT: usize = 256;

    #[inline]
    pub const fn owner(player: usize) -> u8 {
        1 + player as u8
    }

    #[inline]
    pub const fn kind(kind: usize) -> u8 {
        (FIRST_KIND + kind) as u8
    }

    pub fn as_owner(slot: u8) -> Option<usize> {
        (1..FIRST_KIND).contains(&usize::from(slot)).then(|| usize::from(slot) - 1)
    }

    pub fn as_kind(slot: u8) -> Option<usize> {
        (FIRST_KIND..FIRST_VARIABLE).contains(&usize::from(slot)).then(|| usize::from(slot) - FIRST_KIND)
    }
}

/// A piece in one word: 6 bits of kind, 4 of owner, then its counters. Zero is no piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PieceWord(pub u32);

impl PieceWord {
    pub const NONE: Self = Self(0);
    pub const FIRST_COUNTER_BIT: u8 = 10;

    #[inline]
    pub const fn new(owner: usize, kind: usize) -> Self {
        Self((owner as u32 + 1) << 6 | kind as u32)
    }

    #[inline]
    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn kind(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The kind as a set, which is empty for no piece.
    #[inline]
    pub const fn kinds(self) -> u64 {
        (!self.is_none() as u64) << self.kind()
    }

    /// [`NEUTRAL`] for no piece.
    #[inline]
    pub const fn owner(self) -> usize {
        if self.is_none() { NEUTRAL } else { (self.0 >> 6 & 15) as usize - 1 }
    }

    #[inline]
    pub const fn with_kind(self, kind: usize) -> Self {
        Self(self.0 & !63 | kind as u32)
    }

    #[inline]
    pub const fn with_owner(self, owner: usize) -> Self {
        Self(self.0 & !(15 << 6) | (owner as u32 + 1) << 6)
    }

    #[inline]
    pub const fn counter(self, field: super::Field) -> i64 {
        (self.0 >> field.shift & ((1 << field.width) - 1)) as i64
    }

    #[inline]
    pub const fn with_counter(self, field: super::Field, value: i64) -> Self {
        Self(self.0 & !(((1 << field.width) - 1) << field.shift) | (value as u32) << field.shift)
    }
}
