//! What a file may ask for. Each bound lies well above what Zillions allowed, or the largest files known.

/// Of any one file, and of a rules file with all that it includes.
pub const FILE_BYTES: usize = 32 << 20;
/// Of a zip file, packed and unpacked.
pub const ARCHIVE_BYTES: usize = 256 << 20;
pub const ARCHIVE_FILES: usize = 20_000;
pub const INCLUDES: usize = 1000;
/// Of lists within lists, and of macro calls within macro calls.
pub const NESTING: usize = 250;
/// The words, strings and lists of a rules file with all that it includes, as they are written.
pub const WRITTEN_ITEMS: usize = 2_000_000;
/// Those of one variant, with its macros expanded. Long text, and other work, count as several.
pub const EXPANDED_ITEMS: usize = 20_000_000;
/// Those of one list.
pub const LIST_ITEMS: usize = 1_000_000;
/// Of all the rules files that are opened together.
pub const VARIANTS: usize = 5000;
/// Of a name, which is copied into every move and sentence that has it.
pub const NAME_BYTES: usize = 256;
/// The moves and edits of a saved game.
pub const SAVED_LINES: usize = 50_000;
/// The width or height of a bitmap.
pub const BITMAP_SIDE: usize = 4096;

pub const CELLS: usize = 32_000;
/// Further cells are played, but not shown.
pub const DRAWN_CELLS: usize = 4096;
pub const PLAYERS: usize = 64;
pub const PIECE_TYPES: usize = 2000;
/// The product of the cells, the players and the piece types, which is the size of the largest tables.
pub const PLACEMENTS: usize = 20_000_000;
/// Of one grid.
pub const AXES: usize = 16;
pub const DIRECTIONS: usize = 256;
pub const ZONES: usize = 256;
pub const ATTRIBUTES: usize = 32;
pub const MOVE_TYPES: usize = 4096;
pub const TURNS: usize = 10_000;
/// With those that lie within others.
pub const GOALS: usize = 50_000;
/// Of either sort, in one block.
pub const FLAGS: usize = 64;

/// The instructions of one run of one block.
pub const BLOCK_STEPS: i64 = 2_000_000;
/// The instructions that finding one position's moves may take.
pub const POSITION_STEPS: i64 = 200_000_000;
/// In one position.
pub const MOVES: usize = 60_000;
/// In one move.
pub const CASCADES: usize = 2048;
