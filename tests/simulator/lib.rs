//! Plays any blackjack strategy at a real table, for the native tests.
//!
//! It is a crate of its own so that its millions of rounds are optimized while the tests are not.

use std::cell::RefCell;
use std::collections::HashMap;

use baize::Sample;
use baize::blackjack::strategy::{Mix, PLAYS, Situation, Strategy};
use baize::blackjack::{Bankroll, Bet, Chips, Move, Rules, Table};
use baize::cards::{Random, Seed};

/// The move of a strategy for whoever is to act.
pub fn choose(strategy: &dyn Strategy, table: &Table, random: &mut Random) -> Option<Move> {
    table.round().turn()?;
    let mut roll = f64::from(random.below(1 << 30)) / f64::from(1 << 30);
    let Some(situation) = Situation::at(table) else {
        let offer = table.legal_moves().find(|&it| it != Move::Decline);
        return offer.filter(|_| roll < strategy.insures()).or(Some(Move::Decline));
    };
    let mut chances = PLAYS.into_iter().zip(strategy.mix(&situation));
    let chosen = chances.find(|(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    if table.check(Move::PlayOn).is_ok() {
        return chosen.map(|it| it.0).filter(|&it| it == Move::Surrender).or(Some(Move::PlayOn));
    }
    // A split ace that may be split again cannot hit.
    Some(chosen.map(|it| it.0).filter(|&it| table.check(it).is_ok()).unwrap_or(Move::Stand))
}

/// Hard total, best total, up card, cards, kind, pair, and whether it may double and surrender.
type Key = (u8, u8, u8, u8, u8, Option<u8>, bool, bool);

/// Asks a strategy about each situation only once, since its code is not optimized.
struct Remembered<'a> {
    strategy: &'a dyn Strategy,
    mixes: RefCell<HashMap<Key, Mix>>,
}

impl Strategy for Remembered<'_> {
    fn mix(&self, situation: &Situation) -> Mix {
        let Situation { total, up, cards, kind, pair, may_double, may_surrender } = *situation;
        let key = (
            total.hard(),
            total.best(),
            up,
            cards,
            u8::from(kind),
            pair,
            may_double,
            may_surrender,
        );
        *self.mixes.borrow_mut().entry(key).or_insert_with(|| self.strategy.mix(situation))
    }

    fn insures(&self) -> f64 {
        self.strategy.insures()
    }
}

/// Each round's win per unit bet, freshly shuffled.
pub fn simulate_strategy(rules: Rules, strategy: &dyn Strategy, rounds: u32) -> Sample {
    let strategy = Remembered { strategy, mixes: RefCell::default() };
    let mut options = rules.options();
    options.shuffle_at = 0;
    let mut table = Table::new(Rules::new(options).unwrap().without_limits(), Seed::from(7));
    table.set_bankrolls(&[Bankroll::new(Chips::whole(1 << 40))]).unwrap();
    let mut wins = Sample::default();
    let mut random = Random::new(Seed::from(8));
    for _ in 0..rounds {
        table.deal(&[Bet::new(0, Chips::whole(1))], |_| {}).unwrap();
        while let Some(play) = choose(&strategy, &table, &mut random) {
            table.play(play, |_| {}).unwrap();
        }
        wins.add(table.round().seats()[0].net().to_f64());
    }
    wins
}
