//! Moves that need rules of their own: first moves, and captures on the way.

use super::{
    Writer,
    draft::block,
    kinds::Kinds,
    layout::{group, operand},
    patterns::{Pattern, directions, swap_turns},
    words::capitalised,
};
use crate::model::{Cell, Gait, Origin, Path, Region, SIDES, Sided, Vector, WHITE, unit};

const MOST_RULES: usize = 50;

/// Gaits of the same origin and effect, and the kinds that have just these.
struct Special {
    gaits: Vec<Gait>,
    kinds: Kinds,
}

impl Writer<'_> {
    pub(super) fn special_moves(&mut self) {
        let specials = self.specials();
        if specials.len() > MOST_RULES {
            return self.refuse("customPiece1", "with so many special moves");
        }
        let unmoved: Kinds = specials
            .iter()
            .filter(|it| it.gaits[0].origin == Origin::Unmoved)
            .flat_map(|it| it.kinds.clone())
            .collect();
        if !unmoved.is_empty() {
            self.draft.code(format!("var fresh: cells = {}, until touched", self.union(&unmoved)));
        }
        let can_take = SIDES.map(|side| !self.takers(side).is_empty() && !self.passed_cells(side).is_empty());
        let passing: Vec<&Special> = specials.iter().filter(|special| self.can_be_taken(special, can_take)).collect();
        let is_straight = |gait: &Gait| gait.vectors.iter().all(|&(x, y)| x == 0 && y > 0);
        let needs_passer = passing.iter().any(|special| !special.gaits.iter().all(is_straight));
        for special in &specials {
            let passes = self.can_be_taken(special, can_take);
            match special.gaits[0].path {
                Path::Locust { .. } => self.locust(special),
                Path::Return => self.rest(special),
                _ => self.first_move(special, passes, passes && needs_passer),
            }
        }
        if !passing.is_empty() {
            self.en_passant(&passing.iter().flat_map(|special| special.kinds.clone()).collect(), needs_passer);
        }
    }

    fn specials(&self) -> Vec<Special> {
        let mut specials: Vec<Special> = Vec::new();
        for kind in 0..self.kinds.len() {
            let mut groups: Vec<Vec<Gait>> = Vec::new();
            for gait in self.gaits(kind).iter().filter(|gait| !gait.is_plain() && self.may_start(kind, gait)) {
                let effect = |it: &Gait| {
                    let path = matches!(it.path, Path::Locust { .. } | Path::Return).then(|| it.path.clone());
                    (it.origin.clone(), it.steps, it.captures, it.passes, path)
                };
                match groups.iter_mut().find(|group| effect(&group[0]) == effect(gait)) {
                    Some(group) => group.push(gait.clone()),
                    None => groups.push(vec![gait.clone()]),
                }
            }
            for gaits in groups {
                let is_like = |other: usize| {
                    self.confines(other) == self.confines(kind) && self.is_pawnlike(other) == self.is_pawnlike(kind)
                };
                match specials.iter_mut().find(|it| it.gaits == gaits && it.kinds.iter().all(|&other| is_like(other))) {
                    Some(special) => _ = special.kinds.insert(kind),
                    None => specials.push(Special { gaits, kinds: Kinds::from([kind]) }),
                }
            }
        }
        specials
    }

    fn may_start(&self, kind: usize, gait: &Gait) -> bool {
        let reach = gait.reach(self.longest_side());
        SIDES.into_iter().any(|side| {
            self.kinds[kind].owners[side]
                && self.has_origin(side, kind, gait)
                && self.journeys(side, &gait.origin, &reach).next().is_some()
        })
    }

    /// A first move is only for the pieces of the set-up.
    pub(super) fn has_origin(&self, side: usize, kind: usize, gait: &Gait) -> bool {
        gait.origin != Origin::Unmoved || self.men.contains_key(&(side, kind))
    }

    /// Each cell of `origin` with each vector of `reach` that ends on the board, turned as `side` plays it.
    fn journeys(&self, side: usize, origin: &Origin, reach: &Region) -> impl Iterator<Item = (Cell, Vector)> {
        let (sign, board) = (if side == WHITE { 1 } else { -1 }, self.board_cells());
        let origins = if let Origin::Zone(zone) = origin { &zone[side] & &board } else { board.clone() };
        let all =
            origins.into_iter().flat_map(move |cell| reach.iter().map(move |(x, y)| (cell, (sign * x, sign * y))));
        all.filter(move |&((file, rank), (x, y))| board.contains(&(file + x, rank + y)))
    }

    /// The cells that such moves might pass over. For an oblique leap, that is where it ends.
    pub(super) fn passed_over(&self, side: usize, origin: &Origin, reach: &Region) -> Region {
        let mut cells = Region::new();
        for ((file, rank), (x, y)) in self.journeys(side, origin, reach) {
            match unit((x, y)) {
                Some((a, b)) => cells.extend((1..x.abs().max(y.abs())).map(|n| (file + a * n, rank + b * n))),
                None => _ = cells.insert((file + x, rank + y)),
            }
        }
        cells
    }

    /// `can_take` says who ever has a capture en passant.
    fn can_be_taken(&self, special: &Special, can_take: Sided<bool>) -> bool {
        let is_owned = |side: usize| special.kinds.iter().any(|&kind| self.kinds[kind].owners[side]);
        special.gaits[0].passes && SIDES.into_iter().any(|side| is_owned(1 - side) && can_take[side])
    }

    /// Its only step is forward.
    fn is_pawnlike(&self, kind: usize) -> bool {
        Pattern::of(self.gaits(kind).iter().filter(|it| it.is_plain() && it.steps))
            == Pattern::of([&Gait::new([(0, 1)], Path::Leap)])
    }

    pub(super) fn free_name(&self, stem: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        [stem.to_owned()].into_iter().chain(numbered).find(|name| !self.has(name)).unwrap_or_default()
    }

    /// The head of the rule, and how its sentence begins.
    fn opening(&self, stem: &str, special: &Special) -> (String, String) {
        let head = format!("move {} of {}", self.free_name(stem), self.union(&special.kinds));
        let who = self.any_of(&special.kinds);
        match &special.gaits[0].origin {
            Origin::Anywhere => (head, capitalised(&who)),
            Origin::Zone(zone) => {
                let on = Some(self.zone(zone))
                    .filter(|zone| zone != "cells")
                    .map_or(String::new(), |it| format!(" on {it}"));
                (head + &on, format!("From {}, {who}", self.zone_words("its", zone)))
            }
            Origin::Unmoved if special.kinds.is_disjoint(&self.always_royal()) => {
                (head + " on fresh", format!("On its first move, {who}"))
            }
            Origin::Unmoved => {
                (head + " on fresh when not in-check", format!("On its first move, unless in check, {who}"))
            }
        }
    }

    fn first_move(&mut self, special: &Special, passes: bool, marks_passer: bool) {
        let (gait, kind) = (&special.gaits[0], *special.kinds.first().expect("it has a kind"));
        let pattern = Pattern::of(&special.gaits);
        let advances = |far: i32| pattern == Pattern::of([&Gait::new([(0, far)], Path::Lame)]) && !gait.captures;
        let stem = if advances(2) {
            "double-step"
        } else if advances(3) {
            "triple-step"
        } else {
            "first-move"
        };
        let (head, opening) = self.opening(stem, special);
        let zone = self.limit(&self.variant.en_passant.zone).map(|[white, black]| [black, white]);
        let leaves = |side: usize, zone: &Region| {
            self.has_origin(side, kind, gait)
                && !self.passed_over(side, &gait.origin, &gait.reach(self.longest_side())).is_subset(zone)
        };
        let is_limited = zone.as_ref().is_some_and(|zone| SIDES.into_iter().any(|side| leaves(side, &zone[side])));
        let within =
            zone.filter(|_| is_limited).map_or(String::new(), |zone| format!(" & {}", operand(&self.zone(&zone))));
        self.refuse_if(
            marks_passer && is_limited,
            "enPassantRegion",
            "where a piece passes other than straight forward",
        );
        let (mut body, over) = if advances(2) && self.is_pawnlike(kind) {
            (
                vec!["let over = mover.steps(from) & empty".to_owned(), "go to mover.steps(over) & empty".to_owned()],
                "over",
            )
        } else {
            let confines =
                self.confines(kind).map_or(String::new(), |zone| format!(" & {}", operand(&self.zone(&zone))));
            let go = format!("go to {}(from) & {}{confines}", group(&pattern.code(self, kind)), targets(gait));
            (vec![go], "span(from, to) - from & empty")
        };
        body.extend(passes.then(|| format!("passed += {over}{within}")));
        body.extend(marks_passer.then(|| "passer = to".to_owned()));
        let purpose = if !gait.captures {
            ", without capturing"
        } else if !gait.steps {
            ", only to capture"
        } else {
            ""
        };
        self.draft.rule(format!("{opening} also {}{purpose}.", pattern.words(self)), block(&head, &body));
        if gait.captures && gait.origin == Origin::Unmoved && head.contains("in-check") {
            self.refuse("customPiece1", "where a royal piece captures with a first move");
        }
    }

    fn locust(&mut self, special: &Special) {
        let gait = &special.gaits[0];
        let Path::Locust { approach, onward } = &gait.path else { return };
        let vectors: Region = special.gaits.iter().flat_map(|gait| gait.vectors.clone()).collect();
        let is_even = vectors.iter().all(|&(x, y)| vectors.contains(&(-x, y))) && swap_turns(onward) == *onward;
        self.refuse_if(!is_even, "customPiece1", "where a capture on the way differs to the left and the right");
        let way = format!("{}{approach}", group(&directions(&vectors)));
        let back = if gait.steps { " | from" } else { "" };
        let body = [
            format!("choose prey in {}(from) & enemy", group(&way)),
            format!("let beyond = ({way} [prey] {onward})(from) & {}", operand(&format!("{}{back}", targets(gait)))),
            "capture prey".to_owned(),
            "go to beyond".to_owned(),
        ];
        let (head, opening) = self.opening("sweep", special);
        let ends = if onward == "turn(180)" {
            "the cell that it came from"
        } else if !gait.captures {
            "an empty cell"
        } else if gait.steps {
            "an empty cell or a second enemy"
        } else {
            "a second enemy"
        };
        let sentence = format!("{opening} may also capture an enemy on its way, and go on to {ends}.");
        self.draft.rule(sentence, block(&head, &body));
    }

    fn rest(&mut self, special: &Special) {
        let cells = group(&directions(&special.gaits.iter().flat_map(|gait| gait.vectors.clone()).collect()));
        let (head, opening) = self.opening("rest", special);
        let body = [format!("require any({cells}(from) & empty)"), "choose here in from".to_owned()];
        self.draft.rule(format!("{opening} may also go to an empty cell and back, which passes."), block(&head, &body));
    }
}

fn targets(gait: &Gait) -> &'static str {
    match (gait.steps, gait.captures) {
        (true, true) => "open",
        (true, false) => "empty",
        (false, _) => "enemy",
    }
}
