//! A player's choice before the horizon, by principal variation search.

use motley_game::{Game, Player};

use super::{Node, Searched, Tree};
use crate::{
    budget::Exhausted,
    transposition::{Bound, Entry, SOLVED},
    value::{INFINITY, Value, Window},
};

impl<G: Game> Tree<'_, G> {
    /// The window and the result are as `player` sees them.
    pub(super) fn alpha_beta(&mut self, node: Node, player: Player, window: Window) -> Searched {
        let hash = self.game.hash(self.state);
        let known = self.workspace.table.get(hash);
        if let Some(value) = known.and_then(|entry| self.reuse(entry, node, window)) {
            return Ok(value);
        }

        let moves = &mut self.workspace.plies[node.ply].moves;
        self.game.moves(self.state, moves);
        if moves.is_empty() {
            return Ok(self.perspective.side(player).orient(self.dead_end(node)));
        }
        let table_move = known.and_then(|entry| entry.best);
        self.rank_moves(node.ply, player, table_move);

        let doubts = self.workspace.doubts;
        let (value, best) = self.best_move(node, player, window)?;
        let entry = Entry {
            value: node.distance.detach(value),
            bound: Bound::of(value, window),
            depth: if self.workspace.doubts == doubts { SOLVED } else { node.depth },
            best: best.or(table_move),
        };
        self.workspace.table.put(hash, entry);
        Ok(value)
    }

    /// The table's value, if it makes a search needless.
    fn reuse(&mut self, entry: Entry<G::Move>, node: Node, window: Window) -> Option<Value> {
        let value = node.distance.attach(entry.value);
        let line_is_wanted = !node.averaged && window.contains(value);
        if entry.depth < node.depth || !entry.bound.settles(value, window) || line_is_wanted {
            return None;
        }
        self.workspace.doubts += u64::from(entry.depth != SOLVED);
        Some(value)
    }

    /// Searches the ranked moves. There is no best if none exceeds alpha.
    fn best_move(
        &mut self,
        node: Node,
        player: Player,
        mut window: Window,
    ) -> Result<(Value, Option<G::Move>), Exhausted> {
        let (side, child) = (self.perspective.side(player), self.child(node, player));
        let (mut best_value, mut best) = (-INFINITY, None);
        for index in 0..self.workspace.plies[node.ply].ranked.len() {
            let (_, action) = self.workspace.plies[node.ply].ranked[index];
            let scouting = index > 0 && !window.is_narrow();
            let mut value = self.try_move(action, child, side, if scouting { window.narrowed() } else { window })?;
            if scouting && window.contains(value) {
                value = self.try_move(action, child, side, window)?;
            }

            best_value = best_value.max(value);
            if value >= window.beta {
                if !self.game.facts(self.state, action).is_forcing() {
                    self.workspace.refutations.record(action, player, node.ply, node.depth);
                }
                return Ok((value, Some(action)));
            }
            if value > window.alpha {
                (window.alpha, best) = (value, Some(action));
                self.workspace.adopt_line(node.ply, action);
            }
        }
        Ok((best_value, best))
    }
}
