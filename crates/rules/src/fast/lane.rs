//! Lanes with their tables, and groups of them that share one look-up.

use std::{collections::BTreeMap, sync::OnceLock};

use motley_game::Bits;
use motley_lang::{
    CellSet,
    analysis::{self, Reads},
    ir::{Act, Condition, Expr, MoveSource, Op, PieceWord, Type, slot},
};

use super::{
    filter::{self, Filter},
    guards::as_guard,
    residue::{Pocket, only_clears},
    settled::Pairings,
    shape::{Deed, DoubtShape, Shape, Subject, is_target_in},
};
use crate::{
    action::{self, Effects, Move},
    code::MoveCode,
    tables::{Obstacle, Reach, Tables},
};

#[derive(Clone, Copy)]
pub struct Mover {
    /// `None` for a piece in hand.
    pub from: Option<usize>,
    pub piece: PieceWord,
}

/// Where a kind can go, as far as tables can say. A drop has one row, as if from cell 0.
pub struct Course<const N: usize> {
    /// `None` if the table alone says it.
    pub reach: Option<u32>,
    pub table: Vec<Bits<N>>,
    pub filter: Filter,
}

pub struct Lane<const N: usize> {
    pub rule: usize,
    pub kind: usize,
    pub captures: bool,
    /// The number that counts such pieces in the hand, for a drop.
    pub in_hand: Option<usize>,
    pub template: Move,
    pub course: Course<N>,
    /// The targets that are left to the machine.
    pub doubts: Vec<Doubt<N>>,
    pub forks: Vec<Fork<N>>,
    /// Earlier lanes that may have the same moves, and whether those are then surely one move.
    pub overlaps: Vec<(usize, bool)>,
    /// A move of it must leave the royal pieces safe.
    pub is_guarded: bool,
    /// Some move of it may capture or change a kind.
    pub may_force: bool,
}

pub struct Doubt<const N: usize> {
    pub table: Vec<Bits<N>>,
    pub filter: Filter,
    /// It arises only where the move gives check, by this layer's rules.
    pub if_checking: Option<u8>,
}

/// Where the mover changes its kind.
pub struct Fork<const N: usize> {
    pub table: Vec<Bits<N>>,
    pub kinds: Expr,
    pub is_optional: bool,
}

/// A kind's lanes with the same reach: one to empty cells and one onto enemies, or either alone.
pub struct Group<const N: usize> {
    pub slot: u8,
    pub reach: Option<u32>,
    pub lanes: [Option<usize>; 2],
    pub templates: [Move; 2],
    /// By origin: each lane's targets, then those where either has a fork or a doubt.
    pub rows: Vec<[Bits<N>; 3]>,
    /// One of its lanes has a filter, for the position as a whole.
    pub has_masks: bool,
    pub has_doubts: bool,
    pub is_royal: bool,
    /// If not empty, these move all the pieces at once, but for those on `unshifted`.
    pub shifts: Vec<Shift<N>>,
    pub unshifted: Bits<N>,
    /// How many of the shifts capture nothing. They come first.
    pub quiet_shifts: usize,
}

pub struct Shift<const N: usize> {
    pub captures: bool,
    pub origins: Bits<N>,
    /// The offset of a cell on the way that must be empty; 0 for none.
    pub over: i32,
    pub offset: i32,
}

/// A rule and kind whose moves the machine finds, with quick tests that spare asking it.
pub struct Odd<const N: usize> {
    pub rule: usize,
    pub kind: usize,
    pub source: MoveSource,
    pub may_force: bool,
    /// There is no move while this set is empty.
    pub needs: u8,
    /// The cells that it could ever start from, and those that it can in this position.
    pub starts: Bits<N>,
    pub origins: Option<Expr>,
    /// Its first choice lies within this set, and within its origin's row of the table.
    pub first_choice: Option<(Expr, Vec<Bits<N>>)>,
    /// Those two say exactly what its first choice can be.
    pub has_plain_choice: bool,
    /// By origin, and made when first needed. Empty if the rule picks no partner.
    pub pairings: Vec<OnceLock<Option<Pairings<N>>>>,
    /// What its forbids guard, if that is all that they do and no compel applies.
    pub only_guards: Option<Option<(u8, u64)>>,
}

impl<const N: usize> Course<N> {
    pub fn new(subject: &Subject, tables: &mut Tables<N>, pattern: Option<&Expr>, conditions: &[Expr]) -> Self {
        let (folder, board) = (subject.folder(), &subject.rules.board);
        let mut conditions = conditions.to_vec();
        let reach = pattern.and_then(|pattern| tables.reach(subject.side, pattern));
        let mut table = match (reach, pattern) {
            (Some(reach), _) => tables.reaches[reach as usize].span.clone(),
            (None, Some(pattern)) => {
                conditions.push(is_target_in(
                    &folder.builder(),
                    folder.builder().walk(pattern.clone(), Expr::cells(Op::From)),
                ));
                tables.span(subject.side, pattern).to_vec()
            }
            (None, None) => {
                vec![Bits::of(&board.all); if subject.rule.source == MoveSource::Own { board.cells() } else { 1 }]
            }
        };
        let filter = Filter::new(&folder, tables, &mut table, &conditions);
        Self { reach: reach.filter(|&reach| !tables.reaches[reach as usize].only_leaps()), table, filter }
    }

