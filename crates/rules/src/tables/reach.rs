//! A pattern as tables: leaps, rays, hops over one piece, and gates for every other path.
//!
//! Cells are numbered so that they only rise or fall along a straight line. The first piece on a ray is then its lowest
//! or highest occupied cell, which arithmetic finds for any board and width, without a table of occupancies.

use motley_game::Bits;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    insert,
    paths::{Cells, Path},
};

/// For the gates of one pattern.
const MOST_BYTES: usize = 128 << 20;

#[derive(PartialEq)]
pub struct Reach<const N: usize> {
    /// By cell: every cell that some position lets it reach.
    pub span: Vec<Bits<N>>,
    leaps: Vec<Bits<N>>,
    rising: Rows<Bits<N>>,
    falling: Rows<Bits<N>>,
    rising_hops: Rows<Bits<N>>,
    falling_hops: Rows<Bits<N>>,
    gates: Rows<Gate<N>>,
    form: Form,
    /// Every path can be described by an [`Obstacle`] that doesn't include its ends.
    pub can_pin: bool,
}

/// The common forms get loops of a known length.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Leaps,
    Rays(u8),
    /// With two hops each way.
    Hops,
    Gates,
    Mixed,
}

/// What lies between an attacker and its target.
pub enum Obstacle<const N: usize> {
    /// All these cells must be empty.
    Open(Bits<N>),
    /// Exactly one of these cells must be occupied.
    Screened(Bits<N>),
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Gate<const N: usize> {
    empty: Bits<N>,
    occupied: Bits<N>,
    ends: Bits<N>,
}

/// A row for each cell, padded to one length so that loops over them are predictable.
#[derive(PartialEq)]
struct Rows<T> {
    width: usize,
    items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    fn new<'a>(rows: impl Iterator<Item = &'a Vec<T>> + Clone, least: usize) -> Self
    where
        T: 'a,
    {
        let width = rows.clone().map(Vec::len).fold(least, usize::max);
        let padded = |row: &'a Vec<T>| row.iter().copied().chain(std::iter::repeat(T::default())).take(width);
        Self { width, items: rows.flat_map(padded).collect() }
    }

    #[inline(always)]
    fn row(&self, cell: usize) -> &[T] {
        &self.items[cell * self.width..][..self.width]
    }
}

#[derive(Default)]
struct Sorted<const N: usize> {
    leaps: Bits<N>,
    /// Falling, then rising.
    rays: [Vec<Bits<N>>; 2],
    hops: [Vec<Bits<N>>; 2],
    gates: Vec<Gate<N>>,
}

fn set_of<const N: usize>(cells: &[u16]) -> Bits<N> {
    let mut set = Bits::NONE;
    cells.iter().for_each(|&cell| insert(&mut set, cell.into()));
    set
}

impl<const N: usize> Sorted<N> {
    fn new(mut paths: Vec<Path>) -> Self {
        let mut sorted = Self::default();
        paths.sort_by_key(|path| std::cmp::Reverse(path.empty.len()));
        let gate = |path: &Path| Gate {
            empty: set_of(&path.empty),
            occupied: set_of(&path.occupied),
            ends: Bits::single(path.end.into()),
        };
        let gates: Vec<Gate<N>> = paths.iter().map(gate).collect();
        let mut by_end: FxHashMap<usize, SmallVec<[usize; 4]>> = FxHashMap::default();
        paths.iter().enumerate().for_each(|(index, path)| by_end.entry(path.end.into()).or_default().push(index));
        let index_of =
            |wanted: Gate<N>| by_end.get(&wanted.ends.first()?)?.iter().copied().find(|&index| gates[index] == wanted);
        let (mut placed, mut by_demands) = (vec![false; paths.len()], FxHashMap::default());
        for (index, path) in paths.iter().enumerate() {
            if placed[index] {
                continue;
            }
            let members = Self::line(path).and_then(|(line, rises)| {
                let members: Option<Vec<usize>> =
                    Self::paths_along(&line, !path.occupied.is_empty()).map(index_of).collect();
                Some((members?, set_of(&line), rises))
            });
            if let Some((members, line, rises)) = members {
                members.into_iter().for_each(|member| placed[member] = true);
                (if path.occupied.is_empty() { &mut sorted.rays } else { &mut sorted.hops })[usize::from(rises)]
                    .push(line);
            } else if path.empty.is_empty() && path.occupied.is_empty() {
                sorted.leaps |= gates[index].ends;
            } else {
                let Gate { empty, occupied, ends } = gates[index];
                let place = *by_demands.entry((empty, occupied)).or_insert(sorted.gates.len());
                match sorted.gates.get_mut(place) {
                    Some(gate) => gate.ends |= ends,
                    None => sorted.gates.push(gates[index]),
                }
            }
        }
        sorted
    }

