//! What no game can come to, as far as the rules show it without being played. It errs towards allowing.

mod trace;

use motley_game::{Bits, Piece};
use motley_lang::{
    CellSet, analysis,
    fold::Folder,
    ir::{Act, Expr, MoveRule, MoveSource, NEUTRAL, Op, PieceWord, Rules, Stmt, bits},
};

use self::trace::Trace;
use crate::{
    code::{only_displaces, rule_folder},
    fast::as_guard,
    machine::Machine,
    state::State,
    variant::Variant,
};

const ANYONE: u16 = (2 << NEUTRAL) - 1;

pub struct Possible {
    /// By owner, then kind: where such a piece may stand.
    places: Vec<Vec<CellSet>>,
    /// By side: the cells that its moves may open to en passant.
    pub passed: Vec<CellSet>,
    /// No move leaves its player in check.
    is_guarded: bool,
    loses_royals: bool,
    gains_royals: bool,
}

impl<const N: usize> Variant<N> {
    pub(crate) fn possible(&self) -> &Possible {
        self.possible.get_or_init(|| {
            let mut possible = Possible::of(&self.rules, self.attacking_rules[0]);
            let is_plain_duel = self.rules.players() == 2 && self.turns.is_simple && self.rules.start_phases == 0;
            possible.is_guarded &= is_plain_duel && !self.has_left_check(&mut self.started(&self.rules.setup));
            possible.loses_royals |= !possible.is_guarded;
            // A captured royal piece may come back for the other side.
            possible.gains_royals |= !self.rules.hands.is_empty() && possible.loses_royals;
            possible
        })
    }

    fn has_left_check(&self, state: &mut State<N>) -> bool {
        let waiting = state.position.owned_by(usize::from(state.turn.owner) ^ 1) & state.position.holding(self.royal);
        !Machine::new(self, state).attacked(0, waiting, self.all, true).is_empty()
    }

    pub(crate) fn impossibilities_of(&self, state: &mut State<N>) -> Vec<String> {
        let (possible, rules) = (self.possible(), &self.rules);
        let mut faults: Vec<String> = (0..rules.players()).filter_map(|side| self.royal_fault(state, side)).collect();
        for (owner, kind) in
            (0..rules.players()).flat_map(|owner| bits(rules.all_kinds()).map(move |kind| (owner, kind)))
        {
            let pieces = state.position.owned_by(owner) & state.position.holding(1 << kind);
            let astray: Vec<&str> =
                (pieces - Bits::of(&possible.places[owner][kind])).map(|cell| &*rules.board.names[cell]).collect();
            if !astray.is_empty() {
                let piece = rules.about.piece_name(Piece { owner: Some(owner), kind });
                faults.push(format!("no {piece} can ever stand on {}", astray.join(" or ")));
            }
        }
        if possible.is_guarded && self.has_left_check(state) {
            let [mover, waiting] = [0, 1].map(|ahead| &rules.about.players[usize::from(state.turn.owner) ^ ahead]);
            faults.push(format!("{waiting} is in check, although {mover} is to move"));
        }
        faults
    }

    fn royal_fault(&self, state: &State<N>, side: usize) -> Option<String> {
        let (possible, rules) = (self.possible(), &self.rules);
        let count = |position: &crate::position::Position<N>| {
            let held = rules.hands.iter().flat_map(|hand| bits(self.royal).map(move |kind| hand.slot_of(side, kind)));
            let on_board = (position.owned_by(side) & position.holding(self.royal)).count();
            i64::from(on_board) + held.map(|slot| position.number(slot)).sum::<i64>()
        };
        let (found, usual) = (count(&state.position), count(self.opening()));
        let names: Vec<&str> = bits(self.royal).map(|kind| &*rules.about.kinds[kind].name).collect();
        let (player, royal) = (&rules.about.players[side], names.join(" or "));
        match found {
            0 if found < usual && !possible.loses_royals => Some(format!("{player} has no {royal}")),
            _ if found < usual && !possible.loses_royals => Some(format!("{player} lacks a {royal}")),
            _ if found > usual && !possible.gains_royals => {
                Some(format!("{player} has {found} of the {royal}, and can have only {usual}"))
            }
            _ => None,
        }
    }
}

