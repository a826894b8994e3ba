//! Makes sure that no question depends on its own answer.

use std::collections::HashMap;

use motley_game::{Rule, RuleSort};

use crate::{
    Diagnostic, Report, analysis,
    ir::{Act, Expr, GameResult, MoveRule, Op, PhaseActor, Rules, Stmt, bits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Question {
    Patterns(u8),
    Attacks(u8),
    LegalMoves(u8),
    /// What one move rule does, as a leg or for `prefer`.
    Moves(u8, u8),
}

/// A question that answering another one asks, and the rule that asks it; `None` for a piece's pattern.
type Dependency = (Question, Option<Rule>);

pub fn check(rules: &Rules, report: &mut Report) {
    let mut finished = HashMap::new();
    for layer in 0..rules.layers.len() as u8 {
        for question in [Question::Patterns(layer), Question::Attacks(layer), Question::LegalMoves(layer)] {
            if let Err(cycle) = visit(rules, (question, None), &mut Vec::new(), &mut finished) {
                return report.push(cycle_error(rules, &cycle));
            }
        }
    }
}

impl Rules {
    /// The move rules that count for attacks: those that are not ignored and may capture.
    pub fn attacking_rules(&self, layer: usize) -> u64 {
        let layer = &self.layers[layer];
        let captures = |body: &[Stmt]| {
            (0..self.players()).any(|side| {
                let folder = self.folder(side);
                analysis::victim_kinds(&folder.builder(), &folder.block(body)) != 0
            })
        };
        let mut rules: u64 = 0;
        for (index, rule) in layer.move_rules() {
            let legs = analysis::legs(&rule.body) != 0;
            let quiet = self.folder(0).knowing(Op::Captures, Expr::truth(false));
            let after_captures = || analysis::victim_kinds(&quiet.builder(), &quiet.block(&layer.afters)) != 0;
            rules |= u64::from(!rule.ignored_by_attacks && (legs || captures(&rule.body) || after_captures())) << index;
        }
        rules
    }

    /// The phases of a turn that an attack may be played through: up to the first that always comes and can capture.
    pub fn attacking_phases(&self, attacking_rules: u64) -> std::ops::Range<usize> {
        let is_last = |phase: &crate::ir::Phase| phase.rules & attacking_rules != 0 && phase.when.is_true();
        self.start_phases
            ..self
                .phases
                .iter()
                .skip(self.start_phases)
                .position(is_last)
                .map_or(self.phases.len(), |last| self.start_phases + last + 1)
    }
}

fn visit(
    rules: &Rules,
    asked: Dependency,
    path: &mut Vec<Dependency>,
    finished: &mut HashMap<Question, bool>,
) -> Result<(), Vec<Dependency>> {
    match finished.get(&asked.0) {
        Some(true) => return Ok(()),
        Some(false) => {
            let start = path.iter().position(|open| open.0 == asked.0).unwrap_or(0);
            return Err([&path[start + 1..], &[asked]].concat());
        }
        None => finished.insert(asked.0, false),
    };
    path.push(asked);
    for dependency in dependencies(rules, asked.0) {
        visit(rules, dependency, path, finished)?;
    }
    path.pop();
    finished.insert(asked.0, true);
    Ok(())
}

#[derive(Default)]
struct Asked(Vec<Dependency>);

impl Asked {
    fn by_expr(&mut self, expr: &Expr, rule: Option<Rule>) {
        expr.visit(&mut |expr| self.by_op(&expr.op, rule));
    }

    fn by_op(&mut self, op: &Op, rule: Option<Rule>) {
        let question = match *op {
            Op::Covers(layer) | Op::Moves { layer, .. } => Question::Patterns(layer),
            Op::Attacked(layer) => Question::Attacks(layer),
            Op::Can { layer, .. } => Question::LegalMoves(layer),
            Op::Offers { layer, rule } => Question::Moves(layer, rule),
            _ => return,
        };
        self.0.push((question, rule));
    }

    fn by_block(&mut self, stmts: &[Stmt], rule: Rule) {
        stmts.iter().for_each(|stmt| stmt.visit_exprs(&mut |expr| self.by_op(&expr.op, Some(rule))));
    }

    fn by_move(&mut self, layer: u8, rule: &MoveRule) {
        self.by_expr(&rule.origins, Some(rule.rule));
        self.by_block(&rule.body, rule.rule);
        self.0.extend(bits(analysis::legs(&rule.body)).map(|leg| (Question::Moves(layer, leg as u8), Some(rule.rule))));
    }

    fn by_afters(&mut self, afters: &[Stmt], all: bool) {
        for after in afters {
            if let Act::After { rule, counts } = after.act
                && (all || counts)
            {
                self.by_block(&after.blocks[0], rule.into());
            }
        }
    }

    fn by_turns(&mut self, rules: &Rules, phases: std::ops::Range<usize>) {
        for phase in &rules.phases[phases] {
            self.by_expr(&phase.when, Some(rules.turn));
            if let PhaseActor::Player(player) = &phase.by {
                self.by_expr(player, Some(rules.turn));
            }
        }
        self.by_afters(&rules.turn_end, true);
    }
}

fn dependencies(rules: &Rules, question: Question) -> Vec<Dependency> {
    let mut asked = Asked::default();
    let (Question::Patterns(index)
    | Question::Attacks(index)
    | Question::LegalMoves(index)
    | Question::Moves(index, _)) = question;
    let layer = &rules.layers[usize::from(index)];
    match question {
        Question::Patterns(_) => {
            layer.steps.iter().chain(&layer.captures).for_each(|pattern| asked.by_expr(pattern, None))
        }
        Question::Moves(_, rule) => layer.moves[usize::from(rule)].iter().for_each(|rule| asked.by_move(index, rule)),
        Question::Attacks(_) => {
            let attacking = rules.attacking_rules(index.into());
            let phases = rules.attacking_phases(attacking);
            let played_through = rules.phases[phases.clone()].iter().filter(|phase| phase.rules & attacking == 0);
            let counted = played_through.fold(attacking, |all, phase| all | phase.rules);
            let counted: Vec<&MoveRule> =
                layer.move_rules().filter(|(rule, _)| counted >> rule & 1 == 1).map(|(_, rule)| rule).collect();
            counted.iter().for_each(|rule| asked.by_move(index, rule));
            asked.by_afters(
                &layer.afters,
                counted.iter().any(|rule| analysis::legs(&rule.body) != 0) || phases.len() > 1,
            );
            layer
                .forbids
                .iter()
                .filter(|forbid| !forbid.safety)
                .for_each(|forbid| asked.by_expr(&forbid.when, Some(forbid.rule)));
            asked.by_turns(rules, phases);
        }
        Question::LegalMoves(_) => {
            layer.move_rules().for_each(|(_, rule)| asked.by_move(index, rule));
            asked.by_afters(&layer.afters, true);
            layer.forbids.iter().chain(&layer.compels).for_each(|rule| asked.by_expr(&rule.when, Some(rule.rule)));
            asked.by_turns(rules, 0..rules.phases.len());
            rules.next_player.iter().for_each(|next| asked.by_expr(next, Some(rules.turn)));
            for ending in &rules.endings {
                if let GameResult::Eliminated(body) = &ending.result {
                    asked.by_block(body, ending.rule);
                }
            }
        }
    }
    asked.0
}

fn cycle_error(rules: &Rules, cycle: &[Dependency]) -> Diagnostic {
    let subject = |question| match question {
        Question::Patterns(layer) => format!("how pieces move in {}", rules.layers[usize::from(layer)].name),
        Question::Attacks(layer) => format!("attacks in {}", rules.layers[usize::from(layer)].name),
        Question::LegalMoves(layer) => format!("legal moves in {}", rules.layers[usize::from(layer)].name),
        Question::Moves(layer, rule) => {
            let rule = rules.layers[usize::from(layer)].moves[usize::from(rule)].as_ref();
            format!("the moves of `{}`", rule.map_or("", |rule| &rules.about.rules[rule.rule].name))
        }
    };
    let asker = |rule: Option<Rule>| {
        rule.map_or("a piece's pattern".to_owned(), |rule| format!("`{}`", rules.about.rules[rule].name))
    };
    let chain: Vec<String> =
        cycle.iter().map(|&(question, rule)| format!("{} asks about {}", asker(rule), subject(question))).collect();
    // The file being compiled comes first, and is the one to change.
    let blamed = cycle.iter().filter_map(|&(_, rule)| rule).min_by_key(|&rule| rules.spans[rule].file);
    let (last, name) = (cycle[cycle.len() - 1].0, blamed.map_or("RULE", |rule| &rules.about.rules[rule].name));
    let ignore = if matches!(last, Question::Attacks(_))
        && blamed.is_some_and(|rule| rules.about.rules[rule].sort == RuleSort::Move)
    {
        format!(", or write `attacks ignore {name}`")
    } else {
        String::new()
    };
    let help = match last {
        Question::Moves(..) => "a rule can't play itself; to move again, write `play` once more".to_owned(),
        _ => format!(
            "ask about fewer rules, with `... without {name}` or an ancestor's name as in `chess.attacked`{ignore}"
        ),
    };
    Diagnostic::error(
        rules.spans[blamed.unwrap_or(rules.stuck)],
        format!("this goes round in a circle: {} would depend on themselves", subject(last)),
    )
    .label(chain.join(", for which "))
    .help(help)
}