    /// The path's cells in order towards its end, and whether they rise, if it may be part of a ray or a hop.
    fn line(path: &Path) -> Option<(Cells, bool)> {
        let mut line: Cells = path.empty.iter().chain(&path.occupied).copied().collect();
        let rises = *line.first()? < path.end;
        line.sort_unstable_by_key(|&cell| if rises { cell } else { !cell });
        let leads_up_to_end = line.iter().all(|&cell| cell != path.end && (cell < path.end) == rises);
        line.push(path.end);
        (leads_up_to_end && path.occupied.len() <= 1).then_some((line, rises))
    }

    /// All the paths that a ray, or a hop, along this line stands for.
    fn paths_along(line: &[u16], hops: bool) -> impl Iterator<Item = Gate<N>> {
        let mut passed = Bits::NONE;
        line.iter().flat_map(move |&end| {
            let (before, ends) = (passed, Bits::single(end.into()));
            passed |= ends;
            let screens = before.only_if(hops).map(Bits::single).chain((!hops).then_some(Bits::NONE));
            screens.map(move |screen| Gate { empty: before - screen, occupied: screen, ends })
        })
    }
}

#[inline(always)]
fn rise<const N: usize>(ray: Bits<N>, occupied: Bits<N>) -> Bits<N> {
    ray & (ray & occupied).up_to_first()
}

#[inline(always)]
fn fall<const N: usize>(ray: Bits<N>, occupied: Bits<N>) -> Bits<N> {
    ray & (ray & occupied).last_and_beyond()
}

impl<const N: usize> Reach<N> {
    /// `None` if it would be too large.
    pub fn new(paths: Vec<Vec<Path>>) -> Option<Self> {
        let span = paths.iter().map(|paths| paths.iter().map(|path| usize::from(path.end)).collect()).collect();
        let is_tangled = paths.iter().enumerate().any(|(from, paths)| {
            paths.iter().any(|path| {
                path.empty.iter().chain(&path.occupied).any(|&cell| cell == path.end || usize::from(cell) == from)
            })
        });
        let most_gates = MOST_BYTES / size_of::<Gate<N>>() / paths.len().max(1);
        let sorted = |paths| Some(Sorted::new(paths)).filter(|cell| cell.gates.len() <= most_gates);
        let cells: Vec<Sorted<N>> = paths.into_iter().map(sorted).collect::<Option<_>>()?;
        let rays = cells.iter().flat_map(|cell| &cell.rays).map(Vec::len).max().unwrap_or(0);
        let hops = cells.iter().flat_map(|cell| &cell.hops).map(Vec::len).max().unwrap_or(0);
        let (form, least) = match (rays, hops, cells.iter().any(|cell| !cell.gates.is_empty())) {
            (0, 0, false) => (Form::Leaps, 0),
            (1 | 2, 0, false) => (Form::Rays(2), 2),
            (3 | 4, 0, false) => (Form::Rays(4), 4),
            (0, 1 | 2, false) => (Form::Hops, 0),
            (0, 0, true) => (Form::Gates, 0),
            _ => (Form::Mixed, 0),
        };
        let [falling, rising] = [0, 1].map(|way| Rows::new(cells.iter().map(|cell| &cell.rays[way]), least));
        let [falling_hops, rising_hops] = [0, 1]
            .map(|way| Rows::new(cells.iter().map(|cell| &cell.hops[way]), if form == Form::Hops { 2 } else { 0 }));
        let gates = Rows::new(cells.iter().map(|cell| &cell.gates), 0);
        let can_pin = !is_tangled && gates.items.iter().all(|gate| gate.occupied.is_empty());
        Some(Self {
            span,
            leaps: cells.iter().map(|cell| cell.leaps).collect(),
            rising,
            falling,
            rising_hops,
            falling_hops,
            gates,
            form,
            can_pin,
        })
    }

