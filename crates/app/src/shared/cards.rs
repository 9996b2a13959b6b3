//! The names of cards and suits.

use baize::cards::{Card, Rank, Suit};

use super::message::Message;

pub fn card_name(card: Card) -> Message {
    msg!("card-name", rank = card.rank().number(), suit = card.suit().letter())
}

pub fn suit_name(suit: Suit) -> Message {
    msg!("suit-name", suit = suit.letter())
}

/// As a card's index shows it.
pub fn rank_label(rank: Rank) -> String {
    if rank.number() == 10 { "10".into() } else { rank.letter().into() }
}
