//! Basic strategy: a chart of cells, by row and up card.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::choosing::{ByChart, Chooser};
use super::odds::{Composition, Opening, Suits, later_hands, openings};
use super::{HandKind, Move, Rules, Table, Total};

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
    #[doc(hidden)]
    #[must_use]
    pub fn unsplit(self) -> Self {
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
/// hands of a full shoe, weighted by how often each is dealt. Where the number of cards, the suits,
/// a token or a double can change the move, such hands have cells of their own.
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
    kinds: Vec<HandKind>,
    /// All those for each of the kinds in turn.
    cells: Vec<Cell>,
}

impl Chart {
    /// The up cards in the order that charts print them.
    pub const UP_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

    /// Derives the chart for these rules.
    pub fn new(rules: &Rules) -> Self {
        Self::for_shoe(rules, &rules.full_shoe())
    }

    pub(super) fn for_shoe(rules: &Rules, shoe: &Composition) -> Self {
        let kinds = HandKind::all(rules);
        let mut cells = vec![Cell::default(); CELLS * kinds.len()];
        for up in 1..=10 {
            let mut hands = openings(rules, shoe, &Suits::of(&rules.cards()), up);
            if kinds.len() > 1 {
                hands.extend(later_hands(rules, shoe, up));
            }
            for (layer, cells) in cells.chunks_mut(CELLS).enumerate() {
                let own = hands.iter().filter(|it| it.kind.place(&kinds) == layer);
                // Two sevens can always make a bonus, and yet belong in the chart proper.
                let sevens = hands.iter().filter(|it| {
                    layer == 0 && it.pair.is_some() && matches!(it.kind, HandKind::BonusDraw(_))
                });
                fill(cells, up, own.chain(sevens).cloned().collect());
            }
        }
        Self { kinds, cells }
    }

    /// A cell, unless two cards never make that hand under these rules.
    #[inline]
    pub fn cell(&self, row: Row, up: u8) -> Option<&Cell> {
        self.cells.get(row.place(up)?).filter(|cell| !cell.values.is_empty())
    }

    /// The most cards that have cells of their own: 2, unless the number of cards matters.
    pub fn longest(&self) -> u8 {
        self.kinds[HandKind::Cards(u8::MAX).place(&self.kinds)].cards()
    }

    /// The kinds of hand that have cells of their own, [`HandKind::PLAIN`] first.
    #[doc(hidden)]
    pub fn kinds(&self) -> &[HandKind] {
        &self.kinds
    }

    /// The cell that decides a hand of so many cards.
    #[inline]
    pub fn cell_for(&self, cards: u8, row: Row, up: u8) -> Option<&Cell> {
        self.cell_as(HandKind::Cards(cards), row, up)
    }

    /// The cell that decides a hand of any kind.
    #[inline]
    #[doc(hidden)]
    pub fn cell_as(&self, kind: HandKind, row: Row, up: u8) -> Option<&Cell> {
        self.own_cell(kind, row, up).or_else(|| self.cell(row, up))
    }

    /// The same, unless that kind never makes that hand.
    #[inline]
    #[doc(hidden)]
    pub fn own_cell(&self, kind: HandKind, row: Row, up: u8) -> Option<&Cell> {
        let before = CELLS * kind.place(&self.kinds);
        self.cells.get(before + row.place(up)?).filter(|cell| !cell.values.is_empty())
    }

    /// The best of the moves that are `legal`, on two cards.
    #[inline]
    pub fn choose(&self, row: Row, up: u8, legal: impl Fn(Move) -> bool) -> Move {
        self.choose_as(HandKind::PLAIN, row, up, legal)
    }

    /// The best `legal` move for a hand of so many cards.
    #[inline]
    pub fn choose_for(&self, cards: u8, row: Row, up: u8, legal: impl Fn(Move) -> bool) -> Move {
        self.choose_as(HandKind::Cards(cards), row, up, legal)
    }

    /// The same for a hand of any kind.
    #[inline]
    #[doc(hidden)]
    pub fn choose_as(
        &self,
        kind: HandKind,
        row: Row,
        up: u8,
        legal: impl Fn(Move) -> bool,
    ) -> Move {
        let values = self.cell_as(kind, row, up).map_or(&[][..], Cell::values);
        values.iter().map(|&(play, _)| play).find(|&play| legal(play)).unwrap_or(Move::Stand)
    }

    /// The move for this kind of hand, if the chart proper would give another.
    #[doc(hidden)]
    pub fn exception(&self, kind: HandKind, row: Row, up: u8) -> Option<Move> {
        let own = self.cell_as(kind, row, up)?;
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

/// Fills in one up card's cells from all the hands of one kind.
fn fill(cells: &mut [Cell], up: u8, mut hands: Vec<Opening>) {
    let may_split = |hand: &Opening| hand.values.iter().any(|it| it.0 == Move::Split);
    let place = |row: Row| row.place(up).expect("every row has a place");
    for row in Row::all() {
        let is_in_row = |it: &&Opening| Row::of(it.total, it.pair.filter(|_| may_split(it))) == row;
        cells[place(row)] = Cell::average(hands.iter().filter(is_in_row));
    }
    // Hard 4, hard 20 and soft 12 are dealt only as pairs, which cannot always be split.
    hands.iter_mut().for_each(|it| it.values.retain(|&(play, _)| play != Move::Split));
    for row in Row::all() {
        if cells[place(row)].values.is_empty() {
            let hands = hands.iter().filter(|it| Row::of(it.total, None) == row);
            cells[place(row)] = Cell { chance: 0.0, ..Cell::average(hands) };
        }
    }
}
