//! A model in a tab, driven as the page drives it.

use std::cell::RefCell;
use std::fmt::{Debug, Write};

use baize::cards::{Random, Seed};
use baize_app::shared::clock::Time;
use baize_app::shared::cue::Cue;
use baize_app::shared::job::{self, JobRequest, Reply};
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::{Model, Store, World};

use crate::common::english::english;
use crate::common::storage::Shared;

pub trait Driven: Model {
    /// What a timer would send.
    fn due(&self, settings: &Settings) -> Option<Self::Action>;

    fn errand(&self, _settings: &Settings) -> Option<JobRequest<Self::Action>> {
        None
    }

    /// Anything that a player or the worker might send, whether or not it fits the moment.
    fn any_action(&self, random: &mut Random) -> Self::Action;

    /// The table in a line.
    fn picture(&self) -> String;

    /// Panics unless it is sound. `storage` is given now and then, for checks that take longer.
    fn check(&self, storage: Option<&mut Storage>);
}

pub struct Tab<M> {
    pub store: Store<M>,
    pub storage: Storage,
    pub settings: Settings,
    pub random: Random,
    pub now: Time,
    pub transcript: String,
}

fn entropy(random: &mut Random) -> Seed {
    Seed::from(u64::from(random.below(u32::MAX)))
}

impl<M: Driven> Tab<M> {
    pub fn open(disk: &Shared, seed: u64) -> Self {
        let (mut storage, mut random) = (disk.open(), Random::new(Seed::from(seed)));
        let now = Time { minutes: 30_000_000, zone: 0 };
        let store = Store::saved(&mut World {
            storage: &mut storage,
            entropy: &mut || entropy(&mut random),
            now,
        });
        let settings = Settings::default().with(PACE.to(Pace::Instant));
        Self { store, storage, settings, random, now, transcript: String::new() }
    }

    pub fn practice(model: M) -> Self {
        Self { store: Store::practice(model), ..Self::open(&Shared::default(), 1) }
    }

    pub fn model(&self) -> &M {
        self.store.state()
    }

    pub fn send(&mut self, action: M::Action) -> Vec<Cue> {
        let world = &mut World {
            storage: &mut self.storage,
            entropy: &mut || entropy(&mut self.random),
            now: self.now,
        };
        self.store.act(action, &self.settings, world)
    }

    pub fn catch_up(&mut self) {
        self.store.catch_up(&mut World {
            storage: &mut self.storage,
            entropy: &mut || entropy(&mut self.random),
            now: self.now,
        });
    }

    /// Sends an action, lets the timers and the real worker finish, and writes down what came of it.
    pub fn play(&mut self, action: M::Action)
    where
        M::Action: Debug,
    {
        let _ = writeln!(self.transcript, "> {action:?}");
        self.settle(action);
        let _ = writeln!(self.transcript, "= {}\n", self.model().picture());
    }

    /// Like [`Self::play`], but it writes down only what is said and heard.
    pub fn settle(&mut self, action: M::Action) {
        let mut next = Some(action);
        while let Some(action) = next {
            for cue in self.send(action) {
                let _ = match cue {
                    Cue::Say(line) => writeln!(self.transcript, "  log: {}", english(&line)),
                    Cue::Remark(line) => writeln!(self.transcript, "  remark: {}", english(&line)),
                    Cue::Play(sound) => writeln!(self.transcript, "  sound: {sound:?}"),
                };
            }
            let model = self.model();
            next = model.due(&self.settings).or_else(|| Some(run(&model.errand(&self.settings)?)));
        }
    }
}

/// Through bytes and the list of areas, as the worker does it.
pub fn run<A>(errand: &JobRequest<A>) -> A {
    let last = RefCell::new(Vec::new());
    baize_app::areas::serve(&errand.request, &|reply| drop(last.replace(reply.to_vec())));
    let last = last.into_inner();
    let Some(Reply::Answer(answer)) = job::decode(&last) else { panic!("no answer") };
    (errand.hear)(answer).unwrap()
}

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}
