//! Inherited rules that may no longer fit.

use motley_game::Rule;

use super::Linter;
use crate::{
    CellSet, Diagnostic, analysis,
    board::{FILE, RANK},
    inherit::Sheet,
    ir::{Act, Expr, GameResult, MoveRule, MoveSource, Op, Rules, Type, bits},
    syntax::{Declared, SetupSyntax},
};

impl Linter<'_> {
    fn misfit(&mut self, rule: Rule, cause: String, remedy: &str) {
        let name = &self.rules.about.rules[rule].name;
        let warning =
            Diagnostic::warning(self.sheet.header, format!("the inherited rule `{name}` may no longer fit: {cause}"));
        let help = format!("{remedy}, or write `keep {name}` if it is right as it is");
        let sentence = self.rules.about.rules[rule].sentence.as_deref().filter(|sentence| !sentence.starts_with('`'));
        self.report.push(warning.related(self.rules.spans[rule], sentence.unwrap_or("inherited from here")).help(help));
    }

    /// The kinds that the parent doesn't have, under any name.
    fn new_kinds(&self, parent: &Sheet) -> u64 {
        let is_new = |name: &str| {
            parent.declarations().all(|old| self.sheet.current_name(&old.name.text, old.name.span) != name)
        };
        self.rules.about.kinds.iter().enumerate().map(|(kind, info)| u64::from(is_new(&info.name)) << kind).sum()
    }

    pub(super) fn kinds_in_setup(&self) -> u64 {
        let setup = &self.rules.setup;
        setup
            .pieces
            .iter()
            .chain(setup.in_hand.iter().map(|(_, piece)| piece))
            .fold(0, |all, piece| all | piece.kinds())
    }

    fn kind_names(&self, kinds: u64) -> String {
        bits(kinds).map(|kind| format!("`{}`", self.rules.about.kinds[kind].name)).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn promotion_lists(&mut self, parent: &Sheet) {
        let newcomers = self.new_kinds(parent) & self.kinds_in_setup() & !self.rules.royal_kinds();
        for after in &self.rules.layers[0].afters {
            let Act::After { rule, .. } = after.act else { continue };
            let list = analysis::new_kinds(&after.blocks[0]);
            if self.is_untouched(rule.into()) && list.count_ones() > 1 && newcomers & !list != 0 {
                let cause = format!("nothing can become {}", self.kind_names(newcomers & !list));
                let added = self.kind_names(newcomers & !list).replace('`', "").replace(", ", " | ");
                let remedy = format!("add to the list, as in `replace define promotions = promotions | {added}`");
                self.misfit(rule.into(), cause, &remedy);
            }
        }
    }

    /// Castling is written for where the parent's king stands.
    pub(super) fn castling(&mut self, parent: &Sheet) {
        let rules = self.rules;
        let Some(castle) = rules.notation.castling.and_then(|index| rules.layers[0].moves[index].as_ref()) else {
            return;
        };
        let Some(Declared::Setup(SetupSyntax::Text(old))) = parent.declared("setup") else { return };
        let kings = (0..rules.board.cells()).filter(|&cell| rules.setup.pieces[cell].kinds() & castle.kinds != 0);
        let placement = crate::placement::Placement { board: &rules.board, kinds: &rules.about.kinds, tilde: None };
        let Some(king) = kings.into_iter().find(|&cell| rules.setup.pieces[cell].owner() == 0) else { return };
        // The parent's symbols may have gone, so only the shape of its first rank is compared.
        let symbol = placement.symbol(rules.setup.pieces[king]);
        let old_rank = old.text.split(['/', '[']).find(|row| row.contains(&symbol)).unwrap_or_default();
        let width = |row: &str| -> i32 {
            let runs = row.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse::<i32>().ok());
            runs.fold(row.chars().filter(char::is_ascii_alphabetic).count() as i32, i32::saturating_add)
        };
        let old_file = width(old_rank.split(&symbol).next().unwrap_or_default()).saturating_add(1);
        let frame = &rules.board.frame;
        let cause =
            if !frame.is_flat() || frame.shape != crate::board::Shape::Grid || width(old_rank) != frame.size[FILE] {
                "the board has another width or shape"
            } else if rules.board.points[king][FILE] != old_file {
                "the king starts on another file"
            } else {
                return;
            };
        let is_laid_anew =
            ["board", "setup"].iter().any(|part| self.sheet.entry(part).is_some_and(|entry| !entry.inherited));
        if is_laid_anew && self.is_untouched(castle.rule) && !old_rank.is_empty() {
            self.misfit(castle.rule, cause.to_owned(), "`replace` or `remove` it");
        }
    }

    fn kinds_with_new_moves(&self, parent: &Sheet) -> u64 {
        let has_new_moves = |name: &str| {
            let patterns = |sheet: &Sheet, name: &str| match sheet.declared(name) {
                Some(Declared::Piece(piece)) => {
                    piece.steps.terms.iter().chain(&piece.captures.terms).map(|term| term.span).collect()
                }
                _ => Vec::new(),
            };
            let old = parent.declarations().find(|old| self.sheet.current_name(&old.name.text, old.name.span) == name);
            old.is_some_and(|old| patterns(parent, &old.name.text) != patterns(self.sheet, name))
        };

        self.rules.about.kinds.iter().enumerate().map(|(kind, info)| u64::from(has_new_moves(&info.name)) << kind).sum()
    }

    /// A rule that takes a piece's step twice is written for a piece that has only one.
    pub(super) fn repeated_steps(&mut self, parent: &Sheet) {
        let (rules, layer) = (self.rules, &self.rules.layers[0]);
        let steps_on = |expr: &Expr| match (&expr.op, expr.args.as_slice()) {
            (Op::Walk, [pattern, start]) => {
                matches!(pattern.op, Op::Moves { captures: false, .. }) && matches!(start.op, Op::Local(_))
            }
            _ => false,
        };
        let can_bend = |&kind: &usize| {
            let (board, steps) = (&rules.board, rules.folder(0).expr(&layer.steps[kind]));
            let after = |cell| analysis::reach(board, 0, &steps, CellSet::single(cell));
            let bends = |from, over| {
                after(over).iter().any(|to| to != from && board.difference(from, over) != board.difference(over, to))
            };
            board.all.iter().any(|from| after(from).len() > 1 && after(from).iter().any(|over| bends(from, over)))
        };
        let changed = self.kinds_with_new_moves(parent);
        for (_, rule) in layer.move_rules() {
            let mut repeats = false;
            rule.body.iter().for_each(|stmt| stmt.visit_exprs(&mut |expr| repeats |= steps_on(expr)));
            if repeats
                && self.is_untouched(rule.rule)
                && let Some(kind) = bits(rule.kinds & changed).find(can_bend)
            {
                let cause =
                    format!("a {} has several steps, and it takes any two in a row", self.kind_names(1 << kind));
                let remedy = "`amend` it, as with `{ go to (mover.steps [empty] straight)(from) & empty }`";
                self.misfit(rule.rule, cause, remedy);
            }
        }
    }

    pub(super) fn material_draws(&mut self, parent: &Sheet) {
        let (rules, layer) = (self.rules, &self.rules.layers[0]);
        let mut changed = self.kinds_with_new_moves(parent);
        // `keep` makes a rule the game's own, and leaves it as it was.
        let is_new =
            |rule: Rule| self.is_own(rule) && parent.declarations().all(|old| old.name.span != rules.spans[rule]);
        let moves = layer.move_rules().filter(|&(index, _)| Some(index) != rules.notation.castling);
        let own_moves = moves.map(|(_, rule)| rule).filter(|rule| is_new(rule.rule));
        changed |=
            own_moves.clone().filter(|rule| rule.source == MoveSource::Own).fold(0, |all, rule| all | rule.kinds);
        let drops = own_moves.clone().any(|rule| matches!(rule.source, MoveSource::Hand(_)));
        let new_goal = rules.endings.iter().find(|ending| {
            let is_new = parent.entry(&rules.about.rules[ending.rule].name).is_none();
            is_new && !matches!(ending.result, GameResult::Draw) && !ending.is_formality
        });
        for ending in rules.endings.iter().filter(|ending| ending.is_formality && !ending.when.has(Op::is_history)) {
            let named = named_kinds(rules, &ending.when);
            let cause = match new_goal {
                _ if !self.is_untouched(ending.rule) => continue,
                Some(goal) => format!("little material may be enough for `{}`", rules.about.rules[goal.rule].name),
                None if drops => "pieces can come back from a hand".to_owned(),
                // No way of moving lets bare royal pieces mate.
                None if named & !rules.royal_kinds() != 0 && named & changed != 0 => {
                    format!("{} can move in new ways", self.kind_names(named & changed))
                }
                None => continue,
            };
            self.misfit(ending.rule, cause, "`remove` it");
        }
    }

    /// Moves of a kind count as progress because it can't go back.
    pub(super) fn move_count(&mut self) {
        let rules = self.rules;
        let Some(progress) =
            rules.about.rules.iter().position(|rule| rule.name == "progress").filter(|&rule| self.is_untouched(rule))
        else {
            return;
        };
        if !rules.endings.iter().any(|ending| ending.when.has(|op| *op == Op::Idle)) {
            return;
        }
        for kind in bits(rules.all_kinds()) {
            let mut folder = rules.folder(0).knowing(Op::Captures, Expr::truth(false));
            folder.mover_kind = Some(kind);
            let retreats = |(index, rule): (usize, &MoveRule)| {
                let mut folder = folder.clone();
                folder.rule = Some((1 << index, 1 << index));
                let is_quiet = analysis::victim_kinds(&folder.builder(), &folder.block(&rule.body)) == 0;
                let rank = |cell: usize| rules.board.points[cell][RANK];
                let goes_back = |from| {
                    self.first_targets(&folder, 0, rule, from)
                        .is_some_and(|cells| cells.iter().any(|to| rank(to) < rank(from)))
                };
                rule.source == MoveSource::Own
                    && rule.kinds >> kind & 1 == 1
                    && folder.expr(&rules.progress).is_true()
                    && is_quiet
                    && (0..rules.board.cells()).any(goes_back)
            };
            if rules.layers[0].move_rules().any(retreats) {
                let cause = format!("a move of a {} is progress, but it can go back", self.kind_names(1 << kind));
                return self.misfit(progress, cause, "write `replace progress when captures`");
            }
        }
    }
}

fn named_kinds(rules: &Rules, condition: &Expr) -> u64 {
    let mut kinds = 0;
    condition.visit(&mut |expr| match expr.op {
        Op::Stored(slot) | Op::Absent(slot) => kinds |= crate::ir::slot::as_kind(slot).map_or(0, |kind| 1 << kind),
        Op::Scalar(mask) if expr.ty == Type::Kinds => kinds |= mask as u64,
        _ => {}
    });
    kinds & rules.all_kinds()
}
