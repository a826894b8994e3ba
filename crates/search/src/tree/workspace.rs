//! The memory that a search works in, kept from one to the next so that nodes allocate nothing.

use std::hash::Hash;

use crate::{
    evaluation::Census,
    ordering::{Rank, Refutations},
    transposition::Table,
    value::MAX_PLY,
};

pub struct Workspace<M> {
    pub table: Table<M>,
    pub refutations: Refutations<M>,
    pub census: Census,
    pub plies: Vec<Buffers<M>>,
    /// Counts the values that more depth, or another history, might change. A search that adds none is exact.
    pub doubts: u64,
}

/// What one ply needs while deeper ones are searched.
pub struct Buffers<M> {
    pub moves: Vec<M>,
    pub ranked: Vec<(Rank, M)>,
    pub odds: Vec<(M, f64)>,
    /// The best line found from here.
    pub line: Vec<M>,
}

impl<M: Copy + Eq + Hash> Workspace<M> {
    pub fn new() -> Self {
        let buffers = |_| Buffers { moves: Vec::new(), ranked: Vec::new(), odds: Vec::new(), line: Vec::new() };
        Self {
            table: Table::new(),
            refutations: Refutations::new(),
            census: Census::default(),
            plies: (0..=MAX_PLY).map(buffers).collect(),
            doubts: 0,
        }
    }

    /// Forgets earlier searches, so that they can't affect the next, nor pass it another player's secrets.
    pub fn clear(&mut self) {
        self.table.clear();
        self.refutations.clear();
    }

    /// Makes the best line at `ply` be `action`, followed by the line just found below it.
    pub fn adopt_line(&mut self, ply: usize, action: M) {
        let (upper, lower) = self.plies.split_at_mut(ply + 1);
        let line = &mut upper[ply].line;
        line.clear();
        line.push(action);
        line.extend_from_slice(&lower[0].line);
    }
}
