//! The one way that state changes: an action, a reducer, a save.

use std::rc::Rc;

use baize::cards::Seed;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::clock::Time;
use super::cue::{self, Cue, Sound};
use super::due::{Conditions, Due};
use super::message::Message;
use super::save::{
    Format, Opened, SaveError, SaveKey, SaveSlot, Saves, Step, Storage, salvage, to_json,
};
use super::settings::{Change, Settings};

/// State that is changed by actions and saved after each.
pub trait Model: Clone + 'static {
    type Action: 'static;

    const KEY: SaveKey;
    /// Only a save that fails to open would use the seed.
    const FORMAT: Format = Format {
        key: Self::KEY,
        reopen: |data| Some(Self::open(data, Seed::from(0)).ok()?.map(|it| it.save())),
        facts: |_| Vec::new(),
    };

    fn fresh(entropy: Seed) -> Self;

    /// `data` is in the current version. `entropy` deals anew if the game in it no longer replays.
    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError>;

    fn save(&self) -> String;

    /// Whether it only stands in until there is something to play, and so is not saved yet.
    fn is_placeholder(&self) -> bool {
        false
    }

    /// Takes in another tab's save if it differs only in what runs by itself, such as a clock, and
    /// tells whether it did. That spares whatever the player is in the middle of.
    fn absorb(&mut self, _saved: &Self) -> bool {
        false
    }

    /// Gives way to a save that it did not absorb, or to a fresh model once its save is erased.
    fn adopt(&mut self, saved: Self) {
        *self = saved;
    }

    /// Copies what it needs from other saves. It is called after every action and adoption.
    fn read_records(&mut self, _saves: &mut Saves) {}

    /// Pure: sounds, messages and reports go into `cues`. An error says why it was refused.
    fn reduce(
        &mut self,
        action: Self::Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message>;

    /// The timers and jobs that should be running now.
    fn due(&self, _conditions: &Conditions) -> Due<Self::Action> {
        Due::default()
    }
}

/// A model that is plain data, saved as it stands, with nothing ever due. See [`Model`].
pub trait PlainModel: Clone + Default + Serialize + DeserializeOwned + 'static {
    type Action: 'static;

    const KEY: SaveKey;

    fn absorb(&mut self, _saved: &Self) -> bool {
        false
    }

    fn reduce(
        &mut self,
        action: Self::Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message>;
}

impl<M: PlainModel> Model for M {
    type Action = M::Action;

    const KEY: SaveKey = <M as PlainModel>::KEY;

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        salvage::open(data)
    }

    fn save(&self) -> String {
        to_json(self)
    }

    fn absorb(&mut self, saved: &Self) -> bool {
        PlainModel::absorb(self, saved)
    }

    fn reduce(
        &mut self,
        action: M::Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        PlainModel::reduce(self, action, settings, cues)
    }
}

/// What a store needs from outside.
pub struct Environment<'a> {
    pub storage: &'a mut Storage,
    pub entropy: &'a mut dyn FnMut() -> Seed,
    pub now: Time,
}

/// What a look at the storage has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatchUp {
    Unchanged,
    /// A new save, in which the player is still looking at the same position.
    SamePosition,
    OtherPosition,
}

/// A model and its place in the storage.
pub struct Store<M> {
    state: Rc<M>,
    /// Absent at a practice table, which is never saved.
    slot: Option<SaveSlot>,
}

impl<M: Model> Store<M> {
    pub fn saved(environment: &mut Environment) -> Self {
        let state = Rc::new(M::fresh((environment.entropy)()));
        let mut store = Self { state, slot: Some(SaveSlot::new(M::KEY)) };
        store.catch_up(environment);
        store
    }

    pub fn practice(model: M) -> Self {
        Self { state: Rc::new(model), slot: None }
    }

    pub fn state(&self) -> &Rc<M> {
        &self.state
    }

    /// Adopts whatever was saved since this store last looked.
    pub fn catch_up(&mut self, Environment { storage, entropy, .. }: &mut Environment) -> CatchUp {
        let Some(slot) = &mut self.slot else { return CatchUp::Unchanged };
        let had_save = slot.has_save();
        if !slot.refresh(storage) {
            return CatchUp::Unchanged;
        }
        let saved = if slot.has_save() {
            slot.load(storage, |data| M::open(data, entropy()), M::save)
        } else {
            // It was erased, or an import lacked it.
            Some(M::fresh(entropy()))
        };
        let Some(saved) = saved else {
            // What is on screen takes the place of the save that was set aside.
            if had_save {
                slot.write(storage, &self.state.save());
            }
            return CatchUp::SamePosition;
        };
        let state = Rc::make_mut(&mut self.state);
        let found = if had_save && state.absorb(&saved) {
            CatchUp::SamePosition
        } else {
            state.adopt(saved);
            CatchUp::OtherPosition
        };
        state.read_records(&mut |key| storage.data(key));
        found
    }

    /// Runs an action, saves the model, records its reports, and returns its other cues.
    pub fn act(
        &mut self,
        action: M::Action,
        settings: &Settings,
        environment: &mut Environment,
    ) -> Vec<Cue> {
        let mut cues = Vec::new();
        // An action chosen on a view that another tab has overtaken no longer means the same.
        if self.catch_up(environment) == CatchUp::OtherPosition {
            return cues;
        }
        let state = Rc::make_mut(&mut self.state);
        if let Err(reason) = state.reduce(action, settings, &mut cues) {
            cues.extend([Cue::Play(Sound::Refusal), Cue::Toast(reason)]);
        }
        if let Some(slot) = &mut self.slot
            && !state.is_placeholder()
        {
            slot.write(environment.storage, &state.save());
            for cue in &cues {
                if let Cue::Report(report) = cue {
                    report.record(environment.storage, environment.now);
                }
            }
            state.read_records(&mut |key| environment.storage.data(key));
        }
        cue::for_the_player(cues)
    }
}

impl Model for Settings {
    type Action = Change;

    const KEY: SaveKey = SaveKey::named("settings").with_steps(&[Step::AddedFields]);

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Settings::read(data).map(Opened::Whole)
    }

    fn save(&self) -> String {
        self.write()
    }

    fn reduce(&mut self, change: Change, _: &Settings, _: &mut Vec<Cue>) -> Result<(), Message> {
        *self = std::mem::take(self).with(change);
        Ok(())
    }
}
