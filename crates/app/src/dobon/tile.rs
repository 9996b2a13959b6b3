//! The home page's summary of a saved match, made without replaying it.

use super::format::{PARTY_KEY, Saved};
use super::house_rules;
use crate::shared::area::TileText;
use crate::shared::message::signed;
use crate::shared::save::{Saves, record};
use crate::shared::social::party::{Guest, names};

/// None for the guided round, which is not a match to go back to.
pub fn text(saved: &Saved) -> Option<TileText> {
    if saved.guided {
        return None;
    }
    let rounds = house_rules::parse(&saved.rules).ok()?.rounds;
    let round = saved.scores.len() + 1;
    let is_over = saved.outcome.is_some() && round == usize::from(rounds);
    let detail = if saved.guests.is_empty() {
        let own = saved.scores.iter().chain(&saved.outcome).filter_map(|scores| scores.first());
        msg!("tile-points", points = signed(own.copied().map(f64::from).sum(), 0))
    } else {
        names(&saved.guests)
    };
    let lead = msg!("tile-round", over = is_over, round = round, rounds = rounds);
    Some(TileText { lead, detail })
}

/// Who played the last party match.
pub fn guests(saves: &mut Saves) -> Option<Vec<Guest>> {
    let guests = record::read::<Saved>(saves, PARTY_KEY)?.guests;
    (!guests.is_empty() && guests.iter().all(Guest::is_sound)).then_some(guests)
}
