//! As much of Nostr's NIP-01 as a table needs: a signed event, and what goes to and from a relay.

use base16ct::lower;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::cipher::{Identity, is_signed};
use crate::prelude::*;
use crate::shared::live::{Bytes, PublicKey, Secret};

/// Among those that relays pass on and do not keep.
const KIND: u32 = 28_221;

/// The parts of an event that vary. Its kind and tags are known, so they are checked by its id.
#[derive(Deserialize)]
pub struct Event<'a> {
    pub id: &'a str,
    pubkey: &'a str,
    created_at: u64,
    /// Some relays escape its slashes.
    pub content: String,
    sig: &'a str,
}

fn id_of(pubkey: &str, created_at: u64, topic: &str, content: &str) -> Bytes {
    Sha256::digest(format!(r#"[0,"{pubkey}",{created_at},{KIND},[["t","{topic}"]],"{content}"]"#))
        .into()
}

fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    (lower::decode(text, &mut bytes).ok()?.len() == N).then_some(bytes)
}

impl Event<'_> {
    /// Who signed it for this topic, if anyone did.
    pub fn author(&self, topic: &str) -> Option<PublicKey> {
        let id = id_of(self.pubkey, self.created_at, topic, &self.content);
        let key = from_hex(self.pubkey)?;
        (from_hex(self.id) == Some(id) && is_signed(&key, &id, &from_hex(self.sig)?)).then_some(key)
    }
}

/// The frame that publishes an event. `content` must need no escapes in JSON.
pub fn publish(
    identity: &Identity,
    topic: &str,
    content: &str,
    created_at: u64,
    random: &Secret,
) -> Option<String> {
    let pubkey = lower::encode_string(&identity.public_key());
    let id = id_of(&pubkey, created_at, topic, content);
    let sig = lower::encode_string(&identity.sign(&id, random)?);
    let id = lower::encode_string(&id);
    Some(format!(
        r#"["EVENT",{{"id":"{id}","pubkey":"{pubkey}","created_at":{created_at},"kind":{KIND},"tags":[["t","{topic}"]],"content":"{content}","sig":"{sig}"}}]"#
    ))
}

/// Some relays keep events for a few minutes, and would otherwise send them all.
pub fn subscribe(topic: &str) -> String {
    format!(r##"["REQ","table",{{"kinds":[{KIND}],"#t":["{topic}"],"limit":1}}]"##)
}

/// What a relay says.
pub enum Frame<'a> {
    Event(Event<'a>),
    Subscribed,
    Unsubscribed,
    Accepted,
    RateLimited,
    Refused,
}

impl<'a> Frame<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let parts: Vec<&str> = parts.into_iter().map(RawValue::get).collect();
        Some(match parts[..] {
            [r#""EVENT""#, _, event] => Self::Event(serde_json::from_str(event).ok()?),
            [r#""EOSE""#, ..] => Self::Subscribed,
            [r#""CLOSED""#, ..] => Self::Unsubscribed,
            [r#""OK""#, _, "true", ..] => Self::Accepted,
            [r#""OK""#, _, _, reason] if reason.starts_with(r#""rate-limited"#) => {
                Self::RateLimited
            }
            [r#""OK""#, ..] => Self::Refused,
            _ => return None,
        })
    }
}
