//! Plays flat bets by the chart: `cargo run --release --example simulate -- PRESET ROUNDS`.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use baize::blackjack::odds::round_value;
use baize::blackjack::{Chart, simulate};
use baize::cards::Seed;

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [preset, rounds] = common::arguments("simulate PRESET ROUNDS")?;
    let rules = common::preset(&preset)?.rules();
    let rounds = common::number("ROUNDS", &rounds, 1..=1_000_000_000_000)? as u64;
    let chart = Chart::new(&rules);
    let start = Instant::now();
    let sample = simulate(rules, &chart, rounds, Seed::from(1));
    let seconds = start.elapsed().as_secs_f64();
    common::print(&serde_json::json!({
        "ev": sample.mean(),
        "stderr": sample.standard_error(),
        "rounds_per_second": (rounds as f64 / seconds).round(),
        "exact": round_value(&rules, &rules.full_shoe())?,
    }))
}
