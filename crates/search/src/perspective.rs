//! Whose search this is. Everyone outside the root player's team is one opponent (paranoid search).

use motley_game::{Game, Kind, Outcome, Player};

use crate::value::{Distance, Side, Value, lead};

/// Shares such as thirds don't add up exactly.
const TOLERANCE: f64 = 1e-9;

pub struct Perspective {
    pub player: Player,
    /// By player.
    sides: Vec<Side>,
    team_size: usize,
    /// By player, then kind.
    vital: Vec<Vec<bool>>,
}

impl Perspective {
    pub fn of<G: Game>(game: &G, state: &G::State, player: Player) -> Self {
        let about = game.about();
        let mut vital = vec![vec![false; about.kinds.len()]; about.players.len()];
        for (owner, kinds) in vital.iter_mut().enumerate() {
            game.vital_kinds(state, owner, kinds);
        }
        Self::new(player, &about.teams, vital)
    }

    pub fn new(player: Player, teams: &[usize], vital: Vec<Vec<bool>>) -> Self {
        let sides: Vec<_> =
            teams.iter().map(|&team| if team == teams[player] { Side::Ours } else { Side::Theirs }).collect();
        let team_size = sides.iter().filter(|&&side| side == Side::Ours).count();
        Self { player, sides, team_size, vital }
    }

    pub fn side(&self, player: Player) -> Side {
        self.sides[player]
    }

    pub fn is_vital(&self, player: Player, kind: Kind) -> bool {
        self.vital[player][kind]
    }

    /// What a point of this player's is worth to us. Equal armies cancel out, however many opponents there are.
    pub fn weight(&self, player: Player) -> f32 {
        match self.sides[player] {
            Side::Ours => 1.0,
            Side::Theirs => -(self.team_size as f32) / (self.sides.len() - self.team_size) as f32,
        }
    }

    /// What an ending at `distance` from the root is worth to us.
    pub fn value_of(&self, outcome: &Outcome, distance: Distance) -> Value {
        let ours = outcome.scores.iter().zip(&self.sides).filter(|&(_, &side)| side == Side::Ours);
        let share: f64 = ours.map(|(score, _)| score).sum();
        if share > 1.0 - TOLERANCE {
            return distance.win();
        }
        if share < TOLERANCE {
            return -distance.win();
        }
        let even = self.even_share();
        lead((share - even) / if share > even { 1.0 - even } else { even }).round() as Value
    }

    /// Our share of a draw. With no opponents, as in a puzzle, it lies halfway between success and failure.
    fn even_share(&self) -> f64 {
        if self.team_size == self.sides.len() { 0.5 } else { self.team_size as f64 / self.sides.len() as f64 }
    }
}
