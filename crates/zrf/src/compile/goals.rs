//! The conditions of winning, losing and drawing.

use super::{Compiler, sections::Sections};
use crate::{
    limits::{GOALS, NESTING},
    model::{Condition, Goal, Graph, NOWHERE, Occupant, Owner, Site, Stride, Trigger, Type, Verdict, Watch, Whose},
    source::{Fallible, Form, Item},
};

const BOARD_GOALS: [&str; 7] =
    ["absolute-config", "and", "not", "or", "pieces-remaining", "relative-config", "total-piece-count"];
const OTHER_GOALS: [&str; 4] = ["captured", "checkmated", "repetition", "stalemated"];
/// Goals are tested without a meter, so they pay when compiled: an item for so many looks at a cell.
const LOOKS_PER_ITEM: usize = 64;

impl<'a> Compiler<'a> {
    pub(super) fn conditions(&mut self, sections: &Sections<'a>, graph: &mut Graph) -> Fallible<Vec<Condition>> {
        let mut conditions = Vec::new();
        for form in sections.all() {
            let verdict = match form.keyword() {
                "win-condition" => Verdict::Win,
                "loss-condition" => Verdict::Loss,
                "draw-condition" => Verdict::Draw,
                "count-condition" => Verdict::Count,
                _ => continue,
            };
            form.argument(0, "its players and a goal")?;
            let (listed, goals) = form.arguments.split_at(usize::from(form.arguments.len() > 1));
            let names = listed.first().map(|list| self.expander.items(list)).transpose()?.unwrap_or_default();
            let mut players: Vec<Owner> = Vec::new();
            for player in names.iter().filter_map(|name| self.player_or_warn(name)) {
                if !players.contains(&player) {
                    players.push(player);
                }
            }
            if players.is_empty() && !names.is_empty() {
                continue;
            }
            for goal in goals {
                let triggers = self.triggers(&self.expander.form(goal)?, graph)?.into_iter();
                conditions.extend(triggers.map(|trigger| Condition { verdict, players: players.clone(), trigger }));
            }
        }
        Ok(conditions)
    }

