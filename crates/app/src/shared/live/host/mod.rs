//! The host's side: it admits people, deals through the game's dealer, and sends the updates.

mod dealing;
mod requests;
mod updates;

use super::attendance::{Attendance, TICK_SECONDS};
use super::commitment::Chain;
use super::network::public_key;
use super::protocol::Outgoing;
use super::{
    Code, Dealer, Invitation, LiveGame, Member, Presence, Progress, PublicKey, Room, Secret,
};
use crate::prelude::*;

/// How long the table waits for a person before the host may have the computer play for them.
pub const PATIENCE_SECONDS: u32 = 30;
/// How long a game waits for the players' shares in its shuffles.
const SHARES_MS: u32 = 15_000;
/// An update that nobody is waiting for waits this long.
const LEISURE_MS: u32 = 1000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Host<G: LiveGame> {
    secret: Secret,
    pub invitation: Invitation,
    /// That of the latest update.
    number: u64,
    /// How many games have begun.
    games: usize,
    room: Room<G::Options>,
    /// None until the game is dealt.
    dealer: Option<G::Dealer>,
    #[serde(skip)]
    running: Running,
    /// The dealer's, as of its last change.
    #[serde(skip)]
    views: Option<(G::Public, Vec<G::Private>)>,
}

/// What is worked out again after a reload, or can be done without.
#[derive(Clone, Default)]
struct Running {
    chain: Chain,
    seeds: Rc<[Seed]>,
    progress: Progress,
    attendance: Attendance,
    /// The awaited person has used up the host's patience.
    is_overdue: bool,
    /// How long the next update may wait, if one is owed.
    owed_in: Option<u32>,
    outgoing: Option<Rc<Outgoing>>,
}

pub enum HostAction<G: LiveGame> {
    SetOptions(G::Options),
    /// From the lobby, or as a rematch for the same people.
    Start,
    /// Goes back from a game that is over to the lobby.
    ToLobby,
    Remove(PublicKey),
    Substitute(PublicKey),
    Close,
    /// The rest are timers and jobs.
    Dealer(<G::Dealer as Dealer<G>>::Step),
    Deal,
    Overdue,
    Tick,
    Send,
}

impl<G: LiveGame> Host<G> {
    pub fn new(secret: Secret, relays: Vec<String>, options: G::Options) -> Self {
        let salt = secret.derive(b"salt").bytes();
        let code = Code::new(&G::PAGE, &public_key(&secret), &salt, !relays.is_empty());
        let room = Room {
            members: Vec::new(),
            options,
            game: None,
            shares: Vec::new(),
            is_idle: false,
            is_closed: false,
        };
        let invitation = Invitation { code, relays };
        Self {
            secret,
            invitation,
            number: 0,
            games: 0,
            room,
            dealer: None,
            running: Running::default(),
            views: None,
        }
    }

    /// Readies one that has been read from a save. None if its game does not replay.
    pub fn resume(&mut self) -> Option<()> {
        self.shuffle();
        if self.dealer.is_some() {
            self.with_dealer(|_, _| {});
            self.views.as_ref()?;
            self.running.owed_in = None;
        }
        let seats = self.room.game.as_ref().map_or(0, |setup| setup.players.len());
        (!self.room.members.is_empty() && self.room.shares.len() == seats).then_some(())
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn room(&self) -> &Room<G::Options> {
        &self.room
    }

    pub fn outgoing(&self) -> Option<&Rc<Outgoing>> {
        self.running.outgoing.as_ref()
    }

    /// The person for whom the computer may now play.
    pub fn overdue(&self) -> Option<PublicKey> {
        self.awaited().filter(|key| self.running.is_overdue && *key != self.room.members[0].key)
    }

    /// Why no game can start with the people in the lobby, if none can.
    pub fn fault(&self) -> Option<Message> {
        let people = self.room.next_players(G::SEATS).count();
        let is_enough = people > 0 && G::player_count(&self.room.options, people) > 1;
        (!is_enough).then(|| msg!("live-too-few"))
    }

    fn awaited(&self) -> Option<PublicKey> {
        Some(self.room.game.as_ref()?.players.get(self.running.progress.awaited?)?.key)
    }

    fn change_guest(&mut self, key: &PublicKey, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.room.members.iter_mut().skip(1).find(|it| it.key == *key) {
            change(member);
            self.with_dealer(|_, _| {});
        }
    }

    pub fn reduce(&mut self, action: HostAction<G>) -> Result<(), Message> {
        let mut delay_ms = 0;
        match action {
            HostAction::SetOptions(options) => {
                self.room.options = options;
                delay_ms = LEISURE_MS;
            }
            HostAction::Start => self.start()?,
            HostAction::ToLobby if self.running.progress.is_over => self.leave_game(),
            HostAction::Remove(key) => {
                self.change_guest(&key, |it| it.presence = Presence::Removed)
            }
            HostAction::Substitute(key) if self.overdue() == Some(key) => {
                self.change_guest(&key, |it| it.has_substitute = true);
            }
            HostAction::Close => self.room.is_closed = true,
            HostAction::Deal => self.deal(),
            HostAction::ToLobby | HostAction::Substitute(_) => return Ok(()),
            HostAction::Dealer(step) => {
                self.with_dealer(|dealer, seating| dealer.step(seating, step));
                return Ok(());
            }
            HostAction::Overdue => {
                self.running.is_overdue = true;
                return Ok(());
            }
            HostAction::Tick => {
                let awaited = self.awaited();
                if self.running.attendance.tick(&mut self.room.members[1..], awaited) {
                    self.owe_update(0);
                }
                return Ok(());
            }
            HostAction::Send => {
                self.send();
                return Ok(());
            }
        }
        self.running.attendance.note_activity();
        self.owe_update(delay_ms);
        Ok(())
    }

    /// While the host is not `online`, nobody's time runs out.
    pub fn due(&self, is_online: bool) -> Due<HostAction<G>> {
        let Running { progress, attendance, is_overdue, owed_in, .. } = &self.running;
        let mut due = Due::default();
        if let Some(delay) = *owed_in {
            due.timer("send", self.number as u32, delay, HostAction::Send);
        }
        if self.room.is_closed {
            return due;
        }
        match (&self.dealer, self.seating()) {
            (Some(dealer), Some(seating)) => {
                due.extend(dealer.due(&seating, progress, is_online).map(HostAction::Dealer));
            }
            (None, Some(_)) if is_online => {
                due.timer("shares", self.games as u32, SHARES_MS, HostAction::Deal)
            }
            _ => {}
        }
        if is_online {
            due.timer("attendance", attendance.ticks, TICK_SECONDS * 1000, HostAction::Tick);
            if progress.awaited.is_some() && !is_overdue {
                due.timer("patience", progress.turn, PATIENCE_SECONDS * 1000, HostAction::Overdue);
            }
        }
        due
    }
}
