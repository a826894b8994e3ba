//! Ways to win other than mate: extinction, reaching a zone, and giving checks.

use super::{
    Writer,
    draft::{STEP_OR_TAKE, block},
    kinds::Kinds,
    layout::{self, operand},
    words::{self, number},
};
use crate::model::{BLACK, SIDES, Type, WHITE};

impl Writer<'_> {
    /// How many of these a player has, in hand too.
    fn stock(&self, whose: &str, kinds: &Kinds) -> String {
        let on_board = format!("count({})", self.among(whose, kinds));
        let hand = if whose == "mine" { "hand" } else { "opponent.hand" };
        if self.has("hand") { format!("{on_board} + count({})", self.among(hand, kinds)) } else { on_board }
    }

    pub(super) fn extinction(&mut self) {
        let extinction = &self.variant.extinction;
        let applies = !extinction.is_royal || self.variant.captures.explode;
        let Some(verdict) = extinction.verdict.filter(|_| applies && !extinction.types.is_empty()) else { return };
        let (mut cases, mut losses) = (Vec::new(), Vec::new());
        for &of in &extinction.types {
            let kinds = self.of_type(of);
            let at_start = |side: usize| kinds.iter().filter_map(|&kind| self.men.get(&(side, kind))).sum::<i32>();
            let is_over = |side: usize| {
                let reply = extinction.allows_reply && side == self.variant.setup.first;
                at_start(side) <= extinction.count && at_start(1 - side) >= extinction.opponent_needs + i32::from(reply)
            };
            if SIDES.into_iter().any(is_over) {
                return self.refuse("extinctionPieceTypes", "where a type is extinct from the start");
            }
            if kinds.is_empty() {
                continue;
            }
            let few = match (extinction.count, self.has("hand")) {
                (0, false) => format!("no({})", self.among("mine", &kinds)),
                (count, _) => format!("{} <= {count}", self.stock("mine", &kinds)),
            };
            let needs = match (extinction.opponent_needs, extinction.allows_reply) {
                (0, false) => None,
                (needs, false) => Some(needs.to_string()),
                (needs, true) => Some(format!("(if me == last-mover then {needs} else {})", needs + 1)),
            };
            cases.push(layout::all(
                [few].into_iter().chain(needs.map(|it| format!("{} >= {it}", self.stock("enemy", &kinds)))),
            ));
            let noun = if of == Type::ALL { "piece".to_owned() } else { self.called(&kinds) };
            losses.push(match extinction.count {
                0 => format!("no {noun}"),
                1 => format!("only one {noun}"),
                count => format!("at most {} of the kind {noun}", number(count)),
            });
        }
        let mut sentence = format!("A player who has {} left {}", words::listed(&losses, "or"), verdict.verb());
        if extinction.opponent_needs > 0 {
            sentence += &format!(", if the opponent has at least {}", number(extinction.opponent_needs));
        }
        if extinction.allows_reply {
            sentence += ". On the player's own turn the opponent needs one more, which allows a reply";
        }
        if !cases.is_empty() {
            self.draft.rule(
                sentence + ".",
                format!("end extinction for any player when {}: {}", cases.join(" or "), verdict.result()),
            );
        }
    }

    pub(super) fn flag(&mut self) {
        let flag = &self.variant.flag;
        let bearers = flag.piece.map(|of| self.of_type(of.unwrap_or(Type::ALL)));
        let races = SIDES.map(|side| {
            !self.on_board(&flag.zone[side]).is_empty() && bearers[side].iter().any(|&it| self.kinds[it].owners[side])
        });
        if races == [false; 2] {
            return;
        }
        self.refuse_if(flag.must_be_safe && self.variant.captures.explode, "flagPieceSafe", "with `blastOnCapture`");
        let zone = SIDES.map(|side| if races[side] { flag.zone[side].clone() } else { Default::default() });
        let bearers = SIDES.map(|side| bearers[if races[side] { side } else { 1 - side }].clone());
        let is_any = bearers.iter().all(|kinds| kinds.len() == self.kinds.len());
        let pieces = if is_any { String::new() } else { format!(" & {}", operand(&self.sided_union(&bearers))) };
        let home = format!("mine{pieces} & goal");
        let mut arrived = match flag.count {
            ..=1 => format!("any({home})"),
            count if flag.full_zone_wins => format!("count({home}) >= {count} or any({home}) and no(goal & empty)"),
            count => format!("count({home}) >= {count}"),
        };
        let noun =
            words::by_side(bearers.each_ref().map(|it| if is_any { "piece".to_owned() } else { self.called(it) }));
        let shown = SIDES.map(|side| {
            if races[side] {
                zone[side].clone()
            } else {
                zone[1 - side].iter().map(|&it| self.variant.seen_by(BLACK, it)).collect()
            }
        });
        let place = if races == [true; 2] { self.zone_words("their", &shown) } else { self.side_words(races, &zone) };
        let mut deed = match flag.count {
            ..=1 => format!("{} on {place}", words::with_article(&noun)),
            count => format!("{} of the kind {noun} on {place}", number(count)),
        };
        if flag.count > 1 && flag.full_zone_wins {
            deed += ", or one there and the rest of it filled";
        }
        self.draft.code(format!("define goal = {}", self.zone(&zone)));
        self.draft.code("show \"Goal\" goal for each player");
        let who = words::who(races);
        if !flag.allows_reply && !flag.must_be_safe {
            self.draft
                .rule(format!("{who} wins by having {deed}."), format!("end flag after move when {arrived}: win"));
            return;
        }
        self.draft.code(format!("define at-goal = {}", std::mem::take(&mut arrived)));
        if flag.must_be_safe {
            let spare = format!("count({home}) != {} or no({home} & covers(enemy))", flag.count);
            self.draft.code(format!("define safe-at-goal = at-goal and ({spare})"));
        }
        self.flag_with_delay(who, &deed, races == [true; 2]);
    }

    fn side_words(&self, races: [bool; 2], zone: &[crate::model::Region; 2]) -> String {
        self.region_words("their", usize::from(races[BLACK]), &zone[usize::from(races[BLACK])])
    }

    /// The goal is reached, but the win waits for safety or for a reply.
    fn flag_with_delay(&mut self, who: &str, deed: &str, both_race: bool) {
        let flag = &self.variant.flag;
        let is_king = flag.piece.map(|of| of == Some(Type::KING) && !self.of_type(Type::KING).is_empty());
        let reached = if flag.must_be_safe { "safe-at-goal" } else { "at-goal" };
        let held = if flag.allows_reply { "at-goal" } else { reached };
        let level = format!("{held} and opponent.{reached}");
        if both_race && !flag.allows_reply {
            self.draft.rule(
                "If both players are safely at their goals, the game is drawn.",
                format!("end dead-heat when {level}: draw"),
            );
        } else if both_race && is_king[BLACK] {
            let sentence = "If Black's king reaches its goal straight after White has, the game is drawn.";
            self.draft.rule(sentence, format!("end dead-heat when me == white and {level}: draw"));
        }
        let safely = if flag.allows_reply { "" } else { ", safe from attack," };
        self.draft.rule(
            format!("{who} wins by having {deed}{safely} at the start of their turn."),
            format!("end flag-held when {held}: win\nkeep flag-held"),
        );
        let at_once =
            is_king.map(|is_king| (is_king || flag.must_be_safe || !flag.allows_reply).then(|| "true".to_owned()));
        let Some(side) = layout::sided_condition(at_once) else { return };
        let mut conditions = vec![side, format!("opponent.{reached}")];
        let mut sentence = format!(
            "The win comes at once{}",
            if flag.must_be_safe { " if the goal is reached in safety" } else { " against a king" }
        );
        if flag.allows_reply && is_king[BLACK] {
            let kings = self.union(&self.of_type(Type::KING));
            let body = [format!("go to ({STEP_OR_TAKE}) & goal")];
            self.draft.rule("A king finishes by moving to its goal.", block(&format!("move arrive of {kings}"), &body));
            conditions.push(format!("not (me == black and not {} and can arrive)", self.king_in_check()));
            sentence += ", except that Black gets one more turn if its king is not in check and can finish too";
        }
        self.draft.rule(sentence + ".", format!("end flag{}: lose", layout::when(conditions)));
    }

    pub(super) fn counted_checks(&mut self) {
        let Some(needed) = self.variant.checks.to_win else { return };
        self.refuse_if(needed.contains(&0), "checkCounting", "where `startFen` leaves no check to give");
        if self.of_type(Type::KING).is_empty() || self.variant.checks.are_illegal {
            return;
        }
        let start = layout::sided(needed.map(|count| count.to_string()));
        self.draft.code(format!("var checks-left of player: 0..{} = {start}", needed[WHITE].max(needed[BLACK])));
        self.draft.code("notation { checks-field checks-left }");
        self.draft.code("show \"Checks to give\" checks-left for each player");
        self.draft.rule("Each check is counted.", "after count-check when checking { checks-left -= 1 }");
        let nth = words::by_side(needed.map(words::ordinal));
        self.draft.rule(
            format!("A player wins by giving their {nth} check."),
            "end last-check after move when checks-left == 0: win",
        );
    }
}
