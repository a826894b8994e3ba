//! Refereeing one game.

use motley_engine::{Position, Ruleset, Score};
use motley_game::{About, Actor};

use super::{
    Effort, Ending, Record, Remark, Settings,
    clocks::Clocks,
    opening::{Opening, USUAL_START},
};
use crate::seat::{Fault, Seat};

/// If so many moves, with those of chance, end no player's turn, none ever will.
pub const LONGEST_TURN: u32 = 10_000;

type Finish = (Ending, Option<Vec<f64>>);

struct Table<'a> {
    settings: &'a Settings,
    position: Box<dyn Position>,
    clocks: Clocks,
    turns: u32,
    /// Since a player's turn last ended.
    moves_in_turn: u32,
    efforts: Vec<Effort>,
    opinions: Vec<Vec<Option<Score>>>,
    remarks: Vec<Option<Remark>>,
}

/// `engines` are in the order of the settings.
pub fn play(
    game: &dyn Ruleset,
    settings: &Settings,
    number: u64,
    opening: &Opening,
    engines: &mut [Box<dyn Seat>],
) -> Result<Record, String> {
    let seats = settings.seats_of(number);
    let mut table = Table {
        settings,
        position: game.read_position(&opening.start).map_err(|error| error.to_string())?.state,
        clocks: Clocks::new(settings),
        turns: 0,
        moves_in_turn: 0,
        efforts: vec![Effort::default(); seats.len()],
        opinions: vec![Vec::new(); seats.len()],
        remarks: Vec::new(),
    };
    opening.moves.iter().try_for_each(|text| table.make(text, None))?;

    let mut luck = settings.luck_of(settings.round_of(number));
    let (dice, whims) = (luck.u64(..), luck.u64(..));
    let start = Some(opening.start.as_str()).filter(|&start| start != USUAL_START);
    let unready = seats.iter().enumerate().find_map(|(player, &engine)| {
        let fault = engines[engine].begin(start, whims.wrapping_add(player as u64)).err()?;
        Some(finish_by(fault, player, game.about()))
    });
    let (ending, scores) = unready.map_or_else(|| table.play_out(engines, &seats, dice), Ok)?;
    Ok(Record {
        number,
        seats,
        scores,
        ending,
        efforts: table.efforts,
        start: opening.start.clone(),
        opening: opening.moves.len(),
        moves: table.position.history().iter().map(|played| played.action.text.clone()).collect(),
        remarks: table.remarks,
    })
}

impl Table<'_> {
    fn play_out(&mut self, engines: &mut [Box<dyn Seat>], seats: &[usize], dice: u64) -> Result<Finish, String> {
        loop {
            if let Some(outcome) = self.position.outcome() {
                let reason = self.position.about().rules[outcome.reason].name.clone();
                return Ok((Ending::Rules { reason }, Some(outcome.scores.to_vec())));
            }
            if let Some(scores) = self.settings.adjudication.scores(&self.opinions, self.turns) {
                return Ok((Ending::Adjudication, Some(scores)));
            }
            if self.turns >= self.settings.max_turns || self.moves_in_turn > LONGEST_TURN {
                return Ok((Ending::MoveLimit, None));
            }
            let Actor::Player(player) = self.position.actor() else {
                let roll = self.position.roll(dice).ok_or("chance has no move, and yet the game is not over")?;
                self.make(&roll.text, None)?;
                continue;
            };
            let reply = match engines[seats[player]].choose(&mut *self.position, &self.clocks.request(player)) {
                Ok(reply) => reply,
                Err(fault) => return Ok(finish_by(fault, player, self.position.about())),
            };
            self.clocks.charge(player, reply.time);
            self.efforts[player] = self.efforts[player].plus(Effort::of(&reply));
            let (score, depth) = (reply.thought.score, reply.thought.depth);
            self.opinions[player].push(score);
            self.make(&reply.text, Some(Remark { score, depth, seconds: reply.time.as_secs_f64() }))?;
        }
    }

    fn make(&mut self, text: &str, remark: Option<Remark>) -> Result<(), String> {
        let actor = self.position.actor();
        self.position.play(text).map_err(|refusal| format!("`{text}` can't be played: {}", refusal.sentence))?;
        self.remarks.push(remark);
        self.moves_in_turn += 1;
        if let Actor::Player(player) = actor
            && (self.position.between_turns() || self.position.actor() != actor)
        {
            (self.turns, self.moves_in_turn) = (self.turns + 1, 0);
            self.clocks.end_turn(player, remark.is_none());
        }
        Ok(())
    }
}

/// A forfeit loses for the player's whole team, and the others share the point.
fn finish_by(fault: Fault, player: usize, about: &About) -> Finish {
    let ending = match fault {
        Fault::Dispute(said) => return (Ending::Dispute { player, said }, None),
        Fault::Crash => Ending::Crash { player },
        Fault::Timeout => Ending::Timeout { player },
        Fault::IllegalMove(said) => Ending::IllegalMove { player, said },
        Fault::Resignation => Ending::Resignation { player },
    };
    let gains = |team: &usize| *team != about.teams[player];
    let share = 1.0 / about.teams.iter().filter(|team| gains(team)).count().max(1) as f64;
    (ending, Some(about.teams.iter().map(|team| if gains(team) { share } else { 0.0 }).collect()))
}
