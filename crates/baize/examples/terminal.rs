//! Blackjack as text: `cargo run --example terminal -- [PRESET] [SEED]`.

mod common;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use baize::blackjack::{Bankroll, Bet, Chips, Event, Move, Phase, Refusal, Table};
use baize::cards::Seed;
use baize::number::whole_number;

fn main() -> ExitCode {
    common::exit(open_table().and_then(play))
}

fn open_table() -> common::Outcome<Table> {
    let mut args = common::words();
    let preset = common::preset(args.next().as_deref().unwrap_or("casino"))?;
    let seed = match args.next() {
        Some(text) => common::number("SEED", &text, 0..=u64::MAX.into())? as u64,
        None => RandomState::new().hash_one(0),
    };
    Ok(Table::new(preset.rules(), Seed::from(seed)))
}

fn play(mut table: Table) -> common::Outcome {
    let mut out = io::stdout().lock();
    let mut bet = table.rules().nearest_bet(Chips::whole(10));
    loop {
        write!(out, "{} > ", prompt(&table, bet))?;
        out.flush()?;
        let line = common::read_line()?.unwrap_or_else(|| "q".into()).to_ascii_uppercase();
        if line == "Q" {
            return Ok(writeln!(out, "\nYou leave with {}.", table.bankrolls()[0].chips())?);
        }
        let mut events = Vec::new();
        let done = match table.round().phase() {
            Phase::Over => between_rounds(&mut table, &line, &mut bet, &mut events),
            _ => during_round(&mut table, &line, &mut events),
        };
        for sentence in events.iter().filter_map(|event| describe(&table, event)).chain(done.err())
        {
            writeln!(out, "  {sentence}")?;
        }
    }
}

fn between_rounds(
    table: &mut Table,
    line: &str,
    bet: &mut Chips,
    events: &mut Vec<Event>,
) -> Result<(), String> {
    let amount = match line {
        "RESET" => return table.set_bankrolls(&[Bankroll::START]).map_err(|it| it.to_string()),
        "" => *bet,
        _ => whole_number(line, i64::MAX as u128)
            .map(|number| Chips::whole(number as i64))
            .map_err(|_| Refusal::BadBet.to_string())?,
    };
    table.deal(&[Bet::new(0, amount)], |event| events.push(event)).map_err(|it| it.to_string())?;
    *bet = amount;
    Ok(())
}

fn during_round(table: &mut Table, line: &str, events: &mut Vec<Event>) -> Result<(), String> {
    let play = match line {
        "" if table.check(Move::Decline).is_ok() => Some(Move::Decline),
        "" if table.check(Move::PlayOn).is_ok() => Some(Move::PlayOn),
        "" => Some(Move::Hit),
        "Y" if table.check(Move::EvenMoney).is_ok() => Some(Move::EvenMoney),
        _ => line.parse().ok().and_then(Move::from_letter),
    };
    let play = play.ok_or("Type one of the letters in brackets.")?;
    table.play(play, |event| events.push(event)).map_err(|refusal| refusal.to_string())
}

fn prompt(table: &Table, bet: Chips) -> String {
    let Some(spot) = table.round().turn() else {
        let bankroll = table.bankrolls()[0].chips();
        return format!("Bankroll {bankroll}. Type a bet, Enter for {bet}, reset, or q to quit");
    };
    let hand = table.round().seats()[spot.seat].hands()[spot.hand].hand;
    let soft = if hand.total().is_soft() { "soft " } else { "" };
    let moves: Vec<_> =
        table.legal_moves().map(|play| format!("{play:?} [{}]", play.letter())).collect();
    format!("{hand:?} {soft}{}: {}", hand.total().best(), moves.join(", "))
}

fn describe(table: &Table, event: &Event) -> Option<String> {
    Some(match event {
        Event::Shuffled | Event::DiscardsShuffled => "The dealer shuffles.".into(),
        Event::PackOpened => "The dealer opens a new pack.".into(),
        Event::Dealt(spot, card) => format!("Hand {} gets {card}.", spot.hand + 1),
        Event::DealerDealt(card) => format!("The dealer gets {card}."),
        Event::HoleTurned(card) => format!("The dealer turns {card}."),
        Event::InsuranceSettled { net, .. } => format!("Insurance: {net:+}."),
        Event::Settled { spot, outcome, net } => {
            format!("Hand {}: {outcome:?}, {net:+}.", spot.hand + 1)
        }
        Event::Refunded { amount, .. } => format!("Refunded: {amount:+}."),
        Event::RoundOver => format!("The dealer had {}.", table.round().dealer().total().best()),
        _ => return None,
    })
}
