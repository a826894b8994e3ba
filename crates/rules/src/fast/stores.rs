//! Which variables and hands the rules read and write.

use motley_lang::{
    fold,
    ir::{Act, Expr, Op, Rules, Stmt, Type, Variable, slot},
};

/// A variable, by its index, or a hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Store {
    Variable(usize),
    Hand(usize),
}

/// The variables and hands that an expression reads, or `None` if it may read anything.
pub fn stores_read(rules: &Rules, expr: &Expr) -> Option<Vec<Store>> {
    let mut stores = Some(Vec::new());
    fold::rewrite(expr, &mut |part| {
        let read = match part.op {
            Op::Variable(index) => Some(vec![Store::Variable(index.into())]),
            Op::InHand(hand) | Op::HandKinds(hand) => Some(vec![Store::Hand(hand.into())]),
            Op::Stored(slot) | Op::Absent(slot) if usize::from(slot) >= slot::FIRST_VARIABLE => {
                let holds_it = |variable: &Variable| {
                    variable.domain.ty() == Type::Cells && variable.slots().contains(&slot.into())
                };
                rules.variables.iter().position(holds_it).map(|index| vec![Store::Variable(index)])
            }
            Op::Covers(layer) | Op::Moves { layer, .. } => {
                let layer = &rules.layers[usize::from(layer)];
                layer
                    .steps
                    .iter()
                    .chain(&layer.captures)
                    .map(|pattern| stores_read(rules, pattern))
                    .collect::<Option<Vec<_>>>()
                    .map(|all| all.concat())
            }
            Op::Attacked(_) | Op::Can { .. } | Op::Suppose(_) | Op::Offers { .. } | Op::PhaseIs(_) | Op::Repeats => {
                None
            }
            _ => Some(Vec::new()),
        };
        stores = stores.take().zip(read).map(|(known, more): (Vec<Store>, _)| [known, more].concat());
        part
    });
    stores
}

pub fn stores_written(stmts: &[Stmt]) -> Vec<Store> {
    let mut stores = Vec::new();
    for stmt in stmts {
        stmt.visit(&mut |stmt| match stmt.act {
            Act::Assign(variable, _) => stores.push(Store::Variable(variable.into())),
            Act::Put(hand) | Act::Take(hand) | Act::Empty(hand) => stores.push(Store::Hand(hand.into())),
            _ => {}
        });
    }
    stores
}
