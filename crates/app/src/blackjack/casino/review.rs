//! The coach's grading of a finished round.

use baize::blackjack::counting::System;
use baize::blackjack::odds::round_value_of_cards;
use baize::blackjack::{
    Advice, Chart, Chips, Decision, Indices, Move, Seat, SideBet, Sides, Standard, Table as Engine,
};

use super::achievements::Rarities;
use super::entry::{Entry, Valuation, own_seats};
use crate::blackjack::amount::average_decimals;
use crate::blackjack::mastery::{Evidence, RIGHT};
use crate::blackjack::table::Table;
use crate::blackjack::table::seats::OWNER;
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub valuation: Valuation,
    pub decisions: Vec<GradedDecision>,
    pub mistakes: Option<String>,
    pub rarities: Rarities,
    /// What each side bet was worth.
    pub sides: Sides,
}

/// One of the player's own decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedDecision {
    /// Its cell in the chart; none for an offer of insurance.
    pub cell: Option<u16>,
    pub mistake: bool,
    pub aided: bool,
    pub evidence: Option<Evidence>,
}

/// The right move, and the cost in chips, if a round's `mistakes` list the move with this number.
pub fn mistake_at(mistakes: &str, made: usize) -> Option<(Move, f64)> {
    let prefix = format!("{made}:");
    let (best, cost) =
        mistakes.split(' ').find_map(|it| it.strip_prefix(&prefix))?.split_once(':')?;
    Some((Move::from_letter(best.parse().ok()?)?, cost.parse().ok()?))
}

/// A decision of the player's own, met again in a replay.
pub struct Revisited<'a> {
    pub table: &'a Engine,
    pub decision: Decision,
    pub advice: Advice,
    pub play: Move,
    pub aided: bool,
    /// How many of the round's moves came before it.
    pub made: usize,
}

impl Entry {
    /// Replays the round, showing `each` of the player's own decisions. `chart` must be the one for
    /// this round's rules.
    pub fn revisit(&self, chart: &Chart, mut each: impl FnMut(Revisited)) -> Option<Table> {
        let mut table = self.before_the_deal()?;
        let mut made = 0;
        let mut visit = |table: &Table, play| {
            if table.seat_to_move().is_some_and(|seat| table.seats.player(seat) == OWNER)
                && let Some(decision) = table.decision()
            {
                each(Revisited {
                    table: table.engine(),
                    advice: decision.advice(chart),
                    decision,
                    play,
                    aided: self.round.aided.contains(&made),
                    made: made.into(),
                });
            }
            made += 1;
        };
        table.replay_with(&self.round.moves, &mut visit).ok()?;
        Some(table)
    }

    /// A `counter` is held to their indices.
    pub fn review(
        &self,
        standard: Standard,
        chart: &Chart,
        counter: Option<(&System, &Indices)>,
    ) -> Option<Review> {
        let before = self.before_the_deal()?;
        let unseen = self.round.unseen.cards();
        let mut cost = 0.0;
        let mut decisions = Vec::new();
        let mut mistakes = Vec::new();
        let after = self.revisit(chart, |revisited| {
            let Revisited { table, decision, advice, play, aided, made } = revisited;
            let advice = counter.map_or(advice, |(system, indices)| {
                // The replay's shoe has the right ranks, but not the right suits.
                let left = table.unseen_cards();
                let dealt_from = before.engine().next_cards();
                let running = system.running(&unseen) + system.sum(&dealt_from) - system.sum(&left);
                decision.advice_at(chart, indices, system.count(running, left.len()))
            });
            let mistake = advice.strict_mistake(play, standard);
            if let Some(lost) = mistake.map(|share| share * decision.bet.to_f64()) {
                cost += lost;
                let best = advice.best(standard).letter();
                mistakes.push(format!("{made}:{best}:{lost:.*}", average_decimals(lost)));
            }
            // Rightly leaving the chart for this shoe says nothing about knowing the chart.
            let evidence = Evidence::at(chart, table, play)
                .map(|it| it.unless(aided || mistake.is_none() && it.mark != Some(RIGHT)));
            let cell = decision.row.and_then(|row| row.cell(decision.question.up()));
            decisions.push(GradedDecision { cell, mistake: mistake.is_some(), aided, evidence });
        })?;

        let own = own_seats(after.engine().round());
        let bets: Chips = own.iter().map(|seat| seat.bet().amount).sum();
        let value =
            round_value_of_cards(after.rules(), &before.engine().next_cards()).unwrap_or_default();
        let sides = side_bet_values(&own, &unseen);
        Some(Review {
            valuation: Valuation {
                expected: rounded(bets.to_f64() * value) - rounded(cost),
                cost: rounded(cost),
                sides: sides.into_iter().sum(),
            },
            sides,
            mistakes: (counter.is_some() || !mistakes.is_empty()).then(|| mistakes.join(" ")),
            rarities: Rarities::of(&own, decisions.iter().all(|graded| !graded.mistake)),
            decisions,
        })
    }
}

/// What these seats' side bets were worth, dealt from the `unseen` cards.
fn side_bet_values(seats: &[&Seat], unseen: &[Card]) -> Sides {
    let mut values = Sides::default();
    for &side in SideBet::ALL {
        let staked: Chips = seats.iter().map(|seat| seat.bet().side(side)).sum();
        if staked > Chips::ZERO {
            values[side as usize] =
                rounded(staked.to_f64() * side.value(unseen).unwrap_or_default());
        }
    }
    values
}

fn rounded(chips: f64) -> Chips {
    Chips::from_hundredths((chips * 100.0).round() as i64)
}
