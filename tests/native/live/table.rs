//! Several devices and relays, with a clock that jumps from one event to the next.

use std::collections::BTreeMap;

use baize::cards::{Random, Seed};
use baize_app::shared::avatar::rename_owner;
use baize_app::shared::live::network::Command;
use baize_app::shared::live::{Action, ClientAction, Destination, Host, HostAction, Standing};
use baize_app::shared::settings::Settings;

use super::device::Device;
use super::network::{Faults, Relay, SocketId};
use super::players::Played;
use crate::common::storage::Shared;

pub const HOST: usize = 0;

enum Event {
    Wake(usize),
    Think(usize),
    Opened(SocketId),
    Closed(SocketId),
    ToRelay(SocketId, String),
    ToDevice(SocketId, String),
}

pub struct Table<G: Played> {
    /// In milliseconds.
    pub now: u64,
    pub devices: Vec<Device<G>>,
    pub relays: Vec<Relay>,
    pub faults: Faults,
    /// By device, the time from it to a relay, and as long back.
    pub latency: Vec<u64>,
    /// By device, how long its player thinks. With none they do nothing unless a test says so.
    pub thinking: Vec<Option<(u32, u32)>>,
    pub random: Random,
    pub truth: G::Truth,
    /// Every view that a guest has been sent, with their seat.
    pub seen: Vec<(Option<usize>, serde_json::Value)>,
    queue: BTreeMap<(u64, u32), Event>,
    count: u32,
    wake_at: Vec<Option<u64>>,
    is_thinking: Vec<bool>,
}

impl<G: Played> Table<G> {
    /// With the host alone in the lobby.
    pub fn new(seed: u64, options: G::Options) -> Self {
        let mut table = Self {
            now: 0,
            devices: Vec::new(),
            relays: vec![Relay::default(), Relay::default()],
            faults: Faults::default(),
            latency: Vec::new(),
            thinking: Vec::new(),
            random: Random::new(Seed::from(seed)),
            truth: G::Truth::default(),
            seen: Vec::new(),
            queue: BTreeMap::new(),
            count: 0,
            wake_at: Vec::new(),
            is_thinking: Vec::new(),
        };
        table.add_device(Destination::Host(Vec::new()), "Host");
        let entropy = table.devices[HOST].entropy();
        table.send(HOST, Action::Invite(entropy));
        table.as_host(HostAction::SetOptions(options));
        table
    }

    /// With so many people, in a game that has been dealt to all.
    pub fn playing(seed: u64, options: G::Options, people: usize) -> Self {
        let mut table = Self::new(seed, options);
        for number in 1..people {
            table.join(&format!("Guest {number}"));
        }
        table.start();
        table
    }

    fn add_device(&mut self, destination: Destination, name: &str) -> usize {
        let settings = Settings::default().with(rename_owner(name));
        let random = Random::new(Seed::from(
            u64::from(self.random.below(u32::MAX)) << 8 | self.devices.len() as u64,
        ));
        self.devices.push(Device::open(
            Shared::default(),
            destination,
            settings,
            random,
            self.relays.len(),
        ));
        self.latency.push(50);
        self.thinking.push(None);
        self.wake_at.push(None);
        self.is_thinking.push(false);
        self.devices.len() - 1
    }

    pub fn knock(&mut self, name: &str) -> usize {
        let device = self.add_device(Destination::Join(self.host().invitation.clone()), name);
        self.send(device, Action::Join { wants_seat: true });
        device
    }

    pub fn join(&mut self, name: &str) -> usize {
        let device = self.knock(name);
        self.until(|it| it.devices[device].client().standing() == Standing::Admitted);
        device
    }

    pub fn start(&mut self) {
        self.as_host(HostAction::Start);
        let number = |device: &Device<G>| device.client().room()?.game.as_ref().map(|it| it.number);
        self.until(|it| {
            it.devices
                .iter()
                .all(|one| one.game().is_some() && number(one) == number(&it.devices[HOST]))
        });
    }

    pub fn host(&self) -> &Host<G> {
        self.devices[HOST].live().host().unwrap()
    }

    pub fn as_host(&mut self, action: HostAction<G>) {
        self.send(HOST, Action::Host(action));
    }

    pub fn press(&mut self, device: usize, action: G::Action) {
        self.send(device, Action::Client(ClientAction::Game(action)));
    }

    pub fn send(&mut self, device: usize, action: Action<G>) {
        self.devices[device].send(action);
        self.settle(device);
    }

    pub fn reload(&mut self, device: usize) {
        self.devices[device].reload();
        self.settle(device);
    }

    /// A phone that locks may have time to say so.
    pub fn sleep(&mut self, device: usize, says_so: bool) {
        if says_so {
            self.send(device, Action::Hidden(true));
        }
        self.devices[device].is_asleep = true;
    }

    pub fn wake(&mut self, device: usize) {
        self.devices[device].is_asleep = false;
        self.devices[device].relays.iter_mut().for_each(|(_, relays)| relays.reconnect());
        self.send(device, Action::Hidden(false));
    }

