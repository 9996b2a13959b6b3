//! The table: dealing and playing a round, showing it at a pace, and replaying it.

use baize::blackjack::{
    Bankroll, Chips, Decision, Event, Move, Refusal, Rules, ShoeMark, Spot, Table as Engine,
};

use super::narration::{refusal, shortfall};
use super::scene::{self, Scene};
use super::seats::{Controller, Seats};
use super::side_bets::CardCounts;
use crate::blackjack::odds::Advise;
use crate::shared::cue::Cue;
use crate::shared::due::{Conditions, Due};
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::pacing::{Paced, Playback};
use crate::shared::settings::{PACE, Pace, Settings};

/// The name of the job that finds a computer player's move.
pub const COMPUTER_JOB: &str = "computer";
/// How long the controls stay shut after a result, so that a late tap bets on nothing.
const REST_MS: u32 = 450;
/// Longer than any payout or celebration in static/areas/blackjack.
const PAYOUT_MS: u32 = 1900;

#[derive(Clone)]
pub struct Table {
    /// The next bets may be changed at any time. Who sits where changes by [`Self::reseat`].
    pub seats: Seats,
    engine: Engine,
    opening: Opening,
    events: Vec<Event>,
    playback: Playback,
    keeps_results: bool,
    is_resting: bool,
    /// Whatever the round's first so many events settled is no longer being paid or celebrated.
    pub(super) paid: usize,
    /// How many cards were last swept off the felt.
    pub(super) swept: usize,
    active_seat: usize,
    /// Another seat than the active one, which the player has opened to look at.
    pub(super) inspected_seat: Option<usize>,
    /// The player has let the computer finish this round without the worker.
    has_stopped_waiting: bool,
}

/// How a round began. With its bets and moves, this is enough to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub shoe: ShoeMark,
    /// The cards that it was dealt from.
    pub cards: CardCounts,
    /// Before the bets.
    pub bankrolls: Vec<Bankroll>,
    /// The seat at each position.
    pub seats: Vec<usize>,
}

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

#[derive(Clone, Debug)]
pub enum Action {
    /// A person's move. It is ignored unless the table is waiting for this seat.
    Play { seat: usize, play: Move },
    /// The worker's move for the computer player in this seat.
    ComputerPlays { seat: usize, play: Move },
    /// Lets the computer finish the round without the worker.
    StopWaiting,
    /// The pause before the next event is over.
    Advance,
    /// A tap on the shut controls, which keeps them shut a little longer.
    TapWhileShut,
    /// Ends the payout and the celebration at once.
    Skip,
}

impl Opening {
    fn of(engine: &Engine, seats: Vec<usize>) -> Self {
        Self {
            shoe: engine.shoe().mark(),
            cards: CardCounts::of(&engine.next_cards()),
            bankrolls: engine.bankrolls().to_vec(),
            seats,
        }
    }
}

// Setting up.
impl Table {
    /// A table with nothing dealt, where the person in each seat has these `chips`.
    ///
    /// # Panics
    /// If the engine is in the middle of a round.
    pub fn new(mut engine: Engine, seats: Seats, chips: &dyn Fn(usize) -> Chips) -> Self {
        engine.set_bankrolls(&seats.bankrolls(chips)).expect("no round is under way");
        Self::with_bankrolls_set(engine, seats)
    }

    /// The same, for an engine whose bankrolls are already those of these seats.
    pub fn with_bankrolls_set(engine: Engine, seats: Seats) -> Self {
        let first_person = seats.taken().find(|&seat| seats[seat].controller.is_local());
        Self {
            active_seat: seats.first_own().or(first_person).unwrap_or_default(),
            seats,
            opening: Opening::of(&engine, Vec::new()),
            engine,
            events: Vec::new(),
            playback: Playback::default(),
            keeps_results: false,
            is_resting: false,
            paid: 0,
            swept: 0,
            inspected_seat: None,
            has_stopped_waiting: false,
        }
    }

    /// You alone, with the usual bankroll and bet.
    pub fn solo(engine: Engine) -> Self {
        Self::new(engine, Seats::default(), &|_| Bankroll::START.chips())
    }

    /// Each finished round stays on show, at [`Stage::ResultKept`], until the felt is cleared.
    #[must_use]
    pub fn keeping_results(mut self) -> Self {
        self.keeps_results = true;
        self.keep_result();
        self
    }

    /// This table in place of `previous`, whose cards are swept away. Whatever has happened here is
    /// still to be shown.
    #[must_use]
    pub fn following(mut self, previous: Option<&Self>) -> Self {
        self.playback = previous.map(|table| table.playback.clone()).unwrap_or_default();
        self.start_showing(previous.map_or(0, |table| table.scene().cards_out));
        self.keep_result();
        self
    }

    /// Stops the showing once so many of the round's events are shown, as for a lesson's question.
    pub fn stop_after(&mut self, events: usize) {
        self.playback.held_at = Some(events);
    }

