//! Cells from which a piece could never move again.

use super::{
    Writer,
    draft::{block, table},
    kinds::Kinds,
    layout,
};
use crate::model::{Origin, Region, SIDES, WHITE};

impl Writer<'_> {
    /// Where a kind has no step that stays on the board.
    fn dead_cells(&self, side: usize, kind: usize) -> Region {
        let (board, sign) = (&self.variant.cells() - &self.variant.setup.walls, if side == WHITE { 1 } else { -1 });
        let far = self.longest_side();
        let steps = self.gaits(kind).iter().filter(|it| it.steps && it.origin == Origin::Anywhere);
        let reach: Region = steps.flat_map(|gait| gait.reach(far)).collect();
        let is_dead = |&&(file, rank): &&(i32, i32)| {
            !reach.iter().any(|(x, y)| board.contains(&(file + sign * x, rank + sign * y)))
        };
        board.iter().filter(is_dead).copied().collect()
    }

    pub(super) fn dead_ends(&mut self) {
        if !self.variant.movement.no_dead_ends || self.variant.drops.are_free {
            return;
        }
        self.refuse_if(self.makes_walls(), "immobilityIllegal", "with walls that appear in play");
        let promotion = &self.variant.promotion;
        let dead = |kind: usize| SIDES.map(|side| self.dead_cells(side, kind));
        let mortal: Kinds = (0..self.kinds.len()).filter(|&kind| dead(kind).iter().any(|it| !it.is_empty())).collect();
        let must_promote = |side: usize, kind: usize| {
            let by_turning = self.turning().contains(&kind) && promotion.is_compulsory && !promotion.only_on_capture;
            let by_choice = self.pawns(side).contains(&kind) && !promotion.pawns_may_defer;
            (by_choice || by_turning && self.limited().is_empty()) && dead(kind)[side].is_subset(&promotion.zone[side])
        };
        let may_stray = |&kind: &usize| {
            !self.gaits(kind).is_empty()
                && SIDES.into_iter().any(|side| self.kinds[kind].owners[side] && !must_promote(side, kind))
        };
        let strays = mortal.iter().any(may_stray);
        let is_dropped = |&kind: &usize| self.held().contains(&kind) || self.variant.drops.may_promote;
        let drops = self.has_drops() && mortal.iter().any(is_dropped);
        if !strays && !drops {
            return;
        }
        let rows: Vec<_> = mortal.iter().map(|&kind| (self.kinds[kind].name.clone(), self.zone(&dead(kind)))).collect();
        self.draft.code(table("dead-ends", rows));
        if strays {
            // A forbid would also stop such a move from giving check.
            let when = layout::when([
                self.not_by(&["place", "pass", "castle", "en-passant"]),
                "to in dead-ends(mover)".to_owned(),
            ]);
            let sentence = "A piece may not go where it could never move again, unless it is promoted there.";
            self.draft
                .rule(sentence, block(&format!("after dead-end{when}"), &["require to is not kind(mover)".to_owned()]));
        }
        if drops {
            let code = match self.has("promoted-drop") {
                true => "after dead-drop when rule is place { require to not in dead-ends(kind(to)) }",
                false => "forbid dead-drop when rule is place and to in dead-ends(mover)",
            };
            self.draft.rule("A piece may not be dropped where it could never move.", code);
        }
    }
}
