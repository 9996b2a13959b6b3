//! How near the player is to a clean shoe at casino speed.

use serde::{Deserialize, Serialize};

use super::record::{Mark, Speed};
use crate::shared::area::TileText;
use crate::shared::save::salvage;

#[derive(Default, Serialize, Deserialize)]
struct Outline {
    marks: Vec<Mark>,
}

/// By their latest shoe.
pub fn nearness(data: &str) -> Option<TileText> {
    let mark = salvage::open::<Outline>(data).ok()?.value().marks.pop()?;
    let below = (Speed::Casino as u8).saturating_sub(mark.speed as u8);
    Some(TileText {
        lead: msg!("glance-errors", count = mark.all_errors()),
        detail: msg!("glance-speed", below = below),
    })
}
