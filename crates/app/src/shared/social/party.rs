//! A game for several people on one device, kept apart from the owner's own.

use std::rc::Rc;

use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use crate::shared::avatar::{Avatar, LONGEST_SPELLING, Portrait, owner_name};
use crate::shared::cue::Cue;
use crate::shared::message::{Argument, Message};
use crate::shared::save::{Opened, Save, SaveError, SaveKey};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    /// It may be empty.
    pub name: String,
    pub portrait: Portrait,
}

impl Guest {
    pub fn owner(settings: &Settings) -> Self {
        Self { name: owner_name(settings).into(), portrait: Avatar::owner(settings).portrait }
    }

    /// Adds nameless guests, each with a portrait of their own, or takes the last away.
    pub fn resize(guests: &mut Vec<Self>, count: usize) {
        guests.truncate(count);
        let mut taken = guests.iter().map(|it| it.portrait).collect();
        for seat in guests.len()..count {
            let portrait = Portrait::for_seat(seat, &mut taken);
            guests.push(Self { name: String::new(), portrait });
        }
    }

    pub fn persona(&self, seat: usize) -> Avatar {
        let name = match self.name.as_str() {
            "" => msg!("seat-friend", number = seat + 1),
            name => name.message(),
        };
        Avatar::person(name, self.portrait)
    }

    pub fn is_sound(&self) -> bool {
        self.name.chars().count() <= LONGEST_SPELLING
    }
}

pub fn names(guests: &[Guest]) -> Message {
    let names = guests.iter().enumerate().map(|(seat, guest)| guest.persona(seat).name);
    Message::Joined(names.collect(), ", ")
}

/// Who played the party game among these saves, so that a first game of another kind can seat them.
pub fn known_guests(saves: &[Save]) -> Option<Vec<Guest>> {
    #[derive(Deserialize)]
    struct Outline {
        guests: Option<Vec<Guest>>,
        terms: Option<Box<Outline>>,
    }
    saves.iter().filter(|save| save.key.ends_with("-party")).find_map(|save| {
        let Outline { guests, terms } = serde_json::from_str(&save.data).ok()?;
        guests.or(terms.and_then(|it| it.guests)).filter(|all| all.iter().all(Guest::is_sound))
    })
}

pub trait PartyGame: Model {
    /// Its name ends in `-party`, and its data has `guests`, alone or among its `terms`.
    const PARTY: SaveKey;
}

#[derive(Clone)]
pub struct Party<G> {
    /// None until the first is started.
    pub game: Option<Rc<G>>,
}

pub enum Action<G: Model> {
    Start(Rc<G>),
    Play(G::Action),
}

impl<G: PartyGame> Model for Party<G> {
    type Action = Action<G>;

    const KEY: SaveKey = G::PARTY;

    fn fresh(_: Seed) -> Self {
        Self { game: None }
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        if data == "null" {
            return Ok(Opened::Whole(Self { game: None }));
        }
        Ok(G::open(data, entropy)?.map(|game| Self { game: Some(game.into()) }))
    }

    fn save(&self) -> String {
        self.game.as_ref().map_or_else(|| "null".into(), |game| game.save())
    }

    fn reduce(
        &mut self,
        action: Action<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match (action, &mut self.game) {
            (Action::Start(game), _) => self.game = Some(game),
            (Action::Play(action), Some(game)) => {
                Rc::make_mut(game).reduce(action, settings, cues)?
            }
            (Action::Play(_), None) => {}
        }
        Ok(())
    }
}
