//! The transposition table: what is known of positions already searched.

use crate::value::{Value, Window};

const SLOTS: usize = 1 << 18;

/// The depth of a result that rests on no estimate, and so serves at any depth.
pub const SOLVED: i32 = i32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    pub fn of(value: Value, window: Window) -> Self {
        if value >= window.beta {
            Self::AtLeast
        } else if value <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }

    /// Whether knowing this much of `value` answers a search of `window`.
    pub fn settles(self, value: Value, window: Window) -> bool {
        self == Self::Exact || self == Self::of(value, window)
    }
}

#[derive(Clone, Copy)]
pub struct Entry<M> {
    /// For the player to move, and detached from the root.
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    /// Positions can share a hash, so this may not be legal.
    pub best: Option<M>,
}

#[derive(Clone, Copy)]
struct Slot<M> {
    hash: u64,
    generation: u32,
    entry: Entry<M>,
}

pub struct Table<M> {
    slots: Vec<Option<Slot<M>>>,
    generation: u32,
}

impl<M: Copy> Table<M> {
    pub fn new() -> Self {
        Self { slots: vec![None; SLOTS], generation: 0 }
    }

    /// Rarely touches the slots, so that short searches stay cheap.
    pub fn clear(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            self.slots.fill(None);
        }
    }

    pub fn get(&self, hash: u64) -> Option<Entry<M>> {
        let slot = self.slots[index(hash)].as_ref()?;
        (slot.hash == hash && slot.generation == self.generation).then_some(slot.entry)
    }

    pub fn put(&mut self, hash: u64, entry: Entry<M>) {
        self.slots[index(hash)] = Some(Slot { hash, generation: self.generation, entry });
    }
}

fn index(hash: u64) -> usize {
    hash as usize % SLOTS
}
