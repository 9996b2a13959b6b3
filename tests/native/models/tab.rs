//! A model in a tab, driven as the page drives it.

use std::cell::RefCell;
use std::fmt::{Debug, Write};

use baize::cards::{Random, Seed};
use baize_app::shared::clock::Time;
use baize_app::shared::cue::Cue;
use baize_app::shared::due::{Conditions, Due, Ring};
use baize_app::shared::job::{self, JobRequest, Reply};
use baize_app::shared::save::Storage;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::{Environment, Model, Store};

use crate::common::english::english;
use crate::common::storage::Shared;

pub trait Driven: Model {
    /// The timers that [`Tab::settle`] does not wait for, such as a clock that never stops.
    const UNAWAITED: &[&str] = &[];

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
    /// The steady clock, which moves on by the delay of each timer that rings.
    pub now_ms: f64,
    pub is_leading: bool,
    pub is_visible: bool,
    pub has_dialog: bool,
    pub transcript: String,
}

fn entropy(random: &mut Random) -> Seed {
    Seed::from(u64::from(random.below(u32::MAX)))
}

impl<M: Driven> Tab<M> {
    pub fn open(disk: &Shared, seed: u64) -> Self {
        let (mut storage, mut random) = (disk.open(), Random::new(Seed::from(seed)));
        let now = Time { minutes: 30_000_000, zone: 0 };
        let store = Store::saved(&mut Environment {
            storage: &mut storage,
            entropy: &mut || entropy(&mut random),
            now,
        });
        let settings = Settings::default().with(PACE.to(Pace::Instant));
        Self {
            store,
            storage,
            settings,
            random,
            now,
            now_ms: 0.0,
            is_leading: true,
            is_visible: true,
            has_dialog: false,
            transcript: String::new(),
        }
    }

    pub fn practice(model: M) -> Self {
        Self { store: Store::practice(model), ..Self::open(&Shared::default(), 1) }
    }

    pub fn model(&self) -> &M {
        self.store.state()
    }

    pub fn send(&mut self, action: M::Action) -> Vec<Cue> {
        let environment = &mut Environment {
            storage: &mut self.storage,
            entropy: &mut || entropy(&mut self.random),
            now: self.now,
        };
        self.store.act(action, &self.settings, environment)
    }

    pub fn catch_up(&mut self) {
        self.store.catch_up(&mut Environment {
            storage: &mut self.storage,
            entropy: &mut || entropy(&mut self.random),
            now: self.now,
        });
    }

    /// What the model asks for in this tab.
    pub fn due(&self) -> Due<M::Action> {
        let Self { ref settings, is_leading, is_visible, has_dialog, .. } = *self;
        self.model().due(&Conditions { settings, is_leading, is_visible, has_dialog })
    }

    /// The action of the timer with this name, if it is running.
    pub fn ring(&mut self, name: &str) -> Option<M::Action> {
        let timer = self.due().timers.into_iter().find(|timer| timer.name == name)?;
        self.now_ms += f64::from(timer.delay_ms);
        // Not from `random`, so that timers do not shift a test's other draws.
        let entropy = Seed::from(self.now_ms as u64 + u64::from(timer.step));
        Some((timer.action)(Ring { now_ms: self.now_ms, draw_seed: &|| entropy }))
    }

    /// The action of the awaited timer that would ring first.
    pub fn next_timer(&mut self) -> Option<M::Action> {
        let timers = self.due().timers.into_iter();
        let awaited = timers.filter(|timer| !M::UNAWAITED.contains(&timer.name));
        self.ring(awaited.min_by_key(|timer| timer.delay_ms)?.name)
    }

    /// The job with this name, if it is asked for.
    pub fn job(&self, name: &str) -> Option<JobRequest<M::Action>> {
        self.due().jobs.into_iter().find(|(job, _)| *job == name).map(|(_, request)| request)
    }

    /// What would happen next if the player did nothing: a timer, or else the first job's answer.
    pub fn next_action(&mut self) -> Option<M::Action> {
        self.next_timer().or_else(|| Some(run(&self.due().jobs.first()?.1)))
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
                    Cue::Toast(line) => writeln!(self.transcript, "  remark: {}", english(&line)),
                    Cue::Play(sound) => writeln!(self.transcript, "  sound: {sound:?}"),
                    Cue::Report(_) => panic!("the store kept a report from its record"),
                };
            }
            next = self.next_action();
        }
    }
}

/// Through bytes and the list of areas, as the worker does it.
pub fn run<A>(request: &JobRequest<A>) -> A {
    let last = RefCell::new(Vec::new());
    baize_app::areas::serve(&request.request, &|reply| drop(last.replace(reply.to_vec())));
    let last = last.into_inner();
    let Some(Reply::Answer(answer)) = job::decode(&last) else { panic!("no answer") };
    (request.on_answer)(answer).unwrap()
}

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}
