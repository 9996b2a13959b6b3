//! Tells a tap of its own from one that was meant for what came before, by times alone.

use serde::{Deserialize, Serialize};

const DOUBLE_TAP_MS: f64 = 300.0;
/// Less on a control that has not changed, where brisk play comes close to a double tap.
const SAME_CONTROL_MS: f64 = 250.0;
/// How long a finger may go on drumming where a control was, before it means the new one.
const DRUMMING_MS: f64 = 1000.0;
const SAME_PLACE_PX: f64 = 30.0;
/// Longer than it takes to notice that the turn has passed.
const PAUSE_MS: f64 = 1000.0;
/// Presses that come closer together than this are one run of tapping.
const QUIET_MS: f64 = 500.0;
const LONGEST_PAUSE_MS: f64 = 3000.0;

/// A pointer going down or coming up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Touch {
    pub ms: f64,
    pub x: f64,
    pub y: f64,
}

/// What a press is on, compared with the last tap that counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Both are made for tapping again and again, as chips are.
    Repeating,
    Same,
    Other,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Taps {
    last: Option<Touch>,
    counted_at: f64,
}

impl Taps {
    /// Whether a press only continues the last gesture.
    pub fn is_echo(&self, press: Touch, target: Target) -> bool {
        let is_near = |last: Touch| {
            let distance = (press.x - last.x).abs().max((press.y - last.y).abs());
            distance <= SAME_PLACE_PX && press.ms - last.ms < DOUBLE_TAP_MS
        };
        let lasts = match target {
            Target::Repeating => return false,
            Target::Same => SAME_CONTROL_MS,
            Target::Other => DRUMMING_MS,
        };
        self.last.is_some_and(is_near) && press.ms - self.counted_at < lasts
    }

    pub fn release(&mut self, release: Touch, was_echo: bool) {
        self.last = Some(release);
        if !was_echo {
            self.counted_at = release.ms;
        }
    }
}

/// The moment after the turn passes, in which a press is still meant for whoever had it.
#[derive(Clone, Copy, Debug)]
pub struct Pause {
    began: f64,
    ends: f64,
}

impl Pause {
    pub fn begin(now: f64) -> Self {
        Self { began: now, ends: now + PAUSE_MS }
    }

    /// It outlasts a finger that goes on tapping, but not for ever.
    pub fn press(&mut self, now: f64) {
        if now < self.ends {
            // `clamp` would bring the formatting of floats, for its panic, into every page.
            self.ends = self.ends.max(now + QUIET_MS).min(self.began + LONGEST_PAUSE_MS);
        }
    }

    /// The milliseconds left, unless it is over.
    pub fn left(self, now: f64) -> Option<u32> {
        (now < self.ends).then(|| (self.ends - now).ceil() as u32)
    }
}
