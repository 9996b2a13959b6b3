//! The name and the face at each place.

use super::party::{Party, Who};
use crate::shared::avatar::{Avatar, Portrait, owner_name, tell_apart};
use crate::shared::message::{Argument, Message};
use crate::shared::settings::Settings;

impl Party {
    /// By place. A court figure sits for the computer, and for a friend who has chosen no portrait.
    pub fn cast(&self, settings: &Settings) -> Vec<Avatar> {
        let mut owner = Avatar::owner(settings);
        // Settings takes any name, since it does not know who sits here.
        let mut friends = self.places.iter().filter(|it| it.who == Who::Friend);
        if friends.any(|it| it.name.eq_ignore_ascii_case(owner_name(settings))) {
            owner.name = msg!("you");
        }
        let chosen = self.places.iter().filter_map(|place| place.portrait);
        let mut taken: Vec<Portrait> = chosen.chain([owner.portrait]).collect();
        let mut figure = |place| Portrait::for_seat(place, &mut taken);
        let personas = self.places.iter().enumerate().map(|(place, it)| match it.who {
            Who::Empty => Avatar::default(),
            Who::You => owner.clone(),
            Who::Friend => Avatar::person(
                self.friend_name(place),
                it.portrait.unwrap_or_else(|| figure(place)),
            ),
            Who::Computer => Avatar::computer(figure(place)),
        });
        tell_apart(personas.collect())
    }

    pub fn name(&self, place: usize, settings: &Settings) -> Message {
        self.cast(settings).swap_remove(place).name
    }

    pub fn friend_name(&self, place: usize) -> Message {
        let name = &self.places[place].name;
        if name.is_empty() { unnamed_friend(place) } else { name.message() }
    }
}

pub fn unnamed_friend(place: usize) -> Message {
    msg!("seat-friend", number = place + 1)
}
