//! Manual calling: who may press Dobon!, and the pause in which they can.
//!
//! The rules ask each player in turn. The table instead waits once for all the people, and then
//! answers for everyone. A press after that, but before the next card, takes those answers back.

use baize::dobon::Event;

use super::Dobon;
use super::live::Play;
use crate::prelude::*;

/// How long the table waits for calls, in milliseconds, whatever the pace.
pub const CALL_TIME: Setting<u32> = Setting {
    name: "call_time",
    values: &[(2000, "2"), (3000, "3"), (5000, "5"), (10_000, "10")],
    default: 2000,
};

impl Dobon {
    /// The people at this device who may call on the card in view, or have just done so.
    pub(super) fn possible_callers(&self) -> Vec<u8> {
        let play = open_play(self.shown()).filter(|&play| Some(play) == open_play(self.events()));
        self.others_than(play)
    }

    /// Whether the table is waiting for calls. It does not while a guest's cards are showing.
    pub(super) fn is_pausing_for_calls(&self) -> bool {
        let is_held_up = self.holder.is_some() || self.waits_for_host();
        self.session.awaits_calls() && self.coming().is_none() && !is_held_up
    }

    /// Whether that pause has been made for the card in view.
    pub(super) fn has_paused_for_calls(&self) -> bool {
        let play = open_play(self.shown()).filter(|_| self.session.rules().manual_calling);
        self.live.is_some() && play.is_some() || !self.others_than(play).is_empty()
    }

    /// How long it lasts, which depends on no card.
    pub fn call_time(&self, settings: &Settings) -> u32 {
        if let Some(live) = &self.live {
            return live.call_time();
        }
        let have_all_called =
            self.possible_callers().iter().all(|seat| self.callers.contains(seat));
        if have_all_called { 0 } else { settings.get(&CALL_TIME) }
    }

    pub(super) fn press_dobon(&mut self, seat: u8) -> Result<(), Message> {
        if !self.possible_callers().contains(&seat) {
            return Err(msg!("dobon-no-call"));
        }
        if let Some(Event::Turn(..)) = self.events().last() {
            self.session.reopen_calls();
            self.playback.rewind(self.events().len());
            self.cover();
        }
        self.callers.push(seat);
        self.tell_host(Play::Call);
        Ok(())
    }

    pub(super) fn settle_calls(&mut self) {
        if self.live.is_some() {
            return self.expect_no_calls();
        }
        self.before = Some(self.session.clone());
        self.session.settle_calls(&std::mem::take(&mut self.callers));
        self.playback.step += 1;
    }

    fn others_than(&self, play: Option<(usize, u8)>) -> Vec<u8> {
        let Some((_, player)) = play.filter(|_| self.session.rules().manual_calling) else {
            return Vec::new();
        };
        self.seats().local().filter(|&seat| seat != player).collect()
    }
}

/// The latest play, if no card has moved since: the place of its first event, and who made it.
pub(super) fn open_play(events: &[Event]) -> Option<(usize, u8)> {
    let is_quiet = |event: &Event| {
        matches!(event, Event::Reach(_) | Event::Skipped(_) | Event::Reversed | Event::Turn(..))
    };
    let last = events.iter().rposition(|event| !is_quiet(event))?;
    let Event::Played(player, _) = events[last] else { return None };
    let before = events[..last].iter().rposition(|event| !matches!(event, Event::Played(..)))?;
    Some((before + 1, player))
}
