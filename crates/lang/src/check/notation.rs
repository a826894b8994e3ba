//! What the conventions of FEN and SAN stand for in a game's rules.

use super::{Checked, Checker};
use crate::{
    ir::{Notation, Type},
    syntax::Name,
};

impl Checker<'_> {
    pub(super) fn notation(&mut self) -> Checked<Notation> {
        let mut notation = Notation::default();
        for (convention, name) in &self.game.notation {
            if self.game.removed.iter().any(|removed| removed.text == self.final_name(name)) {
                continue;
            }
            match convention.text.as_str() {
                "castling" => notation.castling = crate::ir::bits(self.move_mask(name)?).next(),
                "castling-target" => notation.castling_by_partner = name.text != "to",
                "tilde" => notation.tilde = Some(self.counter_index(name)?),
                "addition" => {}
                entry if let Some(spelling) = entry.strip_prefix(crate::syntax::ALSO_READ) => {
                    self.other_spelling(&mut notation, spelling.trim(), convention.span, name)?;
                }
                "checks-field" => {
                    let index = usize::from(self.variable(name)?);
                    if self.variables[index].domain.ty() != Type::Number || !self.variables[index].each_player {
                        return self
                            .refuse(name.span, "this field stands for a variable `of player` that holds a number");
                    }
                    notation.checks_field = Some(index);
                }
                field => {
                    let index = usize::from(self.variable(name)?);
                    if self.variables[index].domain.ty() != Type::Cells || self.variables[index].each_player {
                        return self
                            .refuse(name.span, "this field stands for a variable of the whole game that holds cells");
                    }
                    *if field == "castling-field" {
                        &mut notation.castling_field
                    } else {
                        &mut notation.en_passant_field
                    } = Some(index);
                }
            }
        }
        Ok(notation)
    }

    fn other_spelling(
        &mut self,
        notation: &mut Notation,
        spelling: &str,
        span: crate::Span,
        name: &Name,
    ) -> Checked<()> {
        if let Some(player) = self.about.players.iter().position(|player| *player == name.text) {
            notation.other_sides.push((spelling.to_owned(), player));
            return Ok(());
        }
        let is_taken = self.about.kinds.iter().any(|kind| kind.symbol == spelling);
        match (self.kind_named(&self.final_name(name)), spelling.as_bytes()) {
            // A child may have other players, or give the letter to a piece of its own.
            (kind, _) if name.span.file != 0 && (kind.is_none() || is_taken) => {}
            (None, _) => return self.refuse(name.span, format!("`{}` is no piece and no player", name.text)),
            (Some(kind), &[letter @ b'A'..=b'Z']) if !is_taken => notation.other_symbols.push((letter.into(), kind)),
            _ => return self.refuse(span, "expected one capital letter that is no piece's symbol"),
        }
        Ok(())
    }

    fn addition(&self) -> Option<&Name> {
        self.game.notation.iter().find(|(convention, _)| convention.text == "addition").map(|(_, name)| name)
    }

    /// Whether the notation spells a choice of this name as an addition. Notes that there is one.
    pub(super) fn is_addition(&mut self, choice: &str) -> bool {
        let is_named = self.addition().is_some_and(|name| name.text == choice);
        self.has_addition |= is_named;
        is_named
    }

    /// To be asked once the rules are checked. A child may have removed the rule that its parent's notation meant.
    pub(super) fn addition_is_chosen(&mut self) -> Checked<()> {
        match self.addition().filter(|name| !self.has_addition && name.span.file == 0).cloned() {
            Some(name) => self.refuse(name.span, format!("no rule chooses a cell or a kind called `{}`", name.text)),
            None => Ok(()),
        }
    }
}
