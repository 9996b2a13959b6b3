//! Progress in the blackjack drills, and the choice of what to ask next.

use serde::{Deserialize, Serialize};

use super::{SaveError, to_json};
use crate::blackjack::{Chart, Move, Row};
use crate::cards::Random;

/// A miss first comes back this many questions later, and each gap after is twice as long.
const FIRST_GAP: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub asked: u32,
    pub right: u32,
    pub streak: u32,
}

/// A cell's place in the chart; what the miss costs in millionths of a bet a round; the question
/// at which it is due; and how often it has been answered right since.
type Miss = (u16, u32, u32, u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    /// Strategy, running count, true count and deviations.
    pub scores: [Score; 4],
    misses: Vec<Miss>,
    /// The drill last open, the kind of hand asked about, and the cards' speed, as menu places.
    pub choices: [u8; 3],
    /// The best time for a deck, in tenths of a second.
    pub best_deck: Option<u32>,
}

impl Training {
    pub fn open(data: &str) -> Result<Self, SaveError> {
        Ok(serde_json::from_str(data)?)
    }

    pub fn save(&self) -> String {
        to_json(self)
    }

    pub fn misses(&self) -> usize {
        self.misses.len()
    }

    pub fn score(&mut self, drill: usize, right: bool) {
        let Score { asked, right: total, streak } = &mut self.scores[drill];
        (*asked, *total) = (asked.saturating_add(1), total.saturating_add(right.into()));
        *streak = if right { streak.saturating_add(1) } else { 0 };
    }

    /// The costliest miss that is due, or else any cell among the `wanted` rows that takes thought.
    pub fn next_cell(
        &self,
        chart: &Chart,
        wanted: impl Fn(Row) -> bool,
        random: &mut Random,
    ) -> Option<(Row, u8)> {
        let rows = Row::all().filter(|&row| {
            wanted(row) && matches!(row, Row::Hard(8..=17) | Row::Soft(13..=20) | Row::Pair(_))
        });
        let cells: Vec<(Row, u8)> = rows
            .flat_map(|row| Chart::UP_CARDS.map(|up| (row, up)))
            .filter(|&(row, up)| chart.cell(row, up).is_some())
            .collect();
        let due = self.misses.iter().filter(|miss| miss.2 <= self.scores[0].asked);
        let due = due.filter_map(|miss| {
            Some((miss.1, cells.iter().find(|(row, up)| row.place(*up) == Some(miss.0.into()))?))
        });
        due.max_by_key(|&(cost, _)| cost)
            .map(|it| it.1)
            .or_else(|| cells.get(random.index(cells.len())))
            .copied()
    }

    /// Scores a strategy answer. A costlier miss must be answered right more often before it is let go.
    pub fn answer_cell(&mut self, chart: &Chart, row: Row, up: u8, play: Move) {
        let Some((cell, place)) = chart.cell(row, up).zip(row.place(up)) else { return };
        let (best, given) = (cell.values()[0], cell.values().iter().find(|it| it.0 == play));
        self.score(0, play == best.0);
        let (now, place) = (self.scores[0].asked, place as u16);
        let earlier =
            self.misses.iter().position(|miss| miss.0 == place).map(|it| self.misses.remove(it));
        let (cost, rights) = match (earlier, given) {
            (_, Some(given)) if play != best.0 => {
                ((1e6 * cell.chance() * (best.1 - given.1)) as u32, 0)
            }
            (Some((_, cost, _, rights)), _) => (cost, rights.saturating_add(1)),
            _ => return,
        };
        if rights < 2 + cost.max(1).ilog10().min(4) {
            self.misses.push((place, cost, now.saturating_add(FIRST_GAP << rights), rights));
        }
    }
}
