//! Playing cards, and the seeded randomness that shuffles them.

mod card;
mod random;

pub use card::{Card, Colour, ParseCardError, Rank, Suit, parse_cards, write_cards};
pub use random::{ParseSeedError, Random, Seed};
