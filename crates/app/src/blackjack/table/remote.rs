//! A table whose cards are dealt on another device, and become known one move at a time.

use baize::blackjack::{Event, Move};

use super::Table;
use crate::prelude::*;

impl Table {
    /// Shows a move without making it, since the cards that follow are not known yet. Nothing more
    /// happens until another table [takes over](Self::taking_over).
    pub fn announce(&mut self, play: Move, settings: &Settings, cues: &mut Vec<Cue>) {
        if let Some(spot) = self.engine().round().turn() {
            self.events.push(Event::Moved(spot, play));
            self.advance(settings, cues);
            self.stop_after(self.events.len());
        }
    }

    /// This table in place of one with the same round and fewer of its cards, shown as far.
    #[must_use]
    pub fn taking_over(mut self, previous: &Self) -> Self {
        self.playback = previous.playback.clone();
        self.playback.held_at = None;
        if previous.shown().len() > self.events.len() {
            self.playback.rewind(self.events.len());
        }
        self.keep_result();
        self.paid = previous.paid.min(self.shown().len());
        self.swept = previous.swept;
        self.active_seat = previous.active_seat;
        self.inspected_seat = previous.inspected_seat;
        self
    }
}