    /// Clears the felt between rounds, and seats these players with these `chips`.
    pub fn reseat(&mut self, seats: Seats, chips: &dyn Fn(usize) -> Chips) -> Result<(), Refusal> {
        self.engine.set_bankrolls(&seats.bankrolls(chips))?;
        self.seats = seats;
        self.sweep(Vec::new());
        Ok(())
    }

    /// Clears the felt between rounds, and keeps the players and the shoe.
    pub fn clear(&mut self) -> Result<(), Refusal> {
        let bankrolls = self.engine.bankrolls().to_vec();
        self.engine.set_bankrolls(&bankrolls)?;
        self.sweep(Vec::new());
        Ok(())
    }

    /// Clears the felt between rounds, and gives the player in a seat these chips instead.
    pub fn set_chips(&mut self, seat: usize, chips: Chips) -> Result<(), Refusal> {
        let mut bankrolls = self.engine.bankrolls().to_vec();
        bankrolls[self.seats.player(seat)] = Bankroll::new(chips);
        self.engine.set_bankrolls(&bankrolls)?;
        self.clear()
    }

    /// Clears the felt between rounds. Only other rules than those in force bring a new shoe.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        if rules != *self.rules() {
            self.engine.set_rules(rules)?;
        }
        self.clear()?;
        self.seats.keep_within(&rules);
        Ok(())
    }

    /// Begins a round for these seats, which has no events yet.
    fn sweep(&mut self, seats: Vec<usize>) {
        self.start_showing(self.scene().cards_out);
        self.opening = Opening::of(&self.engine, seats);
        self.events.clear();
    }

    fn start_showing(&mut self, swept: usize) {
        self.playback.next_deal();
        self.playback.held_at = None;
        self.swept = swept;
        self.paid = 0;
        self.inspected_seat = None;
        self.has_stopped_waiting = false;
    }

    fn keep_result(&mut self) {
        if self.keeps_results && self.is_round_over() {
            self.stop_after(self.events.len() - 1);
        }
    }
}

// Playing.
impl Table {
    /// Deals to every seat that has a bet. [`Paced::advance`] starts to show it.
    pub fn deal(&mut self) -> Result<(), Refusal> {
        let bets = self.seats.bets();
        self.engine.check_bets(&bets)?;
        self.sweep(self.seats.betting());
        self.engine.deal(&bets, recorder(&mut self.events))?;
        self.keep_result();
        Ok(())
    }

    /// Makes a move for whichever seat has the turn. [`Paced::advance`] starts to show it.
    pub fn make_move(&mut self, play: Move) -> Result<(), Refusal> {
        self.engine.play(play, recorder(&mut self.events))?;
        self.keep_result();
        Ok(())
    }

    /// Deals and makes these moves, as far as they are legal. All of it counts as already shown.
    pub fn replay(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        self.replay_with(moves, &mut |_, _| {})
    }

    /// Like [`Self::replay`], and shows `visit` the table before each legal move.
    pub fn replay_with(
        &mut self,
        moves: &[Move],
        visit: &mut dyn FnMut(&Self, Move),
    ) -> Result<(), Refusal> {
        self.deal()?;
        let played = moves.iter().try_for_each(|&play| {
            self.engine.check(play)?;
            visit(self, play);
            self.make_move(play)
        });
        self.playback = Playback::past(&self.events);
        self.swept = 0;
        self.is_resting = false;
        self.keep_result();
        self.skip_payout();
        self.active_seat = self.person_to_move().unwrap_or(self.active_seat);
        played
    }

    pub fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Play { seat, play } if self.awaits(seat) => {
                self.check(seat, play)?;
                self.make_move(play).map_err(refusal)?;
                self.advance(settings, cues);
            }
            // Nobody plays a hand that they do not see, so the press only brings it back.
            Action::Play { .. } if self.looks_away() => self.inspected_seat = None,
            Action::ComputerPlays { seat, play } if self.thinking_computer() == Some(seat) => {
                self.play_computer(Some(play))?;
            }
            Action::Play { .. } | Action::ComputerPlays { .. } => {}
            Action::StopWaiting => self.has_stopped_waiting = true,
            Action::Advance if self.computer_goes_on_alone() => self.play_computer(None)?,
            Action::Advance => {
                self.is_resting = false;
                self.advance(settings, cues);
            }
            Action::TapWhileShut => self.playback.beat += u32::from(self.is_resting),
            Action::Skip => self.skip_payout(),
        }
        Ok(())
    }

    /// Whether a move is legal for the seat that has the turn, and if not, why not.
    pub fn check(&self, seat: usize, play: Move) -> Result<(), Message> {
        self.engine.check(play).map_err(|reason| shortfall(reason, self.chips(seat)))
    }

    /// Without advice, a computer player draws to 17.
    fn play_computer(&mut self, advice: Option<Move>) -> Result<(), Message> {
        let is_low = self.engine.decision().is_some_and(|it| it.question.total().best() < 17);
        let wishes = [advice, Some(Move::Decline), Some(Move::PlayOn), is_low.then_some(Move::Hit)];
        let play = wishes.into_iter().flatten().find(|&play| self.engine.check(play).is_ok());
        self.playback.beat += 1;
        self.make_move(play.unwrap_or(Move::Stand)).map_err(refusal)
    }

    pub fn skip_payout(&mut self) {
        self.paid = self.shown().len();
    }

    /// Gives the controls to the person in this seat.
    pub fn activate(&mut self, seat: usize) {
        self.active_seat = seat;
    }

    /// Shows this seat large on a small table, and leaves the controls where they are.
    pub fn inspect(&mut self, seat: usize) {
        self.inspected_seat = (seat != self.active_seat).then_some(seat);
    }
}

