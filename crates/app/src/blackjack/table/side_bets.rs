//! Side bets in words and in figures: their names, their cards and what they have cost.

use baize::blackjack::{Chips, PayLine, SideBet};
use baize::cards::Card;
use serde::{Deserialize, Serialize};

use crate::shared::message::Message;

pub fn side_name(side: SideBet) -> Message {
    msg!("side-name", side = side.name())
}

pub fn line_name(line: PayLine) -> Message {
    msg!("side-line", line = line as u8)
}

/// All that the player has had on one side bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideTotal {
    pub staked: Chips,
    pub net: Chips,
    /// For the cards that were unseen, in the rounds that have been graded.
    pub expected: Chips,
}

impl SideTotal {
    pub fn sum(sides: &[Self]) -> Self {
        Self {
            staked: sides.iter().map(|it| it.staked).sum(),
            net: sides.iter().map(|it| it.net).sum(),
            expected: sides.iter().map(|it| it.expected).sum(),
        }
    }
}

/// How many there are of each of the 52 cards, in the order of a new deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardCounts(Vec<u8>);

impl CardCounts {
    pub fn of(cards: &[Card]) -> Self {
        Self(Card::DECK.map(|card| cards.iter().filter(|&&it| it == card).count() as u8).into())
    }

    pub fn cards(&self) -> Vec<Card> {
        let copies = Card::DECK.into_iter().zip(&self.0);
        copies.flat_map(|(card, &count)| std::iter::repeat_n(card, count.into())).collect()
    }
}
