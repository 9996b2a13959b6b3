//! Solves `classic` deals: `cargo run --release --example solve -- FIRST_DEAL COUNT SECONDS_EACH`.

mod common;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use baize::rouge_et_noir::{Board, Deal, Rules, Verdict, solve_while, write_moves};

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [first, count, seconds] = common::arguments("solve FIRST_DEAL COUNT SECONDS_EACH")?;
    let first = common::number("FIRST_DEAL", &first, 1..=Deal::LAST)?;
    let count = common::number("COUNT", &count, 1..=Deal::LAST - first + 1)?;
    let limit = seconds.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    let limit = (limit.filter(|limit| !limit.is_zero()))
        .ok_or(format!("SECONDS_EACH must be a number above 0, not \"{seconds}\""))?;
    for deal in (first..first + count).filter_map(Deal::new) {
        let start = Instant::now();
        let (verdict, moves) =
            match solve_while(&Board::new(Rules::default(), deal), |_| start.elapsed() < limit) {
                Verdict::Won(moves) => ("won", moves),
                Verdict::Lost => ("lost", Vec::new()),
                Verdict::Unknown => ("unknown", Vec::new()),
            };
        common::print(&serde_json::json!({
            "deal": deal.to_string(),
            "verdict": verdict,
            "ms": start.elapsed().as_secs_f64() * 1000.0,
            "moves": write_moves(&moves),
        }))?;
    }
    Ok(())
}
