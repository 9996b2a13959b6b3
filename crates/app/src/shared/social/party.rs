//! A game for several people on one device, kept apart from the owner's own.

use crate::prelude::*;
use crate::shared::avatar::{Avatar, LONGEST_SPELLING, Portrait, owner_name};

pub const FEWEST_GUESTS: u8 = 2;

/// One of the people in a party game.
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
        let mut taken = guests.iter().map(|guest| guest.portrait).collect();
        for seat in guests.len()..count {
            let portrait = Portrait::for_seat(seat, &mut taken);
            guests.push(Self { name: String::new(), portrait });
        }
    }

    pub fn avatar(&self, seat: usize) -> Avatar {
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
    let names = guests.iter().enumerate().map(|(seat, guest)| guest.avatar(seat).name);
    Message::Joined(names.collect(), ", ")
}

/// A model that several people can play on one device.
pub trait PartyGame: Model {
    /// Where [`Party`] saves it, apart from the owner's own game.
    const PARTY: SaveKey;
}

/// The model of a party game's page: the choice of players, and then their game.
#[derive(Clone)]
pub struct Party<G> {
    /// None until the first is started.
    pub game: Option<Rc<G>>,
    /// This tab has gone back from the game to the choice of players.
    is_changing: bool,
}

pub enum Action<G: Model> {
    Start(Rc<G>),
    Play(G::Action),
    /// Goes to the choice of players, or back to the game.
    ChangePlayers(bool),
}

impl<G> Party<G> {
    /// The game, unless players are being chosen.
    pub fn playing(&self) -> Option<&Rc<G>> {
        if self.is_changing { None } else { self.game.as_ref() }
    }
}

impl<G: PartyGame> Model for Party<G> {
    type Action = Action<G>;

    const KEY: SaveKey = G::PARTY;

    fn fresh(_: Seed) -> Self {
        Self { game: None, is_changing: false }
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        if data == "null" {
            return Ok(Opened::Whole(Self::fresh(entropy)));
        }
        Ok(G::open(data, entropy)?.map(|game| Self { game: Some(game.into()), is_changing: false }))
    }

    fn save(&self) -> String {
        self.game.as_ref().map_or_else(|| "null".into(), |game| game.save())
    }

    fn adopt(&mut self, saved: Self) {
        match (&mut self.game, saved.game) {
            (Some(game), Some(saved)) => Rc::make_mut(game).adopt(Rc::unwrap_or_clone(saved)),
            (game, saved) => *game = saved,
        }
    }

    fn due(&self, conditions: &Conditions) -> Due<Action<G>> {
        self.playing().map(|game| game.due(conditions).map(Action::Play)).unwrap_or_default()
    }

    fn reduce(
        &mut self,
        action: Action<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Start(game) => *self = Self { game: Some(game), is_changing: false },
            Action::ChangePlayers(is_changing) => self.is_changing = is_changing,
            Action::Play(action) => {
                if let Some(game) = &mut self.game {
                    Rc::make_mut(game).reduce(action, settings, cues)?;
                }
            }
        }
        Ok(())
    }
}
