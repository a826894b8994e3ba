//! Warnings. Here are those for rules that can't do anything.

mod misfits;
mod slips;

use motley_game::Rule;

use crate::{
    CellSet, Diagnostic, Report,
    analysis::{self, Occupant},
    fold::Folder,
    inherit::Sheet,
    ir::{Act, Expr, GameResult, MoveRule, MoveSource, Op, PhaseActor, Role, Rules, Stmt, bits},
    syntax::Declared,
};

pub fn warn(sheet: &Sheet, rules: &Rules, report: &mut Report) {
    let mut linter = Linter { sheet, rules, report };
    linter.dead_rules();
    linter.idle_odds();
    linter.motionless_pieces();
    linter.endless_play();
    linter.late_wins();
    linter.friendly_captures();
    if let Some(parent) = &sheet.parent {
        linter.absent_pieces();
        linter.promotion_lists(parent);
        linter.castling(parent);
        linter.repeated_steps(parent);
        linter.material_draws(parent);
        linter.move_count();
    }
}

struct Linter<'a> {
    sheet: &'a Sheet,
    rules: &'a Rules,
    report: &'a mut Report,
}

impl<'a> Linter<'a> {
    fn is_own(&self, rule: Rule) -> bool {
        !self.rules.about.rules[rule].inherited
    }

    /// The game has had no say in this rule, not even through a definition that it uses.
    fn is_untouched(&self, rule: Rule) -> bool {
        !self.is_own(rule) && !self.rules.adapted.contains(&rule)
    }

    fn folders(&self) -> impl Iterator<Item = Folder<'a>> + use<'a> {
        let rules = self.rules;
        (0..rules.players()).map(move |side| rules.folder(side))
    }

    fn never_holds(&self, condition: &Expr) -> bool {
        self.folders().all(|folder| folder.expr(condition).is_false())
    }

    /// The kinds for which a move rule may have a move.
    fn live_kinds(&self, rule: &MoveRule) -> u64 {
        let is_live = |&kind: &usize| {
            self.folders().enumerate().any(|(side, mut folder)| {
                folder.mover_kind = Some(kind);
                let origins = folder.expr(&rule.origins);
                let origins =
                    Occupant::Piece { owners: 0x1ff, kinds: 1 << kind }.assumed_in(&folder.builder(), &origins);
                let mut starts = analysis::upper_bound(&self.rules.board, side, &origins).iter();
                match rule.source {
                    MoveSource::Own | MoveSource::Board => {
                        !Stmt::is_dead(&folder.block(&rule.body))
                            && starts.any(|from| {
                                !self.first_targets(&folder, side, rule, from).is_some_and(|cells| cells.is_empty())
                            })
                    }
                    _ => !Stmt::is_dead(&folder.block(&rule.body)),
                }
            })
        };
        bits(rule.kinds).filter(is_live).map(|kind| 1 << kind).sum()
    }

    /// Where a mover on `from` may go, if the rule begins by choosing that.
    fn first_targets(&self, folder: &Folder, side: usize, rule: &MoveRule, from: usize) -> Option<CellSet> {
        let body = folder.clone().knowing(Op::From, Expr::zone(CellSet::single(from))).block(&rule.body);
        match body.iter().find(|stmt| stmt.act != Act::Require || stmt.is_dead_end())? {
            stmt if stmt.is_dead_end() => Some(CellSet::NONE),
            Stmt { act: Act::Choose(_, Role::Target), args, .. } => {
                Some(analysis::upper_bound(&self.rules.board, side, &args[0]))
            }
            _ => None,
        }
    }

