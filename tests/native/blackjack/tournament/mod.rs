//! Tournaments: the rules, the rivals and the coach.

mod coach;
mod rivals;
mod rules;

use baize::blackjack::tournament::{Coach, Format, Play, Rival, Standings, Tournament};
use baize::blackjack::{Chips, Move, Rules};
use baize::cards::Seed;

use crate::common::cards;

/// The start of a round, with the button at player 0.
fn at(format: Format, round: u8, chips: &[i64], seed: u64) -> Tournament {
    let chips: Vec<Chips> = chips.iter().copied().map(Chips::whole).collect();
    Tournament::new(
        Standings::at(format, round, 0, &chips).unwrap(),
        Rules::default(),
        Seed::from(seed),
    )
}

fn last_round(chips: &[i64], bets: &[i64], seed: u64) -> Tournament {
    let mut game = at(Format::new(chips.len() as u8, 1), 1, chips, seed);
    bet(&mut game, bets);
    game
}

fn bet(game: &mut Tournament, bets: &[i64]) {
    bets.iter().for_each(|&amount| game.play(Play::Bet(Chips::whole(amount))).unwrap());
}

/// A round in which each of those in it, in order, wins (`W`), loses (`L`) or pushes (`P`).
fn stacked_round(game: &mut Tournament, bets: &[i64], results: &str) {
    let second = results.chars().map(|result| match result {
        'W' => "KH",
        'P' => "9H",
        _ => "8H",
    });
    let first = ["TS", "TD", "TC", "JS", "JD", "JC", "QS"][..bets.len()].join(" ");
    let second = second.collect::<Vec<_>>().join(" ");
    game.stack(&cards(&format!("{first} QD {second} 9C"))).unwrap();
    bet(game, bets);
    while game.turn().is_some() {
        game.play(Play::Move(Move::Stand)).unwrap();
    }
    game.next_round().unwrap();
}

/// Plays to the end, and gives the final standings.
fn play_out(mut game: Tournament, coach: &Coach, rival: impl Fn(usize) -> Rival) -> Standings {
    while !game.standings().is_over() {
        while let Some(view) = game.view() {
            game.play(rival(view.player()).choose(&view, coach)).unwrap();
        }
        game.next_round().unwrap();
    }
    *game.standings()
}
