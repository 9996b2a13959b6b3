//! One person's side of a live table, the host's too: it asks, and shows what it is told.

mod requests;
mod standing;
mod updates;

pub use standing::Standing;

use super::attendance::longest_silence;
use super::commitment::Chain;
use super::network::public_key;
use super::protocol::{Outgoing, Play, Update};
use super::{Check, Invitation, LiveGame, Member, Progress, PublicKey, REACTIONS, Room, Secret};
use crate::prelude::*;
use crate::shared::social::party::Guest;

/// How long each try at a request waits for its answer, in seconds. The last goes on for ever.
const WAITS: [u32; 8] = [3, 4, 6, 12, 25, 40, 90, 120];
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
