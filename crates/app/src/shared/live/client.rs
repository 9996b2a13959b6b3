//! One person's side of a live table, the host's too: it asks, and shows what it is told.

use super::attendance::longest_silence;
use super::commitment::Chain;
use super::network::public_key;
use super::protocol::{Header, Incoming, Outgoing, Play, Request, Update, VERSION};
use super::{
    Bytes, Check, Code, Invitation, LiveGame, Member, Presence, Progress, PublicKey, REACTIONS,
    Room, Secret,
};
use crate::prelude::*;
use crate::shared::job::{decode, encode};
use crate::shared::social::party::Guest;

/// How long each try at a request waits for its answer, in seconds. The last goes on for ever.
const WAITS: [u32; 8] = [3, 4, 6, 12, 25, 40, 90, 120];
/// After so many tries with no answer the host is away, and after so many gone: 13 s, and 3 minutes.
const TRIES_UNTIL_AWAY: usize = 3;
const TRIES_UNTIL_GONE: usize = 7;
/// Added to the host's longest silence before this device asks whether it is still there.
const SLACK_SECONDS: u32 = 12;
/// How long a reaction shows, which is also the least time between two.
const REACTION_MS: u32 = 3500;

/// The latest update, with what was in it for this device alone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct View<G: LiveGame> {
    host: PublicKey,
    pub update: Update<G::Options, G::Public>,
    pub private: Option<G::Private>,
}

/// How a person stands with the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Knocking,
    /// They have knocked for a while, and nobody has answered.
    Unanswered,
    /// The host's page is newer than this one, or older.
    OtherRelease {
        is_host_newer: bool,
    },
    Full,
    Closed,
    Removed,
    Left,
    /// The host has not been heard for minutes.
    HostGone,
    Admitted,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Client<G: LiveGame> {
    pub invitation: Invitation,
    secret: Secret,
    pub key: PublicKey,
    guest: Guest,
    wants_seat: bool,
    has_left: bool,
    /// That of the latest request.
    number: u64,
    view: Option<View<G>>,
    pub check: Check,
    #[serde(skip)]
    running: Running<G>,
}

/// What is worked out again after a reload, or can be done without.
#[derive(Clone)]
struct Running<G: LiveGame> {
    chain: Chain,
    /// The game on show, and its number.
    game: Option<(usize, Rc<G>)>,
    is_hidden: bool,
    is_back: bool,
    reaction: (u32, u8),
    play: Option<Play<G::Play>>,
    /// The number of the first request that has said all of the above, until it is answered.
    unanswered: Option<u64>,
    tries: usize,
    outgoing: Option<Rc<Outgoing>>,
    other_version: Option<u16>,
    /// The reactions on show, the oldest first, each with its sender.
    reactions: Vec<(PublicKey, u8)>,
    reactions_shown: u32,
}

impl<G: LiveGame> Default for Running<G> {
    fn default() -> Self {
        Self {
            chain: Chain::default(),
            game: None,
            is_hidden: false,
            is_back: false,
            reaction: (0, 0),
            play: None,
            unanswered: None,
            tries: 0,
            outgoing: None,
            other_version: None,
            reactions: Vec::new(),
            reactions_shown: 0,
        }
    }
}

pub enum ClientAction<G: LiveGame> {
    Game(G::Action),
    WantSeat(bool),
    React(u8),
    /// Takes the seat back from the computer.
    Return,
    Leave,
    /// The rest are timers.
    TryAgain,
    Ask,
    EndReaction,
}

impl<G: LiveGame> Client<G> {
    pub fn new(invitation: Invitation, secret: Secret, guest: Guest, wants_seat: bool) -> Self {
        let mut client = Self {
            invitation,
            secret,
            key: public_key(&secret),
            guest,
            wants_seat,
            has_left: false,
            number: 0,
            view: None,
            check: Check::default(),
            running: Running::default(),
        };
        client.resume();
        client
    }

    /// Readies one that has been read from a save.
    pub fn resume(&mut self) {
        self.running.chain = Chain::new(&self.secret.derive(b"shares"));
        if let Some(view) = self.view.take() {
            self.take_view(view, &Settings::default(), &mut Vec::new());
        }
    }

