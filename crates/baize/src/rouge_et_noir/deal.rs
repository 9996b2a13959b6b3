//! Numbered deals.

use std::fmt;

use rand_mt::Mt;
use serde::{Deserialize, Serialize};

use crate::cards::{Card, Random};

/// Below this PySolFC uses the generator of Microsoft's FreeCell.
const FIRST_TWISTED: u128 = 32_000;

/// A deal's number, which gives the same cards as in PySolFC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal(u128);

impl Deal {
    /// The highest number, 10²⁰.
    pub const LAST: u128 = 100_000_000_000_000_000_000;

    /// The deal with this number, if it is from 1 to [`LAST`](Self::LAST).
    pub const fn new(number: u128) -> Option<Self> {
        if matches!(number, 1..=Self::LAST) { Some(Self(number)) } else { None }
    }

    /// One of the first thousand million deals, whose numbers are short enough to pass on.
    pub fn random(random: &mut Random) -> Self {
        Self(u128::from(random.below(999_999_999)) + 1)
    }

    /// Its number.
    pub const fn number(self) -> u128 {
        self.0
    }

    /// The 104 cards in the order that they are dealt.
    pub(super) fn cards(self) -> Vec<Card> {
        let mut cards = Card::DECK.repeat(2);
        let mut shuffle = |pick: &mut dyn FnMut(u32) -> u32| {
            (1..104).rev().for_each(|place| cards.swap(place as usize, pick(place + 1) as usize));
        };
        if self.0 < FIRST_TWISTED {
            let mut state = self.0 as u32;
            shuffle(&mut |bound| {
                state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
                (state >> 16 & 0x7fff) % bound
            });
        } else {
            let words = (0..4).map(|word| self.0 >> (32 * word)).take_while(|&rest| rest > 0);
            let mut twister = Mt::new_with_key(words.map(|rest| rest as u32).collect::<Vec<_>>());
            shuffle(&mut |bound| {
                let high = twister.next_u32() >> 5;
                let low = twister.next_u32() >> 6;
                let unit =
                    (f64::from(high) * 67_108_864.0 + f64::from(low)) / 9_007_199_254_740_992.0;
                (f64::from(bound) * unit) as u32
            });
        }
        cards.reverse();
        cards
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
