//! Which pieces are subject to check, and the moves that check makes illegal.

use super::{
    Writer,
    draft::SELF_CHECK,
    kinds::Kinds,
    layout::{self, operand},
    words,
};
use crate::model::{SIDES, Type};

impl Writer<'_> {
    /// The types whose last pieces are subject to check.
    fn vital_types(&self) -> Vec<Type> {
        let extinction = &self.variant.extinction;
        let is_vital =
            |&of: &Type| extinction.is_royal && of != Type::ALL && of != Type::KING && !self.of_type(of).is_empty();
        extinction.types.iter().copied().filter(is_vital).collect()
    }

    /// The most pieces of these kinds that a player could ever have.
    fn most(&self, side: usize, kinds: &Kinds, safe: &Kinds) -> i32 {
        let changes_sides = self.variant.drops.keeps_captures && self.has_drops();
        let may_join = |&(owner, kind): &(usize, usize)| {
            let base = self.kind_of(self.kinds[kind].base, false).unwrap_or(kind);
            (owner == side || changes_sides && !safe.contains(&kind))
                && !self.descendants(side, if changes_sides { base } else { kind }).is_disjoint(kinds)
        };
        let counts = self.men.iter().filter(|(men, _)| may_join(men)).map(|(_, count)| count);
        if self.variant.drops.are_free { i32::MAX } else { counts.sum() }
    }

    /// Whether there can never be so many vital pieces that they are free of check, and none turns into another sort.
    fn vital_are_always_royal(&self) -> bool {
        *self.vital_are_always_royal.get_or_init(|| self.vital_stay_few_and_royal())
    }

    fn vital_stay_few_and_royal(&self) -> bool {
        let types = self.vital_types();
        let royal: Kinds = types.iter().chain([&Type::KING]).flat_map(|&of| self.of_type(of)).collect();
        let are_few = |side: usize| {
            types.iter().all(|&of| {
                self.most(side, &self.of_type(of), &royal) <= self.variant.extinction.count.saturating_add(1)
            })
        };
        let keeps_rank = |side: usize, kind: usize| {
            let next = self.successors(side, kind);
            let is_turned_royal = |next: &usize| self.kinds[*next].is_promoted && royal.contains(next);
            if royal.contains(&kind) { next.is_subset(&royal) } else { !next.iter().any(is_turned_royal) }
        };
        SIDES.into_iter().all(|side| are_few(side) && (0..self.kinds.len()).all(|kind| keeps_rank(side, kind)))
    }

    fn vital(&self) -> Kinds {
        self.vital_types().into_iter().flat_map(|of| self.of_type(of)).collect()
    }

    pub(super) fn always_royal(&self) -> Kinds {
        let kings = &self.of_type(Type::KING) | &self.of_types(&self.variant.royal);
        if self.vital_are_always_royal() { &kings | &self.vital() } else { kings }
    }

    pub(super) fn sometimes_royal(&self) -> Kinds {
        if self.vital_are_always_royal() { Kinds::new() } else { self.vital() }
    }

    pub(super) fn has_check(&self) -> bool {
        !self.always_royal().is_empty() || !self.sometimes_royal().is_empty()
    }

    pub(super) fn has_several_royals(&self) -> bool {
        let royal = self.always_royal();
        SIDES.into_iter().any(|side| self.most(side, &royal, &royal) > 1)
    }

    pub(super) fn royalty(&mut self) {
        let (kings, royal, extinction) = (self.of_type(Type::KING), self.always_royal(), &self.variant.extinction);
        let is_crowned =
            |side: usize, kind: usize| !royal.contains(&kind) && !self.successors(side, kind).is_disjoint(&kings);
        let crowns = SIDES.into_iter().any(|side| (0..self.kinds.len()).any(|kind| is_crowned(side, kind)));
        let has_two = SIDES.into_iter().any(|side| self.most(side, &kings, &royal) > 1);
        self.refuse_if(
            !kings.is_empty() && (crowns || has_two),
            "king",
            "where a player may have two, or gain one; make it a `commoner`",
        );
        self.refuse_if(
            extinction.is_royal && extinction.types.contains(&Type::ALL),
            "extinctionPseudoRoyal",
            "for `*`",
        );
        if !self.sometimes_royal().is_empty() {
            return self.guarded();
        }
        if royal.is_empty() {
            return self.draft.remove("self-check");
        }
        let name = self.called(&royal);
        let (mut sentence, mut code) = (format!("You may not leave your {name} under attack"), SELF_CHECK.to_owned());
        if self.variant.captures.explode {
            let reaches_far =
                royal.iter().any(|&kind| self.gaits(kind).iter().any(|it| it.captures && it.reach(2) != it.reach(1)));
            self.refuse_if(reaches_far, "blastOnCapture", "with a pseudo-royal piece that captures at a distance");
            let is_pawn = !royal.is_disjoint(&self.of_type(Type::PAWN));
            self.refuse_if(is_pawn, "blastOnCapture", "with pseudo-royal pawns");
            let own_blast = "forbid own-blast when captures and (mover is royal or to in around(mine & royal))";
            self.draft.rule(format!("You may not blow up your own {name}."), own_blast);
            if self.has("explosion") && !self.of_types(&self.variant.captures.petrified).is_empty() {
                code += " or captures and afterwards suppose { discard to } in-check";
                sentence += ", nor shield it with a wall that the move makes";
            }
            code += " unless captures and to in around?(enemy & royal)";
            sentence += ", unless you blow up the enemy's";
        }
        let stony = &royal & &self.of_types(&self.variant.captures.petrified);
        if !stony.is_empty() && !self.variant.captures.explode {
            let code = format!("forbid no-petrifying when captures and mover is {}", self.union(&stony));
            self.draft.rule(format!("The {} may not capture.", self.called(&stony)), code);
        }
        if self.has("gates") && !kings.is_empty() {
            code += " or from in gates and afterwards suppose { discard from - to } in-check";
            sentence += ", nor shield it with a piece that enters";
        }
        if self.has_bikjang() && self.has_passes() {
            code += " unless rule is pass and facing";
            sentence += ", except by passing while the kings face each other";
        }
        self.draft.rule(sentence + ".", code);
    }

    /// Royalty that depends on how many of a type the player has, as counted before the move.
    fn guarded(&mut self) {
        let (extinction, captures) = (&self.variant.extinction, &self.variant.captures);
        let is_mixed = captures.explode || self.makes_walls() || self.has("gates") || self.has_bikjang();
        self.refuse_if(
            is_mixed,
            "extinctionPseudoRoyal",
            "for a type whose numbers vary, with explosions, walls, gating or bikjang",
        );
        let (types, most) = (self.vital_types(), extinction.count + 1);
        let each = |form: &str, between: &str| {
            types
                .iter()
                .map(|&of| form.replace("SORT", &self.union(&self.of_type(of))))
                .collect::<Vec<_>>()
                .join(between)
        };
        let vital = self.vital();
        let few = if most == 1 { "only one".to_owned() } else { format!("at most {}", words::number(most)) };
        let mut checks =
            Vec::from_iter((!self.always_royal().is_empty()).then(|| "any(mine & royal & attacked)".to_owned()));
        checks.extend(extinction.duple_check.then(|| format!("{} in attacked", self.among("mine", &vital))));
        let is_chosen =
            SIDES.into_iter().any(|side| !self.pawns(side).is_empty() && !self.choices(side).is_disjoint(&vital));
        let mut exposed =
            "is-scarce(sort) and afterwards any((mine & sort - to | if mover is sort then to else none) & attacked)"
                .to_owned();
        if is_chosen {
            let chosen = self.union(&(&self.choices(0) | &self.choices(1)));
            exposed = format!(
                "if mover is not sort and afterwards to is sort & {} then afterwards any(scarce(sort) & attacked) else ({exposed})",
                operand(&chosen)
            );
        }
        if self.has_drops() {
            exposed = format!("({exposed}) or rule is place and mover is sort and afterwards to in attacked");
        }
        let (guarded, exposes) = (each("scarce(SORT)", " | "), each("exposes(SORT)", " or "));
        let sentence = format!(
            "{} is subject to check while its owner has {few} of its kind.",
            words::capitalised(&self.any_of(&vital))
        );
        self.draft.code(format!("define is-scarce(sort) = count(mine & sort) <= {most}"));
        self.draft.code("define scarce(sort) = if is-scarce(sort) then mine & sort else none");
        self.draft.rule(sentence, format!("define guarded = {guarded}"));
        let duple = if extinction.duple_check { "An attack on all of them at once is check too." } else { "" };
        let any_guarded = ["any(guarded & attacked)".to_owned()];
        self.draft.rule(
            duple,
            format!(
                "define in-check = {}",
                any_guarded.iter().chain(&checks).cloned().collect::<Vec<_>>().join(" or ")
            ),
        );
        self.draft.code(format!("define exposes(sort) = {exposed}"));
        let (king, duple): (Vec<String>, Vec<String>) =
            checks.iter().map(|it| format!("afterwards {it}")).partition(|it| it.contains("royal"));
        let own = layout::all([
            [exposes].into_iter().chain(duple.clone()).collect::<Vec<_>>().join(" or "),
            "no(victims & opponent.guarded)".to_owned(),
        ]);
        let all: Vec<String> = king.into_iter().chain([own]).collect();
        self.draft.rule("You may not leave yourself in check.", format!("forbid self-check when {}", all.join(" or ")));
    }

    /// The condition that the player's king is attacked. Some rules mind no other check.
    pub(super) fn king_in_check(&self) -> String {
        let kings = self.of_type(Type::KING);
        let is_all = kings == self.always_royal() && self.sometimes_royal().is_empty();
        if is_all { "in-check".to_owned() } else { format!("any({} & attacked)", self.among("mine", &kings)) }
    }

    pub(super) fn checks(&mut self) {
        let (checks, kings) = (&self.variant.checks, self.of_type(Type::KING));
        if kings.is_empty() {
            return;
        }
        let (king, name) = (self.union(&kings), self.called(&kings));
        let (mine, theirs) = (format!("mine & {}", operand(&king)), format!("enemy & {}", operand(&king)));
        let no_drop_checks = checks.are_illegal_by_drop && self.has_drops();
        if kings != self.always_royal()
            && (checks.are_illegal || no_drop_checks || checks.to_win.is_some() || checks.shatar_mates)
        {
            self.draft.code(format!("define checking = any({theirs} & attacked)"));
        }
        if checks.are_illegal {
            self.draft.rule("You may not give check.", "forbid giving-check when afterwards checking");
        } else if no_drop_checks {
            self.draft
                .rule("A drop may not give check.", "forbid drop-check when rule is place and afterwards checking");
        }
        if checks.kings_may_not_face {
            let sentence = format!(
                "A {name} could capture the other along an open rank or file, so the two may never face each other."
            );
            self.draft.rule(sentence, format!("move fly of {king} {{ go to ride(orthogonal)(from) & {theirs} }}"));
        }
        if checks.bikjang {
            self.refuse_if(checks.kings_may_not_face, "bikjangRule", "with `flyingGeneral`");
            self.draft.code(format!("define facing = any(ride(orthogonal)({mine}) & {theirs})"));
            let when = layout::when(["facing".to_owned(), self.not_by(&["pass"]), "afterwards facing".to_owned()]);
            self.draft.rule(
                "If the kings face each other along an open line, your move must part them.",
                format!("forbid still-facing{when}"),
            );
        }
        if checks.king_may_not_flee {
            let code = format!("forbid no-flight when mover is {king} and any(from & attacked by (enemy - victims))");
            self.draft.rule(format!("A {name} in check may move only to capture the one piece that checks it."), code);
        }
    }
}
