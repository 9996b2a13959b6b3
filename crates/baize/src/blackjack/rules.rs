//! A table's rules.

use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Bet, Chips, Move, Rule, Total, Variant};

/// What a natural pays, or a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Payout {
    /// 3:2
    ThreeToTwo,
    /// 6:5
    SixToFive,
    /// 1:1
    Even,
    /// 7:5
    SevenToFive,
    /// 2:1
    TwoToOne,
    /// 3:1, which only a bonus pays.
    ThreeToOne,
}

impl Payout {
    /// What insurance pays, at any table.
    pub const INSURANCE: Self = Self::TwoToOne;

    /// As the felt gives it: `(3, 2)` for 3 to 2.
    pub const fn ratio(self) -> (u8, u8) {
        match self {
            Self::ThreeToTwo => (3, 2),
            Self::SixToFive => (6, 5),
            Self::Even => (1, 1),
            Self::SevenToFive => (7, 5),
            Self::TwoToOne => (2, 1),
            Self::ThreeToOne => (3, 1),
        }
    }

    /// The winnings on this bet.
    #[inline]
    pub fn on(self, bet: Chips) -> Chips {
        bet.scaled(self.tenths(), 10)
    }

    #[inline]
    pub(super) const fn tenths(self) -> i64 {
        match self {
            Self::ThreeToTwo => 15,
            Self::SixToFive => 12,
            Self::Even => 10,
            Self::SevenToFive => 14,
            Self::TwoToOne => 20,
            Self::ThreeToOne => 30,
        }
    }
}

/// Which totals may double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Doubling {
    /// Any two cards.
    AnyTwo,
    /// Hard 9, 10 and 11.
    NineToEleven,
    /// Hard 10 and 11.
    TenOrEleven,
    /// None.
    Never,
}

impl Doubling {
    /// Whether this total may double.
    #[inline]
    pub(crate) fn allows(self, total: Total) -> bool {
        match self {
            Self::AnyTwo => true,
            Self::NineToEleven => matches!(total.best(), 9..=11),
            Self::TenOrEleven => matches!(total.best(), 10..=11),
            Self::Never => false,
        }
    }
}

/// The up cards against which half the bet comes back even if the dealer has a natural.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum EarlySurrender {
    /// None.
    #[default]
    No,
    /// Any but an ace.
    ExceptAce,
    /// Any.
    All,
}

/// Table rules that are not yet checked. Start from a [`Preset`](super::Preset) and finish with [`Rules::new`].
///
/// ```
/// use baize::blackjack::{Preset, Rules};
///
/// let mut options = Preset::Casino.rules().options();
/// options.decks = 8;
/// assert_eq!(Rules::new(options).unwrap().decks, 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct RuleOptions {
    /// Decks in the shoe, 1 to 8.
    pub decks: u8,
    /// Whether the dealer draws on a soft 17.
    pub hits_soft_17: bool,
    /// What a natural pays.
    pub natural: Payout,
    /// Which hands may double.
    pub doubling: Doubling,
    /// Whether a split hand may double.
    pub double_after_split: bool,
    /// The most hands that splitting can make, 1 (no splitting) to 4.
    pub max_hands: u8,
    /// The most hands that splitting aces can make, 2 (once) to 4, within `max_hands`.
    pub max_ace_hands: u8,
    /// Whether late surrender is offered. It needs a hole card.
    pub surrender: bool,
    /// Whether insurance and even money are offered.
    pub insurance: bool,
    /// Whether the dealer takes a hole card and peeks at it.
    pub hole_card: bool,
    /// The percentage of the shoe in front of the cut card; 0 shuffles every round.
    pub shuffle_at: u8,
    /// Where a hand may be given up before the dealer checks for a natural.
    pub early_surrender: EarlySurrender,
    /// Whether, with no hole card, the dealer's natural takes only each seat's first bet.
    pub original_bets_only: bool,
    /// How many cards, 5 to 7, win a hand that has not bust.
    pub charlie: Option<u8>,
    /// Whether a hand of more than two cards may double.
    pub double_any_cards: bool,
    /// Whether split aces play on like any other split hand.
    pub hit_split_aces: bool,
    /// The least first bet, 1 to [`Rules::HIGHEST_LIMIT`].
    pub min_bet: u32,
    /// The greatest first bet, if the table has one.
    pub max_bet: Option<u32>,
    /// The game. [`for_variant`](Self::for_variant) sets it together with the rules that it fixes.
    #[serde(default)]
    pub variant: Variant,
}

/// Options that make no table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum RulesError {
    /// A rule has a value that it cannot take.
    #[error("\"{value}\" is not a choice for {}", rule.name())]
    BadValue {
        /// The rule at fault.
        rule: Rule,
        /// Its value, as text.
        value: String,
    },
    /// No rule has this name.
    #[error("there is no rule called \"{0}\"")]
    UnknownRule(String),
    /// Late surrender follows the peek, so it needs a hole card.
    #[error("a table with no hole card has no surrender after a peek")]
    SurrenderWithoutHoleCard,
    /// A peek already keeps a natural from taking more than the first bet.
    #[error("original bets only is for a table with no hole card")]
    OriginalBetsWithHoleCard,
    /// The limits are the wrong way round.
    #[error("the least bet is above the greatest")]
    LimitsCrossed,
    /// The game has no choice about this rule.
    #[error("{} cannot be changed in this game", .0.name())]
    FixedByVariant(Rule),
}

/// The checked rules of a table. It dereferences to its [`RuleOptions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(pub(super) RuleOptions);

