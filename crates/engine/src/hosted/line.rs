//! A line of play in one game.

use std::sync::Arc;

use fastrand::Rng;
use motley_game::{About, Actor, Attempt, Described, Game, Outcome, Overrun, Player, Refusal, RuleCount, Scene, View};
use motley_search::{Analysis, Brief};

use super::{
    chance,
    computer::{self, Searchers},
    perft, secrecy,
};
use crate::{Advance, Advice, Branch, Limits, Move, Mover, Played, Position, Score, Snapshot};

/// Earlier states are replayed from the first: each carries its own history, so keeping them all would be quadratic.
pub struct Line<G: Game> {
    game: Arc<G>,
    searchers: Arc<Searchers<G>>,
    first: G::State,
    actions: Vec<G::Move>,
    /// One for each of `actions`.
    history: Vec<Played>,
    state: G::State,
    /// The legal moves in `state`.
    options: Vec<G::Move>,
}

impl<G: Game> Line<G> {
    pub fn new(game: Arc<G>, searchers: Arc<Searchers<G>>, state: G::State) -> Self {
        let (actions, history, options) = (Vec::new(), Vec::new(), Vec::new());
        let mut line = Self { game, searchers, first: state.clone(), actions, history, state, options };
        line.list_options();
        line
    }

    /// Done on arrival, since an outcome needs only one move, and would miss a limit that only all of them pass.
    fn list_options(&mut self) {
        self.game.moves(&mut self.state, &mut self.options);
    }

    fn replay(&self, actions: &[G::Move]) -> G::State {
        let mut state = self.first.clone();
        for &action in actions {
            self.game.make(&mut state, action);
        }
        state
    }

    /// Of the first position, and after each move.
    fn views(&self, player: Player) -> Vec<View> {
        let mut state = self.first.clone();
        let mut views = vec![self.game.view(&mut state, player)];
        for &action in &self.actions {
            self.game.make(&mut state, action);
            views.push(self.game.view(&mut state, player));
        }
        views
    }

    fn analyse(&mut self, limits: &Limits, brief: Brief<'_, G::Move>) -> Option<Analysis<G::Move>> {
        let Actor::Player(player) = self.actor() else { return None };
        if self.outcome().is_some() {
            return None;
        }
        let game = &*self.game;
        self.searchers.with(game, |searcher| {
            if game.about().has_secrets {
                searcher.think_by_views(game, &self.views(player), limits, brief)
            } else {
                searcher.think(game, &self.state, limits, brief)
            }
        })
    }

    fn consult(&mut self, limits: &Limits, brief: Brief<'_, G::Move>) -> Option<Advice> {
        let analysis = self.analyse(limits, brief)?;
        computer::advice(&*self.game, &self.state, &analysis)
    }

    fn choose(&mut self, mover: Mover<'_>) -> Option<(Described<G::Move>, Option<Score>)> {
        match mover {
            Mover::Text(text) => Some((self.game.read_move(&mut self.state, text).ok()?, None)),
            Mover::Computer(limits) if self.actor() == Actor::Chance => {
                let rolled = self.roll(limits.seed.unwrap_or(0))?;
                self.choose(Mover::Text(&rolled.text))
            }
            Mover::Computer(limits) => {
                let analysis = self.analyse(limits, Brief { only: &[], report: &mut |_| {} })?;
                Some((self.game.describe(&mut self.state, analysis.best)?, Some(analysis.score)))
            }
        }
    }

    fn make(&mut self, described: Described<G::Move>) -> &Move {
        let actor = self.actor();
        self.game.make(&mut self.state, described.action);
        self.list_options();
        self.actions.push(described.action);
        &self.history.push_mut(Played { actor, action: described.into() }).action
    }
}

impl<G: Game> Position for Line<G> {
    fn about(&self) -> &About {
        self.game.about()
    }

    fn fork(&self) -> Box<dyn Position> {
        Box::new(Self {
            game: Arc::clone(&self.game),
            searchers: Arc::clone(&self.searchers),
            first: self.first.clone(),
            actions: self.actions.clone(),
            history: self.history.clone(),
            state: self.state.clone(),
            options: self.options.clone(),
        })
    }

    fn history(&self) -> &[Played] {
        &self.history
    }

    fn actor(&self) -> Actor {
        self.game.actor(&self.state)
    }

    fn between_turns(&self) -> bool {
        self.game.between_turns(&self.state)
    }

    fn is_setting_up(&self) -> bool {
        self.game.is_setting_up(&self.state)
    }

    fn idle_turns(&self) -> u32 {
        self.game.idle_turns(&self.state)
    }

    fn in_check(&mut self) -> bool {
        self.game.in_check(&mut self.state)
    }

    fn is_eliminated(&self, player: Player) -> bool {
        self.game.is_eliminated(&self.state, player)
    }

