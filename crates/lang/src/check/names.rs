//! What names stand for: locals first, then what the files declare, then what is built in.

use super::{
    Checked, Checker, Expansion, Failed, LayerKey, Scope, Value,
    words::{HISTORY_WORDS, MOVE_WORDS, POSITION_WORDS},
};
use crate::{
    Diagnostic, Span,
    board::AXES,
    ir::{Expr, Op, Type},
    limits,
    syntax::{Declared, Definition, Name},
};

impl<'a> Checker<'a> {
    pub(super) fn local(&self, name: &str) -> Option<&Value> {
        self.scope.locals.iter().rev().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// The declaration of a value, as opposed to a rule, unless a local hides it.
    pub(super) fn declared(&self, name: &Name) -> Option<&'a Declared> {
        let sheet = self.sheet();
        let what =
            sheet.declared(sheet.current_name(&name.text, name.span)).filter(|_| self.local(&name.text).is_none());
        use Declared::{Broken, Counter, Define, Hand, Piece, Variable};
        what.filter(|what| matches!(what, Piece(_) | Define(_) | Variable(_) | Counter(_) | Hand(_) | Broken))
    }

    pub(super) fn named(&mut self, name: &Name) -> Checked<Value> {
        if let Some(value) = self.local(&name.text).cloned() {
            self.spend(value.size(), name.span)?;
            return Ok(value);
        }
        let text = self.final_name(name);
        self.used.insert(text.clone());
        let expr = match self.declared(name) {
            Some(Declared::Define(definition)) => return self.expand(name, definition, Vec::new()),
            Some(Declared::Piece(_)) => Expr::kinds(self.kind_named(&text).map_or(0, |kind| 1 << kind)),
            Some(Declared::Variable(_)) => {
                let index = self.variable(name)?;
                Expr::leaf(Op::Variable(index), self.variables[usize::from(index)].domain.ty())
            }
            Some(Declared::Hand(_)) => {
                let (player, kinds) = (Expr::leaf(Op::Me, Type::Player), Expr::kinds(self.build().all_kinds));
                return Ok(Value::Hand { hand: self.hand(name)?, player, kinds });
            }
            Some(Declared::Counter(_)) => {
                let error = Diagnostic::error(name.span, format!("`{text}` is a counter, and each piece has its own"));
                return self.fail(error.help(format!("say whose, as in `mover.{text}`")));
            }
            Some(_) => return Err(Failed),
            None => match self.about.players.iter().position(|player| *player == text) {
                Some(player) => Expr::player(player),
                None => return self.built_in(name),
            },
        };
        Ok(Value::Expr(expr))
    }

    pub(super) fn kind_named(&self, name: &str) -> Option<usize> {
        self.about.kinds.iter().position(|kind| kind.name == name)
    }

    pub(super) fn unknown<T>(&mut self, name: &Name) -> Checked<T> {
        let sheet = self.sheet();
        let vectors = self.board.named_vectors();
        let known: Vec<&str> = (self.scope.locals.iter().map(|(name, _)| name.as_str()))
            .chain(sheet.declarations().filter(|d| self.declared(&d.name).is_some()).map(|d| d.name.text.as_str()))
            .chain(self.about.players.iter().chain(&self.phase_names).map(String::as_str))
            .chain(POSITION_WORDS.into_iter().chain(MOVE_WORDS).chain(HISTORY_WORDS).chain(AXES))
            .chain(super::calls::FUNCTIONS.iter().map(|function| function.0))
            .chain(vectors.iter().map(|(word, _)| *word))
            .collect();
        let text = name.text.as_str();
        let is_operand = |part: &str| known.contains(&part) || part.parse::<i64>().is_ok();
        let subtraction = text.match_indices('-').map(|(at, _)| (&text[..at], &text[at + 1..]));
        let mut error = sheet.unknown(name, "piece, definition or variable", known.iter().copied());
        let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Some((a, b)) = subtraction.into_iter().find(|&(a, b)| is_operand(a) && is_operand(b)) {
            error = error.help(format!("a minus needs spaces: `{a} - {b}`"));
        } else if let Some(&(_, usage)) = super::calls::FUNCTIONS.iter().find(|function| function.0 == text) {
            error = Diagnostic::error(name.span, format!("`{text}` needs brackets")).help(format!("as in `{usage}`"));
        } else if let Some(Declared::Rule(_)) = sheet.declared(text) {
            error = Diagnostic::error(name.span, format!("`{text}` is a rule, not a value"))
                .help(format!("to ask about a move rule, write `rule is {text}` or `can {text}`"));
        } else if text.starts_with('x') && text[1..].parse::<u32>().is_ok() && self.about.players.is_empty() {
            error = error.help("sizes have commas between them, as in `grid(10, 8)`");
        } else if error.help.is_none() && text.len() > 1 && crate::betza::parse(text, &self.board).is_ok() {
            error = error.help(format!("Betza's notation goes in quotes: `\"{text}\"`"));
        } else if error.help.is_none() && text.starts_with("like-") {
            error = error.help("the patterns of well-known pieces come with `use fairy-pieces`");
        } else if text == "it" {
            error = Diagnostic::error(name.span, "`it` stands for nothing here")
                .help("`it` is the cell in `... where ...`, and the piece in `after ... of ...`");
        } else if letters.len() < text.len() && letters.len() <= 2 && self.board.cells() > 0 {
            let (first, last) = (&self.board.names[0], &self.board.names[self.board.cells() - 1]);
            error = Diagnostic::error(name.span, format!("this board has no cell `{text}`"))
                .help(format!("its cells run from {first} to {last}"));
        }
        self.fail(error)
    }

