//! The party game at a glance, from its save.

use serde::Deserialize;

use crate::shared::area::TileText;
use crate::shared::social::party::{Guest, names};

#[derive(Deserialize)]
struct Outline {
    terms: Terms,
    round: u8,
    over: bool,
}

#[derive(Deserialize)]
struct Terms {
    guests: Vec<Guest>,
    rounds: u8,
}

pub fn party(data: &str) -> Option<TileText> {
    let Outline { terms: Terms { guests, rounds }, round, over } =
        serde_json::from_str(data).ok()?;
    (!over).then(|| TileText {
        lead: msg!("glance-round", over = false, round = round, rounds = rounds),
        detail: names(&guests),
    })
}
