//! Answers one JSON question a line from standard input: `cargo run --release --example odds`.
//! docs/odds.md gives the fields.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use serde_json::json;

#[path = "common/ask.rs"]
mod ask;

fn main() -> ExitCode {
    common::exit(run())
}

fn run() -> common::Outcome {
    let [] = common::arguments("odds < QUESTIONS.jsonl")?;
    for (line, number) in std::io::stdin().lines().zip(1..) {
        let line = line?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            let start = Instant::now();
            let mut answer =
                ask::answer(line).map_err(|error| format!("line {number}: {error}"))?;
            answer["ms"] = json!(start.elapsed().as_secs_f64() * 1000.0);
            common::print(&answer)?;
        }
    }
    Ok(())
}
