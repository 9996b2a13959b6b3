//! The dealer's final totals, as sums of products.
//!
//! Every order of the same cards is equally likely, so each chance is a sum over a fixed list of
//! card multisets: the number of orders that the dealer would draw, times a falling product of
//! counts. Each product is split into its low and its high cards, and the halves are shared.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::blackjack::{Rules, Total};

/// The ways to end, best first: a natural, a 22 that pushes, 21 down to 17, and a bust.
pub(super) const ENDINGS: usize = 8;
pub(super) const NATURAL: usize = 0;
pub(super) const BUST: usize = 7;

/// Aces and twos are the low cards.
const LOW_RANKS: usize = 2;
pub(super) const MOST_DRAWS: usize = 13;

type Drawn = [u8; 10];

/// A product that extends an earlier one by one card, of which `gone` are already drawn.
pub(super) struct Step {
    pub earlier: u16,
    pub rank: u8,
    pub gone: f64,
}

/// Multisets that have the same low cards: that product, and for each of them the product of its
/// high cards and the number of orders in which the dealer would draw it.
pub(super) struct Term<const N: usize> {
    pub low: u16,
    pub highs: [u16; N],
    pub orders: [f64; N],
}

/// Reading the products is what takes the time, so as many as can be share a reading of the low one.
#[derive(Default)]
pub(super) struct Terms(pub Vec<Term<1>>, pub Vec<Term<2>>, pub Vec<Term<3>>, pub Vec<Term<4>>);

impl Terms {
    /// From each multiset's low product, high product and orders.
    fn new(mut multisets: Vec<(u16, u16, f64)>) -> Self {
        fn term<const N: usize>(alike: &[(u16, u16, f64)]) -> Term<N> {
            Term {
                low: alike[0].0,
                highs: from_fn(|it| alike[it].1),
                orders: from_fn(|it| alike[it].2),
            }
        }
        let mut terms = Self::default();
        multisets.sort_by_key(|it| it.0);
        for alike in multisets.chunk_by(|a, b| a.0 == b.0).flat_map(|it| it.chunks(4)) {
            match alike.len() {
                1 => terms.0.push(term(alike)),
                2 => terms.1.push(term(alike)),
                3 => terms.2.push(term(alike)),
                _ => terms.3.push(term(alike)),
            }
        }
        terms
    }
}

#[derive(Default)]
pub(super) struct Ending {
    /// How many steps it takes to make its products, and those of the better endings.
    pub steps: usize,
    /// Its multisets by their number of cards, since each number has one denominator.
    pub sizes: Vec<(usize, Terms)>,
}

#[derive(Default)]
pub(super) struct Formula {
    /// The first makes product 1. Product 0 is that of no cards.
    pub steps: Vec<Step>,
    pub endings: Vec<Ending>,
    pub most_draws: usize,
}

/// The ending of a hand that stands on 17 to 21, or pushes on 22.
pub(super) fn ending_on(total: u8) -> usize {
    23 - usize::from(total)
}

impl Formula {
    pub fn of(rules: &Rules, up: u8, with_busts: bool) -> &'static Self {
        static FORMULAS: [OnceLock<Formula>; 80] = [const { OnceLock::new() }; 80];
        let switches = [rules.hits_soft_17, rules.variant.pushes_on_22(), with_busts];
        let place =
            switches.iter().fold(usize::from(up - 1), |place, &it| 2 * place + usize::from(it));
        FORMULAS[place].get_or_init(|| Self::new(rules, up, with_busts))
    }

    fn new(rules: &Rules, up: u8, with_busts: bool) -> Self {
        let mut formula = Self::default();
        let mut places = BTreeMap::from([([0; 10], 0)]);
        for hands in final_hands(rules, up).iter().take(BUST + usize::from(with_busts)) {
            let mut sizes: Vec<(usize, Vec<_>)> = Vec::new();
            for &(drawn, orders) in hands {
                let mut low = drawn;
                let mut high = drawn;
                low[LOW_RANKS..].fill(0);
                high[..LOW_RANKS].fill(0);
                let [low, high] = [low, high].map(|half| formula.product(half, &mut places));
                let size = usize::from(drawn.iter().sum::<u8>());
                let term = (low, high, orders);
                match sizes.last_mut().filter(|it| it.0 == size) {
                    Some((_, terms)) => terms.push(term),
                    None => sizes.push((size, vec![term])),
                }
                formula.most_draws = formula.most_draws.max(size);
            }
            let sizes = sizes.into_iter().map(|(size, all)| (size, Terms::new(all))).collect();
            formula.endings.push(Ending { steps: formula.steps.len(), sizes });
        }
        formula
    }

    /// The place of these cards' product, adding the steps that lead to it if they are new.
    fn product(&mut self, cards: Drawn, places: &mut BTreeMap<Drawn, u16>) -> u16 {
        if let Some(&place) = places.get(&cards) {
            return place;
        }
        let rank = cards.iter().position(|&count| count > 0).expect("no cards have place 0");
        let mut fewer = cards;
        fewer[rank] -= 1;
        let earlier = self.product(fewer, places);
        self.steps.push(Step { earlier, rank: rank as u8, gone: fewer[rank].into() });
        places.insert(cards, self.steps.len() as u16);
        self.steps.len() as u16
    }
}

/// For each ending, the cards that lead to it with their numbers of orders, the fewest cards first.
fn final_hands(rules: &Rules, up: u8) -> [Vec<(Drawn, f64)>; ENDINGS] {
    let mut hands = <[Vec<_>; ENDINGS]>::default();
    let mut drawing = BTreeMap::from([([0; 10], (Total::default().plus(up), 1.0))]);
    for size in 1..=MOST_DRAWS {
        let mut next: BTreeMap<Drawn, (Total, f64)> = BTreeMap::new();
        for (drawn, (total, orders)) in drawing {
            for rank in 0..10 {
                let mut drawn = drawn;
                drawn[rank] += 1;
                next.entry(drawn).or_insert((total.plus(rank as u8 + 1), 0.0)).1 += orders;
            }
        }
        next.retain(|&drawn, &mut (total, orders)| {
            let ending = match total.best() {
                _ if rules.dealer_draws(total) => return true,
                22.. if !rules.pushes_all(total) => BUST,
                21 if size == 1 => NATURAL,
                best => ending_on(best),
            };
            hands[ending].push((drawn, orders));
            false
        });
        drawing = next;
    }
    assert!(drawing.is_empty());
    hands
}
