//! Basic strategy: a chart of cells, by row and up card.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::choosing::{ByChart, Chooser};
use super::odds::{Composition, Opening, longer_hands, openings};
use super::{Move, Rules, Table, Total};

pub(super) const CELLS: usize = Row::COUNT * 10;

/// A kind of hand, as a strategy chart groups them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Row {
    /// A hard total, 4 to 21.
    Hard(u8),
    /// A soft total, 12 to 21.
    Soft(u8),
    /// Two cards of these points that may be split.
    Pair(u8),
}

impl Row {
    const COUNT: usize = 38;

    /// Every row: hard totals, soft totals, then pairs from twos to aces.
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = Chart::UP_CARDS.into_iter().map(Self::Pair);
        (4..=21).map(Self::Hard).chain((12..=21).map(Self::Soft)).chain(pairs)
    }

    /// The row of a hand. `pair` is its cards' points, if it can be split right now.
    #[inline]
    pub(super) fn of(total: Total, pair: Option<u8>) -> Self {
        match pair {
            Some(points) => Self::Pair(points),
            None if total.is_soft() => Self::Soft(total.best()),
            None => Self::Hard(total.best()),
        }
    }

    /// The count of its hands, unless they are pairs.
    #[doc(hidden)]
    pub fn total(self) -> Option<Total> {
        match self {
            Self::Hard(total) => Some(Total::default().plus(total)),
            Self::Soft(total) => Some(Total::default().plus(1).plus(total - 11)),
            Self::Pair(_) => None,
        }
    }

    /// The row that a pair is played by if it is not split. Any other row is its own.
    pub(super) fn unsplit(self) -> Self {
        match self {
            Self::Pair(points) => Self::of(Total::default().plus(points).plus(points), None),
            Self::Hard(_) | Self::Soft(_) => self,
        }
    }

    /// A cell's number, as saves hold it.
    #[doc(hidden)]
    pub fn cell(self, up: u8) -> Option<u16> {
        self.place(up).map(|place| place as u16)
    }

    /// The row and the up card of the cell with this number.
    #[doc(hidden)]
    pub fn of_cell(cell: u16) -> Option<(Self, u8)> {
        let up = (cell % 10) as u8 + 1;
        Self::all().find(|row| row.cell(up) == Some(cell)).map(|row| (row, up))
    }

    /// A cell's place in a flat list of all rows against all up cards.
    #[inline]
    pub(super) fn place(self, up: u8) -> Option<usize> {
        let (number, least, count, start) = match self {
            Self::Hard(total) => (total, 4, 18, 0),
            Self::Soft(total) => (total, 12, 10, 18),
            Self::Pair(points) => (points, 1, 10, 28),
        };
        let row = usize::from(number.wrapping_sub(least));
        let column = usize::from(up.wrapping_sub(1));
        ((row < count) & (column < 10)).then_some((start + row) * 10 + column)
    }
}

/// One kind of hand against one up card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    values: ArrayVec<(Move, f64), 5>,
    chance: f64,
    /// Surrender is worth making before the peek, if at all.
    pub(super) only_early: bool,
}

impl Cell {
    /// The moves that the rules allow, best first, with their average values. Where surrender is
    /// asked before the peek, they include the risk of a natural.
    pub fn values(&self) -> &[(Move, f64)] {
        &self.values
    }

    /// The best move, then those to fall back on, up to a hit, a stand or a split.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let last =
            self.values.iter().position(|it| matches!(it.0, Move::Hit | Move::Stand | Move::Split));
        self.values.iter().take(last.map_or(0, |last| last + 1)).map(|&(play, _)| play)
    }

    /// The chance that a round comes to this decision without a split.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    pub(super) fn average<'a>(openings: impl Iterator<Item = &'a Opening>) -> Self {
        let mut cell = Self::default();
        let mut late_surrender = None;
        for opening in openings {
            if let Some(value) = opening.late_surrender {
                *late_surrender.get_or_insert(0.0) += opening.chance * value;
            }
            cell.values.extend(
                opening.values.iter().skip(cell.values.len()).map(|&(play, _)| (play, 0.0)),
            );
            for ((_, sum), (_, value)) in cell.values.iter_mut().zip(&opening.values) {
                *sum += opening.chance * value;
            }
            cell.chance += opening.chance;
        }
        let others = || cell.values.iter().filter(|it| it.0 != Move::Surrender);
        cell.only_early = late_surrender.is_some_and(|late| others().any(|it| it.1 > late));
        cell.values.iter_mut().for_each(|(_, sum)| *sum /= cell.chance);
        cell.values.sort_by(|a, b| b.1.total_cmp(&a.1));
        cell
    }
}

