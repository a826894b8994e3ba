//! Gaits as patterns of the language, and in words.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Writer,
    layout::{self, group},
    words::{listed, number},
};
use crate::model::{Gait, ON, Path, Vector, farther, leaps, unit};

type Vectors = BTreeSet<Vector>;

/// The vectors that go by each path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern(BTreeMap<Path, Vectors>);

const STEPS: [(Vector, &str); 8] = [
    ((0, 1), "forward"),
    ((-1, 1), "forward-left"),
    ((1, 1), "forward-right"),
    ((-1, 0), "left"),
    ((1, 0), "right"),
    ((0, -1), "backward"),
    ((-1, -1), "backward-left"),
    ((1, -1), "backward-right"),
];

impl Pattern {
    pub fn of<'a>(gaits: impl IntoIterator<Item = &'a Gait>) -> Self {
        let mut paths: BTreeMap<Path, Vectors> = BTreeMap::new();
        gaits.into_iter().for_each(|gait| paths.entry(gait.path.clone()).or_default().extend(&gait.vectors));
        Self(paths)
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(BTreeSet::is_empty)
    }

    /// The part that `other` has too, or the part that it lacks.
    pub fn part(&self, other: &Self, is_shared: bool) -> Self {
        let keep = |(path, vectors): (&Path, &Vectors)| {
            let is_kept = |vector: &&Vector| other.0.get(path).is_some_and(|it| it.contains(vector)) == is_shared;
            (path.clone(), vectors.iter().filter(is_kept).copied().collect::<Vectors>())
        };
        Self(self.0.iter().map(keep).filter(|(_, vectors)| !vectors.is_empty()).collect())
    }

    /// Black sees the board in a mirror, but its moves are White's turned half round.
    pub fn code(&self, writer: &Writer, kind: usize) -> String {
        let mirror = |vectors: &Vectors| vectors.iter().map(|&(x, y)| (-x, y)).collect();
        let black = Self(self.0.iter().map(|(path, vectors)| (mirrored(path), mirror(vectors))).collect());
        layout::sided([self, &black].map(|pattern| {
            pattern
                .0
                .iter()
                .map(|(path, vectors)| path_code(writer, kind, path, vectors))
                .collect::<Vec<_>>()
                .join(" | ")
        }))
    }

    /// Verbs of the third person.
    pub fn words(&self, writer: &Writer) -> String {
        let phrases: Vec<String> = self.0.iter().flat_map(|(path, vectors)| phrases(writer, path, vectors)).collect();
        let has_lists = phrases.iter().any(|phrase| phrase.contains(" or ") || phrase.contains(','));
        if has_lists { phrases.join("; or ") } else { listed(&phrases, "or") }
    }
}

pub fn swap_turns(pattern: &str) -> String {
    let swap = |part: &str| part.replace("turn-right", "turn-left");
    pattern.split("turn-left").map(swap).collect::<Vec<_>>().join("turn-right")
}

fn mirrored(path: &Path) -> Path {
    match path {
        Path::Tail { pattern, words } => Path::Tail { pattern: swap_turns(pattern), words },
        other => other.clone(),
    }
}

/// The whole families of leaps among the vectors, and the vectors left over.
fn families(vectors: &Vectors) -> (Vec<Vector>, Vec<Vector>) {
    let family = |&(x, y): &Vector| (x.abs().min(y.abs()), x.abs().max(y.abs()));
    let whole: BTreeSet<Vector> = vectors.iter().map(family).filter(|&(a, b)| leaps(a, b).is_subset(vectors)).collect();
    let mut rest: Vec<Vector> = vectors.iter().filter(|it| !whole.contains(&family(it))).copied().collect();
    rest.sort_by_key(|&vector| {
        (STEPS.iter().position(|it| it.0 == vector).unwrap_or(STEPS.len()), -vector.1, vector.0)
    });
    (whole.into_iter().collect(), rest)
}

fn step_name(vector: Vector) -> Option<&'static str> {
    STEPS.iter().find(|it| it.0 == vector).map(|it| it.1)
}

fn vector_code((x, y): Vector) -> String {
    step_name((x, y)).map_or_else(|| format!("vector({x}, {y})"), str::to_owned)
}

pub fn directions(vectors: &Vectors) -> String {
    let (whole, rest) = families(vectors);
    let is_around = whole.contains(&(0, 1)) && whole.contains(&(1, 1));
    let names = whole.iter().filter_map(|&family| match family {
        (0, 1) => Some(if is_around { "around" } else { "orthogonal" }.to_owned()),
        (1, 1) => (!is_around).then(|| "diagonal".to_owned()),
        (a, b) => Some(format!("leap({a}, {b})")),
    });
    names.chain(rest.into_iter().map(vector_code)).collect::<Vec<_>>().join(" | ")
}

