//! The search below the root: what every position has in common, whoever moves in it.
//!
//! Turns needn't alternate, so [`Tree::visit`] speaks for our team throughout, and each player's node turns values to
//! its own side and back.

mod alpha_beta;
mod chance;
mod node;
mod quiescence;
mod workspace;

use motley_game::{Actor, Game, Player};

pub use self::{node::Node, workspace::Workspace};
use crate::{
    budget::{Budget, Exhausted},
    evaluation::Evaluator,
    ordering::Rank,
    perspective::Perspective,
    value::{MAX_PLY, Side, Value, Window},
};

/// However unsettled a line is, it is cut off this many moves past the horizon.
const MAX_OVERRUN: i32 = 24;

pub type Searched = Result<Value, Exhausted>;

pub struct Tree<'a, G: Game> {
    pub game: &'a G,
    pub state: &'a mut G::State,
    pub perspective: &'a Perspective,
    pub evaluator: &'a Evaluator,
    pub workspace: &'a mut Workspace<G::Move>,
    pub budget: &'a mut Budget,
}

impl<G: Game> Tree<'_, G> {
    /// The value of `action`, which leads to `child`. The window and the result are as `side` sees them.
    pub fn try_move(&mut self, action: G::Move, child: Node, side: Side, window: Window) -> Searched {
        self.budget.spend()?;
        let undo = self.game.make(self.state, action);
        let value = self.visit(child, window.oriented(side));
        self.game.unmake(self.state, undo);
        Ok(side.orient(value?))
    }

    fn visit(&mut self, node: Node, window: Window) -> Searched {
        self.workspace.plies[node.ply].line.clear();
        if let Some(value) = self.ending(node) {
            return Ok(value);
        }
        if node.ply >= MAX_PLY || node.depth <= -MAX_OVERRUN {
            return Ok(self.estimate());
        }

        // Mate-distance pruning: nothing below can end sooner than this.
        let win = node.distance.win();
        if window.alpha >= win {
            return Ok(win);
        }
        if window.beta <= -win {
            return Ok(-win);
        }

        let Actor::Player(player) = self.game.actor(self.state) else { return self.roll(node, window) };
        let side = self.perspective.side(player);
        let in_check = self.game.in_check(self.state);
        let node = if in_check { node.extended() } else { node };
        let value = if node.depth > 0 {
            self.alpha_beta(node, player, window.oriented(side))
        } else {
            self.quiesce(node, player, in_check, window.oriented(side))
        };
        Ok(side.orient(value?))
    }

    /// The value of a finished game, or of a repetition, which is taken to go on for ever.
    fn ending(&mut self, node: Node) -> Option<Value> {
        let outcome = self.game.quick_outcome(self.state).or_else(|| self.game.repetition_outcome(self.state))?;
        // An ending that depends on the way here proves nothing about other ways to the same position.
        if !self.game.ends_line(self.state) {
            self.workspace.doubts += 1;
        }
        Some(self.perspective.value_of(&outcome, node.distance))
    }

    /// The value to us of a position with no legal move.
    fn dead_end(&mut self, node: Node) -> Value {
        match self.game.outcome(self.state) {
            Some(outcome) => self.perspective.value_of(&outcome, node.distance),
            None => self.estimate(),
        }
    }

    /// The value to us without looking ahead.
    pub fn estimate(&mut self) -> Value {
        self.workspace.doubts += 1;
        self.evaluator.evaluate(self.game, self.state, self.perspective, &mut self.workspace.census)
    }

    /// The node that follows any move of `player`.
    fn child(&self, node: Node, player: Player) -> Node {
        node.after_move(player == self.perspective.player && self.game.between_turns(self.state))
    }

    /// Sorts this ply's `moves` into its `ranked`.
    fn rank_moves(&mut self, ply: usize, player: Player, table_move: Option<G::Move>) {
        let Workspace { plies, refutations, .. } = &mut *self.workspace;
        let buffers = &mut plies[ply];
        let rank = |action| {
            if Some(action) == table_move {
                return Rank::TableMove;
            }
            Rank::of_forcing(self.game.facts(self.state, action), self.evaluator.piece_values())
                .unwrap_or_else(|| refutations.rank(action, player, ply))
        };
        buffers.ranked.clear();
        buffers.ranked.extend(buffers.moves.iter().map(|&action| (rank(action), action)));
        buffers.ranked.sort_unstable_by_key(|&(rank, _)| rank);
    }
}
