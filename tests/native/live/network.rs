//! Relays that behave as strfry does, behind a network that can lose, delay and repeat events.

use std::collections::BTreeMap;

use baize::cards::Random;
use serde_json::{Value, json};

/// The true time at the start, in seconds since 1970.
pub const START: u64 = 1_800_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    /// Of a hundred events on their way to a device.
    pub lost: u32,
    pub repeated: u32,
    /// An event takes up to so many milliseconds longer than the next, which may overtake it.
    pub jitter_ms: u32,
    /// How many events a relay takes in any minute, from all devices together.
    pub rate_limit: Option<usize>,
}

/// A device, the relay, and a number that no other socket has.
pub type SocketId = (usize, usize, u32);

#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    pub subscriptions: BTreeMap<SocketId, String>,
    /// When each event came that it took, and every frame that it was sent.
    pub accepted: Vec<u64>,
    pub frames: Vec<String>,
}

impl Relay {
    /// The frames that it answers with, each with the socket and an extra delay.
    pub fn hear(
        &mut self,
        from: SocketId,
        frame: &str,
        now: u64,
        faults: Faults,
        random: &mut Random,
    ) -> Vec<(SocketId, String, u64)> {
        let parts: Value = serde_json::from_str(frame).unwrap();
        let reply = |value: Value| vec![(from, value.to_string(), 0)];
        self.frames.push(frame.into());
        if parts[0] == "REQ" {
            self.subscriptions.insert(from, parts[2]["#t"][0].as_str().unwrap().into());
            return reply(json!(["EOSE", parts[1]]));
        }
        let event = &parts[1];
        let age = (START + now / 1000) as i64 - event["created_at"].as_i64().unwrap();
        let recent = self.accepted.iter().rev().take_while(|&&time| time + 60_000 > now).count();
        if !(-900..=60).contains(&age) {
            return reply(json!(["OK", event["id"], false, "invalid: created_at is out of range"]));
        } else if faults.rate_limit.is_some_and(|most| recent >= most) {
            return reply(json!(["OK", event["id"], false, "rate-limited: slow down"]));
        }
        self.accepted.push(now);
        let mut replies = reply(json!(["OK", event["id"], true, ""]));
        for (&socket, _) in
            self.subscriptions.iter().filter(|(_, topic)| event["tags"][0][1] == **topic)
        {
            let copies = 1 + u32::from(random.below(100) < faults.repeated);
            for _ in 0..copies {
                if random.below(100) >= faults.lost {
                    let delay = random.below(faults.jitter_ms + 1).into();
                    replies.push((socket, json!(["EVENT", "table", event]).to_string(), delay));
                }
            }
        }
        replies
    }
}