    pub fn is_void(&self) -> bool {
        self.table.iter().all(|row| row.is_empty())
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.table.iter().zip(&other.table).any(|(a, b)| a.meets(*b))
    }
}

impl<const N: usize> Lane<N> {
    /// `pocket` is the one that the plan runs for its lanes.
    pub fn new(subject: &Subject, tables: &mut Tables<N>, shape: &Shape, pocket: Option<&Pocket>) -> Self {
        let folder = subject.folder();
        let course = Course::new(
            subject,
            tables,
            shape.pattern.as_ref(),
            &[&shape.conditions[..], &shape.safety_conditions].concat(),
        );
        let doubt = |&DoubtShape { ref conditions, if_checking }: &DoubtShape| {
            let mut table = course.table.clone();
            Doubt { filter: Filter::new(&folder, tables, &mut table, conditions), table, if_checking }
        };
        let doubts =
            shape.doubts.iter().map(doubt).filter(|doubt| doubt.table.iter().any(|row| !row.is_empty())).collect();
        let fork = |fork: &super::shape::ForkShape| {
            let mut table = course.table.clone();
            fork.conditions.iter().for_each(|condition| filter::narrow(&folder, &mut table, condition));
            Fork { table, kinds: tables.expr(subject.side, &fork.kinds), is_optional: fork.is_optional }
        };
        let forks = shape.forks.iter().map(fork).filter(|fork| fork.table.iter().any(|row| !row.is_empty())).collect();
        let remembers = !subject.rules.phases[subject.phase].remember.is_empty();
        let effects = match (&shape.pocket, shape.has_residue) {
            _ if remembers || !shape.progress.is_constant() => Effects::Any,
            (None, false) => Effects::Direct,
            (None, true) if only_clears(subject.rules, &shape.aftermath) => Effects::Clears,
            (Some(own), false) if Some(own) == pocket => Effects::Pockets,
            _ => Effects::Any,
        };
        let template = Move::STOP
            .with(action::RULE, subject.index)
            .with(action::KIND, subject.kind)
            .with(action::PRIORITY, shape.priority.filter(|&priority| priority > 0))
            .flagged(action::CAPTURES, shape.deed != Deed::Step)
            .flagged(action::PROGRESS, shape.progress.is_true())
            .with_effects(effects);
        let in_hand = match subject.rule.source {
            MoveSource::Hand(hand) => Some(subject.rules.hands[usize::from(hand)].slot_of(subject.side, subject.kind)),
            _ => None,
        };
        Self {
            rule: subject.index,
            kind: subject.kind,
            captures: shape.deed != Deed::Step,
            in_hand,
            template,
            course,
            doubts,
            forks,
            overlaps: Vec::new(),
            is_guarded: shape.guard.is_some(),
            may_force: shape.deed != Deed::Step || shape.aftermath.iter().any(|stmt| stmt.has(&Act::changes_board)),
        }
    }

    /// The targets from a cell that need more than a look at the tables.
    pub fn special(&self, from: usize) -> Bits<N> {
        let tables = self.forks.iter().map(|fork| &fork.table).chain(self.doubts.iter().map(|doubt| &doubt.table));
        tables.fold(Bits::NONE, |all, table| all | table[from])
    }
}

impl<const N: usize> Group<N> {
    /// `pieces` is how many such pieces there usually are.
    pub fn new(
        members: [Option<usize>; 2],
        lanes: &[Lane<N>],
        reaches: &[Reach<N>],
        pieces: usize,
        is_royal: bool,
    ) -> Self {
        let both = members.map(|member| member.map(|index| &lanes[index]));
        let any = both[0].or(both[1]).expect("a group has a lane");
        let row = |from| {
            let [quiet, capturing] = both.map(|lane| lane.map_or(Bits::NONE, |lane| lane.course.table[from]));
            [quiet, capturing, both.iter().flatten().fold(Bits::NONE, |all, lane| all | lane.special(from))]
        };
        let rows: Vec<[Bits<N>; 3]> = (0..any.course.table.len()).map(row).collect();
        let unshifted: Bits<N> = (0..rows.len()).filter(|&from| !rows[from][2].is_empty()).collect();
        let shifts = shifts(&rows, unshifted, any.course.reach.map(|reach| &reaches[reach as usize]), pieces);
        let shifts = shifts.filter(|_| !is_royal).unwrap_or_default();
        Self {
            quiet_shifts: shifts.partition_point(|shift| !shift.captures),
            slot: slot::kind(any.kind),
            reach: any.course.reach,
            lanes: members,
            templates: both.map(|lane| lane.map_or(Move::STOP, |lane| lane.template)),
            has_masks: both.iter().flatten().any(|lane| !lane.course.filter.is_empty()),
            has_doubts: both.iter().flatten().any(|lane| !lane.doubts.is_empty()),
            is_royal,
            shifts,
            unshifted,
            rows,
        }
    }
}