    fn outcome(&mut self) -> Option<Outcome> {
        self.game.outcome(&mut self.state)
    }

    fn overrun(&mut self) -> Option<Overrun> {
        self.outcome();
        self.game.overrun(&self.state)
    }

    fn impossibilities(&mut self) -> Vec<String> {
        self.game.impossibilities(&mut self.state)
    }

    fn agreed_outcome(&mut self) -> Outcome {
        self.game.agreed_outcome(&mut self.state)
    }

    fn text(&mut self) -> String {
        self.game.write_position(&mut self.state)
    }

    fn view(&mut self, player: Player) -> View {
        self.game.view(&mut self.state, player)
    }

    fn guess(&mut self, player: Player, seed: u64) -> Option<Box<dyn Position>> {
        let view = self.view(player);
        let state = self.game.guess(&view, &mut Rng::with_seed(seed))?;
        Some(Box::new(Self::new(Arc::clone(&self.game), Arc::clone(&self.searchers), state)))
    }

    fn scene(&mut self, viewer: Option<Player>) -> Scene {
        self.game.scene(&mut self.state, viewer)
    }

    fn snapshot(&mut self) -> Snapshot {
        let outcome = self.outcome();
        let between_turns = self.between_turns() || outcome.is_some();
        Snapshot { text: self.text(), actor: self.actor(), between_turns, outcome, scene: self.scene(None) }
    }

    fn moves(&mut self) -> Vec<Move> {
        self.game.described_moves(&mut self.state).into_iter().map(Move::from).collect()
    }

    fn successors(&mut self) -> Vec<(Move, Snapshot)> {
        let mut successors = Vec::new();
        for described in self.game.described_moves(&mut self.state) {
            let undo = self.game.make(&mut self.state, described.action);
            successors.push((described.into(), self.snapshot()));
            self.game.unmake(&mut self.state, undo);
        }
        successors
    }

    fn read_move(&mut self, text: &str) -> Result<Move, Refusal> {
        self.game.read_move(&mut self.state, text).map(Move::from)
    }

    fn why_not(&mut self, attempt: &Attempt) -> Refusal {
        self.game.why_not(&mut self.state, attempt)
    }

    fn play(&mut self, text: &str) -> Result<Move, Refusal> {
        let described = self.game.read_move(&mut self.state, text)?;
        Ok(self.make(described).clone())
    }

    fn advance(&mut self, mover: Mover<'_>, counts: &mut [RuleCount]) -> Option<Advance> {
        let (described, score) = self.choose(mover)?;
        if !counts.is_empty() {
            self.game.count_rules(&mut self.state, described.action, counts);
        }
        let options = self.options.len();
        let mut mobile: Vec<_> =
            self.options.iter().filter_map(|&action| self.game.facts(&self.state, action).mover).collect();
        mobile.sort_unstable();
        mobile.dedup();
        let facts = self.game.facts(&self.state, described.action);
        self.make(described);
        Some(Advance { facts, score, options, mobile })
    }

    fn undo(&mut self) -> Option<Played> {
        self.actions.pop()?;
        self.state = self.replay(&self.actions);
        self.list_options();
        self.history.pop()
    }

    fn last_move_is_seen_by(&mut self, viewer: Player) -> bool {
        let Some((played, earlier)) = self.history.split_last() else { return false };
        if !self.about().has_secrets || played.actor == Actor::Player(viewer) {
            return true;
        }
        let before = self.replay(&self.actions[..earlier.len()]);
        secrecy::is_seen(&*self.game, before, &played.action, &mut self.state, viewer)
    }

    fn roll(&mut self, seed: u64) -> Option<Move> {
        if self.actor() != Actor::Chance {
            return None;
        }
        let earlier_rolls = self.history.iter().filter(|played| played.actor == Actor::Chance).count();
        chance::draw(self.moves(), seed, earlier_rolls)
    }

    fn perft(&mut self, depth: u32, threads: usize) -> Result<u64, Overrun> {
        perft::total(&*self.game, &mut self.state.clone(), depth, threads)
    }

    fn divide(&mut self, depth: u32, threads: usize) -> Result<Vec<Branch>, Overrun> {
        perft::divide(&*self.game, &mut self.state.clone(), depth, threads)
    }

    fn search(&mut self, limits: &Limits) -> Option<Advice> {
        self.consult(limits, Brief { only: &[], report: &mut |_| {} })
    }

    fn think(&mut self, limits: &Limits, only: &[String], report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
        let (game, state) = (Arc::clone(&self.game), self.state.clone());
        let only: Vec<_> =
            only.iter().filter_map(|text| Some(game.read_move(&mut self.state, text).ok()?.action)).collect();
        let report = &mut |analysis: &_| computer::advice(&*game, &state, analysis).iter().for_each(&mut *report);
        self.consult(limits, Brief { only: &only, report })
    }
}
