//! Blackjack's values by plain brute force, which deals the hole card and tries every card in turn.

use baize::blackjack::{Doubling, EarlySurrender, Payout, Rules};

pub type Shoe = [u16; 10];

pub fn count(cards: &[u8]) -> (u8, bool) {
    let low: u8 = cards.iter().sum();
    if cards.contains(&1) && low <= 11 { (low + 10, true) } else { (low, false) }
}

pub fn plus(cards: &[u8], card: u8) -> Vec<u8> {
    [cards, &[card]].concat()
}

/// Each card that could come next, with its chance and the shoe it leaves.
pub fn draws(shoe: Shoe) -> impl Iterator<Item = (u8, f64, Shoe)> {
    (0..10).filter(move |&rank| shoe[rank] > 0).map(move |rank| {
        let mut rest = shoe;
        rest[rank] -= 1;
        (rank as u8 + 1, f64::from(shoe[rank]) / f64::from(shoe.iter().sum::<u16>()), rest)
    })
}

/// One possibility that the player cannot tell from the others.
#[derive(Clone)]
pub struct World {
    chance: f64,
    dealer: Vec<u8>,
    shoe: Shoe,
}

pub fn worlds(rules: &Rules, up: u8, shoe: Shoe) -> Vec<World> {
    if !rules.hole_card {
        return vec![World { chance: 1.0, dealer: vec![up], shoe }];
    }
    let holes = draws(shoe).filter(|&(hole, ..)| count(&[up, hole]).0 != 21);
    holes.map(|(hole, chance, shoe)| World { chance, dealer: vec![up, hole], shoe }).collect()
}

pub fn chance(worlds: &[World]) -> f64 {
    worlds.iter().map(|world| world.chance).sum()
}

pub fn after(worlds: &[World], card: u8) -> Vec<World> {
    let deal = |world: &World| {
        let (_, chance, shoe) = draws(world.shoe).find(|it| it.0 == card)?;
        Some(World { chance: world.chance * chance, dealer: world.dealer.clone(), shoe })
    };
    worlds.iter().filter_map(deal).collect()
}

fn natural_chance(dealer: &[u8], shoe: Shoe) -> f64 {
    let naturals = draws(shoe).filter(|it| dealer.len() == 1 && count(&[dealer[0], it.0]).0 == 21);
    naturals.map(|it| it.1).sum()
}

/// What a natural still to come takes of each stake. Under original bets only it is [`seat`]'s.
fn taken_by_natural(rules: &Rules) -> f64 {
    f64::from(!rules.original_bets_only)
}

/// A seat's value, given that of its hands.
pub fn seat(rules: &Rules, hands: f64, worlds: &[World]) -> f64 {
    let natural: f64 =
        worlds.iter().map(|it| it.chance * natural_chance(&it.dealer, it.shoe)).sum();
    hands - (1.0 - taken_by_natural(rules)) * natural
}

fn showdown(rules: &Rules, total: u8, dealer: &[u8], shoe: Shoe) -> f64 {
    match count(dealer) {
        (21, _) if dealer.len() == 2 => -taken_by_natural(rules),
        (22.., _) => 1.0,
        (best, soft) if best < 17 || (best == 17 && soft && rules.hits_soft_17) => draws(shoe)
            .map(|(card, chance, shoe)| chance * showdown(rules, total, &plus(dealer, card), shoe))
            .sum(),
        (best, _) => f64::from(total.cmp(&best) as i8),
    }
}

pub fn is_charlie(rules: &Rules, hand: &[u8]) -> bool {
    rules.charlie.is_some_and(|cards| hand.len() >= cards.into())
}

pub fn stand(rules: &Rules, hand: &[u8], worlds: &[World]) -> f64 {
    let value = |World { dealer, shoe, .. }: &World| {
        let natural = natural_chance(dealer, *shoe);
        match count(hand).0 {
            22.. => natural - 1.0 - natural * taken_by_natural(rules),
            _ if is_charlie(rules, hand) => 1.0 - natural - natural * taken_by_natural(rules),
            total => showdown(rules, total, dealer, *shoe),
        }
    };
    worlds.iter().map(|it| it.chance * value(it)).sum()
}

pub fn double(rules: &Rules, hand: &[u8], worlds: &[World]) -> f64 {
    (1..=10).map(|card| 2.0 * stand(rules, &plus(hand, card), &after(worlds, card))).sum()
}

pub fn hit(rules: &Rules, hand: &[u8], is_split: bool, worlds: &[World]) -> f64 {
    (1..=10).map(|card| best(rules, &plus(hand, card), is_split, &after(worlds, card)).1).sum()
}

