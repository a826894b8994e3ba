//! Positions and moves as text.

mod castling;
mod dialects;
mod en_passant;
mod entries;
mod read_move;
mod read_position;
mod spell;
mod ways;
mod write_position;

use motley_lang::{ir::Rules, placement::Placement};

pub fn placement(rules: &Rules) -> Placement<'_> {
    Placement {
        board: &rules.board,
        kinds: &rules.about.kinds,
        tilde: rules.notation.tilde.map(|index| rules.counters[index].field),
    }
}
