//! `if` statements. Where a choice has settled the condition, the other branch may make no sense, and is skipped.

use std::collections::BTreeMap;

use super::{Checked, Checker, Scope};
use crate::{
    Span, effort,
    ir::{Expr, Stmt, Type},
    syntax::{Statement, Term},
};

/// By where each begins: a branch that has only been skipped, or `None` once it has been checked.
#[derive(Default)]
pub struct Branches(BTreeMap<Span, Option<(Vec<Statement>, Scope)>>);

impl Checker<'_> {
    pub(super) fn conditional(&mut self, condition: &Term, yes: &[Statement], no: &[Statement]) -> Checked<Stmt> {
        let condition = self.typed(condition, Type::Bool);
        let [yes, no] = [(yes, true), (no, false)].map(|(branch, holds)| {
            let Some(first) = branch.first() else { return Ok(Vec::new()) };
            if condition.as_ref().is_ok_and(|condition| *condition == Expr::truth(!holds)) {
                self.branches.0.entry(first.span).or_insert_with(|| Some((branch.to_vec(), self.scope.clone())));
                return Ok(Vec::new());
            }
            self.branches.0.insert(first.span, None);
            self.inner_block(branch)
        });
        Ok(Stmt::when(condition?, yes?, no?))
    }

    /// Otherwise a mistake could wait in this file until a parameter changed.
    pub(super) fn check_untaken_branches(&mut self) {
        while let Some((branch, scope)) =
            self.branches.0.iter_mut().take_while(|(span, _)| span.file == 0).find_map(|(_, skipped)| skipped.take())
        {
            effort::spend(self.branches.0.len() * effort::GLANCE);
            // Its errors are in the report.
            let _ = self.within(scope, |checker| checker.block(&branch));
        }
    }
}
