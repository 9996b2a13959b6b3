//! The coach's grading of finished rounds, and its running totals.

use baize::blackjack::counting::System;
use baize::blackjack::odds::round_value;
use baize::blackjack::{
    Advice, Chart, Chips, Decision, Indices, Move, Row, Seat, SideBet, Sides, Standard, Table,
};
use serde::{Deserialize, Serialize};

use super::achievements::{Highlights, Rarities};
use super::entry::{Entry, Reckoning};
use crate::blackjack::amount::average_decimals;
use crate::blackjack::mastery::{Evidence, RIGHT, Tally};
use crate::blackjack::table::seats::Who;
use crate::blackjack::table::side_bets::SideTotal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub reckoning: Reckoning,
    pub decisions: Vec<Graded>,
    pub slips: Option<String>,
    pub rarities: Rarities,
    /// What each side bet was worth.
    pub sides: Sides,
}

/// One of the player's own decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graded {
    /// Its cell in the chart; none for an offer of insurance.
    pub cell: Option<u16>,
    pub mistake: bool,
    pub aided: bool,
    pub evidence: Option<Evidence>,
}

/// Every round that the player has finished. `net` and `expected` leave out the `sides`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u32,
    pub net: Chips,
    pub expected: Chips,
    pub cost: Chips,
    pub decisions: u32,
    pub mistakes: u32,
    /// The largest bankroll that a round has left. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Chips>,
    cells: Vec<Tally>,
    #[serde(default)]
    pub highlights: Highlights,
    #[serde(default)]
    pub sides: [SideTotal; 3],
}

impl Totals {
    /// What play has added to the bankroll.
    pub fn result(&self) -> Chips {
        self.net + SideTotal::sum(&self.sides).net
    }

    /// What it would have added with average luck, in the rounds that have been graded.
    pub fn expected_result(&self) -> Chips {
        self.expected + SideTotal::sum(&self.sides).expected
    }

    pub fn tally(&self, row: Row, up: u8) -> Tally {
        row.cell(up).map(|cell| self.in_cell(cell)).unwrap_or_default()
    }

    pub fn in_cell(&self, cell: u16) -> Tally {
        self.cells.iter().find(|it| it.cell == cell).copied().unwrap_or_default()
    }

    pub fn add(&mut self, review: &Review) {
        self.highlights.add_round(review.rarities);
        self.expected += review.reckoning.expected;
        self.cost += review.reckoning.cost;
        self.sides.iter_mut().zip(review.sides).for_each(|(total, worth)| total.expected += worth);
        for &Graded { cell, mistake, aided, .. } in &review.decisions {
            self.highlights.add_move(!mistake && !aided);
            self.decisions = self.decisions.saturating_add(1);
            self.mistakes = self.mistakes.saturating_add(mistake.into());
            let Some(cell) = cell else { continue };
            let known = self.cells.iter().position(|it| it.cell == cell).unwrap_or_else(|| {
                self.cells.push(Tally { cell, ..Tally::default() });
                self.cells.len() - 1
            });
            let tally = &mut self.cells[known];
            tally.made = tally.made.saturating_add(1);
            tally.missed = tally.missed.saturating_add(mistake.into());
        }
    }
}

/// The right move, and the cost in chips, if a round's `slips` list the one at this place.
pub fn slip_at(slips: &str, made: usize) -> Option<(Move, f64)> {
    let place = format!("{made}:");
    let (best, cost) = slips.split(' ').find_map(|it| it.strip_prefix(&place))?.split_once(':')?;
    Some((Move::from_letter(best.parse().ok()?)?, cost.parse().ok()?))
}

/// A decision of the player's own, met again in a replay.
pub struct Revisited<'a> {
    pub table: &'a Table,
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
        let mut made = 0;
        let replayed = self.replay(|table, party, play| {
            let Some(play) = play else { return };
            let is_own =
                table.round().turn().is_some_and(|it| party.places[it.seat].who == Who::You);
            if let Some(decision) = table.decision().filter(|_| is_own) {
                let (advice, aided) = (decision.advice(chart), self.round.aided.contains(&made));
                each(Revisited { table, decision, advice, play, aided, made: made.into() });
            }
            made += 1;
        });
        replayed.map(|(table, _)| table)
    }

    /// A `counter` is held to their indices.
    pub fn review(
        &self,
        standard: Standard,
        chart: &Chart,
        counter: Option<(&System, &Indices)>,
    ) -> Option<Review> {
        let (mut cost, mut decisions, mut slips) = (0.0, Vec::new(), Vec::new());
        let chips = |amount: f64| Chips::from_hundredths((amount * 100.0).round() as i64);
        let (before, unseen) = (self.before_the_deal()?.0, self.round.unseen.cards());
        let table =
            self.revisit(chart, |Revisited { table, decision, advice, play, aided, made }| {
                let advice = counter.map_or(advice, |(system, indices)| {
                    // The replay's shoe has the right ranks, but not the right suits.
                    let (left, dealt_from) = (table.unseen_cards(), before.next_cards());
                    let running =
                        system.running(&unseen) + system.sum(&dealt_from) - system.sum(&left);
                    decision.advice_at(chart, indices, system.count(running, left.len()))
                });
                let mistake = advice.strict_mistake(play, standard);
                if let Some(lost) = mistake.map(|it| it * decision.bet.to_f64()) {
                    cost += lost;
                    let (best, decimals) = (advice.best(standard).letter(), average_decimals(lost));
                    slips.push(format!("{made}:{best}:{lost:.decimals$}"));
                }
                // Rightly leaving the chart for this shoe says nothing about knowing the chart.
                let evidence = Evidence::at(chart, table, play)
                    .map(|it| it.unless(aided || mistake.is_none() && it.mark != Some(RIGHT)));
                let cell = decision.row.and_then(|row| row.cell(decision.question.up()));
                decisions.push(Graded { cell, mistake: mistake.is_some(), aided, evidence });
            })?;
        let own: Vec<&Seat> =
            table.round().seats().iter().filter(|it| it.bet().player == 0).collect();
        let value = round_value(table.rules(), &before.next_shoe());
        let bets: Chips = own.iter().map(|it| it.bet().amount).sum();
        let worth = bets.to_f64() * value.unwrap_or_default();
        let mut sides = Sides::default();
        for &side in SideBet::ALL {
            let staked: Chips = own.iter().map(|it| it.bet().side(side)).sum();
            if staked > Chips::ZERO {
                sides[side as usize] =
                    chips(staked.to_f64() * side.value(&unseen).unwrap_or_default());
            }
        }
        Some(Review {
            reckoning: Reckoning {
                expected: chips(worth) - chips(cost),
                cost: chips(cost),
                sides: sides.into_iter().sum(),
            },
            sides,
            slips: (counter.is_some() || !slips.is_empty()).then(|| slips.join(" ")),
            rarities: Rarities::of(&own, decisions.iter().all(|it| !it.mistake)),
            decisions,
        })
    }
}