    fn dead_rules(&mut self) {
        let (rules, layer) = (self.rules, &self.rules.layers[0]);
        let offered = rules
            .phases
            .iter()
            .filter(|phase| !self.never_holds(&phase.when))
            .fold(layer.legs(), |all, phase| all | phase.rules);
        let mut dead: Vec<(Rule, &str)> = Vec::new();
        for (index, rule) in layer.move_rules().filter(|(_, rule)| self.is_own(rule.rule)) {
            if offered >> index & 1 == 0 {
                dead.push((rule.rule, "no phase offers it"));
            } else if rule.kinds != 0 && self.live_kinds(rule) == 0 {
                dead.push((rule.rule, "no piece could make this move from any cell"));
            }
        }
        for after in &layer.afters {
            if let Act::After { rule, .. } = after.act
                && self.folders().all(|folder| folder.block(&after.blocks[0]).is_empty())
            {
                dead.push((rule.into(), "it would change nothing after any move"));
            }
        }
        let conditions = layer.forbids.iter().chain(&layer.compels).map(|rule| (rule.rule, &rule.when));
        for (rule, when) in conditions.chain(rules.endings.iter().map(|ending| (ending.rule, &ending.when))) {
            let for_any_mover = || {
                let is_false = |kind| {
                    self.folders().all(|mut folder| {
                        folder.mover_kind = Some(kind);
                        folder.expr(when).is_false()
                    })
                };
                rules.all_kinds() != 0
                    && bits(rules.all_kinds()).all(is_false)
                    && layer.move_rules().all(|(_, rule)| rule.source != MoveSource::Nothing)
            };
            if self.is_own(rule) && (self.never_holds(when) || for_any_mover()) {
                dead.push((rule, "its condition never holds"));
            }
        }
        for (rule, why) in dead.into_iter().filter(|&(rule, _)| rules.spans[rule].file == 0) {
            let message = format!("`{}` can never apply", rules.about.rules[rule].name);
            self.report.push(Diagnostic::warning(rules.spans[rule], message).label(why));
        }
    }

    fn idle_odds(&mut self) {
        let (rules, layer) = (self.rules, &self.rules.layers[0]);
        let by_chance = rules.phases.iter().filter(|phase| phase.by == PhaseActor::Chance);
        let rolled = by_chance.fold(layer.legs(), |all, phase| all | phase.rules);
        for (index, rule) in layer.move_rules().filter(|(_, rule)| rules.spans[rule.rule].file == 0) {
            if rolled >> index & 1 == 0 && rule.body.iter().any(|stmt| stmt.has(&|act| *act == Act::Odds)) {
                let message = format!("`{}` has odds, but chance never plays it", rules.about.rules[rule.rule].name);
                let help = "offer it in a phase `by chance`, or take `odds` out";
                self.report.push(Diagnostic::warning(rules.spans[rule.rule], message).help(help));
            }
        }
    }

    fn motionless_pieces(&mut self) {
        let mut moving = 0;
        for (_, rule) in self.rules.layers[0].move_rules() {
            if rule.body.iter().any(|stmt| stmt.has(&|act| matches!(act, Act::Permute(_)))) {
                return;
            }
            if matches!(rule.source, MoveSource::Own | MoveSource::Board) {
                moving |= self.live_kinds(&MoveRule { kinds: rule.kinds & !moving, ..rule.clone() });
            }
        }
        for kind in bits(self.rules.all_kinds() & !moving) {
            let Some(entry) = self.sheet.entry(&self.rules.about.kinds[kind].name) else { continue };
            if !entry.inherited && matches!(&entry.declaration.what, Declared::Piece(piece) if !piece.immobile) {
                let name = &entry.declaration.name;
                let help = "give it a pattern, as in `{ moves leap(1, 2) }`, or say `{ immobile }`";
                self.report.push(Diagnostic::warning(name.span, format!("a `{}` has no move", name.text)).help(help));
            }
        }
    }

    fn endless_play(&mut self) {
        let live: Vec<_> = self.rules.endings.iter().filter(|ending| !self.never_holds(&ending.when)).collect();
        let (message, help) = if live.is_empty() {
            ("this game can't end", "add an ending, such as `end wiped-out when no(mine): lose`")
        } else if live.iter().all(|ending| matches!(ending.result, GameResult::Draw)) {
            ("nobody can win this game", "every ending that can apply is a draw; checkmate needs a `royal` piece")
        } else {
            return;
        };
        self.report.push(Diagnostic::warning(self.sheet.header, message).help(help));
    }
}
