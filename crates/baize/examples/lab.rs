//! Finds a counter's best SCORE: `cargo run --release --example lab -- RULES SYSTEM SPREAD ROUNDS`.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use baize::blackjack::counting::{Edges, Plays, Spread, System, Trial};
use baize::blackjack::{Chart, Indices, Playbook, Rules};

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [rules, system, spread, rounds] =
        common::arguments("lab 'rules=casino&soft17=hit' hi-lo SPREAD ROUNDS")?;
    let (rules, system): (Rules, System) = (common::rules(&rules)?, system.parse()?);
    let most = common::number("SPREAD", &spread, 1..=Rules::HIGHEST_LIMIT.into())? as u32;
    let rounds = common::number("ROUNDS", &rounds, 1..=Trial::MOST_ROUNDS.into())? as u64;
    let indices = Indices::of(&rules, &system, &Plays::default());
    let playbook = Playbook::new(&Chart::new(&rules), &indices);
    let trial = Trial { rules, system, players: 1, two_hands: None, rounds, seed: 1 };

    let start = Instant::now();
    let findings = trial.run(&playbook, &|_| {});
    let seconds = start.elapsed().as_secs_f64();

    let (edges, ladder) = (Edges::new(&trial, &findings), trial.ladder());
    let best = edges.best_score(Spread { least: 1, most, sits_out: false });
    let (score, ramp) = best.unwrap_or((0.0, vec![1.0; ladder.steps()]));
    let flat = edges.outlook(&vec![1; ladder.steps()]);
    common::print(&serde_json::json!({
        "score": score,
        "n0": (score > 0.0).then(|| 1e6 / score),
        "beatable": score > 0.0,
        "ramp": ramp,
        "counts": (0..ladder.steps()).map(|step| ladder.counts(step)[0]).collect::<Vec<_>>(),
        "flat_ev": flat.mean,
        "rounds_per_second": (rounds as f64 / seconds).round(),
    }))
}
