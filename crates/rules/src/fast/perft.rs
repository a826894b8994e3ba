//! Counting lines of play in games whose turns are single moves, the last of them in bulk.

use motley_lang::ir::{Expr, GameResult, Op, Rules, Type, slot};

use crate::{
    action::{self, Move},
    code::Code,
    machine::{Machine, Question},
    state::State,
    variant::Variant,
};

/// When no ending can cut a line short, so that none need be tested.
#[derive(Default)]
pub struct Calm {
    /// A condition on material alone that must hold for one to; `None` if there is no such condition.
    unless: Option<Expr>,
}

impl Calm {
    pub fn new(rules: &Rules, code: &Code) -> Self {
        let build = rules.folder(0).builder();
        let endings =
            code.sides.iter().flat_map(|side| &side.endings).filter(|code| !rules.endings[code.index].is_formality);
        let needs = endings.map(|code| match rules.endings[code.index].result {
            GameResult::Eliminated(_) => Expr::truth(true),
            _ => material_needed(&build, &code.when_mobile),
        });
        Self { unless: Some(build.or(needs)).filter(|condition| !condition.is_true()) }
    }
}

fn material_needed(build: &motley_lang::simplify::Builder, condition: &Expr) -> Expr {
    match condition.op {
        _ if is_about_material(condition) => condition.clone(),
        Op::And | Op::Or => build.node(
            condition.op.clone(),
            Type::Bool,
            condition.args.iter().map(|part| material_needed(build, part)).collect(),
        ),
        _ => Expr::truth(true),
    }
}

impl<const N: usize> Variant<N> {
    pub(crate) fn count_lines(&self, state: &mut State<N>, depth: u32) -> u64 {
        if depth == 0 { 1 } else { self.lines(state, depth, false) }
    }

    /// `is_calm` says that the material is known to rule out every ending.
    fn lines(&self, state: &mut State<N>, depth: u32, mut is_calm: bool) -> u64 {
        let mut machine = Machine::new(self, state);
        if !is_calm {
            is_calm = self.plans.calm.unless.as_ref().is_some_and(|unless| !machine.holds(unless));
            if !is_calm && machine.ends_line() {
                return 0;
            }
        }
        if depth == 1 {
            return machine.count_moves();
        }
        let mut moves = machine.borrow_list();
        machine.list_moves(&mut moves, false);
        let keeps_material = |action: Move| {
            action.is(action::DIRECT)
                && !action.is_forcing()
                && action.get(action::FROM).is_some()
                && self.turns.is_simple
        };
        let undo = state.undo_point();
        let mut total = 0;
        for &action in &moves {
            self.make_quickly(state, action);
            total += self.lines(state, depth - 1, is_calm && keeps_material(action));
            state.undo(undo);
        }
        Machine::new(self, state).return_list(moves);
        total
    }
}

impl<const N: usize> Machine<'_, N> {
    pub fn ends_line(&mut self) -> bool {
        self.last_team_standing().is_some() || self.ending(Question::EndsLine).is_some()
    }
}

/// Whether a condition is free of everything but how many pieces of each kind there are.
fn is_about_material(condition: &Expr) -> bool {
    let mut is_material = true;
    condition.visit(&mut |part| {
        is_material &= match part.op {
            Op::Stored(slot) | Op::Absent(slot) => usize::from(slot) < slot::FIRST_VARIABLE,
            Op::Scalar(_)
            | Op::Holding
            | Op::Intersect
            | Op::Union
            | Op::Complement
            | Op::Any
            | Op::Count
            | Op::CountKinds => true,
            Op::Arithmetic(_) | Op::Compare(_) | Op::And | Op::Or | Op::Not => true,
            Op::If => part.ty != Type::Cells,
            _ => false,
        };
    });
    is_material
}
