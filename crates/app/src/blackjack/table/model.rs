//! The table: setting it up, dealing and playing a round, and replaying one.

use baize::blackjack::{
    Bankroll, Chart, Chips, Decision, Event, Move, Refusal, Rules, ShoeMark, Table as Engine,
};

use super::narration::{refusal, shortfall};
use super::seats::{Controller, Seats};
use super::side_bets::CardCounts;
use crate::prelude::*;

#[derive(Clone)]
pub struct Table {
    /// The next bets may be changed at any time. Who sits where changes by [`Self::reseat`].
    pub seats: Seats,
    engine: Engine,
    opening: Opening,
    pub(super) events: Vec<Event>,
    pub(super) playback: Playback,
    pub(super) keeps_results: bool,
    pub(super) is_resting: bool,
    /// Whatever the round's first so many events settled is no longer being paid or celebrated.
    pub(super) paid: usize,
    /// How many cards were last swept off the felt.
    pub(super) swept: usize,
    pub(super) active_seat: usize,
    /// Another seat than the active one, which the player has opened to look at.
    pub(super) inspected_seat: Option<usize>,
    /// The player has let the computer finish this round without the worker.
    pub(super) has_stopped_waiting: bool,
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

impl Table {
    /// A table with nothing dealt, where the person in each seat has these `chips`.
    ///
    /// # Panics
    /// If the engine is in the middle of a round.
    pub fn new(mut engine: Engine, seats: Seats, chips: &dyn Fn(usize) -> Chips) -> Self {
        let result = engine.set_bankrolls(&seats.bankrolls(chips));
        assert!(result.is_ok(), "a round is under way");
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

    /// Each finished round stays on show, at `Stage::ResultKept`, until the felt is cleared.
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

    /// Clears the felt between rounds, and seats these players with these `chips`.
    pub fn reseat(&mut self, seats: Seats, chips: &dyn Fn(usize) -> Chips) -> Result<(), Refusal> {
        self.clear_with(seats.bankrolls(chips))?;
        self.seats = seats;
        Ok(())
    }

    /// Clears the felt between rounds, and keeps the players and the shoe.
    pub fn clear(&mut self) -> Result<(), Refusal> {
        self.clear_with(self.engine.bankrolls().to_vec())
    }

    /// Clears the felt between rounds, and gives the player in a seat these chips instead.
    pub fn set_chips(&mut self, seat: usize, chips: Chips) -> Result<(), Refusal> {
        let mut bankrolls = self.engine.bankrolls().to_vec();
        bankrolls[self.seats.player(seat)] = Bankroll::new(chips);
        self.clear_with(bankrolls)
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

    fn clear_with(&mut self, bankrolls: Vec<Bankroll>) -> Result<(), Refusal> {
        self.engine.set_bankrolls(&bankrolls)?;
        self.sweep(Vec::new());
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

    /// The computer players move at once, up to a person's turn. Returns all of the round's moves.
    pub fn play_computers(&mut self, chart: &Chart) -> Result<Vec<Move>, Refusal> {
        while self.computer_to_move().is_some() {
            self.make_move(chart.play(&self.engine).unwrap_or(Move::Stand))?;
        }
        Ok(self.moves())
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
            Action::TapWhileShut => self.playback.step += u32::from(self.is_resting),
            Action::Skip => self.skip_payout(),
        }
        Ok(())
    }

    /// Whether a move is legal for the seat that has the turn, and if not, why not.
    pub fn check(&self, seat: usize, play: Move) -> Result<(), Message> {
        self.engine.check(play).map_err(|reason| {
            // How many chips are missing would tell the bet.
            let is_telling =
                matches!(reason, Refusal::NotEnoughChips { .. }) && self.is_secret(seat);
            if is_telling {
                refusal(Refusal::NotOffered)
            } else {
                shortfall(reason, self.chips(seat))
            }
        })
    }

    /// Without advice, a computer player draws to 17.
    fn play_computer(&mut self, advice: Option<Move>) -> Result<(), Message> {
        let is_low = self.engine.decision().is_some_and(|it| it.question.total().best() < 17);
        let wishes = [advice, Some(Move::Decline), Some(Move::PlayOn), is_low.then_some(Move::Hit)];
        let play = wishes.into_iter().flatten().find(|&play| self.engine.check(play).is_ok());
        self.playback.step += 1;
        self.make_move(play.unwrap_or(Move::Stand)).map_err(refusal)
    }
}

/// These answer for the whole table, and may be ahead of what has been shown.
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

    pub(super) fn controller_at(&self, position: usize) -> Controller {
        self.seats[self.opening.seats[position]].controller
    }
}

/// One type of listener for every caller, so that the page holds one copy of the round's code.
pub fn recorder(events: &mut Vec<Event>) -> impl FnMut(Event) {
    |event| events.push(event)
}
