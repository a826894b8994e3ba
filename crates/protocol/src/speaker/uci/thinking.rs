//! From `go` to `bestmove`.

use std::{
    io::Result,
    sync::Arc,
    time::{Duration, Instant},
};

use motley_engine::{Advice, Limits, Position, Ruleset, Score};
use motley_game::About;

use super::{Go, Uci};
use crate::{
    lines,
    speaker::{
        inbox::{Event, Line},
        search::{self, Search},
    },
};

const NO_MOVE: &str = "bestmove (none)";

/// What a `go` asks to have searched.
struct Subject {
    game: Arc<dyn Ruleset>,
    position: Box<dyn Position>,
    /// The moves to choose among; all, if it is empty.
    only: Vec<String>,
}

/// What the commands that come during a search have made of it.
struct Watch {
    search: Search,
    /// No move may be given until `stop` or `ponderhit`.
    must_wait: bool,
    /// Nothing but a command is sure to end it.
    is_endless: bool,
    /// How long to go on after `ponderhit`.
    own_time: Option<Duration>,
    deadline: Option<Instant>,
    /// Lines to obey afterwards.
    held: Vec<Line>,
}

impl Watch {
    fn stop(&mut self) {
        self.search.stop();
        (self.must_wait, self.deadline) = (false, None);
    }

    /// Whether a later search has been asked for, which the commands from now on are about.
    fn is_superseded(&self) -> bool {
        self.held.iter().any(|line| lines::split(&line.text).0 == "go")
    }
}

impl Uci<'_> {
    pub(super) fn go(&mut self, go: &Go, asked: Instant) -> Result<()> {
        for word in &go.strays {
            self.complain(&format!("can't make sense of `{}` after `go`", lines::excerpt(word)))?;
        }
        if let Some(depth) = go.count("perft") {
            return self.perft(depth);
        }
        let Subject { game, position, only } = match self.subject(go) {
            Ok(subject) => subject,
            Err(cause) => return self.complain(&cause).and_then(|()| self.voice.say(NO_MOVE)),
        };
        let (about, must_wait) = (game.about(), go.is_infinite || go.ponders);
        let timed = go.limits(&*position, self.session.overhead());
        let own_time = timed.aim.or(timed.movetime);
        let limits = if must_wait { Limits { movetime: None, aim: None, ..timed } } else { timed };
        let is_endless = own_time.is_none() && limits.nodes.is_none() && limits.depth.is_none();
        let limits = self.session.limits(limits, &*position);
        let search = Search::start(position, limits, only, asked, &self.inbox)?;
        let mut watch = Watch { search, must_wait, is_endless, own_time, deadline: None, held: Vec::new() };

        let mut result = None;
        while result.is_none() || watch.must_wait {
            let is_abandoned = self.inbox.is_closed && !self.inbox.has_waiting_lines() || watch.is_superseded();
            if is_abandoned && (watch.must_wait || watch.is_endless) {
                watch.is_endless = false;
                watch.stop();
                continue;
            }
            match self.inbox.next(watch.deadline) {
                None => watch.stop(),
                Some(Event::EndOfInput) => {}
                Some(Event::Line(line)) => self.interrupt(line, &mut watch)?,
                Some(Event::Progress(advice)) => {
                    self.report(about, &advice, watch.search.elapsed())?;
                    if matches!((advice.score, go.count("mate")), (Score::Win(turns), Some(most)) if turns <= most) {
                        watch.search.stop();
                    }
                }
                Some(Event::Finished(outcome)) => result = Some(search::result(outcome)),
            }
        }
        self.inbox.put_back(watch.held);
        let Some(advice) = result.flatten() else { return self.voice.say(NO_MOVE) };
        self.report(about, &advice, watch.search.elapsed())?;
        let reply = advice.pv.get(1).map(|reply| format!(" ponder {}", self.dialect.write_move(about, reply)));
        self.voice.say(format!(
            "bestmove {}{}",
            self.dialect.write_move(about, &advice.best),
            reply.unwrap_or_default()
        ))
    }

    fn subject(&mut self, go: &Go) -> std::result::Result<Subject, String> {
        self.session.prepare()?;
        let course = self.course()?;
        let (game, mut position) = (Arc::clone(&course.game), course.open_position());
        let read = |text: &String| Some(self.dialect.read_move(&mut *position, text)?.text);
        let only: Vec<String> = go.only.iter().filter_map(read).collect();
        if only.is_empty() && !go.only.is_empty() {
            return Err("none of the `searchmoves` is legal".to_owned());
        }
        Ok(Subject { game, position, only })
    }

    fn interrupt(&mut self, line: Line, watch: &mut Watch) -> Result<()> {
        match (line.text.as_str(), watch.is_superseded()) {
            ("isready", false) => self.voice.say("readyok")?,
            ("stop", false) => watch.stop(),
            ("ponderhit", false) => {
                watch.must_wait = false;
                watch.deadline = watch.own_time.map(|time| line.heard + time);
            }
            ("stop" | "quit", _) => {
                watch.stop();
                watch.held.push(line);
            }
            _ => watch.held.push(line),
        }
        Ok(())
    }

    fn report(&mut self, about: &About, advice: &Advice, time: Duration) -> Result<()> {
        let Advice { depth, nodes, .. } = *advice;
        let (speed, time) = (u128::from(nodes) * 1_000_000 / time.as_micros().max(1), time.as_millis());
        for (number, (score, line)) in (1..).zip(search::lines(advice)) {
            let score = match score {
                Score::Estimate(value) => format!("cp {value}"),
                Score::Win(turns) => format!("mate {turns}"),
                Score::Loss(turns) => format!("mate {}", -i64::from(turns)),
            };
            let line: Vec<String> = line.iter().map(|action| self.dialect.write_move(about, action)).collect();
            let effort = format!("nodes {nodes} nps {speed} time {time}");
            self.voice
                .say(format!("info depth {depth} multipv {number} score {score} {effort} pv {}", line.join(" ")))?;
        }
        Ok(())
    }

    fn perft(&mut self, depth: u32) -> Result<()> {
        let Ok(depth) = u8::try_from(depth) else { return self.complain("a perft's depth is at most 255") };
        let mut position = match self.course() {
            Ok(course) => course.position.fork(),
            Err(cause) => return self.complain(&cause),
        };
        let (legal, branches) = match position.divide(depth.into(), 1) {
            Ok(branches) => (position.moves(), branches),
            Err(overrun) => return self.complain(&overrun.cause),
        };
        for branch in &branches {
            let spelt = legal.iter().find(|action| branch.moves == [action.text.as_str()]);
            let turn = spelt.map_or_else(|| branch.moves.join(" "), |it| self.dialect.write_move(position.about(), it));
            self.voice.say(format!("{turn}: {}", branch.count))?;
        }
        let total: u64 = if depth == 0 { 1 } else { branches.iter().map(|branch| branch.count).sum() };
        self.voice.say("")?;
        self.voice.say(format!("Nodes searched: {total}"))
    }
}
