//! The variants of the rules.

use serde::{Deserialize, Serialize};

/// A named form of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Preset {
    /// Columns of eight cards down, left foundations of one colour.
    #[default]
    Classic,
    /// Columns of nine cards down.
    Deep,
    /// As in PySolFC: left foundations alternate colours, and runs are removed by hand.
    Pysol,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Self] = &[Self::Classic, Self::Deep, Self::Pysol];

    /// Its name in addresses and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Deep => "deep",
            Self::Pysol => "pysol",
        }
    }

    /// The preset with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        Rules { preset: self, runs_by_hand: matches!(self, Self::Pysol), face_up: false }
    }
}

/// A preset and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Rules {
    /// The layout and the left foundations.
    pub preset: Preset,
    /// Whether complete runs wait for the player to remove them.
    pub runs_by_hand: bool,
    /// Whether every card in the columns is dealt face up.
    pub face_up: bool,
}

impl Rules {
    /// Whether the left foundations alternate colours, from one ace of each suit.
    pub fn alternates(self) -> bool {
        self.preset == Preset::Pysol
    }
}
