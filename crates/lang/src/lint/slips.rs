//! Rules that work, but seldom mean what their author does.

use motley_game::Rule;

use super::Linter;
use crate::{
    Diagnostic,
    analysis::{self, Reads},
    ir::{Act, Expr, GameResult, MoveSource, Op, Role, Stmt, bits},
};

impl Linter<'_> {
    fn doubt(&mut self, rule: Rule, doubt: &str, remedy: &str) {
        let (name, span) = (&self.rules.about.rules[rule].name, self.rules.spans[rule]);
        if span.file == 0 && self.sheet.entry(name).is_some_and(|entry| !entry.is_kept) {
            let help = format!("{remedy}, or write `keep {name}` if that is meant");
            self.report.push(Diagnostic::warning(span, format!("`{name}` {doubt}")).help(help));
        }
    }

    /// A goal that the player's own move reaches, tested only when their next turn begins.
    pub(super) fn late_wins(&mut self) {
        let is_arrival = |part: &Expr| {
            let parts = part.args.first().filter(|_| part.op == Op::Any).map(|cells| cells.operands(&Op::Intersect));
            parts.is_some_and(|parts| {
                parts.iter().any(|part| part.op == Op::Mine) && parts.iter().any(|part| matches!(part.op, Op::Zone(_)))
            })
        };
        for ending in self.rules.endings.iter().filter(|ending| !ending.after_move && !ending.any_player) {
            if matches!(ending.result, GameResult::Score(1.0)) && is_arrival(&ending.when) {
                let remedy = "to win at once, put `after move` before `when`";
                self.doubt(ending.rule, "wins only once the opponent has had a reply", remedy);
            }
        }
    }

    pub(super) fn friendly_captures(&mut self) {
        let layer = &self.rules.layers[0];
        for (_, rule) in layer.move_rules().filter(|(_, rule)| rule.source == MoveSource::Own) {
            let body = self.rules.folder(0).block(&rule.body);
            if let [Stmt { act: Act::Choose(_, Role::Target), args, .. }, Stmt { act: Act::Go, .. }] = &body[..]
                && !Reads::of(&args[0]).any(Reads::POSITION)
                && self.live_kinds(rule) != 0
            {
                let remedy = "add `& empty`, `& enemy` or `& open` to where it goes";
                self.doubt(rule.rule, "may capture the player's own pieces", remedy);
            }
        }
    }

    pub(super) fn absent_pieces(&mut self) {
        let (rules, layer) = (self.rules, &self.rules.layers[0]);
        if rules.turn_end.iter().any(|stmt| stmt.has(&|act| *act == Act::Become)) {
            return;
        }
        let shuffled = rules.shuffle.iter().flat_map(|shuffle| &shuffle.groups).flat_map(|group| &group.kinds);
        let mut present = shuffled.fold(self.kinds_in_setup(), |all, kind| all | 1 << kind);
        let moves = layer.move_rules().map(|(_, rule)| rule.body.as_slice());
        for body in moves.chain([layer.afters.as_slice()]).chain(rules.bodies_between_turns()) {
            let makes = |act: &Act| matches!(act, Act::Create | Act::Put(_));
            present |= if body.iter().any(|stmt| stmt.has(&makes)) { u64::MAX } else { analysis::new_kinds(body) };
        }
        for kind in bits(rules.all_kinds() & !present) {
            let Some(entry) = self.sheet.entry(&rules.about.kinds[kind].name) else { continue };
            let name = &entry.declaration.name;
            if name.span.file == 0 && entry.declaration.span.file == 0 && !entry.is_kept {
                let help =
                    format!("put `{}` in the `setup`, or let a piece become one", rules.about.kinds[kind].symbol);
                self.report.push(
                    Diagnostic::warning(name.span, format!("no `{}` ever comes into play", name.text)).help(help),
                );
            }
        }
    }
}
