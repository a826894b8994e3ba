//! The kinds of piece that can come into play. A type that promotes as in shogi gives two.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Writer,
    layout::{self, operand},
    names, words,
};
use crate::model::{Cell, Gait, Man, SIDES, Sided, Type, Types, Variant};

#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub symbol: String,
    /// The type whose symbol it bears.
    pub base: Type,
    pub is_promoted: bool,
    /// The type that it moves and counts as.
    pub acts_as: Type,
    /// Who may come to own one.
    pub owners: Sided<bool>,
}

/// Indices into the writer's kinds.
pub type Kinds = BTreeSet<usize>;

/// By side and kind: how many the set-up has, if any, on the board and in hand.
pub type Men = BTreeMap<(usize, usize), i32>;

/// A base type, and whether it is promoted.
type Form = (Type, bool);

pub fn in_play(variant: &Variant) -> Vec<Kind> {
    let men = variant.setup.men.values().chain(&variant.setup.in_hand);
    let mut owned: BTreeSet<(usize, Form)> = men.map(|man| (man.side, (man.of, man.is_promoted))).collect();
    if variant.drops.are_free && variant.drops.allowed {
        owned.extend(SIDES.into_iter().flat_map(|side| variant.pieces.keys().map(move |&of| (side, (of, false)))));
    }
    let mut fresh: Vec<(usize, Form)> = owned.iter().copied().collect();
    while let Some((side, form)) = fresh.pop() {
        let mut next: Vec<(usize, Form)> = successors(variant, side, form).into_iter().map(|it| (side, it)).collect();
        next.extend(changes_of_side(variant, side, form).into_iter().map(|it| (1 - side, it)));
        fresh.extend(
            next.into_iter().filter(|&it| variant.pieces.contains_key(&acts_as(variant, it.1)) && owned.insert(it)),
        );
    }
    let forms: BTreeSet<Form> = owned.iter().map(|&(_, form)| form).collect();
    let kind = |&form: &Form| Kind {
        name: String::new(),
        symbol: format!("{}{}", if form.1 { "+" } else { "" }, variant.pieces[&form.0].symbol),
        base: form.0,
        is_promoted: form.1,
        acts_as: acts_as(variant, form),
        owners: SIDES.map(|side| owned.contains(&(side, form))),
    };
    names::named(variant, forms.iter().filter(|form| variant.pieces.contains_key(&form.0)).map(kind).collect())
}

fn acts_as(variant: &Variant, (base, is_promoted): Form) -> Type {
    variant.promotion.promoted.get(&base).copied().filter(|_| is_promoted).unwrap_or(base)
}

fn has_zone(variant: &Variant, side: usize) -> bool {
    let is_on_board = |(file, rank): &Cell| (1..=variant.files).contains(file) && (1..=variant.ranks).contains(rank);
    variant.promotion.zone[side].iter().any(is_on_board)
}

fn promotes_by_choice(variant: &Variant, side: usize, of: Type) -> bool {
    of != Type::KING && (of == Type::PAWN || variant.promotion.pawns[side].contains(&of)) && has_zone(variant, side)
}

/// What a piece can become in one move.
fn successors(variant: &Variant, side: usize, form: Form) -> Vec<Form> {
    let (promotion, of) = (&variant.promotion, acts_as(variant, form));
    let mut forms = Vec::new();
    if promotes_by_choice(variant, side, of) {
        forms.extend(promotion.choices[side].iter().map(|&choice| (choice, false)));
    }
    if of != Type::KING
        && promotion.promoted.contains_key(&of)
        && (has_zone(variant, side) || variant.drops.may_promote)
    {
        forms.push((of, true));
    }
    if form.1 && promotion.demotes {
        forms.push((form.0, false));
    }
    forms
}

/// What a piece can become in the opponent's service.
fn changes_of_side(variant: &Variant, side: usize, form: Form) -> Vec<Form> {
    let (drops, of) = (&variant.drops, acts_as(variant, form));
    let mut forms = Vec::from_iter(variant.captures.flips.map(|_| form));
    if drops.keeps_captures && of != Type::KING && !variant.royal.contains(&of) {
        forms.push((if drops.keeps_promotions { of } else { form.0 }, false));
        if promotes_by_choice(variant, side, of) && !drops.keeps_promotions {
            forms.extend(drops.demoted[side].map(|demoted| (demoted, false)));
        }
    }
    forms
}

