//! Estimates a position from what the rules make of each piece, with one set of weights for all games.

mod exchange;
mod explanation;
mod features;
mod field;
mod formation;
mod geometry;
mod goals;
mod officers;
mod placement;
mod profile;
mod safety;
mod soldiers;
mod squad;
mod term;
mod weights;

use motley_game::{Actor, Cells, Game, Kind, Player, Soundness};

pub use self::{
    exchange::{Prospects, Threats},
    explanation::{Explainer, Explanation, danger_cost},
    formation::Formations,
    term::{Packed, Term},
    weights::Weights,
};
use self::{
    features::WEIGHTS,
    field::{Camp, Field},
    geometry::Geometry,
    goals::Gathering,
    placement::Placement,
    profile::{Profile, Role},
    squad::Squad,
    term::Recipe,
};
use crate::{perspective::Perspective, value::Value};

/// No estimate goes beyond this, so that one fits the transposition table.
const LARGEST: f32 = 30_000.0;
/// The armies count as full above the first of these fractions of their starting worth, and bare below the second.
const FULL: f32 = 0.92;
const BARE: f32 = 0.12;
/// The starting worth assumed at least, for games that begin with an empty board.
const SMALLEST_ARMIES: f32 = 2000.0;
/// A lead fades as turns pass without progress, to half after this many.
const STALE: f32 = 100.0;

/// The tables derived from one game.
pub struct Evaluator<C, T> {
    /// Soldiers, then officers, then royal pieces, and each of those from the cheapest up.
    squads: Vec<Squad<C, T>>,
    first_officer: usize,
    first_royal: usize,
    /// By player, then kind: its place among the squads.
    places: Vec<usize>,
    /// By cell, then squad: as [`squad::Post::sources`].
    sources: Vec<C>,
    /// By weight.
    terms: Box<[T; WEIGHTS]>,
    /// By kind.
    profiles: Vec<Profile>,
    worths: Vec<Value>,
    /// By player, kind and cell: about what a piece gains by standing there. Only for play.
    pub placements: Vec<i16>,
    geometry: Geometry<C>,
    starting_armies: f32,
    baring_wins: bool,
    has_tallies: bool,
    forbids_checks: bool,
    gatherings: Vec<Gathering>,
    only_mate_wins: bool,
    only_gathering_wins: bool,
    /// Captures decide enough that a great lead in the estimate can be trusted.
    pub is_informed: bool,
    pub soundness: Soundness,
    pub captures_displace: bool,
    pub captures_return: bool,
}

impl<C: Cells, T: Term> Evaluator<C, T> {
    pub fn of<G: Game<Cells = C>>(game: &G, weights: &Weights) -> Self {
        let (survey, soundness, start) = (game.survey(), game.soundness(), game.start());
        let weights = weights.for_game(survey.captures_return);
        let geometry = Geometry::new(game.about(), &survey);
        let profiles = Profile::all(game, &survey, &geometry);
        let (mut squads, forbids_checks) = (Vec::new(), survey.forbids_checks);
        for player in 0..game.about().players.len() {
            for (kind, (profile, survey)) in profiles.iter().zip(&survey.kinds).enumerate() {
                let placement = Placement { game, geometry: &geometry, profile, survey, player, kind, forbids_checks };
                squads.push(Squad::new(&placement, &weights, soundness.material_is_a_burden));
            }
        }
        squads.sort_by_key(|squad: &Squad<C, T>| {
            (squad.role == Role::Royal, squad.role != Role::Soldier, squad.rough_worth)
        });
        let mut places = vec![0; squads.len()];
        for (index, squad) in squads.iter().enumerate() {
            places[squad.player * profiles.len() + squad.kind] = index;
        }
        let first_officer = squads.partition_point(|squad| squad.role == Role::Soldier);
        let first_royal = squads.partition_point(|squad| squad.role != Role::Royal);
        let army = |squad: &Squad<C, T>| {
            let (player, kind) = (squad.player, squad.kind);
            squad.rough_worth * (game.cells_of(&start, player, kind).size() + game.in_hand(&start, player, kind) as i32)
        };
        let worth = |profile: &Profile| (profile.worth().value(&weights).iter().sum::<f32>() / 2.0).max(10.0) as Value;
        let gatherings = Gathering::all(&survey, game.about().players.len());
        let has_goal_cells = survey.kinds.iter().flat_map(|kind| &kind.goal_cells).any(|cells| !cells.is_empty());
        let has_other_ways = has_goal_cells
            || (survey.baring_wins || survey.has_tallies || soundness.drops)
            || (soundness.stalemate_loses || soundness.material_is_a_burden || soundness.long_turns);
        Self {
            sources: geometry.all.flat_map(|cell| squads.iter().map(move |squad| squad.posts[cell].sources)).collect(),
            terms: Box::new(std::array::from_fn(|weight| T::of(Recipe(vec![(weight, [1.0; 2])]), &weights))),
            worths: profiles.iter().map(worth).collect(),
            starting_armies: (squads[first_officer..first_royal].iter().map(army).sum::<Value>() as f32)
                .max(SMALLEST_ARMIES),
            placements: Vec::new(),
            baring_wins: survey.baring_wins,
            has_tallies: survey.has_tallies,
            forbids_checks,
            only_mate_wins: survey.kinds.iter().any(|kind| kind.royal) && gatherings.is_empty() && !has_other_ways,
            only_gathering_wins: !gatherings.is_empty() && first_royal == squads.len() && !has_other_ways,
            gatherings,
            is_informed: !soundness.material_is_a_burden && profiles.iter().any(Profile::can_capture),
            captures_displace: survey.captures_displace,
            captures_return: survey.captures_return,
            squads,
            first_officer,
            first_royal,
            places,
            profiles,
            geometry,
            soundness,
        }
    }

