//! Endings for a player who has no move.

use super::{
    Writer,
    draft::block,
    layout::{self, operand},
};
use crate::model::{Gait, Type, Types, Verdict};

impl Writer<'_> {
    pub(super) fn mates(&mut self) {
        let (checks, kings) = (&self.variant.checks, self.of_type(Type::KING));
        let has_check = self.has_check();
        if !kings.is_empty() {
            let king = format!("mine & {}", operand(&self.union(&kings)));
            self.pawn_drop_mate(&king);
            if checks.shatar_mates {
                self.shatar_mates(&king);
            }
        }
        if has_check {
            // A piece that may not capture still counts in a mate.
            let check = if self.has("no-petrifying") { "any(mine & royal & covers(enemy))" } else { "in-check" };
            let sentence = format!("A player who is in check and has no move {}.", checks.mate.verb());
            self.draft.rule(sentence, format!("end checkmate when stuck and {check}: {}", checks.mate.result()));
        }
        self.stalemate(if has_check { "has no move and is not in check" } else { "has no move" });
    }

    fn pawn_drop_mate(&mut self, king: &str) {
        let pawns = self.of_type(Type::SHOGI_PAWN);
        if !self.variant.checks.pawn_drop_mate_loses || pawns.is_empty() || !self.has_drops() {
            return;
        }
        let (pawn, one) = (self.union(&pawns), self.any_of(&pawns));
        let mut conditions = vec!["pawn-dropped".to_owned(), "stuck".to_owned(), self.king_in_check()];
        conditions.extend(
            self.any_gait(Gait::hops).then(|| format!("no({king} & attacked by (enemy - {}))", operand(&pawn))),
        );
        self.draft.code("var pawn-dropped: bool, until next turn ends, counts if in-check and stuck");
        let code = format!("after note-pawn-drop when rule is place and mover is {pawn} {{ pawn-dropped = true }}");
        self.draft.rule(format!("The drop of {one} is noted."), code);
        self.draft.rule(
            format!("A player who mates by dropping {one} loses."),
            format!("end pawn-drop-mate{}: win", layout::when(conditions)),
        );
    }

    fn shatar_mates(&mut self, king: &str) {
        let heavy = self.union(&self.of_types(&Types::from([Type::KNIGHT, Type::ROOK, Type::DRAGON_KING])));
        let knights = operand(&self.union(&self.of_type(Type::KNIGHT)));
        let by_heavy = format!("any({} & attacked by (mine & {}))", king.replace("mine", "enemy"), operand(&heavy));
        self.draft.code("var shak of player: bool");
        let sentence = "A series of checks is strong once a knight, a rook or a dragon has given one of them.";
        self.draft.rule(sentence, block("after note-shak", &[format!("shak = checking and (shak or {by_heavy})")]));
        let mated = format!("stuck and {}", self.king_in_check());
        let code = format!("end knight-mate when {mated} and no({king} & attacked by (enemy - {knights})): win");
        self.draft.rule("A player who mates with a knight alone loses.", code);
        self.draft.rule(
            "A mate that ends no strong series of checks draws.",
            format!("end weak-mate when {mated} and not opponent.shak: draw"),
        );
    }

    fn stalemate(&mut self, plight: &str) {
        let draws = &self.variant.draws;
        let (drawn, outcome) = self.drawn();
        let (sentence, result) = match (draws.stalemate, draws.stalemate_counts_pieces) {
            (Verdict::Draw, _) if drawn != "draw" => (format!("If a player {plight}, {outcome}."), drawn),
            (verdict @ Verdict::Draw, _) | (verdict, false) => {
                (format!("A player who {plight} {}.", verdict.verb()), verdict.result().to_owned())
            }
            (verdict, true) => {
                if drawn != "draw" && drawn != "most count(mine)" {
                    let code = format!(
                        "end level-stalemate when stuck and not in-check and count(mine) == count(enemy): {drawn}"
                    );
                    self.draft.rule(format!("If a player {plight}, and both have as many pieces, {outcome}."), code);
                }
                let (more, sign) = if verdict == Verdict::Loss { ("more", "") } else { ("fewer", "0 - ") };
                (
                    format!("If a player {plight}, the one with {more} pieces on the board wins."),
                    format!("most {sign}count(mine)"),
                )
            }
        };
        self.draft.rule(sentence, format!("end stalemate when stuck: {result}"));
    }
}
