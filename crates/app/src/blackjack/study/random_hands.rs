//! Random cards that make a wanted hand, for the drills and the lessons.

use baize::blackjack::{HandKind, Row, Rules, Suiting, Total, points};
use baize::cards::{Card, Random};

pub fn between(least: i32, most: i32, random: &mut Random) -> i32 {
    least + random.below((most - least + 1) as u32) as i32
}

pub fn card(deck: &[Card], worth: u8, random: &mut Random) -> Card {
    let cards: Vec<Card> = deck.iter().copied().filter(|&card| points(card) == worth).collect();
    cards[random.below(cards.len() as u32) as usize]
}

/// The points of two cards that make a hand of this row.
pub fn two_cards(row: Row, random: &mut Random) -> [u8; 2] {
    match row {
        Row::Pair(worth) => [worth; 2],
        Row::Soft(total) => [1, total - 11],
        Row::Hard(total) => {
            let sum = i32::from(total);
            let low = between((sum - 10).max(2), (sum - 1) / 2, random) as u8;
            [total - low, low]
        }
    }
}

/// The points of so many cards that make a hand of this row, if chance allows.
fn many_cards(row: Row, cards: u8, random: &mut Random) -> Option<Vec<u8>> {
    let total = row.total()?;
    let mut held = Vec::new();
    let mut left = i32::from(total.hard());
    for to_come in (0..i32::from(cards)).rev() {
        let least = (left - 10 * to_come).max(1);
        let most = (left - to_come).min(10);
        if least > most {
            return None;
        }
        let points = between(least, most, random);
        left -= points;
        held.push(points as u8);
    }
    random.shuffle(&mut held);
    (held.iter().fold(Total::default(), |sum, &points| sum.plus(points)) == total).then_some(held)
}

/// The points of cards that make a hand of this kind in this row, if chance allows. Two sevens pass
/// for plain.
pub fn of_kind(rules: &Rules, kind: HandKind, row: Row, random: &mut Random) -> Option<Vec<u8>> {
    let held = match (kind.cards(), row) {
        (2, Row::Hard(..5 | 20..)) => return None,
        (2, _) => two_cards(row, random).into(),
        (cards, _) => many_cards(row, cards, random)?,
    };
    let is_draw = rules.bonus_card(&held).is_some();
    let is_wanted = matches!(kind, HandKind::BonusDraw(_));
    (is_draw == is_wanted || is_draw && matches!(row, Row::Pair(_))).then_some(held)
}

/// Gives a hand's first two cards the suits of its kind, where they matter.
pub fn give_suits(rules: &Rules, kind: HandKind, cards: [&mut Card; 2]) {
    if rules.bonus_card(&[points(*cards[0]), points(*cards[1])]).is_some() {
        let suiting = if let HandKind::BonusDraw(it) = kind { it } else { Suiting::Mixed };
        for (card, suit) in cards.into_iter().zip(suiting.example()) {
            *card = Card::new(card.rank(), suit);
        }
    }
}
