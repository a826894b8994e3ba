//! Checked rules: every name resolved, every definition written out, every value typed.

mod expr;
mod layout;
mod rules;
mod stmt;

pub use expr::{Arithmetic, Comparison, Expr, Op, Type};
pub use layout::{NEUTRAL, PieceWord, slot};
pub use rules::*;
pub use stmt::{Act, Assign, Label, Role, Stmt};

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
