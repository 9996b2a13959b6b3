//! One shoe, written down round by round so that it can be dealt again.

use baize::blackjack::{Round, Table as Engine};

use super::format::Speed;
use crate::blackjack::counting::plan::{Field, Plan};
use crate::blackjack::counting::ramp::{Stake, stakes};
use crate::blackjack::notation;
use crate::blackjack::prelude::*;
use crate::blackjack::table::Table;
use crate::blackjack::table::seats::{Controller, Seat, Seats};

/// The bankroll is at least so many of the largest stake, which no shoe can take.
const STAKES_IN_HAND: i64 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShoeRecord {
    /// With its bets written out.
    #[serde(with = "notation")]
    pub plan: Plan,
    #[serde(with = "notation")]
    pub seed: Seed,
    pub others: u8,
    /// The slowest at which any of it was dealt.
    pub speed: Speed,
    pub rounds: Vec<RoundRecord>,
    /// The running count that the player now holds, in halves.
    #[serde(rename = "said")]
    pub own_count: i32,
    /// For the next round.
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// The running count that the player held before it.
    #[serde(rename = "said")]
    pub own_count: i32,
    pub stake: Stake,
    /// Everyone's.
    #[serde(with = "notation")]
    pub moves: Vec<Move>,
}

/// A point in a round that is being replayed.
#[derive(Clone, Copy)]
pub enum Moment {
    BeforeDeal,
    BeforeMove(Move),
    /// After the last move that is written down.
    End,
}

impl ShoeRecord {
    /// None for a plan with no bets, or a table with nothing to count.
    pub fn new(plan: Plan, others: u8, seed: Seed) -> Option<Self> {
        if plan.rules.shuffle_at == 0 {
            return None;
        }
        Some(Self {
            own_count: plan.method.system.start(plan.rules.decks),
            stake: stakes(&plan).into_iter().min()?,
            plan,
            seed,
            others,
            speed: Speed::Fast,
            rounds: Vec::new(),
        })
    }

    /// Each of the plan's stakes once, the least first.
    pub fn choices(&self) -> Vec<Stake> {
        let mut choices = stakes(&self.plan);
        choices.sort_unstable();
        choices.dedup();
        choices
    }

    /// The others come first, so that the player sees their cards before deciding.
    pub fn seats(&self, stake: Stake) -> Seats {
        let own = 1 + usize::from(self.plan.two_hands.is_some());
        let others = usize::from(self.others).clamp(1, Round::MAX_SEATS - own);
        let seat = |seat: usize| {
            let (controller, bet) = match seat.checked_sub(others) {
                None => (Controller::Computer, self.plan.spread().least),
                Some(hand) if hand >= own => (Controller::Empty, 0),
                Some(hand) if hand >= stake.hands.into() => (Controller::You, 0),
                Some(_) => (Controller::You, stake.bet),
            };
            Seat::new(controller, Chips::whole(bet.into()))
        };
        Seats { all: std::array::from_fn(seat), ..Seats::empty() }
    }

    /// Deals it all again, showing `visit` the table at each moment, with the round's index.
    /// Returns the table with the last round on it, unless the rounds do not replay.
    pub fn replay(&self, visit: &mut dyn FnMut(usize, &Engine, Moment)) -> Option<Table> {
        let total = |stake: Stake| i64::from(stake.bet) * i64::from(stake.hands);
        let largest = stakes(&self.plan).into_iter().map(total).max().unwrap_or(0);
        let chips = (self.plan.get(Field::Bankroll) as i64).max(STAKES_IN_HAND * largest);
        let engine = Engine::new(self.plan.rules, self.seed);
        let mut table =
            Table::new(engine, self.seats(self.stake), &|_| Chips::whole(chips)).keeping_results();
        for (index, round) in self.rounds.iter().enumerate() {
            table.clear().ok()?;
            if table.engine().shoe().shuffle_due() {
                return None;
            }
            table.seats = self.seats(round.stake);
            visit(index, table.engine(), Moment::BeforeDeal);
            let before_move =
                &mut |table: &Table, play| visit(index, table.engine(), Moment::BeforeMove(play));
            table.replay_with(&round.moves, before_move).ok()?;
            visit(index, table.engine(), Moment::End);
        }
        Some(table)
    }
}
