//! The positions and games that the benchmark uses.

const PERFT: &str = include_str!("../../../data/perft.tsv");
const GAMES: &str = include_str!("../../../data/bench.tsv");

/// A known perft count.
#[derive(Clone, Copy)]
pub struct Count {
    pub position: &'static str,
    pub depth: u32,
    pub leaves: u64,
}

/// For each of the game's positions, the deepest count of at most `most_leaves`.
pub fn known_counts(id: &str, most_leaves: u64) -> Vec<Count> {
    let mut deepest: Vec<Count> = Vec::new();
    for [_, position, depth, leaves] in rows::<4>(PERFT).filter(|[game, ..]| *game == id) {
        let (depth, leaves) = depth.parse().ok().zip(leaves.parse().ok()).expect("depths and counts are numbers");
        let count = Count { position, depth, leaves };
        match deepest.iter_mut().find(|known| known.position == position) {
            Some(known) if leaves <= most_leaves && depth > known.depth => *known = count,
            Some(_) => {}
            None => deepest.push(count),
        }
    }
    deepest
}

pub fn standard_games() -> impl Iterator<Item = &'static str> {
    rows::<3>(GAMES).filter(|[_, _, parent]| *parent == "-").map(|[game, ..]| game)
}

pub fn search_depth(id: &str) -> Option<u32> {
    rows::<3>(GAMES).find(|[game, ..]| *game == id)?[1].parse().ok()
}

/// Each variant, with the game that it is compared with.
pub fn variants() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows::<3>(GAMES).filter(|[_, _, parent]| *parent != "-").map(|[game, _, parent]| (game, parent))
}

fn rows<const COLUMNS: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; COLUMNS]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect("rows have every column"))
}
