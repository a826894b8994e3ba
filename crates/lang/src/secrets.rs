//! Makes sure that no move depends on another player's secret.

use std::collections::HashMap;

use motley_game::Rule;

use crate::{
    Diagnostic, Report,
    ir::{Act, Audience, Expr, Op, PhaseActor, Rules, Stmt},
};

/// A player could learn a secret from which moves they have.
pub fn check(rules: &Rules, report: &mut Report) {
    let by_players = rules.phases.iter().filter(|phase| phase.by != PhaseActor::Chance);
    let layer = &rules.layers[0];
    let offered = by_players.clone().fold(layer.legs(), |all, phase| all | phase.rules);
    let mut deciding: Vec<(&Expr, Rule)> = by_players.map(|phase| (&phase.when, rules.turn)).collect();
    deciding.extend(layer.forbids.iter().chain(&layer.compels).map(|rule| (&rule.when, rule.rule)));
    deciding.extend(layer.steps.iter().chain(&layer.captures).map(|pattern| (pattern, rules.stuck)));
    let moves = layer.move_rules().filter(|(index, _)| offered >> index & 1 == 1).map(|(_, rule)| rule);
    deciding.extend(moves.clone().map(|rule| (&rule.origins, rule.rule)));
    let afters = layer.afters.iter().filter_map(|after| match after.act {
        Act::After { rule, .. } => Some((&after.blocks[0], usize::from(rule))),
        _ => None,
    });
    let mut reader = Reader { rules, locals: HashMap::new() };
    let mut leaks: Vec<_> = deciding.into_iter().map(|(expr, rule)| (reader.unseen(expr, true), rule)).collect();
    let bodies = moves.map(|rule| (&rule.body, rule.rule)).chain(afters);
    leaks.extend(bodies.map(|(body, rule)| (reader.deciding(body), rule)));
    for (secret, rule) in leaks.into_iter().filter_map(|(secret, rule)| Some((secret?, rule))) {
        let message = format!("which moves a player has would depend on `{secret}`, which they can't see");
        let help = "only endings, chance and the effects of a move may read another's secret";
        report.push(Diagnostic::error(rules.spans[rule], message).help(help));
    }
}

/// Finds the name of a secret that something reads.
struct Reader<'a> {
    rules: &'a Rules,
    /// The secret that each `let` so far has kept.
    locals: HashMap<u16, &'a str>,
}

impl<'a> Reader<'a> {
    /// One that the statements' choices or requirements depend on.
    fn deciding(&mut self, stmts: &[Stmt]) -> Option<&'a str> {
        stmts.iter().find_map(|stmt| {
            let secret = stmt.args.iter().find_map(|arg| self.unseen(arg, true));
            if let (&Act::Let(local), Some(secret)) = (&stmt.act, secret) {
                self.locals.insert(local, secret);
            }
            let decides = |_: &&str| stmt.has(&|act| act.is_choice() || *act == Act::Require);
            secret.filter(decides).or_else(|| stmt.blocks.iter().find_map(|block| self.deciding(block)))
        })
    }

    fn unseen(&mut self, expr: &Expr, is_own: bool) -> Option<&'a str> {
        let hidden = |audience: Audience, name: &'a str| (!audience.includes(0, usize::from(!is_own))).then_some(name);
        let own = match &expr.op {
            &Op::Variable(index) => {
                let variable = &self.rules.variables[usize::from(index)];
                hidden(variable.seen_by, &variable.name)
            }
            &(Op::InHand(index) | Op::HandKinds(index)) => {
                let hand = &self.rules.hands[usize::from(index)];
                hidden(hand.seen_by, &hand.name)
            }
            Op::Local(local) => self.locals.get(local).copied(),
            Op::Suppose(body) => self.deciding(body),
            Op::As => return self.unseen(&expr.args[0], is_own).or_else(|| self.unseen(&expr.args[1], false)),
            _ => None,
        };
        own.or_else(|| expr.args.iter().find_map(|arg| self.unseen(arg, is_own)))
    }
}
