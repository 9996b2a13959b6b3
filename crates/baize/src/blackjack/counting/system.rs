//! What each card adds to the running count, and the count that follows from it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::blackjack::points;
use crate::cards::{Card, Colour};
use crate::number::halves;

/// What a card of these points adds to the running count: +1 for 2 to 6, −1 for tens and aces.
#[inline]
pub fn hi_lo(points: u8) -> i32 {
    i32::from(matches!(points, 2..=6)) - i32::from(matches!(points, 1 | 10))
}

/// The running count for each deck of unseen cards. It stays finite when none is left.
#[inline]
pub fn true_count(running: i32, unseen: usize) -> f64 {
    f64::from(running) * 52.0 / unseen.max(1) as f64
}

/// A counting system: a tag for every card.
///
/// It parses from a name (`hi-lo`, `ko`, `red-seven`, `hi-opt-1`, `hi-opt-2`, `omega-2`, `zen` or
/// `halves`), or from ten whole or half tags from the ace to the ten, such as
/// `-1,1,1,2,2,1,1,0,0,-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct System {
    /// For aces, twos and so on up to tens.
    tags: [i8; 10],
    black_seven: i8,
}

/// Why tags make no system.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum SystemError {
    /// The text is neither a name nor ten tags.
    #[error("\"{0}\" is neither a system's name nor ten tags, from the ace to the ten")]
    Unknown(String),
    /// A tag is not a whole or half number from −12 to 12.
    #[error("\"{0}\" is not a tag: tags are whole or half numbers from -12 to 12")]
    BadTag(String),
    /// Every card has the same tag.
    #[error("tags that are all alike tell nothing about the cards")]
    AllAlike,
    /// The count does not rise as low cards leave.
    #[error("these tags do not rise as low cards leave: low cards count up, and tens down")]
    Backwards,
    /// A deck adds up to more than 12 either way.
    #[error("a deck of these tags adds up to more than 12 either way")]
    Lopsided,
}

impl System {
    /// Hi-Lo, the default.
    pub const HI_LO: Self = Self::of([-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]);

    /// Whether a deck's tags add up to 0. A balanced system goes by the true count, and any other
    /// by the running count.
    pub fn is_balanced(&self) -> bool {
        self.per_deck() == 0
    }
}

// From here on, tags and running counts are whole numbers of half points.
#[doc(hidden)]
impl System {
    const KO: Self = Self::of([-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]);

    /// Each with its name in addresses, and in print.
    pub const NAMED: [(&str, &str, Self); 8] = [
        ("hi-lo", "Hi-Lo", Self::HI_LO),
        ("ko", "KO", Self::KO),
        ("red-seven", "Red Seven", Self { black_seven: 0, ..Self::KO }),
        ("hi-opt-1", "Hi-Opt I", Self::of([0, 0, 2, 2, 2, 2, 0, 0, 0, -2])),
        ("hi-opt-2", "Hi-Opt II", Self::of([0, 2, 2, 4, 4, 2, 2, 0, 0, -4])),
        ("omega-2", "Omega II", Self::of([0, 2, 2, 4, 4, 4, 2, 0, -2, -4])),
        ("zen", "Zen", Self::of([-2, 2, 2, 4, 4, 4, 2, 0, 0, -4])),
        ("halves", "Halves", Self::of([-2, 1, 2, 2, 3, 2, 1, 0, -1, -2])),
    ];

    /// In points, either way: the most for one tag, and for the sum of a deck.
    pub const LIMIT: u8 = 12;

    const fn of(tags: [i8; 10]) -> Self {
        Self { tags, black_seven: tags[6] }
    }

    /// From ten tags as people type them, for aces, twos and so on up to tens.
    pub fn from_tags(typed: [&str; 10]) -> Result<Self, SystemError> {
        let mut tags = [0; 10];
        for (tag, text) in tags.iter_mut().zip(typed) {
            let bad = || SystemError::BadTag(text.trim().into());
            *tag = halves(text, Self::LIMIT).ok_or_else(bad)? as i8;
        }
        let system = Self::of(tags);
        let leaning = Card::DECK.iter().map(|&card| system.tag(card) * hi_lo(points(card)));
        if tags == [tags[0]; 10] {
            Err(SystemError::AllAlike)
        } else if leaning.sum::<i32>() <= 0 {
            Err(SystemError::Backwards)
        } else if system.per_deck().abs() > 2 * i32::from(Self::LIMIT) {
            Err(SystemError::Lopsided)
        } else {
            Ok(system)
        }
    }

