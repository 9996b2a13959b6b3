//! Showing the round: how far that has got, which seat is open, and what is due next.

use baize::blackjack::{Event, Spot};

use super::scene::{self, Scene};
use super::{Action, Table};
use crate::blackjack::odds::Advise;
use crate::prelude::*;
use crate::shared::settings::PACE;

/// The name of the job that finds a computer player's move.
pub const COMPUTER_JOB: &str = "computer";
/// How long the controls stay shut after a result, so that a late tap bets on nothing.
const REST_MS: u32 = 450;
/// Longer than any payout or celebration in static/areas/blackjack.
const PAYOUT_MS: u32 = 1900;

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The next deal. A mode that has a betting form opens it now.
    BetweenRounds,
    /// Time to pass, a computer player to move, or a stop to be lifted.
    Showing,
    /// A person's move.
    Deciding,
    /// The mode to go on from a finished round. See [`Table::keeping_results`].
    ResultKept,
}

impl Table {
    /// What has been shown so far.
    pub fn scene(&self) -> Scene {
        let seen: Vec<Event> =
            self.shown().iter().map(|&event| self.without_secrets(event)).collect();
        let first =
            self.opening().seats.iter().position(|&it| Some(it) == self.seats.numbered_from);
        let numbered_from = first.unwrap_or_default();
        Scene { numbered_from, ..Scene::after(self.rules(), &self.opening().bankrolls, &seen) }
    }

    /// The cards in the tray. The engine's are gone as soon as its shoe runs dry.
    pub fn discards(&self) -> Vec<Card> {
        if self.events[self.shown().len()..].contains(&Event::DiscardsShuffled) {
            return self.opening().cards.missing(self.rules());
        }
        self.engine().shoe().discards().to_vec()
    }

    pub fn is_end_shown(&self) -> bool {
        self.shown().last() == Some(&Event::RoundOver)
    }

    pub fn stage(&self) -> Stage {
        let is_stopped = self.playback.is_held();
        if is_stopped && self.keeps_results && self.is_round_over() {
            Stage::ResultKept
        } else if is_stopped || self.is_resting || self.coming().is_some() {
            Stage::Showing
        } else if self.person_to_move().is_some() {
            Stage::Deciding
        } else if self.seat_to_move().is_some() {
            Stage::Showing
        } else {
            Stage::BetweenRounds
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.stage() == Stage::BetweenRounds
    }

    /// Stops the showing once so many of the round's events are shown, as for a lesson's question.
    pub fn stop_after(&mut self, events: usize) {
        self.playback.held_at = Some(events);
    }

    pub(super) fn keep_result(&mut self) {
        if self.keeps_results && self.is_round_over() {
            self.stop_after(self.events.len() - 1);
        }
    }

    /// Whether chips are still on their way, which a press would cut short.
    pub fn is_paying(&self) -> bool {
        let settles =
            |event: &Event| matches!(event, Event::Settled { .. } | Event::SideSettled { .. });
        self.shown().iter().skip(self.paid).any(settles)
    }

    pub fn skip_payout(&mut self) {
        self.paid = self.shown().len();
    }

    /// Rises with every sweep of the felt.
    pub fn deal_number(&self) -> u32 {
        self.playback.deal
    }

    /// The person whom the controls serve: the last whose turn was shown, or who was chosen to bet.
    pub fn active_seat(&self) -> usize {
        self.active_seat
    }

    /// Gives the controls to the person in this seat.
    pub fn activate(&mut self, seat: usize) {
        self.active_seat = seat;
    }

    /// Shows this seat largest, and leaves the controls where they are.
    pub fn inspect(&mut self, seat: usize) {
        self.inspected_seat = (seat != self.active_seat).then_some(seat);
    }

    /// Whether another seat is open than the one that must decide.
    pub fn looks_away(&self) -> bool {
        self.inspected_seat.is_some() && self.stage() == Stage::Deciding
    }

    /// Whether an [`Action::Play`] for this seat would be tried now.
    pub fn awaits(&self, seat: usize) -> bool {
        self.stage() == Stage::Deciding && self.seat_to_move() == Some(seat) && !self.looks_away()
    }

    /// The timers, at the player's pace, and the computer players' job.
    pub fn due(&self, conditions: &Conditions) -> Due<Action> {
        // A tab that has lost the lead shows the rest of the round at once.
        let pace =
            if conditions.is_leading { conditions.settings.get(&PACE) } else { Pace::Instant };
        let pause = match self.next_pause(pace) {
            None if self.is_resting => Some(REST_MS),
            None if self.computer_goes_on_alone() => Some(0),
            pause => pause,
        };
        self.due_with_pause(conditions, pause)
    }

    /// Like [`Self::due`], for a mode that says how long it is until the next [`Action::Advance`].
    pub fn due_with_pause(&self, conditions: &Conditions, pause: Option<u32>) -> Due<Action> {
        let mut due = Due::default();
        if let Some(pause) = pause {
            due.timer("advance", self.playback.step, pause, Action::Advance);
        }
        if self.is_paying() {
            due.timer("payout", self.playback.step, PAYOUT_MS, Action::Skip);
        }
        if conditions.is_leading
            && !self.has_stopped_waiting
            && let Some(seat) = self.thinking_computer()
            && let Some(decision) = self.engine().decision()
        {
            let request = JobRequest::new(&Advise(decision, None), move |advice| {
                Action::ComputerPlays { seat, play: advice.by_chart }
            });
            due.job(COMPUTER_JOB, request);
        }
        due
    }

    /// The seat of a computer player whose turn has been shown.
    pub(super) fn thinking_computer(&self) -> Option<usize> {
        if self.coming().is_some() { None } else { self.computer_to_move() }
    }

    pub(super) fn computer_goes_on_alone(&self) -> bool {
        self.has_stopped_waiting && self.thinking_computer().is_some()
    }
}

impl Paced for Table {
    type Event = Event;

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn pause_before(&self, next: Event) -> u32 {
        scene::pause(self.shown(), next, |position| self.controller_at(position).is_computer())
    }

    fn saw(&mut self, event: Event, settings: &Settings, cues: &mut Vec<Cue>) {
        self.is_resting = event == Event::RoundOver;
        self.tell(event, settings, cues);
        if settings.get(&PACE) == Pace::Instant {
            self.skip_payout();
        }
        if let Event::Turn(Spot { seat: position, .. })
        | Event::Offered(position)
        | Event::AskedEarly(position) = event
            && self.controller_at(position).is_local()
        {
            self.active_seat = self.opening().seats[position];
            self.inspected_seat = None;
        }
    }
}
