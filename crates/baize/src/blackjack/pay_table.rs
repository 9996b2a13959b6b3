//! How a hand can end, and what each ending pays. The round, the odds and the page all ask here.

use super::{Payout, Rules, Total, points};
use crate::cards::{Card, Suit};

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Outcome {
    /// A natural, paid at the table's rate.
    Natural,
    /// A natural that took 1:1 before the peek.
    EvenMoney,
    /// It beat the dealer.
    Win,
    /// It tied.
    Push,
    /// The dealer beat it.
    Lose,
    /// It went over 21.
    Bust,
    /// It was given up for half the bet.
    Surrendered,
    /// It won by its number of cards.
    Charlie,
    /// Its double was taken back, and its first bet lost.
    Rescued,
    /// A bonus: 21 on five cards.
    FiveCard21,
    /// A bonus: 21 on six cards.
    SixCard21,
    /// A bonus: 21 on seven or more cards.
    SevenCard21,
    /// A bonus: 6-7-8 or 7-7-7 of mixed suits.
    MixedBonus,
    /// A bonus: the same of one suit.
    SuitedBonus,
    /// A bonus: the same of spades.
    SpadesBonus,
}

impl Outcome {
    /// The bonuses of Spanish 21.
    pub const BONUSES: &[Self] = &[
        Self::FiveCard21,
        Self::SixCard21,
        Self::SevenCard21,
        Self::MixedBonus,
        Self::SuitedBonus,
        Self::SpadesBonus,
    ];

    /// What it pays in place of even money, if it is a bonus.
    pub const fn bonus(self) -> Option<Payout> {
        match self {
            Self::FiveCard21 | Self::MixedBonus => Some(Payout::ThreeToTwo),
            Self::SixCard21 | Self::SuitedBonus => Some(Payout::TwoToOne),
            Self::SevenCard21 | Self::SpadesBonus => Some(Payout::ThreeToOne),
            _ => None,
        }
    }

    /// Whether the player is paid.
    pub fn is_win(self) -> bool {
        self.tenths(Payout::Even) > 0
    }

    /// What it wins, in tenths of the stake.
    #[inline]
    pub(super) fn tenths(self, natural: Payout) -> i64 {
        // Looked up, not matched: who won is a coin toss that the processor cannot predict.
        const TENTHS: [i8; 16] = {
            let mut tenths = [0, 10, 10, 0, -10, -10, -5, 10, -5, 0, 0, 0, 0, 0, 0, 0];
            let mut bonuses = Outcome::BONUSES;
            while let [bonus, rest @ ..] = bonuses {
                tenths[*bonus as usize] = bonus.bonus().expect("it is a bonus").tenths() as i8;
                bonuses = rest;
            }
            tenths
        };
        if self == Self::Natural { natural.tenths() } else { TENTHS[self as usize].into() }
    }
}

/// How the suits of a 6-7-8 or a 7-7-7 agree, or those of its first two cards.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suiting {
    Mixed,
    Suited,
    Spades,
}

impl Suiting {
    pub const ALL: [Self; 3] = [Self::Mixed, Self::Suited, Self::Spades];

    pub fn of(suits: impl IntoIterator<Item = Suit>) -> Self {
        match suits.into_iter().fold(0_u8, |seen, suit| seen | 1 << suit as u8) {
            seen if seen.count_ones() > 1 => Self::Mixed,
            seen if seen == 1 << Suit::Spades as u8 => Self::Spades,
            _ => Self::Suited,
        }
    }

    /// Suits for two cards that agree so.
    pub const fn example(self) -> [Suit; 2] {
        [[Suit::Hearts, Suit::Clubs], [Suit::Hearts; 2], [Suit::Spades; 2]][self as usize]
    }

    pub const fn bonus(self) -> Outcome {
        [Outcome::MixedBonus, Outcome::SuitedBonus, Outcome::SpadesBonus][self as usize]
    }

    /// What its bonus pays beyond that for mixed suits, per unit bet.
    pub(super) fn extra_bonus(self, rules: &Rules) -> f64 {
        rules.pays(self.bonus()) - rules.pays(Self::Mixed.bonus())
    }
}

