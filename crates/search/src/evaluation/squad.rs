//! The tables for one player's pieces of one kind.

use motley_game::{Cells, Game, Kind, Player, Range};

use super::{
    features::Feature,
    placement::Placement,
    profile::{Role, colours, territory},
    term::{Recipe, Term},
};
use crate::value::Value;

/// Beyond this many steps from a royal piece, a further one changes nothing.
pub const OUT_OF_TOUCH: i32 = 7;
/// What is subtracted from such a distance, so that it doesn't alter a piece's usual worth.
const USUAL_DISTANCE: f32 = 4.0;

pub struct Squad<C, T> {
    pub player: Player,
    pub kind: Kind,
    pub role: Role,
    pub tier: usize,
    pub rough_worth: Value,
    /// By cell.
    pub posts: Vec<Post<C, T>>,
    /// By the number of its moves.
    pub mobility: Vec<T>,
    /// By its distance from its own royal piece, and from the enemy's.
    pub touch: [[T; OUT_OF_TOUCH as usize + 1]; 2],
    /// For each piece in hand, and for having any.
    pub in_hand: [T; 2],
    /// By moves to go: the passed soldier's features, each as much as its promotion is worth.
    pub passed: Vec<[T; 7]>,
    /// No piece can block what it strikes; likewise where it steps.
    pub strikes_are_fixed: bool,
    pub is_fixed: bool,
    pub diverges: bool,
    /// It reaches about half of the board.
    pub is_colourbound: bool,
    /// It can get to the enemy's end of the board.
    pub can_invade: bool,
}

pub struct Post<C, T> {
    /// Material and placement.
    pub worth: T,
    pub widest: Range<C>,
    /// The cells from which such a piece may strike this one.
    pub sources: C,
    pub colour: C,
    /// 0 if it has nothing to gain.
    pub moves_to_promotion: u8,
}

impl<C: Cells, T: Term> Squad<C, T> {
    pub fn new<G: Game<Cells = C>>(placement: &Placement<'_, G>, weights: &[[f32; 2]], is_burden: bool) -> Self {
        let &Placement { game, geometry, profile, survey, player, kind, .. } = placement;
        let (term, role) = (|recipe| T::of(recipe, weights), profile.role as usize);
        let material = match (is_burden, profile.role) {
            (true, _) => {
                Recipe::default().with(Feature::Burden, 0, 1.0).with(Feature::Burden, 1, profile.rough_worth / 100.0)
            }
            (false, Role::Royal) => Recipe::default().with(Feature::Presence, role, 1.0),
            (false, _) => profile.worth(),
        };
        let widest: Vec<Range<C>> = geometry.all.map(|cell| game.widest_range(player, kind, cell)).collect();
        let mut sources = vec![C::default(); widest.len()];
        for (from, range) in widest.iter().enumerate() {
            range.strikes.for_each(|to| sources[to] |= C::just(from));
        }
        let (colours, promotions) = (colours(game, player, kind, widest.len()), placement.moves_to_promotion());
        let post = |(cell, place): (usize, Recipe)| {
            let mut worth = material.clone();
            worth.add(&place, i32::from(!is_burden));
            let moves_to_promotion = promotions[cell].filter(|_| profile.gain > 0.0).unwrap_or(0).min(7) as u8;
            Post {
                worth: term(worth),
                widest: widest[cell],
                sources: sources[cell],
                colour: colours[cell],
                moves_to_promotion,
            }
        };
        let is_always = |half: fn(Range<C>) -> C| {
            let among = |cell, occupied| half(game.range(player, kind, cell, occupied)) == half(widest[cell]);
            { geometry.all }.all(|cell| among(cell, geometry.all) && among(cell, C::just(cell)))
        };
        let most_moves = widest.iter().map(|range| (range.steps | range.strikes).size()).max().unwrap_or(0);
        let usual = profile.usual_moves().max(1.0);
        let mobility = |moves: f32| {
            Recipe::default()
                .with(Feature::Mobility, role, (moves - usual) / usual.sqrt())
                .with(Feature::RootOfMobility, role, moves.sqrt() - usual.sqrt())
                .with(Feature::Trapped, role, f32::from(moves <= usual / 4.0))
        };
        let passed = |moves: usize| {
            let features = [
                Feature::Passed,
                Feature::PassedAndFree,
                Feature::PassedAndSafe,
                Feature::PassedAndSupported,
                Feature::PassedFromOwnRoyal,
                Feature::PassedFromEnemyRoyal,
                Feature::Unstoppable,
            ];
            let slot = |feature| if feature == Feature::Unstoppable { 0 } else { moves };
            features.map(|feature| term(Recipe::default().with(feature, slot(feature), placement.promise())))
        };
        Self {
            player,
            kind,
            role: profile.role,
            tier: profile.role.tier(),
            touch: [
                (Feature::FromOwnRoyal, Feature::NextToOwnRoyal, 1),
                (Feature::FromEnemyRoyal, Feature::NextToEnemyRoyal, 2),
            ]
            .map(|(from, next_to, near)| {
                std::array::from_fn(|steps| {
                    let recipe = Recipe::default().with(from, role, steps as f32 - USUAL_DISTANCE);
                    term(recipe.with(next_to, role, f32::from(steps <= near)))
                })
            }),
            rough_worth: profile.rough_worth.round() as Value,
            posts: placement.recipes().into_iter().enumerate().map(post).collect(),
            mobility: (0..=most_moves)
                .map(|moves| term(if most_moves > 0 { mobility(moves as f32) } else { Recipe::default() }))
                .collect(),
            in_hand: [
                term(material.clone().with(Feature::InHand, role, 1.0)),
                term(Recipe::default().with(Feature::FirstInHand, role, 1.0)),
            ],
            passed: (0..8).map(passed).collect(),
            strikes_are_fixed: is_always(|range| range.strikes),
            is_fixed: is_always(|range| range.strikes) && is_always(|range| range.steps),
            diverges: profile.diverges,
            is_colourbound: (0.3..0.6).contains(&profile.coverage),
            can_invade: (territory::<C>(survey, player, widest.len()) & geometry.far_half[player]).is_some(),
        }
    }
}
