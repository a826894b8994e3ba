//! Perft, split by first turn and shared among threads.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use motley_game::{Game, Overrun, Turn, turns};

use crate::{Branch, STACK_BYTES};

/// Counting is recursive, and goes straight to its full depth.
const DEEPEST: u32 = 255;

fn check_depth(depth: u32) -> Result<(), Overrun> {
    if depth <= DEEPEST {
        Ok(())
    } else {
        Err(Overrun { cause: format!("perft goes {DEEPEST} turns deep"), rule: None })
    }
}

pub fn total<G: Game>(game: &G, state: &mut G::State, depth: u32, threads: usize) -> Result<u64, Overrun> {
    check_depth(depth)?;
    if threads <= 1 || depth <= 1 {
        return game.perft(state, depth);
    }
    let turns = turns(game, state)?;
    Ok(count_after_each(game, state, &turns, depth - 1, threads)?.sum())
}

pub fn divide<G: Game>(game: &G, state: &mut G::State, depth: u32, threads: usize) -> Result<Vec<Branch>, Overrun> {
    check_depth(depth)?;
    let Some(rest) = depth.checked_sub(1) else { return Ok(Vec::new()) };
    let turns = turns(game, state)?;
    let counts = count_after_each(game, state, &turns, rest, threads)?;
    Ok(turns
        .iter()
        .zip(counts)
        .map(|(turn, count)| Branch { moves: spell(game, state.clone(), turn), count })
        .collect())
}

fn count_after_each<G: Game>(
    game: &G,
    state: &G::State,
    turns: &[Turn<G::Move>],
    depth: u32,
    threads: usize,
) -> Result<impl Iterator<Item = u64> + use<G>, Overrun> {
    let counts: Vec<AtomicU64> = turns.iter().map(|_| AtomicU64::new(0)).collect();
    let (next, overrun) = (AtomicUsize::new(0), OnceLock::new());
    let work = |root: G::State| {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(turn) = turns.get(index).filter(|_| overrun.get().is_none()) else { return };
            let mut state = root.clone();
            for &action in &turn.moves {
                game.make(&mut state, action);
            }
            match game.perft(&mut state, depth) {
                Ok(count) => counts[index].store(count, Relaxed),
                Err(cause) => _ = overrun.set(cause),
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(turns.len()) {
            let root = state.clone();
            // This thread does whatever the others can't be started for.
            if thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || work(root)).is_err() {
                break;
            }
        }
        work(state.clone());
    });
    overrun.into_inner().map_or(Ok(counts.into_iter().map(AtomicU64::into_inner)), Err)
}

fn spell<G: Game>(game: &G, mut state: G::State, turn: &Turn<G::Move>) -> Vec<String> {
    let spell_and_make = |&action| {
        let described = game.describe(&mut state, action);
        let text = described.map_or_else(|| sketch(game, &state, action), |described| described.text);
        game.make(&mut state, action);
        text
    };
    turn.moves.iter().map(spell_and_make).collect()
}

/// Perft goes on through a draw by repetition, move count or material, where the game has no moves to describe.
fn sketch<G: Game>(game: &G, state: &G::State, action: G::Move) -> String {
    let (about, facts) = (game.about(), game.facts(state, action));
    let cells = [facts.from, facts.to].into_iter().flatten().map(|cell| about.drawing.cells[cell].name.clone());
    let dropped = facts.mover.filter(|_| facts.from.is_none()).map(|kind| format!("{}@", about.kinds[kind].symbol));
    dropped.into_iter().chain(cells).chain(facts.becomes.map(|kind| about.kinds[kind].symbol.to_lowercase())).collect()
}
