//! What the form of a game's turns lets play leave out.

use motley_lang::ir::{Ending, Expr, GameResult, Op, Phase, PhaseActor, PhaseMode, Rules};

#[derive(Clone)]
pub struct TurnShape {
    /// One move, then the next player's, with nothing to run in between.
    pub is_simple: bool,
    /// No actor moves twice running, so that perft has no turns to merge.
    pub has_single_moves: bool,
    /// By phase: a compulsory one may follow, so its moves may lead nowhere.
    pub has_dead_ends: Vec<bool>,
    pub eliminates: bool,
}

/// Whether a turn is one phase of its owner's, in the middle of which having no move always ends the game.
fn ends_when_cut_short(rules: &Rules) -> bool {
    let [phase] = &rules.phases[rules.start_phases..] else { return false };
    let always_holds = |ending: &&Ending| {
        let mut cases = (0..rules.players()).flat_map(|side| (1..phase.times).map(move |repeats| (side, repeats)));
        cases.all(|(side, repeats)| {
            let stuck = rules.folder(side).knowing(Op::Can { layer: 0, rules: u64::MAX }, Expr::truth(false));
            stuck.knowing(Op::Repeats, Expr::number(repeats.into())).expr(&ending.when).is_true()
        })
    };
    let is_final = |ending: &&Ending| ending.after_move && !matches!(ending.result, GameResult::Eliminated(_));
    phase.by == PhaseActor::TurnOwner && rules.endings.iter().filter(is_final).any(|ending| always_holds(&ending))
}

impl TurnShape {
    pub fn of(rules: &Rules) -> Self {
        let (start, turn) = rules.phases.split_at(rules.start_phases);
        let eliminates = rules.endings.iter().any(|ending| matches!(ending.result, GameResult::Eliminated(_)));
        let only = &turn[0];
        let is_one_move =
            turn.len() == 1 && only.times == 1 && only.when.is_true() && only.mode == PhaseMode::Compulsory;
        let alternates = |phases: &[Phase]| {
            let by_chance = phases.iter().filter(|phase| phase.by == PhaseActor::Chance).count();
            by_chance <= 1 && phases.len() - by_chance <= 1 && phases.iter().all(|phase| phase.times == 1)
        };
        let must_be_played = |phase: &Phase| phase.mode == PhaseMode::Compulsory && phase.by != PhaseActor::Chance;
        let has_dead_ends = |phases: &[Phase]| -> Vec<bool> {
            let leads_on = |(index, phase): (usize, &Phase)| {
                phase.by != PhaseActor::Chance
                    && phases[index + usize::from(phase.times == 1)..].iter().any(must_be_played)
            };
            phases.iter().enumerate().map(leads_on).collect()
        };
        Self {
            is_simple: is_one_move
                && only.by == PhaseActor::TurnOwner
                && rules.turn_end.is_empty()
                && rules.next_player.is_none()
                && !eliminates,
            has_single_moves: alternates(start) && alternates(turn),
            has_dead_ends: [
                has_dead_ends(start),
                if ends_when_cut_short(rules) { vec![false] } else { has_dead_ends(turn) },
            ]
            .concat(),
            eliminates,
        }
    }
}
