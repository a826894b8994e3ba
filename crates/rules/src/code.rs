//! The rules as the machine runs them: either as written, or folded for each side, rule and kind.

use std::sync::{Arc, OnceLock};

use motley_game::Rule;
use motley_lang::{
    CellSet,
    analysis::{self, Reads},
    fold::Folder,
    ir::{
        Act, Condition, Expr, GameResult, Layer, MoveRule, MoveSource, Op, PhaseActor, Role, Rules, Stmt, Type, bits,
        slot,
    },
};

use crate::{fast::as_danger, omen::Omen, tables::Tables};

/// A choice among at most this many cells is worth folding once for each.
const MOST_PARTNERS: usize = 32;

pub struct Code {
    pub is_plain: bool,
    pub sides: Vec<SideCode>,
    /// Of any side's ending.
    pub omen: Omen,
}

pub struct SideCode {
    pub layers: Vec<LayerCode>,
    pub phases: Vec<PhaseCode>,
    pub turn_end: Vec<Stmt>,
    /// Those tested after a move come first.
    pub endings: Vec<EndingCode>,
    pub watched: Vec<Expr>,
    /// Which of those is being in check, so that the history already knows it.
    pub watched_check: Option<usize>,
    pub counted: Vec<Counted>,
}

/// A variable that counts only in part: on a condition, or on some cells.
pub struct Counted {
    pub variable: usize,
    pub when: Option<Expr>,
    pub cells: Option<Expr>,
    /// Pairs of slots, if those read nothing but what the sets of each pair have in common.
    pub inputs: Option<Vec<[u8; 2]>>,
}

pub struct LayerCode {
    pub rules: Vec<Option<RuleCode>>,
    /// By kind: the cells that it covers from those in the last local.
    pub covers: Vec<Expr>,
}

pub struct RuleCode {
    pub source: MoveSource,
    pub origins: Expr,
    /// The kinds that may have a move. A rule without a mover counts as kind 0.
    pub kinds: u64,
    pub by_kind: Vec<Option<Arc<MoveCode>>>,
}

pub struct MoveCode {
    /// With the after-rules at its end.
    body: Vec<Stmt>,
    /// The body folded for each origin, when it is first needed.
    by_origin: Vec<OnceLock<Vec<Stmt>>>,
    pub forbids: Vec<Check>,
    pub compels: Vec<Check>,
    pub progress: Expr,
    /// The kinds that it may capture.
    pub victims: u64,
    pub may_change_kind: bool,
}

pub struct Check {
    pub rule: Rule,
    pub when: Expr,
    pub safety: bool,
    /// It looks at the position before the move, which then has to be brought back.
    pub reads_before: bool,
}

pub struct PhaseCode {
    pub when: Expr,
    pub by: Option<Expr>,
    pub remember: Vec<Stmt>,
}

pub struct EndingCode {
    /// An index into [`Rules::endings`].
    pub index: usize,
    pub when: Expr,
    /// The condition where the player to move is known to have a move.
    pub when_mobile: Expr,
    /// Of that condition.
    pub omen: Omen,
}

impl MoveCode {
    pub fn is_folded_by_origin(&self) -> bool {
        !self.by_origin.is_empty()
    }

    #[inline]
    pub fn body(&self, rules: &Rules, side: usize, from: Option<usize>) -> &[Stmt] {
        let Some((from, folded)) = from.and_then(|from| Some((from, self.by_origin.get(from)?))) else {
            return &self.body;
        };
        folded.get_or_init(|| {
            let mut folder = rules.folder(side).knowing(Op::From, Expr::zone(CellSet::single(from)));
            folder.unroll_choices = MOST_PARTNERS;
            folder.block(&self.body)
        })
    }
}

/// The forbids that judge a rule's whole move. Its legs have met the others one by one.
pub fn whole_forbids<'a>(
    layer: &'a Layer,
    index: usize,
    rule: &MoveRule,
) -> impl Iterator<Item = &'a Condition> + use<'a> {
    let has_legs = analysis::legs(&rule.body) != 0;
    let names_it = move |op: &Op| matches!(op, Op::RuleIs(rules) if rules >> index & 1 == 1);
    layer.forbids.iter().filter(move |forbid| !has_legs || forbid.safety || forbid.when.has(names_it))
}

fn reads_before(condition: &Expr) -> bool {
    match condition.op {
        Op::Afterwards => false,
        Op::And | Op::Or | Op::Not => condition.args.iter().any(reads_before),
        _ => Reads::of(condition).any(Reads::POSITION),
    }
}

/// A folder for the moves of one rule and kind, in whichever phases offer it.
pub fn rule_folder<'a>(rules: &'a Rules, side: usize, layer: &Layer, index: usize, kind: Option<usize>) -> Folder<'a> {
    let own_legs = |index: usize| layer.moves[index].as_ref().map_or(0, |rule| analysis::legs(&rule.body));
    let mut legs = own_legs(index);
    while let wider = bits(legs).fold(legs, |all, leg| all | own_legs(leg))
        && wider != legs
    {
        legs = wider;
    }
    let mut folder = rules.folder(side);
    (folder.rule, folder.mover_kind) = (Some((1 << index, 1 << index | legs)), kind);
    if (0..layer.moves.len()).all(|other| own_legs(other) >> index & 1 == 0) {
        folder.phases =
            rules.phases.iter().enumerate().map(|(phase, info)| u32::from(info.rules >> index & 1 == 1) << phase).sum();
    }
    folder
}

