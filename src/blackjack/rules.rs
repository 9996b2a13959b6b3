use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Chips, Move, Rule, Total};

/// What a natural pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Payout {
    /// 3:2
    ThreeToTwo,
    /// 6:5
    SixToFive,
    /// 1:1
    Even,
}

impl Payout {
    /// The winnings on this bet.
    #[inline]
    pub(crate) fn on(self, bet: Chips) -> Chips {
        bet.scaled(self.tenths(), 10)
    }

    #[inline]
    pub(super) const fn tenths(self) -> i64 {
        match self {
            Self::ThreeToTwo => 15,
            Self::SixToFive => 12,
            Self::Even => 10,
        }
    }
}

/// Which two-card hands may double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// Whether two cards of this total may double.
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

/// Table rules that are not yet checked. Start from a [`Preset`] and finish with [`Rules::new`].
///
/// ```
/// use baize::blackjack::{Preset, Rules};
///
/// let mut options = Preset::Casino.rules().options();
/// options.decks = 8;
/// assert_eq!(Rules::new(options).unwrap().decks, 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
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
}

/// Options that make no table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    #[error("a table with no hole card has no surrender")]
    SurrenderWithoutHoleCard,
}

/// The checked rules of a table. It dereferences to its [`RuleOptions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(RuleOptions);

impl Rules {
    /// Checks the options.
    ///
    /// # Errors
    /// If a number is out of range, or there is surrender without a hole card.
    pub fn new(options: RuleOptions) -> Result<Self, RulesError> {
        let numbers = [
            (Rule::Decks, options.decks, 1..=8),
            (Rule::MaxHands, options.max_hands, 1..=4),
            (Rule::MaxAceHands, options.max_ace_hands, 2..=4),
            (Rule::ShuffleAt, options.shuffle_at, 0..=100),
        ];
        for (rule, number, range) in numbers {
            if !range.contains(&number) {
                return Err(RulesError::BadValue { rule, value: number.to_string() });
            }
        }
        if options.surrender && !options.hole_card {
            return Err(RulesError::SurrenderWithoutHoleCard);
        }
        Ok(Self(options))
    }

    /// A copy of the options, to change.
    pub const fn options(self) -> RuleOptions {
        self.0
    }

    /// The preset with exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// Whether the dealer draws on this total.
    #[inline]
    pub(crate) fn dealer_draws(&self, total: Total) -> bool {
        total.best() < 17 + u8::from(self.hits_soft_17 & total.is_soft())
    }

    /// Whether these rules ever allow a move.
    #[inline]
    pub fn offers(&self, play: Move) -> bool {
        match play {
            Move::Hit | Move::Stand => true,
            Move::Double => self.doubling != Doubling::Never,
            Move::Split => self.max_hands > 1,
            Move::Surrender => self.surrender,
            Move::Insure | Move::Decline => self.insurance,
            Move::EvenMoney => self.insurance && self.natural == Payout::ThreeToTwo,
        }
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

impl Default for Rules {
    fn default() -> Self {
        Preset::Casino.rules()
    }
}

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Six decks, standing on soft 17, with late surrender. The default.
    Casino,
    /// One deck, hitting and standing only.
    Classic,
    /// Two decks, hitting soft 17.
    Downtown,
    /// One deck, where a natural pays 6:5.
    SixFive,
    /// Six decks and no hole card.
    European,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Self] =
        &[Self::Casino, Self::Classic, Self::Downtown, Self::SixFive, Self::European];

    /// Its name in addresses and arguments.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Casino => "casino",
            Self::Classic => "classic",
            Self::Downtown => "downtown",
            Self::SixFive => "six-five",
            Self::European => "european",
        }
    }

    /// The preset with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        const CASINO: RuleOptions = RuleOptions {
            decks: 6,
            hits_soft_17: false,
            natural: Payout::ThreeToTwo,
            doubling: Doubling::AnyTwo,
            double_after_split: true,
            max_hands: 4,
            max_ace_hands: 2,
            surrender: true,
            insurance: true,
            hole_card: true,
            shuffle_at: 75,
        };
        Rules(match self {
            Self::Casino => CASINO,
            Self::Classic => RuleOptions {
                decks: 1,
                doubling: Doubling::Never,
                double_after_split: false,
                max_hands: 1,
                surrender: false,
                insurance: false,
                shuffle_at: 0,
                ..CASINO
            },
            Self::Downtown => RuleOptions {
                decks: 2,
                hits_soft_17: true,
                surrender: false,
                shuffle_at: 65,
                ..CASINO
            },
            Self::SixFive => RuleOptions {
                decks: 1,
                hits_soft_17: true,
                natural: Payout::SixToFive,
                double_after_split: false,
                surrender: false,
                shuffle_at: 50,
                ..CASINO
            },
            Self::European => RuleOptions {
                doubling: Doubling::NineToEleven,
                max_hands: 2,
                surrender: false,
                hole_card: false,
                ..CASINO
            },
        })
    }
}
