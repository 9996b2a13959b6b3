//! The Normal rival's rule of thumb. Its weights were tuned by evolution against Easy rivals.

use crate::cards::Card;
use crate::dobon::public::Public;
use crate::dobon::{Effect, Hand};

/// For each further card that goes down in one play.
const SHEDDING: i32 = 30;

/// The best card, and whether the others of its rank are to follow it.
pub(super) fn best_play(
    public: &Public,
    hand: Hand,
    sum: u16,
    playable: Hand,
) -> Option<(Card, bool)> {
    let unseen = Hand::DECK.without(hand).without(public.discards).without(Hand::just(public.top));
    let merit = |cards: Hand, top: Card| {
        let sum = sum - cards.len() as u16 * u16::from(top.rank().number());
        merit(public, hand.without(cards), sum, top, unseen) + SHEDDING * (cards.len() as i32 - 1)
    };
    let rated = |card: Card| {
        let alone = (merit(Hand::just(card), card), card, false);
        if !public.can_add(hand, card) {
            return alone;
        }
        let others = hand.same_rank(card);
        let all = others.cards().map(|top| merit(others.or(Hand::just(card)), top)).max();
        all.filter(|&all| all > alone.0).map_or(alone, |all| (all, card, true))
    };
    playable.cards().map(rated).max_by_key(|it| it.0).map(|(_, card, adds)| (card, adds))
}

/// Of leaving `card` on top, and keeping `rest`, which adds up to `sum`.
#[inline]
fn merit(public: &Public, rest: Hand, sum: u16, card: Card, unseen: Hand) -> i32 {
    let rank = card.rank().number();
    let effects = public.rules.effects;
    let next_size = public.sizes[usize::from(public.after(public.turn))];

    // Any call needs a sum of 13 or less, and is likelier the more cards of that rank are out.
    let lowering = 4 * i32::from(rank);
    let calling = match sum {
        0 if !public.rules.dobon_only => 500,
        1..=13 => 40 + 19 * unseen.and(Hand::rank(sum as u8)).len() as i32,
        14..=26 if !rest.and(Hand::from_rank(sum as u8 - 13)).is_empty() => 19,
        _ => 0,
    };
    // Being called is good only for a hand that can counter.
    let guarded = sum == u16::from(rank) && public.rules.counter;
    let risk = call_chance(public, rank) * if guarded { 27 } else { -22 } / 100;
    let following = 13 * rest.and(effects.fitting(effects.demand(card))).len().min(2) as i32;
    let effect = match effects.of(card.rank()) {
        Some(Effect::Penalty) if next_size <= 2 => 16,
        Some(Effect::Wild) => -68,
        Some(Effect::Reverse) => 12,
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
