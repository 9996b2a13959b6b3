//! How long each of a round's events is in view, and what is said of it.

use baize::dobon::{Event, Move};

use super::{Dobon, Seats, SeenEvent, narration};
use crate::prelude::*;

const RIVAL_MS: u32 = 950;
const DEAL_MS: u32 = 45;
const DRAW_MS: u32 = 280;
const EFFECT_MS: u32 = 450;
const CALL_MS: u32 = 1900;

impl Paced for Dobon {
    type Event = Event;

    fn events(&self) -> &[Event] {
        self.round().events()
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn pause_before(&self, next: Event) -> u32 {
        pause(self.shown(), next, self.seats(), self.has_paused_for_calls())
    }

    fn saw(&mut self, event: Event, settings: &Settings, cues: &mut Vec<Cue>) {
        // Everyone near a shared device hears it, so there nobody's cards are spoken.
        let event = SeenEvent::new(event, self.seats().owner());
        let scene = self.scene();
        let players = self.seats().players(settings);
        cues.extend(narration::sentence(event, &scene, &players).map(Cue::Say));
        cues.extend(narration::sound(event, &scene, &players).map(Cue::Play));
        if scene.can(Move::Call) {
            cues.push(Cue::Say(msg!("dobon-may-call")));
        }
    }
}

/// How long to wait, at the normal pace, before showing `next` after the events `shown`.
pub(super) fn pause(
    shown: &[Event],
    next: Event,
    seats: &Seats,
    has_paused_for_calls: bool,
) -> u32 {
    let Some(&last) = shown.last() else { return 0 };
    match (last, next) {
        (Event::Turn(seat, _), _) if !seats.is_computer(seat) => 0,
        (Event::Called(_) | Event::Countered(_), _) => CALL_MS,
        (Event::Turn(..), _) if has_paused_for_calls => 0,
        (Event::Turn(..) | Event::FalseCall(_), _) | (_, Event::Ended) => RIVAL_MS,
        (Event::Played(..), Event::Played(..)) => DRAW_MS,
        (_, Event::Dealt(..)) => DEAL_MS,
        (_, Event::Drew(..) | Event::Opened(_) | Event::Reshuffled) => DRAW_MS,
        (_, Event::Played(..) | Event::Called(_) | Event::UncalledLastCard(_)) => 2 * DRAW_MS,
        (Event::Skipped(_) | Event::Reversed | Event::Passed(_), _) => EFFECT_MS,
        (_, Event::Turn(..) | Event::Reach(_) | Event::Penalised(..) | Event::Passed(_))
        | (_, Event::Skipped(_) | Event::Reversed | Event::Countered(_) | Event::FalseCall(_)) => 0,
    }
}
