//! A playtest, as it is stored and as the API shows it.

use motley_umpire::{Conclusion, Progress, Verdict};
use serde::{Deserialize, Serialize};

use crate::catalogue::VariantName;

/// Of the JSON that is stored. Every earlier one must stay readable.
pub const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Playtest {
    pub format: u32,
    pub owner: String,
    /// Of its folder, once it has ended.
    pub bytes: u64,
    pub facts: Facts,
    pub conclusion: Option<Conclusion>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Facts {
    pub id: String,
    pub state: State,
    pub created_at: u64,
    pub rules: String,
    pub variant: VariantName,
    pub against: Option<Rival>,
    pub size: Size,
    pub games: u64,
    pub nodes: u64,
    pub seed: u64,
    pub piece_values: bool,
    pub progress: Progress,
    /// How long it has been played, in milliseconds.
    pub elapsed: u64,
    /// Why it failed.
    pub error: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Rival {
    pub rules: String,
    #[serde(flatten)]
    pub variant: VariantName,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Waiting,
    Running,
    /// It has been cancelled, and its report is still to be written.
    Stopping,
    Finished,
    Cancelled,
    Failed,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    Quick,
    #[default]
    Standard,
    Thorough,
}

impl Size {
    /// The games, and the nodes for each move.
    pub fn effort(self) -> (u64, u64) {
        match self {
            Self::Quick => (100, 300),
            Self::Standard => (400, 1000),
            Self::Thorough => (2000, 1000),
        }
    }
}

#[derive(Serialize)]
pub struct View {
    #[serde(flatten)]
    facts: Facts,
    mine: bool,
    /// How many are before it in the queue.
    ahead: Option<usize>,
    report: Option<Verdict>,
}

impl Playtest {
    pub fn view(mut self, caller: Option<&str>, queue: &[String]) -> View {
        let mine = caller == Some(&self.owner);
        // A saved variant's id is its link, which whoever is shown a report has not been given.
        if !mine {
            let rival = self.facts.against.as_mut().map(|rival| &mut rival.variant);
            for variant in [Some(&mut self.facts.variant), rival].into_iter().flatten() {
                (variant.id, variant.version) = (None, None);
            }
        }
        View {
            mine,
            ahead: queue.iter().position(|id| *id == self.facts.id),
            report: self.conclusion.map(|conclusion| conclusion.summary),
            facts: self.facts,
        }
    }
}
