//! What a playtest is asked to do.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Each rung of the ladder searches so many times the nodes of the one below.
const RUNG: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub games: u64,
    /// For each rung, and for the second strength.
    pub rung_games: u64,
    pub nodes: u64,
    pub seed: u64,
    pub max_turns: u32,
    /// The positions that games begin from, in turn. If there are none, the game's own set-ups.
    pub starts: Vec<String>,
    /// Choices of the set-up to make wherever they are offered, each a move or `PLAYER=MOVE`.
    pub choices: Vec<String>,
    pub piece_values: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            games: 400,
            rung_games: Self::rung_games_for(400),
            nodes: 1000,
            seed: 1,
            max_turns: 600,
            starts: Vec::new(),
            choices: Vec::new(),
            piece_values: false,
        }
    }
}

impl Settings {
    /// In any one series.
    pub const MOST_GAMES: u64 = 100_000_000;

    /// Even, so that the stronger player has each side as often.
    pub fn rung_games_for(games: u64) -> u64 {
        (games.div_ceil(8) * 2).min(100)
    }

    /// For each imbalance by which pieces are valued.
    pub(crate) fn trial_games(&self) -> u64 {
        self.games.div_ceil(8) * 2
    }

    pub(crate) fn second_strength(&self) -> u64 {
        self.nodes.saturating_mul(RUNG)
    }

    /// The nodes of the weaker and of the stronger player. Very few nodes leave no room for the lower rungs.
    pub(crate) fn rungs(&self) -> Vec<[u64; 2]> {
        let ladder = [self.nodes / RUNG / RUNG, self.nodes / RUNG, self.nodes, self.second_strength()];
        ladder.windows(2).filter(|pair| pair[0] > 0).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// How these differ from `other` in what a game of the plan would be, by the flag that sets it.
    pub(crate) fn difference(&self, other: &Self) -> Option<String> {
        let numbers = [
            ("--nodes", self.nodes, other.nodes),
            ("--seed", self.seed, other.seed),
            ("--max-turns", self.max_turns.into(), other.max_turns.into()),
        ];
        let number = numbers.into_iter().find(|(_, own, others)| own != others);
        let others = [
            (self.starts != other.starts, "other starting positions"),
            (self.choices != other.choices, "other choices"),
            (self.piece_values && !other.piece_values, "--piece-values"),
            (!self.piece_values && other.piece_values, "no --piece-values"),
        ];
        let other = || others.into_iter().find(|other| other.0).map(|other| other.1.to_owned());
        number.map(|(flag, own, others)| format!("{flag} {own}, not {others}")).or_else(other)
    }
}

/// One of so many parts of a playtest, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub number: u32,
    pub of: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };
    const MOST: u32 = 100_000;

    pub(crate) fn is_possible(self) -> bool {
        (1..=self.of).contains(&self.number) && self.of <= Self::MOST
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(number, of)| Some((number.parse().ok()?, of.parse().ok()?)));
        let shard = numbers.map(|(number, of)| Self { number, of }).filter(|shard| shard.is_possible());
        shard.ok_or_else(|| format!("expected I/N, as in `2/8`, with I from 1 to N and N at most {}", Self::MOST))
    }
}
