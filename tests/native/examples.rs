//! The examples answer as those of release 9bfcf27 did, and refuse odd input with a message.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use baize::game::History;
use baize::rouge_et_noir::parse_moves;
use serde::Deserialize;
use serde_json::Value;

use crate::common::data;
use crate::common::rouge_et_noir::board;

/// These may change from run to run, or with a better solver.
const FREE_FIELDS: [&str; 3] = ["ms", "rounds_per_second", "moves"];

#[derive(Deserialize)]
struct Run {
    example: String,
    arguments: Vec<String>,
    input: String,
    output: Vec<String>,
}

fn run(example: &str, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--no-default-features", "--example", example, "--"])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // An example that has refused its input stops reading it.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// Whether `now` has every field of `then`, with the same value.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(name, then)| {
            let is_free = FREE_FIELDS.contains(&name.as_str()) || then == "unknown";
            now.get(name).is_some_and(|now| is_free || keeps(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now.as_f64().zip(then.as_f64()).map_or(now == then, |(a, b)| (a - b).abs() < 1e-9),
    }
}

#[test]
fn the_examples_keep_their_arguments_fields_and_seeded_figures() {
    let runs: Vec<Run> = serde_json::from_str(&data("first-release/examples.json")).unwrap();
    for Run { example, arguments, input, output: then } in runs {
        let output = run(&example, &arguments, input.as_bytes());
        let now = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && now.lines().count() == then.len(), "{example}: {now}");
        for (now, then) in now.lines().zip(&then) {
            let read = |line: &str| serde_json::from_str(line).unwrap_or_else(|_| line.into());
            assert!(keeps(&read(now), &read(then)), "{example} printed {now} for {then}");
        }
    }
}

#[test]
fn the_hint_prints_games_that_replay() {
    let printed = String::from_utf8(run("hint", &["1", "2"], b"").stdout).unwrap();
    assert_eq!(printed.lines().count(), 2);
    for (line, number) in printed.lines().zip(1..) {
        let game: Value = serde_json::from_str(line).unwrap();
        let moves = parse_moves(game["moves"].as_str().unwrap()).unwrap();
        let end = History::replay(board(number), &moves).unwrap();
        assert_eq!(game["deal"], number.to_string());
        assert_eq!(game["won"], end.now().is_won());
        assert!(end.now().stock().is_empty() && game["slowest_ms"].is_number());
    }
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn an_endless_line_is_refused() {
    for example in ["odds", "terminal"] {
        let output = run(example, &[""; 0], &vec![0; 1_000_000]);
        assert!(refusal(output).contains("over 65536 bytes"), "{example}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf_8_is_named() {
    use std::os::unix::ffi::OsStrExt;
    let output = run("terminal", &[OsStr::from_bytes(b"caf\xe9")], b"");
    assert!(refusal(output).contains("is not one of casino"));
}

#[test]
fn the_lab_gives_a_ramp_or_says_that_there_is_none() {
    let lab = |rules, system| run("lab", &[rules, system, "12", "4,000,000"], b"");
    let answer = |rules| serde_json::from_slice::<Value>(&lab(rules, "hi-lo").stdout).unwrap();
    let best = answer("rules=casino&soft17=hit");
    let ramp = best["ramp"].as_array().unwrap();
    assert_eq!([&ramp[0], &ramp[ramp.len() - 1]], [1.0, 12.0]);
    assert!((best["score"].as_f64().unwrap() * best["n0"].as_f64().unwrap() - 1e6).abs() < 1e-3);
    assert_eq!(answer("shuffle=0")["beatable"], false);
    assert!(refusal(lab("casino", "0,0,0,0,0,0,0,0,0,0")).contains("all alike"));
    assert!(refusal(lab("rules=vegas", "ko")).contains("is not one of"));
}

#[test]
fn the_tournament_example_advises_and_holds_an_arena() {
    let advise = |input: &str| run("tournament", &["advise"], input.as_bytes());
    let line = |output: Output| serde_json::from_slice::<Value>(&output.stdout).unwrap();
    let advice = line(advise(r#"{"stacks":[900,1000],"bets":[300],"rounds_left":1}"#));
    assert!((201..=399).contains(&advice["bet"].as_i64().unwrap()) && advice["ms"].is_number());
    assert!((advice["chance"].as_f64().unwrap() - 0.8).abs() < 0.02);
    assert!(
        refusal(advise(r#"{"stacks":[900,1000],"bets":[600],"rounds_left":1}"#)).contains("500")
    );
    assert!(refusal(advise(r#"{"stacks":[900],"rounds_left":1}"#)).contains("two to seven"));

    let arena = |level| run("tournament", &["arena", "standard", level, "casual", "600"], b"");
    let result = line(arena("regular"));
    assert!(result["wins_interval"][0].as_f64().unwrap() > 1.5 / 6.0, "{result}");
    assert!(refusal(arena("pro")).contains("casual, regular, expert"));
}

#[test]
fn the_trip_gives_its_figures_or_names_the_bad_argument() {
    let trip = |system, bet| run("trip", &["rules=strip", system, bet, "10,000", "20", "50"], b"");
    let flat: Value = serde_json::from_slice(&trip("flat", "25").stdout).unwrap();
    assert_eq!([&flat["wagered"], &flat["broke"]], [500.0, 0.0]);
    assert!(refusal(trip("fibonacci", "25")).contains("is not one of flat, martingale"));
    assert!(refusal(trip("flat", "20,000")).contains("more than BUDGET"));
}
