use serde::{Deserialize, Serialize};

use super::{SaveError, to_json};

/// How fast the dealer and other players act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    Quick,
    Instant,
}

impl Pace {
    /// A pause at this pace, given its length at the normal one.
    pub fn scale(self, milliseconds: u32) -> u32 {
        match self {
            Self::Normal => milliseconds,
            Self::Quick => milliseconds * 2 / 5,
            Self::Instant => 0,
        }
    }
}

/// The player's choices that hold in every game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    pub muted: bool,
    pub ambience: bool,
    pub four_colours: bool,
}

impl Settings {
    pub fn open(data: &str) -> Result<Self, SaveError> {
        Ok(serde_json::from_str(data)?)
    }

    pub fn save(&self) -> String {
        to_json(self)
    }
}
