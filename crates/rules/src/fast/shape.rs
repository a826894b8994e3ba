//! Reads a folded rule to see whether its moves form lanes, and on what conditions.

use std::slice::from_ref;

use motley_lang::{
    analysis::{self, Occupant, Reads},
    fold::Folder,
    ir::{Act, Expr, Layer, MoveRule, MoveSource, NEUTRAL, Op, Role, Rules, Stmt, Type},
    simplify::Builder,
};

use super::{
    filter::{conjuncts, is_geometry},
    guards::{as_check, as_guard},
    residue::Pocket,
};
use crate::code::{rule_folder, whole_forbids};

/// One kind's moves by one rule in one phase.
pub struct Subject<'a> {
    pub rules: &'a Rules,
    pub layer: &'a Layer,
    pub side: usize,
    pub phase: usize,
    pub index: usize,
    pub rule: &'a MoveRule,
    pub kind: usize,
}

/// A body up to its first choice of a cell, with its `let`s written out.
pub struct Opening<'a> {
    pub conditions: Vec<Expr>,
    pub options: Expr,
    /// Puts `to` for the chosen cell.
    folder: Folder<'a>,
    rest: Vec<Stmt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Step,
    Take,
    /// Captures from where it stands. It serves as a threat; the machine makes the moves, since they may coincide.
    Shoot,
}

/// A lane before it has tables. All expressions read the position before the move, and `to` is the chosen cell.
pub struct Shape {
    pub deed: Deed,
    pub pattern: Option<Expr>,
    /// From the rule, and from the forbids that count for attacks.
    pub conditions: Vec<Expr>,
    /// From safety rules.
    pub safety_conditions: Vec<Expr>,
    pub doubts: Vec<DoubtShape>,
    /// A doubt bears on attacks too.
    pub is_doubtful_attack: bool,
    /// The mover's own pieces of these kinds must not be attacked afterwards, by this layer's rules.
    pub guard: Option<(u8, u64)>,
    pub forks: Vec<ForkShape>,
    /// What else the move does, folded.
    pub aftermath: Vec<Stmt>,
    pub pocket: Option<Pocket>,
    /// Besides that, it changes variables, hands or counters.
    pub has_residue: bool,
    pub progress: Expr,
    pub priority: Option<usize>,
}

/// Where the conditions hold, only the machine can tell what happens.
#[derive(Default)]
pub struct DoubtShape {
    pub conditions: Vec<Expr>,
    /// It arises only where the move gives check, by this layer's rules.
    pub if_checking: Option<u8>,
}

/// Where the conditions hold, the mover becomes one of the kinds.
pub struct ForkShape {
    pub conditions: Vec<Expr>,
    pub kinds: Expr,
    pub is_optional: bool,
}

