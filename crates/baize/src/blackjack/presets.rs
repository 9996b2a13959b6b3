//! Rules that have names.

use super::{Doubling, EarlySurrender, Payout, RuleOptions, Rules};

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
};

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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

/// A table that is typical of a place, limits included. docs/playing.md credits the sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Venue {
    /// Eight decks, with late surrender.
    AtlanticCity,
    /// Six decks, where a natural pays 6:5 and the dealer hits soft 17.
    LasVegas,
    /// No hole card, and doubling on 9 to 11.
    Britain,
    /// Original bets only, and early surrender but not against an ace.
    Macau,
    /// Eight decks and a six-card Charlie.
    LiveOnline,
}

impl Venue {
    /// Every venue.
    pub const ALL: &[Self] =
        &[Self::AtlanticCity, Self::LasVegas, Self::Britain, Self::Macau, Self::LiveOnline];

    /// Its name in addresses and arguments.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AtlanticCity => "atlantic-city",
            Self::LasVegas => "las-vegas",
            Self::Britain => "britain",
            Self::Macau => "macau",
            Self::LiveOnline => "live-online",
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        const NO_SURRENDER: RuleOptions = RuleOptions { surrender: false, ..CASINO };
        let (options, min_bet, max_bet) = match self {
            Self::AtlanticCity => (RuleOptions { decks: 8, ..CASINO }, 15, 2000),
            Self::LasVegas => (
                RuleOptions { hits_soft_17: true, natural: Payout::SixToFive, ..NO_SURRENDER },
                15,
                2000,
            ),
            Self::Britain => (
                RuleOptions { doubling: Doubling::NineToEleven, hole_card: false, ..NO_SURRENDER },
                5,
                500,
            ),
            Self::Macau => {
                let options = RuleOptions {
                    hole_card: false,
                    original_bets_only: true,
                    early_surrender: EarlySurrender::ExceptAce,
                    shuffle_at: 0,
                    ..NO_SURRENDER
                };
                (options, 25, 5000)
            }
            Self::LiveOnline => {
                let options = RuleOptions {
                    decks: 8,
                    double_after_split: false,
                    max_hands: 2,
                    charlie: Some(6),
                    shuffle_at: 50,
                    ..NO_SURRENDER
                };
                (options, 1, 2000)
            }
        };
        Rules(RuleOptions { min_bet, max_bet: Some(max_bet), ..options })
    }
}

impl Rules {
    /// The preset with exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// Every preset and then every venue, each with its name.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        let presets = Preset::ALL.iter().map(|it| (it.name(), it.rules()));
        presets.chain(Venue::ALL.iter().map(|it| (it.name(), it.rules())))
    }

    /// The name of the preset or the venue with exactly these rules.
    #[doc(hidden)]
    pub fn name(self) -> Option<&'static str> {
        Self::named().find(|it| it.1 == self).map(|it| it.0)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Casino.rules()
    }
}
