//! The table's own round code against the exact value, under each further rule. Every hand is
//! played by the engine's decision for its cards, from a freshly shuffled shoe.

use std::collections::HashMap;

use baize::Sample;
use baize::blackjack::odds::{Composition, round_value};
use baize::blackjack::{Chart, Move, Phase, Rules, Table, points};
use baize::cards::Seed;

use crate::common::blackjack::{bet, rules};

/// Rules, and those that they are compared with, which deal the cards in the same order.
const FURTHER: [(&str, &str); 11] = [
    ("early=ten", "early=no"),
    ("early=all", "early=ten"),
    ("hole=obo", "hole=none"),
    ("charlie=5", "charlie=6"),
    ("charlie=6", "charlie=7"),
    ("charlie=7", "charlie=no"),
    ("doublecards=any", "doublecards=2"),
    ("splitaces=play", "splitaces=one"),
    ("pays=7:5", "pays=3:2"),
    ("pays=2:1", "pays=3:2"),
    ("early=all&hole=obo&charlie=5&doublecards=any&splitaces=play&aces=4", "hole=none"),
];

/// The hand's cards in any order, the up card, and what else decides which moves are legal.
fn key(table: &Table) -> Option<u64> {
    let round = table.round();
    let spot = table.round().turn()?;
    let hands = round.seats()[0].hands();
    let held: u64 =
        hands[spot.hand].hand.cards().iter().map(|&it| 1 << (5 * (points(it) - 1))).sum();
    let is_early = round.phase() == Phase::EarlySurrender(0);
    let state = u64::from(points(round.dealer().cards()[0])) << 4 | (hands.len() as u64) << 1;
    Some(held << 8 | state | u64::from(is_early))
}

/// Plays under one set of rules, and remembers its decisions.
struct Player {
    rules: Rules,
    chart: Chart,
    decided: HashMap<u64, Move>,
    wins: Sample,
}

impl Player {
    fn new(text: &str) -> Self {
        let rules = rules(&format!("{text}&shuffle=0&insurance=no"));
        Self { rules, chart: Chart::new(&rules), decided: HashMap::new(), wins: Sample::default() }
    }

    fn exact(&self) -> f64 {
        round_value(&self.rules, &Composition::decks(6)).unwrap()
    }

    /// The net win of the next round, whose number is its seed.
    fn play(&mut self) -> f64 {
        let mut table = Table::new(self.rules, Seed::from(self.wins.count()));
        table.deal(&bet(1), |_| {}).unwrap();
        while let Some(key) = key(&table) {
            let decide = || table.decision().unwrap().advice(&self.chart).by_shoe;
            let play = *self.decided.entry(key).or_insert_with(decide);
            table.play(play, |_| {}).unwrap();
        }
        let net = table.round().seats()[0].net().to_f64();
        self.wins.add(net);
        net
    }
}

fn assert_near(text: &str, sample: &Sample, exact: f64) {
    let mean = sample.mean();
    let rounds = sample.count();
    let errors = (mean - exact) / sample.standard_error();
    println!("{text}: {mean:.6} against {exact:.6}, {errors:+.2} standard errors, {rounds} rounds");
    assert!(errors.abs() < 4.0, "{text}");
}

/// Most rules are worth less than the noise in a million rounds. The same cards with and without a
/// rule mostly end alike, so the difference between them has far less.
#[test]
fn each_rule_gains_what_it_should_on_the_same_cards() {
    for (text, other) in FURTHER {
        let mut with = Player::new(text);
        let mut without = Player::new(other);
        let worth = with.exact() - without.exact();
        // The least of them, the seven-card Charlie, is published as 0.01%.
        assert!(worth.abs() > 0.00005, "{text} changes nothing");
        let mut gains = Sample::default();
        while gains.count() < 200_000 || gains.standard_error() > worth.abs() / 10.0 {
            gains.add(with.play() - without.play());
        }
        assert_near(&format!("{text} over {other}"), &gains, worth);
        assert_near(text, &with.wins, with.exact());
    }
}

#[test]
#[ignore = "takes minutes; docs/odds.md has the command"]
fn over_a_hundred_million_rounds() {
    for (text, _) in FURTHER {
        let mut player = Player::new(text);
        for _ in 0..100_000_000 {
            player.play();
        }
        assert_near(text, &player.wins, player.exact());
    }
}
