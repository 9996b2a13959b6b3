//! A sitting as JSON, and back again by replaying it.

use baize::blackjack::{Bankroll, Bet, Chips, Move, ShoeMark, Sides, Table};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::entry::Entry;
use super::review::Totals;
use super::sitting::Sitting;
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::table::seats::{Friend, Offered, Party, Place, Who};
use crate::shared::avatar::Portrait;
use crate::shared::save::{Opened, SaveError, to_json};

/// The money stands outside `game`, so that it outlives a broken one.
#[derive(Serialize, Deserialize)]
struct Saved {
    bankroll: Chips,
    stake: Chips,
    seats: Vec<SavedSeat>,
    #[serde(default)]
    bench: Vec<Friend>,
    #[serde(default, skip_serializing_if = "is_unused")]
    offered: Offered,
    totals: Totals,
    unreviewed: Vec<Entry>,
    #[serde(default)]
    game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    #[serde(with = "notation")]
    who: Who,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    portrait: Option<Portrait>,
    /// For the next round.
    bet: Chips,
    #[serde(default, skip_serializing_if = "is_unused")]
    sides: Sides,
    /// A friend's, with any stake.
    chips: Chips,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    /// In full, so that the round replays even if a preset is redefined.
    rules: String,
    seed: String,
    shuffled_at: u64,
    dealt: u32,
    bankrolls: Vec<Chips>,
    /// Each place's bet in this round, up to the last that has one.
    bets: Vec<Chips>,
    /// The side bets of each of its seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sides: Vec<Sides>,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aided: Vec<u16>,
}

fn is_unused<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Sitting {
    pub fn save(&self) -> String {
        let seat = |(place, Place { who, name, portrait, bet, sides }): (usize, &Place)| {
            let chips = match who {
                Who::Friend => self.bankroll(place).chips() + self.stake(self.party.player(place)),
                Who::Empty | Who::You | Who::Computer => Chips::ZERO,
            };
            SavedSeat {
                who: *who,
                name: name.clone(),
                portrait: *portrait,
                bet: *bet,
                sides: *sides,
                chips,
            }
        };
        to_json(&Saved {
            bankroll: self.table.bankrolls()[0].chips(),
            stake: self.stake(0),
            seats: self.party.places.iter().enumerate().map(seat).collect(),
            bench: self.bench.clone(),
            offered: self.party.offered,
            totals: self.totals.clone(),
            unreviewed: self.unreviewed.clone(),
            game: RawValue::from_string(to_json(&SavedGame::of(self))).ok(),
        })
    }

    /// Replays a save in full. If that fails, or ends at other money than was written, the stakes
    /// are refunded at a new table shuffled by `entropy`.
    pub fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let Saved { bankroll, stake, seats, bench, offered, totals, unreviewed, game } =
            serde_json::from_str(data)?;
        let (mut party, mut refunds) = (Party::default(), [bankroll + stake; 8]);
        for ((place, refund), seat) in party.places.iter_mut().zip(&mut refunds[1..]).zip(seats) {
            let SavedSeat { who, name, portrait, bet, sides, chips } = seat;
            (*place, *refund) = (Place { who, name, portrait, bet, sides }, chips);
        }
        party.offer(offered);
        let is_stake = |it: &Chips| it.is_whole() && (Chips::ZERO..=Bet::LIMIT).contains(it);
        let is_bet = |it: &Place| is_stake(&it.bet) && it.sides.iter().all(is_stake);
        if bench.iter().map(|it| it.chips).fold(bankroll.min(stake), Chips::min) < Chips::ZERO
            || !party.places.iter().all(is_bet)
            || party.check().is_err()
        {
            return Err(SaveError::Damaged);
        }

        let game = game.and_then(|game| serde_json::from_str::<SavedGame>(game.get()).ok());
        let adds_up =
            |it: &Self| it.table.bankrolls()[0].chips() == bankroll && it.stake(0) == stake;
        let replayed = game.as_ref().and_then(|game| game.replay(&party)).filter(adds_up);
        let opened = replayed.map(Opened::Whole).unwrap_or_else(|| {
            let rules = game.and_then(|game| game.rules.parse().ok()).unwrap_or_default();
            let refund = |player: usize| Bankroll::new(refunds[player]);
            Opened::Salvaged(Self::seated(Table::new(rules, entropy), party.clone(), refund))
        });
        Ok(opened.map(|sitting| Self { party, bench, totals, unreviewed, ..sitting }))
    }
}

impl SavedGame {
    fn of(sitting: &Sitting) -> Self {
        let Sitting { table, opening, .. } = sitting;
        let mut bets = vec![Chips::ZERO; opening.places.last().map_or(0, |last| last + 1)];
        for (&place, seat) in opening.places.iter().zip(table.round().seats()) {
            bets[place] = seat.bet().amount;
        }
        Self {
            rules: table.rules().to_string(),
            seed: table.shoe().seed().to_string(),
            shuffled_at: opening.shoe.shuffled_at,
            dealt: opening.shoe.dealt as u32,
            bankrolls: opening.bankrolls.iter().map(|it| it.chips()).collect(),
            bets,
            sides: sitting.side_stakes(),
            moves: sitting.moves().write(),
            aided: sitting.aided.clone(),
        }
    }

    fn replay(&self, party: &Party) -> Option<Sitting> {
        let mark = ShoeMark { shuffled_at: self.shuffled_at, dealt: self.dealt as usize };
        let mut table = Table::at_mark(self.rules.parse().ok()?, self.seed.parse().ok()?, mark)?;
        let bankrolls: Vec<Bankroll> = self.bankrolls.iter().copied().map(Bankroll::new).collect();
        table.set_bankrolls(bankrolls.get(..=party.places.len())?).ok()?;

        let mut sitting = Sitting::at(table, party.clone());
        for (place, it) in sitting.party.places.iter_mut().enumerate() {
            it.bet = self.bets.get(place).copied().unwrap_or_default();
        }
        for (seat, place) in sitting.party.betting().into_iter().enumerate() {
            sitting.party.places[place].sides = self.sides.get(seat).copied().unwrap_or_default();
        }
        if !self.bets.is_empty() {
            sitting.deal().ok()?;
        }
        sitting.aided.clone_from(&self.aided);
        let moves = Vec::<Move>::read(&self.moves)?;
        moves.into_iter().try_for_each(|play| sitting.play(play).ok()).map(|()| sitting)
    }
}
