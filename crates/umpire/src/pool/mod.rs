//! The caller's end: requests, each sent to the lane for its sort.

mod lane;
mod meter;
mod playtest;
mod process;
mod settings;

use std::{sync::Arc, time::Duration};

use serde::de::DeserializeOwned;

use self::lane::Lane;
pub use self::{
    meter::Meter,
    playtest::playtest,
    settings::{Budget, Settings, Trust},
};
use crate::{
    Analysis, Arrangement, Attempt, Bundle, Compiled, Draft, Error, Examined, Explanation, Frame, Imported, Line,
    Motif, Opened, Outline, Parcel, Playtest, Record, Rules, Step, Stepped, Suggestion, Thinking, Thought, Translation,
    Viewer, protocol::Request,
};

const HINT_LEVEL: u8 = 7;
/// No level searches for longer, however slow the rules.
const LONGEST_THOUGHT: u64 = 3000;
const LONGEST_ANALYSIS: u64 = 30_000;

/// Runs rules in workers. Clones share them, and they end with the last clone, or with this process.
///
/// Every future may be dropped: a request that a worker has taken up is then finished, and its answer thrown away.
#[derive(Clone)]
pub struct Umpire {
    referee: Arc<Lane>,
    guest: Arc<Lane>,
    study: Arc<Lane>,
    thinking: Arc<Lane>,
    meter: Meter,
}

impl Umpire {
    pub fn new(settings: &Settings) -> Self {
        let lane = |budget| Lane::new(settings.program.clone(), budget);
        Self {
            referee: lane(settings.referee),
            guest: lane(settings.guest),
            study: lane(settings.study),
            thinking: lane(settings.thinking),
            meter: Meter::default(),
        }
    }

    /// A clone, and a meter for its requests alone.
    pub fn metered(&self) -> (Self, Meter) {
        let meter = Meter::default();
        (Self { meter: meter.clone(), ..self.clone() }, meter)
    }

    pub async fn compile(&self, draft: Draft) -> Result<Compiled, Error> {
        self.ask_study(None, Request::Compile(draft)).await
    }

    pub async fn describe(&self, bundle: &Bundle) -> Result<Rules, Error> {
        self.ask_study(Some(bundle), Request::Describe).await
    }

    /// The statements of the game's own file, and then of all that it extends and uses.
    pub async fn outline(&self, bundle: &Bundle) -> Result<Vec<Outline>, Error> {
        self.ask_study(Some(bundle), Request::Outline).await
    }

    /// The computer's estimate of each kind's worth, with the cheapest at 100.
    pub async fn appraise(&self, bundle: &Bundle) -> Result<Vec<i32>, Error> {
        self.thinking.ask(Some(bundle), Request::Appraise, Duration::ZERO, &self.meter).await
    }

    /// An illustrated page of the rules, as one HTML file.
    pub async fn page(&self, bundle: &Bundle, playtest: Option<Playtest>) -> Result<String, Error> {
        self.ask_study(Some(bundle), Request::Page(playtest)).await
    }

    /// The text of an SVG file.
    pub async fn image(&self, bundle: &Bundle, motif: Motif) -> Result<String, Error> {
        self.ask_study(Some(bundle), Request::Image(motif)).await
    }

    /// Makes a rules file of a `variants.ini` section or an Interactive Diagram.
    pub async fn translate(&self, text: String, variant: Option<String>) -> Result<Translation, Error> {
        self.ask_study(None, Request::Translate { text, variant }).await
    }

    /// Lists the variants of a Zillions game's files, and compiles one.
    pub async fn open_zillions(&self, parcel: Parcel) -> Result<Opened, Error> {
        self.ask_study(None, Request::OpenZillions(parcel)).await
    }

    /// Plays a move of a live game and rolls for chance. With no move, it loads the game.
    pub async fn step(&self, bundle: &Bundle, trust: Trust, step: Step) -> Result<Stepped, Error> {
        let lane = if trust == Trust::Shipped { &self.referee } else { &self.guest };
        lane.ask(Some(bundle), Request::Step(step), Duration::ZERO, &self.meter).await
    }

    pub async fn examine(&self, bundle: &Bundle, line: Line) -> Result<Examined, Error> {
        self.ask_study(Some(bundle), Request::Examine(line)).await
    }

    /// The start, and one after each move.
    pub async fn frames(&self, bundle: &Bundle, line: Line, viewer: Viewer) -> Result<Vec<Frame>, Error> {
        self.ask_study(Some(bundle), Request::Frames(line, viewer)).await
    }

    /// The answer rests only on what `viewer` knows.
    pub async fn why_not(
        &self,
        bundle: &Bundle,
        line: Line,
        attempt: Attempt,
        viewer: Viewer,
    ) -> Result<Explanation, Error> {
        self.ask_study(Some(bundle), Request::WhyNot(line, attempt, viewer)).await
    }

    /// The text of the position.
    pub async fn arrange(&self, bundle: &Bundle, arrangement: Arrangement) -> Result<String, Error> {
        self.ask_study(Some(bundle), Request::Arrange(arrangement)).await
    }

    /// The computer's move. It knows only what the player to move has seen.
    pub async fn think(&self, bundle: &Bundle, line: Line, thinking: Thinking) -> Result<Thought, Error> {
        let milliseconds = thinking.milliseconds.map_or(LONGEST_THOUGHT, |asked| asked.min(LONGEST_THOUGHT));
        let request = Request::Think(line, Thinking { milliseconds: Some(milliseconds), ..thinking });
        self.thinking.ask(Some(bundle), request, Duration::from_millis(milliseconds), &self.meter).await
    }

    /// A good move, for the eyes of the player to move.
    pub async fn hint(&self, bundle: &Bundle, line: Line) -> Result<Suggestion, Error> {
        Ok(self.think(bundle, line, Thinking { level: HINT_LEVEL, seed: 0, milliseconds: None }).await?.best)
    }

    pub async fn analyse(
        &self,
        bundle: &Bundle,
        line: Line,
        milliseconds: u64,
        lines: usize,
    ) -> Result<Analysis, Error> {
        let milliseconds = milliseconds.min(LONGEST_ANALYSIS);
        let request = Request::Analyse { line, milliseconds, lines };
        self.thinking.ask(Some(bundle), request, Duration::from_millis(milliseconds), &self.meter).await
    }

    /// PGN that carries the rules, and every secret.
    pub async fn export(&self, bundle: &Bundle, record: Record) -> Result<String, Error> {
        self.ask_study(Some(bundle), Request::Export(record)).await
    }

    /// Reads a PGN file in any usual encoding, or a saved game of Zillions. `fallback` is for games that name no rules.
    pub async fn import(&self, bytes: &[u8], fallback: Option<&Bundle>) -> Result<Imported, Error> {
        let text = motley_game::pgn::decode(bytes);
        self.ask_study(fallback, Request::Import { text }).await
    }

    async fn ask_study<T>(&self, bundle: Option<&Bundle>, request: Request) -> Result<T, Error>
    where
        T: DeserializeOwned + Send + 'static,
    {
        self.study.ask(bundle, request, Duration::ZERO, &self.meter).await
    }
}
