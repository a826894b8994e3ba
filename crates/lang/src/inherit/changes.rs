//! What each declaration, `replace`, `amend` and so on does to a sheet.

use std::rc::Rc;

use super::{Entry, Rename, Sheet};

use crate::{
    Diagnostic, effort,
    syntax::{Declaration, Declared, Name, Patterns, PieceSyntax, RuleSyntax, Sort},
};

type Merged<T = ()> = Result<T, Box<Diagnostic>>;

fn sort_of(what: &Declared) -> Option<Sort> {
    if let Declared::Rule(rule) = what { rule.sort } else { None }
}

/// What a game has one of is simply restated.
fn is_single(what: &Declared) -> bool {
    use Declared::{Board, Draw, Players, Sees, Setup, Show, Shuffle, Turn};
    matches!(what, Board(_) | Players(_) | Setup(_) | Shuffle(_) | Draw(_) | Turn(_) | Sees(_) | Show { .. })
}

impl Sheet {
    pub(super) fn index(&self, name: &Name) -> Merged<usize> {
        self.position(&name.text).ok_or_else(|| {
            Box::new(match self.removed.iter().find(|removed| removed.text == name.text) {
                Some(removal) => Diagnostic::error(name.span, format!("`{}` has been removed", name.text))
                    .related(removal.span, "removed here"),
                None => {
                    let names = || self.declarations().map(|declaration| declaration.name.text.as_str());
                    let error = self.unknown(name, "rule, piece or definition", names());
                    // As in `castling` for `castle`, or `check` for `self-check`.
                    let stem = name.text.strip_suffix("ing").unwrap_or(&name.text);
                    let is_rule = |known: &&str| matches!(self.declared(known), Some(Declared::Rule(_)));
                    let akin: Vec<_> =
                        names().filter(is_rule).filter(|known| stem.len() > 3 && known.contains(stem)).collect();
                    if akin.is_empty() { error } else { error.help(format!("did you mean `{}`?", akin.join("` or `"))) }
                }
            })
        })
    }

    pub(super) fn declare(&mut self, declaration: Declaration) -> Merged {
        let name = declaration.name.clone();
        let entry = Entry { declaration, inherited: false, is_parents: false, is_kept: false, replaced_in: None };
        let what = &entry.declaration.what;
        let Some(index) = self.position(&name.text) else {
            // A child's endings come before its parent's, and its other rules after.
            let ends_first = |other: &Entry| other.is_parents && sort_of(&other.declaration.what) == Some(Sort::End);
            let place = self.entries.iter().position(ends_first).filter(|_| sort_of(what) == Some(Sort::End));
            self.removed.retain(|removed| removed.text != name.text);
            self.entries.insert(place.unwrap_or(self.entries.len()), entry);
            return Ok(());
        };
        let old = &self.entries[index].declaration;
        let restates = is_single(what) && is_single(&old.what) && old.span.file != name.span.file;
        if restates || matches!(what, Declared::Broken) {
            self.entries[index] = entry;
            return Ok(());
        }
        let is_label = [what, &old.what].iter().filter(|what| matches!(what, Declared::Show { .. })).count() == 1;
        let help = match old.span.file == name.span.file {
            _ if is_label => "the label of a `show` is a name too; begin it with a capital",
            true => "give one of them another name, or take one out",
            false => "to take its place, begin the line with `replace`",
        };
        let error = Diagnostic::error(name.span, format!("there is already something called `{}`", name.text));
        Err(error.related(old.name.span, "declared here").help(help).into())
    }

    pub(super) fn replace(&mut self, mut new: Declaration, library: Option<usize>, loading: &[usize]) -> Merged {
        let index = self.index(&new.name)?;
        let old = &self.entries[index];
        let same_sort = std::mem::discriminant(&old.declaration.what) == std::mem::discriminant(&new.what)
            && sort_of(&old.declaration.what) == sort_of(&new.what);
        if !same_sort && !matches!(old.declaration.what, Declared::Broken) {
            let error = Diagnostic::error(new.name.span, format!("`{}` is a different sort of thing", new.name.text));
            return Err(error.related(old.declaration.name.span, "declared here").help("`remove` it first").into());
        }
        // A library may build on those that it uses itself, which were read after it.
        if let (Some(this), Some(other)) = (library, old.replaced_in)
            && other < this
            && !loading.contains(&other)
        {
            let error = Diagnostic::error(new.name.span, format!("two libraries replace `{}`", new.name.text));
            return Err(error.related(old.declaration.name.span, "also here").help("use only one of them").into());
        }
        if let (Declared::Define(new), Declared::Define(old)) = (&mut new.what, &old.declaration.what) {
            new.previous = Some(Rc::new(old.clone()));
        }
        let is_parents = old.is_parents;
        self.entries[index] =
            Entry { declaration: new, inherited: false, is_parents, is_kept: false, replaced_in: library };
        Ok(())
    }

