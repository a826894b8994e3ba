//! The language's limits. Past each of them a file is refused with a message that names it.

pub const CELLS: usize = 1024;
pub const PLAYERS: usize = 8;
pub const KINDS: usize = 64;
/// One bit of a set of rules is spare, so that all of them differ from "any move, or stopping".
pub const MOVE_RULES: usize = 63;
pub const COMPELS: usize = 8;
pub const PHASES: usize = 32;
/// How often one phase may repeat.
pub const REPEATS: i64 = 1000;
/// Bits for all the counters on one piece.
pub const COUNTER_BITS: u32 = 21;
pub const FILE_BYTES: usize = 1 << 20;
/// The declarations and changes in one file.
pub const ITEMS: usize = 2000;
/// Parents and libraries of one game.
pub const FILES: usize = 64;
/// The depth of brackets, operators and blocks, with definitions written out.
pub const NESTING: usize = 200;
/// Statements in one block.
pub const STATEMENTS: usize = 200;
/// The size of the rules with definitions and choices of direction written out.
pub const EXPANSION: usize = 1_000_000;
/// The work of checking a game, and again of preparing it for play; see [`crate::effort`].
/// A change that makes a pass spend more must raise it in proportion, so that no game stops loading.
pub const EFFORT: usize = 1_500_000_000;
/// Reduced games, as named by `without` or by an ancestor.
pub const LAYERS: usize = 16;
pub const DIRECTIONS: usize = 2000;
pub const NUMBER: i64 = 1_000_000_000;

// These are found only in play.

/// In one position, before those that lead to the same state are merged.
pub const MOVES: usize = 60_000;
/// The blocks run and the cells tested, to answer one question about a position.
pub const STEPS: i64 = 30_000_000;
/// The blocks, choices and moves that are open at once, which bounds the stack.
pub const DEPTH: u32 = 8000;
