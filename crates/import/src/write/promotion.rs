//! Promotion by choice, as in chess, and by turning a piece over, as in shogi.

use super::{
    Writer,
    draft::{STEP_OR_TAKE, block, table},
    kinds::Kinds,
    layout::{self, operand},
    words::{self, capitalised},
};
use crate::model::{Region, SIDES, Sided, Type, WHITE};

impl Writer<'_> {
    pub(super) fn promotion(&mut self) {
        let promotion = &self.variant.promotion;
        let is_pawn_again = self.kinds.iter().any(|kind| kind.is_promoted && kind.acts_as == Type::PAWN);
        self.refuse_if(is_pawn_again, "promotedPieceType", "where a piece is promoted to `pawn`");
        self.refuse_if(promotion.demotes && self.promotes_by_choice(), "pieceDemotion", "with promotion by choice");
        self.refuse_if(promotion.demotes && !self.limited().is_empty(), "pieceDemotion", "with `promotionLimit`");
        self.room();
        if self.promotes_by_choice() || SIDES.into_iter().any(|side| !self.pawns(side).is_empty()) {
            self.by_choice();
        }
        if !self.turning().is_empty() {
            self.by_turning();
        }
    }

    pub(super) fn promotes_by_choice(&self) -> bool {
        SIDES.into_iter().any(|side| !self.pawns(side).is_empty() && !self.choices(side).is_empty())
    }

    pub(super) fn choices(&self, side: usize) -> Kinds {
        self.kinds_where(|it| {
            !it.is_promoted && it.owners[side] && self.variant.promotion.choices[side].contains(&it.base)
        })
    }

    /// What turning a kind over may give.
    fn turned(&self, kind: usize) -> Kinds {
        let (promotion, kind) = (&self.variant.promotion, &self.kinds[kind]);
        let up = self.kind_of(kind.acts_as, true);
        let down = self.kind_of(kind.base, false).filter(|_| kind.is_promoted && promotion.demotes);
        up.into_iter().chain(down).filter(|_| kind.acts_as != Type::KING).collect()
    }

    /// The kinds that turn over on moving. An orthodox pawn does so only as one of its choices.
    pub(super) fn turning(&self) -> Kinds {
        let has_zone = self.variant.promotion.zone.iter().any(|zone| !self.on_board(zone).is_empty());
        let turns = |&kind: &usize| has_zone && self.kinds[kind].acts_as != Type::PAWN && !self.turned(kind).is_empty();
        (0..self.kinds.len()).filter(turns).collect()
    }

    /// The kinds that a promotion may give only while the player has few of their type.
    pub(super) fn limited(&self) -> Kinds {
        let turned = self.turning().into_iter().flat_map(|kind| self.turned(kind));
        let chosen = SIDES.into_iter().filter(|&side| !self.pawns(side).is_empty()).flat_map(|side| self.choices(side));
        let has_limit =
            |&kind: &usize| self.variant.promotion.limits.get(&self.kinds[kind].acts_as).is_some_and(|&it| it > 0);
        turned.chain(chosen).filter(has_limit).collect()
    }

    fn room(&mut self) {
        let limited = self.limited();
        let limit = |kind: usize| self.variant.promotion.limits[&self.kinds[kind].acts_as];
        let rows = limited.iter().map(|&kind| {
            let alike = self.among("mine", &self.of_type(self.kinds[kind].acts_as));
            (self.kinds[kind].name.clone(), format!("count({alike}) < {}", limit(kind)))
        });
        let counts: Vec<String> =
            limited.iter().map(|&kind| format!("{} {}", words::spaced(&self.kinds[kind].name), limit(kind))).collect();
        if !limited.is_empty() {
            let sentence = format!("No promotion may give a player more of a kind than this: {}.", counts.join(", "));
            let code = table("room", rows.chain([("piece".to_owned(), "true".to_owned())]));
            self.draft.rule(sentence, code);
        }
    }

    fn with_room(&self, options: &str, kinds: &Kinds) -> String {
        let is_limited = !kinds.is_disjoint(&self.limited());
        if is_limited { format!("kinds & {} where room(it)", operand(options)) } else { options.to_owned() }
    }

    /// A zone for those who have use for one, and its mirror image for a player who hasn't.
    fn zone_for(&self, uses: Sided<bool>) -> Sided<Region> {
        let zone = &self.variant.promotion.zone;
        let mirrored = |side: usize| zone[1 - side].iter().map(|&cell| self.variant.seen_by(1, cell)).collect();
        SIDES.map(|side| if uses[side] { zone[side].clone() } else { mirrored(side) })
    }

    fn by_choice(&mut self) {
        let promotion = &self.variant.promotion;
        let pawns = SIDES.map(|side| self.pawns(side));
        let promotes = pawns.each_ref().map(|pawns| !pawns.is_empty());
        let choices = SIDES.map(|side| self.choices(if promotes[side] { side } else { 1 - side }));
        let zone = self.zone_for(promotes);
        let (movers, condition) = self.movers(&pawns);
        let is_one_sided =
            SIDES.into_iter().any(|side| !promotes[side] && movers.iter().any(|&it| self.kinds[it].owners[side]));
        let turned: Kinds = movers.iter().filter_map(|&kind| self.kind_of(self.kinds[kind].acts_as, true)).collect();
        let mut options = Vec::new();
        if self.promotes_by_choice() || turned.is_empty() {
            let all = &choices[0] | &choices[1];
            let list = self.with_room(&layout::sided(choices.each_ref().map(|it| self.union(it))), &all);
            let sentence =
                format!("A promotion may be to {}.", words::by_side(choices.each_ref().map(|it| self.any_of(it))));
            self.draft.rule(sentence, format!("define promotions = {list}"));
            options.push("promotions".to_owned());
        }
        let own_form = match (movers.len(), turned.first()) {
            (_, None) => None,
            (1, Some(&kind)) if !promotion.only_on_capture && !self.limited().contains(&kind) => {
                Some(self.kinds[kind].name.clone())
            }
            (1, Some(&kind)) if promotion.only_on_capture && !self.limited().contains(&kind) => {
                Some(format!("(if captures then {} else none)", self.kinds[kind].name))
            }
            _ => {
                let is_plain = !promotion.only_on_capture && turned.is_disjoint(&self.limited());
                self.refuse_if(
                    !is_plain,
                    "promotedPieceType",
                    "with limits, for several types that also promote by choice",
                );
                let row = |&kind: &usize| {
                    Some((
                        self.kinds[kind].name.clone(),
                        self.kinds[self.kind_of(self.kinds[kind].acts_as, true)?].name.clone(),
                    ))
                };
                self.draft.code(table("own-promotion", movers.iter().filter_map(row)));
                Some("own-promotion(mover)".to_owned())
            }
        };
        options.extend(own_form);
        let mut change = format!("become {}", options.join(" | "));
        if self.marks_promotions() {
            change += "; it.was-pawn = true";
        }
        let optional = if change.contains(';') { format!("may {{ {change} }}") } else { format!("may {change}") };
        let (body, verb) = match (promotion.pawns_may_defer, promotion.no_deferring_on_last_rank) {
            (false, _) => (change, "is promoted"),
            (true, false) => (optional, "may be promoted"),
            (true, true) => (
                format!("if it in last-rank {{ {change} }} else {{ {optional} }}"),
                "may be promoted, and must be on the last rank",
            ),
        };
        let meets_zone = SIDES.into_iter().any(|side| !self.passed_cells(side).is_disjoint(&zone[side]));
        let mut exempt = Vec::from_iter(self.may_drop_in(&movers, &zone).then_some("place"));
        exempt.extend((meets_zone && self.variant.en_passant.is_narrow).then_some("en-passant"));
        exempt
            .extend((!movers.is_disjoint(&self.of_types(&self.variant.castling.partners[WHITE]))).then_some("castle"));
        let side = is_one_sided.then(|| format!("me == {}", if promotes[WHITE] { "white" } else { "black" }));
        let when = layout::when([side.filter(|_| condition == "true").unwrap_or(condition), self.not_by(&exempt)]);
        let head = format!("after promotion of {} on {}{when}", self.union(&movers), self.zone(&zone));
        let target =
            if turned.is_empty() { String::new() } else { format!(" It may become {}.", self.any_of(&turned)) };
        let sentence = match options.as_slice() {
            [_] if !self.promotes_by_choice() && turned.is_empty() && !promotion.pawns_may_defer => {
                format!(
                    "{} can't go to {}, having nothing to be promoted to.",
                    capitalised(&self.any_of(&movers)),
                    self.zone_words("its", &zone)
                )
            }
            _ => format!(
                "{} that reaches {} {verb}.{target}",
                capitalised(&self.any_of(&movers)),
                self.zone_words("its", &zone)
            ),
        };
        let in_setup: Kinds = self.men.keys().map(|&(_, kind)| kind).collect();
        let fits = format!("{} {}", self.union(&in_setup), self.variant.setup.walls.is_empty());
        let is_same_list = !self.limited().is_empty() || choices[0] != choices[1];
        self.draft.rule(sentence, block(&head, &[body])).fits = if is_same_list { String::new() } else { fits };
    }

    fn may_drop_in(&self, kinds: &Kinds, zone: &Sided<Region>) -> bool {
        let drops = &self.variant.drops;
        let is_barred = |&kind: &usize| self.kinds[kind].acts_as == Type::PAWN && !drops.pawns_in_promotion_zone;
        let may_reach = |side: usize| drops.zone[side].as_ref().is_none_or(|it| !it.is_disjoint(&zone[side]));
        !kinds.iter().all(is_barred) && SIDES.into_iter().any(may_reach)
    }

    /// Whether turning over can't be told from the move alone, as progress must.
    pub(super) fn needs_promoting_move(&self) -> bool {
        let promotion = &self.variant.promotion;
        let is_uncertain = !promotion.is_compulsory || !self.limited().is_empty();
        is_uncertain && !self.quiet_promoters().is_empty()
    }

    /// The kinds whose turning over is progress when their move would not be.
    pub(super) fn quiet_promoters(&self) -> Kinds {
        let promotion = &self.variant.promotion;
        let matters = self.variant.draws.idle_turns > 0 && !promotion.demotes && !promotion.only_on_capture;
        self.turning().into_iter().filter(|&kind| matters && !self.always_progresses(kind)).collect()
    }

    /// When a move may turn its piece over.
    pub(super) fn turning_condition(&self) -> String {
        let promotion = &self.variant.promotion;
        let is_anywhere = promotion.zone.iter().all(|zone| self.on_board(zone) == self.board_cells());
        let place = match promotion.only_on_entry {
            _ if is_anywhere => "true",
            true => "from in camp and captures or from not in camp and to in camp",
            false => "from in camp or to in camp",
        };
        layout::all([place, if promotion.only_on_capture { "captures" } else { "true" }].map(str::to_owned))
    }

    fn by_turning(&mut self) {
        let (promotion, turning) = (&self.variant.promotion, self.turning());
        let zone = self.zone_for(SIDES.map(|side| turning.iter().any(|&kind| self.kinds[kind].owners[side])));
        let condition = self.turning_condition();
        if condition.contains("camp") {
            self.draft.code(format!("define camp = {}", self.zone(&zone)));
        }
        let rows = turning.iter().map(|&kind| (self.kinds[kind].name.clone(), self.union(&self.turned(kind))));
        self.draft.code(table("promoted", rows));
        let results: Kinds = turning.iter().flat_map(|&kind| self.turned(kind)).collect();
        let options = self.with_room("promoted(mover)", &results);
        let occasion = match (condition.contains("camp"), promotion.only_on_entry) {
            (false, _) => String::new(),
            (true, true) => format!(" that enters {}, or starts there and captures,", self.zone_words("its", &zone)),
            (true, false) => format!(" that starts or ends on {}", self.zone_words("its", &zone)),
        };
        let sentence = format!(
            "A {}{occasion} {} {}.",
            if promotion.only_on_capture { "capture" } else { "move" },
            match (promotion.is_compulsory, promotion.demotes) {
                (true, true) => "promotes or demotes",
                (true, false) => "promotes",
                (false, true) => "may promote or demote",
                (false, false) => "may promote",
            },
            self.any_of(&turning)
        );
        let overlaps = SIDES.into_iter().any(|side| !self.pawns(side).is_disjoint(&turning));
        let has_first_moves = turning.iter().any(|&kind| self.gaits(kind).iter().any(|gait| !gait.is_plain()));
        if self.needs_promoting_move() {
            self.refuse_if(
                has_first_moves || overlaps,
                "promotedPieceType",
                "for a type with special moves, under `nMoveRule`",
            );
            let body = [format!("go to {STEP_OR_TAKE}"), format!("require {condition}"), format!("become {options}")];
            let body: Vec<String> = body.into_iter().filter(|statement| statement != "require true").collect();
            self.draft.rule(&sentence, block(&format!("move promote of {}", self.union(&turning)), &body));
            self.draft.code("attacks ignore promote");
            if !promotion.is_compulsory {
                return;
            }
        }
        let mut conditions = vec![self.not_by(&["place", "pass", "castle", "en-passant", "promote"]), condition];
        conditions.extend(overlaps.then(|| "to is kind(mover)".to_owned()));
        conditions.extend(promotion.is_compulsory.then(|| format!("any({options})")));
        let name = if self.has("promotion") { "piece-promotion" } else { "promotion" };
        let body = match (promotion.is_compulsory, self.has("promote")) {
            (true, true) => "require false".to_owned(),
            (true, false) => format!("become {options}"),
            (false, _) => format!("may become {options}"),
        };
        self.draft.rule(sentence, block(&format!("after {name}{}", layout::when(conditions)), &[body]));
    }
}
