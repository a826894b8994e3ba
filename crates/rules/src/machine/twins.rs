//! Tells which of many moves lead to one state.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Machine;
use crate::action::Move;

/// To hash a whole state, its move must be made again. So that is done only for moves that leave the pieces alike.
#[derive(Default)]
pub struct Twins {
    /// The first move with each hash of the pieces, and its place, until a second comes.
    unhashed: FxHashMap<u64, Option<(Move, usize)>>,
    /// Places, by the hashes of the pieces and of the whole state.
    places: FxHashMap<(u64, u64), usize>,
}

impl Twins {
    /// The place of an earlier move to the same state. If there is none, this one is noted as having `place`.
    pub fn earlier<const N: usize>(
        &mut self,
        machine: &mut Machine<N>,
        action: Move,
        piece_hash: u64,
        place: usize,
    ) -> Option<usize> {
        let first = match self.unhashed.entry(piece_hash) {
            Entry::Occupied(entry) => entry.into_mut().take(),
            Entry::Vacant(entry) => {
                entry.insert(Some((action, place)));
                return None;
            }
        };
        self.places.extend(first.map(|(first, place)| ((piece_hash, machine.hash_after(first)), place)));
        let known = *self.places.entry((piece_hash, machine.hash_after(action))).or_insert(place);
        (known != place).then_some(known)
    }
}
