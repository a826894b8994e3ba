//! The root of the search: iterative deepening, over one known state or several sampled ones.

use fastrand::Rng;
use motley_game::{Game, Player};

use crate::{
    Analysis, Score,
    average::average,
    budget::{Budget, Exhausted},
    evaluation::Evaluator,
    ordering::Rank,
    perspective::Perspective,
    tree::{Node, Searched, Tree, Workspace},
    value::{MAX_ESTIMATE, MAX_PLY, Side, Value, Window, distance_to_end},
};

const MAX_DEPTH: u32 = MAX_PLY as u32;

/// A state that the game may be in.
pub struct World<G: Game> {
    state: G::State,
    perspective: Perspective,
    probability: f64,
}

impl<G: Game> World<G> {
    pub fn new(game: &G, state: G::State, player: Player, probability: f64) -> Self {
        Self { perspective: Perspective::of(game, &state, player), state, probability }
    }
}

/// Each move is searched in every world before the next, so the worlds share the budget and reach the same depth.
pub struct Root<'a, G: Game> {
    pub game: &'a G,
    /// At least one, all with the same legal moves.
    pub worlds: Vec<World<G>>,
    pub evaluator: &'a Evaluator,
    pub workspace: &'a mut Workspace<G::Move>,
    pub budget: Budget,
}

/// The best move so far, with the rest of its line.
struct Leader<M> {
    value: Value,
    line: Vec<M>,
}

impl<G: Game> Root<'_, G> {
    pub fn deepen(mut self, max_depth: Option<u32>, rng: &mut Rng) -> Option<Analysis<G::Move>> {
        self.workspace.clear();
        let mut moves = self.moves(rng);
        let mut leader = Leader { value: self.tree(0).estimate(), line: vec![*moves.first()?] };
        let mut completed = 0;

        for depth in 1..=max_depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let doubts = self.workspace.doubts;
            let mut challenger = None;
            let finished = self.search_moves(&mut moves, depth, &mut challenger).is_ok();
            // An unfinished depth counts too, but can't show a loss: an unsearched move may avoid it.
            if let Some(challenger) = challenger.filter(|challenger| finished || challenger.value >= -MAX_ESTIMATE) {
                leader = challenger;
            }
            if !finished {
                break;
            }
            completed = depth;
            let is_proven = distance_to_end(leader.value).is_some_and(|end| end.moves() <= depth);
            if is_proven || self.workspace.doubts == doubts {
                break;
            }
        }

        let Leader { value, line: pv } = leader;
        Some(Analysis {
            best: pv[0],
            score: Score::from_value(value),
            depth: completed,
            nodes: self.budget.spent(),
            pv,
        })
    }

    /// Captures first, and otherwise shuffled, since the first of equally good moves is the one played.
    fn moves(&mut self, rng: &mut Rng) -> Vec<G::Move> {
        let state = &mut self.worlds[0].state;
        let mut moves = Vec::new();
        self.game.moves(state, &mut moves);
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|&action| {
            let rank = Rank::of_forcing(self.game.facts(state, action), self.evaluator.piece_values());
            (rank.is_none(), rank)
        });
        moves
    }

    /// Brings each move that takes the lead to the front. It keeps the lead on a tie at later depths, so of two ways to
    /// the same result the shorter is played.
    fn search_moves(
        &mut self,
        moves: &mut [G::Move],
        depth: u32,
        leader: &mut Option<Leader<G::Move>>,
    ) -> Result<(), Exhausted> {
        let is_sampled = self.worlds.len() > 1;
        let child = Node::root(depth as i32, is_sampled).after_move(true);
        let mut window = Window::FULL;
        for index in 0..moves.len() {
            let action = moves[index];
            if index > 0 && self.try_move(action, child, window.narrowed())? <= window.alpha {
                continue;
            }
            let value = self.try_move(action, child, window)?;
            if value > window.alpha {
                window.alpha = value;
                let mut line = vec![action];
                if !is_sampled {
                    line.extend_from_slice(&self.workspace.plies[child.ply].line);
                }
                *leader = Some(Leader { value, line });
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn try_move(&mut self, action: G::Move, child: Node, window: Window) -> Searched {
        if self.worlds.len() == 1 {
            return self.tree(0).try_move(action, child, Side::Ours, window);
        }
        let probabilities: Vec<f64> = self.worlds.iter().map(|world| world.probability).collect();
        average(probabilities.into_iter(), window, |world, window| {
            self.tree(world).try_move(action, child, Side::Ours, window)
        })
    }

    fn tree(&mut self, world: usize) -> Tree<'_, G> {
        let World { state, perspective, .. } = &mut self.worlds[world];
        Tree {
            game: self.game,
            state,
            perspective,
            evaluator: self.evaluator,
            workspace: self.workspace,
            budget: &mut self.budget,
        }
    }
}