    pub fn set_relay(&mut self, relay: usize, is_up: bool) {
        self.relays[relay].is_down = !is_up;
        if !is_up {
            for (socket, _) in std::mem::take(&mut self.relays[relay].subscriptions) {
                self.after(self.latency[socket.0], Event::Closed(socket));
            }
        }
    }

    fn after(&mut self, delay: u64, event: Event) {
        self.count += 1;
        self.queue.insert((self.now + delay, self.count), event);
    }

    fn settle(&mut self, device: usize) {
        let (commands, wake_at) = self.devices[device].settle(self.now);
        let latency = self.latency[device];
        for command in commands {
            let sockets = &mut self.devices[device].sockets;
            match command {
                Command::Connect(relay) => {
                    self.relays[relay].subscriptions.retain(|socket, _| socket.0 != device);
                    let socket = (device, relay, self.count);
                    sockets[relay] = Some(self.count);
                    let is_down = self.relays[relay].is_down;
                    self.after(
                        4 * latency,
                        if is_down { Event::Closed(socket) } else { Event::Opened(socket) },
                    );
                }
                Command::Close(relay) => sockets[relay] = None,
                Command::Send(relay, frame) => {
                    let socket = (device, relay, sockets[relay].unwrap());
                    self.after(latency, Event::ToRelay(socket, frame));
                }
                Command::CheckClock => self.devices[device].clock_error = 0,
            }
        }
        if let Some(time) = wake_at
            .filter(|&time| self.wake_at[device].is_none_or(|set| time < set || set <= self.now))
        {
            self.wake_at[device] = Some(time);
            self.after(time - self.now, Event::Wake(device));
        }
        if let Some(game) = self.devices[device].game() {
            if device == HOST {
                G::note(&mut self.truth, self.devices[HOST].client(), game);
            }
            if let Some((least, most)) = self.thinking[device]
                && !self.is_thinking[device]
                && game.choose(&mut self.random).is_some()
            {
                self.is_thinking[device] = true;
                let time = least + self.random.below(most - least + 1);
                self.after(time.into(), Event::Think(device));
            }
        }
    }

    /// Lets everyone play by themselves.
    pub fn play_on(&mut self, thinking: (u32, u32)) {
        for device in 0..self.devices.len() {
            self.thinking[device] = Some(thinking);
            if !self.devices[device].is_asleep {
                self.settle(device);
            }
        }
    }

    fn step(&mut self) {
        let ((time, _), event) = self.queue.pop_first().expect("something is always due");
        self.now = time;
        let device = match event {
            Event::ToRelay(socket, frame) => {
                let relay = &mut self.relays[socket.1];
                let replies = if relay.is_down {
                    Vec::new()
                } else {
                    relay.hear(socket, &frame, time, self.faults, &mut self.random)
                };
                for (to, frame, delay) in replies {
                    self.after(self.latency[to.0] + delay, Event::ToDevice(to, frame));
                }
                return;
            }
            Event::Think(device) => {
                self.is_thinking[device] = false;
                device
            }
            Event::Wake(device)
            | Event::Opened((device, ..))
            | Event::Closed((device, ..))
            | Event::ToDevice((device, ..), _) => device,
        };
        if self.devices[device].is_asleep {
            return;
        }
        let phone = &mut self.devices[device];
        let now = phone.now(time);
        let is_current = |(_, relay, number): SocketId| phone.sockets[relay] == Some(number);
        match (event, &mut phone.relays) {
            (Event::Opened(socket), Some((_, relays))) if is_current(socket) => {
                relays.opened(socket.1, now)
            }
            (Event::Closed(socket), Some((_, relays))) if is_current(socket) => {
                relays.closed(socket.1, now)
            }
            (Event::ToDevice(socket, frame), Some((_, relays))) if is_current(socket) => {
                if let Some(message) = relays.received(socket.1, &frame, now) {
                    phone.send(Action::Heard(message));
                    let view = phone.client().view().filter(|_| device != HOST);
                    self.seen.extend(
                        view.map(|view| {
                            (phone.client().seat(), serde_json::to_value(view).unwrap())
                        }),
                    );
                }
            }
            (Event::Think(_), _) if self.thinking[device].is_some() => {
                if let Some(action) = phone.game().and_then(|game| game.choose(&mut self.random)) {
                    phone.send(Action::Client(ClientAction::Game(action)));
                }
            }
            _ => {}
        }
        self.settle(device);
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while self.queue.first_key_value().is_some_and(|((time, _), _)| *time <= end) {
            self.step();
        }
        self.now = end;
    }

    /// Tells how many milliseconds it took.
    #[track_caller]
    pub fn until(&mut self, has_come: impl Fn(&Self) -> bool) -> u64 {
        let start = self.now;
        while !has_come(self) {
            assert!(self.now - start < 2 * 3_600_000, "it never came");
            self.step();
        }
        self.now - start
    }

    /// What each device that is awake shows as the final scores.
    pub fn results(&self) -> Vec<Option<Vec<i64>>> {
        self.devices.iter().filter(|it| !it.is_asleep).map(|it| it.game()?.result()).collect()
    }

    pub fn is_over(&self) -> bool {
        self.results().iter().all(Option::is_some)
    }
}
