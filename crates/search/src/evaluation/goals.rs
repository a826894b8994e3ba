//! The game's own ways to win, and the endings in which a lead is hard or impossible to turn into one.

use motley_game::{Cells, Game, Kind, Player, Survey};

use super::{features::Feature, field::Field, term::Term};
use crate::value::Value;

/// A standing counts in so many steps.
const STANDING_STEPS: f32 = 64.0;
/// Officers of less rough worth than this can't mate, nor can a lead of less force a win without a promotion.
const MATING_FORCE: Value = 420;
/// The rewards for driving the quarry from the centre to a corner, and for crossing the whole board towards it.
const CORNERING: f32 = 160.0;
const CLOSING_IN: f32 = 120.0;

/// A player wins by having so many pieces of a kind.
pub struct Gathering {
    player: Player,
    kind: Kind,
    wanted: i32,
    /// The kinds that can become it.
    recruits: Vec<Kind>,
}

impl Gathering {
    pub fn all(survey: &Survey, players: usize) -> Vec<Self> {
        let kinds = || 0..survey.kinds.len();
        let of = |player, kind: Kind| {
            let recruits = kinds().filter(|&other| other != kind && survey.kinds[other].becomes.contains(&kind));
            Some(Self { player, kind, wanted: survey.kinds[kind].goal_count? as i32, recruits: recruits.collect() })
        };
        (0..players).flat_map(|player| kinds().filter_map(move |kind| of(player, kind))).collect()
    }
}

impl<G: Game, T: Term> Field<'_, G, T> {
    #[inline(always)]
    pub fn weigh_goals(&mut self) {
        for &(player, kind) in self.perspective.vital_kinds() {
            if !self.tables.is_royal(kind) {
                let count = self.game.cells_of(self.state, player, kind).size() as usize;
                self.credit(self.perspective.side(player) as usize, Feature::Scarcity, count, 1);
            }
        }
        for gathering in &self.tables.gatherings {
            self.weigh_gathering(gathering);
        }
        if self.tables.baring_wins {
            for camp in [0, 1] {
                self.credit(camp, Feature::Baring, (self.camps[camp].pieces.size() - 1).max(0) as usize, 1);
            }
        }
        if self.tables.has_tallies {
            for player in 0..self.perspective.players() {
                let steps = (self.game.standing(self.state, player) * STANDING_STEPS) as i32;
                self.credit(self.perspective.side(player) as usize, Feature::Standing, 0, steps);
            }
        }
    }

    fn weigh_gathering(&mut self, &Gathering { player, kind, wanted, ref recruits }: &Gathering) {
        let count = |kind| self.game.cells_of(self.state, player, kind).size();
        let (camp, missing) = (self.perspective.side(player) as usize, (wanted - count(kind)).max(0));
        // With no recruits, the pieces must be made in some way that the survey doesn't see.
        if self.tables.only_gathering_wins && !recruits.is_empty() {
            let spare = recruits.iter().map(|&kind| count(kind)).sum::<i32>() - missing;
            self.credit(camp, Feature::Reserves, (spare + 1).max(0) as usize, 1);
        }
        self.credit(camp, Feature::Gathering, missing as usize, 1);
    }

    /// Leads the stronger side of a bare ending towards a mate that lies beyond the horizon. Self-play says little of
    /// this, since such games are won either way, so it is not fitted.
    #[inline(always)]
    pub fn hunt(&self) -> f32 {
        let hunter = usize::from(self.camps[1].army > self.camps[0].army);
        let (strong, weak) = (&self.camps[hunter], &self.camps[1 - hunter]);
        let is_bare = weak.army < MATING_FORCE || !weak.soldiers().is_some() && weak.army < strong.army - MATING_FORCE;
        let is_hunt = is_bare && strong.army > weak.army + MATING_FORCE / 3 && weak.soldiers().size() <= 1;
        let Some(quarry) = weak.royal.filter(|_| is_hunt && !self.tables.soundness.material_is_a_burden) else {
            return 0.0;
        };
        let geometry = &self.tables.geometry;
        let nearness = |cell| 1.0 - geometry.distance(cell, quarry.cell) as f32 / geometry.diameter as f32;
        let officers = strong.pieces - strong.soldiers();
        // Other pieces often strike from afar, so it is mostly the royal one that has to come near.
        let approach = officers.map(nearness).sum::<f32>() / officers.size().max(1) as f32
            + strong.royal.map_or(0.0, |royal| nearness(royal.cell));
        let reward = CORNERING * (1.0 - geometry.centrality[quarry.cell]) + CLOSING_IN * approach;
        if hunter == 0 { reward } else { -reward }
    }

    /// How much of its lead a camp can expect to keep.
    #[inline(always)]
    pub fn winning_chances(&self, leader: usize) -> f32 {
        let (strong, weak) = (&self.camps[leader], &self.camps[1 - leader]);
        if self.tables.only_gathering_wins && weak.army == 0 {
            // Soldiers alone soon have no move, which is a draw.
            return 0.25;
        }
        if !self.tables.only_mate_wins || weak.royal.is_none() {
            return 1.0;
        }
        let soldiers = strong.soldiers().size();
        let is_alone = |army: Value, colour: G::Cells| army < MATING_FORCE && colour.is_some();
        if soldiers == 0 && strong.army < MATING_FORCE {
            0.06
        } else if soldiers == 0 && strong.army - weak.army < MATING_FORCE {
            0.25
        } else if is_alone(strong.army, strong.colour)
            && is_alone(weak.army, weak.colour)
            && !(strong.colour & weak.colour).is_some()
        {
            0.5
        } else if strong.can_promote && strong.army - weak.army < MATING_FORCE {
            f32::min(0.65 + 0.1 * soldiers as f32, 1.0)
        } else {
            1.0
        }
    }
}
