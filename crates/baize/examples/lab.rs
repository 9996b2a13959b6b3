//! Finds a counter's best SCORE: `cargo run --release --example lab -- RULES SYSTEM SPREAD ROUNDS`.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use baize::blackjack::counting::{Edges, MoveTable, Simulation, Spread, System};
use baize::blackjack::{Chart, Indices, Rules};

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [rules, system, spread, rounds] =
        common::arguments("lab 'rules=casino&soft17=hit' hi-lo SPREAD ROUNDS")?;
    let rules = common::rules(&rules)?;
    if !rules.is_ordinary() {
        return Err("counting systems are for ordinary blackjack, not for this game".into());
    }
    let system: System = system.parse()?;
    let most = common::number("SPREAD", &spread, 1..=Rules::HIGHEST_LIMIT.into())? as u32;
    let rounds = common::number("ROUNDS", &rounds, 1..=Simulation::MOST_ROUNDS.into())? as u64;
    let moves = MoveTable::new(&Chart::new(&rules), &Indices::for_system(&rules, &system));
    let simulation = Simulation::new(rules, system, rounds);

    let start = Instant::now();
    let results = simulation.run(&moves, &|_| {});
    let seconds = start.elapsed().as_secs_f64();

    let edges = Edges::new(&simulation, &results);
    let buckets = simulation.buckets();
    let (score, ramp) = match edges.best_score(Spread::new(1, most)) {
        Some(best) => (best.score, best.bets),
        None => (0.0, vec![1.0; buckets.all().len()]),
    };
    common::print(&serde_json::json!({
        "score": score,
        "n0": (score > 0.0).then(|| 1e6 / score),
        "beatable": score > 0.0,
        "ramp": ramp,
        "counts": buckets.all().map(|bucket| buckets.counts(bucket)[0]).collect::<Vec<_>>(),
        "flat_ev": edges.win_rate(&vec![1; buckets.all().len()]).mean,
        "rounds_per_second": (rounds as f64 / seconds).round(),
    }))
}
