//! Count mode's tile on the home page: how near the latest shoe was to a clean one at casino speed.

use serde_json::value::RawValue;

use super::format::{KEY, Saved, Speed};
use crate::shared::area::TileText;
use crate::shared::save::{Saves, record};

pub fn text(saves: &mut Saves) -> Option<TileText> {
    let saved: Saved<Box<RawValue>> = record::read_or_default(saves, KEY);
    let shoe = saved.history.last()?;
    let errors: u32 = shoe.errors.into_iter().map(u32::from).sum();
    let below = (Speed::Casino as u8).saturating_sub(shoe.speed as u8);
    Some(TileText {
        lead: msg!("tile-errors", count = errors),
        detail: msg!("tile-speed", below = below),
    })
}
