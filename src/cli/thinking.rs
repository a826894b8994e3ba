//! The flags that limit the computer's search.

use std::time::Duration;

use clap::{Args, value_parser};
use motley_engine::Limits;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
#[group(multiple = false)]
pub struct Thinking {
    /// Search at most this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search this many moves ahead
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Think for this many milliseconds [default: 1000]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
}

impl Thinking {
    pub fn limits(&self) -> Limits {
        match (self.nodes, self.depth) {
            (Some(nodes), _) => Limits::nodes(nodes),
            (_, Some(depth)) => Limits::depth(depth),
            _ => Limits::movetime(self.movetime.map_or(DEFAULT_TIME, Duration::from_millis)),
        }
    }
}
