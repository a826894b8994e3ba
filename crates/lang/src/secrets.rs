//! Makes sure that no move depends on another player's secret.

use motley_game::Rule;

use crate::{
    Diagnostic, Report,
    ir::{Act, Audience, Expr, Op, PhaseActor, Rules},
};

/// A player could learn a secret from which moves they have.
pub fn check(rules: &Rules, report: &mut Report) {
    let by_players = rules.phases.iter().filter(|phase| phase.by != PhaseActor::Chance);
    let offered = by_players.clone().fold(0, |all, phase| all | phase.rules);
    let layer = &rules.layers[0];
    let mut deciding: Vec<(&Expr, Rule)> = by_players.map(|phase| (&phase.when, rules.turn)).collect();
    deciding.extend(layer.forbids.iter().chain(&layer.compels).map(|rule| (&rule.when, rule.rule)));
    deciding.extend(layer.steps.iter().chain(&layer.captures).map(|pattern| (pattern, rules.stuck)));
    let moves = layer.move_rules().filter(|(index, _)| offered >> index & 1 == 1).map(|(_, rule)| rule);
    deciding.extend(moves.clone().map(|rule| (&rule.origins, rule.rule)));
    let afters = layer.afters.iter().filter_map(|after| match after.act {
        Act::After { rule, .. } => Some((&after.blocks[0], usize::from(rule))),
        _ => None,
    });
    for (body, rule) in moves.map(|rule| (&rule.body, rule.rule)).chain(afters) {
        let decides = |act: &Act| act.is_choice() || *act == Act::Require;
        body.iter().for_each(|stmt| {
            stmt.visit(&mut |stmt| {
                deciding.extend(stmt.args.iter().filter(|_| stmt.has(&decides)).map(|arg| (arg, rule)))
            })
        });
    }
    for (expr, rule) in deciding {
        if let Some(secret) = unseen(rules, expr, true) {
            let error = Diagnostic::error(
                rules.spans[rule],
                format!("which moves a player has would depend on `{secret}`, which they can't see"),
            );
            report.push(error.help("only endings, chance and the effects of a move may read another's secret"));
        }
    }
}

fn unseen<'a>(rules: &'a Rules, expr: &Expr, is_own: bool) -> Option<&'a str> {
    let hidden = |audience: Audience| !audience.includes(0, usize::from(!is_own));
    match expr.op {
        Op::Variable(index) => {
            Some(&rules.variables[usize::from(index)]).filter(|v| hidden(v.seen_by)).map(|v| v.name.as_str())
        }
        Op::InHand(index) | Op::HandKinds(index) => {
            Some(&rules.hands[usize::from(index)]).filter(|h| hidden(h.seen_by)).map(|h| h.name.as_str())
        }
        Op::As => unseen(rules, &expr.args[0], is_own).or_else(|| unseen(rules, &expr.args[1], false)),
        _ => expr.args.iter().find_map(|arg| unseen(rules, arg, is_own)),
    }
}
