//! Arguments and exits, the same for every example; each uses only some of this.
#![allow(dead_code)]

use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use baize::blackjack::{Preset, Rules};
use baize::number::whole_number;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// In bytes, which is hundreds of times a real question.
const LONGEST_LINE: usize = 65_536;

pub fn exit(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Whatever is not UTF-8 is replaced, and so refused by name like any other wrong word.
pub fn words() -> impl Iterator<Item = String> {
    std::env::args_os().skip(1).map(|it| it.to_string_lossy().into())
}

/// Exactly `N` arguments, which `usage` names.
pub fn arguments<const N: usize>(usage: &str) -> Outcome<[String; N]> {
    Ok(words().collect::<Vec<_>>().try_into().map_err(|_| format!("usage: {usage}"))?)
}

/// The next line of standard input, trimmed, unless that has ended.
pub fn read_line() -> Outcome<Option<String>> {
    let mut line = Vec::new();
    match io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? {
        0 => Ok(None),
        length if length > LONGEST_LINE => {
            Err(format!("a line is over {LONGEST_LINE} bytes").into())
        }
        _ => Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into())),
    }
}

pub fn number(name: &str, text: &str, range: RangeInclusive<u128>) -> Outcome<u128> {
    let (least, most) = range.into_inner();
    let number = whole_number(text, most).ok().filter(|&number| number >= least);
    Ok(number
        .ok_or(format!("{name} must be a whole number from {least} to {most}, not \"{text}\""))?)
}

pub fn preset(name: &str) -> Outcome<Preset> {
    let names: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    Ok(Preset::from_name(name).ok_or(format!("\"{name}\" is not one of {}", names.join(", ")))?)
}

/// As an address gives them, or a table's bare name.
pub fn rules(text: &str) -> Outcome<Rules> {
    let mut parameters: Vec<&str> = text.trim().split('&').collect();
    let named = parameters.iter().position(|it| it.starts_with("rules=") || !it.contains('='));
    let name =
        named.map_or("casino", |place| parameters.remove(place).trim_start_matches("rules="));
    let table = preset(name)?.rules().to_string();
    Ok([&[table.as_str()], &parameters[..]].concat().join("&").parse()?)
}

/// Prints one line. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: &serde_json::Value) -> Outcome {
    Ok(writeln!(io::stdout(), "{line}")?)
}
