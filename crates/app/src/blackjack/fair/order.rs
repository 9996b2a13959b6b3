//! A shoe's whole order, and the fingerprint that commits to it.

use baize::blackjack::{Rules, ShoeMark};
use baize::cards::write_cards;
use sha2::{Digest, Sha256};

use crate::blackjack::casino::Casino;
use crate::blackjack::casino::last_shoe::LastShoe;
use crate::blackjack::house_rules;
use crate::prelude::*;

/// 128 bits. Without a salt, anyone who had watched most of a shoe could try every order of the
/// rest against its fingerprint.
const SALT_BYTES: usize = 16;

/// Every card of a shoe, in the order that it deals them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub cards: Vec<Card>,
    salt: [u8; SALT_BYTES],
}

impl Order {
    /// The shoe makes this same shuffle, one step for each card that it deals.
    fn new(rules: &Rules, seed: Seed, shuffled_at: u64) -> Self {
        let mut cards = rules.cards();
        Random::resume(seed, shuffled_at).shuffle(&mut cards);
        // No card reaches the second half of the shoe's stretch.
        let mut spare = Random::resume(seed, shuffled_at.wrapping_add(ShoeMark::STRETCH / 2));
        Self { cards, salt: std::array::from_fn(|_| spare.below(256) as u8) }
    }

    /// The salt and the cards, on one line with no line break, which pasting would not keep.
    pub fn text(&self) -> String {
        format!("{}:{}", hex(&self.salt), write_cards(&self.cards))
    }

    /// The SHA-256 of [`Self::text`].
    pub fn fingerprint(&self) -> String {
        hex(&Sha256::digest(self.text()))
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// All that a player may know of the shoes at their own table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoes {
    /// Of the shoe that the next card will come from.
    pub fingerprint: String,
    /// How many cards that shoe has dealt.
    pub dealt: usize,
    pub last: Option<Revealed>,
}

/// A shoe that will deal no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revealed {
    pub order: Order,
    pub dealt: usize,
    rules: Rules,
}

impl Shoes {
    pub fn of(casino: &Casino) -> Self {
        let engine = casino.table.engine();
        let shoe = engine.shoe();
        // A round goes on with its shoe, even once the cut card is out.
        let now = if engine.round().turn().is_some() { shoe.progress() } else { shoe.mark() };
        // Whatever a save says, only a shoe that lies wholly before this one is shown.
        let is_behind = |last: &LastShoe| {
            now.shuffled_at.saturating_sub(last.end.shuffled_at) >= ShoeMark::STRETCH
        };
        let reveal = |LastShoe { rules, end }| {
            let order = Order::new(&rules, shoe.seed(), end.shuffled_at);
            Revealed { dealt: end.dealt.min(order.cards.len()), order, rules }
        };
        Self {
            fingerprint: Order::new(engine.rules(), shoe.seed(), now.shuffled_at).fingerprint(),
            dealt: now.dealt,
            last: casino.last_shoe.filter(is_behind).map(reveal),
        }
    }
}

impl Revealed {
    /// The address of a practice table with its rules, which deals its cards again.
    pub fn link(&self) -> String {
        let rules = house_rules::parameters(self.rules);
        format!("#/blackjack?{rules}&stack={}", write_cards(&self.order.cards))
    }
}
