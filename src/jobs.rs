//! Long work that the page hands to its worker, and the answers. Both travel as bytes.

use serde::{Deserialize, Serialize};

use crate::blackjack::odds::{Composition, round_value};
use crate::blackjack::{Advice, Chart, Decision, Rules};

/// The worker's first message. The page trusts only a worker built from the same core.
pub const CORE_ID: &str = env!("BAIZE_CORE_ID");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Advice(Decision),
    RoundValue(Rules, Composition),
    Chart(Rules),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Advice(Advice),
    RoundValue(f64),
    Chart(Chart),
    /// The request could not be read, or has no answer.
    None,
}

impl Request {
    /// The value of a round from a full shoe.
    pub fn round_value(rules: Rules) -> Self {
        Self::RoundValue(rules, Composition::decks(rules.decks))
    }

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }
}

impl Answer {
    pub fn decode(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).unwrap_or(Self::None)
    }
}

/// The worker's side: it answers requests, and remembers the chart that most of them need.
#[derive(Default)]
pub struct Desk {
    chart: Option<(Rules, Chart)>,
}

impl Desk {
    /// Sends the answer to `reply`.
    pub fn handle(&mut self, request: &[u8], reply: impl Fn(&[u8])) {
        let reply = |answer: Answer| reply(&postcard::to_allocvec(&answer).unwrap_or_default());
        reply(postcard::from_bytes(request).map_or(Answer::None, |request| self.answer(request)));
    }

    fn answer(&mut self, request: Request) -> Answer {
        match request {
            Request::Advice(decision) => {
                Answer::Advice(decision.advice(self.chart(decision.question.rules())))
            }
            Request::RoundValue(rules, shoe) => {
                round_value(&rules, &shoe).map_or(Answer::None, Answer::RoundValue)
            }
            Request::Chart(rules) => Answer::Chart(self.chart(&rules).clone()),
        }
    }

    fn chart(&mut self, rules: &Rules) -> &Chart {
        self.chart.take_if(|(known, _)| known != rules);
        &self.chart.get_or_insert_with(|| (*rules, Chart::new(rules))).1
    }
}
