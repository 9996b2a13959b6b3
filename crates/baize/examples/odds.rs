//! Answers one JSON question a line from standard input: `cargo run --release --example odds`.
//! docs/odds.md gives the fields.

mod common;

use std::fmt::Display;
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
    for number in 1.. {
        let on_line = |error: &dyn Display| format!("line {number}: {error}");
        let Some(line) = common::read_line().map_err(|it| on_line(&it))? else { break };
        if !line.is_empty() {
            let start = Instant::now();
            let mut answer = ask::answer(&line).map_err(|it| on_line(&it))?;
            answer["ms"] = json!(start.elapsed().as_secs_f64() * 1000.0);
            common::print(&answer)?;
        }
    }
    Ok(())
}
