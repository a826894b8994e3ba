//! Capturing a piece on a cell that it has just passed over.

use super::{
    Writer,
    draft::block,
    kinds::Kinds,
    layout::{self, group, operand},
    patterns::Pattern,
    words::capitalised,
};
use crate::model::{Gait, Origin, Region, SIDES, Sided, Type};

impl Writer<'_> {
    /// The cells on which `side` might capture en passant.
    pub(super) fn passed_cells(&self, side: usize) -> Region {
        // Many gaits may go the same ways, and each way is followed from every cell.
        let mut reaches: Vec<(&Origin, Region)> = Vec::new();
        for kind in self.kinds_where(|kind| kind.owners[1 - side]) {
            for gait in self.gaits(kind).iter().filter(|gait| gait.passes && self.has_origin(1 - side, kind, gait)) {
                let reach = gait.reach(self.longest_side());
                match reaches.iter_mut().find(|(origin, _)| **origin == gait.origin) {
                    Some((_, known)) => known.extend(reach),
                    None => reaches.push((&gait.origin, reach)),
                }
            }
        }
        let passed = reaches.iter().flat_map(|(origin, reach)| self.passed_over(1 - side, origin, reach));
        let zone = &self.variant.en_passant.zone[side];
        passed.filter(|cell| zone.as_ref().is_none_or(|zone| zone.contains(cell))).collect()
    }

    pub(super) fn takers(&self, side: usize) -> Kinds {
        let listed = self.of_types(&self.variant.en_passant.takers[side]);
        let can =
            |&kind: &usize| self.kinds[kind].owners[side] && self.gaits(kind).iter().any(|it| it.takes_en_passant);
        listed.into_iter().filter(can).collect()
    }

    pub(super) fn en_passant(&mut self, passers: &Kinds, has_passer: bool) {
        let takers: Sided<Kinds> =
            SIDES.map(|side| if self.passed_cells(side).is_empty() { Kinds::new() } else { self.takers(side) });
        let mut groups: Vec<(String, Kinds)> = Vec::new();
        for &kind in takers[0].union(&takers[1]) {
            let cells = self.passant_cells(kind);
            match groups.iter_mut().find(|group| group.0 == cells) {
                Some(group) => _ = group.1.insert(kind),
                None => groups.push((cells, Kinds::from([kind]))),
            }
            let is_barred =
                |side: usize| self.confines(kind).is_some_and(|zone| !self.passed_cells(side).is_subset(&zone[side]));
            let is_pawn = self.kinds[kind].acts_as == Type::PAWN;
            self.refuse_if(is_pawn && SIDES.into_iter().any(is_barred), "mobilityRegionWhitePawn", "with en passant");
        }
        let victim = if has_passer { "passer" } else { "ride(backward)(to)" };
        let mut names = Vec::new();
        for (cells, kinds) in groups {
            let (movers, condition) = self.movers(&takers.each_ref().map(|takers| takers & &kinds));
            let name = self.free_name("en-passant");
            let body = [
                format!("go to {cells} & passed & empty"),
                format!("capture one of {victim} & enemy & {}", operand(&self.union(passers))),
            ];
            let sentence = format!(
                "{} that has just passed over a cell may be captured there by {}, as if it had stopped there.",
                capitalised(&self.any_of(passers)),
                self.any_of(&movers)
            );
            let head = format!("move {name} of {}{}", self.union(&movers), layout::when([condition]));
            self.draft.rule(sentence, block(&head, &body));
            names.push(format!("can {name}"));
        }
        let qualities = format!("until next turn ends or touched, counts if {}", names.join(" or "));
        self.draft.code(format!("var passed: cells, {qualities}"));
        if has_passer {
            self.draft.code(format!("var passer: cells, {qualities}"));
        }
        self.draft.code("notation { en-passant-field passed }");
    }

    fn passant_cells(&self, kind: usize) -> String {
        let plain = || self.gaits(kind).iter().filter(|gait| gait.is_plain());
        let pattern = Pattern::of(plain().filter(|gait| gait.takes_en_passant));
        let is_all = pattern == Pattern::of(plain().filter(|gait| gait.captures));
        let cells = if is_all {
            "mover.captures(from)".to_owned()
        } else {
            format!("{}(from)", group(&pattern.code(self, kind)))
        };
        let reach = |wanted: fn(&Gait) -> bool| -> Region {
            plain().filter(|it| wanted(it)).flat_map(|it| it.reach(12)).collect()
        };
        let overlaps = !reach(|gait| gait.steps).is_disjoint(&reach(|gait| gait.takes_en_passant));
        if overlaps && self.variant.en_passant.is_narrow { format!("{cells} - mover.steps(from)") } else { cells }
    }
}
