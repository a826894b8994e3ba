//! Builds expressions in a normal form, working out whatever is already known.

use crate::{
    CellSet,
    board::Board,
    effort,
    ir::{Arithmetic, Comparison, Expr, Op, PieceWord, Type, slot},
};

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub board: &'a Board,
    pub all_kinds: u64,
    /// The side that the expression is seen from, if it is known.
    pub side: Option<usize>,
}

impl Builder<'_> {
    pub fn all_cells(&self) -> Expr {
        Expr::zone(self.board.all)
    }

    pub fn is_all(&self, cells: &Expr) -> bool {
        cells.as_zone() == Some(&self.board.all)
    }

    pub fn intersect(&self, sets: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::Intersect, Type::Cells, sets.into_iter().collect())
    }

    pub fn union(&self, sets: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::Union, Type::Cells, sets.into_iter().collect())
    }

    pub fn complement(&self, cells: Expr) -> Expr {
        self.node(Op::Complement, Type::Cells, vec![cells])
    }

    pub fn minus(&self, cells: Expr, left_out: Expr) -> Expr {
        self.intersect([cells, self.complement(left_out)])
    }

    pub fn holding(&self, kinds: Expr) -> Expr {
        self.node(Op::Holding, Type::Cells, vec![kinds])
    }

    /// Of cells or kinds.
    pub fn any(&self, set: Expr) -> Expr {
        let each = |parts: &[Expr]| parts.iter().map(|part| self.any(part.clone())).collect::<Vec<_>>();
        match set.ty {
            Type::Kinds if set.op == Op::Arithmetic(Arithmetic::Either) => self.or(each(&set.args)),
            Type::Kinds if set.op == Op::If && set.args[2].is_empty() => {
                self.and([set.args[0].clone(), self.any(set.args[1].clone())])
            }
            Type::Kinds => self.not(self.compare(Comparison::Equal, set, Expr::kinds(0))),
            _ => self.node(Op::Any, Type::Bool, vec![set]),
        }
    }

    pub fn and(&self, conditions: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::And, Type::Bool, conditions.into_iter().collect())
    }

    pub fn or(&self, conditions: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::Or, Type::Bool, conditions.into_iter().collect())
    }

    pub fn not(&self, condition: Expr) -> Expr {
        self.node(Op::Not, Type::Bool, vec![condition])
    }

    pub fn choice(&self, condition: Expr, yes: Expr, no: Expr) -> Expr {
        self.node(Op::If, yes.ty, vec![condition, yes, no])
    }

    pub fn compare(&self, comparison: Comparison, a: Expr, b: Expr) -> Expr {
        self.node(Op::Compare(comparison), Type::Bool, vec![a, b])
    }

    pub fn arithmetic(&self, operation: Arithmetic, a: Expr, b: Expr) -> Expr {
        self.node(Op::Arithmetic(operation), a.ty, vec![a, b])
    }

    pub fn sequence(&self, parts: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::Sequence, Type::Pattern, parts.into_iter().collect())
    }

    pub fn either(&self, options: impl IntoIterator<Item = Expr>) -> Expr {
        self.node(Op::Either, Type::Pattern, options.into_iter().collect())
    }

    pub fn repeat(&self, pattern: Expr) -> Expr {
        self.node(Op::Repeat, Type::Pattern, vec![pattern])
    }

    pub fn test(&self, cells: Expr) -> Expr {
        self.node(Op::Test, Type::Pattern, vec![cells])
    }

    pub fn walk(&self, pattern: Expr, from: Expr) -> Expr {
        self.node(Op::Walk, Type::Cells, vec![pattern, from])
    }

    /// `step` once, then again from each empty cell that it reaches: in a straight line, if it is a single step.
    pub fn ride(&self, step: Expr) -> Expr {
        let along = |step: Expr| {
            let onward = self.sequence([self.test(Expr::cells(Op::Absent(slot::OCCUPIED))), step.clone()]);
            self.sequence([step, self.repeat(onward)])
        };
        match &step.op {
            Op::Step(directions) => self.either(directions.iter().map(|&direction| along(Expr::step(&[direction])))),
            Op::Either => self.either(step.args.into_iter().map(|option| self.ride(option))),
            _ => along(step),
        }
    }

    /// The arguments must be in normal form already.
    pub fn node(&self, op: Op, ty: Type, mut args: Vec<Expr>) -> Expr {
        effort::spend(effort::NODE);
        let simpler = match op {
            Op::Intersect => return self.intersection(args),
            Op::Union => return self.united(args),
            Op::And | Op::Or => return connective(op, args),
            Op::Sequence | Op::Either => return self.pattern_list(op, args),
            Op::If => match args[0].as_scalar() {
                Some(holds) => Some(args.swap_remove(if holds != 0 { 1 } else { 2 })),
                None if args[1] == args[2] => args.pop(),
                None => None,
            },
            Op::Not | Op::Complement if args[0].op == op => args[0].args.pop(),
            Op::Afterwards if args[0].is_constant() => args.pop(),
            Op::As if args[1].is_constant() || args[0].op == Op::Me => args.pop(),
            Op::As if self.side.is_some_and(|side| args[0] == Expr::player(side)) => args.pop(),
            _ if ty == Type::Cells => self.simpler_cells(&op, &args),
            _ if ty == Type::Pattern => self.simpler_pattern(&op, &args),
            _ => self.simpler_scalar(&op, ty, &args),
        };
        simpler.unwrap_or(Expr { op, ty, args })
    }

    fn simpler_cells(&self, op: &Op, args: &[Expr]) -> Option<Expr> {
        let board = self.board;
        if matches!(
            op,
            Op::Where(_) | Op::Widen(_) | Op::Span | Op::Covers(_) | Op::Attacked(_) | Op::Reach(_) | Op::Walk
        ) && args.iter().any(|arg| arg.is_empty() || *arg == Expr::nowhere())
        {
            return Some(Expr::no_cells());
        }
        Some(match (op, args) {
            (Op::Zone(zones), _) if zones.len() > 1 => Expr::zone(zones[self.side?]),
            (Op::Mine, _) => Expr::cells(Op::Stored(slot::owner(self.side?))),
            (Op::Complement, [cells]) => match cells.op {
                Op::Stored(slot) => Expr::cells(Op::Absent(slot)),
                Op::Absent(slot) => Expr::cells(Op::Stored(slot)),
                _ => Expr::zone(board.all - *cells.as_zone()?),
            },
            (Op::Holding | Op::Victims, [kinds]) if kinds.is_empty() => Expr::no_cells(),
            (Op::Holding, [kinds]) => match kinds.as_scalar()? as u64 {
                mask if mask.is_power_of_two() => Expr::cells(Op::Stored(slot::kind(mask.trailing_zeros() as usize))),
                mask if mask == self.all_kinds => Expr::cells(Op::Stored(slot::OCCUPIED)),
                mask if (self.all_kinds - mask).is_power_of_two() => self
                    .minus(Expr::cells(Op::Stored(slot::OCCUPIED)), self.holding(Expr::kinds(self.all_kinds - mask))),
                _ => return None,
            },
            (Op::Where(_), [_, condition]) if condition.is_false() => Expr::no_cells(),
            (Op::Where(_), [cells, condition]) if condition.is_true() => cells.clone(),
            (&Op::Slice(axis), [number]) => {
                let wanted = number.as_scalar()?;
                Expr::zone(board.select(self.side?, |point| i64::from(point[usize::from(axis)]) == wanted))
            }
            (&Op::Widen(axis), [cells]) => Expr::zone(board.widen(self.side?, axis.into(), cells.as_zone()?)),
            (Op::Span, [a, b]) => Expr::zone(board.span(a.as_zone()?.first()?, b.as_zone()?.first()?).collect()),
            (Op::Reach(_), [from, pattern]) if from.is_constant() => return self.simpler_walk(pattern, from),
            (Op::Walk, [pattern, from]) => return self.simpler_walk(pattern, from),
            _ => return None,
        })
    }

    fn simpler_walk(&self, pattern: &Expr, from: &Expr) -> Option<Expr> {
        match (&pattern.op, pattern.args.as_slice()) {
            (Op::Sequence, []) => Some(from.clone()),
            (Op::Test, [cells]) => Some(self.intersect([from.clone(), cells.clone()])),
            (Op::Sequence, [before @ .., last]) if last.op == Op::Test => {
                Some(self.intersect([self.walk(self.sequence(before.to_vec()), from.clone()), last.args[0].clone()]))
            }
            (Op::If, [condition, yes, no]) if from.size() < 8 => {
                let [yes, no] = [yes, no].map(|pattern| self.walk(pattern.clone(), from.clone()));
                Some(self.choice(condition.clone(), yes, no))
            }
            _ => {
                let (side, from) = (self.side?, from.as_zone()?);
                crate::analysis::is_fixed(pattern)
                    .then(|| Expr::zone(crate::analysis::reach(self.board, side, pattern, *from)))
            }
        }
    }

    fn simpler_pattern(&self, op: &Op, args: &[Expr]) -> Option<Expr> {
        match (op, args) {
            (Op::Test, [cells]) if cells.is_empty() => Some(Expr::nowhere()),
            (Op::Test, [cells]) if self.is_all(cells) => Some(Expr::stay()),
            (Op::Repeat, [inner]) if *inner == Expr::nowhere() || *inner == Expr::stay() => Some(Expr::stay()),
            (Op::Moves { .. }, [kinds]) if kinds.is_empty() => Some(Expr::nowhere()),
            _ => None,
        }
    }

    fn simpler_scalar(&self, op: &Op, ty: Type, args: &[Expr]) -> Option<Expr> {
        let piece = |piece: &Expr| piece.as_scalar().map(|word| PieceWord(word as u32));
        let value = match (op, args) {
            (Op::Me, _) => self.side? as i64,
            (Op::Not, [condition]) => 1 - condition.as_scalar()?,
            (Op::Any, [cells]) if cells.op == Op::If && cells.args[1..].iter().all(Expr::is_constant) => {
                let [yes, no] = [1, 2].map(|index| Expr::truth(!cells.args[index].is_empty()));
                let condition = cells.args[0].clone();
                return Some(self.or([self.and([condition.clone(), yes]), self.and([self.not(condition), no])]));
            }
            (Op::Any, [cells]) if matches!(cells.op, Op::Chosen(_)) => 1,
            (Op::Any, [cells]) => (!cells.as_zone()?.is_empty()).into(),
            (Op::Count, [cells]) => cells.as_zone()?.len() as i64,
            (Op::CountKinds, [kinds]) => kinds.as_scalar()?.count_ones().into(),
            (Op::KindsOn | Op::PieceOn | Op::Sum(_) | Op::InHand(_), [first, ..]) if first.is_empty() => 0,
            (Op::Suppose(_), [condition]) if condition.is_false() => 0,
            (Op::RuleIs(0) | Op::PhaseIs(0) | Op::Can { rules: 0, .. }, _) => 0,
            (Op::KindOf, [word]) => piece(word)?.kinds() as i64,
            (Op::OwnerOf, [word]) => piece(word)?.owner() as i64,
            (&Op::Counter(field), [word]) => piece(word)?.counter(field),
            (&Op::Coordinate(axis), [cells]) => match cells.as_zone()?.first() {
                Some(cell) => self.board.seen[self.side?][cell][usize::from(axis)].into(),
                None => 0,
            },
            (Op::Compare(comparison), [a, b]) => comparison.holds(a.as_scalar()?, b.as_scalar()?).into(),
            (&Op::Arithmetic(operation), [a, b]) => match (operation, a.as_scalar(), b.as_scalar()) {
                (_, Some(a), Some(b)) => operation.apply(a, b),
                (Arithmetic::Both | Arithmetic::Except, Some(0), _) | (Arithmetic::Both, _, Some(0)) => 0,
                (Arithmetic::Both, Some(_), _) => return Some(self.arithmetic(operation, b.clone(), a.clone())),
                (Arithmetic::Both, _, Some(kinds)) if kinds as u64 == self.all_kinds => return Some(a.clone()),
                (Arithmetic::Both, _, Some(_)) if a.op == *op && a.args[1].is_constant() => {
                    let common = self.arithmetic(operation, a.args[1].clone(), b.clone());
                    return Some(self.arithmetic(operation, a.args[0].clone(), common));
                }
                (Arithmetic::Either | Arithmetic::Add, Some(0), _) => return Some(b.clone()),
                (Arithmetic::Either | Arithmetic::Except | Arithmetic::Add, _, Some(0)) => return Some(a.clone()),
                _ => return None,
            },
            _ => return None,
        };
        Some(Expr::scalar(value, ty))
    }

    fn intersection(&self, args: Vec<Expr>) -> Expr {
        let mut fixed = self.board.all;
        let mut parts = Vec::new();
        for part in flatten(&Op::Intersect, args) {
            match part.as_zone() {
                Some(zone) => fixed = fixed & *zone,
                None => push_new(&mut parts, part),
            }
        }
        let has = |parts: &[Expr], op: Op| parts.iter().any(|part| part.op == op);
        let names_pieces = |part: &Expr| match part.op {
            Op::Stored(slot) => slot::as_owner(slot).or(slot::as_kind(slot)).is_some(),
            _ => matches!(part.op, Op::Mine | Op::Enemy | Op::Holding),
        };
        let needs_piece = parts.iter().any(names_pieces);
        let contradicts = parts.iter().any(|part| matches!(part.op, Op::Stored(slot) if has(&parts, Op::Absent(slot))));
        if fixed.is_empty() || contradicts || needs_piece && has(&parts, Op::Absent(slot::OCCUPIED)) {
            return Expr::no_cells();
        }
        parts.retain(|part| !needs_piece || part.op != Op::Stored(slot::OCCUPIED));
        if fixed != self.board.all || parts.is_empty() {
            parts.push(Expr::zone(fixed));
        }
        // Evaluation stops once nothing is left, so the cheap parts go first.
        parts.sort_by_key(|part| !part.args.is_empty());
        // These work cell by cell, so they should meet as few cells as possible.
        if let Some(index) = parts.iter().rposition(|part| matches!(part.op, Op::Where(_) | Op::Attacked(_)))
            && parts.len() > 1
        {
            let Expr { op, mut args, .. } = parts.remove(index);
            parts.push(args.remove(0));
            args.insert(0, self.intersection(parts));
            return self.node(op, Type::Cells, args);
        }
        list(Op::Intersect, Type::Cells, parts)
    }

    fn united(&self, args: Vec<Expr>) -> Expr {
        let mut fixed = CellSet::NONE;
        let mut parts = Vec::new();
        for part in flatten(&Op::Union, args) {
            match part.as_zone() {
                Some(zone) => fixed = fixed | *zone,
                None => push_new(&mut parts, part),
            }
        }
        if fixed == self.board.all {
            parts.clear();
        }
        if !fixed.is_empty() || parts.is_empty() {
            parts.push(Expr::zone(fixed));
        }
        list(Op::Union, Type::Cells, parts)
    }

    fn pattern_list(&self, op: Op, args: Vec<Expr>) -> Expr {
        let parts = flatten(&op, args);
        if op == Op::Sequence {
            return if parts.contains(&Expr::nowhere()) { Expr::nowhere() } else { list(op, Type::Pattern, parts) };
        }
        let (mut directions, mut options) = (Vec::new(), Vec::new());
        for part in parts {
            match &part.op {
                Op::Step(more) => more.iter().for_each(|&direction| push_new(&mut directions, direction)),
                _ => push_new(&mut options, part),
            }
        }
        if !directions.is_empty() {
            options.insert(0, Expr::step(&directions));
        }
        list(op, Type::Pattern, options)
    }
}

fn connective(op: Op, args: Vec<Expr>) -> Expr {
    let deciding = Expr::truth(op == Op::Or);
    let mut parts = Vec::new();
    for part in flatten(&op, args) {
        if part == deciding {
            return deciding;
        }
        if !part.is_constant() {
            push_new(&mut parts, part);
        }
    }
    if parts.is_empty() { Expr::truth(op == Op::And) } else { list(op, Type::Bool, parts) }
}

fn flatten(op: &Op, args: Vec<Expr>) -> Vec<Expr> {
    if args.iter().all(|arg| arg.op != *op) {
        return args;
    }
    effort::spend(args.iter().map(|arg| arg.args.len() * effort::GLANCE).sum());
    args.into_iter().flat_map(|arg| if arg.op == *op { arg.args } else { vec![arg] }).collect()
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    effort::spend(list.len() * 3 * effort::GLANCE);
    if !list.contains(&item) {
        list.push(item);
    }
}

fn list(op: Op, ty: Type, mut args: Vec<Expr>) -> Expr {
    if args.len() == 1 { args.remove(0) } else { Expr { op, ty, args } }
}
