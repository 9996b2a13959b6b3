//! The tables that have names. docs/playing.md credits the sources of those typical of a place.

use super::{Doubling, EarlySurrender, Payout, RuleOptions, Rules, Variant};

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
    early_surrender: EarlySurrender::No,
    original_bets_only: false,
    charlie: None,
    double_any_cards: false,
    hit_split_aces: false,
    min_bet: 1,
    max_bet: None,
    variant: Variant::Blackjack,
};

/// Makes [`Preset`] from one list. An entry gives the variant, its name in addresses, and the rules
/// in which it differs from [`CASINO`].
macro_rules! presets {
    ($($(#[$doc:meta])* $variant:ident = $name:literal { $($rule:ident: $value:expr,)* })*) => {
        /// A named set of rules. Those that are typical of a place have its betting limits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
        pub enum Preset {
            $($(#[$doc])* $variant,)*
        }

        impl Preset {
            /// Every preset, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in addresses and arguments.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Its rules.
            pub const fn rules(self) -> Rules {
                match self {
                    $(Self::$variant => Rules(RuleOptions { $($rule: $value,)* ..CASINO }),)*
                }
            }
        }
    };
}

presets! {
    /// Six decks, standing on soft 17, with late surrender. The default.
    Casino = "casino" {}
    /// One deck, hitting and standing only.
    Classic = "classic" {
        decks: 1,
        doubling: Doubling::Never,
        double_after_split: false,
        max_hands: 1,
        surrender: false,
        insurance: false,
        shuffle_at: 0,
    }
    /// Two decks, hitting soft 17.
    Downtown = "downtown" {
        decks: 2,
        hits_soft_17: true,
        surrender: false,
        shuffle_at: 65,
    }
    /// One deck, where a natural pays 6:5.
    SixFive = "six-five" {
        decks: 1,
        hits_soft_17: true,
        natural: Payout::SixToFive,
        double_after_split: false,
        surrender: false,
        shuffle_at: 50,
    }
    /// Six decks and no hole card.
    European = "european" {
        doubling: Doubling::NineToEleven,
        max_hands: 2,
        surrender: false,
        hole_card: false,
    }
    /// Eight decks, with late surrender.
    AtlanticCity = "atlantic-city" {
        decks: 8,
        min_bet: 15,
        max_bet: Some(2000),
    }
    /// Six decks, where a natural pays 6:5 and the dealer hits soft 17.
    LasVegas = "las-vegas" {
        hits_soft_17: true,
        natural: Payout::SixToFive,
        surrender: false,
        min_bet: 15,
        max_bet: Some(2000),
    }
    /// No hole card, and doubling on 9 to 11.
    Britain = "britain" {
        doubling: Doubling::NineToEleven,
        surrender: false,
        hole_card: false,
        min_bet: 5,
        max_bet: Some(500),
    }
    /// Original bets only, and early surrender but not against an ace.
    Macau = "macau" {
        surrender: false,
        hole_card: false,
        original_bets_only: true,
        early_surrender: EarlySurrender::ExceptAce,
        shuffle_at: 0,
        min_bet: 25,
        max_bet: Some(5000),
    }
    /// Eight decks and a six-card Charlie.
    LiveOnline = "live-online" {
        decks: 8,
        double_after_split: false,
        max_hands: 2,
        surrender: false,
        charlie: Some(6),
        shuffle_at: 50,
        max_bet: Some(2000),
    }
    /// Spanish 21 from six decks, hitting soft 17, with late surrender.
    Spanish21 = "spanish-21" {
        variant: Variant::Spanish21,
        hits_soft_17: true,
        max_ace_hands: 4,
        double_any_cards: true,
        hit_split_aces: true,
    }
    /// Free Bet from six decks, hitting soft 17.
    FreeBet = "free-bet" {
        variant: Variant::FreeBet,
        hits_soft_17: true,
        max_ace_hands: 4,
        surrender: false,
    }
    /// A Las Vegas table that pays 3:2, with late surrender and a higher minimum.
    Strip = "strip" {
        hits_soft_17: true,
        min_bet: 25,
        max_bet: Some(2000),
    }
}

impl Preset {
    /// The preset with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl Rules {
    /// The preset with exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// The name of that preset.
    pub fn name(self) -> Option<&'static str> {
        self.preset().map(Preset::name)
    }

    /// Every preset's name and rules.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        Preset::ALL.iter().map(|preset| (preset.name(), preset.rules()))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Casino.rules()
    }
}
