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

use baize::blackjack::Rules;

use super::casino::state::Blackjack;
use super::casino::tile::Outline;
use crate::shared::save::{Saves, record};
use crate::shared::store::Model;

/// The rules of the player's own table, if it has been saved.
pub fn table_rules(saves: &mut Saves) -> Option<Rules> {
    record::read::<Outline>(saves, Blackjack::KEY)?.rules()
}
