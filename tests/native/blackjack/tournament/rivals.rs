//! Each level plays legally and alike every time, and beats the one below it.

use baize::blackjack::tournament::{
    Coach, Format, Play, Rival, Standings, Temperament, Tournament,
};
use baize::blackjack::{Chips, Move, Preset, Rules};
use baize::cards::Seed;

use super::{bet, last_round, play_out};
use crate::common::cards;

fn casual(number: usize) -> Rival {
    Rival::Casual(Temperament::ALL[number % Temperament::ALL.len()])
}

/// How many times its share of quick tournaments one player wins, with seats rotated.
fn times_share(own: Rival, others: fn(usize) -> Rival, count: usize) -> f64 {
    let coach = Coach::new(Rules::default());
    let wins = (0..count).filter(|&number| {
        let start = Standings::new(Format::QUICK).unwrap();
        let game = Tournament::new(start, Rules::default(), Seed::from(number as u64));
        let rival = |player| if player == number % 4 { own } else { others(player + number / 4) };
        play_out(game, &coach, rival).rank(number % 4) == 1
    });
    4.0 * wins.count() as f64 / count as f64
}

#[test]
fn each_level_beats_the_one_below_it() {
    assert!(times_share(Rival::Regular, casual, 4000) > 1.7);
    assert!(times_share(Rival::Expert, |_| Rival::Regular, 200) > 1.2);
}

#[test]
fn every_level_plays_legally_under_every_preset_and_alike_every_time() {
    for (preset, seed) in Preset::ALL.iter().zip(0..) {
        let coach = Coach::new(preset.rules());
        let start =
            Standings::new(Format::new(5, 4).with_eliminations(&[2]).with_secret_bet()).unwrap();
        let game = Tournament::new(start, preset.rules(), Seed::from(seed));
        let rival =
            |player| [Rival::Expert, Rival::Regular].get(player).copied().unwrap_or(casual(player));
        assert_eq!(play_out(game.clone(), &coach, rival), play_out(game, &coach, rival));
    }
}

#[test]
fn a_regular_follows_the_rules_of_thumb() {
    let coach = Coach::new(Rules::default());
    let choice = |game: &Tournament| Rival::Regular.choose(&game.view().unwrap(), &coach);
    for (chips, theirs, own, what) in [
        ([900, 1000], 300, 300, "a leader matches"),
        ([1000, 900], 500, 399, "small against large"),
        ([1000, 900], 10, 500, "large against small"),
    ] {
        assert_eq!(
            choice(&last_round(&chips, &[theirs], 0)),
            Play::Bet(Chips::whole(own)),
            "{what}"
        );
    }
    let at = |round, chips: &[i64]| super::at(Format::new(2, 6), round, chips, 0);
    assert_eq!(choice(&at(1, &[1000, 1000])), Play::Bet(Chips::whole(10)));
    assert_eq!(
        choice(&at(4, &[900, 1050])),
        Play::Bet(Chips::whole(301)),
        "twice the gap and a chip"
    );

    for (chips, bets, stack, play) in [
        ([1400, 1000], [10, 300], "TS KH 6D TH 9C 7C", Move::Double),
        ([1000, 1200], [10, 300], "TS KH TD TH QC 7C", Move::Surrender),
    ] {
        let mut game = last_round(&chips, &[], 0);
        game.stack(&cards(stack)).unwrap();
        bet(&mut game, &bets);
        game.play(Play::Move(Move::Stand)).unwrap();
        assert_eq!(choice(&game), Play::Move(play));
    }
}
