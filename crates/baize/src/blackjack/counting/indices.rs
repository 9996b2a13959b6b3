//! The counts at which plays change.

use serde::{Deserialize, Serialize};

use super::derivation::CountModel;
use super::{Play, Plays, System};
use crate::blackjack::choosing::ByCount;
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

    /// Its move at this count.
    #[inline]
    pub fn at(&self, count: f64) -> Move {
        if count >= f64::from(self.count) { self.above } else { self.below }
    }
}

/// The indices for a table's rules, derived from the exact odds.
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
    /// Derives the Hi-Lo index of each play that these rules allow, among the 22 usual ones.
    /// Spanish 21 and Free Bet have none.
    pub fn new(rules: &Rules) -> Self {
        Self::for_system(rules, &System::HI_LO)
    }

    /// The same for any system. Those of an unbalanced one are running counts.
    pub fn for_system(rules: &Rules, system: &System) -> Self {
        Self::of(rules, system, &Plays::default())
    }

    /// The same for any plays.
    #[doc(hidden)]
    pub fn of(rules: &Rules, system: &System, plays: &Plays) -> Self {
        let model = CountModel { rules: *rules, system: *system };
        let plays = if rules.is_ordinary() { plays.all() } else { &[] };
        plays.iter().filter_map(|play| Some(Index::new(*play, model.index(play)?))).collect()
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
        let mut surrenders = None;
        let mut indexed = None;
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

    /// The move for a decision at a table, with the nearest index at which that move changes.
    #[doc(hidden)]
    pub fn decide(&self, chart: &Chart, decision: &Decision, count: f64) -> (Move, Option<Index>) {
        let hand = decision.matchup();
        let at = |count| decision.chosen_by(&ByCount { chart, indices: self, count, hand });
        let turns = |index: &&Index| at(index.count.into()) != at(f64::from(index.count) - 1.0);
        let distance = |index: &&Index| (2.0 * (count - f64::from(index.count) + 0.5).abs()) as u32;
        let applies = |index: &&Index| match decision.row {
            Some(row) => self.bearing_on(row, hand.up).any(|other| other == *index),
            None => index.row.is_none(),
        };
        (at(count), self.0.iter().filter(applies).filter(turns).min_by_key(distance).copied())
    }

    /// Those for a hand's row, and for a pair also those for its total.
    pub(crate) fn bearing_on(&self, row: Row, up: u8) -> impl Iterator<Item = &Index> {
        let rows = [Some(row), Some(row.unsplit())];
        self.0.iter().filter(move |index| index.up == up && rows.contains(&index.row))
    }
}

#[doc(hidden)]
impl FromIterator<Index> for Indices {
    fn from_iter<I: IntoIterator<Item = Index>>(indices: I) -> Self {
        Self(indices.into_iter().collect())
    }
}
