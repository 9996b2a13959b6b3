//! Pacing: the rules settle a move at once, and the player then sees its events one by one.

use super::cue::Cue;
use super::settings::{PACE, Pace, Settings};

/// How far the showing of a round has got.
#[derive(Clone, Default)]
pub struct Playback {
    /// How many of the round's events the player has seen.
    shown: usize,
    /// Rises with every step, and restarts the timer for the next.
    pub step: u32,
    /// Rises with every deal, to tell one round's cards from the next's.
    pub deal: u32,
    /// The showing stops after so many events, as when a lesson asks what comes next.
    pub held_at: Option<usize>,
}

impl Playback {
    /// A round that is opened with these events behind it.
    pub fn past<E>(events: &[E]) -> Self {
        Self { shown: events.len(), ..Self::default() }
    }

    pub fn is_held(&self) -> bool {
        self.held_at.is_some_and(|at| self.shown >= at)
    }

    /// For a round that has been taken back to so many events.
    pub fn rewind(&mut self, events: usize) {
        self.shown = self.shown.min(events);
        self.step += 1;
    }

    pub fn next_deal(&mut self) {
        self.shown = 0;
        self.deal += 1;
    }
}

/// A game whose events take time to show.
pub trait Paced {
    type Event: Copy;

    /// All of the round's events so far.
    fn events(&self) -> &[Self::Event];
    fn playback(&self) -> &Playback;
    fn playback_mut(&mut self) -> &mut Playback;
    /// The pause before the first event not yet shown, in milliseconds at the normal pace.
    fn pause_before(&self, next: Self::Event) -> u32;
    /// Takes note of an event that has just been shown, and tells it.
    fn saw(&mut self, event: Self::Event, settings: &Settings, cues: &mut Vec<Cue>);

    fn shown(&self) -> &[Self::Event] {
        &self.events()[..self.playback().shown]
    }

    fn coming(&self) -> Option<Self::Event> {
        if self.playback().is_held() {
            None
        } else {
            self.events().get(self.playback().shown).copied()
        }
    }

    /// How long until the next event, if one is still to be shown.
    fn next_pause(&self, pace: Pace) -> Option<u32> {
        self.coming().map(|next| pace.scale(self.pause_before(next)))
    }

    /// Shows the next event, and all that follow it without a pause.
    fn advance(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        self.playback_mut().step += 1;
        while let Some(event) = self.coming() {
            self.playback_mut().shown += 1;
            self.saw(event, settings, cues);
            if self.next_pause(settings.get(&PACE)) != Some(0) {
                break;
            }
        }
    }
}
