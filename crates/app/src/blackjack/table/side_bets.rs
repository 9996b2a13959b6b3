//! The side bets' names, and the cards that decide what they are worth.

use baize::blackjack::{PayLine, Rules, SideBet};

use crate::prelude::*;

pub fn side_name(side: SideBet) -> Message {
    msg!("side-name", side = side.name())
}

pub fn line_name(line: PayLine) -> Message {
    msg!("side-line", line = line as u8)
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

    /// The cards that a shoe under these rules has besides these.
    pub fn missing(&self, rules: &Rules) -> Vec<Card> {
        let counts = Self::of(&rules.cards()).0.into_iter().zip(&self.0);
        Self(counts.map(|(all, &count)| all.saturating_sub(count)).collect()).cards()
    }
}
