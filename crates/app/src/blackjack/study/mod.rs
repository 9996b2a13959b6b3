//! Blackjack away from the table: the chart, the calculator, the drills, and the last session.

pub mod area;
pub mod calculator;
pub mod card_input;
pub mod cells;
pub mod drills;
pub mod jobs;
pub mod pictures;
pub mod random_hands;
pub mod session;
pub mod spreadsheet;
pub mod tile;
pub mod venue;

use super::casino::format::Saved;
use crate::blackjack::prelude::*;

/// The rules of the player's own table, if it has been saved.
pub fn table_rules(saves: &mut Saves) -> Option<Rules> {
    Saved::read(saves)?.rules()
}

/// Those of where they will play, or else the same.
pub fn studied_rules(saves: &mut Saves) -> Option<Rules> {
    let settings = saves(Settings::KEY).and_then(|data| Settings::read(&data).ok());
    settings.as_ref().and_then(venue::of).map(|it| it.rules()).or_else(|| table_rules(saves))
}