    pub fn bytes(&self) -> usize {
        let lines = [&self.rising, &self.falling, &self.rising_hops, &self.falling_hops];
        let sets = self.span.len() + self.leaps.len() + lines.iter().map(|rows| rows.items.len()).sum::<usize>();
        sets * size_of::<Bits<N>>() + size_of_val(self.gates.items.as_slice())
    }

    /// It reaches all of its span in every position.
    #[inline(always)]
    pub fn only_leaps(&self) -> bool {
        self.form == Form::Leaps
    }

    // The loops below are written out, since a closure that is not inlined would lose the CPU's bit instructions.

    #[inline(always)]
    fn rays<const EACH_WAY: usize>(&self, from: usize, occupied: Bits<N>) -> Bits<N> {
        let rising = &self.rising.items[from * EACH_WAY..][..EACH_WAY];
        let falling = &self.falling.items[from * EACH_WAY..][..EACH_WAY];
        let mut cells = Bits::NONE;
        for ray in 0..EACH_WAY {
            cells |= rise(rising[ray], occupied) | fall(falling[ray], occupied);
        }
        cells
    }

    #[inline(always)]
    fn through_gates(&self, from: usize, occupied: Bits<N>) -> Bits<N> {
        let mut cells = Bits::NONE;
        for gate in self.gates.row(from) {
            cells |= gate.ends.only_if(((gate.empty & occupied) | (gate.occupied - occupied)).is_empty());
        }
        cells
    }

    #[inline(always)]
    pub fn cells(&self, from: usize, occupied: Bits<N>) -> Bits<N> {
        let mut cells = self.leaps[from];
        match self.form {
            Form::Leaps => {}
            Form::Rays(2) => cells |= self.rays::<2>(from, occupied),
            Form::Rays(_) => cells |= self.rays::<4>(from, occupied),
            Form::Hops => {
                let (rising, falling) =
                    (&self.rising_hops.items[from * 2..][..2], &self.falling_hops.items[from * 2..][..2]);
                for ray in 0..2 {
                    cells |= rise(rising[ray] - rise(rising[ray], occupied), occupied)
                        | fall(falling[ray] - fall(falling[ray], occupied), occupied);
                }
            }
            Form::Gates => cells |= self.through_gates(from, occupied),
            Form::Mixed => {
                for &ray in self.rising.row(from) {
                    cells |= rise(ray, occupied);
                }
                for &ray in self.falling.row(from) {
                    cells |= fall(ray, occupied);
                }
                for &ray in self.rising_hops.row(from) {
                    cells |= rise(ray - rise(ray, occupied), occupied);
                }
                for &ray in self.falling_hops.row(from) {
                    cells |= fall(ray - fall(ray, occupied), occupied);
                }
                cells |= self.through_gates(from, occupied);
            }
        }
        cells
    }

    /// Visits each path from one cell to the other. Only complete where [`Self::can_pin`].
    #[inline(always)]
    pub fn obstacles(&self, from: usize, to: usize, mut visit: impl FnMut(Obstacle<N>)) {
        if self.leaps[from].contains(to) {
            return visit(Obstacle::Open(Bits::NONE));
        }
        let below = Bits::below(to);
        let above = !below - Bits::single(to);
        let lines = [
            (&self.rising, below, false),
            (&self.falling, above, false),
            (&self.rising_hops, below, true),
            (&self.falling_hops, above, true),
        ];
        for &(rays, before, hops) in &lines[..if matches!(self.form, Form::Mixed | Form::Hops) { 4 } else { 2 }] {
            for &ray in rays.row(from) {
                if ray.contains(to) {
                    visit(if hops { Obstacle::Screened(ray & before) } else { Obstacle::Open(ray & before) });
                }
            }
        }
        for gate in self.gates.row(from) {
            if gate.ends.contains(to) {
                visit(Obstacle::Open(gate.empty));
            }
        }
    }
}
