//! The runs of the lab that were left under way, so that each goes on where it was.

use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use super::plans::Study;
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

/// Of the runs at other people's links. The player's own is always kept.
const MOST_SHARED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    /// The shared plan at which the lab was opened, if any.
    pub link: Option<String>,
    pub study: Study,
    /// How many it is to play in all.
    pub rounds: u64,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    runs: Vec<Unfinished>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Note(Box<Unfinished>),
    /// The run at this link is done, or was stopped.
    End(Option<String>),
}

impl Runs {
    pub fn at(&self, link: Option<&str>) -> Option<&Unfinished> {
        self.runs.iter().find(|it| it.link.as_deref() == link)
    }
}

impl Model for Runs {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("runs", 1);

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        salvage::open(data)
    }

    fn save(&self) -> String {
        to_json(self)
    }

    /// Another tab's run goes on by itself, and changes nothing in view.
    fn absorb(&mut self, saved: &Self) -> bool {
        self.clone_from(saved);
        true
    }

    fn reduce(&mut self, action: Action, _: &Settings, _: &mut Vec<Cue>) -> Result<(), Message> {
        match action {
            Action::Note(run) => {
                self.runs.retain(|it| it.link != run.link);
                self.runs.insert(0, *run);
                let mut shared = 0..;
                self.runs.retain(|it| it.link.is_none() || shared.next() < Some(MOST_SHARED));
            }
            Action::End(link) => self.runs.retain(|it| it.link != link),
        }
        Ok(())
    }
}
