//! Finds the rule that stands in the way of a move. It runs the rules as written, so that none is folded away.

use motley_game::{Attempt, Choice, Game, Refusal, Rule};
use motley_lang::ir::{MoveSource, bits};

use crate::{
    action::{self, Move},
    machine::{Flow, Machine, Mode, Picked},
    state::State,
    variant::Variant,
};

/// How nearly a move was legal; the nearest miss explains best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    /// Its rule doesn't apply from there, or one of its requirements fails.
    Rule,
    Forbidden,
    /// Nothing is wrong with the move itself.
    Passed,
}

pub fn fits(attempt: &Attempt, action: Move, rule: Rule, picked: &[Picked]) -> bool {
    // A person points at a partner or a victim, or at where a piece goes before the rules carry it on.
    let mut later = picked.iter().skip_while(|pick| !matches!(pick, Picked::Cell { .. }));
    let is_carried = |pick: &Picked| matches!(pick, Picked::Cell { is_forced: true, .. } | Picked::Kind { .. });
    let pointed_at = match later.next() {
        Some(&Picked::Cell { cell, .. }) if later.all(is_carried) => Some(cell),
        _ => None,
    };
    let mut unmatched = picked.iter();
    let is_made = |choice: &Choice| {
        unmatched.any(|pick| match (pick, choice) {
            (Picked::Cell { cell, .. }, Choice::Cell(wanted)) => cell == wanted,
            (Picked::Kind { kind, .. }, Choice::Kind(wanted)) => kind == wanted,
            (Picked::Option(label), Choice::Option(wanted)) => label.text == *wanted || label.with_prompt() == *wanted,
            _ => false,
        })
    };
    let from = action.get(action::FROM);
    attempt.rule.is_none_or(|wanted| wanted == rule)
        && attempt.mover.is_none_or(|kind| action.get(action::KIND) == Some(kind))
        && (attempt.from.is_empty() || from.is_some_and(|from| attempt.from.contains(&from)))
        && (!attempt.drop || from.is_none())
        && attempt.to.is_none_or(|to| action.get(action::TO) == Some(to) || pointed_at == Some(to))
        && attempt.choices.iter().all(is_made)
        && attempt.becomes.is_none_or(|kind| action.get(action::BECOMES) == Some(kind))
}

impl<const N: usize> Variant<N> {
    pub(crate) fn by_rule(&self, rule: Rule) -> Refusal {
        let info = &self.rules.about.rules[rule];
        Refusal {
            rule: Some(rule),
            sentence: info.sentence.clone().unwrap_or_else(|| format!("The rule `{}` doesn't allow it.", info.name)),
        }
    }

    pub(crate) fn refusal(&self, state: &mut State<N>, attempt: &Attempt) -> Refusal {
        if let Some(outcome) = self.outcome(state) {
            let Refusal { rule, sentence } = self.by_rule(outcome.reason);
            return Refusal { rule, sentence: format!("The game is over. {sentence}") };
        }
        let nearest = self.nearest_miss(state, attempt).or_else(|| {
            // The move may be right but for what the piece becomes.
            let (miss, rule) =
                self.nearest_miss(state, &Attempt { becomes: attempt.becomes.and(None), ..attempt.clone() })?;
            let changes_kind = |after: &&motley_lang::ir::Stmt| motley_lang::analysis::new_kinds(&after.blocks[0]) != 0;
            match (miss, self.rules.layers[0].afters.iter().find(changes_kind).map(|after| &after.act)) {
                (Miss::Passed, Some(&motley_lang::ir::Act::After { rule, .. })) => Some((Miss::Rule, rule.into())),
                (Miss::Passed, _) => None,
                _ => Some((miss, rule)),
            }
        });
        match nearest.map(|(_, rule)| rule).or(attempt.rule) {
            Some(rule) if rule == self.rules.turn && matches!(nearest, Some((Miss::Passed, _))) => {
                Refusal { rule: Some(rule), sentence: "The turn could not be finished after that move.".to_owned() }
            }
            Some(rule) => self.by_rule(rule),
            None => Refusal { rule: None, sentence: self.impossibility(state, attempt) },
        }
    }

