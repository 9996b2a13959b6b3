//! Writes the casino down, and brings it back by replaying its round.

use baize::blackjack::{Bankroll, Bet, Chips, Move, Round, ShoeMark, Table as Engine};
use serde_json::value::RawValue;

use super::format::{Saved, SavedGame, SavedSeat};
use super::last_shoe::LastShoe;
use super::{Casino, entry, seating};
use crate::blackjack::notation::Notation;
use crate::blackjack::table::Table;
use crate::blackjack::table::seats::{Controller, OWNER, Seat, Seats};
use crate::prelude::*;

impl Casino {
    pub(super) fn to_saved(&self) -> Saved {
        let table = &self.table;
        let saved_seat = |number: usize| {
            let Seat { controller, name, portrait, bet, side_bets, .. } =
                table.seats[number].clone();
            let chips = match controller {
                Controller::Friend => table.chips(number) + self.stake(table.seats.player(number)),
                Controller::Empty
                | Controller::You
                | Controller::Computer
                | Controller::Rival
                | Controller::Remote => Chips::ZERO,
            };
            SavedSeat { controller, name, portrait, bet, side_bets, chips }
        };
        Saved {
            bankroll: self.own_chips(),
            stake: self.stake(OWNER),
            seats: (0..Round::MAX_SEATS).map(saved_seat).collect(),
            away: self.away.clone(),
            offered: table.seats.offered,
            totals: self.statistics.totals.clone(),
            unreviewed: self.statistics.unreviewed().to_vec(),
            game: RawValue::from_string(to_json(&self.saved_game())).ok(),
        }
    }

    fn saved_game(&self) -> SavedGame {
        let engine = self.table.engine();
        let opening = self.table.opening();
        let mut bets = vec![Chips::ZERO; opening.seats.last().map_or(0, |last| last + 1)];
        for (&seat, played) in opening.seats.iter().zip(engine.round().seats()) {
            bets[seat] = played.bet().amount;
        }
        SavedGame {
            rules: engine.rules().to_string(),
            seed: engine.shoe().seed().to_string(),
            shuffled_at: opening.shoe.shuffled_at,
            dealt: opening.shoe.dealt as u32,
            last_shoe: self.last_shoe.as_ref().map(LastShoe::write).unwrap_or_default(),
            bankrolls: opening.bankrolls.iter().map(|bankroll| bankroll.chips()).collect(),
            bets,
            side_bets: entry::side_bets(engine.round()),
            moves: self.table.moves().write(),
            aided: self.coach.aided.clone(),
        }
    }

    /// Replays a save in full. If that fails, or ends at other money than was written, the stakes
    /// are refunded at a new table shuffled by `entropy`.
    pub(super) fn from_saved(saved: Saved, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let seats = checked_seats(&saved).ok_or(SaveError::Damaged)?;
        let adds_up = |casino: &Self| {
            casino.own_chips() == saved.bankroll && casino.stake(OWNER) == saved.stake
        };
        let opened = match saved.game().and_then(|game| Self::replayed(game, &seats)) {
            Some(casino) if adds_up(&casino) => Opened::Whole(casino),
            _ => {
                let refund = |seat: usize| match saved.seats.get(seat) {
                    Some(friend) if friend.controller == Controller::Friend => friend.chips,
                    _ => saved.bankroll + saved.stake,
                };
                let engine = Engine::new(saved.rules().unwrap_or_default(), entropy);
                Opened::Salvaged(Self::new(Table::new(
                    engine.with_separate_shoes(),
                    seats,
                    &refund,
                )))
            }
        };
        Ok(opened.map(|mut casino| {
            casino.away = saved.away;
            casino.statistics.totals = saved.totals;
            casino.statistics.unreviewed = saved.unreviewed;
            casino
        }))
    }

    fn replayed(game: SavedGame, seats: &Seats) -> Option<Self> {
        let mark = ShoeMark { shuffled_at: game.shuffled_at, dealt: game.dealt as usize };
        let engine = Engine::at_mark(game.rules.parse().ok()?, game.seed.parse().ok()?, mark)?;
        let mut engine = engine.with_separate_shoes();
        let bankrolls: Vec<Bankroll> = game.bankrolls.into_iter().map(Bankroll::new).collect();
        engine.set_bankrolls(bankrolls.get(..=Round::MAX_SEATS)?).ok()?;

        // The seats hold the bets for the next round, which need not be this one's.
        let mut as_dealt = seats.clone();
        for (number, seat) in as_dealt.all.iter_mut().enumerate() {
            seat.bet = game.bets.get(number).copied().unwrap_or_default();
        }
        for (position, seat) in as_dealt.betting().into_iter().enumerate() {
            as_dealt[seat].side_bets = game.side_bets.get(position).copied().unwrap_or_default();
        }
        let mut casino = Self::new(Table::with_bankrolls_set(engine, as_dealt));
        if !game.bets.is_empty() || !game.moves.is_empty() {
            casino.replay(&Vec::<Move>::read(&game.moves)?).ok()?;
        }
        casino.table.seats = seats.clone();
        casino.coach.aided = game.aided;
        casino.last_shoe = LastShoe::read(&game.last_shoe);
        Some(casino)
    }

    /// What a player has on the table, not yet settled.
    fn stake(&self, player: usize) -> Chips {
        let seats = self.table.engine().round().seats().iter();
        seats.filter(|seat| seat.bet().player == player).map(|seat| seat.at_stake()).sum()
    }
}

/// None if the seats or any of the money could not have come from play.
fn checked_seats(saved: &Saved) -> Option<Seats> {
    let mut seats = Seats::default();
    for (seat, saved) in seats.all.iter_mut().zip(&saved.seats) {
        let SavedSeat { controller, ref name, portrait, bet, side_bets, .. } = *saved;
        *seat = Seat { controller, name: name.clone(), portrait, bet, side_bets, is_secret: false };
    }
    seats.offer(saved.offered);
    let is_stake = |chips: &Chips| chips.is_whole() && (Chips::ZERO..=Bet::LIMIT).contains(chips);
    let mut money =
        saved.away.iter().map(|friend| friend.chips).chain([saved.bankroll, saved.stake]);
    let is_sound = money.all(|chips| chips >= Chips::ZERO)
        && seats.all.iter().all(|seat| is_stake(&seat.bet) && seat.side_bets.iter().all(is_stake))
        && seating::check(&seats).is_ok();
    is_sound.then_some(seats)
}
