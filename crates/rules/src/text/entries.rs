//! The choices by which a person enters each move.

use motley_game::{Choice, Player};
use motley_lang::ir::MoveSource;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ways::Way;
use crate::{action, machine::Picked, variant::Variant};

impl<const N: usize> Variant<N> {
    /// The choices that a person has to make: not those that are forced, nor those that later ones give away.
    fn entry(&self, way: &Way, side: Player) -> Vec<Choice> {
        let rule = way.action.get(action::RULE).and_then(|index| self.rules.layers[0].moves[index].as_ref());
        let mut entry =
            vec![match (way.action.get(action::FROM), way.action.get(action::KIND), rule.map(|rule| rule.source)) {
                (Some(from), ..) => Choice::Cell(from),
                (_, Some(kind), Some(MoveSource::Hand(hand))) => {
                    Choice::InHand { hand: self.hand_name(hand.into(), side), kind }
                }
                _ => Choice::Option(self.rule_text(way.action).to_owned()),
            }];
        for pick in &way.picked {
            match pick {
                &Picked::Cell { cell, is_forced, .. } if !is_forced || entry.len() == 1 => {
                    entry.push(Choice::Cell(cell))
                }
                &Picked::Kind { kind, is_forced: false, .. } => entry.push(Choice::Kind(kind)),
                Picked::Option(label) if !label.implied => entry.push(Choice::Option(label.with_prompt())),
                _ => {}
            }
        }
        if entry.len() == 1 && way.action.get(action::KIND).is_some() {
            entry.push(Choice::Option(self.rule_text(way.action).to_owned()));
        }
        entry
    }

    /// Lengthens entries until none is the beginning of another move's. Given `only` one move, the others' may lack some.
    pub(super) fn entries(&self, moves: &[Vec<Way>], side: Player, only: Option<usize>) -> Vec<Vec<Vec<Choice>>> {
        let mut entries: Vec<(usize, &Way, Vec<Choice>)> = moves
            .iter()
            .enumerate()
            .flat_map(|(index, ways)| ways.iter().map(move |way| (index, way, self.entry(way, side))))
            .collect();
        if let Some(only) = only {
            let own = entries.iter().filter(|(index, ..)| *index == only);
            let beginnings: FxHashSet<Choice> = own.map(|(.., entry)| entry[0].clone()).collect();
            entries.retain(|(.., entry)| beginnings.contains(&entry[0]));
        }
        let owners =
            |entries: &[(usize, &Way, Vec<Choice>)]| shared(entries.iter().map(|(index, _, entry)| (*index, entry)));
        let mut known = owners(&entries);
        // Castling can be entered by where the king ends, too.
        for index in 0..entries.len() {
            let (owner, way) = (entries[index].0, entries[index].1);
            if let (Some(from), Some(to), [_, _]) =
                (way.action.get(action::FROM), way.action.get(action::TO), entries[index].2.as_slice())
                && let direct = vec![Choice::Cell(from), Choice::Cell(to)]
                && from != to
                && !known.contains_key(&direct)
            {
                known.insert(direct.clone(), Some(owner));
                entries.push((owner, way, direct));
            }
        }
        for attempt in 0..3 {
            let changes: Vec<bool> = entries.iter().map(|(.., entry)| known[entry].is_none()).collect();
            if !changes.contains(&true) {
                break;
            }
            let kind_of = |way: &Way| way.new_kind().or(way.action.get(action::KIND));
            let kinds = shared(entries.iter().map(|(_, way, entry)| (kind_of(way), entry)));
            let additions: Vec<Option<Choice>> = entries
                .iter()
                .zip(changes)
                .map(|((index, way, entry), changes)| {
                    changes.then(|| match attempt {
                        0 if let Some(kind) = kind_of(way).filter(|_| kinds[entry].is_none()) => Choice::Kind(kind),
                        0 if entry.len() == 1 => Choice::Option("none".to_owned()),
                        0 | 1 => Choice::Option(self.rule_text(way.action).to_owned()),
                        _ => Choice::Option(format!("{}:{index}", self.long_text(way))),
                    })
                })
                .collect();
            entries.iter_mut().zip(additions).for_each(|((.., entry), addition)| entry.extend(addition));
            known = owners(&entries);
        }
        let mut by_move = vec![Vec::new(); moves.len()];
        for (index, _, entry) in entries {
            if !by_move[index].contains(&entry) {
                by_move[index].push(entry);
            }
        }
        by_move
    }
}

/// For each beginning of an entry, the value that all entries which begin so have in common.
fn shared<'a, T: Copy + PartialEq>(
    entries: impl Iterator<Item = (T, &'a Vec<Choice>)>,
) -> FxHashMap<Vec<Choice>, Option<T>> {
    let mut shared: FxHashMap<Vec<Choice>, Option<T>> = FxHashMap::default();
    for (value, entry) in entries {
        for length in 1..=entry.len() {
            let common = shared.entry(entry[..length].to_vec()).or_insert(Some(value));
            *common = common.filter(|&common| common == value);
        }
    }
    shared
}
