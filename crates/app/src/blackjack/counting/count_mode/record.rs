//! The dealer's paces, and how the player's shoes have gone.

use serde::{Deserialize, Serialize};

use crate::shared::save::SaveKey;

pub const KEY: SaveKey = SaveKey::new("rehearsal", 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Casino,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Casino, Self::Fast];

    pub const fn card_ms(self) -> u32 {
        [1400, 900, 550, 350][self as usize]
    }
}

/// A shoe that was played to the cut card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub speed: Speed,
    pub rounds: u16,
    /// In counting, in betting and in playing.
    pub errors: [u16; 3],
}

impl Mark {
    pub fn all_errors(&self) -> u32 {
        self.errors.into_iter().map(u32::from).sum()
    }
}