impl<'a> Subject<'a> {
    pub fn folder(&self) -> Folder<'a> {
        let has_mover = self.rule.source != MoveSource::Nothing;
        let mut folder = rule_folder(self.rules, self.side, self.layer, self.index, has_mover.then_some(self.kind));
        folder.phases = 1 << self.phase;
        match self.rule.source {
            MoveSource::Hand(_) | MoveSource::Nothing => folder.knowing(Op::From, Expr::no_cells()),
            _ => folder,
        }
    }

    pub fn enemy(&self, kinds: u64) -> Occupant {
        Occupant::Piece { owners: self.rules.enemies(self.side).map(|enemy| 1 << enemy).sum(), kinds }
    }

    fn own(&self, kinds: u64) -> Occupant {
        Occupant::Piece { owners: 1 << self.side, kinds }
    }

    /// The cells that a piece of this kind may start from.
    pub fn origins(&self) -> Expr {
        let folder = self.folder();
        let mover = if self.rule.source == MoveSource::Own {
            self.own(1 << self.kind)
        } else {
            Occupant::Piece { owners: 0x1ff, kinds: 1 << self.kind }
        };
        mover.assumed_in(&folder.builder(), &folder.expr(&self.rule.origins))
    }

    pub fn opening(&self) -> Option<Opening<'a>> {
        let mut folder = self.folder();
        let body = folder.block(&self.rule.body);
        let mut conditions = Vec::new();
        for (index, stmt) in body.iter().enumerate() {
            let value = folder.expr(stmt.args.first()?);
            if Reads::of(&value).any(Reads::TO | Reads::EFFECTS | Reads::TRIALS)
                || matches!(self.rule.source, MoveSource::Hand(_))
                    && value.has(|op| matches!(op, Op::InHand(_) | Op::HandKinds(_)))
            {
                return None;
            }
            match stmt.act {
                Act::Let(local) => folder = folder.with_local(local, value),
                Act::Require => conditions.extend(conjuncts(&folder.builder(), value)),
                Act::Choose(local, _) if value.ty == Type::Cells => {
                    let folder = folder.with_local(local, Expr::cells(Op::To));
                    return Some(Opening { conditions, options: value, folder, rest: body[index + 1..].to_vec() });
                }
                _ => return None,
            }
        }
        None
    }

    /// `None` if the moves don't form lanes.
    pub fn shapes(&self) -> Option<Vec<Shape>> {
        let Opening { mut conditions, options, folder, rest } = self.opening()?;
        let build = folder.builder();
        let requires = rest.iter().take_while(|stmt| stmt.act == Act::Require).count();
        for require in &rest[..requires] {
            if Reads::of(&require.args[0]).any(Reads::TO | Reads::EFFECTS | Reads::TRIALS) {
                return None;
            }
            conditions.extend(conjuncts(&build, folder.expr(&require.args[0])));
        }
        let (effect, tail) = rest[requires..].split_first()?;
        let is_chosen = |cell: &Expr| matches!(cell.op, Op::Chosen(_)) && folder.expr(cell).op == Op::To;
        let deeds: &[Deed] = match (self.rule.source, &effect.act, effect.args.as_slice()) {
            (MoveSource::Own, Act::Go, [mover, target]) if mover.op == Op::To && is_chosen(target) => {
                &[Deed::Step, Deed::Take]
            }
            (MoveSource::Own, Act::Capture, [target]) if is_chosen(target) && tail.is_empty() => &[Deed::Shoot],
            (MoveSource::Hand(_), Act::Drop, [target]) if is_chosen(target) => &[Deed::Step],
            _ => return None,
        };
        let enemies = self.rules.enemies(self.side).fold(0, |all, enemy| all | 1 << enemy);
        let others = (((1 << self.rules.players()) - 1) | (1 << NEUTRAL)) & !enemies;
        let takes_others =
            !Occupant::Piece { owners: others, kinds: build.all_kinds }.assumed_in(&build, &options).is_empty();
        if effect.act != Act::Drop && takes_others || !tail.iter().all(|stmt| is_silent(&folder.block(from_ref(stmt))))
        {
            return None;
        }
        if self.rule.source == MoveSource::Own {
            let origins = self.origins();
            let is_on = |part: &Expr| build.any(build.intersect([Expr::cells(Op::From), part.clone()]));
            conditions.extend(origins.operands(&Op::Intersect).iter().filter(|part| !build.is_all(part)).map(is_on));
        }
        let shape = |&deed: &Deed| {
            let occupant = if deed == Deed::Step { Occupant::Nothing } else { self.enemy(build.all_kinds) };
            let targets = occupant.assumed_in(&build, &options);
            (!targets.is_empty()).then(|| self.shape(deed, &folder, &targets, conditions.clone(), tail))
        };
        Some(deeds.iter().filter_map(shape).collect())
    }

    fn shape(
        &self,
        deed: Deed,
        folder: &Folder<'a>,
        targets: &Expr,
        mut conditions: Vec<Expr>,
        tail: &[Stmt],
    ) -> Shape {
        let build = folder.builder();
        let unknowing = folder;
        let mut folder = folder.clone().knowing(Op::Captures, Expr::truth(deed != Deed::Step));
        if deed == Deed::Shoot {
            folder = folder
                .knowing(Op::To, Expr::cells(Op::From))
                .knowing(Op::Offset, Expr::number(0))
                .knowing(Op::Arrived, Expr::no_cells());
        }
        let mut pattern = None;
        for part in targets.operands(&Op::Intersect).iter().filter(|part| !build.is_all(part)) {
            match as_pattern(&build, part).filter(|_| pattern.is_none()) {
                Some(found) => pattern = Some(found),
                None => conditions.push(is_target_in(&build, part.clone())),
            }
        }
        let mut after_move = folder.clone();
        after_move.only_displaced = deed != Deed::Shoot;
        let aftermath = after_move.block(&[tail, &self.layer.afters].concat());
        let compels = self.layer.compels.iter().map(|compel| folder.expr(&compel.when).as_scalar());
        let mut shape = Shape {
            deed,
            pattern,
            conditions,
            safety_conditions: Vec::new(),
            doubts: Vec::new(),
            is_doubtful_attack: analysis::victim_kinds(&build, &aftermath) != 0,
            guard: None,
            forks: Vec::new(),
            has_residue: false,
            progress: folder.expr(&self.rules.progress),
            priority: compels.into_iter().try_fold(0, |bits, holds| Some(bits << 1 | holds? as usize)),
            aftermath: Vec::new(),
            pocket: None,
        };
        // Forbids judge the whole move, with whatever the aftermath adds to it.
        let mut unsettled = unsettled_by(&aftermath);
        // A shot's chosen cell is not where the mover is.
        if unsettled != 0 && deed == Deed::Shoot {
            unsettled |= Reads::TO;
        }
        let judge = match deed {
            _ if unsettled == 0 => folder,
            Deed::Step if shape.is_doubtful_attack => unknowing.clone(),
            _ => unknowing.clone().knowing(Op::Captures, Expr::truth(deed != Deed::Step)),
        };
        for forbid in whole_forbids(self.layer, self.index, self.rule) {
            let when = judge.expr(&forbid.when);
            let when = if unsettled == 0 { self.before_move(deed, &when) } else { when };
            for case in when.operands(&Op::Or) {
                self.add_forbid(&mut shape, case, forbid.safety, unsettled);
            }
        }
        let mut rest = aftermath.clone();
        if let Some(index) = rest.iter().position(|stmt| deed == Deed::Take && Pocket::of(stmt).is_some()) {
            shape.pocket = Pocket::of(&rest.remove(index));
        }
        self.add_aftermath(&mut shape, &rest, &[]);
        let forking = aftermath.iter().filter(|stmt| stmt.has(&Act::is_choice)).count();
        let mut after_a_fork = aftermath.iter().skip_while(|stmt| !stmt.has(&Act::is_choice)).skip(1).map(from_ref);
        let sees_a_fork = after_a_fork.any(|stmt| !is_silent(stmt) && Reads::of_block(stmt).any(Reads::PIECES));
        if shape.priority.is_none() || forking > 1 || sees_a_fork {
            shape.doubts = vec![DoubtShape::default()];
        }
        shape.aftermath = aftermath;
        let occupant = if deed == Deed::Step { Occupant::Nothing } else { self.enemy(build.all_kinds) };
        shape.conditions = shape
            .conditions
            .iter()
            .flat_map(|condition| conjuncts(&build, self.with_target(occupant, condition)))
            .collect();
        shape
    }

    /// A condition, where it is known what stands on `to`.
    pub fn with_target(&self, occupant: Occupant, condition: &Expr) -> Expr {
        let build = self.folder().builder();
        match (&condition.op, super::filter::solve(&build, condition, &Op::To)) {
            (Op::And | Op::Or | Op::Not, _) => build.node(
                condition.op.clone(),
                Type::Bool,
                condition.args.iter().map(|part| self.with_target(occupant, part)).collect(),
            ),
            (_, Some(cells)) if Reads::of(condition).any(Reads::TO) => {
                is_target_in(&build, occupant.assumed_in(&build, &cells))
            }
            _ => condition.clone(),
        }
    }

    /// Says what a move does in terms of the position before it, as far as that can be done.
    fn before_move(&self, deed: Deed, expr: &Expr) -> Expr {
        let build = self.folder().builder();
        let to = || Expr::cells(Op::To);
        let parts = || expr.args.iter().map(|arg| self.before_move(deed, arg)).collect::<Vec<_>>();
        match expr.op {
            Op::Afterwards | Op::Suppose(_) => expr.clone(),
            Op::Arrived => to(),
            Op::Victims => build.intersect([to(), build.holding(parts().remove(0))]),
            Op::VictimKinds => build.node(Op::KindsOn, Type::Kinds, vec![to()]),
            Op::Offers { rule, .. } if deed != Deed::Shoot => {
                self.offered_by(rule.into()).unwrap_or_else(|| expr.clone())
            }
            _ => build.node(expr.op.clone(), expr.ty, parts()),
        }
    }

    /// The condition on which another rule has a move between the same cells.
    fn offered_by(&self, index: usize) -> Option<Expr> {
        let rule = self.layer.moves[index].as_ref()?;
        if rule.kinds >> self.kind & 1 == 0 {
            return Some(Expr::truth(false));
        }
        let other = Subject { index, rule, ..*self };
        let Opening { mut conditions, options, folder, rest } =
            other.opening().filter(|_| rule.source == MoveSource::Own && self.rule.source == rule.source)?;
        let (go, tail) = rest.split_first()?;
        let build = folder.builder();
        conditions.extend([
            is_target_in(&build, options),
            build.any(build.intersect([Expr::cells(Op::From), other.origins()])),
        ]);
        let goes_there =
            go.act == Act::Go && go.args.len() == 2 && go.args[0].op == Op::To && folder.expr(&go.args[1]).op == Op::To;
        let can_fail = self.layer.afters.iter().any(|after| after.has(&|act| *act == Act::Require));
        (goes_there && is_silent(tail) && !can_fail).then(|| build.and(conditions))
    }

    fn add_forbid(&self, shape: &mut Shape, case: &Expr, is_safety: bool, unsettled: u32) {
        let build = self.folder().builder();
        let is_clear = |condition: &Expr| {
            !Reads::of(condition).any(Reads::AFTERWARDS | Reads::EFFECTS | Reads::TRIALS | unsettled)
        };
        let guard =
            as_guard(self.rules, self.side, case).filter(|guard| shape.guard.is_none_or(|known| known == *guard));
        if is_clear(case) {
            (if is_safety { &mut shape.safety_conditions } else { &mut shape.conditions })
                .extend(conjuncts(&build, build.not(case.clone())));
        } else if guard.is_some() {
            shape.guard = guard;
        } else {
            let parts = conjuncts(&build, case.clone());
            let if_checking = parts.iter().find_map(|part| as_check(self.rules, self.side, part));
            shape.doubts.push(DoubtShape { conditions: parts.into_iter().filter(is_clear).collect(), if_checking });
            shape.is_doubtful_attack |= !is_safety;
        }
    }

    fn add_aftermath(&self, shape: &mut Shape, stmts: &[Stmt], conditions: &[Expr]) {
        let build = self.folder().builder();
        if let Some(fork) = self.as_fork(shape, stmts, conditions) {
            return self.add_fork(shape, fork);
        }
        for stmt in stmts {
            match &stmt.act {
                _ if is_silent(from_ref(stmt)) => shape.has_residue = true,
                // An offer with nothing to choose from can only be declined.
                Act::Branch(_) if matches!(&stmt.blocks[..], [no, yes] if no.is_empty() && Stmt::is_dead(yes)) => {}
                Act::After { .. } if conditions.is_empty() => self.add_aftermath(shape, &stmt.blocks[0], conditions),
                Act::If if stmts.len() == 1 && self.is_unaffected(&stmt.args[0]) => {
                    let holds = self.before_move(shape.deed, &stmt.args[0]);
                    for (block, holds) in stmt.blocks.iter().zip([holds.clone(), build.not(holds)]) {
                        self.add_aftermath(shape, block, &[conditions, &conjuncts(&build, holds)].concat());
                    }
                }
                _ => return shape.doubts.push(DoubtShape { conditions: conditions.to_vec(), if_checking: None }),
            }
        }
    }

    /// Recognises `become K` and `may become K`.
    fn as_fork(&self, shape: &mut Shape, stmts: &[Stmt], conditions: &[Expr]) -> Option<ForkShape> {
        let (stmts, is_optional) = match stmts {
            [Stmt { act: Act::Branch(_), blocks, .. }] if blocks.len() == 2 && blocks[0].is_empty() => {
                (blocks[1].as_slice(), true)
            }
            _ => (stmts, false),
        };
        let [Stmt { act: Act::Choose(local, Role::NewKind), args: kinds, .. }, change, tail @ ..] = stmts else {
            return None;
        };
        let is_chosen = |kind: &Expr| kind.op == Op::Chosen(*local) || *kind == kinds[0];
        let is_fork =
            change.act == Act::Become && change.args[0].op == Op::To && is_chosen(&change.args[1]) && is_silent(tail);
        shape.has_residue |= is_fork && !tail.is_empty();
        is_fork.then(|| ForkShape { conditions: conditions.to_vec(), kinds: kinds[0].clone(), is_optional })
    }

    fn add_fork(&self, shape: &mut Shape, fork: ForkShape) {
        let build = self.folder().builder();
        if fork.kinds.op == Op::If && is_geometry(&fork.kinds.args[0]) {
            let holds = &fork.kinds.args[0];
            for (kinds, holds) in fork.kinds.args[1..].iter().zip([holds.clone(), build.not(holds.clone())]) {
                let conditions = [fork.conditions.clone(), vec![holds]].concat();
                self.add_fork(shape, ForkShape { conditions, kinds: kinds.clone(), ..fork });
            }
            return;
        }
        let possible = analysis::new_kinds(&[Stmt::new(Act::Choose(0, Role::NewKind), vec![fork.kinds.clone()])]);
        let touches_guard = shape.guard.is_some_and(|(_, guarded)| guarded & (possible | 1 << self.kind) != 0);
        let is_known = self.is_unaffected(&fork.kinds) && !Reads::of(&fork.kinds).any(Reads::MOVE);
        if is_known && !touches_guard && fork.conditions.iter().all(is_geometry) {
            shape.forks.push(fork);
        } else {
            shape.doubts.push(DoubtShape { conditions: fork.conditions, if_checking: None });
        }
    }

    /// Whether an expression has the same value before a lane's move as after it.
    fn is_unaffected(&self, expr: &Expr) -> bool {
        let build = self.folder().builder();
        let reads = Reads::of(expr);
        if reads.only(Reads::MOVE | Reads::SIDE | Reads::TURN) {
            return true;
        }
        let is_stored = |part: &Expr| {
            matches!(part.op, Op::Stored(_) | Op::Absent(_) | Op::Zone(_))
                || part.op == Op::Holding && part.args[0].is_constant()
        };
        if expr.ty == Type::Cells && reads.only(Reads::PIECES) && expr.operands(&Op::Intersect).iter().all(is_stored) {
            let changing = [Occupant::Nothing, self.own(1 << self.kind), self.enemy(build.all_kinds)];
            return changing.iter().all(|occupant| occupant.assumed_in(&build, expr).is_empty());
        }
        // A variable may be changed by the rule or by an earlier after-rule.
        let is_own_doing = match expr.op {
            Op::Variable(index) => self.is_assigned(index),
            _ => Reads::of(&Expr::leaf(expr.op.clone(), expr.ty)).any(!(Reads::SIDE | Reads::MOVE | Reads::TURN)),
        };
        !is_own_doing && expr.args.iter().all(|arg| self.is_unaffected(arg))
    }

    fn is_assigned(&self, variable: u16) -> bool {
        self.rule
            .body
            .iter()
            .chain(&self.layer.afters)
            .any(|stmt| stmt.has(&|act| matches!(act, &Act::Assign(known, _) if known == variable)))
    }
}

