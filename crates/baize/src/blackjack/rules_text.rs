//! Rules as text: the one spelling that addresses, saves and the rules dialog share.

use std::fmt;
use std::str::FromStr;

use super::{Doubling, EarlySurrender, Payout, RuleOptions, Rules, RulesError, Variant};
use crate::number::whole_number;

/// One of the [`RuleOptions`], by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rule {
    /// `decks`
    Decks,
    /// `soft17`
    Soft17,
    /// `pays`
    Natural,
    /// `double`
    Doubling,
    /// `das`
    DoubleAfterSplit,
    /// `hands`
    MaxHands,
    /// `aces`
    MaxAceHands,
    /// `surrender`
    Surrender,
    /// `insurance`
    Insurance,
    /// `hole`
    HoleCard,
    /// `shuffle`
    ShuffleAt,
    /// `early`
    EarlySurrender,
    /// `charlie`
    Charlie,
    /// `doublecards`
    DoubleCards,
    /// `splitaces`
    SplitAces,
    /// `min`
    MinBet,
    /// `max`
    MaxBet,
    /// `game`
    Variant,
}

const PAYOUTS: [Payout; 5] =
    [Payout::ThreeToTwo, Payout::SixToFive, Payout::Even, Payout::SevenToFive, Payout::TwoToOne];
const EARLY: [EarlySurrender; 3] =
    [EarlySurrender::No, EarlySurrender::ExceptAce, EarlySurrender::All];
const DOUBLINGS: [Doubling; 4] =
    [Doubling::AnyTwo, Doubling::NineToEleven, Doubling::TenOrEleven, Doubling::Never];

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Decks,
        Self::Soft17,
        Self::Natural,
        Self::Doubling,
        Self::DoubleAfterSplit,
        Self::MaxHands,
        Self::MaxAceHands,
        Self::Surrender,
        Self::Insurance,
        Self::HoleCard,
        Self::ShuffleAt,
        Self::EarlySurrender,
        Self::Charlie,
        Self::DoubleCards,
        Self::SplitAces,
        Self::MinBet,
        Self::MaxBet,
        Self::Variant,
    ];

    /// Its name in addresses and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Decks => "decks",
            Self::Soft17 => "soft17",
            Self::Natural => "pays",
            Self::Doubling => "double",
            Self::DoubleAfterSplit => "das",
            Self::MaxHands => "hands",
            Self::MaxAceHands => "aces",
            Self::Surrender => "surrender",
            Self::Insurance => "insurance",
            Self::HoleCard => "hole",
            Self::ShuffleAt => "shuffle",
            Self::EarlySurrender => "early",
            Self::Charlie => "charlie",
            Self::DoubleCards => "doublecards",
            Self::SplitAces => "splitaces",
            Self::MinBet => "min",
            Self::MaxBet => "max",
            Self::Variant => "game",
        }
    }

    /// The rule with this [`name`](Self::name).
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Its values as text. `shuffle` also takes any other percentage, and `min` and `max` any number
    /// of chips.
    pub const fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Decks => &["1", "2", "3", "4", "5", "6", "7", "8"],
            Self::Soft17 => &["stand", "hit"],
            Self::Natural => &["3:2", "6:5", "1:1", "7:5", "2:1"],
            Self::Doubling => &["any", "9-11", "10-11", "no"],
            Self::DoubleAfterSplit | Self::Surrender | Self::Insurance => &["no", "yes"],
            Self::MaxHands => &["1", "2", "3", "4"],
            Self::MaxAceHands => &["2", "3", "4"],
            Self::HoleCard => &["none", "peek", "obo"],
            Self::ShuffleAt => &["0", "50", "65", "75", "85"],
            Self::EarlySurrender => &["no", "ten", "all"],
            Self::Charlie => &["no", "5", "6", "7"],
            Self::DoubleCards => &["2", "any"],
            Self::SplitAces => &["one", "play"],
            Self::MinBet => &["1"],
            Self::MaxBet => &["no"],
            Self::Variant => &["blackjack", "spanish-21", "free-bet"],
        }
    }

    /// Whether it is off at most tables, and so is written only where it is in use.
    #[doc(hidden)]
    pub fn is_further(self) -> bool {
        self as u8 > Self::ShuffleAt as u8
    }
}

