//! Saves and links depend on this exact stream, so the bounded draw and the shuffle are written
//! out here and pinned by golden deals: `rand` may change its own between versions.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

/// The 256 bits that decide every shuffle of a game, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A seed from bytes of entropy.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Text that is not a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is 64 hexadecimal digits")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() != 64 {
            return Err(ParseSeedError);
        }
        let mut bytes = [0; 32];
        for (place, digit) in text.chars().enumerate() {
            let digit = digit.to_digit(16).ok_or(ParseSeedError)? as u8;
            bytes[place / 2] = bytes[place / 2] << 4 | digit;
        }
        Ok(Self(bytes))
    }
}

/// A stream of random numbers (ChaCha8) that is the same on every platform and in every release.
///
/// ```
/// use baize::cards::{Card, Random, Seed};
///
/// let [mut first, mut second] = [Card::DECK; 2];
/// Random::new(Seed::from(7)).shuffle(&mut first);
/// Random::new(Seed::from(7)).shuffle(&mut second);
/// assert!(first == second && first != Card::DECK);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    stream: ChaCha8Rng,
    /// The stretch of the stream that `position` is in.
    words: [[u8; 4]; STRETCH],
    position: u64,
}

/// As many words as the generator makes at once.
const STRETCH: usize = 64;

impl Random {
    /// The start of the seed's stream.
    pub fn new(seed: Seed) -> Self {
        Self::resume(seed, 0)
    }

    /// The seed's stream with `position` words already used.
    #[doc(hidden)]
    pub fn resume(seed: Seed, position: u64) -> Self {
        let mut stream = ChaCha8Rng::from_seed(seed.0);
        stream.set_word_pos((position - position % STRETCH as u64).into());
        let mut random = Self { stream, words: [[0; 4]; STRETCH], position };
        random.refill();
        random
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        self.stream.fill_bytes(self.words.as_flattened_mut());
    }

    pub(crate) fn seed(&self) -> Seed {
        Seed(self.stream.get_seed())
    }

    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    #[inline]
    fn word(&mut self) -> u32 {
        let word = u32::from_le_bytes(self.words[self.position as usize % STRETCH]);
        self.position = self.position.wrapping_add(1);
        if self.position.is_multiple_of(STRETCH as u64) {
            self.refill();
        }
        word
    }

    /// A number from 0 to `bound - 1`, each equally likely; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: the high half of the product is the draw, and the low half tells
        // whether it fell in the uneven remainder of the range.
        let product = u64::from(self.word()) * u64::from(bound);
        if product as u32 >= bound {
            (product >> 32) as u32
        } else {
            self.below_near_edge(bound, product)
        }
    }

    #[cold]
    #[inline(never)]
    fn below_near_edge(&mut self, bound: u32, mut product: u64) -> u32 {
        while (product as u32) < bound.wrapping_neg() % bound {
            product = u64::from(self.word()) * u64::from(bound);
        }
        (product >> 32) as u32
    }

    /// A place among `len` things, drawn as 32 bits whatever the width of `usize`.
    #[inline]
    #[doc(hidden)]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// The same among `len` things, then one fewer, and so on, unless that takes more than a word
    /// each from the stretch at hand.
    #[inline(always)]
    pub(crate) fn indices<const N: usize>(&mut self, len: usize) -> Option<[usize; N]> {
        let start = self.position as usize % STRETCH;
        let words = self.words.get(start..=start + N)?;
        let mut indices = [0; N];
        for (place, index) in indices.iter_mut().enumerate() {
            let bound = (len - place) as u32;
            let product = u64::from(u32::from_le_bytes(words[place])) * u64::from(bound);
            if (product as u32) < bound {
                return None;
            }
            *index = (product >> 32) as usize;
        }
        self.position = self.position.wrapping_add(N as u64);
        Some(indices)
    }

    /// Shuffles in place (Fisher-Yates), settling the first item first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            items.swap(place, place + self.index(items.len() - place));
        }
    }
}
