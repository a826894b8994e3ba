//! Every way that a pattern can go from a cell, with what each asks of the cells on the way.

use motley_lang::{
    board::{Board, DirectionId},
    ir::{Expr, Op, slot},
};
use smallvec::SmallVec;

/// Past this many from one cell, a table would be slower than following the pattern.
const MOST_PATHS: usize = 1000;
/// For the whole board, so that loading stays quick.
const MOST_WORK: usize = 3_000_000;
/// For all the patterns of a game.
pub const ALL_WORK: usize = 8 * MOST_WORK;
/// What a finished path adds to that, for being sorted into a table.
const WORK_A_PATH: usize = 4;

pub type Cells = SmallVec<[u16; 12]>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    /// In the order that it passes them.
    pub empty: Cells,
    pub occupied: Cells,
    pub end: u16,
    last: Option<DirectionId>,
}

pub fn by_cell(board: &Board, side: usize, pattern: &Expr, work_left: &mut usize) -> Option<Vec<Vec<Path>>> {
    let mut tracer = Tracer { board, side, work: 0, most_work: MOST_WORK.min(*work_left) };
    let mut finished = 0;
    let from = |cell| {
        let start = Path { empty: Cells::new(), occupied: Cells::new(), end: cell as u16, last: None };
        let mut paths = tracer.extend(pattern, vec![start])?;
        paths.iter_mut().for_each(|path| path.last = None);
        finished += paths.len();
        paths.sort_unstable();
        paths.dedup();
        Some(paths)
    };
    let paths = (0..board.cells()).map(from).collect();
    *work_left = work_left.saturating_sub(tracer.work + WORK_A_PATH * finished);
    paths
}

struct Tracer<'a> {
    board: &'a Board,
    side: usize,
    work: usize,
    most_work: usize,
}

impl Tracer<'_> {
    fn stepped(&self, path: &Path, directions: &[DirectionId], longer: &mut Vec<Path>) {
        for &direction in directions {
            let end = self.board.step(direction, self.side, path.end.into());
            longer.extend(end.map(|end| Path { end: end as u16, last: Some(direction), ..path.clone() }));
        }
    }

    fn extend(&mut self, pattern: &Expr, mut paths: Vec<Path>) -> Option<Vec<Path>> {
        self.work += paths.len();
        if paths.len() > MOST_PATHS || self.work > self.most_work {
            return None;
        }
        let mut longer = Vec::new();
        match (&pattern.op, pattern.args.as_slice()) {
            _ if paths.is_empty() => {}
            (Op::Step(directions), _) => paths.iter().for_each(|path| self.stepped(path, directions, &mut longer)),
            (&Op::Turn(turn), _) => paths
                .iter()
                .for_each(|path| self.stepped(path, super::onward(self.board, turn, path.last), &mut longer)),
            (Op::Test, [cells]) => {
                for part in cells.operands(&Op::Intersect) {
                    match (&part.op, part.as_zone()) {
                        (_, Some(zone)) => paths.retain(|path| zone.contains(path.end.into())),
                        (Op::Absent(slot::OCCUPIED), _) => {
                            paths.retain_mut(|path| demand(path.end, &mut path.empty, &path.occupied))
                        }
                        (Op::Stored(slot::OCCUPIED), _) => {
                            paths.retain_mut(|path| demand(path.end, &mut path.occupied, &path.empty))
                        }
                        _ => return None,
                    }
                }
                longer = paths;
            }
            (Op::Sequence, parts) => longer = parts.iter().try_fold(paths, |so_far, part| self.extend(part, so_far))?,
            (Op::Either, options) => {
                for option in options {
                    longer.extend(self.extend(option, paths.clone())?);
                }
            }
            (Op::Repeat, [inner]) => {
                while !paths.is_empty() && longer.len() <= MOST_PATHS {
                    longer.extend(paths.iter().cloned());
                    paths = self.extend(inner, paths)?;
                    self.work += paths.len() * longer.len() / 16;
                    paths.retain(|path| !longer.iter().any(|known| known.makes_needless(path)));
                }
            }
            (Op::As, [player, inner]) => {
                let other = Some(player.as_scalar()? as usize).filter(|&other| other < self.board.players())?;
                let side = std::mem::replace(&mut self.side, other);
                let result = self.extend(inner, paths);
                self.side = side;
                longer = result?;
            }
            _ => return None,
        }
        (longer.len() <= MOST_PATHS).then_some(longer)
    }
}

/// Returns whether the path is still possible.
fn demand(cell: u16, wanted: &mut Cells, opposite: &Cells) -> bool {
    if !wanted.contains(&cell) {
        wanted.push(cell);
    }
    !opposite.contains(&cell)
}

impl Path {
    /// It gets to the same place in the same direction, and asks no more on the way.
    fn makes_needless(&self, other: &Self) -> bool {
        let within = |few: &Cells, many: &Cells| few.iter().all(|cell| many.contains(cell));
        (self.end, self.last) == (other.end, other.last)
            && within(&self.empty, &other.empty)
            && within(&self.occupied, &other.occupied)
    }
}