/// The table as shifts of whole sets, if that takes fewer of them than there are pieces.
fn shifts<const N: usize>(
    rows: &[[Bits<N>; 3]],
    unshifted: Bits<N>,
    reach: Option<&Reach<N>>,
    pieces: usize,
) -> Option<Vec<Shift<N>>> {
    let mut origins: BTreeMap<(bool, i32, i32), Bits<N>> = BTreeMap::new();
    for (from, row) in rows.iter().enumerate().filter(|(from, _)| !unshifted.contains(*from)) {
        for (captures, to) in
            [false, true].into_iter().flat_map(|captures| row[usize::from(captures)].map(move |to| (captures, to)))
        {
            let mut ways = Vec::new();
            match reach {
                Some(reach) if reach.can_pin => reach.obstacles(from, to, |obstacle| ways.push(obstacle)),
                Some(_) => return None,
                None => ways.push(Obstacle::Open(Bits::NONE)),
            }
            let [Obstacle::Open(between)] = ways[..] else { return None };
            let over = between.first().map_or(0, |cell| cell as i32 - from as i32);
            *origins.entry((captures, over, to as i32 - from as i32)).or_default() |= Bits::single(from);
            if between.count() > 1 || origins.len() > pieces + 1 {
                return None;
            }
        }
    }
    Some(
        origins
            .into_iter()
            .map(|((captures, over, offset), origins)| Shift { captures, origins, over, offset })
            .collect(),
    )
}

impl<const N: usize> Odd<N> {
    pub fn new(subject: &Subject, tables: &mut Tables<N>, code: &MoveCode) -> Self {
        let (folder, board, side) = (subject.folder(), &subject.rules.board, subject.side);
        let build = folder.builder();
        let source = subject.rule.source;
        let is_on_board = matches!(source, MoveSource::Own | MoveSource::Board);
        let origins = if is_on_board { subject.origins() } else { build.all_cells() };
        let opening = subject.opening();
        let first_choice = opening.as_ref().filter(|_| is_on_board).map(|opening| {
            let closed = opening
                .options
                .operands(&Op::Intersect)
                .iter()
                .filter(|part| !Reads::of(part).any(Reads::MOVE))
                .cloned();
            let row = |from| {
                let options =
                    folder.clone().knowing(Op::From, Expr::zone(CellSet::single(from))).expr(&opening.options);
                Bits::of(&analysis::upper_bound(board, side, &options))
            };
            (build.intersect(closed), (0..board.cells()).map(row).collect::<Vec<_>>())
        });
        let variables = origins
            .operands(&Op::Intersect)
            .iter()
            .chain(first_choice.iter().flat_map(|(cells, _)| cells.operands(&Op::Intersect)));
        let needs = variables.filter_map(|part| if let Op::Stored(slot) = part.op { Some(slot) } else { None }).max();
        let changing = origins.operands(&Op::Intersect).iter().filter(|part| part.as_zone().is_none()).cloned();
        let changing = build.node(Op::Intersect, Type::Cells, changing.collect());
        let is_tabled = |part: &Expr| matches!(part.op, Op::Widen(_)) && part.args[0].op == Op::From;
        let has_plain_choice = opening.is_some_and(|opening| {
            let mut parts = opening.options.operands(&Op::Intersect).iter();
            opening.conditions.is_empty() && parts.all(|part| is_tabled(part) || !Reads::of(part).any(Reads::MOVE))
        });
        // A pairing's move captures nothing.
        let quiet = folder.clone().knowing(Op::Captures, Expr::truth(false));
        let applying = |rules: &[Condition]| -> Vec<Expr> {
            rules.iter().map(|rule| quiet.expr(&rule.when)).filter(|when| !when.is_false()).collect()
        };
        let only_guards = match (&applying(&subject.layer.forbids)[..], applying(&subject.layer.compels).is_empty()) {
            ([], true) => Some(None),
            ([only], true) => as_guard(subject.rules, side, only).map(Some),
            _ => None,
        };
        Self {
            rule: subject.index,
            kind: subject.kind,
            source,
            may_force: code.victims != 0 || code.may_change_kind,
            pairings: (0..board.cells()).filter(|_| code.is_folded_by_origin()).map(|_| OnceLock::new()).collect(),
            only_guards,
            has_plain_choice,
            needs: needs.unwrap_or(slot::OCCUPIED),
            starts: Bits::of(&analysis::upper_bound(board, side, &origins)),
            origins: (!build.is_all(&changing)).then(|| tables.expr(side, &changing)),
            first_choice: first_choice.map(|(cells, table)| (tables.expr(side, &cells), table)),
        }
    }
}
