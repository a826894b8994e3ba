//! The moves that start the count of idle turns afresh.

use super::{
    Writer,
    kinds::Kinds,
    layout::{self, group},
    patterns::directions,
    words,
};
use crate::model::{Origin, Region, SIDES};

impl Writer<'_> {
    /// A kind's moves without capture that it couldn't take back, and those that it could.
    fn one_way(&self, kind: usize) -> (Region, Region) {
        let far = self.longest_side() - 1;
        let steps = || self.gaits(kind).iter().filter(|gait| gait.steps);
        let back: Region = steps().filter(|it| it.origin == Origin::Anywhere).flat_map(|it| it.reach(far)).collect();
        steps().flat_map(|gait| gait.reach(far)).partition(|&(x, y)| !back.contains(&(-x, -y)))
    }

    fn progressing(&self, side: usize) -> Kinds {
        self.of_types(&self.variant.draws.progressing[side])
    }

    pub(super) fn always_progresses(&self, kind: usize) -> bool {
        let is_listed = |side: usize| !self.kinds[kind].owners[side] || self.progressing(side).contains(&kind);
        SIDES.into_iter().all(is_listed) && self.one_way(kind).1.is_empty()
    }

    /// Whether a pass can be progress, as when it is made in the name of a pawn.
    pub(super) fn passes_progress(&self) -> bool {
        self.passes_without_king() && SIDES.into_iter().any(|side| !self.progressing(side).is_empty())
    }

    pub(super) fn progress(&mut self) {
        let (mut terms, mut deeds) = (vec!["captures".to_owned()], vec!["captures".to_owned()]);
        let whole = SIDES.map(|side| {
            self.progressing(side).into_iter().filter(|&it| self.one_way(it).1.is_empty()).collect::<Kinds>()
        });
        let (movers, condition) = self.movers(&whole);
        if !movers.is_empty() {
            terms.push(layout::all([format!("mover is {}", self.union(&movers)), condition]));
            deeds.push(format!("moves of {}", self.any_of(&movers)));
        }
        for kind in (&self.progressing(0) | &self.progressing(1)).difference(&movers) {
            let (one_way, both_ways) = self.one_way(*kind);
            if one_way.is_empty() {
                continue;
            }
            let is_by_rank = one_way.iter().all(|it| it.1 > 0) && both_ways.iter().all(|it| it.1 <= 0);
            let mirrored: Region = one_way.iter().map(|&(x, y)| (-x, y)).collect();
            let leaps = group(&layout::sided([directions(&one_way), directions(&mirrored)]));
            let test = if is_by_rank { "rank(to) > rank(from)".to_owned() } else { format!("to in {leaps}(from)") };
            let (_, side) = self.movers(&SIDES.map(|side| &self.progressing(side) & &Kinds::from([*kind])));
            terms.push(layout::all([format!("mover is {}", self.kinds[*kind].name), side, test]));
            deeds.push(format!("moves that {} can't take back", self.any_of(&Kinds::from([*kind]))));
        }
        if self.has_drops() {
            terms.push("rule is place".to_owned());
            deeds.push("drops".to_owned());
        }
        let promotions = self.promoting_terms();
        deeds.extend((!promotions.is_empty()).then(|| "promotions".to_owned()));
        terms.extend(promotions);
        let sentence = format!("{} are progress.", words::capitalised(&words::listed(&deeds, "and")));
        self.draft.rule(sentence, format!("progress when {}", terms.join(" or ")));
    }

    /// Promotions by moves that would not be progress anyway.
    fn promoting_terms(&mut self) -> Vec<String> {
        let mut terms = Vec::new();
        if self.variant.draws.idle_turns == 0 {
            return terms;
        }
        let pawns = SIDES
            .map(|side| self.pawns(side).into_iter().filter(|&kind| !self.always_progresses(kind)).collect::<Kinds>());
        let (movers, condition) = self.movers(&pawns);
        if !movers.is_empty() && self.promotes_by_choice() {
            let may_defer = self.variant.promotion.pawns_may_defer && self.variant.en_passant.is_narrow;
            self.refuse_if(
                may_defer,
                "mandatoryPawnPromotion",
                "under `nMoveRule`, for pawns whose moves are not all progress",
            );
            let zone = layout::group(&self.zone(&self.variant.promotion.zone));
            terms.push(layout::all([format!("mover is {}", self.union(&movers)), condition, format!("to in {zone}")]));
        }
        if self.needs_promoting_move() {
            terms.push("rule is promote".to_owned());
        } else if !self.quiet_promoters().is_empty() {
            let movers = format!("mover is {}", self.union(&self.quiet_promoters()));
            terms.push(layout::all([movers, self.not_by(&["pass", "castle"]), self.turning_condition()]));
        }
        terms
    }
}
