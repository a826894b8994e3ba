//! Which players are people.

use motley_game::{About, Actor, Player};

use crate::cli::{
    failure::{Done, Failure},
    wording::listed,
};

pub struct Seats {
    /// By player.
    is_person: Vec<bool>,
}

impl Seats {
    pub fn new(about: &About, names: &[String], first_to_move: Actor) -> Done<Self> {
        let mut is_person = vec![false; about.players.len()];
        if names.is_empty() {
            is_person[if let Actor::Player(player) = first_to_move { player } else { 0 }] = true;
        }
        for name in names {
            let lower = name.to_lowercase();
            match about.players.iter().position(|player| player.to_lowercase() == lower) {
                Some(player) => is_person[player] = true,
                None if lower == "all" => is_person.fill(true),
                None if lower == "none" => {}
                None => {
                    let players = listed(&about.players);
                    return Err(Failure::call(format!(
                        "`--human` takes `all`, `none`, or any of {players}; not `{name}`"
                    )));
                }
            }
        }
        Ok(Self { is_person })
    }

    pub fn people(&self) -> impl Iterator<Item = Player> {
        (0..self.is_person.len()).filter(|&player| self.is_person[player])
    }

    pub fn computers(&self) -> impl Iterator<Item = Player> {
        (0..self.is_person.len()).filter(|&player| !self.is_person[player])
    }

    pub fn is_person(&self, actor: Actor) -> bool {
        matches!(actor, Actor::Player(player) if self.is_person[player])
    }

    /// Whether the only person sits opposite the first player.
    pub fn face_the_far_side(&self) -> bool {
        self.is_person == [false, true]
    }
}
