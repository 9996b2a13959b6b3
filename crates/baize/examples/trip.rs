//! Plays whole trips by the chart:
//! `cargo run --release --example trip -- RULES SYSTEM BET BUDGET ROUNDS TRIPS`.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use baize::Sample;
use baize::blackjack::trip::{BettingSystem, Trip};
use baize::blackjack::{Chart, Chips};
use baize::cards::Seed;

const MOST: u128 = 1_000_000_000;

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [rules, system, bet, budget, rounds, trips] =
        common::arguments("trip rules=strip martingale BET BUDGET ROUNDS TRIPS")?;
    let rules = common::rules(&rules)?;
    let chips = |name, text| common::number(name, text, 1..=MOST).map(|it| Chips::whole(it as i64));
    let rounds = common::number("ROUNDS", &rounds, 1..=1_000_000)? as u32;
    let mut trip = Trip::new(rules, chips("BET", &bet)?, chips("BUDGET", &budget)?, rounds);
    trip.system = named(&system)?;
    let trips = common::number("TRIPS", &trips, 1..=MOST)? as usize;
    if trip.bet > trip.budget {
        return Err("BET is more than BUDGET".into());
    }

    let chart = Chart::new(&rules);
    let start = Instant::now();
    let [mut net, mut wagered, mut broke, mut ahead] = [Sample::default(); 4];
    for result in trip.results(&chart, Seed::from(1))?.take(trips) {
        net.add(result.net.to_f64());
        wagered.add(result.wagered.to_f64());
        broke.add(u8::from(result.is_broke).into());
        ahead.add(u8::from(result.net > Chips::ZERO).into());
    }
    common::print(&serde_json::json!({
        "mean": net.mean(),
        "stderr": net.standard_error(),
        "wagered": wagered.mean(),
        "broke": broke.mean(),
        "ahead": ahead.mean(),
        "ms": start.elapsed().as_secs_f64() * 1000.0,
    }))
}

fn named(name: &str) -> common::Outcome<BettingSystem> {
    let all = BettingSystem::ALL.iter().copied();
    let names: Vec<_> = all.clone().map(BettingSystem::name).collect();
    let mut found = all.filter(|system| system.name().eq_ignore_ascii_case(name.trim()));
    Ok(found.next().ok_or(format!("\"{name}\" is not one of {}", names.join(", ")))?)
}