/// The [`Reads`] of a move that its aftermath may change. A promotion changes none.
fn unsettled_by(aftermath: &[Stmt]) -> u32 {
    let mut unsettled = 0;
    for stmt in aftermath {
        stmt.visit(&mut |stmt| match stmt.act {
            Act::Become if stmt.args[0].op == Op::To => {}
            Act::Go | Act::Swap | Act::Permute(_) => unsettled |= Reads::TO | Reads::EFFECTS,
            _ if stmt.act.changes_board() => unsettled |= Reads::EFFECTS,
            _ => {}
        });
    }
    unsettled
}

/// It can't fail or choose, and of the board it changes at most the mover's counters.
pub fn is_silent(stmts: &[Stmt]) -> bool {
    stmts.iter().all(|stmt| match stmt.act {
        Act::Let(_) | Act::Put(_) | Act::Empty(_) | Act::Assign(..) => true,
        Act::Count(..) => stmt.args[0].op == Op::To,
        Act::If | Act::ForCells(_) | Act::ForVictims(_) | Act::After { .. } => {
            stmt.blocks.iter().all(|block| is_silent(block))
        }
        _ => false,
    })
}

pub fn is_target_in(build: &Builder, cells: Expr) -> Expr {
    if build.is_all(&cells) { Expr::truth(true) } else { build.any(build.intersect([Expr::cells(Op::To), cells])) }
}

/// The pattern that leads from `from` to these cells.
fn as_pattern(build: &Builder, cells: &Expr) -> Option<Expr> {
    let is_closed = |expr: &Expr| !Reads::of(expr).any(Reads::MOVE);
    match (&cells.op, cells.args.as_slice()) {
        (Op::From, _) => Some(Expr::stay()),
        (Op::Walk, [pattern, from]) if is_closed(pattern) => {
            Some(build.sequence([as_pattern(build, from)?, pattern.clone()]))
        }
        (Op::Union, parts) => {
            Some(build.either(parts.iter().map(|part| as_pattern(build, part)).collect::<Option<Vec<_>>>()?))
        }
        (Op::Intersect, parts) => {
            let (tests, walks): (Vec<Expr>, Vec<Expr>) = parts.iter().cloned().partition(is_closed);
            let [walk] = walks.as_slice() else { return None };
            Some(build.sequence([as_pattern(build, walk)?, build.test(build.intersect(tests))]))
        }
        _ => None,
    }
}