    /// Its name in print, unless its tags are someone's own.
    pub fn title(&self) -> Option<&'static str> {
        Self::NAMED.iter().find(|it| it.2 == *self).map(|it| it.1)
    }

    /// For aces, twos and so on up to tens. A seven's is that of a red one.
    pub fn tags(&self) -> [i8; 10] {
        self.tags
    }

    #[inline]
    pub fn tag(&self, card: Card) -> i32 {
        match (points(card), card.colour()) {
            (7, Colour::Black) => self.black_seven,
            (points, _) => self.tags[usize::from(points) - 1],
        }
        .into()
    }

    pub fn sum(&self, cards: &[Card]) -> i32 {
        cards.iter().map(|&card| self.tag(card)).sum()
    }

    pub(super) fn per_deck(&self) -> i32 {
        self.sum(&Card::DECK)
    }

    /// The least by which a running count can change: 1 if any tag has a half, or else 2.
    pub fn step(&self) -> i32 {
        if self.tags.iter().any(|tag| tag % 2 != 0) { 1 } else { 2 }
    }

    /// The running count once every card is seen.
    pub fn end(&self) -> i32 {
        if *self == Self::KO { 8 } else { 0 }
    }

    /// And after a shuffle.
    pub fn start(&self, decks: u8) -> i32 {
        self.end() - i32::from(decks) * self.per_deck()
    }

    /// And while these cards are still unseen.
    pub fn running(&self, unseen: &[Card]) -> i32 {
        self.end() - self.sum(unseen)
    }

    /// What bets and plays go by, in points and not yet rounded down.
    pub fn count(&self, running: i32, unseen: usize) -> f64 {
        true_count(running, if self.is_balanced() { unseen } else { 52 }) / 2.0
    }

    /// How well the tags follow what the removal of an ace, a two and so on is worth.
    pub fn correlation(&self, effects: &[f64; 10]) -> f64 {
        let tag = |card| f64::from(self.tag(card));
        let effect = |card| effects[usize::from(points(card)) - 1];
        covariance(tag, effect) / (covariance(tag, tag) * covariance(effect, effect)).sqrt()
    }

    /// Insurance is a bet on a ten, so every other card's removal helps it alike.
    pub fn insurance_correlation(&self) -> f64 {
        self.correlation(&std::array::from_fn(|rank| if rank == 9 { 0.0 } else { 1.0 }))
    }

    /// The standard deviation of its tags, in points.
    pub(super) fn deviation(&self) -> f64 {
        let tag = |card| f64::from(self.tag(card)) / 2.0;
        covariance(tag, tag).sqrt()
    }

    /// How many of its points are like one of Hi-Lo's.
    pub(super) fn scale(&self) -> f64 {
        self.deviation() / Self::HI_LO.deviation()
    }
}

fn covariance(first: impl Fn(Card) -> f64, second: impl Fn(Card) -> f64) -> f64 {
    let mean = |of: &dyn Fn(Card) -> f64| Card::DECK.into_iter().map(of).sum::<f64>() / 52.0;
    mean(&|card| first(card) * second(card)) - mean(&first) * mean(&second)
}

impl Default for System {
    fn default() -> Self {
        Self::HI_LO
    }
}

/// Its name, or else its tags with commas between them.
impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, ..)) = Self::NAMED.iter().find(|it| it.2 == *self) {
            return f.write_str(name);
        }
        self.tags.iter().enumerate().try_for_each(|(place, &tag)| {
            let [comma, minus, half] = [(place > 0, ","), (tag < 0, "-"), (tag % 2 != 0, ".5")]
                .map(|(shows, text)| if shows { text } else { "" });
            write!(f, "{comma}{minus}{}{half}", tag.unsigned_abs() / 2)
        })
    }
}

impl FromStr for System {
    type Err = SystemError;

    fn from_str(text: &str) -> Result<Self, SystemError> {
        if let Some(named) = Self::NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(text.trim())) {
            return Ok(named.2);
        }
        let tags = text.split(',').collect::<Vec<_>>().try_into();
        Self::from_tags(tags.map_err(|_| SystemError::Unknown(text.into()))?)
    }
}
