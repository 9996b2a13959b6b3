//! The trip planner: its address, its form and its figures.

use baize::blackjack::{Chart, Payout, SideBet};
use baize::cards::Seed;
use baize_app::blackjack::mastery::import::StoredMastery;
use baize_app::blackjack::trip::area::{PLANNER, TripArea};
use baize_app::blackjack::trip::form::Form;
use baize_app::blackjack::trip::jobs::{CompareSystems, Forecast};
use baize_app::blackjack::trip::plan::{Field, TripPlan};
use baize_app::blackjack::trip::what_if::Change;

use crate::common::addresses::read;
use crate::common::course::work;
use crate::common::english::english;

pub fn plan(query: &str) -> TripPlan {
    read::<TripArea>(&format!("#/blackjack/trip?{query}")).unwrap().1.unwrap()
}

#[test]
fn the_address_is_the_whole_question() {
    let asked = plan("rules=strip&soft17=stand&bet=50&hours=7&budget=2,500&players=5&pairs=10");
    assert_eq!(Field::ALL.map(|it| asked.get(it)), [50, 7, 2500]);
    assert_eq!(asked.rounds(), 7 * 70);
    assert_eq!(read::<TripArea>(&asked.address(&PLANNER)).unwrap().1, Some(asked));
}

#[test]
fn a_budget_may_be_typed_as_money() {
    for text in ["$1,500", " 1500 € ", "R$ 1500", "１５００円"] {
        let mut form = Form::new(plan("rules=strip"));
        form.type_in(Field::Budget, text.into());
        assert_eq!(form.checked().map(|it| it.get(Field::Budget)).ok(), Some(1500), "{text}");
    }
}

#[test]
fn senseless_input_gets_the_reason() {
    for (field, text, reason) in [
        (Field::Hours, "10,000", "Hours of play: enter a whole number from 1 to 100"),
        (Field::Budget, "", "Budget: enter"),
        (Field::Bet, "1500", "more than your budget"),
        (Field::Bet, "10", "25"),
    ] {
        let mut form = Form::new(plan("rules=strip&budget=1000"));
        form.type_in(field, text.into());
        let said = english(&form.checked().unwrap_err());
        assert!(said.contains(reason), "{said}");
    }
    assert!(read::<TripArea>("#/blackjack/trip?hours=10000").is_err());
    assert!(read::<TripArea>("#/blackjack/card?bet=50&budget=20").is_err());
}

#[test]
fn the_advised_budget_lasts_19_trips_in_20_and_6_to_5_costs_its_share() {
    let mut plan = plan("rules=strip&bet=25&hours=2&budget=5000");
    let found = work(Forecast(plan, StoredMastery::read(&mut |_| None))).unwrap();
    assert_eq!(found.own, None);
    let cost = |change| found.changes.iter().find(|it| it.0 == change).unwrap().1;
    // 4.53% of rounds are a blackjack that wins, and each pays 0.3 of a bet less.
    assert!((cost(Change::Pays(Payout::SixToFive)) / (25.0 * 210.0) - 0.0136).abs() < 0.0005);
    assert!(cost(Change::StandsOn17) < 0.0 && cost(Change::SideBet(Some(SideBet::ALL[0]))) > 0.0);

    plan.set(Field::Budget, found.perfect.bring.whole_part() as u32);
    let chart = Chart::new(&plan.rules);
    let trips = plan.trip().results(&chart, Seed::from(9)).unwrap().take(4000);
    let broke = trips.filter(|it| it.is_broke).count();
    assert!((120..=260).contains(&broke), "{broke}");
}

/// 600,000 such trips by the example lose 110.8 on average, give or take 3.1.
#[test]
fn a_martingale_on_a_small_budget_pays_for_the_doubles_that_it_misses() {
    let outlooks = work(CompareSystems(plan("rules=strip&hours=4&budget=1000"))).unwrap();
    assert!((95.0..130.0).contains(&outlooks[1].loss), "{}", outlooks[1].loss);
}

#[test]
fn the_martingale_trades_many_small_wins_for_a_rare_ruin() {
    let outlooks = work(CompareSystems(plan("rules=casino&bet=1&hours=1&budget=1000"))).unwrap();
    let (flat, martingale) = (&outlooks[0], &outlooks[1]);
    assert!(flat.ahead < 0.5 && flat.broke == 0.0);
    assert!(martingale.ahead > 0.8 && martingale.broke > 0.01 && martingale.loss > flat.loss);
    for outlook in &outlooks {
        assert!((outlook.spread.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
