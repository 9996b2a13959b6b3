//! Count mode's save.

use crate::prelude::*;

pub const KEY: SaveKey = SaveKey::named("rehearsal");

/// `Shoe` is a [`ShoeRecord`](super::shoe::ShoeRecord), or raw JSON for a reader that has no use
/// for it and should not link its code.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved<Shoe> {
    pub speed: Speed,
    /// How many other players the next shoe has.
    pub others: u8,
    /// Oldest first.
    #[serde(rename = "marks")]
    pub history: Vec<FinishedShoe>,
    pub shoe: Option<Shoe>,
    pub phase: Phase,
}

impl<Shoe> Default for Saved<Shoe> {
    fn default() -> Self {
        Self {
            speed: Speed::Steady,
            others: 2,
            history: Vec::new(),
            shoe: None,
            phase: Phase::Between,
        }
    }
}

/// Where a shoe has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The cards are in the tray, and the player gives their count and their bet.
    Between,
    Dealing,
    Ended,
    /// Its grade has gone into the records.
    Graded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Steady,
    Casino,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Casino, Self::Fast];

    pub const fn card_ms(self) -> u32 {
        match self {
            Self::Slow => 1400,
            Self::Steady => 900,
            Self::Casino => 550,
            Self::Fast => 350,
        }
    }
}

/// A shoe that was played to the cut card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedShoe {
    pub speed: Speed,
    pub rounds: u16,
    /// In counting, in betting and in playing.
    pub errors: [u16; 3],
}
