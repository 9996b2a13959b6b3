//! Every hand that has not bust, as a multiset of cards, linked to the hands one card larger.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::blackjack::Total;
use crate::blackjack::pay_table::BONUS_POINTS;

/// A place in [`HANDS`]. They go by their hard counts, so each is before those it can grow into.
pub(super) type HandId = usize;

pub(super) const NO_CARDS: HandId = 0;

pub(super) struct Node {
    pub cards: [u8; 10],
    pub size: u8,
    pub total: Total,
    next: [u16; 10],
}

impl Node {
    /// The hands with one more ace, two and so on, up to the first card that would bust.
    #[inline]
    pub fn next(&self) -> impl Iterator<Item = HandId> {
        self.next[..self.safe_ranks()].iter().map(|&id| id.into())
    }

    /// Whether all its cards are of those that make a 6-7-8 or a 7-7-7.
    pub fn has_only_bonus_cards(&self) -> bool {
        BONUS_POINTS.map(|points| self.cards[usize::from(points) - 1]).sum::<u8>() == self.size
    }

    /// How many of the ranks, from the ace up, cannot bust it.
    #[inline]
    pub fn safe_ranks(&self) -> usize {
        usize::from(21 - self.total.hard()).min(10)
    }
}

pub(super) static HANDS: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let mut hands = vec![Node { cards: [0; 10], size: 0, total: Total::default(), next: [0; 10] }];
    for hard in 1..=21 {
        let mut ids = BTreeMap::new();
        for id in 0..hands.len() {
            let Node { mut cards, size, total, .. } = hands[id];
            let points = hard - total.hard();
            let rank = usize::from(hard - total.hard() - 1);
            let Some(count) = cards.get_mut(rank) else { continue };
            *count += 1;
            hands[id].next[rank] = *ids.entry(cards).or_insert_with(|| {
                hands.push(Node {
                    cards,
                    size: size + 1,
                    total: total.plus(points),
                    next: [0; 10],
                });
                hands.len() as u16 - 1
            });
        }
    }
    hands
});

/// The hand of cards with these points, which must not be bust.
pub(super) fn hand_of(cards: &[u8]) -> HandId {
    cards.iter().fold(NO_CARDS, |id, &points| HANDS[id].next[usize::from(points) - 1].into())
}
