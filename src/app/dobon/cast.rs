//! Who sits round the Dobon table.

use crate::app::company::{Persona, Portrait, tell_apart};
use crate::app::message::Message;
use crate::app::settings::Settings;
use crate::app::social::party::Guest;

pub const MOST_PLAYERS: u8 = 5;

/// The owner or some guests in the first seats, and a court figure in every other.
pub struct Cast(Vec<Persona>);

impl Cast {
    pub fn of(guests: &[Guest], settings: &Settings) -> Self {
        let guests = guests.iter().enumerate().map(|(seat, guest)| guest.persona(seat));
        let mut cast: Vec<Persona> = guests.collect();
        if cast.is_empty() {
            cast.push(Persona::owner(settings));
        }
        let mut taken = cast.iter().map(|it| it.portrait).collect();
        for seat in cast.len()..MOST_PLAYERS.into() {
            cast.push(Persona::computer(Portrait::for_seat(seat, &mut taken)));
        }
        Self(tell_apart(cast))
    }

    pub fn persona(&self, player: u8) -> &Persona {
        &self.0[usize::from(player)]
    }

    pub fn name(&self, player: u8) -> Message {
        self.persona(player).name.clone()
    }

    /// Among several people nobody is "you", and nobody's cards are spoken.
    pub fn is_you(&self, player: u8) -> bool {
        player == 0 && self.persona(1).is_computer
    }
}
