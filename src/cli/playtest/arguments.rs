//! The flags of `motley playtest`.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr};

use clap::value_parser;
use motley_lab::{Settings, Shard};

use crate::cli::{failure::Done, loading::GameChoice, positions_file};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub game: GameChoice,
    /// How many games between equal players
    #[arg(long, value_name = "N", default_value_t = Settings::default().games, value_parser = value_parser!(u64).range(1..=Settings::MOST_GAMES))]
    games: u64,
    /// How many on each rung of skill, and at the second strength [default: a quarter of --games, at most 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=Settings::MOST_GAMES))]
    rung_games: Option<u64>,
    /// How many positions to look at for each move
    #[arg(long, value_name = "N", default_value_t = Settings::default().nodes, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// The same seed and settings give the same games
    #[arg(long, value_name = "S", default_value_t = Settings::default().seed)]
    seed: u64,
    /// Cut a game off after so many turns, counting every player's
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_turns, value_parser = value_parser!(u32).range(1..=60_000))]
    max_turns: u32,
    /// Also play a parent or an earlier draft, and give the differences
    #[arg(long, value_name = "GAME")]
    pub against: Option<PathBuf>,
    /// Which variant of that, if it is a Zillions file
    #[arg(long, value_name = "TITLE|NUMBER", requires = "against")]
    pub against_variant: Option<String>,
    /// Fix a parameter of the rules, or compare several values of it
    #[arg(long = "set", value_name = "NAME=N[,N...]")]
    pub parameters: Vec<Parameter>,
    /// Start from this position; several take turns
    #[arg(long, visible_alias = "fen", value_name = "POSITION")]
    from: Vec<String>,
    /// Likewise, from a file with a position on each line
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Fix a choice of the set-up, for one player or for all
    #[arg(long, value_name = "[PLAYER=]MOVE")]
    choose: Vec<String>,
    /// Measure what the pieces are worth, with further games
    #[arg(long)]
    piece_values: bool,
    /// Play only this part of the games, for `motley report` to merge
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// The folder for the games and the report [default: a folder in `playtests`]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub values: Vec<i64>,
}

impl FromStr for Parameter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(name, values): (&str, &str)| {
            let values = values.split(',').map(|value| value.trim().parse().ok()).collect::<Option<_>>()?;
            Some(Self { name: name.trim().to_owned(), values })
        };
        text.split_once('=')
            .and_then(read)
            .ok_or("expected a name and whole numbers, as in `cartridges=3` or `cartridges=1,2,3`")
    }
}

impl Arguments {
    pub fn settings(&self) -> Done<Settings> {
        let mut starts = self.from.clone();
        if let Some(path) = &self.positions {
            starts.extend(positions_file::read(path)?.into_iter().map(|(_, position)| position));
        }
        Ok(Settings {
            games: self.games,
            rung_games: self.rung_games.unwrap_or(Settings::rung_games_for(self.games)),
            nodes: self.nodes,
            seed: self.seed,
            max_turns: self.max_turns,
            starts,
            choices: self.choose.clone(),
            piece_values: self.piece_values,
        })
    }
}
