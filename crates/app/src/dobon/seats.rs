//! Who plays each seat, and how they appear.

use baize::dobon::Rules;

use crate::prelude::*;
use crate::shared::avatar::{Avatar, Portrait, tell_apart};
use crate::shared::social::party::Guest;

pub const MAX_PLAYERS: u8 = *Rules::PLAYERS.end();

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this device.
    Local,
    /// A rival, at the level of the match.
    Computer,
    /// A person on another device.
    Remote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    controllers: Vec<Controller>,
    /// The people in the local seats, in order. Empty if the device's owner plays alone.
    guests: Vec<Guest>,
    /// At a live table, the people in the first seats, on whichever device.
    people: Vec<Guest>,
}

impl Seats {
    pub fn new(controllers: Vec<Controller>, guests: Vec<Guest>) -> Self {
        Self { controllers, guests, people: Vec::new() }
    }

    pub fn live(controllers: Vec<Controller>, people: Vec<Guest>) -> Self {
        Self { controllers, guests: Vec::new(), people }
    }

    /// The seating of every saved match: the guests, or else the owner, and then computer players.
    pub fn people_first(players: u8, guests: Vec<Guest>) -> Self {
        let mut controllers = vec![Controller::Local; guests.len().max(1)];
        controllers.resize(players.into(), Controller::Computer);
        Self::new(controllers, guests)
    }

    pub fn is_local(&self, seat: u8) -> bool {
        self.controllers.get(usize::from(seat)) == Some(&Controller::Local)
    }

    pub fn is_computer(&self, seat: u8) -> bool {
        self.controllers.get(usize::from(seat)) == Some(&Controller::Computer)
    }

    pub fn local(&self) -> impl Iterator<Item = u8> {
        (0..self.controllers.len() as u8).filter(|&seat| self.is_local(seat))
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    /// Whether several people pass this device around.
    pub fn is_shared(&self) -> bool {
        !self.guests.is_empty()
    }

    /// The seat of the device's owner, if they play alone.
    pub fn owner(&self) -> Option<u8> {
        if self.is_shared() { None } else { self.local().next() }
    }

    pub fn players(&self, settings: &Settings) -> Players {
        let guests = self.guests.iter().zip(self.local());
        let mut people: Vec<_> = guests.map(|(guest, seat)| guest.avatar(seat.into())).collect();
        people.extend(self.people.iter().enumerate().map(|(seat, guest)| guest.avatar(seat)));
        if people.is_empty() {
            people.push(Avatar::owner(settings));
        }
        let mut taken = people.iter().map(|person| person.portrait).collect();
        let mut avatars = people;
        for (seat, controller) in self.controllers.iter().enumerate() {
            if *controller == Controller::Computer {
                avatars.insert(seat, Avatar::computer(Portrait::for_seat(seat, &mut taken)));
            }
        }
        Players { avatars: tell_apart(avatars), you: self.owner(), local: self.local().collect() }
    }
}

/// The name and portrait of each seat.
pub struct Players {
    pub avatars: Vec<Avatar>,
    you: Option<u8>,
    local: Vec<u8>,
}

impl Players {
    pub fn avatar(&self, seat: u8) -> &Avatar {
        &self.avatars[usize::from(seat)]
    }

    pub fn name(&self, seat: u8) -> Message {
        self.avatar(seat).name.clone()
    }

    pub fn is_person(&self, seat: u8) -> bool {
        !self.avatar(seat).is_computer
    }

    /// Whether this device celebrates the seat's win: that of someone here, or for an onlooker of
    /// any person.
    pub fn is_cheered(&self, seat: u8) -> bool {
        self.local.contains(&seat) || self.local.is_empty() && self.is_person(seat)
    }

    /// Where several people share the device, nobody is "you".
    pub fn is_you(&self, seat: u8) -> bool {
        self.you == Some(seat)
    }
}
