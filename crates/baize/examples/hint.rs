//! Follows the hint through `classic` deals: `cargo run --release --example hint -- FIRST_DEAL COUNT`.

mod common;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use baize::game::Game;
use baize::rouge_et_noir::{Board, Deal, Rules, write_moves};

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [first, count] = common::arguments("hint FIRST_DEAL COUNT")?;
    let first = common::number("FIRST_DEAL", &first, 1..=Deal::LAST)?;
    let count = common::number("COUNT", &count, 1..=Deal::LAST - first + 1)?;
    for deal in (first..first + count).filter_map(Deal::new) {
        let mut board = Board::new(Rules::default(), deal);
        let mut moves = Vec::new();
        let mut times = Vec::new();
        loop {
            let start = Instant::now();
            let hint = board.view().hint();
            times.push(start.elapsed());
            let Some(play) = hint else { break };
            board.play(play)?;
            moves.push(play);
        }
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        common::print(&serde_json::json!({
            "deal": deal.to_string(),
            "won": board.is_won(),
            "moves": write_moves(&moves),
            "slowest_ms": times.iter().copied().max().map(milliseconds),
            "mean_ms": milliseconds(times.iter().sum()) / times.len() as f64,
        }))?;
    }
    Ok(())
}
