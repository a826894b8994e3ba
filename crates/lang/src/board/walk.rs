//! What a pattern means: the cells where it can end. This is the plain statement that tables are held to.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Board, DirectionId};
use crate::ir::{Expr, Op};

/// Supplies what a walk needs to know of the position.
pub trait Walker {
    type Set: Copy
        + Default
        + PartialEq
        + BitAnd<Output = Self::Set>
        + BitOr<Output = Self::Set>
        + Sub<Output = Self::Set>;

    fn board(&self) -> &Board;
    fn step(&mut self, direction: DirectionId, from: Self::Set) -> Self::Set;
    /// Asked before each round of a repeat, since repeats within repeats multiply.
    fn may_repeat(&mut self) -> bool;
    fn test(&mut self, cells: &Expr) -> Self::Set;
    /// Calls `then` with each pattern that an `If`, `As` or `Moves` stands for here.
    fn resolve(&mut self, pattern: &Expr, then: &mut dyn FnMut(&mut Self, &Expr));
}

/// The cells reached so far, by the direction of the step that reached them.
type Frontier<S> = Vec<(Option<DirectionId>, S)>;

pub fn walk<W: Walker>(walker: &mut W, pattern: &Expr, from: W::Set) -> W::Set {
    advance(walker, pattern, &vec![(None, from)]).into_iter().fold(W::Set::default(), |all, (_, cells)| all | cells)
}

/// Returns the cells that were not there before.
fn add<W: Walker>(frontier: &mut Frontier<W::Set>, last: Option<DirectionId>, cells: W::Set) -> W::Set {
    if let Some((_, known)) = frontier.iter_mut().find(|(direction, _)| *direction == last) {
        let new = cells - *known;
        *known = *known | cells;
        return new;
    }
    if cells != W::Set::default() {
        frontier.push((last, cells));
    }
    cells
}

fn advance<W: Walker>(walker: &mut W, pattern: &Expr, frontier: &Frontier<W::Set>) -> Frontier<W::Set> {
    let mut next = Frontier::new();
    if frontier.is_empty() {
        return next;
    }
    let mut follow = |walker: &mut W, pattern: &Expr| {
        for (last, cells) in advance(walker, pattern, frontier) {
            add::<W>(&mut next, last, cells);
        }
    };
    match &pattern.op {
        Op::Step(directions) => {
            let from = frontier.iter().fold(W::Set::default(), |all, &(_, cells)| all | cells);
            for &direction in directions.iter() {
                add::<W>(&mut next, Some(direction), walker.step(direction, from));
            }
        }
        Op::Turn(turn) => {
            for (last, cells) in frontier.iter().filter_map(|&(last, cells)| Some((last?, cells))) {
                for direction in walker.board().turns[usize::from(*turn)].onward[usize::from(last)].clone() {
                    add::<W>(&mut next, Some(direction), walker.step(direction, cells));
                }
            }
        }
        Op::Test => {
            let passing = walker.test(&pattern.args[0]);
            for &(last, cells) in frontier {
                add::<W>(&mut next, last, cells & passing);
            }
        }
        Op::Sequence => {
            next = pattern.args.iter().fold(frontier.clone(), |so_far, part| advance(walker, part, &so_far))
        }
        Op::Either => pattern.args.iter().for_each(|option| follow(walker, option)),
        Op::Repeat => {
            next = frontier.clone();
            let mut newest = frontier.clone();
            while !newest.is_empty() && walker.may_repeat() {
                newest = advance(walker, &pattern.args[0], &newest);
                newest.retain_mut(|(last, cells)| {
                    *cells = add::<W>(&mut next, *last, *cells);
                    *cells != W::Set::default()
                });
            }
        }
        _ => walker.resolve(pattern, &mut follow),
    }
    next
}
