//! Moving, pondering and analysing.

use std::{
    io::Result,
    sync::Arc,
    time::{Duration, Instant},
};

use motley_engine::{Advice, Limits, Score};
use motley_game::{About, Actor};

use super::{Role, Xboard};
use crate::{
    dialect::Dialect,
    lines,
    speaker::{
        XBOARD_MATE,
        inbox::Event,
        search::{self, Search},
    },
};

/// After any of these, the move that is being thought about is no longer wanted.
const CANCELLING: [&str; 9] = ["force", "new", "result", "quit", "setboard", "undo", "remove", "variant", "analyze"];
/// Analysis goes on through these.
const IDLE_TALK: [&str; 3] = [".", "hover", "put"];

impl Xboard<'_> {
    /// Does what the role asks in the present position, until it is done or a command has to be obeyed.
    pub(super) fn act(&mut self, mut asked: Instant) -> Result<()> {
        while let Ok(course) = &mut self.course {
            let is_open = course.position.outcome().is_none();
            let is_idle = !self.is_spent && !self.inbox.has_waiting_lines() && !self.inbox.is_closed;
            match (self.role, course.position.actor()) {
                (Role::Playing(own), Actor::Player(player)) if is_open && own == player => {
                    if !self.make_move(own, asked)? {
                        break;
                    }
                    asked = Instant::now();
                }
                // Searching the opponent's position fills the memory, whichever move they choose.
                (Role::Playing(_), _) if is_open && is_idle && self.ponders && !course.moves.is_empty() => {
                    self.muse()?
                }
                (Role::Analysing, _) if is_idle => self.muse()?,
                _ => break,
            }
        }
        Ok(())
    }

    /// Says whether it moved.
    fn make_move(&mut self, own: usize, asked: Instant) -> Result<bool> {
        let (Ok(()), Ok(course)) = (self.session.prepare(), &self.course) else { return Ok(false) };
        let (game, position) = (Arc::clone(&course.game), course.position.fork());
        let limits = self.timing.limits(&*position, course.turns[own], self.session.overhead());
        let limits = self.session.limits(limits, &*position);
        let search = Search::start(position, limits, Vec::new(), asked, &self.inbox)?;
        let (mut held, mut is_wanted) = (Vec::new(), true);
        let advice = loop {
            match self.inbox.next(None) {
                Some(Event::Finished(outcome)) => break search::result(outcome),
                Some(Event::Progress(advice)) if self.posts => self.post(game.about(), &advice, search.elapsed())?,
                Some(Event::Line(line)) if line.text == "?" => search.stop(),
                Some(Event::Line(line)) => {
                    if CANCELLING.contains(&lines::split(&line.text).0) {
                        search.stop();
                        is_wanted = false;
                    }
                    held.push(line);
                }
                _ => {}
            }
        };
        self.inbox.put_back(held);
        let Some(advice) = advice.filter(|_| is_wanted) else {
            self.role = Role::Watching;
            return Ok(false);
        };
        if self.posts {
            self.post(game.about(), &advice, search.elapsed())?;
        }
        self.timing.charge(search.elapsed());
        let dialect = Dialect::xboard(game.about());
        let text = dialect.write_move(game.about(), &advice.best);
        let Ok(course) = &mut self.course else { return Ok(false) };
        course.play(&text, dialect).expect("the search's move is legal");
        // A comma says that another move follows, as it does between the legs of one.
        let goes_on = course.position.actor() == Actor::Player(own) && course.position.outcome().is_none();
        self.voice.say(format!("move {text}{}", if goes_on { "," } else { "" }))?;
        self.is_spent = false;
        self.claim_result().map(|()| true)
    }

    /// Searches until a command comes.
    fn muse(&mut self) -> Result<()> {
        self.is_spent = true;
        let (Ok(()), Ok(course)) = (self.session.prepare(), &mut self.course) else { return Ok(()) };
        let (game, position) = (Arc::clone(&course.game), course.open_position());
        let limits = self.session.limits(Limits::default(), &*position);
        let search = Search::start(position, limits, Vec::new(), Instant::now(), &self.inbox)?;
        let mut held = Vec::new();
        loop {
            match self.inbox.next(None) {
                Some(Event::Finished(outcome)) => break drop(search::result(outcome)),
                Some(Event::Progress(advice)) if self.role == Role::Analysing => {
                    self.post(game.about(), &advice, search.elapsed())?;
                }
                Some(Event::Progress(_)) => {}
                Some(Event::Line(line)) if IDLE_TALK.contains(&lines::split(&line.text).0) => {}
                Some(Event::Line(line)) => {
                    search.stop();
                    held.push(line);
                }
                Some(Event::EndOfInput) | None => search.stop(),
            }
        }
        self.is_spent = held.is_empty();
        self.inbox.put_back(held);
        Ok(())
    }

    /// The best line comes last, since that is the one that is taken for the engine's opinion.
    fn post(&mut self, about: &About, advice: &Advice, time: Duration) -> Result<()> {
        let Advice { depth, nodes, .. } = advice;
        let (dialect, centiseconds) = (Dialect::xboard(about), time.as_millis() / 10);
        for (score, line) in search::lines(advice).rev() {
            let score = match score {
                Score::Estimate(value) => value.clamp(1 - XBOARD_MATE, XBOARD_MATE - 1),
                Score::Win(turns) => XBOARD_MATE.saturating_add_unsigned(turns),
                Score::Loss(turns) => (-XBOARD_MATE).saturating_sub_unsigned(turns),
            };
            let line: Vec<String> = line.iter().map(|action| dialect.write_move(about, action)).collect();
            self.voice.say(format!("{depth} {score} {centiseconds} {nodes} {}", line.join(" ")))?;
        }
        Ok(())
    }
}
