//! XBetza, the notation for moves in an Interactive Diagram.

use std::collections::BTreeSet;

use super::{
    directions,
    legs::{self, Leg},
};
use crate::{
    error::quoted,
    model::{Gait, ON, Origin, Path, Vector, leaps, unit},
};

const LONGEST: usize = 400;
const LONGEST_RANGE: i32 = 32;
/// The bytes that all of a piece's legs may come to, since each leap of a range is written out.
const LONGEST_PATTERNS: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Moves {
    pub gaits: Vec<Gait>,
    pub castlings: Vec<Castle>,
}

/// The piece goes so many files, to its right if positive, towards a partner so many cells in from the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castle {
    pub files: i32,
    pub inset: i32,
}

#[derive(Clone)]
struct Atom<'a> {
    modifiers: &'a str,
    letter: char,
    vectors: BTreeSet<Vector>,
    range: Option<i32>,
    /// It goes as far as the middle of the board.
    is_starred: bool,
}

/// The error says what can't be translated.
pub fn read(text: &str, ranks: i32) -> Result<Moves, String> {
    if text.len() > LONGEST {
        return Err(format!("more than {LONGEST} characters"));
    }
    let (mut moves, mut rest) = (Moves::default(), text.trim());
    while !rest.is_empty() {
        let whole = rest;
        let modifiers = rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default();
        let added = match rest[modifiers.len()..].strip_prefix('[') {
            Some(inner) => {
                let (inner, after) = inner.split_once(']').ok_or("a `[` with no `]`")?;
                rest = after;
                bracketed(modifiers, inner, &mut moves)
            }
            None => atom(&mut rest).and_then(|atom| add(&atom, ranks, &mut moves)),
        };
        let part = &whole[..(whole.len() - rest.len())];
        added.map_err(|fault| if part.is_empty() { fault } else { format!("{fault}, in {}", quoted(part)) })?;
        rest = rest.trim_start();
    }
    let length = |gait: &Gait| match &gait.path {
        Path::Tail { pattern, .. } => pattern.len(),
        Path::Locust { approach, onward } => approach.len() + onward.len(),
        Path::Hop(Some(range)) => (range * range / 2) as usize * ON.len(),
        _ => 0,
    };
    match moves.gaits.iter().map(length).sum() {
        0..=LONGEST_PATTERNS => Ok(moves),
        _ => Err("so many legs, or such long ranges".to_owned()),
    }
}

fn atom<'a>(rest: &mut &'a str) -> Result<Atom<'a>, String> {
    let (modifiers, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len()));
    let letter = tail.chars().next().ok_or_else(|| format!("{} with no capital after it", quoted(modifiers)))?;
    let (short, mut long) = match letter {
        'W' | 'R' | 'K' | 'Q' | 'O' => (0, 1),
        'F' | 'B' => (1, 1),
        'D' => (0, 2),
        'N' => (1, 2),
        'A' => (2, 2),
        'H' => (0, 3),
        'C' | 'L' => (1, 3),
        'Z' | 'J' => (2, 3),
        'G' => (3, 3),
        _ => return Err(format!("the atom or sign {}", quoted(&letter.to_string()))),
    };
    *rest = &tail[1..];
    let mut eat = |sign: char| rest.strip_prefix(sign).map(|after| *rest = after).is_some();
    let rides = "RBQ".contains(letter) || !"KO".contains(letter) && eat(letter);
    while !"KQRBO".contains(letter) && long < LONGEST_RANGE && eat('X') {
        long += 3;
    }
    let is_starred = eat('*');
    let digits;
    (digits, *rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let range = match digits.parse() {
        _ if digits.is_empty() => (!rides).then_some(1),
        Ok(0) => None,
        Ok(range @ ..=LONGEST_RANGE) => Some(range),
        _ => return Err(format!("a range of more than {LONGEST_RANGE}")),
    };
    let vectors = if "KQ".contains(letter) { &leaps(0, 1) | &leaps(1, 1) } else { leaps(short, long) };
    if letter == 'O' && digits.is_empty() {
        return Err("a null move".to_owned());
    }
    match modifiers.chars().find(|&c| !"fblrvshmcepgyinjzqka".contains(c)) {
        Some(unknown) => Err(format!("the modifier `{unknown}`")),
        None => Ok(Atom { modifiers, letter, vectors, range, is_starred }),
    }
}

