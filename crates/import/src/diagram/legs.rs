//! Moves of several legs, as patterns that follow a first leap.

use std::collections::BTreeSet;

use crate::model::{self, Path};

#[derive(Clone, Debug)]
pub struct Leg {
    /// Ignored in the first leg.
    pub turns: BTreeSet<i32>,
    /// `None` is any number of leaps.
    pub range: Option<i32>,
    /// What it may end on, if it is not the last.
    pub on_empty: bool,
    pub hops: bool,
    pub captures: bool,
}

/// The pattern for the rest of a leg, after its first leap.
pub fn farther(range: Option<i32>) -> String {
    model::farther(range.map(|range| range - 1))
}

fn turn(angles: &BTreeSet<i32>) -> String {
    let name = |&angle: &i32| match angle {
        0 => Some("straight".to_owned()),
        _ if angle == 180 || angles.contains(&-angle) => (angle > 0).then(|| format!("turn({angle})")),
        ..0 => Some(format!("turn-left({})", -angle)),
        _ => Some(format!("turn-right({angle})")),
    };
    let names: Vec<String> = angles.iter().filter_map(name).collect();
    if names.len() == 1 { names.concat() } else { format!("({})", names.join(" | ")) }
}

fn test(leg: &Leg) -> &'static str {
    match (leg.on_empty, leg.hops) {
        (true, true) => "",
        (true, false) => " [empty]",
        (false, _) => " [occupied]",
    }
}

/// From the end of the first leap of `legs[0]` to the end of the last leg.
fn tail(legs: &[Leg]) -> String {
    let later =
        legs.windows(2).map(|pair| format!("{} {}{}", test(&pair[0]), turn(&pair[1].turns), farther(pair[1].range)));
    farther(legs[0].range) + &later.collect::<String>()
}

/// The paths of a move whose last leg may or may not step. The error says what it can't be.
pub fn paths(legs: &[Leg], steps: bool) -> Result<Vec<Path>, &'static str> {
    let (before_last, mut legs, mut paths) = (legs.len() - 1, legs.to_vec(), Vec::new());
    if legs.iter().skip(1).any(|leg| leg.turns.is_empty()) {
        return Err("a leg with no direction");
    }
    let is_out_and_back = legs.len() == 2 && legs.iter().all(|leg| leg.range == Some(1));
    let bend: i32 = legs.iter().skip(1).map(|leg| leg.turns.iter().map(|angle| angle.abs()).max().unwrap_or(0)).sum();
    if bend >= 180 && !is_out_and_back {
        return Err("a move that may cross its own starting cell, unless it is two leaps");
    }
    match (0..before_last).filter(|&index| legs[index].captures).collect::<Vec<_>>()[..] {
        [] => {}
        [index] => {
            let onward = format!("{}{}", turn(&legs[index + 1].turns), tail(&legs[index + 1..]));
            paths.push(Path::Locust { approach: tail(&legs[..=index]), onward });
        }
        _ => return Err("more than one capture on the way"),
    }
    if !legs[..before_last].iter().all(|leg| leg.on_empty || leg.hops) {
        return Ok(paths);
    }
    if is_out_and_back && legs[1].turns.remove(&180) && steps {
        if legs[0].hops {
            return Err("a hop that comes back to its starting cell");
        }
        paths.push(Path::Return);
    }
    if legs.iter().skip(1).all(|leg| !leg.turns.is_empty()) {
        paths.push(Path::Tail { pattern: tail(&legs).trim().to_owned(), words: words(&legs) });
    }
    Ok(paths)
}

fn words(legs: &[Leg]) -> &'static str {
    let is_outward = legs[1].turns == BTreeSet::from([-45, 45]);
    let is_clear = legs[..legs.len() - 1].iter().all(|leg| !leg.hops);
    match (legs, is_outward && is_clear) {
        ([Leg { range: Some(1), .. }, Leg { range: Some(1), .. }], true) => {
            "to an empty cell, and then goes one more at an angle outwards"
        }
        ([Leg { range: Some(1), .. }, Leg { range: None, .. }], true) => {
            "to an empty cell, and then slides at an angle outwards"
        }
        _ if is_clear && legs.iter().skip(1).all(|leg| leg.turns == BTreeSet::from([0])) => {
            "and goes on in that line, if the way is clear"
        }
        _ if is_clear => "and goes on by further legs over empty cells",
        _ => "and goes on by further legs, which may cross a piece",
    }
}