    /// The same person, back at the door.
    pub fn rejoin(&mut self, guest: Guest, wants_seat: bool) {
        self.guest = guest;
        self.wants_seat = wants_seat;
        self.has_left = false;
        self.ask();
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn view(&self) -> Option<&View<G>> {
        self.view.as_ref()
    }

    pub fn room(&self) -> Option<&Room<G::Options>> {
        Some(&self.view.as_ref()?.update.room)
    }

    pub fn progress(&self) -> Option<&Progress> {
        Some(&self.view.as_ref()?.update.dealt.as_ref()?.progress)
    }

    pub fn member(&self) -> Option<&Member> {
        self.room()?.member(&self.key)
    }

    pub fn seat(&self) -> Option<usize> {
        self.room()?.game.as_ref()?.seat_of(&self.key)
    }

    pub fn game(&self) -> Option<&Rc<G>> {
        self.running.game.as_ref().map(|(_, game)| game)
    }

    pub fn wants_seat(&self) -> bool {
        self.wants_seat
    }

    pub fn reactions(&self) -> &[(PublicKey, u8)] {
        &self.running.reactions
    }

    pub fn may_react(&self) -> bool {
        self.running.reactions.iter().all(|(key, _)| *key != self.key)
    }

    pub fn outgoing(&self) -> Option<&Rc<Outgoing>> {
        self.running.outgoing.as_ref()
    }

    pub fn is_host_silent(&self) -> bool {
        self.running.tries >= TRIES_UNTIL_AWAY
    }

    pub fn standing(&self) -> Standing {
        let room = self.room();
        match self.member().map(|member| member.presence) {
            _ if self.has_left => Standing::Left,
            Some(Presence::Removed) => Standing::Removed,
            _ if room.is_some_and(|room| room.is_closed) => Standing::Closed,
            _ if self.running.other_version.is_some() => {
                Standing::OtherRelease { is_host_newer: self.running.other_version > Some(VERSION) }
            }
            Some(Presence::Here | Presence::Away) if self.running.tries >= TRIES_UNTIL_GONE => {
                Standing::HostGone
            }
            Some(Presence::Here | Presence::Away) => Standing::Admitted,
            _ if room.is_some_and(Room::is_full) => Standing::Full,
            _ if self.is_host_silent() => Standing::Unanswered,
            Some(Presence::Left) | None => Standing::Knocking,
        }
    }

    /// Whether nothing more can come from the table, and nothing is still to be said.
    pub fn is_done(&self) -> bool {
        match self.standing() {
            Standing::Closed | Standing::Removed => true,
            Standing::Left => self.running.unanswered.is_none() || self.is_host_silent(),
            Standing::Knocking
            | Standing::Unanswered
            | Standing::OtherRelease { .. }
            | Standing::Full
            | Standing::HostGone
            | Standing::Admitted => false,
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.running.is_hidden, is_hidden) != is_hidden {
            self.ask();
        }
    }

    /// For a new connection, over which updates may have been missed.
    pub fn catch_up(&mut self) {
        if self.running.unanswered.is_none() {
            self.ask();
        }
    }

    fn ask(&mut self) {
        self.running.unanswered = Some(self.number + 1);
        self.send(true);
    }

    fn presence(&self) -> Presence {
        match (self.has_left, self.running.is_hidden) {
            (true, _) => Presence::Left,
            (false, true) => Presence::Away,
            (false, false) => Presence::Here,
        }
    }

    /// The share that the game is waiting for. None is given once the check has failed.
    fn owed_share(&self) -> Option<(usize, Bytes)> {
        let update = &self.view.as_ref()?.update;
        let game = update.room.game.as_ref()?.number;
        let is_owed = update.dealt.is_none() && update.room.shares.get(self.seat()?)?.is_none();
        Some((game, self.running.chain.value(game)?)).filter(|_| is_owed && !self.check.is_broken)
    }

    fn send(&mut self, wants_answer: bool) {
        self.number += 1;
        let request = Request {
            number: self.number,
            has: self.view.as_ref().map_or(0, |view| view.update.number),
            wants_answer,
            guest: self.guest.clone(),
            commitment: self.running.chain.commitment().unwrap_or_default(),
            wants_seat: self.wants_seat,
            presence: self.presence(),
            is_back: self.running.is_back,
            reaction: self.running.reaction,
            share: self.owed_share(),
        };
        let play =
            self.view.iter().zip(&self.running.play).map(|(view, play)| (view.host, encode(play)));
        self.running.outgoing =
            Some(Rc::new(Outgoing { public: request.write(), private: play.collect() }));
    }

    /// On the host's device, where a request takes no time and is never lost.
    pub fn take_request(&mut self) -> Option<Incoming> {
        Some(self.running.outgoing.take()?.as_read_by(&self.key, self.key))
    }

    pub fn hear(&mut self, message: &Incoming, settings: &Settings, cues: &mut Vec<Cue>) {
        let Some((Header { version, salt }, update)) = Update::read(&message.public) else {
            return;
        };
        let code = self.invitation.code;
        if Code::new(&G::PAGE, &message.from, &salt, code.has_own_relays) != code {
            return;
        }
        let Some(update) = update else {
            self.running.other_version = Some(version);
            return;
        };
        // The host's own device is told of each change at once, before it has a number.
        let least = self
            .view
            .as_ref()
            .map(|it| it.update.number.saturating_add((it.host != self.key).into()));
        if Some(update.number) < least {
            return;
        }
        self.running.other_version = None;
        let heard = update.room.member(&self.key).map_or(0, |member| member.heard);
        let is_from_another_tab = heard > self.number;
        if !is_from_another_tab && self.running.unanswered.is_some_and(|first| heard >= first) {
            self.running.unanswered = None;
            self.running.outgoing = None;
            self.running.play = None;
            self.running.is_back = false;
        }
        self.number = self.number.max(heard.min(u32::MAX.into()));
        let private = message.private.as_deref().and_then(decode);
        let had_owed = self.owed_share();
        self.take_view(View { host: message.from, update, private }, settings, cues);
        self.answer(had_owed, is_from_another_tab);
    }

    /// Says whatever the latest update calls for.
    fn answer(&mut self, had_owed: Option<(usize, Bytes)>, has_lost_count: bool) {
        let member = self.member();
        let is_asked = member.is_some_and(|member| member.is_asked);
        let is_missed = member.is_some_and(|it| it.presence == Presence::Away)
            && self.presence() == Presence::Here;
        let is_waiting = self.running.unanswered.is_some();
        // A host who is heard again need not wait for the next try.
        let is_host_back = member.is_some() && std::mem::take(&mut self.running.tries) > 1;
        let owed = self.owed_share();
        if self.is_done() {
            self.running.outgoing = None;
        } else if owed.is_some() && (owed != had_owed || !is_waiting)
            || is_waiting && has_lost_count
        {
            self.ask();
        } else if is_waiting && is_host_back {
            self.send(true);
        } else if !is_waiting && is_missed {
            self.ask();
        } else if !is_waiting && is_asked {
            self.send(false);
        }
    }

    fn take_view(&mut self, view: View<G>, settings: &Settings, cues: &mut Vec<Cue>) {
        let room = &view.update.room;
        if let Some(before) = &self.view {
            let reactions = super::news::tell(&before.update.room, room, &self.key, cues);
            self.running
                .reactions
                .retain(|(key, _)| reactions.iter().all(|(sender, _)| sender != key));
            self.running.reactions.extend(reactions);
        }
        let own = room.member(&self.key).map_or((0, 0), |member| member.reaction);
        self.running.reaction = self.running.reaction.max(own);
        if let Some(setup) = &room.game {
            self.check.note_setup(setup);
        }
        if room.game.is_none() || view.update.dealt.is_none() {
            self.running.game = None;
        }
        self.follow(&view, settings, cues);
        self.view = Some(view);
    }

    /// Checks the game in a view, and shows it.
    fn follow(&mut self, view: &View<G>, settings: &Settings, cues: &mut Vec<Cue>) {
        let Update { room, dealt: Some(dealt), .. } = &view.update else { return };
        let Some(setup) = &room.game else { return };
        let seeds = self.check.seeds(
            room,
            setup,
            dealt,
            (&self.key, self.running.chain.value(setup.number)),
        );
        let own = setup.seat_of(&self.key).zip(view.private.as_ref());
        let known = G::rebuild(setup, &dealt.public, own, &seeds)
            .filter(|_| seeds.len() == dealt.progress.deals_over);
        let Some(known) = known else {
            self.check.is_broken = true;
            return;
        };
        // Someone who has been removed sees fewer cards than before.
        if own.is_some() == setup.seat_of(&self.key).is_some() {
            self.check.note_cards(seeds.len(), &|deal| G::cards_seen(&known, deal));
        }
        self.running
            .play
            .take_if(|play| (play.game, play.turn) != (setup.number, dealt.progress.turn));
        let is_answered = self.running.play.is_none();
        match &mut self.running.game {
            Some((number, game)) if *number == setup.number => {
                Rc::make_mut(game).follow(known, is_answered, settings, cues);
            }
            game => {
                let is_new = self.view.is_some() && seeds.is_empty();
                *game = Some((setup.number, Rc::new(G::sit_down(known, is_new))));
            }
        }
    }

    pub fn reduce(
        &mut self,
        action: ClientAction<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            ClientAction::Game(action) => {
                let turn = self.progress().map_or(0, |progress| progress.turn);
                let is_substituted = self.member().is_some_and(|member| member.has_substitute);
                let Some((number, game)) = &mut self.running.game else { return Ok(()) };
                let game = Rc::make_mut(game);
                game.reduce(action, settings, cues)?;
                let Some(play) = game.take_play() else { return Ok(()) };
                self.running.play = Some(Play { game: *number, turn, play });
                self.running.is_back |= is_substituted;
            }
            ClientAction::WantSeat(wants_seat) => self.wants_seat = wants_seat,
            ClientAction::React(reaction)
                if self.may_react() && usize::from(reaction) < REACTIONS.len() =>
            {
                self.running.reaction = (self.running.reaction.0.saturating_add(1), reaction);
                self.running.reactions.push((self.key, reaction));
            }
            ClientAction::React(_) => return Ok(()),
            ClientAction::Return => self.running.is_back = true,
            ClientAction::Leave => {
                self.has_left = true;
                self.running.tries = 0;
            }
            ClientAction::Ask => {}
            ClientAction::TryAgain => {
                self.running.tries += 1;
                self.send(true);
                return Ok(());
            }
            ClientAction::EndReaction => {
                self.running.reactions.drain(..self.running.reactions.len().min(1));
                self.running.reactions_shown += 1;
                return Ok(());
            }
        }
        self.ask();
        Ok(())
    }

