//! Turns and their phases, what happens between them, and how the game ends.

use super::{Checked, Checker, Scope};
use crate::{
    analysis::Reads,
    ir::{Act, Ending, Expr, GameResult, Op, Phase, PhaseActor, PhaseMode, Stmt, Type},
    limits,
    syntax::{Declared, Name, PhaseSyntax, RuleSyntax, Ruling, Sort, TurnSyntax},
};

impl<'a> Checker<'a> {
    fn turn_syntax(&self, keyword: &str) -> Option<&'a TurnSyntax> {
        if let Some(Declared::Turn(turn)) = self.game.declared(keyword) { Some(turn) } else { None }
    }

    fn phase_syntax(&self) -> Vec<&'a PhaseSyntax> {
        ["start", "turn"]
            .into_iter()
            .filter_map(|keyword| self.turn_syntax(keyword))
            .flat_map(|turn| &turn.phases)
            .collect()
    }

    pub(super) fn list_phases(&mut self) -> Checked<()> {
        if self.turn_syntax("turn").is_none_or(|turn| turn.phases.is_empty()) {
            let span = self.single("turn")?.map_or(self.game.header, |(_, span)| span);
            return self.refuse(span, "a turn needs at least one phase, as in `turn { phase main }`");
        }
        for PhaseSyntax { name, .. } in self.phase_syntax() {
            if self.phase_names.contains(&name.text) {
                return self.refuse(name.span, format!("there is already a phase called `{}`", name.text));
            }
            if self.phase_names.len() >= limits::PHASES {
                return self.refuse(name.span, format!("a game may have {} phases", limits::PHASES));
            }
            self.phase_names.push(name.text.clone());
            self.remembered.push(Vec::new());
        }
        Ok(())
    }

    /// The phases, how many of them are the set-up's, and who moves next.
    pub(super) fn turns(&mut self) -> Checked<(Vec<Phase>, usize, Option<Expr>)> {
        let start = self.turn_syntax("start");
        if let Some(next) = start.and_then(|start| start.next.as_ref()) {
            return self.refuse(next.span, "the first player always has the first turn");
        }
        let next =
            self.turn_syntax("turn").and_then(|turn| turn.next.as_ref()).map(|next| self.typed(next, Type::Player));
        let mut phases = self.each(self.phase_syntax(), Self::phase)?;
        let named = phases.iter().fold(0, |named, phase| named | phase.rules);
        for (phase, _) in phases.iter_mut().zip(self.phase_syntax()).filter(|(_, syntax)| syntax.rules.is_empty()) {
            phase.rules = !named;
        }
        Ok((phases, start.map_or(0, |start| start.phases.len()), next.transpose()?))
    }

    fn phase(&mut self, syntax: &PhaseSyntax) -> Checked<Phase> {
        let by = match &syntax.by {
            Some(by) if by.as_name().is_some_and(|name| name.text == "chance") => {
                if syntax.mode == PhaseMode::Optional {
                    return self.refuse(by.span, "chance can't choose to stop, so its phase can't be optional");
                }
                PhaseActor::Chance
            }
            Some(by) => PhaseActor::Player(self.typed(by, Type::Player)?),
            None => PhaseActor::TurnOwner,
        };
        let times = syntax.times.as_ref().map_or(Ok(1), |term| match self.constant(term)? {
            times @ 1..=limits::REPEATS => Ok(times as u32),
            _ => self.refuse(term.span, format!("a phase is played 1 to {} times", limits::REPEATS)),
        })?;
        let rules = self.each(&syntax.rules, Self::move_mask)?.into_iter().fold(0, |all, mask| all | mask);
        let when = syntax.when.as_ref().map_or(Ok(Expr::truth(true)), |when| self.typed(when, Type::Bool))?;
        Ok(Phase { name: syntax.name.text.clone(), by, rules, when, mode: syntax.mode, times, remember: Vec::new() })
    }

    pub(super) fn turn_end(&mut self) -> Checked<Vec<Stmt>> {
        let rules = self.rules_of(Sort::After).into_iter().filter(|(_, rule)| rule.at_turn_end);
        self.each(rules, |checker, (name, rule)| {
            checker.clauses(name, rule, &["at", "{"], &["{"])?;
            let (when, body) = (checker.condition(rule), checker.inner_block(rule.body.as_deref().unwrap_or_default()));
            let act = Act::After { rule: checker.rule_named(&name.text) as u16, counts: true };
            Ok(Stmt { act, args: Vec::new(), blocks: vec![vec![Stmt::when(when?, body?, Vec::new())]] })
        })
    }

    pub(super) fn progress(&mut self) -> Checked<Expr> {
        let rules = self.each(self.rules_of(Sort::Progress), |checker, (name, rule)| {
            let when = checker.condition_rule(name, rule)?.when;
            if Reads::of(&when).only(Reads::MOVE | Reads::SIDE | Reads::TURN) {
                return Ok(when);
            }
            checker.refuse(name.span, "progress depends on the move alone: its rule, mover, cells and victims")
        })?;
        Ok(self.build().or(rules))
    }

    pub(super) fn endings(&mut self) -> Checked<Vec<Ending>> {
        self.within(Scope { has_history: true, ..Scope::default() }, |checker| {
            checker.each(checker.rules_of(Sort::End), |checker, (name, rule)| {
                checker.noting_adaptation(name, |checker| checker.ending(name, rule))
            })
        })
    }

    fn ending(&mut self, name: &Name, rule: &RuleSyntax) -> Checked<Ending> {
        let block = if matches!(rule.result, Some(Ruling::Eliminated)) { "{" } else { ":" };
        self.clauses(name, rule, &["after", "for", ":", block], &["when", ":"])?;
        let when = self.condition(rule);
        let result = match rule.result.as_ref().unwrap_or(&Ruling::Win) {
            Ruling::Win => GameResult::Score(1.0),
            Ruling::Lose => GameResult::Score(0.0),
            &Ruling::Score(part, whole) => GameResult::Score(part as f64 / whole as f64),
            Ruling::Draw { .. } => GameResult::Draw,
            Ruling::Most(number) => GameResult::Most(self.typed(number, Type::Number)?),
            Ruling::Share(number) => GameResult::Share(self.typed(number, Type::Number)?),
            Ruling::Eliminated => GameResult::Eliminated(
                self.within(Scope::default(), |checker| checker.block(rule.body.as_deref().unwrap_or_default()))?,
            ),
        };
        let when = when?;
        if matches!(result, GameResult::Eliminated(_)) && Reads::of(&when).any(Reads::HISTORY) {
            return self.refuse(name.span, "an elimination changes the position, so it can't ask about history");
        }
        Ok(Ending {
            rule: self.rule_named(&name.text),
            is_formality: matches!(rule.result, Some(Ruling::Draw { by_material: true })) || when.has(Op::is_history),
            when,
            result,
            after_move: rule.after_move,
            any_player: rule.any_player,
        })
    }
}