/// The gait of a move whose first and last legs have these modifiers, as yet with a plain leap.
fn gait(first: &str, last: &str, vectors: &BTreeSet<Vector>) -> Result<Gait, String> {
    let is_free = !last.contains(['m', 'c', 'e']);
    let gait = Gait {
        steps: is_free || last.contains('m'),
        captures: is_free || last.contains('c'),
        takes_en_passant: last.contains('e'),
        origin: if first.contains('i') { Origin::Unmoved } else { Origin::Anywhere },
        ..Gait::new(directions::selected(first, vectors), Path::Leap)
    };
    match () {
        () if gait.vectors.is_empty() => Err("modifiers that leave no direction".to_owned()),
        () if first.matches('i').count() > 1 => Err("a doubled `i`".to_owned()),
        () if gait.takes_en_passant && gait.origin == Origin::Unmoved => Err("en passant as a first move".to_owned()),
        () => Ok(gait),
    }
}

fn add(atom: &Atom, ranks: i32, moves: &mut Moves) -> Result<(), String> {
    if atom.letter == 'O' {
        let wings = directions::selected(atom.modifiers, &atom.vectors);
        let is_usual = atom.modifiers.contains('i') && atom.modifiers.chars().all(|c| "islrj".contains(c));
        let files = atom.range.filter(|_| is_usual && wings.iter().all(|wing| wing.1 == 0));
        let files = files.ok_or("castling other than `i`, a side and a distance, as in `isO2`")?;
        let inset = atom.modifiers.matches('j').count() as i32;
        moves.castlings.extend(wings.iter().map(|wing| Castle { files: wing.0 * files, inset }));
    } else if atom.modifiers.contains('a') {
        moves.gaits.extend(several_legs(atom)?);
    } else {
        moves.gaits.extend(one_leg(atom, ranks)?);
    }
    Ok(())
}

fn one_leg(atom: &Atom, ranks: i32) -> Result<Vec<Gait>, String> {
    let mut gait = gait(atom.modifiers, atom.modifiers, &atom.vectors)?;
    let manners: String = atom.modifiers.chars().filter(|&c| "pgynjzqk".contains(c)).collect();
    let is_short = atom.vectors.iter().all(|&vector| unit(vector) == Some(vector));
    let is_on_line = atom.vectors.iter().all(|&vector| unit(vector).is_some());
    let tail = |pattern: String, words| Path::Tail { pattern, words };
    let curve = |angle: i32, [first, second]: [&str; 2]| {
        let (first, second) = (format!("[empty] turn-{first}({angle})"), format!("[empty] turn-{second}({angle})"));
        if first == second { format!("({first})*") } else { format!("({first} {second})* ({first})?") }
    };
    let ride = |range| if range == Some(1) { Path::Leap } else { Path::Ride(range) };
    let paths = match (manners.as_str(), atom.range) {
        ("" | "n", Some(1)) if atom.is_starred && gait.vectors == BTreeSet::from([(0, 1)]) && !gait.captures => {
            gait.passes = true;
            vec![tail(
                format!("(({ON})+ [rank(1..{})])?", (ranks / 2).max(1)),
                "and may slide on as far as the middle of the board",
            )]
        }
        _ if atom.is_starred => return Err("`*` on other than a forward step that doesn't capture".to_owned()),
        ("", range) => vec![ride(range)],
        ("k", range) if !atom.modifiers.contains(['m', 'c', 'e']) => {
            gait.steps = false;
            vec![tail(format!("{} [royal]", legs::farther(range)).trim().to_owned(), "but only against a royal piece")]
        }
        ("n" | "nn", range) if is_short || is_on_line && range == Some(1) => {
            gait.passes = if is_short { range != Some(1) } else { manners == "nn" || gait.origin == Origin::Unmoved };
            vec![if is_short { ride(range) } else { Path::Lame }]
        }
        ("n" | "nn", _) => {
            return Err("`n` on a leap with no one way to go; spell out the legs, as in `afsW`".to_owned());
        }
        ("p", Some(1)) => vec![Path::Hop(Some(2))],
        ("p", range) => vec![Path::Hop(range)],
        ("g", None) => vec![Path::Grasshop(None)],
        ("g", Some(1)) => {
            vec![tail(format!("[occupied] straight ({ON})*"), "over a piece next to it, and slides on beyond")]
        }
        ("j", None) if is_short => vec![tail(format!("straight ({ON})*"), "by skipping the first cell, and slides on")],
        ("j", Some(1))
            if "DA".contains(atom.letter)
                && is_on_line
                && gait.vectors.iter().all(|it| it.0.abs().max(it.1.abs()) == 2) =>
        {
            gait.vectors = gait.vectors.iter().filter_map(|&vector| unit(vector)).collect();
            vec![Path::Hop(Some(2))]
        }
        ("z", None) if is_short && !"KQ".contains(atom.letter) => [["left", "right"], ["right", "left"]]
            .map(|turns| tail(curve(90, turns), "and zigzags on over empty cells"))
            .into(),
        ("q", Some(1)) if "NK".contains(atom.letter) => ["left", "right"]
            .map(|side| tail(curve(45, [side; 2]), "and may go on so round a circle, over empty cells"))
            .into(),
        _ => return Err(format!("`{manners}` on this atom")),
    };
    Ok(paths.into_iter().map(|path| Gait { path, ..gait.clone() }).collect())
}

