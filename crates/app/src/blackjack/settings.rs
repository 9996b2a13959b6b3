//! The settings that are the table's own.

use baize::blackjack::Standard;

use crate::shared::settings::{Change, Setting, Settings};

/// When the blackjack coach speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Off,
    Asked,
    Always,
}

pub const COACH: Setting<Coaching> = Setting {
    name: "coach",
    values: &[(Coaching::Off, "off"), (Coaching::Asked, "asked"), (Coaching::Always, "always")],
    default: Coaching::Asked,
};
pub const STANDARD: Setting<Standard> = Setting {
    name: "standard",
    values: &[(Standard::Chart, "chart"), (Standard::Shoe, "shoe")],
    default: Standard::Chart,
};
pub const WARN_FIRST: Setting<bool> = Setting::switch("warn_first");
pub const SHOW_COUNT: Setting<bool> = Setting::switch("show_count");
pub const SPOT_CHECKS: Setting<bool> = Setting::switch("spot_checks");
pub const SHOW_EDGE: Setting<bool> = Setting::switch("show_edge");
pub const GESTURES: Setting<bool> = Setting::switch("gestures");
pub const HIDE_TOTALS: Setting<bool> = Setting::switch("hide_totals");
/// Whether the coach shows its figures, and what a mistake costs.
pub const FIGURES: Setting<bool> = Setting::switch("coach_figures");

/// A mode of the casino, which is only a choice among the settings above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Coached,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Play, Self::Coached];

    /// None if the settings have been set singly to anything else.
    pub fn of(settings: &Settings) -> Option<Self> {
        let switches = [WARN_FIRST, SHOW_COUNT, SPOT_CHECKS].map(|it| settings.get(&it));
        match (settings.get(&COACH) == Coaching::Always, switches) {
            (false, [false, false, false]) if !settings.get(&SHOW_EDGE) => Some(Self::Play),
            (true, [true, false, false]) => Some(Self::Coached),
            _ => None,
        }
    }

    pub fn changes(self) -> [Change; 5] {
        let coached = self == Self::Coached;
        [
            COACH.to(if coached { Coaching::Always } else { Coaching::Asked }),
            WARN_FIRST.to(coached),
            SHOW_COUNT.to(false),
            SPOT_CHECKS.to(false),
            SHOW_EDGE.to(false),
        ]
    }
}
