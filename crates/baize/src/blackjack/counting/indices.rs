//! The counts at which plays change.

use serde::{Deserialize, Serialize};

use super::derivation::Gauge;
use super::{Play, Plays, System};
use crate::blackjack::{Chart, Decision, Move, Row, Rules};

/// A play that changes with the true count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Index {
    /// The hand; none for insurance.
    pub row: Option<Row>,
    /// The up card's points.
    pub up: u8,
    /// The true count from which `above` is right.
    pub count: i8,
    /// The move at that count or above.
    pub above: Move,
    /// The move below it.
    pub below: Move,
}

impl Index {
    #[doc(hidden)]
    pub fn new(Play { row, up, above, below }: Play, count: i8) -> Self {
        Self { row, up, count, above, below }
    }

    #[doc(hidden)]
    pub fn play(&self) -> Play {
        Play { row: self.row, up: self.up, above: self.above, below: self.below }
    }

    #[doc(hidden)]
    #[inline]
    pub fn at(&self, count: f64) -> Move {
        if count >= f64::from(self.count) { self.above } else { self.below }
    }
}

/// The Hi-Lo indices of a table's rules, derived from the exact odds.
///
/// ```
/// use baize::blackjack::{Chart, Indices, Move, Rules, true_count};
///
/// let rules = Rules::default();
/// let (chart, indices) = (Chart::new(&rules), Indices::new(&rules));
/// let offer = |count| indices.choose(&chart, None, 1, count, |_| true);
/// assert_eq!(offer(true_count(4, 104)), Move::Decline);
/// assert_eq!(offer(true_count(8, 104)), Move::Insure);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Indices(Vec<Index>);

impl Indices {
    /// Derives the index of each play that these rules allow.
    pub fn new(rules: &Rules) -> Self {
        Self::of(rules, &System::HI_LO, &Plays::default())
    }

    /// The same for any system and plays.
    #[doc(hidden)]
    pub fn of(rules: &Rules, system: &System, plays: &Plays) -> Self {
        let gauge = Gauge { rules: *rules, system: *system };
        plays.all().iter().filter_map(|play| Some(Index::new(*play, gauge.index(play)?))).collect()
    }

    /// Every index.
    pub fn all(&self) -> &[Index] {
        &self.0
    }

    /// The best `legal` move at a true count: by an index if there is one, or else by the chart.
    /// Surrender is decided first. With no `row`, it answers the offer of insurance.
    #[inline]
    pub fn choose(
        &self,
        chart: &Chart,
        row: Option<Row>,
        up: u8,
        count: f64,
        legal: impl Fn(Move) -> bool,
    ) -> Move {
        let (mut surrenders, mut indexed) = (None, None);
        for index in self.0.iter().filter(|index| index.up == up && index.row == row) {
            if index.play().involves(Move::Surrender) {
                surrenders = Some(index.at(count) == Move::Surrender);
            } else {
                indexed = Some(index.at(count)).filter(|&it| legal(it));
            }
        }
        let Some(row) = row else { return indexed.unwrap_or(Move::Decline) };
        let by_chart = chart.choose(row, up, |play| {
            (play != Move::Surrender || surrenders.is_none()) && legal(play)
        });
        if by_chart == Move::Surrender || surrenders == Some(true) && legal(Move::Surrender) {
            return Move::Surrender;
        }
        indexed.unwrap_or(by_chart)
    }

    /// The move of a hand in play. An index gives way where the number of cards changes the chart's
    /// move.
    #[doc(hidden)]
    pub fn in_play(
        &self,
        chart: &Chart,
        (cards, row, up): (u8, Row, u8),
        count: f64,
        legal: &dyn Fn(Move) -> bool,
    ) -> Move {
        if self.bearing_on(row, up).next().is_none() || chart.exception(cards, row, up).is_some() {
            return chart.decide(cards, row, up, legal);
        }
        self.on_two_cards(chart, row, up, count, legal)
    }

    #[doc(hidden)]
    pub fn surrenders_early(&self, chart: &Chart, row: Row, up: u8, count: f64) -> bool {
        self.on_two_cards(chart, row, up, count, &|_| true) == Move::Surrender
    }

    /// The move for a decision at a table, with the nearest index at which that move changes.
    #[doc(hidden)]
    pub fn decide(&self, chart: &Chart, decision: &Decision, count: f64) -> (Move, Option<Index>) {
        let (cards, up) = (decision.question.cards().len() as u8, decision.question.up());
        let legal = |play| decision.moves.contains(&play);
        let at = |count| match decision.row {
            None if self.choose(chart, None, up, count, |_| true) == Move::Decline => Move::Decline,
            None if legal(Move::EvenMoney) => Move::EvenMoney,
            None => Move::Insure,
            Some(row) if !legal(Move::PlayOn) => {
                self.in_play(chart, (cards, row, up), count, &legal)
            }
            Some(row) if self.surrenders_early(chart, row, up, count) => Move::Surrender,
            Some(_) => Move::PlayOn,
        };
        let turns = |index: &&Index| at(index.count.into()) != at(f64::from(index.count) - 1.0);
        let distance = |index: &&Index| (2.0 * (count - f64::from(index.count) + 0.5).abs()) as u32;
        let own = |index: &&Index| match decision.row {
            Some(row) => self.bearing_on(row, up).any(|it| it == *index),
            None => index.row.is_none(),
        };
        (at(count), self.0.iter().filter(own).filter(turns).min_by_key(distance).copied())
    }

    /// Those for a hand's row, and for a pair also those for its total.
    #[doc(hidden)]
    pub fn bearing_on(&self, row: Row, up: u8) -> impl Iterator<Item = &Index> {
        self.0
            .iter()
            .filter(move |it| it.up == up && [Some(row), Some(row.unsplit())].contains(&it.row))
    }

    fn on_two_cards(
        &self,
        chart: &Chart,
        row: Row,
        up: u8,
        count: f64,
        legal: &dyn Fn(Move) -> bool,
    ) -> Move {
        let own = self.choose(chart, Some(row), up, count, legal);
        let by_total = self.bearing_on(row, up).any(|it| it.row != Some(row));
        if by_total && !matches!(own, Move::Split | Move::Surrender) {
            return self.choose(chart, Some(row.unsplit()), up, count, legal);
        }
        own
    }
}

#[doc(hidden)]
impl FromIterator<Index> for Indices {
    fn from_iter<I: IntoIterator<Item = Index>>(indices: I) -> Self {
        Self(indices.into_iter().collect())
    }
}