    /// By kind, on the scale of estimates.
    pub fn worths(&self) -> &[Value] {
        &self.worths
    }

    /// By kind. The cheapest soldier is worth 100, not a wall or a marker, which would inflate all the rest.
    pub fn piece_values(&self) -> Vec<Value> {
        let fighters =
            self.profiles.iter().zip(&self.worths).filter(|(kind, _)| kind.can_move() && kind.role != Role::Royal);
        let unit = fighters.map(|(_, &worth)| worth).min().unwrap_or(100);
        self.worths.iter().map(|worth| (worth * 100 + unit / 2) / unit).collect()
    }

    pub fn squads(&self) -> impl Iterator<Item = (Player, Kind)> {
        self.squads.iter().map(|squad| (squad.player, squad.kind))
    }

    #[inline(always)]
    pub fn is_royal(&self, kind: Kind) -> bool {
        self.profiles[kind].role == Role::Royal
    }

    #[inline(always)]
    fn squad_index(&self, player: Player, kind: Kind) -> usize {
        self.places[player * self.profiles.len() + kind]
    }

    #[inline(always)]
    fn soldiers(&self) -> &[Squad<C, T>] {
        &self.squads[..self.first_officer]
    }

    #[inline(always)]
    fn officers(&self) -> &[Squad<C, T>] {
        &self.squads[self.first_officer..self.first_royal]
    }

    #[inline(always)]
    fn royals(&self) -> &[Squad<C, T>] {
        &self.squads[self.first_royal..]
    }

    #[inline(always)]
    fn field<'a, G: Game<Cells = C>>(
        &'a self,
        game: &'a G,
        state: &'a G::State,
        perspective: &'a Perspective,
    ) -> Field<'a, G, T> {
        let mover = match game.actor(state) {
            Actor::Player(player) => perspective.side(player) as usize,
            Actor::Chance => 0,
        };
        Field {
            game,
            state,
            tables: self,
            perspective,
            occupied: game.occupied(state),
            camps: [Camp::default(), Camp::default()],
            mover,
        }
    }
}

impl<G: Game, T: Term> Field<'_, G, T> {
    /// From 1 with full armies to 0 with none.
    #[inline(always)]
    fn opening(&self) -> f32 {
        let share = (self.camps[0].army + self.camps[1].army) as f32 / self.tables.starting_armies;
        ((share - BARE) / (FULL - BARE)).clamp(0.0, 1.0)
    }
}

impl<C: Cells> Evaluator<C, Packed> {
    /// The value to our team, if progress has just been made.
    #[inline(never)]
    pub fn evaluate<G: Game<Cells = C>>(
        &self,
        game: &G,
        state: &G::State,
        perspective: &Perspective,
        formations: &mut Formations<C, Packed>,
    ) -> Value {
        game.accelerated(
            #[inline(always)]
            || {
                let mut field = self.field(game, state, perspective);
                field.assess(formations);
                let opening = field.opening();
                let [ours, theirs] = &field.camps;
                let (ours, theirs) = (
                    ours.score.blend(opening) - danger_cost(ours.danger.blend(opening)),
                    theirs.score.blend(opening) - danger_cost(theirs.danger.blend(opening)),
                );
                let lead = ours - theirs * perspective.odds() + field.hunt();
                (lead * field.winning_chances(usize::from(lead < 0.0))).clamp(-LARGEST, LARGEST) as Value
            },
        )
    }

    pub fn for_play<G: Game<Cells = C>>(game: &G, weights: &Weights) -> Self {
        let evaluator = Self::of(game, weights);
        Self { placements: evaluator.placements(), ..evaluator }
    }

    fn placements(&self) -> Vec<i16> {
        let placements = |&place: &usize| {
            let worths = self.squads[place].posts.iter().map(|post| post.worth.blend(0.6));
            let mean = worths.clone().sum::<f32>() / self.geometry.cells() as f32;
            worths.map(move |worth| (worth - mean) as i16)
        };
        self.places.iter().flat_map(placements).collect()
    }

    /// What is left of an estimate after the turns that have brought no progress.
    #[inline(always)]
    pub fn faded<G: Game<Cells = C>>(&self, game: &G, state: &G::State, estimate: Value) -> Value {
        if self.captures_return {
            return estimate;
        }
        (estimate as f32 * (1.0 - (game.idle_turns(state) as f32).min(STALE) * (0.5 / STALE))) as Value
    }
}
