//! The top level of a file: its header, its catalogue entry, and what it declares or changes.

use motley_game::Fidelity;

use super::{Failed, Parsed, Parser, declarations};
use crate::{
    Diagnostic, LANGUAGE_VERSION, Span,
    lexer::TokenKind,
    limits,
    syntax::{ALSO_READ, Declaration, Declared, File, Item, Name, Reference},
};

const CATALOGUE: [&str; 7] = ["language", "inventor", "year", "fidelity", "description", "ruling", "also-called"];
const CHANGES: [&str; 10] =
    ["use", "replace", "amend", "remove", "keep", "rename", "order", "attacks", "notation", "example"];
const NOTATIONS: [&str; 8] = [
    "castling",
    "castling-target",
    "castling-field",
    "en-passant-field",
    "checks-field",
    "tilde",
    "addition",
    ALSO_READ,
];

impl Parser<'_> {
    fn notation(&mut self) -> Parsed<Vec<(Name, Name)>> {
        let entries = self.block(|parser| {
            let mut convention = parser.keyword("a convention", &NOTATIONS)?;
            // There may be one for each spelling, so that is part of its name.
            if convention.text == ALSO_READ {
                let spelling = parser.name("a letter, or a word for a player")?;
                convention =
                    Name { text: format!("{ALSO_READ} {}", spelling.text), span: convention.span.to(spelling.span) };
                parser.expect("as")?;
            }
            Ok((convention, parser.name("a name")?))
        })?;
        self.each_once(entries.iter().map(|(convention, _)| convention))?;
        Ok(entries)
    }

    pub(super) fn file(mut self) -> File {
        let mut file = File::default();
        self.skip_newlines();
        if self.header(&mut file).and_then(|()| self.end_statement()).is_err() {
            file.has_gaps = true;
            return file;
        }
        file.statements.push((file.header, Vec::new()));
        loop {
            while self.peek().kind == TokenKind::Newline || self.sees(";") {
                self.advance();
            }
            if self.peek().kind == TokenKind::End {
                return file;
            }
            let (start, items) = (self.at, file.items.len());
            if items == limits::ITEMS {
                let error = format!("a file may have {} declarations and changes", limits::ITEMS);
                file.has_gaps = self.fail::<()>(Diagnostic::error(self.peek().span, error)).is_err();
                return file;
            }
            self.declaring = None;
            self.entries.clear();
            let is_aside = self.sees("example") || CATALOGUE.contains(&self.peek().text);
            if self.item(&mut file).and_then(|()| self.end_statement()).is_ok() {
                file.statements.push((self.since(self.tokens[start].span), self.entries.clone()));
                continue;
            }
            self.recover(start);
            self.at += usize::from(self.at == start);
            file.items.truncate(items);
            match self.declaring.take() {
                Some(name) => {
                    let broken = Declaration { span: name.span, name, sentence: None, what: Declared::Broken };
                    file.items.push(Item::Declare(broken));
                }
                None => file.has_gaps |= !is_aside,
            }
        }
    }

    fn header(&mut self, file: &mut File) -> Parsed<()> {
        let start = self.peek().span;
        if !self.sees("game") && !self.sees("library") {
            return self.unexpected("a first line such as `game \"My Chess\" extends chess`", &["game", "library"]);
        }
        file.is_library = self.advance().text == "library";
        file.identity.name = self.text("the name")?.text;
        if !file.is_library && self.eat("extends") {
            file.parent = Some(self.reference()?);
        } else if !file.is_library && !self.at_statement_end() {
            return self.unexpected("`extends` or the end of the line", &["extends"]);
        }
        file.header = self.since(start);
        Ok(())
    }

    fn reference(&mut self) -> Parsed<Reference> {
        let is_path = self.peek().kind == TokenKind::Text;
        Ok(Reference { name: self.name_or_text("a name, or a path in quotes")?, is_path })
    }

    /// Text on one line or on several in a row.
    fn prose(&mut self, expected: &str) -> Parsed<Name> {
        let mut prose = self.text(expected)?;
        while self.peek().kind == TokenKind::Newline && self.ahead(1).kind == TokenKind::Text {
            self.advance();
            let more = self.text(expected)?;
            prose.text.extend([" ", &more.text]);
            prose.span = prose.span.to(more.span);
        }
        Ok(prose)
    }

    /// Like [`Self::prose`], but a line at the margin is left to be the next rule's sentence.
    fn indented_prose(&mut self) -> Parsed<String> {
        let mut prose = self.text("some text")?.text;
        while self.peek().kind == TokenKind::Newline
            && self.ahead(1).kind == TokenKind::Text
            && self.ahead(1).span.start > self.peek().span.end
        {
            self.advance();
            prose.extend([" ", &self.text("some text")?.text]);
        }
        Ok(prose)
    }

    fn item(&mut self, file: &mut File) -> Parsed<()> {
        let sentence = if self.peek().kind == TokenKind::Text { Some(self.prose("a sentence")?) } else { None };
        if let Some(sentence) = &sentence {
            self.skip_newlines();
            let next = self.peek();
            let takes_none = CATALOGUE.iter().chain(&CHANGES).any(|&word| word == next.text)
                && !["replace", "amend"].contains(&next.text);
            if takes_none || matches!(next.kind, TokenKind::End | TokenKind::Text) {
                let help = "a sentence goes just before its rule; for other words use `description`, `ruling` or `#`";
                self.report.push(Diagnostic::error(sentence.span, "this sentence belongs to no rule").help(help));
                if !takes_none {
                    self.at -= usize::from(self.tokens[self.at - 1].kind == TokenKind::Newline);
                    return Ok(());
                }
            }
        }
        let sentence = sentence.map(|sentence| sentence.text);
        let words = [&declarations::KEYWORDS[..], &CHANGES, &CATALOGUE].concat();
        let keyword = self.keyword("a statement, such as `piece`, `move`, `forbid` or `end`", &words)?;
        let start = keyword.span;
        let names = |parser: &mut Self| parser.list(|parser| parser.name_or_text("a name"));
        let item = match keyword.text.as_str() {
            word if CATALOGUE.contains(&word) => return self.catalogue_entry(&keyword, file),
            "example" => return self.example().map(|example| file.examples.push(example)),
            "use" => Item::Use(self.list(Self::reference)?),
            "remove" => Item::Remove(names(self)?),
            "keep" => Item::Keep(names(self)?),
            "rename" => Item::Rename(self.name("a name")?, self.expect("to").and_then(|()| self.name("a new name"))?),
            "order" => {
                let earlier = self.name("the name of a rule")?;
                self.expect("before")?;
                Item::Order { earlier, later: self.name("the name of a rule")? }
            }
            "attacks" => Item::AttacksIgnore(self.expect("ignore").and_then(|()| names(self))?),
            "notation" => Item::Notation(self.notation()?),
            "amend" => self.amendment(start, sentence)?,
            "replace" => {
                let keyword =
                    self.keyword("what to replace, such as `move`, `define` or `end`", &declarations::KEYWORDS)?;
                let (name, what) = self.declaration(keyword)?;
                Item::Replace(Declaration { name, sentence, span: self.since(start), what })
            }
            _ => {
                let (name, what) = self.declaration(keyword)?;
                Item::Declare(Declaration { name, sentence, span: self.since(start), what })
            }
        };
        file.items.push(item);
        Ok(())
    }

    fn amendment(&mut self, start: Span, sentence: Option<String>) -> Parsed<Item> {
        let is_piece = self.eat("piece");
        let targets =
            self.list(|parser| parser.name(if is_piece { "a kind of piece" } else { "the name of a rule" }))?;
        self.each_once(targets.iter())?;
        // A sentence alone is a change too.
        if self.at_statement_end() && sentence.is_none() {
            return self.unexpected("what to change", &[]);
        }
        let what = if is_piece { Declared::Piece(self.piece()?) } else { Declared::Rule(self.rule(None)?) };
        let name = targets[0].clone();
        Ok(Item::Amend(targets, Declaration { name, sentence, span: self.since(start), what }))
    }

    fn catalogue_entry(&mut self, keyword: &Name, file: &mut File) -> Parsed<()> {
        let identity = &mut file.identity;
        let repeated = match keyword.text.as_str() {
            "language" => return self.language(keyword.span),
            "inventor" => identity.inventor.replace(self.text("a name")?.text).is_some(),
            "year" if self.peek().kind == TokenKind::Number => {
                identity.year.replace(self.number()?.to_string()).is_some()
            }
            "year" => identity.year.replace(self.text("a number, or a date")?.text).is_some(),
            "description" => identity.description.replace(self.indented_prose()?).is_some(),
            "fidelity" => match Fidelity::ALL.into_iter().find(|fidelity| self.eat(fidelity.as_str())) {
                Some(fidelity) => identity.fidelity.replace(fidelity).is_some(),
                None => {
                    let words = Fidelity::ALL.map(Fidelity::as_str);
                    return self.unexpected("`as published`, `interpreted` or `reconstructed`", &words);
                }
            },
            "ruling" => {
                identity.rulings.push(self.indented_prose()?);
                false
            }
            _ => {
                identity.other_names.extend(self.list(|parser| Ok(parser.text("a name")?.text))?);
                false
            }
        };
        if repeated {
            return self.fail(Diagnostic::error(keyword.span, format!("`{}` is given twice", keyword.text)));
        }
        Ok(())
    }

    fn language(&mut self, start: Span) -> Parsed<()> {
        let version = self.number()?;
        if (1..=LANGUAGE_VERSION).contains(&version) {
            return Ok(());
        }
        let message = format!("this file is in version {version} of the language");
        let help = format!("this motley reads versions up to {LANGUAGE_VERSION}");
        self.report.push(Diagnostic::error(self.since(start), message).help(help));
        // Whatever else it can't read follows from that.
        self.at = self.tokens.len() - 1;
        Err(Failed)
    }
}
