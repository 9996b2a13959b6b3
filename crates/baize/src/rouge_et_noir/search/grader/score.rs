//! How far a position looks from a win. Whole numbers only, so that every platform agrees.

use super::position::{Position, builds, is_face_down, is_unknown, rank};
use crate::cards::Random;

/// What is counted in a position. A gap is a card that does not build on the one under it.
#[derive(Clone, Copy)]
enum Count {
    Gaps,
    /// Cards that are still in the columns.
    Cards,
    FaceDown,
    /// Gaps that lie over a lower card.
    Burials,
    /// For each of those, the ranks between it and the lowest card under it.
    BurialDepth,
    /// Kings that are not at the bottom of a column.
    BlockingKings,
    /// Columns that start with anything but a King.
    WeakBases,
    /// Columns that are not empty.
    Columns,
    /// The ranks between the highest and the lowest left foundation.
    Unevenness,
    /// Cards on the left foundations, where they can no longer be built on.
    Founded,
    /// The ranks of the gaps, added up.
    GapRanks,
    /// Columns with a gap.
    GappedColumns,
    /// The square of each column's gaps: it is better to have them spread out.
    GapsSquared,
    /// For each gap, how soon a left foundation will want the lowest card under it.
    Urgency,
    /// The cards in the run on a King at the bottom of a column.
    KingRuns,
    /// The different exposed cards that can be built on.
    Landings,
    /// The square of each left foundation's height, in eighths.
    HeightsSquared,
    /// Columns with a face-down card.
    HidingColumns,
}

const COUNTS: usize = Count::HidingColumns as usize + 1;

/// What each [`Count`] costs, in its order. Tuned by evolution on deals below 26,000.
#[derive(Clone, Copy)]
pub(super) struct Weights(pub [i32; COUNTS]);

impl Weights {
    /// Each weight changed at random by up to `percent` either way.
    pub fn varied(self, random: &mut Random, percent: u32) -> Self {
        Self(
            self.0.map(|weight| {
                weight * (100 - percent + random.below(2 * percent + 1)) as i32 / 100
            }),
        )
    }

    /// Lower is better.
    pub fn cost(&self, position: &Position) -> i32 {
        self.total(position, &self.columns(position))
    }

    /// What each column adds to the cost.
    pub fn columns(&self, position: &Position) -> [i32; 10] {
        std::array::from_fn(|column| self.column(position, column as u8))
    }

    /// The same, one move on from `before`, whose `columns` are known.
    pub fn columns_after(
        &self,
        before: &Position,
        mut columns: [i32; 10],
        position: &Position,
    ) -> [i32; 10] {
        let same_urgency = before.left.iter().min() == position.left.iter().min();

        for (cost, column) in columns.iter_mut().zip(0..) {
            if !same_urgency || before.column(column).len() != position.column(column).len() {
                *cost = self.column(position, column);
            }
        }
        columns
    }

    #[inline]
    fn of(&self, count: Count, amount: impl Into<i32>) -> i32 {
        self.0[count as usize] * amount.into()
    }

    pub fn total(&self, position: &Position, columns: &[i32; 10]) -> i32 {
        let heights = position.left.map(i32::from);
        let (least, most) =
            heights.iter().fold((13, 0), |(least, most), &it| (it.min(least), it.max(most)));
        let tops = (0..10).filter_map(|column| position.column(column).last());
        let landings = tops.fold(0_u32, |set, &top| set | u32::from(rank(top) > 1) << (top & 31));
        columns.iter().sum::<i32>()
            + self.of(Count::Unevenness, most - least)
            + self.of(Count::Founded, heights.iter().sum::<i32>())
            + self.of(Count::HeightsSquared, heights.iter().map(|it| it * it).sum::<i32>() / 8)
            + self.of(Count::Landings, landings.count_ones() as i32)
    }

    fn column(&self, position: &Position, column: u8) -> i32 {
        let cards = position.column(column);
        let Some(&base) = cards.first() else { return 0 };
        let least = position.left.into_iter().min().map_or(0, i32::from);
        let (mut cost, mut lowest, mut gaps, mut first_run) = (0, i32::from(rank(base)), 0, 1);
        for pair in cards.windows(2) {
            let (under, over, over_rank) = (pair[0], pair[1], i32::from(rank(pair[1])));
            let is_gap = !builds(over, under);
            let harm = self.of(Count::Burials, over_rank > lowest)
                + self.of(Count::BurialDepth, (over_rank - lowest).max(0))
                + self.of(Count::BlockingKings, over_rank == 13)
                + self.of(Count::GapRanks, over_rank - 7)
                + self.of(Count::Urgency, (least + 4 - lowest).max(0));
            cost += harm * i32::from(is_gap & !is_unknown(over))
                + self.of(Count::FaceDown, is_face_down(under));
            gaps += i32::from(is_gap);
            first_run += i32::from(gaps == 0);
            lowest = lowest.min(over_rank);
        }
        cost + self.of(Count::Columns, 1)
            + self.of(Count::Cards, cards.len() as i32)
            + self.of(Count::Gaps, gaps)
            + self.of(Count::GappedColumns, gaps > 0)
            + self.of(Count::GapsSquared, gaps * gaps)
            + self.of(Count::HidingColumns, is_face_down(base))
            + if rank(base) == 13 {
                self.of(Count::KingRuns, first_run)
            } else {
                self.of(Count::WeakBases, 1)
            }
    }
}
