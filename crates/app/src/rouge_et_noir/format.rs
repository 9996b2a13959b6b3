//! How a game and the statistics are saved.

use std::ops::Not;

use baize::rouge_et_noir::Grade;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Statistics;
use crate::shared::save::{Fields, SaveError, SaveKey, Step, to_json};

pub const KEY: SaveKey =
    SaveKey::named("rouge-et-noir").with_steps(&[Step::Rewrite(add_undid), Step::AddedFields]);

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// For each preset.
    #[serde(rename = "records")]
    pub statistics: Vec<Statistics>,
    #[serde(rename = "wanted")]
    pub wanted_grade: Option<Grade>,
    #[serde(default)]
    pub earlier: Vec<EarlierDeal>,
    /// A [`SavedGame`]. It is read apart, so that a damaged game does not cost the statistics.
    #[serde(default)]
    pub game: Option<Box<RawValue>>,
}

impl Saved {
    pub fn game(&self) -> Option<SavedGame> {
        serde_json::from_str(self.game.as_ref()?.get()).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub link: String,
    pub grade: Option<Grade>,
    /// Those that were made, and then those that were undone.
    pub moves: String,
    pub undone: u32,
    pub seconds: u32,
    pub aided: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub saw_solution: bool,
    pub undid: bool,
    pub counted: Counted,
    /// It was won, and is in play again. For a page that does not replay it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub again: bool,
    #[serde(default)]
    pub wins: Vec<String>,
}

/// A deal that the player has left. Its time and any help count again if they come back to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierDeal {
    /// Its number and preset, which decide where the cards lie.
    pub deal: String,
    pub seconds: u32,
    pub aided: bool,
    #[serde(default)]
    pub counted: Counted,
}

/// How far a game has been counted in the statistics. Nothing takes this back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counted {
    #[default]
    No,
    Played,
    Won,
}

/// Version 1 did not say whether a move had ever been undone. Moves left to redo show that one was.
fn add_undid(data: &str) -> Result<String, SaveError> {
    let mut saved = Fields::parse(data)?;
    if let Some(mut game) = saved.get::<Fields>("game")
        && let Some(undone) = game.get::<u32>("undone")
    {
        game.set("undid", &(undone > 0));
        saved.set("game", &game);
    }
    Ok(to_json(&saved))
}
