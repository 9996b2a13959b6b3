//! Bets on a seat's first two cards: what they pay, and what they are worth.

use serde::{Deserialize, Serialize};

use super::{Total, points};
use crate::cards::{Card, Rank, Suit};

/// A bet beside the main one, and no larger. It is settled whatever becomes of the hand.
///
/// ```
/// use baize::{blackjack::SideBet, cards::Card};
///
/// let house_edge = -SideBet::PerfectPairs.value(&Card::DECK.repeat(8)).unwrap();
/// assert_eq!(format!("{:.4}%", 100.0 * house_edge), "4.0964%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum SideBet {
    /// That the two cards are of one rank.
    PerfectPairs,
    /// That they make a poker hand with the up card.
    TwentyOnePlusThree,
    /// That they make 20.
    LuckyLadies,
}

/// One line of a side bet's pay table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum PayLine {
    /// A pair in one suit.
    PerfectPair,
    /// A pair in one colour.
    ColouredPair,
    /// Any other pair.
    MixedPair,
    /// Three of a kind in one suit.
    SuitedTrips,
    /// A straight in one suit.
    StraightFlush,
    /// Three of a kind.
    Trips,
    /// Three ranks in a row, with the ace high or low.
    Straight,
    /// Three cards of one suit.
    Flush,
    /// Two queens of hearts, and a dealer's natural.
    QueensAndNatural,
    /// Two queens of hearts.
    Queens,
    /// 20 from two cards of one rank and suit.
    MatchedTwenty,
    /// 20 in one suit.
    SuitedTwenty,
    /// Any other 20.
    Twenty,
}

impl PayLine {
    /// What it pays at Baize's tables, to one.
    pub const fn pays(self) -> u16 {
        [25, 12, 6, 100, 40, 30, 10, 5, 1000, 125, 19, 9, 4][self as usize]
    }
}

impl SideBet {
    /// Every side bet.
    pub const ALL: &[Self] = &[Self::PerfectPairs, Self::TwentyOnePlusThree, Self::LuckyLadies];

    /// Its name in addresses.
    pub const fn name(self) -> &'static str {
        ["pairs", "poker", "ladies"][self as usize]
    }

    /// Its pay table, from the highest line down. Only the highest that is made pays.
    pub const fn lines(self) -> &'static [PayLine] {
        use PayLine::*;
        match self {
            Self::PerfectPairs => &[PerfectPair, ColouredPair, MixedPair],
            Self::TwentyOnePlusThree => &[SuitedTrips, StraightFlush, Trips, Straight, Flush],
            Self::LuckyLadies => &[QueensAndNatural, Queens, MatchedTwenty, SuitedTwenty, Twenty],
        }
    }

    /// The line that a deal makes. The dealer's second card may yet improve two queens of hearts.
    pub(super) fn line(self, [first, second]: [Card; 2], up: Card) -> Option<PayLine> {
        let paired = first.rank() == second.rank();
        let suited = first.suit() == second.suit();
        match self {
            Self::PerfectPairs if !paired => None,
            Self::PerfectPairs if suited => Some(PayLine::PerfectPair),
            Self::PerfectPairs if first.colour() == second.colour() => Some(PayLine::ColouredPair),
            Self::PerfectPairs => Some(PayLine::MixedPair),
            Self::TwentyOnePlusThree => {
                let ranks = [first, second, up].map(|card| card.rank().number());
                let flush = suited && up.suit() == first.suit();
                match (paired && up.rank() == first.rank(), is_straight(ranks), flush) {
                    (true, _, true) => Some(PayLine::SuitedTrips),
                    (true, _, false) => Some(PayLine::Trips),
                    (false, true, true) => Some(PayLine::StraightFlush),
                    (false, true, false) => Some(PayLine::Straight),
                    (false, false, _) => flush.then_some(PayLine::Flush),
                }
            }
            Self::LuckyLadies if Total::of(&[first, second]).best() != 20 => None,
            Self::LuckyLadies if [first, second] == [LADY; 2] => Some(PayLine::Queens),
            Self::LuckyLadies if paired && suited => Some(PayLine::MatchedTwenty),
            Self::LuckyLadies if suited => Some(PayLine::SuitedTwenty),
            Self::LuckyLadies => Some(PayLine::Twenty),
        }
    }

    /// The chance of each of its [`lines`](Self::lines) in a deal from these cards, unless they
    /// are fewer than a deal's four.
    pub fn chances(self, unseen: &[Card]) -> Option<Vec<f64>> {
        if unseen.len() < 4 {
            return None;
        }
        let size = unseen.len() as f64;
        let count =
            |wanted: &dyn Fn(Card) -> bool| unseen.iter().filter(|&&it| wanted(it)).count() as f64;
        let stock = Card::DECK.map(|card| (card, count(&|it| it == card)));
        let mut deals = [0.0; PayLine::Twenty as usize + 1];
        for (place, &(first, firsts)) in stock.iter().enumerate() {
            for &(second, seconds) in &stock[place..] {
                let hands = firsts * if first == second { seconds - 1.0 } else { 2.0 * seconds };
                if hands <= 0.0 {
                    continue;
                }
                for &(up, ups) in &stock {
                    if let Some(line) = self.line([first, second], up) {
                        let held = u8::from(up == first) + u8::from(up == second);
                        deals[line as usize] += hands * (ups - f64::from(held));
                    }
                }
            }
        }
        let [aces, tens] = [1, 10].map(|wanted| count(&|it| points(it) == wanted));
        let natural = 2.0 * aces * (tens - 2.0).max(0.0) / ((size - 2.0) * (size - 3.0));
        deals[PayLine::QueensAndNatural as usize] = natural * deals[PayLine::Queens as usize];
        deals[PayLine::Queens as usize] *= 1.0 - natural;
        let all = size * (size - 1.0) * (size - 2.0);
        Some(self.lines().iter().map(|&line| deals[line as usize] / all).collect())
    }

    /// The average net win of one chip on it, in a deal from these cards.
    pub fn value(self, unseen: &[Card]) -> Option<f64> {
        let returns = self.chances(unseen)?.into_iter().zip(self.lines());
        Some(returns.map(|(chance, line)| chance * f64::from(line.pays() + 1)).sum::<f64>() - 1.0)
    }
}

const LADY: Card = Card::new(Rank::QUEEN, Suit::Hearts);

fn is_straight(ranks: [u8; 3]) -> bool {
    let held = ranks.iter().fold(0_u16, |held, rank| held | 1 << rank);
    held >> held.trailing_zeros() == 0b111 || held == 1 << 1 | 1 << 12 | 1 << 13
}
