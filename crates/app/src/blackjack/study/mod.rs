//! Blackjack away from the table: the chart, the calculator, the drills, and the last session.

pub mod area;
pub mod calculator;
pub mod card_input;
pub mod cells;
pub mod drills;
pub mod jobs;
pub mod random_hands;
pub mod session;
pub mod spreadsheet;
pub mod tile;

use super::casino::format::Saved;
use crate::blackjack::prelude::*;

/// The rules of the player's own table, if it has been saved.
pub fn table_rules(saves: &mut Saves) -> Option<Rules> {
    Saved::read(saves)?.rules()
}
