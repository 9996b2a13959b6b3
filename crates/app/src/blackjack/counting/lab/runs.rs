//! The save that holds the lab's unfinished runs, so that each goes on where it was left.

use crate::blackjack::counting::plans::SimulatedPlan;
use crate::prelude::*;
use crate::shared::store::PlainModel;

/// Of the runs at other people's links. The player's own is always kept.
const MOST_SHARED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedRun {
    /// The shared plan at which the lab was opened, if any.
    pub link: Option<String>,
    #[serde(rename = "study")]
    pub so_far: SimulatedPlan,
    /// How many it is to play in all.
    pub rounds: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    /// The latest first.
    runs: Vec<UnfinishedRun>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Save(Box<UnfinishedRun>),
    /// The run at this link is done, or was stopped.
    End(Option<String>),
}

impl Runs {
    pub fn at(&self, link: Option<&str>) -> Option<&UnfinishedRun> {
        self.runs.iter().find(|run| run.link.as_deref() == link)
    }
}

impl PlainModel for Runs {
    type Action = Action;

    const KEY: SaveKey = SaveKey::named("runs");

    /// Another tab's run goes on by itself, and changes nothing in view.
    fn absorb(&mut self, saved: &Self) -> bool {
        self.clone_from(saved);
        true
    }

    fn reduce(&mut self, action: Action, _: &Settings, _: &mut Vec<Cue>) -> Result<(), Message> {
        match action {
            Action::Save(latest) => {
                self.runs.retain(|run| run.link != latest.link);
                self.runs.insert(0, *latest);
                let mut shared = 0;
                self.runs.retain(|run| {
                    shared += usize::from(run.link.is_some());
                    run.link.is_none() || shared <= MOST_SHARED
                });
            }
            Action::End(link) => self.runs.retain(|run| run.link != link),
        }
        Ok(())
    }
}