fn several_legs(atom: &Atom) -> Result<Vec<Gait>, String> {
    let parts: Vec<&str> = atom.modifiers.split('a').collect();
    let (last, mut range, mut legs) = (parts[parts.len() - 1], atom.range, Vec::new());
    for (index, part) in parts.iter().enumerate() {
        let barred = if index + 1 == parts.len() {
            "pgynjzqki"
        } else if index > 0 {
            "enjzqki"
        } else {
            "enjzqk"
        };
        if let Some(letter) = part.chars().find(|&c| barred.contains(c)).or(atom.is_starred.then_some('*')) {
            return Err(format!("`{letter}` in this leg of a move"));
        }
        let (hops, captures) = (part.contains(['p', 'g']), part.contains('c'));
        legs.push(Leg {
            turns: directions::turns(part),
            range,
            on_empty: part.contains(['m', 'y']) || !hops && !captures,
            hops,
            captures,
        });
        if part.contains(['g', 'y']) {
            range = if range.is_none() { Some(1) } else { None };
        }
    }
    let turns_obliquely = legs.iter().skip(1).any(|leg| leg.turns.iter().any(|angle| angle % 90 != 0));
    let is_long = !"WFKRBQN".contains(atom.letter) || atom.vectors.iter().any(|it| it.0.abs() > 2);
    if turns_obliquely && is_long {
        return Err("a turn of 45 degrees between long leaps".to_owned());
    }
    let gait = gait(parts[0], last, &atom.vectors)?;
    if gait.takes_en_passant && legs.iter().rev().skip(1).any(|leg| leg.captures) {
        return Err("en passant after a capture on the way".to_owned());
    }
    Ok(legs::paths(&legs, gait.steps)?.into_iter().map(|path| Gait { path, ..gait.clone() }).collect())
}

/// As in `[F?R]`: a leg with no direction goes on as nearly straight as it can, and `?` lets the move end before it.
fn bracketed(outer: &str, inner: &str, moves: &mut Moves) -> Result<(), String> {
    let (mut legs, mut atoms, mut rest) = (Vec::new(), Vec::<Atom>::new(), inner);
    loop {
        let atom = atom(&mut rest)?;

        let is_plain =
            "WFRB".contains(atom.letter) && atom.vectors.contains(&(1, i32::from("FB".contains(atom.letter))));
        if !is_plain
            || atom.is_starred
            || !atom.modifiers.chars().all(|c| "fblrvs".contains(c))
            || !outer.chars().all(|c| "mci".contains(c))
        {
            return Err("brackets around other than plain `W`, `F`, `R` and `B`".to_owned());
        }
        let is_straight = atoms.last().is_none_or(|previous| previous.vectors == atom.vectors);
        let mut turns = match atom.modifiers {
            _ if atoms.is_empty() => BTreeSet::new(),
            "" | "f" => BTreeSet::from([-45, 0, 45]),
            modifiers => directions::turns(modifiers),
        };
        turns.retain(|angle| (angle % 90 == 0) == is_straight);
        legs.push(Leg { turns, range: atom.range, on_empty: true, hops: false, captures: false });
        atoms.push(atom);
        let sign = rest.chars().next();
        if sign != Some('-') {
            let gait = gait(&format!("{outer}{}", atoms[0].modifiers), outer, &atoms[0].vectors)?;
            let alone = if atoms[0].range == Some(1) { Path::Leap } else { Path::Ride(atoms[0].range) };
            let paths = if legs.len() == 1 { vec![alone] } else { legs::paths(&legs, gait.steps)? };
            moves.gaits.extend(paths.into_iter().map(|path| Gait { path, ..gait.clone() }));
        }
        match sign {
            None => return Ok(()),
            Some('-' | '?') => rest = &rest[1..],
            Some(_) => return Err("several atoms in one leg between brackets".to_owned()),
        }
    }
}
