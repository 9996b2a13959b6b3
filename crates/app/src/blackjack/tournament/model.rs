//! The party game, round by round: bets in turn, the deal, and a first seat that moves on.

use std::ops::Range;

use baize::blackjack::{Bankroll, Chips, Round, Rules, Table as Engine};

use super::format::{self, Saved, Terms};
use super::standings::is_broke;
use crate::blackjack::notation::Notation;
use crate::blackjack::table::betting::{self, BettingForm};
use crate::blackjack::table::seats::{Controller, Seat, Seats};
use crate::blackjack::table::{self, Stage, Table};
use crate::prelude::*;
use crate::shared::avatar::{Avatar, tell_apart};
use crate::shared::social::party::{FEWEST_GUESTS, Guest, PartyGame};

/// The numbers of rounds that the form offers.
pub const LENGTHS: [u8; 4] = [3, 5, 10, 20];
pub const USUAL_LENGTH: u8 = 5;
const FIRST_BET: Chips = Chips::whole(50);

#[derive(Clone)]
pub struct Tournament {
    pub terms: Terms,
    seed: Seed,
    /// From 1.
    pub round: u8,
    pub table: Table,
    pub form: BettingForm,
    /// The players have gone on from the last round's cards to the final standings.
    pub shows_winner: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(table::Action),
    Bet(betting::Action),
    OpenSeat(usize),
    /// Hands the betting form to whoever bets next.
    NextBettor,
    Deal,
    NextRound,
    ShowWinner,
    PlayAgain(Seed),
}

/// Anyone may press Deal, so no bet carries over that would risk half of its owner's chips, or
/// leave them out again.
fn carried_bet(bet: Chips, chips: Chips) -> Chips {
    match bet {
        Chips::ZERO => FIRST_BET,
        _ if bet + bet >= chips => bet.min(FIRST_BET),
        _ => bet,
    }
}

impl Tournament {
    pub fn new(terms: Terms, seed: Seed) -> Self {
        let chips = [Bankroll::START.chips(); Round::MAX_SEATS];
        Self::before_bets(terms, seed, 1, &chips, &[FIRST_BET; Round::MAX_SEATS])
    }

    /// The start of a round, where each guest has these `chips`. Every round has a fresh shoe.
    fn before_bets(terms: Terms, seed: Seed, round: u8, chips: &[Chips], bets: &[Chips]) -> Self {
        let mut seats = Seats::empty();
        for (seat, Guest { name, portrait }) in terms.guests.iter().cloned().enumerate() {
            let bet = bets[seat].min(Chips::whole(chips[seat].whole_part()));
            let portrait = Some(portrait);
            seats[seat] = Seat { name, portrait, ..Seat::new(Controller::Friend, bet) };
        }
        seats.first = usize::from(round - 1) % terms.guests.len();
        let mut random = Random::resume(seed, u64::from(round) << 32);
        let engine = Engine::new(terms.rules, Seed::new([0; 32].map(|_| random.below(256) as u8)));
        let table = Table::new(engine, seats, &|seat| chips[seat]).keeping_results();
        let form = BettingForm::default();
        let mut game = Self { terms, seed, round, table, form, shows_winner: false };
        game.table.activate(game.first_bettor());
        game
    }

    pub(super) fn seats(&self) -> Range<usize> {
        0..self.terms.guests.len()
    }

    pub fn name(&self, seat: usize) -> Message {
        self.table.seats.person_name(seat)
    }

    /// By seat.
    pub fn avatars(&self) -> Vec<Avatar> {
        tell_apart(self.seats().map(|seat| self.terms.guests[seat].avatar(seat)).collect())
    }

    /// Those who came to the round with a chip to bet, from the first seat on.
    pub fn bettors(&self) -> Vec<usize> {
        let in_order =
            self.seats().map(|step| (self.table.seats.first + step) % self.seats().len());
        in_order.filter(|&seat| !is_broke(self.table.opening_chips(seat))).collect()
    }

    fn first_bettor(&self) -> usize {
        self.bettors().first().copied().unwrap_or_default()
    }

    /// Whoever bets after the one who has the form now.
    pub fn next_bettor(&self) -> Option<usize> {
        self.bettors().into_iter().skip_while(|&seat| seat != self.table.active_seat()).nth(1)
    }

    /// A sentence for each of those who have chips and bet none, but for whoever is still choosing.
    pub fn sitting_out(&self) -> Option<Message> {
        let is_choosing = |seat| self.table.is_between_rounds() && seat == self.table.active_seat();
        let mut lines = Vec::new();
        for seat in self.bettors() {
            if self.table.seats[seat].bet == Chips::ZERO && !is_choosing(seat) {
                lines.push(msg!("party-sits-out", name = self.name(seat)));
            }
        }
        (!lines.is_empty()).then_some(Message::Joined(lines, " "))
    }

    pub(super) fn shows_result(&self) -> bool {
        self.table.stage() == Stage::ResultKept
    }

    /// The felt has room for one result, and it goes to whoever did best in the round.
    fn turn_to_round_winner(&mut self) {
        let gain = |&seat: &usize| self.table.chips(seat) - self.table.opening_chips(seat);
        if let Some(best) = self.table.opening().seats.iter().copied().max_by_key(gain) {
            self.table.activate(best);
        }
    }

