//! Arguments and exits, the same for every example; each uses only some of this.
#![allow(dead_code)]

use std::error::Error;
use std::io::Write;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use baize::blackjack::Preset;
use baize::number::whole_number;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn exit(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Exactly `N` arguments, which `usage` names.
pub fn arguments<const N: usize>(usage: &str) -> Outcome<[String; N]> {
    let given: Vec<String> =
        std::env::args_os().skip(1).map(|it| it.to_string_lossy().into()).collect();
    Ok(given.try_into().map_err(|_| format!("usage: {usage}"))?)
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

/// Prints one line. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: &serde_json::Value) -> Outcome {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
