//! What can be said of a game only once all of it is checked.

use std::collections::HashSet;

use motley_game::RuleSort;

use crate::ir::{Act, Audience, Expr, GameResult, Op, PhaseActor, Rules, ShownValue, Stmt};

/// Drops the state that no rule reads, and fills in what `About` says of the whole.
pub fn complete(rules: &mut Rules) {
    let (mut read, mut read_by_stmts) = (HashSet::new(), HashSet::new());
    let note = |read: &mut HashSet<Op>, expr: &Expr| {
        if matches!(expr.op, Op::Variable(_) | Op::Counter(_) | Op::Idle) {
            read.insert(expr.op.clone());
        }
    };
    rules.visit_parts(
        &mut |stmts| stmts.iter().for_each(|stmt| stmt.visit_exprs(&mut |expr| note(&mut read_by_stmts, expr))),
        &mut |expr| expr.visit(&mut |expr| note(&mut read, expr)),
    );
    read.extend(read_by_stmts);
    read.extend(rules.shown.iter().filter_map(|shown| match &shown.value {
        ShownValue::Badge(counter) => Some(Op::Counter(counter.field)),
        ShownValue::Value { .. } => None,
    }));
    for (index, variable) in rules.variables.iter_mut().enumerate() {
        variable.is_read = read.contains(&Op::Variable(index as u16));
    }
    rules.visit_parts(&mut |stmts| drop_unread(stmts, &read), &mut |_| {});

    for forbid in &rules.layers[0].forbids {
        rules.about.rules[forbid.rule].safety = forbid.safety;
    }
    let audiences = rules.variables.iter().filter(|variable| variable.is_read).map(|variable| variable.seen_by);
    let is_secret =
        audiences.chain(rules.hands.iter().map(|hand| hand.seen_by)).any(|audience| audience != Audience::All);
    rules.about.has_secrets = is_secret || rules.sees.is_some();
    rules.about.has_chance = rules.phases.iter().any(|phase| phase.by == PhaseActor::Chance);
    let is_covered =
        |ending: &crate::ir::Ending| ending.when.op == Op::Not && matches!(ending.when.args[0].op, Op::Can { .. });
    if rules.endings.iter().any(is_covered) {
        rules.about.rules[rules.stuck].sentence = None;
    }
    if !read.contains(&Op::Idle) {
        let progress = rules.about.rules.iter_mut().filter(|rule| rule.sort == RuleSort::Progress);
        progress.for_each(|rule| rule.sentence = None);
    }
    if rules.endings.iter().any(|ending| ending.when.has(|op| *op == Op::Agreed)) {
        rules.about.rules[rules.agreed].sentence = None;
    }
}

fn drop_unread(stmts: &mut Vec<Stmt>, read: &HashSet<Op>) {
    stmts.retain(|stmt| match stmt.act {
        Act::Assign(variable, _) => read.contains(&Op::Variable(variable)),
        Act::Count(field, _) => read.contains(&Op::Counter(field)),
        _ => true,
    });
    stmts.iter_mut().flat_map(|stmt| &mut stmt.blocks).for_each(|block| drop_unread(block, read));
}

impl Rules {
    /// Visits every statement list and expression that decides play.
    fn visit_parts(&mut self, stmts: &mut impl FnMut(&mut Vec<Stmt>), exprs: &mut impl FnMut(&Expr)) {
        for layer in &mut self.layers {
            for rule in layer.moves.iter_mut().flatten() {
                exprs(&rule.origins);
                stmts(&mut rule.body);
            }
            stmts(&mut layer.afters);
            layer.forbids.iter().chain(&layer.compels).for_each(|rule| exprs(&rule.when));
            layer.steps.iter().chain(&layer.captures).for_each(&mut *exprs);
        }
        for phase in &mut self.phases {
            exprs(&phase.when);
            stmts(&mut phase.remember);
            if let PhaseActor::Player(player) = &phase.by {
                exprs(player);
            }
        }
        for ending in &mut self.endings {
            exprs(&ending.when);
            match &mut ending.result {
                GameResult::Most(number) | GameResult::Share(number) => exprs(number),
                GameResult::Eliminated(body) => stmts(body),
                _ => {}
            }
        }
        stmts(&mut self.turn_end);
        self.next_player.iter().chain(&self.sees).chain(&self.watched).chain([&self.progress]).for_each(&mut *exprs);
        for shown in &self.shown {
            if let ShownValue::Value { value, .. } = &shown.value {
                exprs(value);
            }
        }
    }
}
