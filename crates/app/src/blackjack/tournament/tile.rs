//! What the home page reads from the saves of tournaments.

use super::circuit::{self, Stored};
use super::event::Event;
use super::saving::{PARTY_KEY, Saved};
use super::stops::STOPS;
use super::terms::Player;
use crate::shared::area::{NextStep, TileText};
use crate::shared::save::{Fields, Saves, record};
use crate::shared::social::party::{Guest, names};

/// None once the party game is over.
pub fn party(saves: &mut Saves) -> Option<TileText> {
    let Saved { record, round, over, .. } = record::read(saves, PARTY_KEY)?;
    (!over).then(|| TileText {
        lead: msg!("tile-round", over = false, round = round, rounds = record.terms.rounds),
        detail: names(&record.terms.guests()),
    })
}

/// Who played the last party game. It reads only that much of the save, since Dobon's program calls
/// it, and would otherwise hold all that reads blackjack's rules.
pub fn guests(saves: &mut Saves) -> Option<Vec<Guest>> {
    let saved: Fields = record::read(saves, PARTY_KEY)?;
    let players: Vec<Player> =
        saved.get::<Fields>("record")?.get::<Fields>("terms")?.get("players")?;
    let guests: Vec<Guest> = players.iter().filter_map(Player::guest).cloned().collect();
    guests.iter().all(Guest::is_sound).then_some(guests)
}

/// Where you are on the Circuit, and the way to its next stop.
pub fn next_stop(saves: &mut Saves) -> NextStep {
    let stored: Stored = record::read_or_default(saves, circuit::KEY);
    let progress = (stored.stars.passed(), STOPS.len());
    let (stars, all) = stored.stars.total();
    let Some(stop) = stored.stars.next_stop() else {
        let detail = msg!("home-champion", stars = stars, all = all);
        return NextStep {
            label: msg!("home-play"),
            address: "#/blackjack/circuit".into(),
            progress,
            detail,
        };
    };
    let is_begun = stored.round_reached(Event::Stop(stop)).is_some();
    NextStep {
        label: if is_begun { msg!("home-continue") } else { msg!("home-play") },
        address: stop.address(),
        progress,
        detail: msg!("home-stop", number = stop.number(), all = STOPS.len(), name = stop.title()),
    }
}
