//! The ways in which pieces move.

use std::collections::BTreeSet;

use super::{Region, Sided};

/// Files to the right and ranks forward. Black's is White's turned half round.
pub type Vector = (i32, i32);

/// What happens along a vector. A limit counts every leap, a screen's too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Path {
    Ride(Option<i32>),
    Leap,
    /// Straight and then diagonally, over empty cells.
    Lame,
    /// Over exactly one piece, to anywhere beyond.
    Hop(Option<i32>),
    /// Over one piece, to just beyond.
    Grasshop(Option<i32>),
    /// Over exactly one piece, with neither it nor the victim of the mover's own type.
    HopOverOthers,
    /// Only from these cells, and perhaps only to them.
    Within {
        zone: Sided<Region>,
        also_ends: bool,
        path: Box<Path>,
    },
    /// One leap, and then this pattern of the language.
    Tail {
        pattern: String,
        words: &'static str,
    },
    /// One leap and a pattern lead to an enemy, which is taken. A second pattern leads on from there.
    Locust {
        approach: String,
        onward: String,
    },
    /// Out to an empty cell and back again.
    Return,
}

impl Path {
    fn inner(&self) -> &Self {
        if let Self::Within { path, .. } = self { path } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Anywhere,
    Zone(Sided<Region>),
    Unmoved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gait {
    pub vectors: BTreeSet<Vector>,
    pub path: Path,
    pub steps: bool,
    pub captures: bool,
    pub origin: Origin,
    /// The cells on its way are open to en passant.
    pub passes: bool,
    pub takes_en_passant: bool,
}

impl Gait {
    /// It moves and captures, from anywhere.
    pub fn new(vectors: impl IntoIterator<Item = Vector>, path: Path) -> Self {
        let vectors = vectors.into_iter().collect();
        Self {
            vectors,
            path,
            steps: true,
            captures: true,
            origin: Origin::Anywhere,
            passes: false,
            takes_en_passant: false,
        }
    }

    /// It is part of the piece's patterns, and needs no rule of its own.
    pub fn is_plain(&self) -> bool {
        self.origin == Origin::Anywhere && !self.passes && !matches!(self.path, Path::Locust { .. } | Path::Return)
    }

    /// Where it might end, at most `far` cells away. Of a bent path only the first leap is known.
    pub fn reach(&self, far: i32) -> BTreeSet<Vector> {
        let most = match self.path.inner() {
            Path::Ride(limit) | Path::Hop(limit) | Path::Grasshop(limit) => limit.unwrap_or(far),
            Path::HopOverOthers => far,
            _ => 1,
        };
        let all = self.vectors.iter().flat_map(|&(x, y)| (1..=most).map(move |times| (x * times, y * times)));
        all.filter(|&(x, y)| x.abs().max(y.abs()) <= far).collect()
    }

    pub fn hops(&self) -> bool {
        match self.path.inner() {
            Path::Tail { pattern, .. } => pattern.contains("[occupied"),
            path => matches!(path, Path::Hop(_) | Path::Grasshop(_) | Path::HopOverOthers),
        }
    }
}

/// A leap in every orientation.
pub fn leaps(a: i32, b: i32) -> BTreeSet<Vector> {
    [(a, b), (b, a)].into_iter().flat_map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)]).collect()
}

/// The single step along a vector, if it lies on a rank, a file or a diagonal.
pub fn unit((x, y): Vector) -> Option<Vector> {
    (x == 0 || y == 0 || x.abs() == y.abs()).then_some((x.signum(), y.signum()))
}

/// The pattern for one more leap in the same direction.
pub const ON: &str = "[empty] straight";

/// The pattern for up to so many more leaps in the same direction.
pub fn farther(leaps: Option<i32>) -> String {
    match leaps {
        None => format!(" ({ON})*"),
        Some(..=0) => String::new(),
        Some(leaps) => format!(" ({ON})?").repeat(leaps as usize),
    }
}
