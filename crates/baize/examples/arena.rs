//! One Dobon player against three others, seats rotated:
//! `cargo run --release --example arena -- LEVEL RIVALS_LEVEL ROUNDS`.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use baize::Sample;
use baize::cards::{Random, Seed};
use baize::dobon::{Level, Round, Rules};
use baize::game::Game;

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [own, rivals, rounds] =
        common::arguments("arena easy|normal|hard easy|normal|hard ROUNDS")?;
    let level = |name: &str| {
        Level::from_name(name).ok_or(format!("\"{name}\" is not one of easy, normal, hard"))
    };
    let own = level(&own)?;
    let rivals = level(&rivals)?;
    let rounds = common::number("ROUNDS", &rounds, 1..=1_000_000_000)? as u64;

    let mut wins = Sample::default();
    let mut points = Sample::default();
    let mut random = Random::new(Seed::from(u64::MAX));
    let start = Instant::now();
    for number in 0..rounds {
        let mut round = Round::new(Rules::default(), (number % 4) as u8, Seed::from(number));
        while let Some(view) = round.view() {
            let level = if round.actor() == Some(0) { own } else { rivals };
            round.play(level.choose(&view, &mut random))?;
        }
        let outcome = round.outcome().ok_or("the round did not end")?;
        wins.add(f64::from(outcome.ending.winner() == Some(0)));
        points.add(outcome.scores[0].into());
    }
    let interval =
        |sample: Sample| [sample.mean() - sample.margin(), sample.mean() + sample.margin()];
    common::print(&serde_json::json!({
        "wins": wins.mean(),
        "wins_interval": interval(wins),
        "points": points.mean(),
        "points_interval": interval(points),
        "rounds_per_second": (rounds as f64 / start.elapsed().as_secs_f64()).round(),
    }))
}
