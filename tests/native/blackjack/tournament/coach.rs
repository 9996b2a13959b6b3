//! The coach, against the cases of Stanford Wong and Ken Smith and against playing positions out.

use baize::Sample;
use baize::blackjack::tournament::{BetAdvice, Coach, Format, MoveAdvice, Play, Rival, Tournament};
use baize::blackjack::{Chips, Move, Rules};

use super::{at, bet, last_round, play_out};
use crate::common::blackjack::rules;
use crate::common::cards;

fn advice(coach: &Coach, chips: &[i64], bets: &[i64]) -> BetAdvice {
    coach.bets(&last_round(chips, bets, 0).view().unwrap(), false)
}

fn marks(advice: &BetAdvice) -> [Option<i64>; 2] {
    [advice.high, advice.low].map(|mark| mark.map(Chips::whole_part))
}

#[test]
fn a_leader_who_bets_second_takes_the_high_and_the_low() {
    let advice = advice(&Coach::new(Rules::default()), &[900, 1000], &[300]);
    assert_eq!(marks(&advice), [Some(201), Some(399)]);
    assert!((201..=399).contains(&advice.best.whole_part()));
    assert!((advice.chance(advice.best) - 0.8).abs() < 0.02, "{advice:?}");
    let chance = |bet| advice.chance(Chips::whole(bet));
    assert!(chance(199) + 0.05 < chance(201) && chance(401) + 0.01 < chance(399), "{advice:?}");
}

#[test]
fn a_chaser_takes_the_low_against_a_large_bet() {
    let advice = advice(&Coach::new(Rules::default()), &[1000, 900], &[500]);
    assert_eq!(marks(&advice), [None, Some(399)]);
    assert!(advice.best <= Chips::whole(399));
}

#[test]
fn only_a_lock_is_certain() {
    let advice = advice(&Coach::new(Rules::default()), &[400, 1500], &[400]);
    assert!((10..=499).all(|bet| advice.chance(Chips::whole(bet)) == 1.0));
    // Their blackjack would tie.
    assert!(advice.chance(Chips::whole(500)) < 1.0);

    let coach = Coach::new(Rules::default());
    // With a split and doubles to come, 490 on the table could still become 980.
    assert!(self::advice(&coach, &[490, 985], &[70]).chance(Chips::whole(10)) < 1.0);
    let two_left = coach.bets(&at(Format::new(2, 2), 1, &[5000, 100], 0).view().unwrap(), false);
    assert_eq!(two_left.chance(Chips::whole(500)), 1.0);
}

/// The last player's advice, once the others have stood.
fn last_to_play(chips: &[i64], bets: &[i64], stack: &str) -> MoveAdvice {
    let mut game = last_round(chips, &[], 0);
    game.stack(&cards(stack)).unwrap();
    bet(&mut game, bets);
    while game.turn() != Some(chips.len() - 1) {
        game.play(Play::Move(Move::Stand)).unwrap();
    }
    Coach::new(Rules::default()).moves(&game.view().unwrap()).unwrap()
}

#[test]
fn on_the_last_hand_the_chart_gives_way() {
    // Only a won double passes 1,390.
    let hard_19 = last_to_play(&[1400, 1000], &[10, 300], "TS KH 6D TH 9C 7C");
    assert_eq!((hard_19.by_chart, hard_19.best), (Move::Stand, Move::Double));
    assert_eq!(hard_19.chance(Move::Stand), Some(0.0));
    // An ace or a two, and then the dealer must lose: about 2 in 13 times 0.85.
    assert!((hard_19.chance(Move::Double).unwrap() - 0.131).abs() < 0.012, "{hard_19:?}");

    // Their 21 can reach 1,100. Losing the bet leaves 1,000, and surrendering 1,200.
    let mut game = last_round(&[1000, 1400], &[], 0);
    game.stack(&cards("5S KH TD 6H QC 7C TC")).unwrap();
    bet(&mut game, &[100, 400]);
    game.play(Play::Move(Move::Hit)).unwrap();
    let twenty = Coach::new(Rules::default()).moves(&game.view().unwrap()).unwrap();
    assert_eq!(twenty.chance(Move::Surrender), Some(1.0));
    assert!(twenty.chance(Move::Hit) < Some(0.5));

    // Against their 20 the dealer's 21 beats both, and leaves them ahead.
    let twenty = last_to_play(&[1000, 1200], &[10, 300], "TS KH TD TH QC 7C");
    assert_eq!((twenty.by_chart, twenty.best), (Move::Stand, Move::Surrender));
    assert!(twenty.chance(Move::Surrender) == Some(1.0) && twenty.chance(Move::Stand) < Some(1.0));
}