// What happens by itself.
impl Table {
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
            due.timer("advance", self.playback.beat, pause, Action::Advance);
        }
        if self.is_paying() {
            due.timer("payout", self.playback.beat, PAYOUT_MS, Action::Skip);
        }
        if conditions.is_leading
            && !self.has_stopped_waiting
            && let Some(seat) = self.thinking_computer()
            && let Some(decision) = self.engine.decision()
        {
            let request = JobRequest::new(&Advise(decision, None), move |advice| {
                Action::ComputerPlays { seat, play: advice.by_chart }
            });
            due.job(COMPUTER_JOB, request);
        }
        due
    }

    /// The seat of a computer player whose turn has been shown.
    fn thinking_computer(&self) -> Option<usize> {
        if self.coming().is_some() { None } else { self.computer_to_move() }
    }

    fn computer_goes_on_alone(&self) -> bool {
        self.has_stopped_waiting && self.thinking_computer().is_some()
    }
}

// Looking. These answer for the whole table, and may be ahead of what has been shown.
impl Table {
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub fn rules(&self) -> &Rules {
        self.engine.rules()
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// What has been shown so far.
    pub fn scene(&self) -> Scene {
        Scene::after(&self.opening.bankrolls, self.shown())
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

    pub fn is_dealt(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn is_round_over(&self) -> bool {
        self.events.last() == Some(&Event::RoundOver)
    }

    /// Every move made in the round, by anyone.
    pub fn moves(&self) -> Vec<Move> {
        let made =
            |event: &Event| if let Event::Moved(_, play) = *event { Some(play) } else { None };
        self.events.iter().filter_map(made).collect()
    }

    /// The chips of whoever is in a seat, without what they have at stake.
    pub fn chips(&self, seat: usize) -> Chips {
        self.engine.bankrolls()[self.seats.player(seat)].chips()
    }

    /// Their chips before the round's bets.
    pub fn opening_chips(&self, seat: usize) -> Chips {
        self.opening.bankrolls[self.seats.player(seat)].chips()
    }

    /// The person whom the controls serve: the last whose turn was shown, or who was chosen to bet.
    pub fn active_seat(&self) -> usize {
        self.active_seat
    }

    /// Rises with every sweep of the felt.
    pub fn deal_number(&self) -> u32 {
        self.playback.deal
    }

    pub fn seat_to_move(&self) -> Option<usize> {
        Some(self.opening.seats[self.engine.round().turn()?.seat])
    }

    pub fn person_to_move(&self) -> Option<usize> {
        self.seat_to_move().filter(|&seat| self.seats[seat].controller.is_local())
    }

    pub fn computer_to_move(&self) -> Option<usize> {
        self.seat_to_move().filter(|&seat| self.seats[seat].controller == Controller::Computer)
    }

    /// The decision that a person faces, even while the cards before it are still being shown.
    pub fn decision(&self) -> Option<Decision> {
        self.person_to_move()?;
        self.engine.decision()
    }

    /// Whether an [`Action::Play`] for this seat would be tried now.
    pub fn awaits(&self, seat: usize) -> bool {
        self.stage() == Stage::Deciding && self.seat_to_move() == Some(seat) && !self.looks_away()
    }

    /// Whether another seat is open than the one that must decide.
    pub fn looks_away(&self) -> bool {
        self.inspected_seat.is_some() && self.stage() == Stage::Deciding
    }

    /// Whether chips are still on their way, which a press would cut short.
    pub fn is_paying(&self) -> bool {
        let settles =
            |event: &Event| matches!(event, Event::Settled { .. } | Event::SideSettled { .. });
        self.shown().iter().skip(self.paid).any(settles)
    }

    pub(super) fn controller_at(&self, position: usize) -> Controller {
        self.seats[self.opening.seats[position]].controller
    }
}

impl Paced for Table {
    type Event = Event;

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn show(&self) -> &Playback {
        &self.playback
    }

    fn show_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn pause_before(&self, next: Event) -> u32 {
        scene::pause(self.shown(), next, |position| {
            self.controller_at(position) == Controller::Computer
        })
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
            self.active_seat = self.opening.seats[position];
            self.inspected_seat = None;
        }
    }
}

/// One type of listener for every caller, so that the page holds one copy of the round's code.
pub fn recorder(events: &mut Vec<Event>) -> impl FnMut(Event) {
    |event| events.push(event)
}