    pub(super) fn amend(&mut self, target: &Name, change: &Declaration, quoted: &str) -> Merged {
        let index = self.index(target)?;
        let entry = &mut self.entries[index];
        let old = &mut entry.declaration;
        effort::spend(change.span.range().len() * effort::BYTE + old.sentence.as_ref().map_or(0, String::len));
        let mut sentence_holds = false;
        match (&mut old.what, &change.what) {
            (Declared::Rule(rule), Declared::Rule(change)) => amend_rule(rule, change),
            (Declared::Piece(piece), Declared::Piece(change)) => {
                sentence_holds = change.steps.terms.is_empty() && change.captures.terms.is_empty();
                amend_piece(piece, change);
            }
            (Declared::Broken, _) => {}
            (what, _) => {
                let help = match what {
                    Declared::Piece(_) => format!("write `amend piece {}`", target.text),
                    Declared::Rule(_) => format!("write `amend {}`", target.text),
                    _ => "only rules and pieces can be amended; `replace` it".to_owned(),
                };
                let error = Diagnostic::error(target.span, format!("`{}` can't be amended like this", target.text));
                return Err(error.related(old.name.span, "declared here").help(help).into());
            }
        }
        // The old sentence alone would now mislead.
        let annotated = |old: String| if sentence_holds { old } else { format!("{old} Changed by `{quoted}`.") };
        old.sentence = change.sentence.clone().or(old.sentence.take().map(annotated));
        old.name.span = target.span;
        entry.inherited = false;
        Ok(())
    }

    pub(super) fn remove(&mut self, name: Name) -> Merged {
        let index = self.index(&name)?;
        self.entries.remove(index);
        self.removed.push(name);
        Ok(())
    }

    pub(super) fn rename(&mut self, old: &Name, new: Name) -> Merged {
        let index = self.index(old)?;
        if let Some(taken) = self.entry(&new.text) {
            let error = Diagnostic::error(new.span, format!("there is already something called `{}`", new.text));
            return Err(error.related(taken.declaration.name.span, "declared here").into());
        }
        if is_single(&self.entries[index].declaration.what) {
            return Err(Diagnostic::error(old.span, format!("`{}` can't be renamed", old.text)).into());
        }
        let (files, span) = (self.files.clone(), old.span);
        self.renames.push(Rename { old: old.text.clone(), new: new.text.clone(), files, span });
        self.entries[index].declaration.name = new;
        Ok(())
    }

    pub(super) fn order(&mut self, earlier: &Name, later: &Name) -> Merged {
        let (from, to) = (self.index(earlier)?, self.index(later)?);
        let [first, second] = [from, to].map(|index| sort_of(&self.entries[index].declaration.what));
        if first.is_none() || first != second {
            return Err(
                Diagnostic::error(earlier.span.to(later.span), "only two rules of one sort have an order").into()
            );
        }
        if from > to {
            self.entries[to..=from].rotate_right(1);
        }
        Ok(())
    }
}

fn amend_rule(rule: &mut RuleSyntax, change: &RuleSyntax) {
    fn overwrite<T: Clone>(old: &mut Option<T>, new: &Option<T>) {
        if new.is_some() {
            old.clone_from(new);
        }
    }
    overwrite(&mut rule.of, &change.of);
    overwrite(&mut rule.on, &change.on);
    overwrite(&mut rule.hand, &change.hand);
    overwrite(&mut rule.body, &change.body);
    overwrite(&mut rule.result, &change.result);
    rule.when = change.when.clone().or_else(|| rule.condition());
    (rule.or, rule.unless) = (change.or.clone(), change.unless.clone());
    rule.at_turn_end |= change.at_turn_end;
    rule.after_move |= change.after_move;
    rule.any_player |= change.any_player;
    rule.clauses.extend(change.clauses.iter().cloned());
}

fn amend_piece(piece: &mut PieceSyntax, change: &PieceSyntax) {
    let amend = |old: &mut Patterns, new: &Patterns| {
        if new.replace {
            old.terms.clear();
        }
        old.terms.extend(new.terms.iter().cloned());
    };
    amend(&mut piece.steps, &change.steps);
    amend(&mut piece.captures, &change.captures);
    piece.symbol = change.symbol.clone().or(piece.symbol.take());
    piece.picture = change.picture.clone().or(piece.picture.take());
    piece.royal = change.royal.or(piece.royal);
    piece.immobile |= change.immobile;
}
