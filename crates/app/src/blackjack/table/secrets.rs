//! Secret bets. Until the round is paid, everything that is shown takes one for a bet of nothing.

use baize::blackjack::{Bet, Chips, Event, Spot};

use super::Table;
use crate::prelude::*;

impl Table {
    /// Whether the amount of this seat's bet is still being kept from the players.
    pub fn is_secret(&self, seat: usize) -> bool {
        let is_paid = self.is_round_over() && self.shown().len() + 1 >= self.events.len();
        self.seats[seat].is_secret && !is_paid
    }

    /// An amount that comes from the bet at this position, as it may be told.
    pub(super) fn told(&self, position: usize, amount: Message) -> Message {
        if self.is_secret(self.opening().seats[position]) { msg!("secret-amount") } else { amount }
    }

    pub(super) fn without_secrets(&self, mut event: Event) -> Event {
        let seats = &self.opening().seats;
        let (seat, amount) = match &mut event {
            Event::Bet(Bet { player, amount, .. }) => {
                (seats.iter().find(|&&seat| self.seats.player(seat) == *player), amount)
            }
            Event::Settled { spot: Spot { seat: position, .. }, net: amount, .. }
            | Event::InsuranceSettled { seat: position, net: amount }
            | Event::Refunded { seat: position, amount } => (seats.get(*position), amount),
            // A tournament has no side bets.
            Event::Shuffled
            | Event::DiscardsShuffled
            | Event::PackOpened
            | Event::Dealt(..)
            | Event::DealerDealt(_)
            | Event::HoleDealt
            | Event::Offered(_)
            | Event::Peeked
            | Event::Turn(_)
            | Event::Moved(..)
            | Event::HoleTurned(_)
            | Event::RoundOver
            | Event::AskedEarly(_)
            | Event::SideSettled { .. } => return event,
        };
        if seat.is_some_and(|&seat| self.is_secret(seat)) {
            *amount = Chips::ZERO;
        }
        event
    }
}
