//! The spellings of the legal moves.

use std::iter::{once_with, repeat_with};

use motley_game::{Described, Game};
use motley_lang::{
    board::{FILE, RANK},
    ir::Role,
};

use rustc_hash::FxHashMap;

use super::ways::Way;
use crate::{
    action::{self, Move},
    machine::{Machine, Picked},
    state::State,
    variant::Variant,
};

/// The symbol that algebraic notation leaves out.
pub const UNWRITTEN: &str = "P";
const STOP: &str = "stop";

impl<const N: usize> Variant<N> {
    pub(crate) fn spell_moves(&self, state: &mut State<N>) -> Vec<Described<Move>> {
        let moves = self.ways(state);
        let mut described = self.spell(state, &moves);
        for (described, entries) in described.iter_mut().zip(self.entries(&moves, state.turn.side.into(), None)) {
            described.san += self.check_sign(state, described.action);
            described.entries = entries;
        }
        described
    }

    /// Without entries or signs of check, which take most of the time.
    pub(super) fn spell(&self, state: &mut State<N>, moves: &[Vec<Way>]) -> Vec<Described<Move>> {
        let total_odds = Machine::new(self, state)
            .is_chance()
            .then(|| moves.iter().flatten().map(|way| way.odds as f64).sum::<f64>());
        let mut taken = FxHashMap::with_capacity_and_hasher(3 * moves.len(), Default::default());
        let mut claim =
            |index: usize, text: String| (*taken.entry(text.clone()).or_insert(index) == index).then_some(text);
        let (mut described, mut numbered) = (Vec::<Described<Move>>::new(), FxHashMap::<String, usize>::default());
        for (index, ways) in moves.iter().enumerate() {
            let way = &ways[0];
            let mut spellings = once_with(|| self.short_text(way))
                .chain(self.text_by_partner(way))
                .chain(once_with(|| self.long_text(way)))
                .chain(repeat_with(|| {
                    let number = numbered.entry(self.long_text(way)).and_modify(|number| *number += 1).or_insert(2);
                    format!("{}:{number}", self.long_text(way))
                }));
            described.push(Described {
                action: way.action,
                text: spellings.find_map(|text| claim(index, text)).unwrap_or_default(),
                san: String::new(),
                aliases: Vec::new(),
                entries: Vec::new(),
                cells: way.cells(),
                rule: self.rule_of(way.action),
                odds: total_odds.map(|total| ways.iter().map(|way| way.odds as f64).sum::<f64>() / total),
            });
        }
        for (index, (ways, described)) in moves.iter().zip(&mut described).enumerate() {
            let others = ways
                .iter()
                .flat_map(|way| [self.short_text(way), self.long_text(way)])
                .filter_map(|text| claim(index, text));
            described.aliases = others.filter(|text| *text != described.text).collect();
            described.aliases.dedup();
        }
        let mut by_target: FxHashMap<_, Vec<&Way>> = FxHashMap::default();
        moves.iter().for_each(|ways| {
            by_target.entry((ways[0].action.get(action::KIND), ways[0].target())).or_default().push(&ways[0])
        });
        for (index, (ways, described)) in moves.iter().zip(&mut described).enumerate() {
            let san = self.san(&ways[0], &by_target[&(ways[0].action.get(action::KIND), ways[0].target())]);
            described.san = san.and_then(|san| claim(index, san)).unwrap_or_else(|| described.text.clone());
        }
        described
    }

    pub(crate) fn rule_of(&self, action: Move) -> motley_game::Rule {
        action
            .get(action::RULE)
            .and_then(|index| self.rules.layers[0].moves[index].as_ref())
            .map_or(self.rules.turn, |rule| rule.rule)
    }

    pub(super) fn rule_text(&self, action: Move) -> &str {
        if action == Move::STOP { STOP } else { &self.rules.about.rules[self.rule_of(action)].name }
    }

    fn symbol(&self, kind: usize) -> &str {
        &self.rules.about.kinds[kind].symbol
    }

    fn short_text(&self, way: &Way) -> String {
        self.text_with_target(way, way.target())
    }

    /// For castling whose coordinates an ordinary move has taken.
    fn text_by_partner(&self, way: &Way) -> Option<String> {
        let is_castling = self.rules.notation.castling.is_some_and(|rule| way.action.get(action::RULE) == Some(rule));
        is_castling.then(|| self.text_with_target(way, way.cell(|role| role != Role::Target)))
    }

