//! The running totals of the owner's rounds, and the rounds that wait for their review.

use baize::blackjack::{Bankroll, Chips, Row, SideBet};

use super::achievements::Highlights;
use super::entry::{Entry, own_seats};
use super::history::ROUNDS_KEPT;
use super::review::{GradedDecision, Review};
use crate::blackjack::mastery::Tally;
use crate::blackjack::table::Table;
use crate::blackjack::table::side_bets::CardCounts;
use crate::prelude::*;

/// In the first rounds nearly any win would be a record.
const ROUNDS_BEFORE_A_BEST: u32 = 10;

#[derive(Clone, Default)]
pub struct Statistics {
    pub totals: Totals,
    pub(super) unreviewed: Vec<Entry>,
    /// For a save whose totals hold no best bankroll.
    pub(super) best_in_history: Option<Chips>,
}

impl Statistics {
    /// The finished rounds that the coach has not yet graded, oldest first.
    pub fn unreviewed(&self) -> &[Entry] {
        &self.unreviewed
    }

    /// How far the result is above what was expected, in the rounds that have been graded.
    pub fn luck(&self) -> Chips {
        let waiting: Chips = self.unreviewed.iter().map(|entry| entry.round.result()).sum();
        self.totals.result() - waiting - self.totals.expected_result()
    }

    /// Counts the table's finished round, unless the owner sat it out.
    pub fn add_round(
        &mut self,
        table: &Table,
        aided: &[u16],
        settings: &Settings,
    ) -> Option<Entry> {
        let own = own_seats(table.engine().round());
        if own.is_empty() {
            return None;
        }
        self.totals.rounds = self.totals.rounds.saturating_add(1);
        let entry = Entry::of(table, self.totals.rounds, aided, settings);
        self.totals.net += entry.round.net;
        for seat in own {
            for (&side, total) in SideBet::ALL.iter().zip(&mut self.totals.sides) {
                total.staked += seat.bet().side(side);
                total.net += seat.side_net(side);
            }
        }
        self.unreviewed.push(entry.clone());
        Some(entry)
    }

    /// Takes note of the bankroll that a round has left, and tells whether it is a new best.
    pub(super) fn note_best(&mut self, Entry { round, .. }: &Entry) -> bool {
        let start = (round.number == 1).then_some(Bankroll::START.chips());
        let best = self.totals.best.or(start).or(self.best_in_history);
        self.totals.best = best.map(|best| best.max(round.bankroll));
        round.number > ROUNDS_BEFORE_A_BEST && best.is_some_and(|best| round.bankroll > best)
    }

    /// Counts a round's review, once. Returns its entry if the history still holds that round.
    pub fn add_review(&mut self, number: u32, review: Option<&Review>) -> Option<Entry> {
        let index = self.unreviewed.iter().position(|entry| entry.round.number == number)?;
        let mut entry = self.unreviewed.remove(index);
        let review = review?;
        self.totals.add(review);
        entry.round.unseen = CardCounts::default();
        entry.round.valuation = Some(review.valuation);
        entry.round.mistakes.clone_from(&review.mistakes);
        (self.totals.rounds.saturating_sub(number) < ROUNDS_KEPT as u32).then_some(entry)
    }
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
    /// The largest bankroll that a round has left. An older save may have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Chips>,
    pub cells: Vec<Tally>,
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

    fn add(&mut self, review: &Review) {
        self.highlights.add_round(review.rarities);
        self.expected += review.valuation.expected;
        self.cost += review.valuation.cost;
        for (total, worth) in self.sides.iter_mut().zip(review.sides) {
            total.expected += worth;
        }
        for &GradedDecision { cell, mistake, aided, .. } in &review.decisions {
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

/// All that the player has had on one side bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideTotal {
    pub staked: Chips,
    pub net: Chips,
    /// For the cards that were unseen, in the rounds that have been graded.
    pub expected: Chips,
}

impl SideTotal {
    pub fn sum(sides: &[Self]) -> Self {
        Self {
            staked: sides.iter().map(|it| it.staked).sum(),
            net: sides.iter().map(|it| it.net).sum(),
            expected: sides.iter().map(|it| it.expected).sum(),
        }
    }
}
