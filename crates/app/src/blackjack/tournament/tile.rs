//! What other pages read from the party game's save.

use super::format::{KEY, Saved};
use crate::shared::area::TileText;
use crate::shared::save::{Saves, record};
use crate::shared::social::party::{Guest, names};

/// None once the game is over.
pub fn text(saves: &mut Saves) -> Option<TileText> {
    let Saved { terms, round, over, .. } = record::read(saves, KEY)?;
    (!over).then(|| TileText {
        lead: msg!("tile-round", over = false, round = round, rounds = terms.rounds),
        detail: names(&terms.guests),
    })
}

pub fn guests(saves: &mut Saves) -> Option<Vec<Guest>> {
    record::read(saves, KEY).filter(Saved::is_sound).map(|saved| saved.terms.guests)
}