    /// An `or` that has other goals than those of the board is taken as a condition for each.
    fn triggers(&mut self, form: &Form<'a>, graph: &mut Graph) -> Fallible<Vec<Trigger>> {
        let operands = if form.keyword() == "or" { self.expander.forms(&form.arguments)? } else { Vec::new() };
        let is_mixed = operands.iter().any(|operand| OTHER_GOALS.contains(&operand.keyword()));
        let trigger = |form: &Form<'a>| {
            if OTHER_GOALS.contains(&form.keyword()) {
                self.count_goal(form)?;
            }
            let kinds = || {
                form.argument(0, "a piece")?;
                self.expander.spend(form.arguments.len() * self.scope.players.all().len(), &form.head)?;
                form.arguments.iter().map(|name| self.scope.piece_type(name)).collect::<Fallible<Vec<Type>>>()
            };
            Ok(match form.keyword() {
                "stalemated" => Trigger::Stalemated,
                "repetition" => Trigger::Repetition,
                "captured" => Trigger::Captured(kinds()?),
                "checkmated" => Trigger::Checkmated(kinds()?),
                _ => Trigger::Board(self.goal(form, graph, 0)?),
            })
        };
        if is_mixed { &operands[..] } else { std::slice::from_ref(form) }.iter().map(trigger).collect()
    }

    fn count_goal(&mut self, form: &Form<'a>) -> Fallible {
        self.goals += 1;
        if self.goals > GOALS { Err(form.head.error(format!("there are more than {GOALS} goals"))) } else { Ok(()) }
    }

    fn goal(&mut self, form: &Form<'a>, graph: &mut Graph, depth: usize) -> Fallible<Goal> {
        if depth > NESTING {
            return Err(form.head.error(format!("goals lie more than {NESTING} deep here")));
        }
        self.count_goal(form)?;
        let count = || form.argument(0, "a number")?.number().map(|count| count as u32);
        let kind = || form.arguments.get(1).map(|name| self.scope.piece_type(name)).transpose();
        Ok(match form.keyword() {
            "and" => Goal::All(self.operands(form, graph, depth)?),
            "or" => Goal::Any(self.operands(form, graph, depth)?),
            "not" => Goal::Not(Box::new(Goal::All(self.operands(form, graph, depth)?))),
            "pieces-remaining" => Goal::Remaining { count: count()?, kind: kind()? },
            "total-piece-count" => Goal::Total { count: count()?, kind: kind()? },
            "absolute-config" => self.absolute(form, graph)?,
            "relative-config" => self.relative(form, graph)?,
            other if OTHER_GOALS.contains(&other) => {
                return Err(form.head.error(format!("`{other}` can't be combined with other goals")));
            }
            _ => return Err(form.head.unknown("goal", BOARD_GOALS.into_iter().chain(OTHER_GOALS))),
        })
    }

    fn operands(&mut self, form: &Form<'a>, graph: &mut Graph, depth: usize) -> Fallible<Vec<Goal>> {
        form.argument(0, "a goal")?;
        self.expander.forms(&form.arguments)?.iter().map(|operand| self.goal(operand, graph, depth + 1)).collect()
    }

    fn absolute(&mut self, form: &Form<'a>, graph: &mut Graph) -> Fallible<Goal> {
        form.argument(1, "a piece and a list of cells or zones")?;
        let (occupants, places) = form.arguments.split_at(form.arguments.len() - 1);
        let owners = 0..self.scope.players.all().len() as Owner;
        let site = |name: &Item<'a>| match (self.scope.cells.get(name), self.scope.zones.get(name)) {
            (Some(spot), _) => Ok(Site::Cell(spot)),
            (_, Some(zone)) => {
                self.expander.spend(graph.cells() * owners.len() / 16, name)?;
                Ok(Site::Zone(owners.clone().map(|owner| graph.zone(zone, owner).collect()).collect()))
            }
            _ => {
                let text = name.name("a cell or a zone")?;
                self.report
                    .push(name.warning(format!("there is no cell or zone called `{text}`, so nothing is on it")));
                Ok(Site::Cell(NOWHERE))
            }
        };
        let sites = self.expander.items(&places[0])?.iter().map(site).collect::<Fallible<Vec<Site>>>()?;
        let spots = sites.iter().flat_map(|site| owners.clone().flat_map(|owner| site.cells(owner)));
        self.expander.spend(spots.clone().count().saturating_mul(occupants.len()) / LOOKS_PER_ITEM, &form.head)?;
        spots.for_each(|&spot| graph.goal_positions[usize::from(spot)] = true);
        let occupants = occupants.iter().map(|item| self.occupant(item)).collect::<Fallible<_>>()?;
        Ok(Goal::Absolute { occupants, sites })
    }

    fn relative(&self, form: &Form<'a>, graph: &Graph) -> Fallible<Goal> {
        form.argument(0, "a piece")?;
        self.expander.spend(graph.cells().saturating_mul(form.arguments.len()) / LOOKS_PER_ITEM, &form.head)?;
        let mut strides = Vec::new();
        for item in &form.arguments {
            let part = self.expander.form(item)?;
            let (is_direction, is_piece) = match part.keyword() {
                "opposite" if !part.arguments.is_empty() => (true, false),
                "not" | "opponent" | "any-owner" if !part.arguments.is_empty() => (false, true),
                _ => (self.scope.directions.get(&part.head).is_some(), self.scope.types.get(&part.head).is_some()),
            };
            // A name that is both a piece's and a direction's, or neither, is taken for whichever is due.
            let is_step =
                if is_direction == is_piece { matches!(strides.last(), Some(Stride::Find(_))) } else { is_direction };
            strides.push(if is_step {
                Stride::Step(self.direction(item)?)
            } else {
                Stride::Find(self.occupant(item)?)
            });
        }
        Ok(Goal::Relative(strides))
    }

    fn occupant(&self, item: &Item<'a>) -> Fallible<Occupant> {
        let (mut form, mut whose, mut is_negated) = (self.expander.form(item)?, Whose::Own, false);
        while let Some(inner) = form.arguments.first() {
            match form.keyword() {
                "not" => is_negated = !is_negated,
                "opponent" => whose = Whose::Opponent,
                "any-owner" => whose = Whose::Any,
                _ => return Err(form.head.error("expected a piece, `opponent`, `any-owner` or `not`")),
            }
            form = self.expander.form(inner)?;
        }
        Ok(Occupant { kind: self.scope.piece_type(&form.head)?, whose, is_negated })
    }
}

pub fn watch(conditions: &[Condition], owners: usize, types: usize) -> Watch {
    let mut watch = Watch { losses: vec![None; owners * types], royals: vec![Vec::new(); owners] };
    for (index, condition) in (0..).zip(conditions) {
        let (Trigger::Captured(kinds) | Trigger::Checkmated(kinds)) = &condition.trigger else { continue };
        for owner in (0..owners).filter(|&owner| condition.is_for(owner as Owner)) {
            for kind in kinds {
                watch.losses[owner * types + usize::from(*kind)].get_or_insert(index);
                if matches!(condition.trigger, Trigger::Checkmated(_)) && !watch.royals[owner].contains(kind) {
                    watch.royals[owner].push(*kind);
                }
            }
        }
    }
    watch
}