/// The letter and the value of the best of standing, hitting and doubling, as far as they are legal.
fn best(rules: &Rules, hand: &[u8], is_split: bool, worlds: &[World]) -> (char, f64) {
    let ((total, soft), stood) = (count(hand), ('S', stand(rules, hand, worlds)));
    let is_split_ace = is_split && hand[0] == 1 && !rules.hit_split_aces;
    let stops = total > 21 || total == 21 && !(soft && rules.charlie.is_some());
    if worlds.is_empty() || stops || is_split_ace || is_charlie(rules, hand) {
        return stood;
    }
    let suits = match rules.doubling {
        Doubling::AnyTwo => true,
        Doubling::NineToEleven => (9..=11).contains(&total),
        Doubling::TenOrEleven => (10..=11).contains(&total),
        _ => false,
    };
    let doubles = suits
        && (hand.len() == 2 || rules.double_any_cards)
        && (!is_split || rules.double_after_split);
    let others = [
        Some(('H', hit(rules, hand, is_split, worlds))),
        doubles.then(|| ('D', double(rules, hand, worlds))),
    ];
    others.into_iter().flatten().fold(stood, |best, it| if it.1 > best.1 { it } else { best })
}

/// A whole round.
pub fn round(rules: &Rules, shoe: Shoe) -> f64 {
    let pays = match rules.natural {
        Payout::ThreeToTwo => 1.5,
        Payout::SixToFive => 1.2,
        Payout::SevenToFive => 1.4,
        Payout::TwoToOne => 2.0,
        _ => 1.0,
    };
    let mut value = 0.0;
    for (first, a, shoe) in draws(shoe) {
        for (up, b, shoe) in draws(shoe) {
            for (second, c, shoe) in draws(shoe) {
                let (hand, worlds) = ([first, second], worlds(rules, up, shoe));
                if count(&hand).0 == 21 {
                    value += a * b * c * pays * (1.0 - natural_chance(&[up], shoe));
                    continue;
                }
                let mut moves = vec![seat(rules, best(rules, &hand, false, &worlds).1, &worlds)];
                moves.extend(rules.surrender.then(|| -0.5 * chance(&worlds)));
                moves.extend(
                    (first == second && rules.max_hands > 1).then(|| split(rules, first, &worlds)),
                );
                let played = moves.into_iter().fold(f64::MIN, f64::max) - (1.0 - chance(&worlds));
                let is_early = match rules.early_surrender {
                    EarlySurrender::All => true,
                    EarlySurrender::ExceptAce => up != 1,
                    _ => false,
                };
                value += a * b * c * if is_early { played.max(-0.5) } else { played };
            }
        }
    }
    value
}

/// A split dealt in table order, with every hand played as if it were the only one.
pub fn split(rules: &Rules, pair: u8, worlds: &[World]) -> f64 {
    let dealing = Splitting { rules, pair, start: worlds };
    seat(rules, dealing.go_on(&[], &[pair], 1, worlds), worlds)
}

struct Splitting<'a> {
    rules: &'a Rules,
    pair: u8,
    start: &'a [World],
}

impl Splitting<'_> {
    /// `done` holds the finished hands with their stakes, and `waiting` more have one card each.
    fn go_on(&self, done: &[(Vec<u8>, f64)], hand: &[u8], waiting: usize, worlds: &[World]) -> f64 {
        let Self { rules, pair, start } = *self;
        if worlds.is_empty() {
            return 0.0;
        }
        let limit =
            if pair == 1 { rules.max_hands.min(rules.max_ace_hands) } else { rules.max_hands };
        if hand == [pair, pair] && done.len() + 1 + waiting < limit.into() {
            return self.go_on(done, &[pair], waiting + 1, worlds);
        }
        let finish = |hand: &[u8], stake, worlds: &[World]| {
            let done = [done, &[(hand.to_vec(), stake)]].concat();
            match waiting {
                0 => done.iter().map(|(hand, stake)| stake * stand(rules, hand, worlds)).sum(),
                _ => self.go_on(&done, &[pair], waiting - 1, worlds),
            }
        };
        let alone = hand[1..].iter().fold(start.to_vec(), |worlds, &card| after(&worlds, card));
        let cards = (1..=10)
            .map(|card| (plus(hand, card), after(worlds, card)))
            .filter(|it| !it.1.is_empty());
        match if hand.len() == 1 { 'H' } else { best(rules, hand, true, &alone).0 } {
            'H' => cards.map(|(hand, worlds)| self.go_on(done, &hand, waiting, &worlds)).sum(),
            'D' => cards.map(|(hand, worlds)| finish(&hand, 2.0, &worlds)).sum(),
            _ => finish(hand, 1.0, worlds),
        }
    }
}
