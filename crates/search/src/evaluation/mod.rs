//! Estimates a position from the game's survey of its own pieces.

mod census;
mod geometry;
mod piece_values;
mod placement;
#[cfg(test)]
mod tests;

use motley_game::{Drawing, Game, Kind, Piece, Place, Player, Soundness, Survey};

pub use self::census::Census;
use self::{geometry::Geometry, placement::Placement};
use crate::{
    perspective::Perspective,
    value::{MAX_ESTIMATE, Side, Value},
};

/// A piece in hand can go almost anywhere, so it is worth a little more than on the board.
const IN_HAND: f32 = 1.1;
/// The cost of being down to the last piece of a vital kind. With `n` left, it is this over `n`.
const SCARCITY: f32 = 400.0;
/// A vital kind's pieces are kept safe like royal ones when this few are left.
const ENDANGERED: u32 = 2;
/// What the centre costs such a piece among full armies, and gains it on a bare board.
const EXPOSURE: f32 = 50.0;
/// An army counts as full above the first of these fractions of its starting worth, and bare below the second.
const FULL: f32 = 0.75;
const BARE: f32 = 0.25;
/// The starting worth assumed at least, for games that begin with an empty board.
const SMALLEST_ARMY: f32 = 1000.0;
/// The lead in material from which a side hunts a bare enemy's royal pieces.
const HUNTING_LEAD: f32 = 200.0;
/// The rewards for driving the quarry from the centre to a corner, and for crossing the whole board towards it.
const CORNERING: f32 = 100.0;
const CLOSING_IN: f32 = 200.0;
/// Other pieces often strike from afar, so it is mostly the royal ones that have to come near.
const ROYAL_HUNTER: f32 = 4.0;

/// The tables derived from one game.
pub struct Evaluator {
    /// By kind.
    piece_values: Vec<Value>,
    /// By kind.
    royal: Vec<bool>,
    placement: Placement,
    geometry: Geometry,
    soundness: Soundness,
    players: usize,
    starting_army: f32,
}

impl Evaluator {
    pub fn of<G: Game>(game: &G) -> Self {
        let mut start = Vec::new();
        game.pieces(&game.start(), |_, piece| start.push(piece));
        let about = game.about();
        Self::new(&game.survey(), &about.drawing, about.players.len(), game.soundness(), &start)
    }

    fn new(survey: &Survey, drawing: &Drawing, players: usize, soundness: Soundness, start: &[Piece]) -> Self {
        let piece_values = piece_values::derive(survey);
        let royal: Vec<bool> = survey.kinds.iter().map(|kind| kind.royal).collect();
        let geometry = Geometry::new(drawing);
        let placement = Placement::new(survey, &piece_values, &geometry, players, soundness);
        let soldiers = start.iter().filter(|piece| piece.owner.is_some() && !royal[piece.kind]);
        let total: f32 = soldiers.map(|piece| piece_values[piece.kind] as f32).sum();
        let starting_army = (total / players as f32).max(SMALLEST_ARMY);
        Self { piece_values, royal, placement, geometry, soundness, players, starting_army }
    }

    pub fn piece_values(&self) -> &[Value] {
        &self.piece_values
    }

    pub fn soundness(&self) -> Soundness {
        self.soundness
    }

    /// The value to our team. `census` is scratch space.
    pub fn evaluate<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        perspective: &Perspective,
        census: &mut Census,
    ) -> Value {
        census.reset(self.players, self.piece_values.len());
        game.pieces(state, |place, piece| self.enrol(census, place, piece));
        self.judge(census, perspective)
    }

    fn enrol(&self, census: &mut Census, place: Place, piece: Piece) {
        let worth = if self.royal[piece.kind] { 0.0 } else { self.piece_values[piece.kind] as f32 };
        census.add(place, piece, worth);
    }

    fn judge(&self, census: &Census, perspective: &Perspective) -> Value {
        let total =
            self.pieces(census, perspective) + self.scarcity(census, perspective) + self.hunt(census, perspective);
        (total.round() as Value).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Material and placement.
    fn pieces(&self, census: &Census, perspective: &Perspective) -> f32 {
        let material_sign = if self.soundness.material_is_a_burden { -1.0 } else { 1.0 };
        let danger_to_us = self.fullness(census, perspective, Side::Theirs);
        let danger_to_them = self.fullness(census, perspective, Side::Ours);
        let mut total = 0.0;
        for &(place, owner, kind) in census.pieces() {
            let material = material_sign * self.piece_values[kind] as f32;
            let worth = match place {
                Place::Hand => material * IN_HAND,
                Place::Board(cell) => {
                    let bonus = self.placement.get(owner, kind, cell);
                    let position = if self.is_precious(census, perspective, owner, kind) {
                        let danger = if perspective.side(owner) == Side::Ours { danger_to_us } else { danger_to_them };
                        EXPOSURE * (1.0 - 2.0 * danger) * self.geometry.centrality(cell)
                    } else {
                        bonus.activity
                    };
                    material + position + bonus.progress
                }
            };
            total += perspective.weight(owner) * worth;
        }
        total
    }

    fn is_precious(&self, census: &Census, perspective: &Perspective, owner: Player, kind: Kind) -> bool {
        self.royal[kind] || (perspective.is_vital(owner, kind) && census.count(owner, kind) <= ENDANGERED)
    }

    /// From 0 if the strongest army on `side` is bare, to 1 if it is full.
    fn fullness(&self, census: &Census, perspective: &Perspective, side: Side) -> f32 {
        let armies = (0..self.players).filter(|&player| perspective.side(player) == side);
        let strongest = armies.map(|player| census.army(player)).fold(0.0, f32::max);
        ((strongest / self.starting_army - BARE) / (FULL - BARE)).clamp(0.0, 1.0)
    }

    fn scarcity(&self, census: &Census, perspective: &Perspective) -> f32 {
        let mut total = 0.0;
        for player in 0..self.players {
            for kind in (0..self.piece_values.len()).filter(|&kind| perspective.is_vital(player, kind)) {
                // With three players the game may outlast an extinction, which must then be worse than one left.
                total -= perspective.weight(player) * SCARCITY / (census.count(player, kind) as f32).max(0.5);
            }
        }
        total
    }

    /// Leads the stronger side of a bare ending towards a mate that lies beyond the horizon.
    fn hunt(&self, census: &Census, perspective: &Perspective) -> f32 {
        let lead: f32 = (0..self.players).map(|player| perspective.weight(player) * census.army(player)).sum();
        let hunted = if lead > 0.0 { Side::Theirs } else { Side::Ours };
        let is_hunt = lead.abs() >= HUNTING_LEAD && !self.soundness.material_is_a_burden;
        if !is_hunt || self.fullness(census, perspective, hunted) > 0.0 {
            return 0.0;
        }

        let is_hunted = |owner| perspective.side(owner) == hunted;
        let mut total = 0.0;
        for (quarry, ..) in census.on_board().filter(|&(_, owner, kind)| is_hunted(owner) && self.royal[kind]) {
            let (mut nearness, mut hunters) = (0.0, 0.0);
            for (cell, _, kind) in census.on_board().filter(|&(_, owner, _)| !is_hunted(owner)) {
                let weight = if self.royal[kind] { ROYAL_HUNTER } else { 1.0 };
                nearness += weight * self.geometry.nearness(self.geometry.distance(cell, quarry));
                hunters += weight;
            }
            total += CORNERING * (1.0 - self.geometry.centrality(quarry)) + CLOSING_IN * nearness / hunters.max(1.0);
        }
        total * lead.signum()
    }
}
