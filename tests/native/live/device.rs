//! A phone at a live table: the model, its timers and its sockets, driven as the page drives them.

use baize::cards::{Random, Seed};
use baize_app::shared::clock::Time;
use baize_app::shared::cue::Cue;
use baize_app::shared::due::{Conditions, Due, Ring};
use baize_app::shared::live::network::{Channel, Command, Endpoint, Now, Relays};
use baize_app::shared::live::{Action, Client, Destination, Live, LiveGame};
use baize_app::shared::save::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::{Environment, Model, Store};

use super::network::START;
use crate::common::storage::Shared;
use crate::models::tab::run;

type TimerId = (&'static str, u32, u32);

pub struct Device<G: LiveGame> {
    pub disk: Shared,
    storage: Storage,
    store: Store<Live<G>>,
    pub settings: Settings,
    random: Random,
    destination: Destination,
    timers: Vec<(TimerId, u64)>,
    pub relays: Option<(Endpoint, Relays)>,
    /// By relay, the number of its socket.
    pub sockets: Vec<Option<u32>>,
    /// How many seconds its clock is wrong by, until it has asked the site.
    pub clock_error: i64,
    /// Nothing runs and nothing arrives, as on a locked phone.
    pub is_asleep: bool,
    pub cues: Vec<Cue>,
}

fn seed(random: &mut Random) -> Seed {
    Seed::new([0; 32].map(|_| random.below(256) as u8))
}

impl<G: LiveGame> Device<G> {
    pub fn open(
        disk: Shared,
        destination: Destination,
        settings: Settings,
        mut random: Random,
        relays: usize,
    ) -> Self {
        let mut storage = disk.open();
        let environment = &mut Environment {
            storage: &mut storage,
            entropy: &mut || seed(&mut random),
            now: Time::default(),
        };
        let store = Store::saved(environment);
        let mut device = Self {
            disk,
            storage,
            store,
            settings,
            random,
            destination: destination.clone(),
            timers: Vec::new(),
            relays: None,
            sockets: vec![None; relays],
            clock_error: 0,
            is_asleep: false,
            cues: Vec::new(),
        };
        device.send(Action::Open(destination, Time::default()));
        device
    }

    pub fn reload(&mut self) {
        let Self { disk, destination, settings, random, sockets, .. } = self;
        *self = Self::open(
            disk.clone(),
            destination.clone(),
            settings.clone(),
            random.clone(),
            sockets.len(),
        );
    }

    pub fn live(&self) -> &Live<G> {
        self.store.state()
    }

    pub fn client(&self) -> &Client<G> {
        self.live().client().unwrap()
    }

    pub fn game(&self) -> Option<&G> {
        self.live().client()?.game().map(|game| &**game)
    }

    pub fn entropy(&mut self) -> Seed {
        seed(&mut self.random)
    }

    pub fn send(&mut self, action: Action<G>) {
        let environment = &mut Environment {
            storage: &mut self.storage,
            entropy: &mut || seed(&mut self.random),
            now: Time::default(),
        };
        self.cues.extend(self.store.act(action, &self.settings, environment));
    }

    pub fn now(&self, now: u64) -> Now {
        Now {
            ms: now as f64,
            unix_time: (START + now / 1000).saturating_add_signed(self.clock_error),
        }
    }

    fn due(&self) -> Due<Action<G>> {
        self.live().due(&Conditions {
            settings: &self.settings,
            is_leading: true,
            is_visible: true,
            has_dialog: false,
        })
    }

    /// Does all that is due by now, and gives what the sockets are to do and when to come back.
    pub fn settle(&mut self, now: u64) -> (Vec<Command>, Option<u64>) {
        let mut commands = Vec::new();
        for _ in 0..5000 {
            let endpoint = self.live().endpoint();
            if endpoint.as_ref() != self.relays.as_ref().map(|(endpoint, _)| endpoint) {
                commands.extend((0..self.sockets.len()).map(Command::Close));
                let entropy = self.entropy();
                self.relays = endpoint.map(|it| {
                    (it.clone(), Relays::new(Channel::new(&it, entropy), self.sockets.len()))
                });
            }
            let (time, outgoing) = (self.now(now), self.live().outgoing().cloned());
            let link = self.relays.as_mut().map(|(_, relays)| {
                relays.set_message(outgoing.as_ref());
                commands.extend(relays.poll(time));
                relays.link()
            });
            if link.unwrap_or_default() != self.live().link() {
                self.send(Action::Link(link.unwrap_or_default()));
                continue;
            }
            let due = self.due();
            let running = |id| self.timers.iter().find(|(it, _)| *it == id).map(|(_, at)| *at);
            self.timers = due
                .timers
                .iter()
                .map(|it| (it.id(), running(it.id()).unwrap_or(now + u64::from(it.delay_ms))))
                .collect();
            if let Some(place) = self.timers.iter().position(|(_, at)| *at <= now) {
                self.timers.remove(place);
                let timer = due.timers.into_iter().nth(place).unwrap();
                self.send((timer.action)(Ring {
                    now_ms: now as f64,
                    draw_seed: &|| Seed::from(0),
                }));
            } else if let Some((_, job)) = due.jobs.iter().find(|(name, _)| *name != "review") {
                self.send(run(job));
            } else {
                let deadline = self.relays.as_ref().and_then(|(_, relays)| relays.deadline(time));
                return (
                    commands,
                    self.timers
                        .iter()
                        .map(|(_, at)| *at)
                        .chain(deadline.map(|it| it.ceil() as u64))
                        .min(),
                );
            }
        }
        panic!("it never settles: {:?}", self.timers);
    }
}
