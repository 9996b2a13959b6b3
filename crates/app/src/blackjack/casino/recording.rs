//! Writes down a round as it ends, and counts it in the totals.

use baize::blackjack::odds::Composition;
use baize::blackjack::{Chips, Event, Seat, SideBet, Sides};
use baize::cards::Card;

use super::entry::{Entry, PastRound, Setup};
use super::sitting::Sitting;
use crate::blackjack::table::seats::Who;
use crate::blackjack::table::side_bets::CardCounts;

impl Sitting {
    pub(super) fn count_if_over(&mut self) {
        if self.table.round().turn().is_none() && self.seats_of(0).next().is_some() {
            self.totals.rounds = self.totals.rounds.saturating_add(1);
            let entry = self.entry();
            self.totals.net += entry.round.net;
            for seat in self.table.round().seats().iter().filter(|seat| seat.bet().player == 0) {
                for (&side, total) in SideBet::ALL.iter().zip(&mut self.totals.sides) {
                    total.staked += seat.bet().side(side);
                    total.net += seat.side_net(side);
                }
            }
            self.unreviewed.push(entry);
        }
    }

    fn entry(&self) -> Entry {
        let (rules, seats) = (*self.table.rules(), self.table.round().seats());
        let places = || self.opening.places.iter().map(|&place| &self.party.places[place]);
        let (full, left) = (
            Composition::decks(rules.decks).counts(),
            Composition::from_iter(self.opening.cards.cards()).counts(),
        );
        let chips = places().zip(seats).map(|(place, seat)| match place.who {
            Who::Computer => Chips::ZERO,
            Who::Empty | Who::You | Who::Friend => {
                self.opening.bankrolls[seat.bet().player].chips()
            }
        });
        let (sides, side_net) = (self.side_stakes(), self.seats_of(0).map(Seat::sides_net).sum());
        Entry {
            setup: Setup {
                rules,
                seats: places().map(|place| place.who).collect(),
                names: places().map(|place| place.name.clone()).collect(),
                standard: None,
            },
            round: PastRound {
                number: self.totals.rounds,
                bets: seats.iter().map(|seat| seat.bet().amount).collect(),
                chips: chips.collect(),
                seen: full.iter().zip(left).map(|(all, left)| all.saturating_sub(left)).collect(),
                cards: self.cards_drawn(),
                moves: self.moves(),
                aided: self.aided.clone(),
                net: self.seats_of(0).map(Seat::net).sum::<Chips>() - side_net,
                side_net,
                unseen: if sides.is_empty() {
                    CardCounts::default()
                } else {
                    self.opening.cards.clone()
                },
                sides,
                bankroll: self.table.bankrolls()[0].chips(),
                reckoning: None,
                slips: None,
                minute: None,
            },
        }
    }

    /// Each seat's side bets in the round, or nothing if there are none.
    pub(super) fn side_stakes(&self) -> Vec<Sides> {
        let mut stakes: Vec<Sides> =
            self.table.round().seats().iter().map(|it| it.bet().sides).collect();
        if stakes.iter().all(|it| *it == Sides::default()) {
            stakes.clear();
        }
        stakes
    }

    /// The finished round's cards in the order that they left the shoe.
    fn cards_drawn(&self) -> Vec<Card> {
        let drawn = |event: &Event| match *event {
            Event::Dealt(_, card) | Event::DealerDealt(card) => Some(card),
            Event::HoleDealt => self.table.round().dealer().cards().get(1).copied(),
            Event::Shuffled
            | Event::DiscardsShuffled
            | Event::PackOpened
            | Event::Bet(_)
            | Event::Offered(_)
            | Event::Peeked
            | Event::Turn(_)
            | Event::Moved(..)
            | Event::HoleTurned(_)
            | Event::InsuranceSettled { .. }
            | Event::Settled { .. }
            | Event::AskedEarly(_)
            | Event::SideSettled { .. }
            | Event::Refunded { .. }
            | Event::RoundOver => None,
        };
        self.events.iter().filter_map(drawn).collect()
    }
}
