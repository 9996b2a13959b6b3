//! Where the player will play, which sets the rules for the lessons, the chart and the planner.

use baize::blackjack::Preset;

use crate::blackjack::prelude::*;
use crate::shared::settings::Change;

/// The name of the setting. Its word is a preset's name, and empty until the player is asked.
const VENUE: &str = "venue";
const OWN_TABLE: &str = "own";

pub const VENUES: [Preset; 8] = [
    Preset::Strip,
    Preset::LasVegas,
    Preset::Downtown,
    Preset::AtlanticCity,
    Preset::Britain,
    Preset::European,
    Preset::Macau,
    Preset::LiveOnline,
];

pub fn is_unasked(settings: &Settings) -> bool {
    settings.word(VENUE).is_empty()
}

/// None for someone who goes by their own table.
pub fn of(settings: &Settings) -> Option<Preset> {
    Preset::from_name(settings.word(VENUE))
}

pub fn choose(venue: Option<Preset>) -> Change {
    Change { name: VENUE, word: venue.map_or(OWN_TABLE, Preset::name).into() }
}
