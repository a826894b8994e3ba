//! Betza's notation for how a piece moves, such as `fmWfcF` for a pawn.

use crate::{
    board::{Board, Shape, Vector},
    ir::{Expr, Op, slot},
    simplify::Builder,
};

/// One atom with its modifiers.
#[derive(Debug)]
pub struct Part {
    pub vectors: Vec<Vector>,
    /// The most leaps in a line; `None` for any number.
    range: Option<usize>,
    pub steps: bool,
    pub captures: bool,
    path: Path,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Path {
    Free,
    /// `n`: the cells on the way must be empty.
    Lame,
    /// `p`: over exactly one piece.
    Cannon,
    /// `g`: to just beyond one piece.
    Grasshopper,
}

const LONGEST_RANGE: usize = 64;

/// An atom's leaps, and whether it rides them.
fn atom(letter: char) -> Option<(&'static [(i32, i32)], bool)> {
    Some(match letter {
        'W' => (&[(0, 1)], false),
        'F' => (&[(1, 1)], false),
        'D' => (&[(0, 2)], false),
        'N' => (&[(1, 2)], false),
        'A' => (&[(2, 2)], false),
        'H' => (&[(0, 3)], false),
        'C' | 'L' => (&[(1, 3)], false),
        'Z' | 'J' => (&[(2, 3)], false),
        'G' => (&[(3, 3)], false),
        'K' => (&[(0, 1), (1, 1)], false),
        'R' => (&[(0, 1)], true),
        'B' => (&[(1, 1)], true),
        'Q' => (&[(0, 1), (1, 1)], true),
        _ => return None,
    })
}

pub fn parse(text: &str, board: &Board) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (modifiers, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len()));
        let Some(letter) = tail.chars().next() else {
            return Err(format!("`{modifiers}` needs a capital after it, such as `W` or `N`"));
        };
        let (leaps, mut rides) = atom(letter)
            .ok_or_else(|| format!("`{letter}` is no Betza atom: they are W, F, D, N, A, H, C, Z, G, K, R, B and Q"))?;
        rest = &tail[1..];
        if let Some(after) = rest.strip_prefix(letter) {
            (rides, rest) = (true, after);
        }
        let digits;
        (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        rest = rest.trim_start();
        let range = match digits.parse() {
            _ if digits.is_empty() => (!rides).then_some(1),
            Ok(0) => None,
            Ok(range) if range <= LONGEST_RANGE => Some(range),
            _ => return Err(format!("a range goes up to {LONGEST_RANGE}")),
        };
        if let Some(unknown) = modifiers.chars().find(|&c| !"fblrvshmcnpg".contains(c)) {
            return Err(format!(
                "`{unknown}` is no Betza modifier here: they are f, b, l, r, v, s, h, m, c, n, p and g"
            ));
        }
        let paths = [('n', Path::Lame), ('p', Path::Cannon), ('g', Path::Grasshopper)];
        let path = match paths.iter().filter(|(c, _)| modifiers.contains(*c)).collect::<Vec<_>>()[..] {
            [] => Path::Free,
            [&(_, Path::Lame)] if board.frame.shape != Shape::Grid => return Err("`n` is for flat grids".into()),
            [&(c, Path::Cannon | Path::Grasshopper)] if range.is_some() => {
                return Err(format!("`{c}` goes with a rider of any range, as in `{c}R`"));
            }
            [&(_, path)] => path,
            _ => return Err("only one of `n`, `p` and `g` can go with an atom".into()),
        };
        let ways: Vec<char> = modifiers.chars().filter(|&c| "fblrvsh".contains(c)).collect();
        let mut vectors: Vec<Vector> = leaps.iter().flat_map(|&(a, b)| board.leaps([a, b, 0])).collect();
        let is_hexagon = board.frame.shape == Shape::Hexagon;
        vectors.retain(|&[x, y, ..]| ways.is_empty() || goes(&ways, x, if is_hexagon { 2 * y - x } else { y }));
        if vectors.is_empty() {
            return Err(format!("`{modifiers}{letter}` leaves no direction"));
        }
        let (m, c) = (modifiers.contains('m'), modifiers.contains('c'));
        parts.push(Part { vectors, range, steps: m || !c, captures: c || !m, path });
    }
    Ok(parts)
}

/// Whether any of the direction modifiers selects the leap that goes `x` to the right and `y` ahead.
fn goes(mut ways: &[char], x: i32, y: i32) -> bool {
    let is_upright = |way| "fbv".contains(way);
    let half = |way| match way {
        'f' => y > 0,
        'b' => y < 0,
        'l' => x < 0,
        'r' => x > 0,
        'v' => y != 0,
        's' => x != 0,
        _ => false,
    };
    let mostly = |way| half(way) && if is_upright(way) { y.abs() >= x.abs() } else { x.abs() >= y.abs() };
    let is_orthogonal = x == 0 || y == 0;
    while let [first, rest @ ..] = ways {
        let second = rest.first().copied().filter(|_| !is_orthogonal);
        let selected = match second {
            Some('h') => Some(half(*first)),
            Some(second) if second == *first => Some(mostly(second)),
            Some(second) if is_upright(second) != is_upright(*first) => {
                // In `fsN` and `lvN` the second letter says which way the leap mostly goes, and in `flN` the first.
                Some(if "sv".contains(second) {
                    half(*first) && mostly(second)
                } else {
                    mostly(*first) && half(second)
                })
            }
            _ => None,
        };
        if selected.unwrap_or_else(|| mostly(*first)) {
            return true;
        }
        ways = &rest[usize::from(selected.is_some())..];
    }
    false
}

impl Part {
    /// The unit steps of one leap: just the leap, unless it is lame. A lame leap goes straight before it bends.
    pub fn strides(&self, vector: Vector) -> Vec<Vector> {
        if self.path != Path::Lame {
            return vec![vector];
        }
        let [x, y, ..] = vector;
        let length = x.abs().max(y.abs());
        let stride = |part: i32, left: i32| if part.abs() >= left { part.signum() } else { 0 };
        (1..=length).rev().map(|left| [stride(x, left), stride(y, left), 0, 0]).collect()
    }

    /// The pattern along one line, given its strides as steps.
    pub fn line(&self, build: &Builder, strides: Vec<Expr>) -> Expr {
        let empty = build.test(Expr::cells(Op::Absent(slot::OCCUPIED)));
        let screen = build.test(Expr::cells(Op::Stored(slot::OCCUPIED)));
        let leap = build.sequence(strides.into_iter().flat_map(|stride| [empty.clone(), stride]).skip(1));
        let ride = build.ride(leap.clone());
        match (self.path, self.range) {
            (Path::Cannon, _) => build.sequence([ride.clone(), screen, ride]),
            (Path::Grasshopper, _) => build.sequence([ride, screen, leap]),
            (_, None) => ride,
            (_, Some(range)) => (1..range).fold(leap.clone(), |farther, _| {
                build.sequence([leap.clone(), build.either([Expr::stay(), build.sequence([empty.clone(), farther])])])
            }),
        }
    }
}