fn path_code(writer: &Writer, kind: usize, path: &Path, vectors: &Vectors) -> String {
    let ways = directions(vectors);
    let first = group(&ways);
    let over_screen = |limit: i32, lands_at_once: bool| {
        let by_screen = (1..limit).map(|screen| {
            let beyond = farther(Some(if lands_at_once { 0 } else { limit - screen - 1 }));
            format!("{first}{} [occupied] straight{beyond}", format!(" {ON}").repeat(screen as usize - 1))
        });
        Some(by_screen.collect::<Vec<_>>().join(" | ")).filter(|it| !it.is_empty()).unwrap_or("none".to_owned())
    };
    match path {
        Path::Leap | Path::Return | Path::Locust { .. } => ways,
        Path::Ride(None) => format!("ride({ways})"),
        Path::Ride(Some(limit)) => format!("{first}{}", farther(Some(limit - 1))),
        Path::Hop(None) => format!("ride({ways}) [occupied] straight{}", farther(None)),
        Path::Grasshop(None) => format!("ride({ways}) [occupied] straight"),
        Path::Hop(Some(limit)) => over_screen(*limit, false),
        Path::Grasshop(Some(limit)) => over_screen(*limit, true),
        Path::Tail { pattern, .. } => format!("{first} {pattern}"),
        Path::Lame => lame_code(vectors),
        Path::HopOverOthers => {
            let own = group(&writer.union(&writer.of_type(writer.kinds[kind].acts_as)));
            format!("ride({ways}) [occupied - {own}] straight{} [cells - {own}]", farther(None))
        }
        Path::Within { zone, also_ends, path } => {
            let test = format!("[{}]", writer.zone(zone));
            let inner = layout::operand(&path_code(writer, kind, path, vectors));
            if *also_ends { format!("{test} {inner} {test}") } else { format!("{test} {inner}") }
        }
    }
}

fn lame_code(vectors: &Vectors) -> String {
    let (whole, rest) = families(vectors);
    let whole = whole.into_iter().map(|(a, b)| {
        let straight = |times: i32| format!(" {ON}").repeat(times as usize);
        match unit((a, b)) {
            Some(step) => format!("{}{}", directions(&leaps(step.0, step.1)), straight(b - 1)),
            None => format!("orthogonal{} [empty] turn(45){}", straight(b - a - 1), straight(a - 1)),
        }
    });
    let single = rest.into_iter().map(|(x, y)| {
        let stride = |part: i32, left: i32| if part.abs() >= left { part.signum() } else { 0 };
        let strides = (1..=x.abs().max(y.abs())).rev().map(|left| vector_code((stride(x, left), stride(y, left))));
        strides.collect::<Vec<_>>().join(" [empty] ")
    });
    whole.chain(single).collect::<Vec<_>>().join(" | ")
}

fn direction_words(vectors: &Vectors) -> String {
    let (whole, mut rest) = families(vectors);
    let is_around = whole.contains(&(0, 1)) && whole.contains(&(1, 1));
    let mut all: Vec<String> = Vec::new();
    all.extend(whole.iter().filter_map(|&family| match family {
        (0, 1) => Some(if is_around { "in any direction" } else { "orthogonally" }.to_owned()),
        (1, 1) => (!is_around).then(|| "diagonally".to_owned()),
        (1, 2) => Some("as a knight".to_owned()),
        (0, b) => Some(format!("{} cells orthogonally", number(b))),
        (a, b) if a == b => Some(format!("{} cells diagonally", number(b))),
        (a, b) => Some(format!("{} cells one way and {} the other", number(b), number(a))),
    }));
    while let Some(&(x, y)) = rest.first() {
        let is_paired = x != 0 && rest.contains(&(-x, y));
        rest.retain(|&vector| vector != (x, y) && vector != (-x, y));
        let along = if y > 0 { "forward" } else { "backward" };
        let across = if is_paired {
            "sideways"
        } else if x > 0 {
            "right"
        } else {
            "left"
        };
        all.push(match (x.abs(), y.abs()) {
            (0, 1) => along.to_owned(),
            (1, 0) => across.to_owned(),
            (1, 1) if is_paired => format!("diagonally {along}"),
            (1, 1) => format!("diagonally {along} to the {across}"),
            (0, far) => format!("{} cells {along}", number(far)),
            (far, 0) => format!("{} cells {across}", number(far)),
            (a, b) => format!("{} {along} and {} {across}", number(b), number(a)),
        });
    }
    listed(&all, "or")
}

fn phrases(writer: &Writer, path: &Path, vectors: &Vectors) -> Vec<String> {
    let (near, far): (Vectors, Vectors) = vectors.iter().partition(|&&vector| step_name(vector).is_some());
    let within =
        |limit: &Option<i32>| limit.map_or(String::new(), |it| format!(", ending within {} cells", number(it)));
    let phrase = |vectors: Vectors, is_near: bool| {
        let ways = direction_words(&vectors);
        match path {
            Path::Leap if is_near => format!("steps {ways}"),
            Path::Leap => format!("leaps {ways}"),
            Path::Ride(None) if is_near => format!("slides {ways}"),
            Path::Ride(Some(limit)) if is_near => format!("slides up to {} cells {ways}", number(*limit)),
            Path::Ride(None) => format!("leaps {ways}, as often as it likes in one line over empty cells"),
            Path::Ride(Some(limit)) => format!("leaps {ways}, up to {} times in one line", number(*limit)),
            Path::Lame if vectors.iter().all(|&it| unit(it).is_some()) => format!("goes {ways} if the way is clear"),
            Path::Lame => format!("goes {ways}, straight and then diagonally, if the way is clear"),
            Path::Hop(limit) => format!("goes {ways} over exactly one piece{}", within(limit)),
            Path::Grasshop(limit) => format!("goes {ways} to just beyond the first piece{}", within(limit)),
            Path::HopOverOthers => format!("goes {ways} over exactly one piece, never over or onto its own kind"),
            Path::Within { zone, also_ends, path } => {
                let inner = phrases(writer, path, &vectors).join(" or ");
                if *also_ends {
                    format!("{inner} along the marked diagonals")
                } else {
                    format!("{inner} from {}", writer.zone_words("its", zone))
                }
            }
            Path::Tail { words, .. } => format!("sets out {ways} {words}"),
            Path::Locust { .. } | Path::Return => format!("goes {ways}"),
        }
    };
    [(near, true), (far, false)]
        .into_iter()
        .filter(|it| !it.0.is_empty())
        .map(|(it, is_near)| phrase(it, is_near))
        .collect()
}
