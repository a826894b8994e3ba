use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use motley_game::{About, Actor, Player};

use crate::adapter::{Move, Rules, players, win_for};

/// Chance buries a mine under one of several paths, and shows only the walker, who then takes so many walks and loses
/// on meeting it. The watcher, who sees only the latest walk, then wins by naming the mined path.
pub struct Minefield {
    /// How likely each path is to be mined.
    pub paths: Vec<f64>,
    pub walks: usize,
    /// On each walk the walker also picks one of this many pockets, which stays secret and changes nothing.
    pub pockets: usize,
    pub views_taken: AtomicU64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    mine: Option<usize>,
    walks: usize,
    latest: Option<usize>,
    pockets: Vec<usize>,
    named: Option<usize>,
}

impl Minefield {
    pub const WATCHER: Player = 0;
    const WALKER: Player = 1;

    pub fn new(paths: usize, walks: usize) -> Self {
        Self { paths: vec![1.0; paths], walks, pockets: 1, views_taken: AtomicU64::new(0) }
    }
}

impl Rules for Minefield {
    type Position = Position;

    fn about(&self) -> About {
        About { has_chance: true, has_secrets: true, ..players(2) }
    }

    fn start(&self) -> Position {
        Position::default()
    }

    fn actor(&self, position: &Position) -> Actor {
        match position.mine {
            None => Actor::Chance,
            Some(_) if position.walks < self.walks => Actor::Player(Self::WALKER),
            Some(_) => Actor::Player(Self::WATCHER),
        }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let pockets = if self.actor(position) == Actor::Player(Self::WALKER) { self.pockets } else { 1 };
        (0..self.paths.len() * pockets).collect()
    }

    fn weight(&self, action: Move) -> f64 {
        self.paths[action]
    }

    fn play(&self, position: &mut Position, action: Move) {
        match self.actor(position) {
            Actor::Chance => position.mine = Some(action),
            Actor::Player(Self::WATCHER) => position.named = Some(action),
            Actor::Player(_) => {
                position.walks += 1;
                position.latest = Some(action % self.paths.len());
                position.pockets.push(action / self.paths.len());
            }
        }
    }

    fn scores(&self, position: &Position) -> Option<Vec<f64>> {
        position.mine?;
        if position.latest == position.mine || position.named == position.mine {
            return Some(win_for(Self::WATCHER));
        }
        position.named.map(|_| win_for(Self::WALKER))
    }

    /// The mine, the number of walks and the latest path.
    fn view(&self, position: &Position, player: Player) -> String {
        self.views_taken.fetch_add(1, Ordering::Relaxed);
        let show = |path: Option<usize>| path.map_or("-".to_string(), |path| path.to_string());
        let mine =
            if player == Self::WATCHER && position.mine.is_some() { "?".to_string() } else { show(position.mine) };
        format!("{mine} {} {}", position.walks, show(position.latest))
    }

    fn guess(&self, view: &str, rng: &mut Rng) -> Option<Position> {
        let [mine, walks, latest] = view.split(' ').collect::<Vec<_>>()[..] else { return None };
        let mine = if mine == "?" { Some(rng.usize(..self.paths.len())) } else { mine.parse().ok() };
        Some(Position { mine, walks: walks.parse().ok()?, latest: latest.parse().ok(), ..Position::default() })
    }
}