/// Basic strategy: the best move for each total, derived from the exact values of the two-card
/// hands of a full shoe, weighted by how often each is dealt. Under a Charlie, or doubling on any
/// number of cards, longer hands have cells of their own.
///
/// ```
/// use baize::blackjack::{Chart, Move, Row, Rules};
///
/// let chart = Chart::new(&Rules::default());
/// let moves: Vec<Move> = chart.cell(Row::Soft(18), 4).unwrap().moves().collect();
/// assert_eq!(moves, [Move::Double, Move::Stand]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// All those for two cards, then any for three, and so on.
    cells: Vec<Cell>,
}

impl Chart {
    /// The up cards in the order that charts print them.
    pub const UP_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

    /// Derives the chart for these rules.
    pub fn new(rules: &Rules) -> Self {
        Self::for_shoe(rules, &Composition::decks(rules.decks))
    }

    pub(super) fn for_shoe(rules: &Rules, shoe: &Composition) -> Self {
        let longest = rules.longest_play();
        let mut cells = vec![Cell::default(); CELLS * usize::from(longest - 1)];
        for up in 1..=10 {
            let mut openings = openings(rules, shoe, up);
            let split = |opening: &Opening| if rules.max_hands > 1 { opening.pair } else { None };
            for row in Row::all() {
                let hands = openings.iter().filter(|it| Row::of(it.total, split(it)) == row);
                cells[row.place(up).expect("every row has a place")] = Cell::average(hands);
            }
            // Hard 4, hard 20 and soft 12 are dealt only as pairs, which cannot always be split.
            openings.iter_mut().for_each(|it| it.values.retain(|&(play, _)| play != Move::Split));
            for row in Row::all() {
                let cell = &mut cells[row.place(up).expect("every row has a place")];
                if cell.values.is_empty() {
                    let hands = openings.iter().filter(|it| Row::of(it.total, None) == row);
                    *cell = Cell { chance: 0.0, ..Cell::average(hands) };
                }
            }
            let longer = if longest > 2 { longer_hands(rules, shoe, up) } else { Vec::new() };
            for (cards, cells) in (3..).zip(cells.chunks_mut(CELLS).skip(1)) {
                let hands: Vec<_> =
                    longer.iter().filter(|it| it.cards.min(longest) == cards).collect();
                for row in Row::all() {
                    let hands = hands.iter().copied().filter(|it| Row::of(it.total, None) == row);
                    cells[row.place(up).expect("every row has a place")] = Cell::average(hands);
                }
            }
        }
        Self { cells }
    }

    /// A cell, unless two cards never make that hand under these rules.
    #[inline]
    pub fn cell(&self, row: Row, up: u8) -> Option<&Cell> {
        self.cells.get(row.place(up)?).filter(|cell| !cell.values.is_empty())
    }

    /// The most cards that have cells of their own: 2, unless the number of cards matters.
    #[inline]
    pub fn longest(&self) -> u8 {
        (self.cells.len() / CELLS + 1) as u8
    }

    /// The cell that decides a hand of so many cards.
    #[inline]
    pub fn cell_for(&self, cards: u8, row: Row, up: u8) -> Option<&Cell> {
        self.own_cell(cards, row, up).or_else(|| self.cell(row, up))
    }

    /// The same, unless so many cards never make that hand.
    #[inline]
    #[doc(hidden)]
    pub fn own_cell(&self, cards: u8, row: Row, up: u8) -> Option<&Cell> {
        let before = CELLS * usize::from(cards.min(self.longest()).saturating_sub(2));
        self.cells.get(before + row.place(up)?).filter(|cell| !cell.values.is_empty())
    }

    /// The best of the moves that are `legal`, on two cards.
    #[inline]
    pub fn choose(&self, row: Row, up: u8, legal: impl Fn(Move) -> bool) -> Move {
        self.choose_for(2, row, up, legal)
    }

    /// The best `legal` move for a hand of so many cards.
    #[inline]
    pub fn choose_for(&self, cards: u8, row: Row, up: u8, legal: impl Fn(Move) -> bool) -> Move {
        let values = self.cell_for(cards, row, up).map_or(&[][..], Cell::values);
        values.iter().map(|&(play, _)| play).find(|&play| legal(play)).unwrap_or(Move::Stand)
    }

    /// The move on so many cards, if the cell for two cards would give another.
    #[doc(hidden)]
    pub fn exception(&self, cards: u8, row: Row, up: u8) -> Option<Move> {
        let own = self.cell_for(cards, row, up)?;
        let usual = self.choose(row, up, |play| own.values.iter().any(|it| it.0 == play));
        let best = own.values[0].0;
        (best != usual).then_some(best)
    }

    /// The chart's move for whoever is to act. It never takes insurance or even money.
    #[inline]
    pub fn play(&self, table: &Table) -> Option<Move> {
        let spot = table.round.turn()?;
        let chooser = ByChart { chart: self, hand: table.matchup(spot) };
        Some(chooser.choose(table.round.phase.into(), |play| table.check(play).is_ok()))
    }
}
