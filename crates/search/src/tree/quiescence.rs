//! A player's choice past the horizon: playing on until the position is fit to be estimated.

use motley_game::{Game, Player};

use super::{Node, Searched, Tree};
use crate::value::{INFINITY, Window};

/// From this many moves past the horizon, a player who may stand pat tries only recaptures.
const RECAPTURES_FROM: i32 = 4;
/// From this many, only unfinished turns are played out.
const EXCHANGES_UNTIL: i32 = 8;
/// Bounds [`Node::breadth`]: a long chain of forced jumps gets finished, but not every turn of five free moves.
const MAX_BREADTH: usize = 1024;

/// What a player past the horizon has to choose from.
enum Options {
    /// One of all the legal moves.
    MustMove,
    /// The estimate, or a capture.
    MayStandPat,
}

impl<G: Game> Tree<'_, G> {
    /// The window and the result are as `player` sees them.
    pub(super) fn quiesce(&mut self, node: Node, player: Player, in_check: bool, mut window: Window) -> Searched {
        let side = self.perspective.side(player);
        let mid_turn = !self.game.between_turns(self.state);
        if node.depth <= -EXCHANGES_UNTIL && !mid_turn {
            return Ok(side.orient(self.estimate()));
        }

        let mut child = self.child(node, player);
        let mut best = -INFINITY;
        match self.options(node, in_check, mid_turn) {
            Options::MustMove => match self.workspace.plies[node.ply].moves.len() {
                0 => return Ok(side.orient(self.dead_end(node))),
                count if mid_turn => child.breadth = node.breadth.saturating_mul(count),
                _ => {}
            },
            Options::MayStandPat => {
                best = side.orient(self.estimate());
                if best >= window.beta {
                    return Ok(best);
                }
                window.alpha = window.alpha.max(best);
                self.list_captures(node);
            }
        }

        self.rank_moves(node.ply, player, None);
        for index in 0..self.workspace.plies[node.ply].ranked.len() {
            let (_, action) = self.workspace.plies[node.ply].ranked[index];
            child.contested = self.game.facts(self.state, action).to;
            let value = self.try_move(action, child, side, window)?;
            best = best.max(value);
            if value >= window.beta {
                break;
            }
            if value > window.alpha {
                window.alpha = value;
                self.workspace.adopt_line(node.ply, action);
            }
        }
        Ok(best)
    }

    /// If the player must move, leaves the legal moves in this ply's buffer.
    fn options(&mut self, node: Node, in_check: bool, mid_turn: bool) -> Options {
        let compulsory = self.evaluator.soundness().compulsory_moves;
        if !(in_check || mid_turn || compulsory) {
            return Options::MayStandPat;
        }
        let moves = &mut self.workspace.plies[node.ply].moves;
        self.game.moves(self.state, moves);
        let must_move = in_check
            || moves.is_empty()
            || (mid_turn && node.breadth.saturating_mul(moves.len()) <= MAX_BREADTH)
            || (compulsory
                && !mid_turn
                && moves.iter().all(|&action| self.game.facts(self.state, action).is_forcing()));
        if must_move { Options::MustMove } else { Options::MayStandPat }
    }

    fn list_captures(&mut self, node: Node) {
        let moves = &mut self.workspace.plies[node.ply].moves;
        if node.depth <= -EXCHANGES_UNTIL {
            return moves.clear();
        }
        self.game.captures(self.state, moves);
        if node.depth <= -RECAPTURES_FROM {
            moves.retain(|&action| self.game.facts(self.state, action).to == node.contested);
        }
    }
}
