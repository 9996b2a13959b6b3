//! Whole trips, against the exact edge and the formula for a trip's risk.

use baize::Sample;
use baize::blackjack::counting::WinRate;
use baize::blackjack::odds::StrategyEvaluator;
use baize::blackjack::trip::{BettingSystem, Trip, TripResult};
use baize::blackjack::{Chart, Chips, Preset, Rules};
use baize::cards::Seed;

fn up_to(most: u32, preset: Preset, shuffle_at: Option<u8>) -> Rules {
    let mut options = preset.rules().options();
    options.max_bet = Some(most);
    options.shuffle_at = shuffle_at.unwrap_or(options.shuffle_at);
    Rules::new(options).unwrap()
}

fn trip(rules: Rules, bet: i64, budget: i64, rounds: u32) -> Trip {
    Trip::new(rules, Chips::whole(bet), Chips::whole(budget), rounds)
}

fn play(trip: Trip, count: usize) -> Vec<TripResult> {
    trip.results(&Chart::new(&trip.rules), Seed::from(5)).unwrap().take(count).collect()
}

fn sample(results: &[TripResult], of: impl Fn(&TripResult) -> f64) -> Sample {
    let mut sample = Sample::default();
    results.iter().for_each(|it| sample.add(of(it)));
    sample
}

/// The budget is large, since a double that cannot be afforded costs a little more.
#[test]
fn every_system_loses_the_same_share_of_what_it_bets() {
    let rules = up_to(240, Preset::LasVegas, Some(0));
    let value = StrategyEvaluator::new(rules).value(&Chart::new(&rules));
    for &system in BettingSystem::ALL {
        let mut trip = trip(rules, 15, 1_000_000, 200);
        trip.system = system;
        let results = play(trip, 2000);
        let luck = sample(&results, |it| it.net.to_f64() - value * it.wagered.to_f64());
        assert!(luck.mean().abs() < 4.0 * luck.standard_error(), "{system:?}: {luck:?}");
        // So a system that beat the edge, or even broke even, would have failed.
        let expected_loss = -value * sample(&results, |it| it.wagered.to_f64()).mean();
        assert!(expected_loss > 6.0 * luck.standard_error(), "{system:?}");
    }
}

#[test]
fn flat_betting_runs_out_as_often_as_the_labs_formula_says() {
    let rules = Preset::Strip.rules();
    let rounds = sample(&play(trip(rules, 25, 1000, 1), 200_000), |it| it.net.to_f64());
    let mean = 25.0 * StrategyEvaluator::new(rules).value(&Chart::new(&rules));
    let variance = rounds.standard_error().powi(2) * 200_000.0;
    let rate = WinRate { mean, variance, ..WinRate::default() };
    for (budget, rounds) in [(500, 200), (1000, 400)] {
        let results = play(trip(rules, 25, budget, rounds), 3000);
        let broke = sample(&results, |it| u8::from(it.is_broke).into()).mean();
        let formula = rate.trip_risk(budget as f64, rounds.into());
        assert!((broke - formula).abs() < 0.03, "{budget}: {broke} against {formula}");
    }
}

#[test]
fn a_trip_keeps_to_its_budget_and_the_limits_and_ends_under_the_minimum() {
    let mut trip = trip(up_to(100, Preset::Strip, None), 25, 310, 60);
    trip.system = BettingSystem::Martingale;
    let results = play(trip, 500);
    for result in &results {
        let left = trip.budget + result.net;
        assert!(left >= Chips::ZERO && result.needed <= trip.budget);
        assert_eq!(result.is_broke, left < Chips::whole(25));
        assert!(result.wagered <= Chips::whole(60 * 100));
    }
    assert!(results.iter().any(|it| it.is_broke) && !results.iter().all(|it| it.is_broke));
}

/// Someone who stakes all they have can never double or split.
#[test]
fn what_cannot_be_afforded_explains_the_rest_of_the_loss() {
    let rules = up_to(2000, Preset::Strip, Some(0));
    let value = 25.0 * StrategyEvaluator::new(rules).value(&Chart::new(&rules));
    let results = play(trip(rules, 25, 25, 1), 400_000);
    let luck = sample(&results, |it| it.net.to_f64() + it.forgone - value);
    assert!(luck.mean().abs() < 4.0 * luck.standard_error(), "{luck:?}");
    assert!(sample(&results, |it| it.forgone).mean() > 8.0 * luck.standard_error());
}
