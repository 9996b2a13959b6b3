//! What a player's hands do at a casino's table. The page draws each.

use crate::blackjack::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Tap,
    Wave,
    Double,
    Split,
    Surrender,
    OnTop,
    TouchCards,
    TouchBet,
    HandsOff,
    OneHand,
    TwoHands,
    Scrape,
    Tuck,
    TurnUp,
    ShowCards,
    CashInHand,
    CashOnFelt,
    CashInCircle,
    TipBet,
    ColorUp,
    AllInCircle,
    Leave,
    /// Chips of one value, and how many.
    Chips(u16, u8),
}

impl Picture {
    /// The moves that have a signal in a game that is dealt face up.
    pub const SIGNALS: [(Move, Self); 5] = [
        (Move::Hit, Self::Tap),
        (Move::Stand, Self::Wave),
        (Move::Double, Self::Double),
        (Move::Split, Self::Split),
        (Move::Surrender, Self::Surrender),
    ];

    /// What it shows, without saying what that means.
    pub fn caption(self) -> Message {
        if let Self::Chips(value, count) = self {
            return msg!("picture-chips", value = u32::from(value), count = count);
        }
        msg!("picture", picture = format!("{self:?}"))
    }
}