impl RuleOptions {
    /// A rule's value as text.
    pub fn get(&self, rule: Rule) -> String {
        let choice = |place: usize| rule.choices()[place].to_owned();
        match rule {
            Rule::Decks => self.decks.to_string(),
            Rule::Soft17 => choice(self.hits_soft_17.into()),
            Rule::Natural => format!("{}:{}", self.natural.ratio().0, self.natural.ratio().1),
            Rule::Doubling => choice(self.doubling as usize),
            Rule::DoubleAfterSplit => choice(self.double_after_split.into()),
            Rule::MaxHands => self.max_hands.to_string(),
            Rule::MaxAceHands => self.max_ace_hands.to_string(),
            Rule::Surrender => choice(self.surrender.into()),
            Rule::Insurance => choice(self.insurance.into()),
            Rule::HoleCard if self.original_bets_only => choice(2),
            Rule::HoleCard => choice(self.hole_card.into()),
            Rule::ShuffleAt => self.shuffle_at.to_string(),
            Rule::EarlySurrender => choice(self.early_surrender as usize),
            Rule::Charlie => self.charlie.map_or_else(|| choice(0), |cards| cards.to_string()),
            Rule::DoubleCards => choice(self.double_any_cards.into()),
            Rule::SplitAces => choice(self.hit_split_aces.into()),
            Rule::MinBet => self.min_bet.to_string(),
            Rule::MaxBet => self.max_bet.map_or_else(|| choice(0), |most| most.to_string()),
            Rule::Variant => choice(self.variant as usize),
        }
    }

    /// Sets a rule from text. Taking the hole card away takes late surrender with it, and another
    /// game brings the rules that it fixes.
    ///
    /// # Errors
    /// If the text is not a value of that rule. Ranges are left to [`Rules::new`].
    pub fn set(&mut self, rule: Rule, value: &str) -> Result<(), RulesError> {
        let value = value.trim();
        let bad = || RulesError::BadValue { rule, value: value.to_owned() };
        let number = || value.parse::<u8>().map_err(|_| bad());
        let chips = || whole_number(value, u32::MAX.into()).map(|it| it as u32).map_err(|_| bad());
        let choice =
            || rule.choices().iter().position(|it| it.eq_ignore_ascii_case(value)).ok_or_else(bad);
        match rule {
            Rule::Decks => self.decks = number()?,
            Rule::Soft17 => self.hits_soft_17 = choice()? == 1,
            Rule::Natural => self.natural = PAYOUTS[choice()?],
            Rule::Doubling => self.doubling = DOUBLINGS[choice()?],
            Rule::DoubleAfterSplit => self.double_after_split = choice()? == 1,
            Rule::MaxHands => self.max_hands = number()?,
            Rule::MaxAceHands => self.max_ace_hands = number()?,
            Rule::Surrender => self.surrender = choice()? == 1,
            Rule::Insurance => self.insurance = choice()? == 1,
            Rule::HoleCard => {
                self.hole_card = choice()? == 1;
                self.original_bets_only = choice()? == 2;
                self.surrender &= self.hole_card;
            }
            Rule::ShuffleAt => self.shuffle_at = number()?,
            Rule::EarlySurrender => self.early_surrender = EARLY[choice()?],
            Rule::Charlie => self.charlie = [None, Some(5), Some(6), Some(7)][choice()?],
            Rule::DoubleCards => self.double_any_cards = choice()? == 1,
            Rule::SplitAces => self.hit_split_aces = choice()? == 1,
            Rule::MinBet => self.min_bet = chips()?,
            Rule::MaxBet if choice() == Ok(0) => self.max_bet = None,
            Rule::MaxBet => self.max_bet = Some(chips()?),
            Rule::Variant if choice() == Ok(self.variant as usize) => {}
            Rule::Variant => *self = self.for_variant(Variant::ALL[choice()?]),
        }
        Ok(())
    }
}

/// Every rule as `name=value`, joined by `&`; those from `early` on only if they are in use.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_saying =
            |rule: &&Rule| !rule.is_further() || self.get(**rule) != rule.choices()[0];
        for (place, &rule) in Rule::ALL.iter().filter(needs_saying).enumerate() {
            let separator = if place == 0 { "" } else { "&" };
            write!(f, "{separator}{}={}", rule.name(), self.get(rule))?;
        }
        Ok(())
    }
}

/// Reads what `Display` writes. Rules that are left out are as in the default preset.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut options = Self::default().options();
        for pair in text.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let rule = Rule::from_name(name).ok_or_else(|| RulesError::UnknownRule(name.into()))?;
            options.set(rule, value)?;
        }
        Self::new(options)
    }
}
