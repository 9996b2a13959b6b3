//! What any blackjack page may ask of the odds engine, as jobs for the worker.

use std::cell::RefCell;

use baize::blackjack::odds::round_value_of_cards;
use baize::blackjack::{Advice, Chart, Decision, Indices, Rules, SideBet};

use crate::blackjack::method::{Counter, Method};
use crate::blackjack::table::side_bets::CardCounts;
use crate::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Advise(pub Decision, pub Option<Counter>);

impl Job for Advise {
    type Answer = Advice;

    const NAME: &str = "advise";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_chart(self.0.question.rules(), |chart| advise(&self.0, chart, self.1.as_ref()))
    }
}

/// The worth of a round dealt from these cards, unless they are too few.
#[derive(Serialize, Deserialize)]
pub struct ValueRound(pub Rules, pub CardCounts);

impl Job for ValueRound {
    type Answer = Option<f64>;

    const NAME: &str = "value-round";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        round_value_of_cards(&self.0, &self.1.cards()).ok()
    }
}

impl ValueRound {
    pub fn from_full_shoe(rules: Rules) -> Self {
        Self(rules, CardCounts::of(&rules.cards()))
    }
}

/// The chance of each of a side bet's lines, and its worth, unless the cards are too few.
#[derive(Serialize, Deserialize)]
pub struct ValueSide(pub SideBet, pub CardCounts);

impl Job for ValueSide {
    type Answer = Option<(Vec<f64>, f64)>;

    const NAME: &str = "value-side";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        let cards = self.1.cards();
        self.0.chances(&cards).zip(self.0.value(&cards))
    }
}

thread_local! {
    /// Most jobs need the chart, which takes far longer to make than they do.
    static LAST_CHART: RefCell<Option<(Rules, Chart)>> = const { RefCell::new(None) };
    static LAST_INDICES: RefCell<Option<(Rules, Method, Indices)>> = const { RefCell::new(None) };
}

pub fn with_chart<T>(rules: &Rules, work: impl FnOnce(&Chart) -> T) -> T {
    LAST_CHART.with_borrow_mut(|last| {
        last.take_if(|(known, _)| known != rules);
        work(&last.get_or_insert_with(|| (*rules, Chart::new(rules))).1)
    })
}

pub fn with_indices<T>(rules: &Rules, method: &Method, work: impl FnOnce(&Indices) -> T) -> T {
    LAST_INDICES.with_borrow_mut(|last| {
        last.take_if(|known| (&known.0, &known.1) != (rules, method));
        let derive =
            || (*rules, method.clone(), Indices::of(rules, &method.system, &method.plays()));
        work(&last.get_or_insert_with(derive).2)
    })
}

fn advise(decision: &Decision, chart: &Chart, counter: Option<&Counter>) -> Advice {
    let Some(Counter(method, running)) = counter else { return decision.advice(chart) };
    let count = method.system.count(*running, decision.question.unseen().size() as usize);
    with_indices(decision.question.rules(), method, |it| decision.advice_at(chart, it, count))
}