/// A player who bets this and then plays as an expert, among others who do as the coach assumes.
fn played_out(coach: &Coach, chips: &[i64], bets: &[i64], amount: Chips, tries: u64) -> Sample {
    let own = bets.len();
    let mut wins = Sample::default();
    for seed in 0..tries {
        let mut game = last_round(chips, bets, seed);
        game.play(Play::Bet(amount)).unwrap();
        while let Some(view) = game.view() {
            let by_chart = coach.chart_move(&view).filter(|_| view.player() != own).map(Play::Move);
            let rival = if view.player() == own { Rival::Expert } else { Rival::Regular };
            game.play(by_chart.unwrap_or_else(|| rival.choose(&view, coach))).unwrap();
        }
        let result = game.result().unwrap();
        wins.add(f64::from(result.rank(own) == 1) / result.leaders().count() as f64);
    }
    wins
}

/// `BAIZE_TOURNAMENTS` sets how many times each is played.
#[test]
fn the_last_bets_chances_are_those_of_playing_it_out() {
    let tries = std::env::var("BAIZE_TOURNAMENTS").map_or(1200, |it| it.parse().unwrap());
    let coach = Coach::new(Rules::default());
    for (chips, bets) in [
        (&[900, 1000][..], &[300][..]),
        (&[1000, 900], &[500]),
        (&[1100, 950, 1230, 1000], &[200, 450, 300]),
        (&[1100, 950, 1230, 1000], &[]),
    ] {
        let advice = advice(&coach, chips, bets);
        let wins = played_out(&coach, chips, bets, advice.best, tries);
        let told = advice.chance(advice.best);
        println!(
            "{chips:?} {bets:?}: told {told:.3}, won {:.3} ± {:.3}",
            wins.mean(),
            wins.margin()
        );
        assert!((wins.mean() - told).abs() < 0.01 + 3.0 * wins.standard_error(), "{chips:?}");
    }
}

/// Your natural would tie with their win, and you cannot double.
#[test]
fn a_bet_that_cannot_be_doubled_is_valued_like_the_next() {
    let advice = advice(&Coach::new(Rules::default()), &[1200, 900], &[450]);
    let [tying, short] = [500, 499].map(|bet| advice.chance(Chips::whole(bet)));
    assert!((0.0..0.02).contains(&(tying - short)), "{tying} {short}");
}

/// Played out 12,000 times with insurance and without, this position gained 2.2 points.
#[test]
fn the_last_bets_chance_counts_on_insuring() {
    let chance = |insurance| {
        let rules = rules(if insurance { "insurance=yes" } else { "insurance=no" });
        advice(&Coach::new(rules), &[1100, 950, 1230, 1000], &[]).chance(Chips::whole(410))
    };
    assert!((chance(true) - chance(false) - 0.022).abs() < 0.01);
}

#[test]
fn an_earlier_bets_chance_is_that_of_playing_it_out() {
    let coach = Coach::new(Rules::default());
    let start = |seed| -> Tournament {
        let mut game = at(Format::QUICK, 4, &[1100, 950, 1230, 1000], seed);
        bet(&mut game, &[100]);
        game
    };
    let advice = coach.bets(&start(0).view().unwrap(), false);
    for amount in [advice.best, Chips::whole(10)] {
        let mut wins = Sample::default();
        for seed in 0..8000 {
            let mut game = start(seed);
            game.play(Play::Bet(amount)).unwrap();
            wins.add(f64::from(play_out(game, &coach, |_| Rival::Regular).rank(1) == 1));
        }
        let told = advice.chance(amount);
        assert!((wins.mean() - told).abs() < 0.01 + 3.0 * wins.standard_error(), "{told} {wins:?}");
    }
}
