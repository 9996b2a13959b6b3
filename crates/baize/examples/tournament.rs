//! Blackjack tournaments under `casino`. One player against rivals of one level, seats rotated:
//! `cargo run --release --example tournament -- arena FORMAT LEVEL RIVALS_LEVEL COUNT`.
//! The best bet in each position on standard input:
//! `cargo run --release --example tournament -- advise`.

mod common;

use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use baize::Sample;
use baize::blackjack::tournament::{
    Coach, Format, Play, Rival, Standings, Temperament, Tournament,
};
use baize::blackjack::{Chips, Refusal, Rules};
use baize::cards::Seed;
use serde::Deserialize;
use serde_json::json;

const USAGE: &str = "tournament arena FORMAT LEVEL RIVALS_LEVEL COUNT, or tournament advise";
const LEVELS: [(&str, Rival); 3] = [
    ("casual", Rival::Casual(Temperament::Steady)),
    ("regular", Rival::Regular),
    ("expert", Rival::Expert),
];

fn main() -> ExitCode {
    common::exit(match common::words().next().as_deref() {
        Some("advise") => common::arguments::<1>(USAGE).and_then(|_| advise()),
        Some("arena") => arena(),
        _ => Err(format!("usage: {USAGE}").into()),
    })
}

fn named<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|it| it.0.eq_ignore_ascii_case(name.trim()));
    let names: Vec<&str> = choices.iter().map(|it| it.0).collect();
    found.map(|it| it.1).ok_or(format!("\"{name}\" is not one of {}", names.join(", ")))
}

fn arena() -> common::Outcome {
    let [_, format, own, rivals, count] = common::arguments(USAGE)?;
    let start = Standings::new(named(&format, &Format::NAMED)?)?;
    let levels = [named(&own, &LEVELS)?, named(&rivals, &LEVELS)?];
    let count = common::number("COUNT", &count, 1..=100_000_000)? as usize;

    let clock = Instant::now();
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let share = |first| -> Result<Vec<bool>, Refusal> {
        let coach = Coach::new(Rules::default());
        (first..count).step_by(threads).map(|number| wins(start, levels, number, &coach)).collect()
    };
    let shares = thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        running.into_iter().map(|it| it.join()).collect::<Vec<_>>()
    });
    let mut wins = Sample::default();
    for share in shares {
        share.map_err(|_| "a thread failed")??.into_iter().for_each(|won| wins.add(won.into()));
    }
    common::print(&json!({
        "wins": wins.mean(),
        "wins_interval": [wins.mean() - wins.margin(), wins.mean() + wins.margin()],
        "times_share": wins.mean() * start.players().len() as f64,
        "tournaments_per_second": (count as f64 / clock.elapsed().as_secs_f64()).round(),
    }))
}

/// Plays the tournament with this number. Seats and temperaments take turns.
fn wins(
    start: Standings,
    [own, rivals]: [Rival; 2],
    number: usize,
    coach: &Coach,
) -> Result<bool, Refusal> {
    let players = start.players().len();
    let seat = number % players;
    let temperament =
        |player| Temperament::ALL[(player + number / players) % Temperament::ALL.len()];
    let rival = |player| match if player == seat { own } else { rivals } {
        Rival::Casual(_) => Rival::Casual(temperament(player)),
        rival => rival,
    };
    let mut tournament = Tournament::new(start, *coach.rules(), Seed::from(number as u64));
    while !tournament.standings().is_over() && !tournament.standings().is_out(seat) {
        while let Some(view) = tournament.view() {
            tournament.play(rival(view.player()).choose(&view, coach))?;
        }
        tournament.next_round()?;
    }
    Ok(!tournament.standings().is_out(seat))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    /// In betting order.
    stacks: Vec<f64>,
    #[serde(default)]
    bets: Vec<f64>,
    rounds_left: u8,
}

fn advise() -> common::Outcome {
    let coach = Coach::new(Rules::default());
    let mut has_answered = false;
    while let Some(line) = common::read_line()? {
        if line.is_empty() {
            continue;
        }
        let clock = Instant::now();
        let tournament = set_up(serde_json::from_str(&line)?)?;
        let advice = coach.bets(&tournament.view().ok_or("the round is over")?, false);
        common::print(&json!({
            "bet": advice.best.whole_part(),
            "chance": advice.chance(advice.best),
            "high": advice.high.map(Chips::whole_part),
            "low": advice.low.map(Chips::whole_part),
            "ms": clock.elapsed().as_secs_f64() * 1000.0,
        }))?;
        has_answered = true;
    }
    let example = r#"{"stacks":[900,1000],"bets":[300],"rounds_left":1}"#;
    if has_answered {
        Ok(())
    } else {
        Err(format!("give a position on standard input: {example}").into())
    }
}

fn set_up(Position { stacks, bets, rounds_left }: Position) -> common::Outcome<Tournament> {
    let chips = |amount: &f64| Chips::from_hundredths((amount * 100.0).round() as i64);
    let format = Format::new(stacks.len().try_into().unwrap_or(u8::MAX), rounds_left);
    let stacks: Vec<Chips> = stacks.iter().map(chips).collect();
    let standings = Standings::at(format, 1, 0, &stacks)?;
    if stacks.iter().any(|&stack| stack < format.minimum()) {
        return Err(format!("each stack must cover the minimum bet of {}", format.min_bet).into());
    } else if bets.len() >= stacks.len() {
        return Err("there must be fewer bets than stacks, so that someone is left to bet".into());
    }
    let mut tournament = Tournament::new(standings, Rules::default(), Seed::from(0));
    for bet in &bets {
        tournament
            .play(Play::Bet(chips(bet)))
            .map_err(|reason| format!("the bet of {bet}: {reason}"))?;
    }
    Ok(tournament)
}