/// Whether a folded body moves its mover once, and does nothing else to the board.
pub fn only_displaces<'a>(body: impl IntoIterator<Item = &'a Stmt>) -> bool {
    let mut effects = body.into_iter().filter(|stmt| stmt.has(&Act::changes_board));
    let displaces =
        |stmt: &Stmt| stmt.act == Act::Drop || stmt.act == Act::Go && stmt.args.len() == 2 && stmt.args[0].op == Op::To;
    effects.next().is_some_and(displaces) && effects.next().is_none()
}

/// `None` if the expression is more than set algebra on stored sets.
fn sets_read(expr: &Expr) -> Option<Vec<[u8; 2]>> {
    if let (Op::Intersect, [one, other]) = (&expr.op, expr.args.as_slice())
        && let (&Op::Stored(one), &Op::Stored(other)) = (&one.op, &other.op)
    {
        return Some(vec![[one, other]]);
    }
    let mut slots = match expr.op {
        Op::Stored(slot) | Op::Absent(slot) => vec![[slot; 2]],
        Op::Holding => return Some(bits(expr.args[0].as_scalar()? as u64).map(|kind| [slot::kind(kind); 2]).collect()),
        Op::Zone(_) | Op::Intersect | Op::Union | Op::Complement | Op::Widen(_) | Op::Memo(_) => Vec::new(),
        _ => return None,
    };
    for arg in &expr.args {
        slots.extend(sets_read(arg)?);
    }
    slots.sort_unstable();
    slots.dedup();
    Some(slots)
}

impl Code {
    pub fn plain(rules: &Rules) -> Self {
        Compiler::<1> { rules, tables: None }.code()
    }

    pub fn folded<'a, const N: usize>(rules: &'a Rules, tables: &mut Tables<'a, N>) -> Self {
        Compiler { rules, tables: Some(tables) }.code()
    }
}

/// Without tables it folds nothing.
struct Compiler<'a, 't, const N: usize> {
    rules: &'a Rules,
    tables: Option<&'t mut Tables<'a, N>>,
}

impl<const N: usize> Compiler<'_, '_, N> {
    fn expr(&mut self, folder: &Folder, side: usize, expr: &Expr) -> Expr {
        self.tables.as_mut().map_or_else(|| expr.clone(), |tables| tables.expr(side, &folder.expr(expr)))
    }

    fn block(&mut self, folder: &Folder, side: usize, stmts: &[Stmt]) -> Vec<Stmt> {
        self.tables.as_mut().map_or_else(|| stmts.to_vec(), |tables| tables.block(side, &folder.block(stmts)))
    }

    fn code(&mut self) -> Code {
        let sides: Vec<SideCode> = (0..self.rules.players()).map(|side| self.side(side)).collect();
        let omen =
            sides.iter().flat_map(|side| &side.endings).map(|ending| ending.omen.clone()).fold(Omen::NEVER, Omen::or);
        Code { is_plain: self.tables.is_none(), sides, omen }
    }

    fn side(&mut self, side: usize) -> SideCode {
        let rules = self.rules;
        let folder = rules.folder(side);
        let mobile = folder.clone().knowing(Op::Can { layer: 0, rules: u64::MAX }, Expr::truth(true));
        let mut order: Vec<usize> = (0..rules.endings.len()).collect();
        order.sort_by_key(|&index| !rules.endings[index].after_move);
        let ending = |index: usize| {
            let ending = &rules.endings[index];
            let when = self.expr(&folder, side, &ending.when);
            // Only the player to move is known to have a move.
            let is_movers =
                !ending.after_move && !ending.any_player && !matches!(ending.result, GameResult::Eliminated(_));
            let when_mobile = if is_movers { self.expr(&mobile, side, &ending.when) } else { when.clone() };
            let omen = match self.tables {
                Some(_) => {
                    Omen::of(rules, &folder.builder(), &if is_movers { &mobile } else { &folder }.expr(&ending.when))
                }
                None => Omen::ALWAYS,
            };
            EndingCode { index, when, when_mobile, omen }
        };
        let endings = order.into_iter().map(ending).collect();
        let phase = |phase: &motley_lang::ir::Phase| PhaseCode {
            when: self.expr(&folder, side, &phase.when),
            by: if let PhaseActor::Player(player) = &phase.by { Some(self.expr(&folder, side, player)) } else { None },
            remember: self.block(&folder, side, &phase.remember),
        };
        let phases = rules.phases.iter().map(phase).collect();
        let counted = rules
            .variables
            .iter()
            .enumerate()
            .filter(|(_, v)| v.is_read && (v.counts_if.is_some() || v.counts_on.is_some()));
        let counted = counted.map(|(index, variable)| {
            let [when, cells] = [&variable.counts_if, &variable.counts_on]
                .map(|part| part.as_ref().map(|part| self.expr(&folder, side, part)));
            let inputs = cells.as_ref().filter(|_| when.is_none() && self.tables.is_some()).and_then(sets_read);
            Counted { variable: index, when, cells, inputs }
        });
        let counted = counted.collect();
        let is_check = |condition: &Expr| {
            self.tables.is_some() && as_danger(rules, side, &folder.expr(condition)) == Some((0, rules.royal_kinds()))
        };
        SideCode {
            watched_check: rules.watched.iter().position(is_check),
            counted,
            layers: rules.layers.iter().map(|layer| self.layer(side, layer)).collect(),
            phases,
            turn_end: self.block(&folder, side, &rules.turn_end),
            endings,
            watched: rules.watched.iter().map(|condition| self.expr(&folder, side, condition)).collect(),
        }
    }

