//! The host's side: it admits people, deals through the game's dealer, and sends the updates.

use super::attendance::{Attendance, TICK_SECONDS};
use super::commitment::{self, Chain};
use super::network::public_key;
use super::protocol::{Dealt, Incoming, Outgoing, Play, Request, Update};
use super::room::Player;
use super::{
    Bytes, Code, Dealer, Invitation, LiveGame, MOST_MEMBERS, Member, Presence, Progress, PublicKey,
    Room, Seating, Secret, Setup,
};
use crate::prelude::*;
use crate::shared::job::{decode, encode};

/// How long the table waits for a person before the host may have the computer play for them.
pub const PATIENCE_SECONDS: u32 = 30;
/// How long a game waits for the players' shares in its shuffles.
const SHARES_MS: u32 = 15_000;
/// An update waits this long for the computer players, so that one message can tell all.
const THINKING_MS: u32 = 200;
/// One that nobody is waiting for waits this long.
const LEISURE_MS: u32 = 1000;
/// How far a restored save may be behind the updates that guests have had.
const MOST_LOST_UPDATES: u64 = 100_000;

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

    fn seating(&self) -> Option<Seating<'_, G::Options>> {
        let setup = self.room.game.as_ref()?;
        let substituted =
            setup.players.iter().map(|it| self.room.is_substituted(&it.key)).collect();
        Some(Seating { setup, seeds: &self.running.seeds, substituted })
    }

    /// Sends an update within so many milliseconds.
    pub fn owe_update(&mut self, delay_ms: u32) {
        self.running.owed_in = Some(self.running.owed_in.map_or(delay_ms, |it| it.min(delay_ms)));
    }

    pub fn hear(&mut self, message: &Incoming) {
        let Some(request) = Request::read(&message.public) else {
            // The header of any update tells a guest on another release what is wrong.
            return self.owe_update(LEISURE_MS);
        };
        let known = self.room.member(&message.from);
        if known.is_some_and(|member| request.number <= member.heard) {
            return;
        }
        if request.has.wrapping_sub(self.number) < MOST_LOST_UPDATES {
            self.number = request.has;
        }
        let before = known.cloned();
        let Some(place) = self.admit(message.from, &request) else {
            return self.owe_update(LEISURE_MS);
        };
        self.update_member(place, &request);
        let member = &self.room.members[place];
        let has_come_or_gone = before.as_ref().is_none_or(|it| it.presence != member.presence);
        let has_changed = before
            .is_none_or(|it| Member { heard: member.heard, is_asked: false, ..it } != *member);
        let play = message.private.as_deref().and_then(decode::<Play<G::Play>>);
        let is_behind = request.has < self.number && request.wants_answer && play.is_none();
        // A page that is being hidden may run no more timers, and one that has woken has nothing to show.
        if has_come_or_gone || is_behind {
            self.owe_update(0);
        } else if has_changed {
            self.owe_update(THINKING_MS);
        } else if request.wants_answer || request.has < self.number.saturating_sub(1) {
            self.owe_update(LEISURE_MS);
        }
        if has_changed {
            self.running.attendance.note_activity();
        }
        self.take_share(&message.from, request.share);
        self.take_play(&message.from, play);
    }

    /// The sender's place among the members, unless they can have none.
    fn admit(&mut self, key: PublicKey, request: &Request) -> Option<usize> {
        let place = self.room.members.iter().position(|member| member.key == key);
        let presence = place.map(|place| self.room.members[place].presence);
        match presence {
            Some(Presence::Here | Presence::Away) => return place,
            Some(Presence::Removed) => return None,
            Some(Presence::Left) | None if self.room.is_full() || self.room.is_closed => {
                return None;
            }
            Some(Presence::Left) => return place,
            None => {}
        }
        // Those who have gone are remembered for a while, so that their old requests stay old.
        if self.room.members.len() >= 2 * MOST_MEMBERS {
            let oldest = self.room.members.iter().position(|member| !member.is_at_table())?;
            self.room.members.remove(oldest);
        }
        self.room.members.push(Member {
            key,
            guest: request.guest.clone(),
            commitment: request.commitment,
            wants_seat: request.wants_seat,
            presence: request.presence,
            has_substitute: false,
            reaction: request.reaction,
            heard: 0,
            is_asked: false,
        });
        Some(self.room.members.len() - 1)
    }

    fn update_member(&mut self, place: usize, request: &Request) {
        let key = self.room.members[place].key;
        let guest = self.room.distinct(&key, &request.guest);
        let member = &mut self.room.members[place];
        let has_returned = member.presence != Presence::Here && request.presence == Presence::Here;
        member.has_substitute &= !(has_returned || request.is_back);
        member.guest = guest;
        member.wants_seat = request.wants_seat;
        member.presence = request.presence;
        member.reaction = member.reaction.max(request.reaction);
        member.heard = request.number;
        member.is_asked = false;
        self.running.attendance.hear_from(&key);
        self.with_dealer(|_, _| {});
    }

    fn take_share(&mut self, key: &PublicKey, share: Option<(usize, Bytes)>) {
        let (Some(setup), None, Some((game, share))) = (&self.room.game, &self.dealer, share)
        else {
            return;
        };
        if let Some(seat) = setup.seat_of(key)
            && game == setup.number
            && commitment::holds(&setup.players[seat].commitment, game, share)
        {
            self.room.shares[seat] = Some(share);
        }
        let is_here =
            |it: &Player| self.room.member(&it.key).is_some_and(|it| it.presence == Presence::Here);
        if setup
            .players
            .iter()
            .zip(&self.room.shares)
            .all(|(it, share)| share.is_some() || !is_here(it))
        {
            self.deal();
        }
    }

    fn take_play(&mut self, key: &PublicKey, play: Option<Play<G::Play>>) {
        if let (Some(setup), Some(Play { game, turn, play })) = (&self.room.game, play)
            && let Some(seat) = setup.seat_of(key)
            && (game, turn) == (setup.number, self.running.progress.turn)
            && !self.room.is_substituted(key)
            && !self.room.is_closed
        {
            self.with_dealer(|dealer, seating| dealer.play(seating, seat, play));
            if self.running.progress.turn != turn {
                self.owe_update(THINKING_MS);
            }
        }
    }

    /// Lets the dealer act, and owes an update if anyone would see a change.
    fn with_dealer(&mut self, act: impl FnOnce(&mut G::Dealer, &Seating<G::Options>)) {
        let (Some(mut dealer), Some(seating)) = (self.dealer.clone(), self.seating()) else {
            return;
        };
        act(&mut dealer, &seating);
        let Some(progress) = dealer.progress(&seating) else { return };
        let views = dealer.views(&seating);
        self.dealer = Some(dealer);
        if views != self.views {
            self.views = views;
            self.owe_update(LEISURE_MS);
        }
        if progress != self.running.progress {
            self.running.is_overdue = false;
            self.running.attendance.note_activity();
            self.owe_update(if progress.is_thinking { LEISURE_MS } else { 0 });
            self.running.progress = progress;
        }
    }

    fn start(&mut self) -> Result<(), Message> {
        let player = |member: &Member| {
            let Member { key, guest, commitment, .. } = member.clone();
            Player { key, guest, commitment }
        };
        let players = match &self.room.game {
            None => {
                self.fault().map_or(Ok(()), Err)?;
                self.room.next_players(G::SEATS).map(player).collect()
            }
            Some(last) if self.running.progress.is_over => last.players.clone(),
            Some(_) => return Ok(()),
        };
        self.leave_game();
        self.room.shares = vec![None; players.len()];
        let commitment = self.chain_of(self.games).commitment().unwrap_or_default();
        let options = self.room.options.clone();
        self.room.game = Some(Setup { number: self.games, options, players, commitment });
        self.games += 1;
        Ok(())
    }

    fn leave_game(&mut self) {
        self.room.game = None;
        self.room.shares.clear();
        self.dealer = None;
        self.views = None;
        self.running.progress = Progress::default();
    }

    fn chain_of(&self, game: usize) -> Chain {
        Chain::new(&self.secret.derive(&encode(&("deals", game))))
    }

    fn shuffle(&mut self) {
        if let Some(setup) = &self.room.game {
            self.running.chain = self.chain_of(setup.number);
            self.running.seeds = self.running.chain.seeds(&self.room.shares);
        }
    }

    fn deal(&mut self) {
        if self.room.game.is_some() && self.dealer.is_none() {
            self.shuffle();
            self.dealer = Some(G::Dealer::default());
            self.with_dealer(|_, _| {});
        }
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

    /// Sends the update that is owed, unless it can wait.
    pub fn flush(&mut self) {
        if self.running.owed_in == Some(0) {
            self.send();
        }
    }

    fn send(&mut self) {
        self.number += 1;
        self.room.is_idle = self.running.attendance.note_update();
        self.running.owed_in = None;
        self.running.outgoing = Some(Rc::new(self.update()));
    }

    /// The table as it stands, under the number of the latest update.
    pub fn update(&self) -> Outgoing {
        let progress = self.running.progress.clone();
        let (public, own) = self.views.clone().unzip();
        let revealed =
            progress.deals_over.checked_sub(1).and_then(|it| self.running.chain.value(it));
        let dealt = public.map(|public| Dealt { progress, revealed, public });
        let update = Update { number: self.number, room: self.room.clone(), dealt };
        let players =
            self.room.game.iter().flat_map(|setup| &setup.players).zip(own.into_iter().flatten());
        let is_removed =
            |key| self.room.member(key).is_none_or(|it| it.presence == Presence::Removed);
        Outgoing {
            public: update.write(self.secret.derive(b"salt").bytes()),
            private: players
                .filter(|(it, _)| !is_removed(&it.key))
                .map(|(it, own)| (it.key, encode(&own)))
                .collect(),
        }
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