impl Rules {
    /// The highest that either limit can be set, in chips.
    pub const HIGHEST_LIMIT: u32 = 1_000_000;

    /// Checks the options.
    ///
    /// # Errors
    /// If a number is out of range, or two rules do not go together.
    pub fn new(options: RuleOptions) -> Result<Self, RulesError> {
        let numbers = [
            (Rule::Decks, options.decks.into(), 1..=8),
            (Rule::MaxHands, options.max_hands.into(), 1..=4),
            (Rule::MaxAceHands, options.max_ace_hands.into(), 2..=4),
            (Rule::ShuffleAt, options.shuffle_at.into(), 0..=100),
            (Rule::Charlie, options.charlie.unwrap_or(5).into(), 5..=7),
            (Rule::MinBet, options.min_bet, 1..=Self::HIGHEST_LIMIT),
            (Rule::MaxBet, options.max_bet.unwrap_or(1), 1..=Self::HIGHEST_LIMIT),
        ];
        for (rule, number, range) in numbers {
            if !range.contains(&number) {
                return Err(RulesError::BadValue { rule, value: number.to_string() });
            }
        }
        let usual = options.for_variant(options.variant);
        let is_changed =
            |&rule: &Rule| options.variant.fixes(rule) && options.get(rule) != usual.get(rule);
        if options.natural == Payout::ThreeToOne {
            Err(RulesError::BadValue { rule: Rule::Natural, value: "3:1".into() })
        } else if let Some(rule) = Rule::ALL.iter().copied().find(is_changed) {
            Err(RulesError::FixedByVariant(rule))
        } else if options.surrender && !options.hole_card {
            Err(RulesError::SurrenderWithoutHoleCard)
        } else if options.original_bets_only && options.hole_card {
            Err(RulesError::OriginalBetsWithHoleCard)
        } else if options.max_bet.is_some_and(|most| most < options.min_bet) {
            Err(RulesError::LimitsCrossed)
        } else {
            Ok(Self(options))
        }
    }

    /// A copy of the options, to change.
    pub const fn options(self) -> RuleOptions {
        self.0
    }

    /// The same game for any bet.
    #[must_use]
    pub const fn without_limits(self) -> Self {
        Self(RuleOptions { min_bet: 1, max_bet: None, ..self.0 })
    }

    /// The least and the greatest first bet.
    #[inline]
    pub fn limits(&self) -> RangeInclusive<Chips> {
        let chips = |limit: u32| Chips::whole(limit.into());
        chips(self.min_bet)..=self.max_bet.map_or(Bet::LIMIT, chips)
    }

    /// The nearest bet to this one that is within the limits.
    pub fn nearest_bet(&self, bet: Chips) -> Chips {
        bet.min(*self.limits().end()).max(*self.limits().start())
    }

    /// Whether the dealer draws on this total.
    #[inline]
    pub fn dealer_draws(&self, total: Total) -> bool {
        total.best() < 17 + u8::from(self.hits_soft_17 & total.is_soft())
    }

    /// Whether these rules ever allow a move.
    #[inline]
    pub fn offers(&self, play: Move) -> bool {
        match play {
            Move::Hit | Move::Stand => true,
            Move::Double => self.doubling != Doubling::Never,
            Move::Split => self.max_hands > 1,
            Move::Surrender => self.surrender || self.surrenders_early(10),
            Move::PlayOn => self.asks_early(10),
            Move::Insure | Move::Decline => self.insurance,
            Move::EvenMoney => {
                self.insurance && self.natural == Payout::ThreeToTwo && !self.variant.has_bonuses()
            }
            Move::Rescue => self.variant.has_rescue(),
        }
    }

    /// Whether early surrender is open against the up card with these points.
    #[inline]
    pub(crate) fn surrenders_early(&self, up: u8) -> bool {
        match self.early_surrender {
            EarlySurrender::No => false,
            EarlySurrender::ExceptAce => up != 1,
            EarlySurrender::All => true,
        }
    }

    /// Whether early surrender is asked before the peek, against the up card with these points.
    #[inline]
    pub fn asks_early(&self, up: u8) -> bool {
        // A set of bits, since the processor cannot predict a branch on the card.
        let ups: u16 = [0, 1 << 10, 1 << 10 | 1 << 1][self.early_surrender as usize];
        self.hole_card & (ups >> (up % 16) & 1 == 1)
    }

    /// Whether surrender is among the plays on the first two cards, once any peek is over.
    #[inline]
    pub(crate) fn surrenders_in_play(&self, up: u8) -> bool {
        self.surrender || self.surrenders_early(up) && !self.asks_early(up)
    }

    /// Whether a hand of this total and so many cards may double, if it is not a split one.
    #[inline]
    pub(crate) fn doubles(&self, total: Total, cards: usize) -> bool {
        (cards == 2 || self.double_any_cards) && self.doubling.allows(total)
    }

    /// Whether the dealer's natural costs a seat no more than its first bet.
    #[inline]
    #[doc(hidden)]
    pub fn spares_later_stakes(&self) -> bool {
        self.hole_card || self.original_bets_only
    }

    /// The most hands that a pair of cards with these points can become.
    #[inline]
    pub(crate) fn hand_limit(&self, pair: u8) -> u8 {
        if pair == 1 { self.max_hands.min(self.max_ace_hands) } else { self.max_hands }
    }
}

impl Deref for Rules {
    type Target = RuleOptions;

    #[inline]
    fn deref(&self) -> &RuleOptions {
        &self.0
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = RulesError;

    fn try_from(options: RuleOptions) -> Result<Self, RulesError> {
        Self::new(options)
    }
}
