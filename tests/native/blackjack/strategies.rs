//! The exact value of any strategy, against the table's own dealing.

use baize::blackjack::odds::{StrategyEvaluator, round_value};
use baize::blackjack::strategy::{Mix, Situation, Strategy, surely};
use baize::blackjack::{Chart, Move, Preset, Rules};
use strategy_simulator::simulate_strategy;

use crate::common::blackjack::rules;

const FURTHER: [&str; 3] = [
    "early=all",
    "charlie=5&doublecards=any&splitaces=play",
    "hole=obo&early=all&doublecards=any&das=no&pays=2:1",
];

struct Plays(fn(&Situation) -> Mix, f64);

impl Strategy for Plays {
    fn mix(&self, situation: &Situation) -> Mix {
        self.0(situation)
    }

    fn insures(&self) -> f64 {
        self.1
    }
}

fn hits_below_17(it: &Situation) -> Mix {
    surely(if it.total.best() < 17 { Move::Hit } else { Move::Stand })
}

#[test]
fn the_chart_is_worth_a_little_less_than_playing_by_the_exact_cards() {
    let further = FURTHER.map(rules);
    for rules in Rules::named().map(|it| it.1).chain(further) {
        let by_chart = StrategyEvaluator::new(rules).value(&Chart::new(&rules));
        let gap = round_value(&rules, &rules.full_shoe()).unwrap() - by_chart;
        let most = if rules.is_ordinary() { 0.0005 / f64::from(rules.decks) } else { 0.0002 };
        assert!((0.0..most).contains(&gap), "{rules}: {gap}");
    }
}

#[test]
fn a_reckless_and_wavering_player_loses_what_the_table_takes() {
    let reckless = Plays(
        |it| match it.total.best() {
            _ if it.allows(Move::Rescue) => [0.0, 0.6, 0.0, 0.0, 0.0, 0.4],
            _ if it.pair.is_some() => surely(Move::Split),
            ..14 if it.may_double => [0.3, 0.0, 0.7, 0.0, 0.0, 0.0],
            14..17 if it.may_surrender => [0.2, 0.3, 0.0, 0.0, 0.5, 0.0],
            14..18 => [0.6, 0.4, 0.0, 0.0, 0.0, 0.0],
            _ => hits_below_17(it),
        },
        0.5,
    );
    let presets =
        [Preset::Casino, Preset::SixFive, Preset::European, Preset::Spanish21, Preset::FreeBet]
            .map(Preset::rules);
    // Where surrender is a question of its own, a wavering player would waver twice.
    for rules in presets.into_iter().chain(FURTHER[1..].iter().copied().map(rules)) {
        let exact = StrategyEvaluator::new(rules).value(&reckless);
        let wins = simulate_strategy(rules, &reckless, 3_000_000);
        assert!((wins.mean() - exact).abs() < 4.0 * wins.standard_error(), "{rules}: {exact}");
    }
}
