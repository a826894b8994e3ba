//! A move as its block emits it, and how that is played.

use super::{Board, Form, Move};
use crate::model::{Change, Content, NO_TYPE, NOWHERE, Owner, Rules, Sequel, Spot, Type};

#[derive(Clone, Copy)]
pub struct Movement {
    /// Nowhere for a drop.
    pub from: Spot,
    pub to: Spot,
    pub becomes: Type,
    pub is_copy: bool,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub spot: Spot,
    pub change: Change,
}

pub struct Draft<'a> {
    pub movements: &'a [Movement],
    pub effects: &'a [Effect],
    pub sequel: Sequel,
    pub side: Owner,
    /// The type whose block it is.
    pub kind: Type,
}

impl Draft<'_> {
    /// Whether every mover exists, and the store has all that is taken from it.
    #[inline]
    pub fn is_possible(&self, rules: &Rules, board: &Board) -> bool {
        let mut drops = 0;
        for movement in self.movements {
            match movement.from {
                NOWHERE => drops += u32::from(!movement.is_copy),
                from if board.at(from).is_empty() => return false,
                _ => {}
            }
        }
        (drops == 0 || drops <= board.store(self.side, self.kind))
            && (!rules.options.recycle_promotions || self.are_promotions_stored(board))
    }

    fn are_promotions_stored(&self, board: &Board) -> bool {
        let mut kinds: Vec<Type> = self.promotions(board).collect();
        kinds.sort_unstable();
        kinds.chunk_by(|a, b| a == b).all(|alike| alike.len() <= board.store(self.side, alike[0]) as usize)
    }

    /// The new type of each piece that changes its type.
    fn promotions(&self, board: &Board) -> impl Iterator<Item = Type> {
        let moved = self.movements.iter().filter(|it| it.from != NOWHERE && !board.at(it.from).is_a(it.becomes));
        let retyped = self.effects.iter().filter_map(|effect| match effect.change {
            Change::Retype(kind) => Some(kind),
            _ => None,
        });
        moved.map(|movement| movement.becomes).chain(retyped).filter(|&kind| kind != NO_TYPE)
    }

    /// Whether the piece on `spot` is taken off the board.
    #[inline]
    pub fn takes(&self, spot: Spot, owner: Owner) -> bool {
        let spot = match self.movements.iter().find(|movement| movement.from == spot && !movement.is_copy) {
            Some(movement) => movement.to,
            None if self.movements.iter().any(|movement| movement.to == spot) => return true,
            None => spot,
        };
        self.effects.iter().any(|effect| match effect.change {
            Change::Capture => effect.spot == spot,
            Change::Create(maker, _) => effect.spot == spot && maker.unwrap_or(self.side) != owner,
            _ => false,
        })
    }

    /// The cells on which it wins an enemy piece: by taking it, or by carrying it off to be its own.
    #[inline]
    pub fn victims(&self, board: &Board) -> impl Iterator<Item = Spot> {
        let is_won = |effect: &Effect| matches!(effect.change, Change::Give(_) | Change::Flip | Change::Create(..));
        let carries_off = move || self.movements.len() > 1 && self.effects.iter().any(is_won);
        let first = self.movements.first().map(|first| first.to);
        let landing = first.filter(|&to| {
            let content = board.at(to);
            content.is_enemy_of(self.side) && (self.takes(to, content.owner()) || carries_off())
        });
        let captured = self.effects.iter().filter(|effect| effect.change == Change::Capture).map(|effect| effect.spot);
        landing.into_iter().chain(captured.filter(|&spot| board.at(spot).is_enemy_of(self.side)))
    }

    #[inline]
    pub fn as_move(&self, rules: &Rules, board: &Board, (block, origin, ordinal): (u32, Spot, u16)) -> Move {
        let Movement { from, to, becomes, is_copy } = self.movements[0];
        let (form, captures) = match (self.movements, self.effects) {
            ([_], []) if !is_copy => (Form::Plain, NOWHERE),
            ([_], &[Effect { spot, change: Change::Capture }]) if !is_copy => (Form::Plain, spot),
            _ => (Form::Elaborate, NOWHERE),
        };
        let mover = if from == NOWHERE { self.kind } else { board.at(from).kind() };
        let victim = self.victims(board).find(|&spot| rules.is_fighter(board, spot));
        let victim = victim.map_or(NO_TYPE, |spot| board.at(spot).kind());
        let becomes = if becomes == mover { NO_TYPE } else { becomes };
        Move { form, block, origin, ordinal, from, to, mover, becomes, captures, victim, sequel: self.sequel }
    }

    /// Changes the pieces and the stores: first by all the movements at once, then by the changes, then by the captures.
    #[inline]
    pub fn play(&self, rules: &Rules, board: &mut Board, lifted: &mut Vec<Content>) {
        if rules.options.recycle_promotions {
            lifted.clear();
            lifted.extend(self.promotions(board).map(|kind| Content::new(self.side, kind, 0)));
            lifted.iter().for_each(|piece| board.add_to_store(self.side, piece.kind(), -1));
        }
        lifted.clear();
        lifted.extend(self.movements.iter().map(|&Movement { from, becomes, .. }| match (from, becomes) {
            (NOWHERE, NO_TYPE) => rules.fresh(self.side, self.kind),
            (NOWHERE, _) => rules.fresh(self.side, becomes),
            (_, NO_TYPE) => board.at(from),
            _ => board.at(from).with_kind(becomes),
        }));
        for movement in self.movements.iter().filter(|movement| !movement.is_copy) {
            match movement.from {
                NOWHERE => board.add_to_store(self.side, self.kind, -1),
                from => board.set(from, Content::EMPTY),
            }
        }
        for (movement, &piece) in self.movements.iter().zip(&*lifted) {
            self.replace(rules, board, movement.to, piece);
        }
        if !self.effects.is_empty() {
            self.change(rules, board);
        }
    }

    fn change(&self, rules: &Rules, board: &mut Board) {
        for &Effect { spot, change } in self.effects {
            if let Change::Create(owner, kind) = change {
                let piece = rules.fresh(owner.unwrap_or(self.side), kind);
                let (is_redrawn, taken) = (board.at(spot).owner() == piece.owner(), board.flow.taken);
                self.replace(rules, board, spot, piece);
                // Files redraw a piece by creating another in its place. That recycles it, but loses nobody the game.
                if is_redrawn {
                    board.flow.taken = taken;
                }
            }
        }
        for &Effect { spot, change } in self.effects {
            let piece = board.at(spot);
            match change {
                _ if piece.is_empty() => {}
                Change::Retype(kind) => board.set(spot, piece.with_kind(kind)),
                Change::Give(owner) => board.set(spot, piece.with_owner(owner.unwrap_or(self.side))),
                Change::Flip => board.set(spot, piece.with_owner(rules.order.owners[usize::from(piece.owner())].next)),
                Change::Attribute(attribute, value) => board.set(spot, piece.with_attribute(attribute, value)),
                Change::Capture | Change::Create(..) => {}
            }
        }
        for effect in self.effects.iter().filter(|effect| effect.change == Change::Capture) {
            self.replace(rules, board, effect.spot, Content::EMPTY);
        }
    }

    /// Captures whatever is on `spot`.
    #[inline]
    fn replace(&self, rules: &Rules, board: &mut Board, spot: Spot, content: Content) {
        let victim = board.at(spot);
        board.set(spot, content);
        if victim.is_empty() {
            return;
        }
        let lost = (victim.owner(), victim.kind());
        if rules.options.recycle_captures {
            board.add_to_store(lost.0, lost.1, 1);
        }
        // Of several losses, that of the first condition counts, and for one condition the mover's.
        let urgency = |lost: (Owner, Type)| rules.condition_of_loss(lost).map(|index| (index, lost.0 != self.side));
        if urgency(lost).is_some() && board.flow.taken.is_none_or(|earlier| urgency(lost) < urgency(earlier)) {
            board.flow.taken = Some(lost);
        }
    }
}

impl Rules {
    /// A piece as it enters the board.
    #[inline]
    pub(crate) fn fresh(&self, owner: Owner, kind: Type) -> Content {
        Content::new(owner, kind, self.types[usize::from(kind)].attributes)
    }

    #[inline]
    pub(crate) fn condition_of_loss(&self, (owner, kind): (Owner, Type)) -> Option<u32> {
        self.watch.losses[usize::from(owner) * self.types.len() + usize::from(kind)]
    }

    /// Whether the piece on `spot` takes part in the game, rather than keeping its books.
    #[inline]
    fn is_fighter(&self, board: &Board, spot: Spot) -> bool {
        self.graph.shown(spot).is_some() && !self.types[usize::from(board.at(spot).kind())].is_dummy
    }
}