    /// Checks a definition's text afresh, with its parameters standing for `arguments`.
    pub(super) fn expand(&mut self, name: &Name, definition: &'a Definition, arguments: Vec<Value>) -> Checked<Value> {
        let text = self.final_name(name);
        self.used.insert(text.clone());
        self.is_adapted |= self.game.entry(&text).is_some_and(|entry| !entry.inherited);
        let replacing =
            self.expanding.last().filter(|last| last.name == text && std::ptr::eq(last.sheet, self.sheet()));
        let previous = replacing.and_then(|last| last.definition?.previous.as_deref());
        if previous.is_none() {
            self.refuse_recursion(&text, name.span)?;
        }
        let definition = previous.unwrap_or(definition);
        if definition.parameters.len() != arguments.len() {
            let wanted = definition.parameters.len();
            let message = format!("`{text}` takes {wanted} in brackets, and is given {}", arguments.len());
            return self.fail(Diagnostic::error(name.span, message).related(definition.value.span, "defined here"));
        }
        let it = self.local("it").map(|value| ("it".to_owned(), value.clone()));
        let parameters = definition.parameters.iter().map(|parameter| parameter.text.clone()).zip(arguments);
        let scope = Scope { locals: it.into_iter().chain(parameters).collect(), ..self.scope.clone() };
        self.expanding.push(Expansion { name: text, sheet: self.sheet(), definition: Some(definition) });
        let errors = self.report.diagnostics.len();
        let value = self.within(scope, |checker| match definition.is_parameter {
            true => checker.constant(&definition.value).map(|number| Value::Expr(Expr::number(number))),
            false => checker.value(&definition.value),
        });
        self.expanding.pop();
        // The fault may lie with the use, as when an ending uses a definition that speaks of the move.
        for error in &mut self.report.diagnostics[errors..] {
            if error.span.file != name.span.file && name.span.file == 0 && error.related.is_empty() {
                error.related.push((name.span, "used here".into()));
            }
        }
        value
    }

    fn refuse_recursion(&mut self, name: &str, span: Span) -> Checked<()> {
        let sheet = self.sheet();
        let Some(start) = self.expanding.iter().position(|open| open.name == name && std::ptr::eq(open.sheet, sheet))
        else {
            return Ok(());
        };
        let chain: String = self.expanding[start..].iter().map(|open| format!("`{}` uses ", open.name)).collect();
        self.fail(Diagnostic::error(span, format!("`{name}` is defined by itself")).help(format!("{chain}`{name}`")))
    }

    /// A kind's pattern for moving or for capturing, under the rules in force.
    pub(super) fn pattern_of(&mut self, kind: usize, captures: bool, span: Span) -> Checked<Expr> {
        let name = self.about.kinds[kind].name.clone();
        let sheet = self.sheet();
        let declaration = sheet.declarations().find(|declaration| self.final_name(&declaration.name) == name);
        let patterns = match declaration.map(|declaration| &declaration.what) {
            Some(Declared::Piece(piece)) => {
                if captures {
                    &piece.captures
                } else {
                    &piece.steps
                }
            }
            _ => return Ok(Expr::nowhere()),
        };
        let name = format!("{name}.{}", if captures { "captures" } else { "steps" });
        self.refuse_recursion(&name, span)?;
        self.expanding.push(Expansion { name, sheet, definition: None });
        let options = self.within(Scope::default(), |checker| {
            checker.each(&patterns.terms, |checker, term| {
                let value = checker.value(term)?;
                checker.halves(value, term.span).map(|[steps, takes]| if captures { takes } else { steps })
            })
        });
        self.expanding.pop();
        Ok(self.build().either(options?))
    }

    pub(super) fn layer_for(&mut self, key: LayerKey<'a>, span: Span) -> Checked<u8> {
        let known =
            self.layers.iter().position(|known| std::ptr::eq(known.sheet, key.sheet) && known.without == key.without);
        if known.is_none() {
            if self.layers.len() >= limits::LAYERS {
                return self.refuse(span, format!("rules may ask about {} reduced games", limits::LAYERS - 1));
            }
            self.layers.push(key);
        }
        Ok(known.unwrap_or(self.layers.len() - 1) as u8)
    }

    pub(super) fn in_layer<T>(&mut self, layer: u8, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.layer, layer);
        let result = check(self);
        self.layer = outer;
        result
    }
}
