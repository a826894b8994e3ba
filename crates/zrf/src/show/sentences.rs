//! A variant's turns and goals, in words.

use crate::model::{Condition, Goal, MoveType, Owner, Rules, Site, Stride, Trigger, Turn, Type, Verdict, Whose};

/// A list names no more things than this.
const MOST_LISTED: usize = 8;

pub struct Wording<'a> {
    pub rules: &'a Rules,
    pub owners: &'a [String],
    pub types: &'a [String],
    pub move_types: &'a [String],
}

impl Wording<'_> {
    pub fn turns(&self) -> String {
        let turn = |turn: &Turn| {
            let side = (turn.side != turn.chooser).then(|| format!(" for {}", self.owner(turn.side)));
            let only = turn.only.map(|only| format!(" ({})", self.move_types[usize::from(only)]));
            format!("{}{}{}", self.owner(turn.chooser), side.unwrap_or_default(), only.unwrap_or_default())
        };
        let runs = |turns: &[Turn]| {
            let words: Vec<String> = turns.iter().map(turn).collect();
            let run = |run: &[String]| {
                if run.len() == 1 { run[0].clone() } else { format!("{} {} times", run[0], run.len()) }
            };
            listed(words.chunk_by(|a, b| a == b).map(run), "and")
        };
        match self.rules.order.turns.split_at(self.rules.order.repeat) {
            ([], cycle) => format!("The order of turns is {}.", runs(cycle)),
            (opening, cycle) => {
                format!("The first turns are {}. After those the order is {}.", runs(opening), runs(cycle))
            }
        }
    }

    pub fn priorities(&self, priorities: &[MoveType]) -> String {
        let names = priorities.iter().map(|&move_type| self.move_types[usize::from(move_type)].clone());
        format!("A move must be of the first of these types that has one: {}.", listed(names, "then"))
    }

    pub fn safety(&self) -> Option<String> {
        let mut royals: Vec<Type> = self.rules.watch.royals.concat();
        royals.sort_unstable();
        royals.dedup();
        (!royals.is_empty()).then(|| format!("You may not leave your {} under attack.", self.kinds(&royals)))
    }

    pub fn usual_stalemate(&self) -> &'static str {
        match self.rules.order.seats {
            1 => "Unless a goal says otherwise, having no move loses.",
            _ => "Unless a goal says otherwise, the game is drawn when a player has no move.",
        }
    }

    pub fn usual_repetition(&self) -> &'static str {
        match self.rules.order.seats {
            1 => "Unless a goal says otherwise, positions may be repeated.",
            _ => "Unless a goal says otherwise, the game is drawn when a position occurs for the third time.",
        }
    }

    pub fn name(&self, condition: &Condition) -> &'static str {
        match &condition.trigger {
            Trigger::Board(goal) => goal_name(goal),
            Trigger::Stalemated => "stalemate",
            Trigger::Repetition => "repetition",
            Trigger::Captured(_) => "captured",
            Trigger::Checkmated(_) => "checkmate",
        }
    }

    pub fn condition(&self, condition: &Condition) -> String {
        let is_for_all = (0..self.rules.order.seats as Owner).all(|seat| condition.is_for(seat));
        let who = match is_for_all {
            true => "a player".to_owned(),
            false => listed(condition.players.iter().map(|&owner| self.owner(owner)), "or"),
        };
        let event = match &condition.trigger {
            Trigger::Board(goal) => self.goal(goal),
            Trigger::Stalemated => "has no move".to_owned(),
            Trigger::Repetition => "brings about a position for the third time".to_owned(),
            Trigger::Captured(kinds) => format!("has a {} captured", self.kinds(kinds)),
            Trigger::Checkmated(kinds) => format!("can't save a {} from attack", self.kinds(kinds)),
        };
        let result = match condition.verdict {
            Verdict::Win => "they win",
            Verdict::Loss => "they lose",
            Verdict::Draw => "the game is drawn",
            Verdict::Count => "whoever has the most pieces wins",
        };
        format!("When {who} {event}, {result}.")
    }

    fn goal(&self, goal: &Goal) -> String {
        let several = |goals: &[Goal], word| {
            let mut clauses: Vec<String> = goals.iter().map(|goal| self.goal(goal)).collect();
            clauses.dedup();
            listed(clauses.into_iter(), word)
        };
        let pieces = |count: u32, kind: Option<Type>| {
            let number = if count == 0 { "no".to_owned() } else { format!("exactly {count}") };
            let kind = kind.map(|kind| format!(" {}", self.kinds(&[kind]))).unwrap_or_default();
            format!("{number}{kind} piece{}", if count == 1 { "" } else { "s" })
        };
        match goal {
            Goal::Absolute { occupants, sites } => {
                let occupants = occupants.iter().map(|it| {
                    let whose =
                        [(Whose::Opponent, "an enemy"), (Whose::Any, "anyone's")].into_iter().find(|w| w.0 == it.whose);
                    let but = if it.is_negated { "anything but " } else { "" };
                    format!("{but}{} {}", whose.map_or("a", |(_, words)| words), self.kinds(&[it.kind]))
                });
                let places = sites.iter().map(|site| match site {
                    Site::Cell(spot) => self.rules.notation.cell(*spot).to_owned(),
                    Site::Zone(_) => "a cell of the goal zone".to_owned(),
                });
                format!("has {} on {}", listed(occupants, "or"), listed(places, "and"))
            }
            Goal::Relative(strides) => {
                let count =
                    strides.iter().filter(|stride| matches!(stride, Stride::Find(it) if !it.is_negated)).count();
                format!("has a pattern of {}", pieces(count as u32, None).trim_start_matches("exactly "))
            }
            &Goal::Remaining { count, kind } => format!("has {}", pieces(count, kind)),
            &Goal::Total { count, kind } => format!("finds {} on the whole board", pieces(count, kind)),
            Goal::All(goals) => several(goals, "and"),
            Goal::Any(goals) => several(goals, "or"),
            Goal::Not(goal) => format!("no longer {}", self.goal(goal)),
        }
    }

    fn owner(&self, owner: Owner) -> String {
        self.owners[usize::from(owner)].clone()
    }

    fn kinds(&self, kinds: &[Type]) -> String {
        listed(kinds.iter().map(|&kind| self.types[usize::from(kind)].clone()), "or")
    }
}

fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::Absolute { .. } => "absolute-config",
        Goal::Relative(_) => "relative-config",
        Goal::Remaining { .. } => "pieces-remaining",
        Goal::Total { .. } => "total-piece-count",
        Goal::All(goals) | Goal::Any(goals) => goals.first().map_or("goal", goal_name),
        Goal::Not(goal) => goal_name(goal),
    }
}

/// As in `a, b and c`. A long list is cut short.
fn listed(mut all: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = all.by_ref().take(MOST_LISTED).collect();
    if let rest @ 1.. = all.count() {
        items[MOST_LISTED - 1] = format!("{} more", rest + 1);
    }
    match items.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => format!("{} {conjunction} {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
