//! The planner's work for the worker. Each job plays the same cards every time it is asked.

use std::cell::Cell;

use baize::blackjack::Bet;
use baize::blackjack::odds::{StrategyEvaluator, round_value};
use baize::blackjack::strategy::Strategy;
use baize::blackjack::trip::{BettingSystem, Trip};

use super::outlook::{Axis, Outlook, Trips, enough_for};
use super::plan::{Field, TripPlan};
use super::what_if::Change;
use crate::blackjack::mastery::ENOUGH_MOVES;
use crate::blackjack::mastery::best_moves::BestMoves;
use crate::blackjack::mastery::habits::Habits;
use crate::blackjack::mastery::import::StoredMastery;
use crate::blackjack::odds::with_chart;
use crate::blackjack::prelude::*;

pub const JOBS: &[Runner] =
    &[Runner::of::<Sketch>(), Runner::of::<Forecast>(), Runner::of::<CompareSystems>()];

/// About how many rounds each set of trips has in all, and the fewest trips that it has.
const ROUGH: (u32, u32) = (150_000, 40);
const FINE: (u32, u32) = (2_000_000, 400);
const MOST_TRIPS: u32 = 20_000;

/// A trip under one way of playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub outlook: Outlook,
    /// See [`enough_for`].
    pub bring: Chips,
    pub trips: u32,
}

/// First figures for perfect play, quick enough to follow a slider. None for a plan with a fault.
#[derive(Serialize, Deserialize)]
pub struct Sketch(pub TripPlan);

impl Job for Sketch {
    type Answer = Option<Figures>;

    const NAME: &str = "sketch-trip";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_chart(&self.0.rules, |chart| figures(&self.0, chart, chart, values(&self.0), ROUGH))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub perfect: Figures,
    /// Only if the record holds enough moves.
    pub own: Option<Figures>,
    /// What each would add to the average loss of perfect play.
    pub changes: Vec<(Change, f64)>,
}

/// All the figures, from many more trips.
#[derive(Serialize, Deserialize)]
pub struct Forecast(pub TripPlan, pub StoredMastery);

impl Job for Forecast {
    type Answer = Option<Findings>;

    const NAME: &str = "forecast-trip";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(plan, stored) = self;
        let [main, side] = values(&plan);
        let (perfect, own) = with_chart(&plan.rules, |chart| {
            let perfect = figures(&plan, chart, chart, [main, side], FINE);
            (context.report)(0.5);
            let mastery = stored.under(&BestMoves::of(chart, plan.rules.insurance));
            let own = (mastery.moves() >= ENOUGH_MOVES).then(|| {
                let habits = Habits::new(&mastery, chart);
                // Against the chart's own value, so that faultless habits cost nothing.
                let mut evaluator = StrategyEvaluator::new(plan.rules);
                let cost = evaluator.value(chart) - evaluator.value(&habits);
                figures(&plan, &habits, chart, [main - cost, side], FINE)
            });
            (perfect, own.flatten())
        });
        let perfect = perfect?;
        // Over as many rounds as the plan's own trips last.
        let rounds = perfect.outlook.wagered / f64::from(plan.get(Field::Bet));
        let before = win_a_round(&plan);
        let cost = |change: Change| (change, rounds * (before - win_a_round(&change.made(&plan))));
        Some(Findings { changes: Change::all(&plan).map(cost).collect(), perfect, own })
    }
}

/// The same trip by each of [`BettingSystem::ALL`], on one axis.
#[derive(Serialize, Deserialize)]
pub struct CompareSystems(pub TripPlan);

impl Job for CompareSystems {
    type Answer = Option<Vec<Outlook>>;

    const NAME: &str = "compare-systems";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let plan = self.0;
        let count = trip_count(&plan, (FINE.0 / 2, FINE.1 / 2));
        let play = |(&system, done): (&BettingSystem, u8)| {
            (context.report)(f64::from(done) / BettingSystem::ALL.len() as f64);
            with_chart(&plan.rules, |chart| {
                play(Trip { system, ..plan.trip() }, chart, chart, count)
            })
        };
        let all = BettingSystem::ALL.iter().zip(0..).map(play).collect::<Option<Vec<_>>>()?;
        let axis = Axis::spanning(&all);
        Some(all.iter().map(|trips| Outlook::of(trips, axis, values(&plan))).collect())
    }
}

fn trip_count(plan: &TripPlan, (rounds, fewest): (u32, u32)) -> u32 {
    (rounds / plan.rounds()).clamp(fewest, MOST_TRIPS)
}

fn play(trip: Trip, strategy: &dyn Strategy, chart: &Chart, count: u32) -> Option<Trips> {
    Some(trip.results_of(strategy, chart, Seed::from(1)).ok()?.take(count as usize).collect())
}

fn figures(
    plan: &TripPlan,
    strategy: &dyn Strategy,
    chart: &Chart,
    values: [f64; 2],
    effort: (u32, u32),
) -> Option<Figures> {
    let count = trip_count(plan, effort);
    let trips = [play(plan.trip(), strategy, chart, count)?];
    let unlimited =
        Trip { budget: Bet::LIMIT, ..plan.trip() }.results_of(strategy, chart, Seed::from(1));
    Some(Figures {
        outlook: Outlook::of(&trips[0], Axis::spanning(&trips), values),
        bring: enough_for(unlimited.ok()?.take(count as usize)),
        trips: count,
    })
}

thread_local! {
    /// A slider asks again and again about one table.
    static LAST_VALUE: Cell<Option<(Rules, f64)>> = const { Cell::new(None) };
}

/// What a chip on the main bet is worth with perfect play, and one on the side bet.
fn values(TripPlan { rules, side_bet, .. }: &TripPlan) -> [f64; 2] {
    let known = LAST_VALUE.get().filter(|(known, _)| known == rules).map(|it| it.1);
    let main = known.unwrap_or_else(|| round_value(rules, &rules.full_shoe()).unwrap_or_default());
    LAST_VALUE.set(Some((*rules, main)));
    [main, side_bet.and_then(|(side, _)| side.value(&rules.cards())).unwrap_or_default()]
}

fn win_a_round(plan: &TripPlan) -> f64 {
    let [main, side] = values(plan);
    main * f64::from(plan.get(Field::Bet)) + side * f64::from(plan.side_bet.map_or(0, |it| it.1))
}
