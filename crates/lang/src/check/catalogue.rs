//! The lists of kinds and rules.

use motley_game::{KindInfo, Removed, Rule, RuleInfo, RuleSort};

use super::{Checked, Checker, Failed, Scope, Value};
use crate::{
    Diagnostic, Span,
    ir::{Expr, Op},
    limits,
    syntax::{Declaration, Declared, Name, PieceSyntax, Sort},
};

impl Checker<'_> {
    pub(super) fn list_kinds(&mut self) -> Checked<()> {
        self.each(self.game.declarations(), |checker, declaration| match &declaration.what {
            Declared::Piece(piece) => checker.add_kind(declaration, piece),
            _ => Ok(()),
        })
        .map(drop)
    }

    fn add_kind(&mut self, declaration: &Declaration, piece: &PieceSyntax) -> Checked<()> {
        let name = &declaration.name;
        if self.about.kinds.len() >= limits::KINDS {
            return self.refuse(name.span, format!("a game may have {} kinds of piece", limits::KINDS));
        }
        let Some(symbol) = &piece.symbol else {
            let initial: String = name.text.chars().take(1).flat_map(char::to_uppercase).collect();
            let error = Diagnostic::error(name.span, "this piece needs a letter");
            return self.fail(error.help(format!("as in `piece {} {initial} {{ ... }}`", name.text)));
        };
        let letters = symbol.text.strip_prefix('+').unwrap_or(&symbol.text);
        let is_capitals = (1..=3).contains(&letters.len()) && letters.chars().all(|c| c.is_ascii_uppercase());
        if !is_capitals && symbol.text != crate::placement::OBSTACLE {
            return self.refuse(
                symbol.span,
                "a piece's symbol is one to three capitals from A to Z, with `+` before them if you like",
            );
        }
        if let Some(other) = self.about.kinds.iter().find(|other| other.symbol == symbol.text) {
            let message = format!("`{}` and `{}` both have the symbol `{}`", other.name, name.text, symbol.text);
            return self.refuse(symbol.span, message);
        }
        self.about.kinds.push(KindInfo {
            name: name.text.clone(),
            symbol: symbol.text.clone(),
            sentence: declaration.sentence.clone(),
            picture: piece.picture.clone(),
            royal: piece.royal == Some(true),
            inherited: self.game.entry(&name.text).is_some_and(|entry| entry.inherited),
        });
        Ok(())
    }

    /// Returns the rules for being stuck, for an agreed stop, and for the turn.
    pub(super) fn list_rules(&mut self) -> Checked<[Rule; 4]> {
        for entry in &self.game.entries {
            let Declaration { name, sentence, span, what } = &entry.declaration;
            let sort = match what {
                Declared::Rule(rule) => match rule.sort {
                    Some(Sort::Move) => self.move_index(name).map(|_| RuleSort::Move)?,
                    Some(Sort::After) => RuleSort::After,
                    Some(Sort::Forbid) => RuleSort::Forbid,
                    Some(Sort::Compel) => RuleSort::Compel,
                    Some(Sort::Progress) => RuleSort::Progress,
                    _ => RuleSort::Ending,
                },
                Declared::Turn(_) => RuleSort::Turn,
                Declared::Piece(_) => continue,
                _ if sentence.is_some() => RuleSort::Note,
                _ => continue,
            };
            // A rule without words of its own is quoted, except for the turn that every game starts with.
            let is_plain_turn = matches!(what, Declared::Turn(turn) if turn.phases.len() == 1 && name.text == "turn" && turn.phases[0].times.is_none());
            let sentence = sentence
                .clone()
                .or_else(|| (!is_plain_turn).then(|| format!("`{}`", self.report.sources.quote(*span))));
            let rule = self.add_rule(&name.text, sort, sentence, entry.inherited, name.span);
            self.adapted.extend(entry.is_kept.then_some(rule));
        }
        self.list_removed();
        self.list_phases()?;
        let header = self.game.header;
        let stuck = self.add_rule(
            "no-move",
            RuleSort::Ending,
            Some("If no other rule applies, a player who can't move draws.".into()),
            true,
            header,
        );
        let agreed =
            self.add_rule("agreement", RuleSort::Ending, Some("The players may agree to a draw.".into()), true, header);
        // It has no sentence, being no part of the game as its players know it.
        let too_complex = self.add_rule(motley_game::TOO_COMPLEX, RuleSort::Ending, None, true, header);
        Ok([stuck, agreed, too_complex, self.rule_named("turn")])
    }

    fn list_removed(&mut self) {
        let parent = self.game.parent.as_deref();
        let declared = self.game.removed.iter().filter_map(|name| Some(&parent?.entry(&name.text)?.declaration));
        self.about.removed = declared
            .filter(|declaration| matches!(declaration.what, Declared::Rule(_) | Declared::Piece(_)))
            .map(|declaration| Removed { name: declaration.name.text.clone(), sentence: declaration.sentence.clone() })
            .collect();
    }

    fn add_rule(&mut self, name: &str, sort: RuleSort, sentence: Option<String>, inherited: bool, span: Span) -> Rule {
        self.about.rules.push(RuleInfo { name: name.to_owned(), sort, sentence, inherited, safety: false });
        self.spans.push(span);
        self.about.rules.len() - 1
    }

    /// A rule that only an ancestor has is never named to anyone, so any number will do for it.
    pub(super) fn rule_named(&self, name: &str) -> Rule {
        self.about.rules.iter().position(|rule| rule.name == name).unwrap_or(0)
    }

    pub(super) fn move_index(&mut self, name: &Name) -> Checked<usize> {
        let text = self.final_name(name);
        if let Some(index) = self.move_names.iter().position(|known| *known == text) {
            return Ok(index);
        }
        if self.move_names.len() >= limits::MOVE_RULES {
            return self.refuse(name.span, format!("a game may have {} move rules", limits::MOVE_RULES));
        }
        self.move_names.push(text);
        Ok(self.move_names.len() - 1)
    }

    /// The bit of a move rule; none if it has been removed.
    pub(super) fn move_mask(&mut self, name: &Name) -> Checked<u64> {
        let sheet = self.sheet();
        let text = sheet.current_name(&name.text, name.span);
        match sheet.declared(text) {
            Some(Declared::Rule(rule)) if rule.sort == Some(Sort::Move) => {
                self.move_index(name).map(|index| 1 << index)
            }
            Some(Declared::Broken) => Err(Failed),
            None if sheet.removed.iter().any(|removed| removed.text == text) => Ok(0),
            _ => self.fail(sheet.unknown(name, "move rule", self.move_names.iter().map(String::as_str))),
        }
    }

    /// A definition is checked where it is used, so those that are not must be checked here.
    pub(super) fn check_unused(&mut self) {
        let is_complete = !self.report.has_errors();
        let used = self.used.clone();
        for note in self.about.rules.iter_mut().filter(|rule| rule.sort == RuleSort::Note) {
            if matches!(self.game.declared(&note.name), Some(Declared::Define(_))) && !used.contains(&note.name) {
                note.sentence = None;
            }
        }
        for Declaration { name, what, .. } in
            self.game.declarations().filter(|d| d.name.span.file == 0 && !used.contains(&d.name.text))
        {
            if let Declared::Define(definition) = what
                && definition.parameters.is_empty()
            {
                let it = vec![("it".to_owned(), Value::Expr(Expr::cells(Op::To)))];
                let subject = Some(Expr::cells(Op::To));
                let scope = Scope {
                    locals: it,
                    subject,
                    has_move: true,
                    has_afterwards: true,
                    has_history: true,
                    ..Scope::default()
                };
                // Its errors are in the report.
                let _ = self.within(scope, |checker| checker.named(name));
            }
            if is_complete
                && matches!(
                    what,
                    Declared::Define(_) | Declared::Variable(_) | Declared::Counter(_) | Declared::Hand(_)
                )
            {
                self.report.push(Diagnostic::warning(name.span, format!("no rule uses `{}`", name.text)));
            }
        }
    }
}
