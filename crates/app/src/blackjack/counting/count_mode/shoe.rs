//! One shoe of a rehearsal, written down round by round, from which it can be dealt again.

use baize::blackjack::{Bankroll, Chips, Move, Round, Table};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use super::record::Speed;
use crate::blackjack::casino::sitting::Sitting;
use crate::blackjack::counting::lab::plan::{Field, Plan};
use crate::blackjack::counting::lab::rungs::{Stake, stakes};
use crate::blackjack::notation;
use crate::blackjack::table::seats::{Party, Place, Who};

/// Of the greatest bet, which no shoe can take: a rehearsal never ends for lack of chips.
const BETS_IN_HAND: i64 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shoe {
    /// With its bets written out.
    #[serde(with = "notation")]
    pub plan: Plan,
    #[serde(with = "notation")]
    pub seed: Seed,
    pub others: u8,
    /// The slowest at which any of it was dealt.
    pub speed: Speed,
    pub rounds: Vec<Played>,
    /// The running count that the player now holds, in halves, and what they mean to put down.
    pub said: i32,
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The running count that the player held before it.
    pub said: i32,
    pub stake: Stake,
    /// Everyone's.
    #[serde(with = "notation")]
    pub moves: Vec<Move>,
}

/// In a round that is dealt again.
#[derive(Clone, Copy)]
pub enum Moment {
    Betting,
    /// Before this move.
    Playing(Move),
    /// After the last that is written down.
    Over,
}

impl Shoe {
    /// None for a plan with no bets, or a table with nothing to count.
    pub fn new(plan: Plan, others: u8, speed: Speed, seed: Seed) -> Option<Self> {
        let said = plan.method.system.start(plan.rules.decks);
        let mut shoe = Self {
            plan,
            seed,
            others,
            speed,
            rounds: Vec::new(),
            said,
            stake: Stake { hands: 1, bet: 0 },
        };
        shoe.stake = *shoe.choices().first().filter(|_| shoe.plan.rules.shuffle_at > 0)?;
        Some(shoe)
    }

    /// The plan's stake at each step of its ladder.
    pub fn stakes(&self) -> Vec<Stake> {
        stakes(&self.plan, self.plan.bets.as_deref().unwrap_or_default())
    }

    /// Each of them once, the least first.
    pub fn choices(&self) -> Vec<Stake> {
        let mut choices: Vec<Stake> = Vec::new();
        for stake in self.stakes() {
            if let Err(place) = choices.binary_search(&stake) {
                choices.insert(place, stake);
            }
        }
        choices
    }

    /// The others come first, so that the player sees their cards before deciding.
    fn party(&self, stake: Stake) -> Party {
        let seats = 1 + usize::from(self.plan.two_hands.is_some());
        let others = usize::from(self.others).clamp(1, Round::MAX_SEATS - seats);
        let place = |place: usize| {
            let (who, bet) = match place.checked_sub(others) {
                None => (Who::Computer, self.plan.spread().least),
                Some(own) if own < stake.hands.into() && own < seats => (Who::You, stake.bet),
                Some(own) => (if own < seats { Who::You } else { Who::Empty }, 0),
            };
            Place { who, bet: Chips::whole(bet.into()), ..Place::default() }
        };
        Party { places: std::array::from_fn(place), ..Party::default() }
    }

    /// A table with nothing dealt.
    pub fn opening(&self) -> Table {
        let greatest = self.stakes().iter().map(|it| i64::from(it.bet) * i64::from(it.hands)).max();
        let chips =
            (self.plan.get(Field::Bankroll) as i64).max(BETS_IN_HAND * greatest.unwrap_or(0));
        let table = Table::new(self.plan.rules, self.seed);
        Sitting::seated(table, self.party(self.stake), |_| Bankroll::new(Chips::whole(chips)))
            .table()
            .clone()
    }

    /// The seats at a table whose round is over, with its cards in the tray and this stake ready.
    pub fn seated(&self, table: &Table, stake: Stake) -> Sitting {
        Sitting::seated(table.clone(), self.party(stake), |player| table.bankrolls()[player])
    }

    /// Deals it all again, showing `each` the round's number and the table at every moment.
    /// Returns the last round, unless there is none or they do not replay.
    pub fn replay(&self, each: &mut dyn FnMut(usize, &Table, Moment)) -> Option<Sitting> {
        let mut last: Option<Sitting> = None;
        for (number, round) in self.rounds.iter().enumerate() {
            let table = last.map_or_else(|| self.opening(), |it| it.table().clone());
            (table.round().turn().is_none() && !table.shoe().shuffle_due()).then_some(())?;
            let mut sitting = self.seated(&table, round.stake);
            each(number, sitting.table(), Moment::Betting);
            sitting.deal_to_any().ok()?;
            for &play in &round.moves {
                each(number, sitting.table(), Moment::Playing(play));
                sitting.play(play).ok()?;
            }
            each(number, sitting.table(), Moment::Over);
            last = Some(sitting);
        }
        last
    }
}
