//! A program that speaks UCI.

use std::time::{Duration, Instant};

use motley_engine::{Position, Score};

use super::{
    Entrant, Fault, Reply, Request, Seat, Thought, Unfit, Venue,
    process::{GREETING_TIME, PATIENCE, Process},
};
use crate::{Protocol, dialect::Dialect, lines, names, referee::Pace};

const VARIANT_OPTION: &str = "UCI_Variant";

pub struct Uci {
    process: Process,
    name: String,
    dialect: Dialect,
    pace: Pace,
    /// The beginning of a `position` command.
    start: String,
}

/// The answer to `uci`.
#[derive(Default)]
pub struct Greeting {
    name: Option<String>,
    options: Vec<String>,
    pub variants: Vec<String>,
}

impl Uci {
    pub fn start(entrant: &Entrant, venue: Venue, label: &str) -> Result<Self, Unfit> {
        let process = Process::start(&entrant.command, venue.log, label)?;
        let greet = || Greeting::hear(&process).ok_or(Unfit::Silent("UCI"));
        let mut greeting = greet()?;
        let mut chess960 = false;
        for (name, value) in &entrant.options {
            let known = greeting.options.iter().find(|known| known.eq_ignore_ascii_case(name));
            let name = known.ok_or_else(|| Unfit::lacks_option(name, greeting.options.iter()))?;
            process.send(&format!("setoption name {name} value {value}"));
            chess960 |= name == "UCI_Chess960" && value == "true";
        }
        let names = entrant.names_of_game(venue);
        if names::find(&names, &greeting.variants).is_none() && !entrant.options.is_empty() {
            // An option may have loaded more games.
            greeting = greet()?;
        }
        match names::find(&names, &greeting.variants) {
            Some(name) => process.send(&format!("setoption name {VARIANT_OPTION} value {name}")),
            None if names[0] == names::UCI_DEFAULT => {}
            None => return Err(Unfit::lacks_game(&names)),
        }
        process
            .ask("isready", "readyok")
            .map_err(|_| Unfit::Because("stopped when it was given its options".into()))?;
        let name = greeting.name.unwrap_or_else(|| entrant.command.clone());
        Ok(Self { process, name, dialect: Dialect::uci(chess960), pace: venue.pace, start: String::new() })
    }

    /// The second clock is that of whichever player other than the first is to move.
    fn go(&self, Request { clocks, player, .. }: &Request) -> String {
        match self.pace {
            Pace::Movetime(ms) => format!("go movetime {ms}"),
            Pace::Nodes(nodes) => format!("go nodes {nodes}"),
            Pace::Tc(_) => {
                let (first, second) = (clocks[0], clocks[(*player).max(1).min(clocks.len() - 1)]);
                let [wtime, btime] = [first, second].map(|clock| clock.left.as_millis().max(1));
                let increment = first.increment.as_millis();
                let to_go = clocks[*player].turns_to_go.map(|turns| format!(" movestogo {turns}")).unwrap_or_default();
                format!("go wtime {wtime} btime {btime} winc {increment} binc {increment}{to_go}")
            }
        }
    }
}

impl Greeting {
    /// `None` if the program doesn't speak UCI.
    pub fn hear(process: &Process) -> Option<Self> {
        process.send("uci");
        let mut greeting = Self::default();
        let asked = Instant::now();
        loop {
            let (line, _) =
                process.hear(asked + if greeting.name.is_some() { PATIENCE } else { GREETING_TIME }).ok()?;
            if line == "uciok" {
                return Some(greeting);
            } else if let Some(name) = line.strip_prefix("id name ") {
                greeting.name = Some(lines::excerpt(name.trim()));
            } else if let Some((name, rest)) =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "))
            {
                greeting.options.push(name.trim().to_owned());
                if name.trim() == VARIANT_OPTION {
                    greeting.variants = rest.split(" var ").skip(1).map(|name| name.trim().to_owned()).collect();
                }
            } else if (line.contains("Error") || line.contains("Illegal")) && line.ends_with("uci") {
                // That is how an XBoard engine refuses a command.
                return None;
            }
        }
    }
}

impl Seat for Uci {
    fn name(&self) -> &str {
        &self.name
    }

    fn protocol(&self) -> Option<Protocol> {
        Some(Protocol::Uci)
    }

    fn begin(&mut self, start: Option<&str>, _: u64) -> Result<(), Fault> {
        self.start = start.map_or_else(|| "position startpos".to_owned(), |text| format!("position fen {text}"));
        self.process.ask("ucinewgame\nisready", "readyok")
    }

    fn choose(&mut self, position: &mut dyn Position, request: &Request) -> Result<Reply, Fault> {
        let mut command = self.start.clone();
        for (index, played) in position.history().iter().enumerate() {
            command += if index == 0 { " moves " } else { " " };
            command += &self.dialect.write_move(position.about(), &played.action);
        }
        self.process.send(&format!("{command}\n{}", self.go(request)));
        let mut thought = Thought::default();
        loop {
            let (line, heard) = self.process.hear(request.deadline)?;
            let time = heard.saturating_duration_since(request.asked);
            match lines::split(&line) {
                ("info", rest) => read_info(rest, time, &mut thought),
                ("bestmove", rest) => {
                    let text = lines::split(rest).0;
                    return match self.dialect.read_move(position, text) {
                        Some(action) => Ok(Reply { text: action.text, time, thought }),
                        None if text == "resign" => Err(Fault::Resignation),
                        None if matches!(text, "(none)" | "0000") => Err(Fault::Dispute(lines::excerpt(&line))),
                        None => Err(Fault::IllegalMove(lines::excerpt(text))),
                    };
                }
                _ => {}
            }
        }
    }
}

fn read_info(info: &str, time: Duration, thought: &mut Thought) {
    let words: Vec<&str> = info.split_whitespace().take_while(|&word| word != "string" && word != "pv").collect();
    let number = |name| words.windows(2).find(|pair| pair[0] == name).and_then(|pair| pair[1].parse::<i64>().ok());
    if let Some(nodes) = number("nodes") {
        thought.nodes = Some((nodes.max(0).unsigned_abs(), time));
    }
    let small = |number: i64| number.clamp(-1_000_000, 1_000_000) as i32;
    let score = match (number("cp").map(small), number("mate").map(small)) {
        (Some(value), _) => Score::Estimate(value),
        (_, Some(turns)) if turns > 0 => Score::Win(turns.unsigned_abs()),
        (_, Some(turns)) => Score::Loss(turns.unsigned_abs()),
        _ => return,
    };
    if number("multipv").is_none_or(|line| line == 1) {
        thought.score = Some(score);
        thought.depth = number("depth").and_then(|depth| depth.try_into().ok()).or(thought.depth);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_lines_last_score_and_depth_count() {
        let mut thought = Thought::default();
        let time = Duration::from_millis(9);
        for info in [
            "depth 3 score cp 20 nodes 50 pv e2e4",
            "depth 4 seldepth 9 multipv 1 score mate -2 nodes 70 pv e2e4",
            "depth 4 multipv 2 score cp -90 nodes 80 pv d2d4",
            "depth 5 currmove e2e4",
            "string depth 9 nodes 1 score cp 1",
        ] {
            read_info(info, time, &mut thought);
        }
        assert_eq!(thought, Thought { score: Some(Score::Loss(2)), depth: Some(4), nodes: Some((80, time)) });
    }
}
