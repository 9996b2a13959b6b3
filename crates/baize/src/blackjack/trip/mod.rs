//! Whole trips to a casino, played at a real table with a limited budget. docs/trip.md gives the
//! method.
//!
//! ```
//! use baize::blackjack::trip::{BettingSystem, Trip};
//! use baize::blackjack::{Chart, Chips, Preset};
//! use baize::cards::Seed;
//!
//! let rules = Preset::Strip.rules();
//! let mut trip = Trip::new(rules, Chips::whole(25), Chips::whole(1000), 400);
//! trip.system = BettingSystem::Martingale;
//! let results: Vec<_> = trip.results(&Chart::new(&rules), Seed::from(1))?.take(200).collect();
//! assert!(results.iter().filter(|it| it.is_broke).count() > 100);
//! # Ok::<(), baize::blackjack::Refusal>(())
//! ```

mod betting;

pub use betting::BettingSystem;

use super::strategy::{Player, Situation, Strategy};
use super::{Bankroll, Bet, Chart, Chips, Event, Move, Refusal, Rules, SideBet, Spot, Table};
use crate::cards::Seed;

/// One player's plan for a trip. The table is theirs alone, since other players change only how
/// many rounds it deals in an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Trip {
    /// The table, with its limits.
    pub rules: Rules,
    /// The first bet, from which the `system` starts.
    pub bet: Chips,
    /// All that the player brings.
    pub budget: Chips,
    /// How many rounds are played, unless the chips run out.
    pub rounds: u32,
    /// How the bet changes from round to round.
    pub system: BettingSystem,
    /// A side bet and its stake, made in every round in which it can be.
    pub side_bet: Option<(SideBet, Chips)>,
}

/// How one trip went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct TripResult {
    /// What the player won in all.
    pub net: Chips,
    /// The sum of their first bets.
    pub wagered: Chips,
    /// The sum of their side bets.
    pub side_wagered: Chips,
    /// The most of the budget that was lost or on the table at one time.
    pub needed: Chips,
    /// What the doubles and splits that they could not afford would have added, on average.
    pub forgone: f64,
    /// Whether they were left with less than the table's minimum.
    pub is_broke: bool,
}

impl Trip {
    /// With flat bets, and no side bet.
    pub const fn new(rules: Rules, bet: Chips, budget: Chips, rounds: u32) -> Self {
        Self { rules, bet, budget, rounds, system: BettingSystem::Flat, side_bet: None }
    }

    /// One such trip after another, without end, each played by the chart.
    ///
    /// # Errors
    /// If the table would refuse the first bet.
    pub fn results(
        self,
        chart: &Chart,
        seed: Seed,
    ) -> Result<impl Iterator<Item = TripResult>, Refusal> {
        self.results_of(chart, chart, seed)
    }

    /// The same for any way of playing.
    #[doc(hidden)]
    pub fn results_of(
        self,
        strategy: &dyn Strategy,
        chart: &Chart,
        seed: Seed,
    ) -> Result<impl Iterator<Item = TripResult>, Refusal> {
        let mut table = Table::new(self.rules, seed);
        table.bankrolls[0] = Bankroll::new(self.budget);
        let first = Bet::new(0, self.bet);
        table.check_bets(&[self.side_bet.map_or(first, |(side, it)| first.with_side(side, it))])?;
        let mut player = Player::new(strategy);
        Ok(std::iter::repeat_with(move || self.play(&mut table, &mut player, chart)))
    }

    fn play(&self, table: &mut Table, player: &mut Player, chart: &Chart) -> TripResult {
        let unheard = &mut |_: Event| {};
        let mut result = TripResult::default();
        let mut step = 0;
        table.bankrolls[0] = Bankroll::new(self.budget);
        for _ in 0..self.rounds {
            let chips = table.bankrolls[0].chips();
            let Some(bet) = self.next_bet(step, chips) else { break };
            result.wagered += bet.amount;
            result.side_wagered += bet.total() - bet.amount;
            table.open_round(&[bet], unheard);
            let mut least = chips - bet.total();
            while let Some((spot, play)) = table.round.turn().zip(player.choose(table)) {
                if least < bet.amount {
                    result.forgone +=
                        forgone(table, spot, chart).unwrap_or(0.0) * bet.amount.to_f64();
                }
                table.apply(spot, play, unheard);
                least = least.min(table.bankrolls[0].chips());
            }
            result.needed = result.needed.max(self.budget - least);
            step = self.system.step_after(step, table.round.seats[0].net);
        }
        let chips = table.bankrolls[0].chips();
        TripResult {
            net: chips - self.budget,
            is_broke: self.next_bet(0, chips).is_none(),
            ..result
        }
    }

    /// What the system asks for, held to the limits and the chips left. None under the minimum.
    fn next_bet(&self, step: u32, chips: Chips) -> Option<Bet> {
        let (least, most) = self.rules.limits().into_inner();
        let wanted = self.bet.scaled(self.system.units(step), 1);
        let bet = Bet::new(0, wanted.min(most).min(Chips::whole(chips.whole_part())));
        let with_side =
            self.side_bet.map(|(side, stake)| bet.with_side(side, stake.min(bet.amount)));
        (bet.amount >= least).then(|| with_side.filter(|it| it.total() <= chips).unwrap_or(bet))
    }
}

/// What the hand in play loses for each chip bet, because the chart's move cannot be paid for.
#[cold]
fn forgone(table: &Table, spot: Spot, chart: &Chart) -> Option<f64> {
    let short = Situation::at(table).filter(|hand| hand.allows(Move::Hit))?;
    let is_dear =
        |play| matches!(table.check_play(spot, play), Err(Refusal::NotEnoughChips { .. }));
    let pair = table.round.seats[spot.seat].hands[spot.hand].hand.pair();
    let rich = Situation {
        may_double: short.may_double || is_dear(Move::Double),
        pair: if is_dear(Move::Split) { pair } else { short.pair },
        ..short
    };
    let values = chart.cell_as(rich.kind, rich.row(), rich.up)?.values();
    let value = |hand| values.iter().find(|it| it.0 == chart.choose_in(hand)).map(|it| it.1);
    Some(value(&rich)? - value(&short)?)
}