    fn nearest_miss(&self, state: &mut State<N>, attempt: &Attempt) -> Option<(Miss, Rule)> {
        let offered = self.rules.phases.get(usize::from(state.turn.phase))?.rules;
        let mut legal = Vec::new();
        self.moves(state, &mut legal);
        let mut machine = Machine::running(self, self.plain_code(), state);
        let layer = &self.rules.layers[0];
        let mut nearest: Option<(Miss, Rule)> = None;
        let priority = |action: Move| action.get(action::PRIORITY).unwrap_or(0) as u64;
        let mut best_passed = None;
        for (index, rule) in layer.move_rules() {
            let origins = machine.cells(&rule.origins);
            let movers =
                if rule.source == MoveSource::Own { machine.state.position.owned_by(machine.side()) } else { self.all };
            (machine.frame.mode, machine.frame.is_traced) = (Mode::Lenient, true);
            let _ = machine.each_start(index, (u64::MAX, movers), |machine, start| {
                machine.each_move(&start, &mut |machine| {
                    let action = machine.current_move(index);
                    if !fits(attempt, action, rule.rule, &machine.state.scratch.picked) {
                        return Flow::Continue(());
                    }
                    let miss = match machine.frame.blame {
                        _ if start.from.is_some_and(|from| !origins.contains(from)) => (Miss::Rule, rule.rule),
                        Some(blamed) => (Miss::Rule, blamed.into()),
                        None if offered >> index & 1 == 0 => (Miss::Rule, self.rules.turn),
                        None => match machine.first_forbid(&start.code.forbids, true) {
                            Some(forbid) => (Miss::Forbidden, forbid.rule),
                            None => {
                                best_passed = best_passed.max(machine.judged(&start).map(priority));
                                (Miss::Passed, self.rules.turn)
                            }
                        },
                    };
                    nearest = Some(nearest.filter(|known| known.0 >= miss.0).unwrap_or(miss));
                    Flow::Continue(())
                })
            });
            (machine.frame.mode, machine.frame.is_traced) = (Mode::Normal, false);
        }
        // The first compel that the legal moves meet, and this one doesn't.
        let best_legal = legal.into_iter().map(priority).max().unwrap_or(0);
        match best_passed.and_then(|passed| bits(best_legal & !passed).last()) {
            Some(bit) => Some((Miss::Forbidden, layer.compels[layer.compels.len() - 1 - bit].rule)),
            None => nearest,
        }
    }

    /// No rule comes near, so say what is plainly amiss.
    fn impossibility(&self, state: &mut State<N>, attempt: &Attempt) -> String {
        let (about, names, side) = (&self.rules.about, &self.rules.board.names, usize::from(state.turn.side));
        let is_hidden = self.unseen_cells(state, Some(side));
        let position = &state.position;
        let mut kind = attempt.mover;
        if let [from] = attempt.from[..] {
            let piece = position.piece(from);
            if piece.owner() != side {
                return match piece.is_none() || is_hidden.contains(from) {
                    true => format!("You have no piece on {}.", names[from]),
                    false => format!("The {} on {} is not yours.", about.kinds[piece.kind()].name, names[from]),
                };
            }
            kind = kind.or(Some(piece.kind()));
        }
        let (Some(kind), Some(to)) = (kind, attempt.to) else { return "No rule allows that move.".to_owned() };
        let info = &about.kinds[kind];
        if attempt.drop {
            let is_held = self.playable_hands.iter().any(|hand| position.number(hand.slot_of(side, kind)) > 0);
            return if is_held {
                format!("A {} can't be dropped on {}.", info.name, names[to])
            } else {
                format!("You have no {} to drop.", info.name)
            };
        }
        if position.piece(to).owner() == side {
            return format!("Your own {} stands on {}.", about.kinds[position.piece(to).kind()].name, names[to]);
        }
        let fault = match attempt.from[..] {
            [from] if position.piece(from).kind() == kind => {
                format!("The {} on {} can't go to {}.", info.name, names[from], names[to])
            }
            _ => format!("No {} of yours can go to {}.", info.name, names[to]),
        };
        info.sentence.iter().fold(fault, |fault, sentence| format!("{fault} {sentence}"))
    }
}
