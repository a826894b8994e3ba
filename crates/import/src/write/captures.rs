//! What a capture does besides taking a piece, and pieces that change sides.

use super::{
    Writer,
    draft::block,
    layout::{self, operand},
    words::capitalised,
};
use crate::model::{Enclosing, Type};

impl Writer<'_> {
    pub(super) fn captures(&mut self) {
        let captures = &self.variant.captures;
        if captures.are_compulsory {
            self.draft.uses("compulsory-capture");
        }
        let truces = captures.at_peace.iter().map(|&of| self.of_type(of)).filter(|kinds| !kinds.is_empty());
        let truces: Vec<String> = truces.map(|it| format!("mover is {0} and to is {0}", self.union(&it))).collect();
        if !truces.is_empty() {
            let peaceful = self.of_types(&captures.at_peace);
            let is_royal = !peaceful.is_disjoint(&(&self.always_royal() | &self.sometimes_royal()));
            self.refuse_if(is_royal, "mutuallyImmuneTypes", "for a piece that is subject to check");
            let sentence = format!("{} may not capture its own kind.", capitalised(&self.any_of(&peaceful)));
            self.draft
                .rule(sentence, format!("forbid truce{}", layout::when(["captures".to_owned(), truces.join(" or ")])));
        }
        if captures.explode {
            self.explosion();
        } else {
            self.petrifaction();
        }
        if let Some(flips) = captures.flips {
            self.flips(flips);
        }
    }

    /// Puts the pieces on `cells` in their opponents' hands, if captured pieces go there.
    fn pocketing(&self, cells: &str) -> Option<String> {
        let put = |hand: &str| format!("put pocketed(piece-on(cell)) in {hand}");
        self.has("pocket").then(|| {
            let choice = format!("if cell in mine {{\n  {}\n}} else {{\n  {}\n}}", put("opponent.hand"), put("hand"));
            block(&format!("for cell in {cells}"), &[choice])
        })
    }

    fn explosion(&mut self) {
        let captures = &self.variant.captures;
        self.refuse_if(!self.of_type(Type::KING).is_empty(), "blastOnCapture", "with a `king`; make it a `commoner`");
        let (pawns, proof, stony) =
            (self.of_type(Type::PAWN), self.of_types(&captures.blast_proof), self.of_types(&captures.petrified));
        let has_royals = !self.always_royal().is_empty();
        self.refuse_if(has_royals && !proof.is_empty(), "blastImmuneTypes", "with `extinctionPseudoRoyal`");
        self.refuse_if(has_royals && captures.blasts_petrify, "petrifyBlastPieces", "with `extinctionPseudoRoyal`");
        let but = |kinds| {
            Some(kinds)
                .filter(|it: &&super::kinds::Kinds| !it.is_empty())
                .map_or(String::new(), |it| format!(" - {}", operand(&self.union(it))))
        };
        let walls = if self.walls_are_pieces() { " - neutral" } else { "" };
        let mut body = vec![format!("let blast = (to | around(to) & occupied{}{walls}){}", but(&pawns), but(&proof))];
        let stones = match (stony.is_empty(), captures.blasts_petrify) {
            (true, false) => None,
            (true, true) => Some("blast - to".to_owned()),
            (false, false) => Some(format!("blast & to & {}", operand(&self.union(&stony)))),
            (false, true) => Some(format!("blast - (to - {})", operand(&self.union(&stony)))),
        };
        body.extend(stones.as_ref().map(|stones| format!("let stones = {stones}")));
        body.extend(self.pocketing("blast"));
        body.push("discard blast".to_owned());
        body.extend(stones.map(|_| "create neutral & wall on stones".to_owned()));
        let spared = if pawns.is_empty() { String::new() } else { format!(" but {}", self.any_of(&pawns)) };
        let mut sentence =
            format!("A capture destroys the capturing piece too, and every piece{spared} next to where it lands.");
        if !proof.is_empty() {
            sentence += &format!(" {} is never destroyed so.", capitalised(&self.any_of(&proof)));
        }
        if !stony.is_empty() {
            sentence += &format!(" {} that captures leaves a wall.", capitalised(&self.any_of(&stony)));
        }
        if captures.blasts_petrify {
            sentence += " The pieces destroyed around it leave walls.";
        }
        self.draft.rule(sentence, block("after explosion when captures", &body));
    }

    fn petrifaction(&mut self) {
        let stony = self.of_types(&self.variant.captures.petrified);
        if stony.is_empty() {
            return;
        }
        self.refuse_if(
            !stony.is_disjoint(&self.of_type(Type::KING)),
            "petrifyOnCaptureTypes",
            "for a `king`; make it a `commoner`",
        );
        let changes = (0..2).any(|side| stony.iter().any(|&kind| !self.successors(side, kind).is_subset(&stony)));
        self.refuse_if(
            changes && self.has_check(),
            "petrifyOnCaptureTypes",
            "for a type that is promoted to one not listed, with check",
        );
        let mut body = Vec::from_iter(changes.then(|| format!("let stone = to & {}", operand(&self.union(&stony)))));
        body.extend(self.pocketing("to"));
        body.extend([
            "discard to".to_owned(),
            format!("create neutral & wall on {}", if changes { "stone" } else { "to" }),
        ]);
        let sentence = format!("{} that captures turns into a wall.", capitalised(&self.any_of(&stony)));
        self.draft
            .rule(sentence, block(&format!("after petrify when captures and mover is {}", self.union(&stony)), &body));
    }

    fn flips(&mut self, flips: Enclosing) {
        let has_history =
            self.has("castle") || self.has("passed") || self.marks_promotions() || !self.turning().is_empty();
        let is_mixed = self.has_check() || has_history || self.variant.captures.explode || self.makes_walls();
        self.refuse_if(
            is_mixed,
            "flipEnclosedPieces",
            "with check, castling, en passant, explosions or pieces that stay marked as promoted",
        );
        let near = "with around(arrived) & enemy { give to me }".to_owned();
        let (sentence, condition, body) = match flips {
            Enclosing::Reversi => {
                let anchors = if self.any_gait(|_| true) { "(mine | from)" } else { "mine" };
                let run = [
                    "let run = (way [enemy])+(arrived)".to_owned(),
                    format!("if any(way(run) & {anchors}) {{ with run {{ give to me }} }}"),
                ];
                (
                    "Each line of enemies between the piece that you play and another of yours changes sides.",
                    "true",
                    block("for way in around", &run),
                )
            }
            Enclosing::Ataxx => ("The enemies next to the piece that you play change sides.", "true", near),
            Enclosing::Quadwrangle => (
                "The enemies next to a piece that has moved change sides. So do those next to one dropped beside another of yours.",
                if self.has_drops() { "rule is not place or any(around(arrived) & mine)" } else { "true" },
                near,
            ),
            _ => return self.refuse("flipEnclosedPieces", "but as `reversi`, `ataxx` or `quadwrangle`"),
        };
        self.refuse_if(
            flips == Enclosing::Quadwrangle && self.has("promotion"),
            "flipEnclosedPieces",
            "as `quadwrangle`, with promotion",
        );
        self.draft.rule(sentence, block(&format!("after flips{}", layout::when([condition.to_owned()])), &[body]));
    }
}