impl Possible {
    fn of(rules: &Rules, attacking_rules: u64) -> Self {
        let mut possible = Self {
            places: vec![vec![CellSet::NONE; rules.about.kinds.len()]; NEUTRAL + 1],
            passed: vec![CellSet::NONE; rules.players()],
            is_guarded: true,
            loses_royals: false,
            gains_royals: false,
        };
        let standing = rules.setup.pieces.iter().enumerate().filter(|(_, piece)| !piece.is_none());
        standing.for_each(|(cell, piece): (_, &PieceWord)| possible.places[piece.owner()][piece.kind()].insert(cell));
        for &kind in rules.shuffle.iter().flat_map(|shuffle| &shuffle.groups).flat_map(|group| &group.kinds) {
            possible.allow(ANYONE, 1 << kind, rules.board.all);
        }
        for side in 0..rules.players() {
            for (index, rule) in rules.layers[0].move_rules() {
                let is_attack = attacking_rules >> index & 1 == 1;
                match rule.source {
                    MoveSource::Nothing => possible.follow_rule(rules, side, (index, rule), None, is_attack),
                    _ => bits(rule.kinds)
                        .for_each(|kind| possible.follow_rule(rules, side, (index, rule), Some(kind), is_attack)),
                }
            }
            for body in rules.bodies_between_turns() {
                let folder = rules.folder(side);
                Trace::new(rules, &mut possible, side, rules.board.all).run(&folder.block(body));
            }
        }
        possible
    }

    fn allow(&mut self, owners: u16, kinds: u64, cells: CellSet) {
        for places in bits(owners.into()).flat_map(|owner| bits(kinds).map(move |kind| (owner, kind))) {
            if let Some(known) = self.places[places.0].get_mut(places.1) {
                *known = *known | cells;
            }
        }
    }

    fn follow_rule(
        &mut self,
        rules: &Rules,
        side: usize,
        (index, rule): (usize, &MoveRule),
        kind: Option<usize>,
        is_attack: bool,
    ) {
        let layer = &rules.layers[0];
        let folder = rule_folder(rules, side, layer, index, kind);
        let body = folder.block(&rule.body);
        if Stmt::is_dead(&body) {
            return;
        }
        let guards = |forbid: &motley_lang::ir::Condition| {
            as_guard(rules, side, &folder.expr(&forbid.when)) == Some((0, rules.royal_kinds()))
        };
        self.is_guarded &= layer.forbids.iter().any(guards);

        let mut after_move = folder.clone();
        after_move.only_displaced =
            rule.source != MoveSource::Board && only_displaces(body.iter().filter(|stmt| stmt.act != Act::Capture));
        let afters = after_move.block(&layer.afters);
        let is_on_board = matches!(rule.source, MoveSource::Own | MoveSource::Board);
        let origins = is_on_board.then(|| analysis::upper_bound(&rules.board, side, &folder.expr(&rule.origins)));
        let mut trace = Trace::new(rules, self, side, origins.unwrap_or(rules.board.all));
        if let Some(kind) = kind {
            trace.mover = (if rule.source == MoveSource::Board { ANYONE } else { 1 << side }, 1 << kind);
            trace.transient = transformed_on(rules, &folder, &afters, kind);
        }
        // Castling's own conditions clear its way, which is more than geometry can see.
        trace.captures = rules.notation.castling != Some(index);
        trace.gives_check = is_attack;
        trace.run(&[body, afters].concat());
    }
}

/// The cells on which folded after-rules always turn a mover of this kind into another.
fn transformed_on(rules: &Rules, folder: &Folder, afters: &[Stmt], kind: usize) -> CellSet {
    fn always_changes(stmts: &[Stmt], here: &Expr, kind: usize) -> bool {
        let first = stmts.iter().position(|stmt| stmt.has(&Act::changes_board));
        first.is_some_and(|index| match (&stmts[index].act, stmts[index].args.as_slice()) {
            (Act::After { .. }, _) => always_changes(&stmts[index].blocks[0], here, kind),
            (Act::Become, [cell, _]) => {
                let new = analysis::new_kinds(&stmts[..index]);
                cell == here && new != 0 && new >> kind & 1 == 0
            }
            _ => false,
        })
    }
    let has = |wanted: fn(&Act) -> bool| afters.iter().any(|stmt| stmt.has(&wanted));
    // A later rule may move it there unchanged.
    if !has(|act| *act == Act::Become) || has(|act| matches!(act, Act::Go | Act::Swap | Act::Permute(_))) {
        return CellSet::NONE;
    }
    let changes = |&cell: &usize| {
        let here = Expr::zone(CellSet::single(cell));
        always_changes(&folder.clone().knowing(Op::To, here.clone()).block(afters), &here, kind)
    };
    rules.board.all.iter().filter(changes).collect()
}
