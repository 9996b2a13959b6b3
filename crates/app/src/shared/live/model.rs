//! The model of a live table's page: the table that this device hosts, or the one it has joined.

use super::network::{Endpoint, Link};
use super::protocol::{Incoming, Outgoing};
use super::{Client, ClientAction, Destination, Host, HostAction, LiveGame, Secret, Standing};
use crate::prelude::*;
use crate::shared::social::party::Guest;

/// A bare address opens a new table, unless this device's own was opened within so many minutes.
const KEPT_MINUTES: u32 = 12 * 60;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Live<G: LiveGame> {
    /// This device's key at any table that it joins derives from it, so an invitation always leads
    /// back to the same seat.
    secret: Secret,
    hosted: Option<Hosted<G>>,
    /// The table that was joined last.
    joined: Option<Client<G>>,
    /// None until the page has told it.
    #[serde(skip)]
    destination: Option<Destination>,
    #[serde(skip)]
    tab: Tab,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Hosted<G: LiveGame> {
    host: Host<G>,
    client: Client<G>,
    /// When its page was last opened, in minutes since 1970.
    opened_at: u32,
}

#[derive(Clone, Copy, Default)]
struct Tab {
    link: Link,
    is_hidden: bool,
    /// Another tab has saved while this one was hidden. Where tabs cannot agree on a leader, as on
    /// plain HTTP, this keeps a forgotten tab from speaking for the one in use.
    is_replaced: bool,
    /// The host has closed the table here, and goes on telling that to whoever asks.
    is_closing: bool,
    /// When the page was opened, in minutes since 1970.
    opened_at: u32,
}

pub enum Action<G: LiveGame> {
    Open(Destination, Time),
    /// Opens a new table.
    Invite(Seed),
    Join {
        wants_seat: bool,
    },
    Host(HostAction<G>),
    Client(ClientAction<G>),
    /// The rest come from the connection.
    Heard(Incoming),
    Link(Link),
    Hidden(bool),
}

impl<G: LiveGame> Live<G> {
    pub fn destination(&self) -> Option<&Destination> {
        self.destination.as_ref()
    }

    pub fn link(&self) -> Link {
        self.tab.link
    }

    fn is_hosting(&self) -> bool {
        let Some(Hosted { host, opened_at, .. }) = &self.hosted else { return false };
        match &self.destination {
            None => false,
            Some(Destination::Join(invitation)) => invitation.code == host.invitation.code,
            Some(Destination::Host(_)) if host.room().is_closed && !self.tab.is_closing => false,
            Some(Destination::Host(_))
                if self.tab.opened_at.saturating_sub(*opened_at) > KEPT_MINUTES =>
            {
                false
            }
            Some(Destination::Host(relays)) => {
                relays.is_empty() || *relays == host.invitation.relays
            }
        }
    }

    fn has_joined(&self) -> bool {
        let Some(Destination::Join(invitation)) = &self.destination else { return false };
        self.joined.as_ref().is_some_and(|client| client.invitation.code == invitation.code)
    }

    /// If the table at this address is this device's own.
    pub fn host(&self) -> Option<&Host<G>> {
        self.hosted.as_ref().filter(|_| self.is_hosting()).map(|hosted| &hosted.host)
    }

    /// The tables that this device could go back to: its own, and the one that it has joined.
    pub fn open_tables(&self) -> impl Iterator<Item = &Client<G>> {
        let own = self.hosted.iter().map(|hosted| &hosted.client);
        own.chain(&self.joined).filter(|client| client.standing() == Standing::Admitted)
    }

    pub fn is_hidden(&self) -> bool {
        self.tab.is_hidden
    }

    /// None until the player has opened or joined the table at this address.
    pub fn client(&self) -> Option<&Client<G>> {
        if self.is_hosting() {
            self.hosted.as_ref().map(|hosted| &hosted.client)
        } else {
            self.joined.as_ref().filter(|_| self.has_joined())
        }
    }

    fn client_mut(&mut self) -> Option<&mut Client<G>> {
        let (is_hosting, has_joined) = (self.is_hosting(), self.has_joined());
        if is_hosting {
            self.hosted.as_mut().map(|hosted| &mut hosted.client)
        } else {
            self.joined.as_mut().filter(|_| has_joined)
        }
    }

    fn host_mut(&mut self) -> Option<&mut Host<G>> {
        let is_hosting = self.is_hosting();
        self.hosted.as_mut().filter(|_| is_hosting).map(|hosted| &mut hosted.host)
    }

    /// Where the page should be connected, if anywhere.
    pub fn endpoint(&self) -> Option<Endpoint> {
        let client = self.client().filter(|_| !self.tab.is_replaced)?;
        let is_wanted = !client.is_done() || self.tab.is_closing;
        let (invitation, secret) = (client.invitation.clone(), client.secret());
        is_wanted.then_some(Endpoint { invitation, secret, is_host: self.is_hosting() })
    }

    /// The message that the relays should have. Each takes the place of the one before.
    pub fn outgoing(&self) -> Option<&Rc<Outgoing>> {
        self.host().map_or_else(|| self.client()?.outgoing(), Host::outgoing)
    }

    fn open_page(&mut self, destination: Destination, now: Time) {
        self.destination = Some(destination);
        self.tab.opened_at = now.minutes;
        if self.is_hosting()
            && let Some(hosted) = &mut self.hosted
        {
            hosted.opened_at = now.minutes;
        }
    }

    fn invite(&mut self, secret: Secret, settings: &Settings) {
        let relays = self.destination.as_ref().map_or(&[][..], Destination::relays).to_vec();
        let options = self.hosted.as_ref().map(|it| it.host.room().options.clone());
        let host = Host::new(secret, relays.clone(), options.unwrap_or_default());
        let mut client = Client::new(host.invitation.clone(), secret, Guest::owner(settings), true);
        client.catch_up();
        self.hosted = Some(Hosted { host, client, opened_at: self.tab.opened_at });
        self.destination = Some(Destination::Host(relays));
        self.tab.is_closing = false;
    }

    fn join(&mut self, wants_seat: bool, settings: &Settings) {
        let Some(Destination::Join(invitation)) = &self.destination else { return };
        if invitation.lacks_relays() && !self.has_joined() || self.is_hosting() {
            return;
        }
        let guest = Guest::owner(settings);
        if !self.has_joined() {
            let secret = self.secret.derive(&invitation.code.secret().bytes());
            self.joined = Some(Client::new(invitation.clone(), secret, guest.clone(), wants_seat));
        }
        if let Some(client) = &mut self.joined {
            client.rejoin(guest, wants_seat);
        }
    }

    fn set_link(&mut self, link: Link) {
        let before = std::mem::replace(&mut self.tab.link, link);
        if !before.is_connected() && link.is_connected() {
            if let Some(host) = self.host_mut() {
                host.owe_update(0);
            }
            if let Some(client) = self.client_mut() {
                client.catch_up();
            }
        }
    }

    /// On the host's device the host and its client hear each other at once.
    fn exchange(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        let is_hosting = self.is_hosting();
        let Some(Hosted { host, client, .. }) = self.hosted.as_mut().filter(|_| is_hosting) else {
            return;
        };
        let mut request = client.take_request();
        // A request, then a share if the answer asks for one.
        for _ in 0..3 {
            if let Some(request) = &request {
                host.hear(request);
            }
            host.flush();
            client.hear(&host.update().as_read_by(&client.key, client.key), settings, cues);
            request = client.take_request();
            if request.is_none() {
                break;
            }
        }
    }
}

impl<G: LiveGame> Model for Live<G> {
    type Action = Action<G>;

    const KEY: SaveKey = G::LIVE;

    fn fresh(entropy: Seed) -> Self {
        Self {
            secret: entropy.into(),
            hosted: None,
            joined: None,
            destination: None,
            tab: Tab::default(),
        }
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        let mut live: Self = serde_json::from_str(data)?;
        if live.hosted.as_mut().is_some_and(|hosted| hosted.host.resume().is_none()) {
            live.hosted = None;
            return Ok(Opened::Salvaged(live));
        }
        Ok(Opened::Whole(live))
    }

    fn save(&self) -> String {
        to_json(self)
    }

    fn is_placeholder(&self) -> bool {
        self.hosted.is_none() && self.joined.is_none()
    }

    fn adopt(&mut self, saved: Self) {
        let tab = Tab { is_replaced: self.tab.is_hidden, ..self.tab };
        *self = Self { destination: self.destination.take(), tab, ..saved };
        let own = self.hosted.iter_mut().map(|hosted| &mut hosted.client);
        own.chain(&mut self.joined).for_each(Client::resume);
    }

    fn reduce(
        &mut self,
        action: Action<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let mut concerns_host = true;
        match action {
            Action::Open(destination, now) => {
                self.open_page(destination, now);
                concerns_host = false;
            }
            Action::Invite(seed) => self.invite(seed.into(), settings),
            Action::Join { wants_seat } => self.join(wants_seat, settings),
            Action::Host(action) => {
                self.tab.is_closing |= matches!(action, HostAction::Close);
                self.host_mut().map_or(Ok(()), |host| host.reduce(action))?;
            }
            Action::Client(action) => {
                let Some(client) = self.client_mut() else { return Ok(()) };
                client.reduce(action, settings, cues)?;
                concerns_host = client.outgoing().is_some();
            }
            Action::Heard(message) => {
                if let Some(host) = self.host_mut() {
                    host.hear(&message);
                } else if let Some(client) = self.client_mut() {
                    client.hear(&message, settings, cues);
                }
            }
            Action::Link(link) => self.set_link(link),
            Action::Hidden(is_hidden) => {
                self.tab.is_hidden = is_hidden;
                self.tab.is_replaced &= is_hidden;
                if let Some(client) = self.client_mut() {
                    client.set_hidden(is_hidden);
                }
            }
        }
        if concerns_host {
            self.exchange(settings, cues);
        }
        Ok(())
    }

    fn due(&self, conditions: &Conditions) -> Due<Action<G>> {
        let mut due = Due::default();
        let Some(client) = self.client() else { return due };
        due.claim_lead();
        if conditions.is_leading && !self.tab.is_replaced {
            let is_online = self.tab.link == Link::Online;
            let host = self.host();
            due.extend(host.map(|it| it.due(is_online)).unwrap_or_default().map(Action::Host));
            due.extend(
                client.due(conditions.settings, is_online && host.is_none()).map(Action::Client),
            );
        }
        due
    }
}