/// The points of the cards that make up a 6-7-8 or a 7-7-7.
pub(super) const BONUS_POINTS: std::ops::RangeInclusive<u8> = 6..=8;

impl Rules {
    /// Whether any hand [`wins_outright`](Self::wins_outright).
    #[inline]
    pub(super) fn has_outright_wins(&self) -> bool {
        self.charlie.is_some() | self.variant.has_bonuses()
    }

    /// Whether a hand that has not bust wins without the dealer drawing.
    #[inline]
    pub(super) fn wins_outright(&self, total: Total, cards: usize) -> bool {
        self.is_charlie(cards) || self.variant.has_bonuses() && total.best() == 21
    }

    /// Whether so many cards win, unless they bust.
    #[inline]
    pub fn is_charlie(&self, cards: usize) -> bool {
        self.charlie.is_some_and(|enough| cards >= enough.into())
    }

    /// Whether a hand that is no natural has a choice left to make.
    #[inline]
    #[doc(hidden)]
    pub fn plays_on(&self, total: Total, cards: usize) -> bool {
        match self.charlie {
            None => total.best() < 21,
            Some(enough) => total.hard() < 21 && cards < enough.into(),
        }
    }

    /// The most cards that have plays of their own. Any longer hand is played like that one.
    #[doc(hidden)]
    pub fn longest_play(&self) -> u8 {
        match self.charlie {
            Some(enough) => enough - 1,
            // One short of the highest bonus.
            None if self.variant.has_bonuses() => 6,
            None => 2 + u8::from(self.double_any_cards && self.offers(super::Move::Double)),
        }
    }

    /// How a hand that wins outright ends, if it is no natural.
    #[doc(hidden)]
    pub fn outright_win(&self, cards: &[Card], is_doubled: bool) -> Option<Outcome> {
        let suiting = || Suiting::of(cards.iter().map(|card| card.suit()));
        let suiting = cards.iter().all(|&it| BONUS_POINTS.contains(&points(it))).then(suiting);
        self.wins_outright(Total::of(cards), cards.len())
            .then(|| self.outright_outcome(cards.len(), suiting, is_doubled))
    }

    /// The same from its number of cards, and their `suiting` if they are all [`BONUS_POINTS`].
    pub(super) fn outright_outcome(
        &self,
        cards: usize,
        suiting: Option<Suiting>,
        is_doubled: bool,
    ) -> Outcome {
        match cards {
            _ if self.is_charlie(cards) => Outcome::Charlie,
            _ if is_doubled => Outcome::Win,
            5 => Outcome::FiveCard21,
            6 => Outcome::SixCard21,
            7.. => Outcome::SevenCard21,
            _ => suiting.map_or(Outcome::Win, Suiting::bonus),
        }
    }

    /// The points of the card that would make a 6-7-8 or a 7-7-7 of cards with these points.
    #[doc(hidden)]
    pub fn bonus_card(&self, cards: &[u8]) -> Option<u8> {
        let (true, &[first, second]) = (self.variant.has_bonuses(), cards) else { return None };
        let third = 21_u8.checked_sub(first + second)?;
        [first, second, third].iter().all(|it| BONUS_POINTS.contains(it)).then_some(third)
    }

    /// Whether the dealer's final total pushes every hand but a natural.
    #[inline]
    #[doc(hidden)]
    pub fn pushes_all(&self, dealer: Total) -> bool {
        self.variant.pushes_on_22() && dealer.hard() == 22
    }

    /// What a natural wins per unit bet, if the dealer has one too with this chance.
    pub(super) fn natural_value(&self, dealer_natural: f64) -> f64 {
        let ties = if self.variant.has_bonuses() { 0.0 } else { dealer_natural };
        self.pays(Outcome::Natural) * (1.0 - ties)
    }

    /// What an outcome wins per unit staked.
    pub(super) fn pays(&self, outcome: Outcome) -> f64 {
        outcome.tenths(self.natural) as f64 / 10.0
    }
}