    /// Requests are tried again only while they can be sent: `is_online`, on a guest's device.
    pub fn due(&self, settings: &Settings, is_online: bool) -> Due<ClientAction<G>> {
        let Running { unanswered, tries, reactions, reactions_shown, .. } = &self.running;
        // The others do not wait while this player reads a dialog.
        let conditions =
            Conditions { settings, is_leading: true, is_visible: true, has_dialog: false };
        let mut due = self
            .game()
            .map(|game| game.due(&conditions))
            .unwrap_or_default()
            .map(ClientAction::Game);
        if !reactions.is_empty() {
            due.timer(
                "reaction",
                *reactions_shown,
                REACTION_MS / reactions.len() as u32,
                ClientAction::EndReaction,
            );
        }
        if !is_online || self.is_done() {
            return due;
        }
        if unanswered.is_some() {
            let wait = WAITS[(*tries).min(WAITS.len() - 1)];
            due.timer("try-again", self.number as u32, wait * 1000, ClientAction::TryAgain);
        } else if let Some(view) = self.view.as_ref().filter(|_| !self.running.is_hidden) {
            let seconds = longest_silence(view.update.room.is_idle) + SLACK_SECONDS;
            due.timer("ask", view.update.number as u32, seconds * 1000, ClientAction::Ask);
        }
        due
    }
}
