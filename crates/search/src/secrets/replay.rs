//! Finds a game that would have shown a player the same views, by randomised depth-first search.

use std::collections::HashSet;

use fastrand::Rng;
use motley_game::{Actor, Game, View};

use super::awaits;
use crate::budget::{Budget, Exhausted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    /// Where only one move fitted a step, assumes that the player saw it: if it fits under other secrets too, no rival
    /// is tried. Backing up through a hundred open moves to a wrong deal then costs nothing.
    Quick,
    Complete,
}

/// What earlier attempts found out about one step of the history.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step<M> {
    Unexplored,
    Seen(M),
    Ambiguous,
}

/// A position on the way, with the moves still to try from it, the next one last.
struct Fork<M> {
    hash: u64,
    untried: Vec<M>,
}

pub struct Replay<'a, G: Game> {
    game: &'a G,
    views: &'a [View],
    /// `steps[i]` leads from `views[i]` to the next.
    steps: Vec<Step<G::Move>>,
    /// The index of a view, and the hash of a state that fits it but can't lead to the later ones.
    dead_ends: HashSet<(usize, u64)>,
    budget: Budget,
}

impl<'a, G: Game> Replay<'a, G> {
    /// There must be at least one view.
    pub fn new(game: &'a G, views: &'a [View], thoroughness: Thoroughness, budget: Budget) -> Self {
        let step = if thoroughness == Thoroughness::Quick { Step::Unexplored } else { Step::Ambiguous };
        Self { game, views, steps: vec![step; views.len() - 1], dead_ends: HashSet::new(), budget }
    }

    /// Starts from a fresh guess, and gives up after backing out of `patience` wrong turnings.
    pub fn attempt(&mut self, mut patience: u32, rng: &mut Rng) -> Result<Option<G::State>, Exhausted> {
        self.budget.spend()?;
        let Some(mut state) = self.game.guess(&self.views[0], rng) else { return Ok(None) };
        if !self.can_continue(&mut state, 0) {
            return Ok(None);
        }
        if self.steps.is_empty() {
            return Ok(Some(state));
        }

        let mut forks = vec![self.fork(&mut state, 0, rng)?];
        let mut undos = Vec::new();
        let mut retreating = false;
        while let Some(fork) = forks.last_mut() {
            let step = undos.len();
            if let Some(undo) = self.advance(&mut state, step, &mut fork.untried)? {
                if step + 1 == self.steps.len() {
                    return Ok(Some(state));
                }
                undos.push(undo);
                forks.push(self.fork(&mut state, step + 1, rng)?);
                retreating = false;
                continue;
            }

            self.dead_ends.insert((step, fork.hash));
            if !retreating {
                let Some(rest) = patience.checked_sub(1) else { break };
                (patience, retreating) = (rest, true);
            }
            forks.pop();
            if let Some(undo) = undos.pop() {
                self.game.unmake(&mut state, undo);
            }
        }
        Ok(None)
    }

    fn fork(&mut self, state: &mut G::State, step: usize, rng: &mut Rng) -> Result<Fork<G::Move>, Exhausted> {
        let mut untried = shuffled_moves(self.game, state, rng);
        if self.steps[step] == Step::Unexplored {
            untried = self.explore(state, step, untried)?;
        }
        if let Step::Seen(seen) = self.steps[step]
            && let Some(index) = untried.iter().position(|&action| action == seen)
        {
            untried[index..].rotate_left(1);
        }
        Ok(Fork { hash: self.game.hash(state), untried })
    }

    /// Keeps the moves that give the next view, and notes whether there is just one.
    fn explore(&mut self, state: &mut G::State, step: usize, moves: Vec<G::Move>) -> Result<Vec<G::Move>, Exhausted> {
        let mut fitting = Vec::new();
        for action in moves {
            self.budget.spend()?;
            let undo = self.game.make(state, action);
            if self.looks_like(state, step + 1) {
                fitting.push(action);
            }
            self.game.unmake(state, undo);
        }
        self.steps[step] = match fitting[..] {
            [] => Step::Unexplored,
            [only] => Step::Seen(only),
            _ => Step::Ambiguous,
        };
        Ok(fitting)
    }

    /// Makes the next untried move that fits, if there is one.
    fn advance(
        &mut self,
        state: &mut G::State,
        step: usize,
        untried: &mut Vec<G::Move>,
    ) -> Result<Option<G::Undo>, Exhausted> {
        while let Some(action) = untried.pop() {
            self.budget.spend()?;
            let undo = self.game.make(state, action);
            if self.looks_like(state, step + 1) {
                if self.steps[step] == Step::Seen(action) {
                    untried.clear();
                }
                if self.can_continue(state, step + 1) {
                    return Ok(Some(undo));
                }
            }
            self.game.unmake(state, undo);
        }
        Ok(None)
    }

    fn looks_like(&self, state: &mut G::State, index: usize) -> bool {
        self.game.view(state, self.views[index].player) == self.views[index]
    }

    /// The real game went on from every view, which rules out the secrets under which it would have ended.
    fn can_continue(&self, state: &mut G::State, index: usize) -> bool {
        if index == self.steps.len() {
            return awaits(self.game, state, self.views[index].player);
        }
        !self.dead_ends.contains(&(index, self.game.hash(state))) && self.game.quick_outcome(state).is_none()
    }
}

/// In random order, to be taken from the end. Chance's come up as often as their odds say.
fn shuffled_moves<G: Game>(game: &G, state: &mut G::State, rng: &mut Rng) -> Vec<G::Move> {
    if game.actor(state) != Actor::Chance {
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        rng.shuffle(&mut moves);
        return moves;
    }
    let mut odds = Vec::new();
    game.odds(state, &mut odds);
    // A race of exponential clocks: each finishes first in proportion to its rate.
    for (_, weight) in &mut odds {
        *weight = (1.0 - rng.f64()).ln() / *weight;
    }
    odds.sort_by(|a, b| a.1.total_cmp(&b.1));
    odds.into_iter().map(|(action, _)| action).collect()
}
