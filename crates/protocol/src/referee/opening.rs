//! Where a round's games begin: a few random turns, which a short search finds about even.

use fastrand::Rng;
use motley_engine::{Limits, Position, Ruleset, Score};
use motley_game::Actor;

use super::{Record, Settings, game::LONGEST_TURN};

pub const USUAL_START: &str = "startpos";
/// The first try within this score is taken, and otherwise the evenest.
const EVEN: u32 = 70;
const TRIES: usize = 12;
const JUDGING_NODES: u64 = 4000;

#[derive(Clone, Debug)]
pub struct Opening {
    pub start: String,
    pub moves: Vec<String>,
}

impl Opening {
    pub fn choose(game: &dyn Ruleset, settings: &Settings, round: u64) -> Result<Self, String> {
        let mut rng = settings.luck_of(round).fork();
        let given = match (&settings.openings[..], game.about().setups) {
            ([], 0) => USUAL_START.to_owned(),
            ([], count) => game.setup(rng.u64(..count)).map_or_else(|| USUAL_START.to_owned(), |mut it| it.text()),
            (openings, _) => openings[(round - 1) as usize % openings.len()].clone(),
        };
        let read = |text: &str| game.read_position(text).map(|read| read.state).map_err(|error| error.to_string());
        let start = given.split_whitespace().take_while(|&word| word != "moves").collect::<Vec<_>>().join(" ");
        let start = if start == USUAL_START { start } else { read(&start)?.text() };
        let position = wander(read(&given)?, settings.opening_turns, &mut rng);
        Ok(Self { start, moves: position.history().iter().map(|played| played.action.text.clone()).collect() })
    }

    pub fn of(record: &Record) -> Self {
        Self { start: record.start.clone(), moves: record.moves.iter().take(record.opening).cloned().collect() }
    }
}

/// Takes fewer turns in a game where so many always decide it.
fn wander(from: Box<dyn Position>, turns: u32, rng: &mut Rng) -> Box<dyn Position> {
    if turns == 0 {
        return from;
    }
    let mut evenest: Option<(u32, Box<dyn Position>)> = None;
    for _ in 0..TRIES {
        let mut position = from.fork();
        let Some(lead) = play_at_random(&mut *position, turns, rng).and_then(|()| lead(&mut *position)) else {
            continue;
        };
        if lead <= EVEN {
            return position;
        }
        if evenest.as_ref().is_none_or(|(least, _)| lead < *least) {
            evenest = Some((lead, position));
        }
    }
    evenest.map_or_else(|| wander(from, turns / 2, rng), |(_, position)| position)
}

/// Goes on until a player is to move. `None` if the game ends first, or a turn never does.
fn play_at_random(position: &mut dyn Position, turns: u32, rng: &mut Rng) -> Option<()> {
    let (mut played, mut moves_in_turn) = (0, 0);
    while played < turns || position.actor() == Actor::Chance {
        let is_chance = position.actor() == Actor::Chance;
        let action = if is_chance { position.roll(rng.u64(..)) } else { rng.choice(position.moves()) }?;
        position.play(&action.text).ok()?;
        let ends_turn = !is_chance && position.between_turns();
        (played, moves_in_turn) = if ends_turn { (played + 1, 0) } else { (played, moves_in_turn + 1) };
        if moves_in_turn > LONGEST_TURN {
            return None;
        }
    }
    Some(())
}

/// How far either side is ahead; `None` if the game is as good as over.
fn lead(position: &mut dyn Position) -> Option<u32> {
    match position.search(&Limits::nodes(JUDGING_NODES))?.score {
        Score::Estimate(value) => Some(value.unsigned_abs()),
        Score::Win(_) | Score::Loss(_) => None,
    }
}
