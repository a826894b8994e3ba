//! Bounds the work of one question, which a few lines of loops and choices can make astronomical.
//!
//! Once a state has passed a limit, no rule runs on it again. So whatever was under way ends quickly, a search too.

use motley_game::Overrun;
use motley_lang::{
    Rules,
    limits::{DEPTH, MOVES, STEPS},
};

use super::Machine;

/// A step is counted in this many grains, so that the parts of its expressions can count too.
pub const GRAINS: i64 = 8;

#[derive(Clone, Copy)]
pub enum Excess {
    Steps,
    Depth,
    Moves,
}

/// The first limit that a state passed.
#[derive(Clone, Copy)]
pub struct Stoppage {
    excess: Excess,
    rule: Option<motley_game::Rule>,
}

impl Stoppage {
    pub fn described(self, rules: &Rules) -> Overrun {
        let cause = match self.excess {
            Excess::Steps => format!("the rules take more than {STEPS} steps in one position"),
            Excess::Depth => format!("a move or a turn makes too many choices in a row, past a depth of {DEPTH}"),
            Excess::Moves => format!("a position has more than {MOVES} moves"),
        };
        let culprit = self.rule.map(|rule| format!(", by the rule `{}`", rules.about.rules[rule].name));
        Overrun { cause: cause + &culprit.unwrap_or_default(), rule: self.rule }
    }
}

impl<const N: usize> Machine<'_, N> {
    /// Returns whether the work may be done.
    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u32) -> bool {
        self.grains_left -= i64::from(steps) * GRAINS;
        self.grains_left >= 0 || self.stop(Excess::Steps)
    }

    /// Counts operations on sets. They can't loop by themselves, so the next step will do to test the limit.
    #[inline(always)]
    pub fn count(&mut self, operations: u32) {
        self.grains_left -= i64::from(operations) * (1 + N as i64 / 4);
    }

    /// Does `work` that takes `levels` of the stack, unless that passes a limit.
    #[inline(always)]
    pub(super) fn deeper<T>(&mut self, levels: u32, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.depth += levels;
        let may_go_on = self.spend(levels) && (self.depth <= DEPTH || self.stop(Excess::Depth));
        let result = may_go_on.then(|| work(self));
        self.depth -= levels;
        result
    }

    /// Returns whether a position may have so many moves.
    #[inline(always)]
    pub fn allows_moves(&mut self, count: usize) -> bool {
        count <= MOVES || self.stop(Excess::Moves)
    }

    #[inline(always)]
    pub fn is_stopped(&self) -> bool {
        self.state.scratch.stoppage.is_some()
    }

    #[cold]
    fn stop(&mut self, excess: Excess) -> bool {
        let rule = motley_lang::ir::bits(self.frame.rules).next().map(|index| self.rule_name(index));
        self.state.scratch.stoppage.get_or_insert(Stoppage { excess, rule });
        self.grains_left = -1;
        false
    }
}
