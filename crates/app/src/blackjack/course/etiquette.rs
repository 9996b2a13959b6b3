//! How to behave at a casino's table: the questions of those lessons, whose answers are pictures.
//! docs/trip.md credits the sources.

use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Etiquette {
    BuyIn,
    Five,
    Hundred,
    Minimum,
    Touching,
    SecondBet,
    Surrender,
    Holding,
    HeldHit,
    HeldStand,
    HeldDouble,
    HeldBust,
    Tip,
    ColorUp,
    Budget,
}

impl Etiquette {
    /// Its name in messages, and its answers with the right one first.
    pub(super) fn definition(self) -> (&'static str, &'static [Picture]) {
        use Picture::*;
        match self {
            Self::BuyIn => ("buy-in", &[CashOnFelt, CashInHand, CashInCircle]),
            Self::Five => ("five", &[Chips(5, 1), Chips(1, 1), Chips(25, 1)]),
            Self::Hundred => ("hundred", &[Chips(100, 1), Chips(25, 1), Chips(500, 1)]),
            Self::Minimum => ("minimum", &[Chips(25, 1), Chips(5, 3), Chips(1, 4)]),
            Self::Touching => ("touching", &[HandsOff, TouchCards, TouchBet]),
            Self::SecondBet => ("second-bet", &[Double, OnTop, Split]),
            Self::Surrender => ("surrender", &[Surrender, Wave, Tap]),
            Self::Holding => ("holding", &[OneHand, TwoHands]),
            Self::HeldHit => ("held-hit", &[Scrape, Tuck, ShowCards]),
            Self::HeldStand => ("held-stand", &[Tuck, Scrape, ShowCards]),
            Self::HeldDouble => ("held-double", &[TurnUp, Tuck, OnTop]),
            Self::HeldBust => ("held-bust", &[ShowCards, Tuck, Scrape]),
            Self::Tip => ("tip", &[TipBet, OnTop]),
            Self::ColorUp => ("color-up", &[ColorUp, AllInCircle]),
            Self::Budget => ("budget", &[Leave, CashOnFelt]),
        }
    }
}
