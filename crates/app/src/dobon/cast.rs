//! Who sits round the Dobon table.

use crate::shared::avatar::{Avatar, Portrait, tell_apart};
use crate::shared::message::Message;
use crate::shared::settings::Settings;
use crate::shared::social::party::Guest;

pub const MOST_PLAYERS: u8 = 5;

/// The owner or some guests in the first seats, and a court figure in every other.
pub struct Cast(Vec<Avatar>);

impl Cast {
    pub fn of(guests: &[Guest], settings: &Settings) -> Self {
        let guests = guests.iter().enumerate().map(|(seat, guest)| guest.persona(seat));
        let mut cast: Vec<Avatar> = guests.collect();
        if cast.is_empty() {
            cast.push(Avatar::owner(settings));
        }
        let mut taken = cast.iter().map(|it| it.portrait).collect();
        for seat in cast.len()..MOST_PLAYERS.into() {
            cast.push(Avatar::computer(Portrait::for_seat(seat, &mut taken)));
        }
        Self(tell_apart(cast))
    }

    pub fn persona(&self, player: u8) -> &Avatar {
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
