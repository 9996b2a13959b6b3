//! The addresses of live tables, and the lists of relays in them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Code;
use crate::prelude::*;
use crate::shared::message::excerpt;

const MOST_RELAYS: usize = 8;
const LONGEST_RELAY: usize = 120;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'/').remove(b'.').remove(b'-');

/// All that it takes to find a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: Code,
    /// Empty for the site's own list.
    pub relays: Vec<String>,
}

impl Invitation {
    pub fn address(&self, page: &Page) -> String {
        let escaped = |relay: &String| utf8_percent_encode(relay, ESCAPED).to_string();
        let relays = Vec::from_iter(self.relays.iter().map(escaped)).join(",");
        // The code comes last, since it alone can tell that a link has been cut short.
        let relays = if relays.is_empty() { relays } else { format!("relay={relays}&") };
        format!("#/{}?{relays}join={}", page.path, self.code)
    }

    /// Whether it came as a bare code, though its table has relays of its own.
    pub fn lacks_relays(&self) -> bool {
        self.code.has_own_relays && self.relays.is_empty()
    }
}

/// What a live table's address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The table that this device hosts, or else a new one with these relays.
    Host(Vec<String>),
    Join(Invitation),
}

impl Destination {
    pub fn read(page: &Page, query: &mut Query) -> Result<Self, Message> {
        let relays = query.take("relay").map(|list| read_relays(&list));
        let code = query.take("join");
        let relays = relays.transpose()?.unwrap_or_default();
        let Some(code) = code else { return Ok(Self::Host(relays)) };
        let code = Code::read(page, &code).map_err(|_| msg!("live-damaged"))?;
        Ok(Self::Join(Invitation { code, relays }))
    }

    pub fn relays(&self) -> &[String] {
        let (Self::Host(relays) | Self::Join(Invitation { relays, .. })) = self;
        relays
    }
}

/// Addresses with commas or spaces between them. One without a scheme is a `wss://` one.
pub fn read_relays(list: &str) -> Result<Vec<String>, Message> {
    let mut relays = Vec::new();
    for text in list.split([',', ' ', '\n', '\r', '\t']).filter(|text| !text.is_empty()) {
        let relay =
            read_relay(text).ok_or_else(|| msg!("relay-unreadable", name = excerpt(text)))?;
        if !relays.contains(&relay) {
            relays.push(relay);
        }
    }
    if (1..=MOST_RELAYS).contains(&relays.len()) {
        Ok(relays)
    } else {
        Err(msg!("relay-count", most = MOST_RELAYS))
    }
}

fn read_relay(text: &str) -> Option<String> {
    let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
    let scheme = scheme.to_ascii_lowercase();
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || ".-_:/[]".contains(letter);
    let is_sound = ["ws", "wss"].contains(&scheme.as_str())
        && rest.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[')
        && rest.chars().all(is_allowed)
        && rest.len() <= LONGEST_RELAY;
    is_sound.then(|| format!("{scheme}://{}", rest.trim_end_matches('/')))
}

/// The site's own list, in which a `#` starts a comment.
pub fn read_relay_file(text: &str) -> Result<Vec<String>, Message> {
    read_relays(&Vec::from_iter(text.lines().filter_map(|line| line.split('#').next())).join(","))
}

/// A page that came over HTTPS can open an unencrypted socket only to its own machine.
pub fn check_relays(relays: &[String], is_page_secure: bool) -> Result<(), Message> {
    let is_local = |rest: &str| {
        let ends = |after: &str| after.is_empty() || after.starts_with([':', '/']);
        ["localhost", "127.0.0.1", "[::1]"]
            .iter()
            .any(|host| rest.strip_prefix(host).is_some_and(ends))
    };
    let is_refused = |relay: &&String| relay.strip_prefix("ws://").is_some_and(|it| !is_local(it));
    match relays.iter().find(is_refused) {
        Some(relay) if is_page_secure => Err(msg!("relay-insecure", name = relay)),
        Some(_) | None => Ok(()),
    }
}
