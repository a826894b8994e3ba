//! Counting lines of play, for any game.

use std::collections::HashSet;

use crate::Game;

/// One complete turn.
#[derive(Clone, Debug)]
pub struct Turn<M> {
    pub moves: Vec<M>,
}

/// Counts sequences of `depth` complete turns. Chance takes turns like a player, and turns that lead from one state to
/// the same state count once.
pub fn perft<G: Game + ?Sized>(game: &G, state: &mut G::State, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut total = 0;
    each_turn(game, state, &mut |state, _| total += game.perft(state, depth - 1));
    total
}

/// The complete turns from `state`, one for each state that they lead to.
pub fn turns<G: Game + ?Sized>(game: &G, state: &mut G::State) -> Vec<Turn<G::Move>> {
    let mut turns = Vec::new();
    each_turn(game, state, &mut |_, moves| turns.push(Turn { moves: moves.to_vec() }));
    turns
}

type Visit<'a, G> = dyn FnMut(&mut <G as Game>::State, &[<G as Game>::Move]) + 'a;

fn each_turn<G: Game + ?Sized>(game: &G, state: &mut G::State, visit: &mut Visit<'_, G>) {
    if !game.ends_line(state) {
        continue_turn(game, state, &mut Vec::new(), &mut HashSet::new(), visit);
    }
}

fn continue_turn<G: Game + ?Sized>(
    game: &G,
    state: &mut G::State,
    line: &mut Vec<G::Move>,
    seen: &mut HashSet<(u64, bool)>,
    visit: &mut Visit<'_, G>,
) {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    for action in moves {
        let undo = game.make(state, action);
        line.push(action);
        let complete = game.between_turns(state) || game.ends_line(state);
        if seen.insert((game.key(state), complete)) {
            if complete { visit(state, line) } else { continue_turn(game, state, line, seen, visit) }
        }
        line.pop();
        game.unmake(state, undo);
    }
}
