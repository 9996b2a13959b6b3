//! The model of the Circuit's page and of a single tournament's: the stars, every unfinished
//! tournament against rivals, and the one that is open.

use super::event::Event;
use super::model::{self, Tournament};
use super::review::BETS_VALUED;
use super::saving::Saved;
use super::stars::{Progress, Stars};
use super::stops::STOPS;
use super::terms::Level;
use crate::prelude::*;
use crate::shared::save::salvage;

pub const KEY: SaveKey = SaveKey::named("tournaments");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub stars: Progress,
    /// A single tournament has been won against experts.
    pub beat_experts: bool,
    /// By the event's name.
    pub games: Vec<(String, Saved)>,
}

impl Stored {
    pub fn game(&self, event: Event) -> Option<&Saved> {
        let wanted = event.name();
        self.games.iter().find(|(name, _)| *name == wanted).map(|(_, saved)| saved)
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        let (earned, all) = self.stars.total();
        vec![
            Achievement::once("experts", self.beat_experts),
            Achievement::new("champion", self.stars.passed() as u32, STOPS.len() as u32),
            Achievement::new("all-stars", earned as u32, all as u32),
        ]
    }

    /// The round that an unfinished tournament has reached, once anyone has bet in it.
    pub fn round_reached(&self, event: Event) -> Option<u8> {
        self.game(event).filter(|it| !it.over && it.record.turn_number() > 0).map(|it| it.round)
    }
}

#[derive(Clone, Default)]
pub struct Circuit {
    pub stored: Stored,
    /// None on the ladder, and at a stop that is not open yet.
    pub event: Option<Event>,
    pub game: Option<Rc<Tournament>>,
    /// Nothing has been played, here or in a save.
    is_new: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Goes to an event, or with none to the ladder.
    Visit(Option<Event>),
    /// Starts the event anew, whatever was under way.
    Start(Seed),
    Play(model::Action),
}

impl Circuit {
    /// A tournament that is not saved.
    pub fn practice(event: Event, seed: Seed) -> Self {
        let game = Some(Tournament::new(event.terms(seed), seed).into());
        Self { stored: Stored::default(), event: Some(event), game, is_new: false }
    }

    fn resume(&mut self) {
        let saved = self.event.and_then(|event| self.stored.game(event)).cloned();
        self.game = saved.and_then(Tournament::restored).map(|game| game.value().into());
    }

    fn visit(&mut self, event: Option<Event>) {
        let is_open = |event: &Event| event.stop().is_none_or(|it| self.stored.stars.is_open(it));
        let event = event.filter(is_open);
        if event != self.event {
            self.event = event;
            self.resume();
        }
        // Only a reload goes back to a result. One that has no review yet may still earn stars.
        let here = event.map(Event::name);
        self.stored
            .games
            .retain(|(name, game)| Some(name) == here.as_ref() || game.review.is_none());
    }

    /// Keeps the open tournament, and whatever it has earned.
    fn keep(&mut self) {
        let (Some(event), Some(game)) = (self.event, &self.game) else { return };
        self.is_new = false;
        let Stored { stars, beat_experts, games } = &mut self.stored;
        let entry = (event.name(), game.saved());
        match games.iter_mut().find(|(name, _)| *name == entry.0) {
            Some(kept) => *kept = entry,
            None => games.push(entry),
        }
        match event {
            Event::Stop(stop) => stars.add(stop, game.stars()),
            Event::Single(_, level) => *beat_experts |= level == Level::Expert && game.stars().win,
        }
    }
}

impl Tournament {
    /// What this try has earned. Going out at once earns nothing, however well it was played.
    pub fn stars(&self) -> Stars {
        let win = self.is_won_by_a_person();
        let review = self.review.as_ref().filter(|review| win || review.bets >= BETS_VALUED);
        Stars {
            win,
            bets: !self.help.bets && review.is_some_and(|it| it.sound_bets == it.bets),
            moves: !self.help.moves && review.is_some_and(|it| it.mistakes.is_empty()),
        }
    }
}

impl Model for Circuit {
    type Action = Action;

    const KEY: SaveKey = KEY;
    const FORMAT: Format = Format::plain::<Stored>(KEY);

    fn fresh(_: Seed) -> Self {
        Self { is_new: true, ..Self::default() }
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(salvage::open(data)?.map(|stored| Self { stored, ..Self::default() }))
    }

    fn save(&self) -> String {
        to_json(&self.stored)
    }

    fn is_placeholder(&self) -> bool {
        self.is_new
    }

    /// Another tab may be playing another event.
    fn absorb(&mut self, saved: &Self) -> bool {
        let is_same = self.event.is_none_or(|it| self.stored.game(it) == saved.stored.game(it));
        if is_same {
            self.stored = saved.stored.clone();
            self.is_new = saved.is_new;
        }
        is_same
    }

    fn adopt(&mut self, saved: Self) {
        let shown = self.game.take();
        self.stored = saved.stored;
        self.is_new = saved.is_new;
        self.resume();
        if let (Some(mut shown), Some(saved)) = (shown, self.game.clone()) {
            Rc::make_mut(&mut shown).adopt(Rc::unwrap_or_clone(saved));
            self.game = Some(shown);
        }
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due =
            self.game.as_ref().map(|it| it.due(conditions).map(Action::Play)).unwrap_or_default();
        if self.event.is_some() && self.game.is_none() {
            due.timer_with("start", 0, 0, |ring| Action::Start(ring.entropy()));
        }
        due
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let mut result = Ok(());
        match action {
            Action::Visit(event) => self.visit(event),
            Action::Start(seed) | Action::Play(model::Action::PlayAgain(seed)) => {
                self.game = self.event.map(|event| Tournament::new(event.terms(seed), seed).into());
            }
            Action::Play(action) => {
                if let Some(game) = &mut self.game {
                    result = Rc::make_mut(game).reduce(action, settings, cues);
                }
            }
        }
        self.keep();
        result
    }
}
