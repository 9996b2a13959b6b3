//! The player's own way of playing, as a strategy that can be valued and simulated.

use baize::blackjack::strategy::{Mix, Strategy, surely};

use super::cell::CellRecord;
use super::{INSURANCE, Mastery, RIGHT, UNNAMED};
use crate::blackjack::prelude::*;

/// The player as the record shows them. Where it shows nothing, they follow the chart.
#[derive(Clone, Copy)]
pub struct Habits<'a> {
    mastery: &'a Mastery,
    chart: &'a Chart,
    /// A cell in which they follow it anyway.
    mended: Option<u16>,
}

impl<'a> Habits<'a> {
    pub fn new(mastery: &'a Mastery, chart: &'a Chart) -> Self {
        Self { mastery, chart, mended: None }
    }

    /// The same, but by the chart in one cell.
    #[must_use]
    pub fn mended_in(self, cell: u16) -> Self {
        Self { mended: Some(cell), ..self }
    }

    fn record(&self, cell: u16) -> Option<&CellRecord> {
        if self.mended == Some(cell) { None } else { self.mastery.cell(cell) }
    }

    fn marks(&self, hand: &Situation) -> Option<&str> {
        let record = self.record(hand.row().cell(hand.up)?)?;
        let answer = Move::from_letter(record.answer.chars().next()?)?;
        let kind = self.chart.exceptional_kind(hand);
        if kind.is_some_and(|kind| !matches!(kind, HandKind::Cards(_)) && record.kind != Some(kind))
        {
            return None;
        }
        let in_full = hand.cards == 2 && hand.allows(answer) && kind.is_none();
        let (own, other) =
            if in_full { (&record.moves, &record.later) } else { (&record.later, &record.moves) };
        // To hit or stand is the same question on any number of cards, unless the chart says not.
        let borrows = own.is_empty() && kind.is_none() && matches!(answer, Move::Hit | Move::Stand);
        Some(if borrows { other } else { own }.as_str()).filter(|it| !it.is_empty())
    }
}

/// Each mark with its share: the latest counts most, so that improvement shows soon.
fn weighted(marks: &str) -> impl Iterator<Item = (char, f64)> {
    let count = marks.chars().count() as f64;
    let share = move |age: u32| 2.0 * f64::from(age) / count / (count + 1.0);
    marks.chars().zip((1..).map(share))
}

impl Strategy for Habits<'_> {
    fn mix(&self, hand: &Situation) -> Mix {
        let best_but = |barred| {
            self.chart.choose_as(hand.kind, hand.row(), hand.up, |it| {
                hand.allows(it) && Some(it) != barred
            })
        };
        let right = best_but(None);
        let Some(marks) = self.marks(hand) else { return surely(right) };
        let mut mix = Mix::default();
        for (mark, share) in weighted(marks) {
            let play = match mark {
                UNNAMED => best_but(Some(right)),
                _ => Move::from_letter(mark).filter(|&it| hand.allows(it)).unwrap_or(right),
            };
            mix.iter_mut().zip(surely(play)).for_each(|(sum, it)| *sum += share * it);
        }
        mix
    }

    fn insures(&self) -> f64 {
        let marks = self.record(INSURANCE).map_or("", |it| &it.moves);
        weighted(marks).filter(|&(mark, _)| mark != RIGHT).map(|(_, share)| share).sum()
    }
}