    fn bet(&mut self, action: betting::Action, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.form.reduce(&mut self.table, action, cues).map_err(|reason| self.reword(reason))
    }

    /// The form's own words for too large a bet would offer a reset.
    fn reword(&mut self, reason: Message) -> Message {
        if !std::mem::take(&mut self.form.is_overdrawn) {
            return reason;
        }
        let seat = self.table.active_seat();
        msg!("party-overdrawn", name = self.name(seat), chips = self.table.chips(seat))
    }

    fn open_seat(&mut self, seat: usize) -> Result<(), Message> {
        if self.table.is_between_rounds() && !self.bettors().contains(&seat) {
            return Err(msg!("party-out", name = self.name(seat)));
        }
        self.form.open_seat(&mut self.table, seat);
        Ok(())
    }

    fn pass_form_on(&mut self, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.bet(betting::Action::Accept, cues)?;
        let next = self.next_bettor().unwrap_or(self.first_bettor());
        self.open_seat(next)?;
        cues.push(Cue::Say(msg!("party-bet", name = self.name(next))));
        Ok(())
    }

    fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.form.deal(&mut self.table).map_err(|reason| self.reword(reason))?;
        self.table.advance(settings, cues);
        cues.extend(self.sitting_out().map(Cue::Say));
        Ok(())
    }

    fn next_round(&mut self, cues: &mut Vec<Cue>) {
        let chips: Vec<Chips> = self.seats().map(|seat| self.table.chips(seat)).collect();
        let bets: Vec<Chips> =
            self.seats().map(|seat| carried_bet(self.table.seats[seat].bet, chips[seat])).collect();
        let next = Self::before_bets(self.terms.clone(), self.seed, self.round + 1, &chips, &bets);
        *self = Self { table: next.table.following(Some(&self.table)), ..next };
        cues.push(Cue::Say(msg!("round-of", round = self.round, rounds = self.terms.rounds)));
    }

    /// Deals, and makes the moves of a save. None if they cannot be made with these cards.
    fn replayed(mut self, moves: Option<String>) -> Option<Self> {
        if let Some(moves) = moves {
            self.table.replay(&Vec::read(&moves)?).ok()?;
        }
        if self.shows_result() {
            self.turn_to_round_winner();
        }
        Some(Self { shows_winner: self.is_over(), ..self })
    }
}

impl PartyGame for Tournament {
    const PARTY: SaveKey = format::KEY;
}

impl Model for Tournament {
    type Action = Action;

    const KEY: SaveKey = format::KEY;

    fn fresh(entropy: Seed) -> Self {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, FEWEST_GUESTS.into());
        Self::new(Terms { guests, rounds: USUAL_LENGTH, rules: Rules::default() }, entropy)
    }

    /// If the round no longer replays, it starts again with the chips that it began with.
    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let saved: Saved = serde_json::from_str(data)?;
        if !saved.is_sound() {
            return Err(SaveError::Damaged);
        }
        let Saved { terms, seed, round, chips, bets, moves, .. } = saved;
        let start = |seed| Self::before_bets(terms.clone(), seed, round, &chips, &bets);
        let replayed = seed.parse().ok().and_then(|seed| start(seed).replayed(moves));
        Ok(replayed.map_or_else(|| Opened::Salvaged(start(entropy)), Opened::Whole))
    }

    fn save(&self) -> String {
        to_json(&Saved {
            terms: self.terms.clone(),
            seed: self.seed.to_string(),
            round: self.round,
            chips: self.seats().map(|seat| self.table.opening_chips(seat)).collect(),
            bets: self.seats().map(|seat| self.table.seats[seat].bet).collect(),
            moves: self.table.is_dealt().then(|| self.table.moves().write()),
            over: self.is_over(),
        })
    }

    /// If another tab ends the game, this one shows the last cards before the winner.
    fn adopt(&mut self, saved: Self) {
        *self = Self { shows_winner: self.shows_winner && saved.shows_winner, ..saved };
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        self.table.due(conditions).map(Action::Table)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let showed_result = self.shows_result();
        match action {
            Action::Table(action) => self.table.reduce(action, settings, cues)?,
            Action::Bet(action) => self.bet(action, cues)?,
            Action::OpenSeat(seat) => self.open_seat(seat)?,
            Action::NextBettor if self.table.is_between_rounds() => self.pass_form_on(cues)?,
            Action::Deal if self.table.is_between_rounds() => self.deal(settings, cues)?,
            Action::NextRound if showed_result && !self.is_over() => self.next_round(cues),
            Action::ShowWinner => self.shows_winner = self.is_over(),
            Action::PlayAgain(seed) if self.is_over() => {
                *self = Self::new(self.terms.clone(), seed);
            }
            // Sent a moment too late, or twice.
            Action::NextBettor | Action::Deal | Action::NextRound | Action::PlayAgain(_) => {}
        }
        if self.shows_result() && !showed_result {
            self.turn_to_round_winner();
            self.tell_standings(cues);
        }
        Ok(())
    }
}