impl Writer<'_> {
    pub(super) fn kinds_where(&self, fits: impl Fn(&Kind) -> bool) -> Kinds {
        (0..self.kinds.len()).filter(|&index| fits(&self.kinds[index])).collect()
    }

    pub(super) fn of_type(&self, of: Type) -> Kinds {
        self.kinds_where(|kind| kind.acts_as == of || of == Type::ALL)
    }

    pub(super) fn of_types(&self, types: &Types) -> Kinds {
        self.kinds_where(|kind| types.contains(&kind.acts_as))
    }

    pub(super) fn kind_of(&self, base: Type, is_promoted: bool) -> Option<usize> {
        self.kinds.iter().position(|kind| (kind.base, kind.is_promoted) == (base, is_promoted))
    }

    pub(super) fn gaits(&self, kind: usize) -> &[Gait] {
        &self.variant.pieces[&self.kinds[kind].acts_as].gaits
    }

    pub(super) fn any_gait(&self, fits: impl Fn(&Gait) -> bool) -> bool {
        (0..self.kinds.len()).any(|kind| self.gaits(kind).iter().any(&fits))
    }

    pub(super) fn pawns(&self, side: usize) -> Kinds {
        self.kinds_where(|kind| kind.owners[side] && promotes_by_choice(self.variant, side, kind.acts_as))
    }

    /// What a kind can become in one move.
    pub(super) fn successors(&self, side: usize, kind: usize) -> Kinds {
        let form = (self.kinds[kind].base, self.kinds[kind].is_promoted);
        successors(self.variant, side, form).into_iter().filter_map(|(base, plus)| self.kind_of(base, plus)).collect()
    }

    /// A kind, and all that it can come to be.
    pub(super) fn descendants(&self, side: usize, kind: usize) -> Kinds {
        let (mut found, mut fresh) = (Kinds::from([kind]), vec![kind]);
        while let Some(kind) = fresh.pop() {
            fresh.extend(self.successors(side, kind).into_iter().filter(|&next| found.insert(next)));
        }
        found
    }

    pub(super) fn count_men(&self) -> Men {
        let mut counts = Men::new();
        for man in self.variant.setup.men.values().chain(&self.variant.setup.in_hand) {
            if let Some(kind) = self.kind_of_man(man) {
                *counts.entry((man.side, kind)).or_default() += 1;
            }
        }
        counts
    }

    pub(super) fn kind_of_man(&self, man: &Man) -> Option<usize> {
        self.kind_of(man.of, man.is_promoted)
    }

    /// `rook | queen`
    pub(super) fn union(&self, kinds: &Kinds) -> String {
        let names: Vec<&str> = kinds.iter().map(|&kind| self.kinds[kind].name.as_str()).collect();
        if names.is_empty() { "none".to_owned() } else { names.join(" | ") }
    }

    /// `mine & rook`, or just `mine` for every kind.
    pub(super) fn among(&self, cells: &str, kinds: &Kinds) -> String {
        let is_all = kinds.len() == self.kinds.len() && kinds.len() > 1;
        if is_all { cells.to_owned() } else { format!("{cells} & {}", operand(&self.union(kinds))) }
    }

    /// One set that serves both players, if they differ only in kinds that they never own.
    pub(super) fn shared(&self, kinds: &Sided<Kinds>) -> Option<Kinds> {
        let owns = |side: usize, kind: usize| self.kinds[kind].owners[side];
        let both: Kinds =
            SIDES.iter().flat_map(|&side| kinds[side].iter().copied().filter(move |&it| owns(side, it))).collect();
        let serves = |side: usize| both.iter().all(|&kind| !owns(side, kind) || kinds[side].contains(&kind));
        SIDES.into_iter().all(serves).then_some(both)
    }

    pub(super) fn sided_union(&self, kinds: &Sided<Kinds>) -> String {
        let apart = || layout::sided(kinds.each_ref().map(|kinds| self.union(kinds)));
        self.shared(kinds).map_or_else(apart, |both| self.union(&both))
    }

    /// The kinds for a rule's `of`, and the condition that it needs besides.
    pub(super) fn movers(&self, kinds: &Sided<Kinds>) -> (Kinds, String) {
        if let Some(both) = self.shared(kinds) {
            return (both, "true".to_owned());
        }
        let both = &kinds[0] | &kinds[1];
        let test =
            |kinds: &Kinds| if *kinds == both { "true".to_owned() } else { format!("mover is {}", self.union(kinds)) };
        let condition = layout::sided_condition(kinds.each_ref().map(|kinds| (!kinds.is_empty()).then(|| test(kinds))));
        (both, condition.unwrap_or_default())
    }

    /// "a rook or a queen"
    pub(super) fn any_of(&self, kinds: &Kinds) -> String {
        let names: Vec<String> = kinds.iter().map(|&kind| words::with_article(&self.kinds[kind].name)).collect();
        words::listed(&names, "or")
    }

    /// "rook or queen"
    pub(super) fn called(&self, kinds: &Kinds) -> String {
        words::listed(&kinds.iter().map(|&kind| words::spaced(&self.kinds[kind].name)).collect::<Vec<_>>(), "or")
    }
}
