//! The Normal rival's rule of thumb. Its weights were tuned by evolution against Easy rivals.

use crate::cards::Card;
use crate::dobon::state::Public;
use crate::dobon::{Demand, Hand};

pub(super) fn best_card(public: &Public, hand: Hand, sum: u16, playable: Hand) -> Option<Card> {
    let unseen = Hand::DECK.without(hand).without(public.discards).without(Hand::just(public.top));
    playable
        .cards()
        .max_by_key(|&card| merit(public, hand.without(Hand::just(card)), sum, card, unseen))
}

#[inline]
fn merit(public: &Public, rest: Hand, sum_before: u16, card: Card, unseen: Hand) -> i32 {
    let rank = card.rank().number();
    let sum = sum_before - u16::from(rank);
    let next_size = public.sizes[usize::from(public.after(public.turn))];

    // Any call needs a sum of 13 or less, and is likelier the more cards of that rank are out.
    let lowering = 4 * i32::from(rank);
    let calling = match sum {
        1..=13 => 40 + 19 * unseen.and(Hand::rank(sum as u8)).len() as i32,
        14..=26 if !rest.and(Hand::from_rank(sum as u8 - 13)).is_empty() => 19,
        _ => 0,
    };
    // Being called is good only for a hand that can counter.
    let guarded = sum == u16::from(rank) && public.rules.counter;
    let risk = call_chance(public, rank) * if guarded { 27 } else { -22 } / 100;
    let following = 13 * rest.and(Demand::after(card).cards()).len().min(2) as i32;
    let effect = match rank {
        2 if next_size <= 2 => 16,
        8 => -68,
        11 => 12,
        _ => 0,
    };
    lowering + calling + risk + following + effect
}

/// In thousandths, the chance that some other hand adds up to this rank, if its cards were random.
#[inline]
fn call_chance(public: &Public, rank: u8) -> i32 {
    let below = i32::from(rank) - 1;
    let by_size = [0, 77, 6 * below, below * (below - 1) / 4, 0];
    let all: i32 = public.sizes.iter().map(|&size| by_size[usize::from(size.min(4))]).sum();
    all - by_size[usize::from(public.sizes[usize::from(public.turn)].min(4))]
}