    fn text_with_target(&self, way: &Way, target: Option<usize>) -> String {
        let (names, mover) = (&self.rules.board.names, way.action.get(action::KIND));
        let is_plus = |plus: usize, plain: usize| self.symbol(plus).strip_prefix('+') == Some(self.symbol(plain));
        let change = match (mover, way.new_kind()) {
            (Some(old), Some(new)) if is_plus(new, old) => "+".to_owned(),
            (Some(old), Some(new)) if is_plus(old, new) => "-".to_owned(),
            (_, new) => new.map_or(String::new(), |kind| self.symbol(kind).to_lowercase()),
        };
        let added = way.added_kind().map_or(String::new(), |kind| self.symbol(kind).to_lowercase());
        match (mover.or(way.added_kind()), way.action.get(action::FROM), target) {
            (Some(_), Some(from), Some(to)) => match way.added_cell() {
                Some(cell) => {
                    let to = &names[if way.cell(|role| role != Role::Addition).is_some() { to } else { from }];
                    format!("{}{to}{change}{added},{to}{}", names[from], names[cell])
                }
                None if let Some(partner) = self.replaced_partner(way) => {
                    format!("{}{}{added}", names[partner], names[from])
                }
                None => format!("{}{}{change}{added}", names[from], names[to]),
            },
            (Some(kind), None, Some(to)) if change == "+" => format!("+{}@{}", self.symbol(kind), names[to]),
            (Some(kind), None, Some(to)) => format!("{}@{}{change}", self.symbol(kind), names[to]),
            _ => self.long_text(way),
        }
    }

    /// The cell that castling's partner has left, if it is chosen again for an added piece.
    fn replaced_partner(&self, way: &Way) -> Option<usize> {
        let partner = way.added_kind().and(way.cell(|role| role != Role::Target))?;
        let times = way.picked.iter().filter(|pick| matches!(pick, Picked::Cell { cell, .. } if *cell == partner));
        (way.action.get(action::RULE) == self.rules.notation.castling && times.count() > 1).then_some(partner)
    }

    /// The mover, the rule and every choice, between colons.
    pub(super) fn long_text(&self, way: &Way) -> String {
        let (names, kinds) = (&self.rules.board.names, &self.rules.about.kinds);
        let mover = way
            .action
            .get(action::FROM)
            .map(|from| names[from].as_str())
            .or(way.action.get(action::KIND).map(|kind| self.symbol(kind)));
        let choices = way.picked.iter().filter_map(|pick| match pick {
            &Picked::Cell { cell, .. } => Some(names[cell].as_str()),
            &Picked::Kind { kind, .. } => Some(kinds[kind].name.as_str()),
            Picked::Option(label) => Some(label.text.as_str()).filter(|_| !label.implied),
            Picked::Permuted(_) | Picked::After(_) => None,
        });
        mover.into_iter().chain([self.rule_text(way.action)]).chain(choices).collect::<Vec<_>>().join(":")
    }

    /// `rivals` are the moves of the same kind to the same cell.
    fn san(&self, way: &Way, rivals: &[&Way]) -> Option<String> {
        let board = &self.rules.board;
        let (kind, to) = (way.action.get(action::KIND)?, way.target()?);
        if way.added_kind().or(way.added_cell()).is_some() {
            return None;
        }
        let promotion = way.new_kind().map_or(String::new(), |kind| format!("={}", self.symbol(kind)));
        let Some(from) = way.action.get(action::FROM) else {
            return Some(format!("{}@{}{promotion}", self.symbol(kind), board.names[to]));
        };
        if way.action.get(action::RULE) == self.rules.notation.castling && board.frame.is_flat() {
            let partner = way.cell(|role| role != Role::Target).unwrap_or(to);
            return Some(format!("{}{promotion}", if partner > from { "O-O" } else { "O-O-O" }));
        }
        let (letter, captures) =
            (Some(self.symbol(kind)).filter(|&symbol| symbol != UNWRITTEN), way.action.is(action::CAPTURES));
        let castles = |rival: &&&Way| rival.action.get(action::RULE) == self.rules.notation.castling;
        let others: Vec<usize> = rivals
            .iter()
            .filter(|rival| !castles(rival))
            .filter_map(|rival| rival.action.get(action::FROM))
            .filter(|&other| other != from)
            .collect();
        let shares = |axis: usize| others.iter().any(|&other| board.points[other][axis] == board.points[from][axis]);
        let name = board.names[from].as_str();
        let (file, rank) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let origin = match () {
            () if others.is_empty() && (letter.is_some() || !captures) => "",
            () if !board.frame.is_flat() => name,
            () if !shares(FILE) => file,
            () if !shares(RANK) && letter.is_some() && !board.frame.numbers_along_files => rank,
            () => name,
        };
        Some(format!(
            "{}{origin}{}{}{promotion}",
            letter.unwrap_or(""),
            if captures { "x" } else { "" },
            board.names[to]
        ))
    }

    pub(super) fn check_sign(&self, state: &mut State<N>, action: Move) -> &'static str {
        if self.royal == 0 || self.rules.sees.is_some() {
            return "";
        }
        let (undo, mover) = (state.undo_point(), state.turn.side);
        self.make_by_phases(state, action);
        let sign = match state.turn.side != mover && self.in_check(state) {
            true if !Machine::new(self, state).has_move(u64::MAX) => "#",
            true => "+",
            false => "",
        };
        state.undo(undo);
        sign
    }
}
