//! The cards of a shoe, counted by their points.

use serde::{Deserialize, Serialize};

use crate::blackjack::points;
use crate::cards::Card;

/// How many there are of each card, by points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Composition(pub(super) [u16; 10]);

impl Composition {
    /// From the counts of aces, twos and so on up to tens.
    pub const fn new(counts: [u16; 10]) -> Self {
        Self(counts)
    }

    /// So many full decks.
    pub const fn decks(decks: u8) -> Self {
        let mut counts = [4 * decks as u16; 10];
        counts[9] *= 4;
        Self(counts)
    }

    /// The counts of aces, twos and so on up to tens.
    pub const fn counts(&self) -> [u16; 10] {
        self.0
    }

    /// How many cards there are.
    pub fn size(&self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    /// The chance that the next card has these points; 0 if there is no card.
    pub(crate) fn chance(&self, points: u8) -> f64 {
        let count = self.0.get(usize::from(points).wrapping_sub(1)).copied().unwrap_or(0);
        f64::from(count) / f64::from(self.size().max(1))
    }

    /// What is left once cards with these points are gone, if they are all here.
    pub fn without(mut self, cards: &[u8]) -> Option<Self> {
        for &points in cards {
            let count = self.0.get_mut(usize::from(points).wrapping_sub(1))?;
            *count = count.checked_sub(1)?;
        }
        Some(self)
    }

    pub(super) fn with(mut self, cards: &[u8]) -> Self {
        for &points in cards {
            let count = &mut self.0[usize::from(points) - 1];
            *count = count.saturating_add(1);
        }
        self
    }

    pub(super) fn total_points(&self) -> u32 {
        self.0.iter().zip(1..).map(|(&count, points)| u32::from(count) * points).sum()
    }
}

impl FromIterator<Card> for Composition {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |counts, card| counts.with(&[points(card)]))
    }
}