    fn layer(&mut self, side: usize, layer: &Layer) -> LayerCode {
        let folder = self.rules.folder(side);
        let from = Expr::cells(Op::Local(self.rules.locals as u16));
        let walk = |pattern: &Expr| Expr { op: Op::Walk, ty: Type::Cells, args: vec![pattern.clone(), from.clone()] };
        LayerCode {
            covers: layer.captures.iter().map(|pattern| self.expr(&folder, side, &walk(pattern))).collect(),
            rules: layer
                .moves
                .iter()
                .enumerate()
                .map(|(index, rule)| Some(self.rule(side, layer, index, rule.as_ref()?)))
                .collect(),
        }
    }

    fn rule(&mut self, side: usize, layer: &Layer, index: usize, rule: &MoveRule) -> RuleCode {
        let has_mover = rule.source != MoveSource::Nothing;
        let mut by_kind = vec![None; self.rules.about.kinds.len().max(1)];
        let mut shared = None;
        for kind in bits(if has_mover { rule.kinds } else { 1 }) {
            by_kind[kind] = shared
                .clone()
                .or_else(|| self.moves(side, layer, index, rule, has_mover.then_some(kind)).map(Arc::new));
            shared = by_kind[kind].clone().filter(|_| self.tables.is_none());
        }
        let kinds = by_kind.iter().enumerate().map(|(kind, code)| u64::from(code.is_some()) << kind).sum();
        RuleCode {
            source: rule.source,
            origins: self.expr(&self.rules.folder(side), side, &rule.origins),
            kinds,
            by_kind,
        }
    }

    /// `None` if folding shows that there is no such move.
    fn moves(
        &mut self,
        side: usize,
        layer: &Layer,
        index: usize,
        rule: &MoveRule,
        kind: Option<usize>,
    ) -> Option<MoveCode> {
        let rules = self.rules;
        let has_legs = analysis::legs(&rule.body) != 0;
        let afters = if has_legs { &[] } else { layer.afters.as_slice() };
        let mut folder = rule_folder(rules, side, layer, index, kind);
        let (mut body, mut victims) = ([&rule.body, afters].concat(), rules.all_kinds());
        if let Some(tables) = &mut self.tables {
            body = folder.block(&rule.body);
            if Stmt::is_dead(&body) {
                return None;
            }
            if !has_legs && analysis::victim_kinds(&folder.builder(), &body) == 0 {
                let quiet = folder.clone().knowing(Op::Captures, Expr::truth(false));
                if analysis::victim_kinds(&quiet.builder(), &quiet.block(afters)) == 0 {
                    folder = quiet;
                }
            }
            let mut after_move = folder.clone();
            after_move.only_displaced = only_displaces(&body) && rule.source != MoveSource::Board;
            body.extend(after_move.block(afters));
            if !has_legs {
                victims = analysis::victim_kinds(&folder.builder(), &body);
            }
            body = tables.block(side, &body);
        }
        // Where a move begins by picking a partner, most of its work is geometry that the two cells settle.
        let picks_partner = matches!(body.first(), Some(Stmt { act: Act::Choose(_, Role::Partner | Role::Other), args, .. }) if args[0].ty == Type::Cells && args[0].has(|op| matches!(op, Op::Widen(_))));
        let origins = if picks_partner && self.tables.is_some() { rules.board.cells() } else { 0 };
        let mut check = |rule: &Condition| {
            let when = self.expr(&folder, side, &rule.when);
            Check { rule: rule.rule, safety: rule.safety, reads_before: reads_before(&when), when }
        };
        Some(MoveCode {
            forbids: whole_forbids(layer, index, rule).map(&mut check).filter(|check| !check.when.is_false()).collect(),
            compels: layer.compels.iter().map(&mut check).collect(),
            progress: self.expr(&folder, side, &rules.progress),
            victims,
            may_change_kind: has_legs || analysis::new_kinds(&body) != 0,
            by_origin: (0..origins).map(|_| OnceLock::new()).collect(),
            body,
        })
    }
}
