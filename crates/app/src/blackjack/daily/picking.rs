//! The ten rounds of a seed. They are promised, so the choice rests only on the chart's values
//! rounded to hundredths, and on the table's own shuffle.

use std::ops::RangeInclusive;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Bet, Chart, Move, Preset, Row, Rules, Table};
use baize::cards::{Random, Seed};
use baize::game::Game;

use crate::blackjack::table::seats::FIRST_BET;

pub const ROUNDS: usize = 10;

#[derive(Clone, Copy)]
enum Want {
    Hard,
    Soft,
    Pair,
    /// It brings an offer of insurance.
    AgainstAce,
    Any,
}

/// A kind of hand for each round, and how far its best move is ahead of the next, in hundredths of
/// the bet.
const WANTED: [(Want, RangeInclusive<u32>); ROUNDS] = [
    (Want::Hard, 18..=32),
    (Want::Any, 13..=24),
    (Want::Pair, 10..=30),
    (Want::Soft, 8..=16),
    (Want::AgainstAce, 3..=18),
    (Want::Hard, 6..=12),
    (Want::Pair, 3..=8),
    (Want::Soft, 2..=6),
    (Want::Hard, 2..=5),
    (Want::Any, 0..=1),
];

pub fn rules() -> Rules {
    Preset::Casino.rules()
}

/// Each round has a shoe to itself.
pub fn engine(shoe: u32) -> Table {
    Table::new(rules(), Seed::from(u64::from(shoe)))
}

pub fn dealt(shoe: u32) -> Table {
    let mut table = engine(shoe);
    table.deal(&[Bet::new(0, FIRST_BET)], |_| {}).expect("a new table covers the bet");
    table
}

/// A cell of the chart in which a player could really go wrong.
#[derive(Clone, Copy)]
struct Cell {
    row: Row,
    up: u8,
    margin: u32,
}

impl Cell {
    fn at(chart: &Chart, row: Row, up: u8) -> Option<Self> {
        if !matches!(row, Row::Hard(8..=17) | Row::Soft(13..=19) | Row::Pair(1..=9)) {
            return None;
        }
        let [(_, best), (_, next), ..] = chart.cell(row, up)?.values() else { return None };
        Some(Self { row, up, margin: ((best - next) * 100.0).round() as u32 })
    }

    fn suits(self, want: Want) -> bool {
        match want {
            Want::Hard => matches!(self.row, Row::Hard(_)),
            Want::Soft => matches!(self.row, Row::Soft(_)),
            Want::Pair => matches!(self.row, Row::Pair(_)),
            Want::AgainstAce => self.up == 1,
            Want::Any => true,
        }
    }

    /// Whether a round comes to this cell: a dealer's blackjack would end it first.
    fn opens(self, shoe: u32) -> bool {
        let mut table = dealt(shoe);
        let _ = Game::play(&mut table, Move::Decline);
        Situation::at(&table).is_some_and(|it| (it.row(), it.up) == (self.row, self.up))
    }
}

/// The number of each round's shoe, from the easiest to the closest. `chart` is that of [`rules`].
pub fn pick(chart: &Chart, seed: Seed) -> Vec<u32> {
    let cells = Row::all().flat_map(|row| Chart::UP_CARDS.map(|up| Cell::at(chart, row, up)));
    let mut left: Vec<Cell> = cells.flatten().collect();
    let mut random = Random::new(seed);
    let mut rounds = WANTED.map(|(want, margins)| {
        let fits = |cell: &Cell| cell.suits(want) && margins.contains(&cell.margin);
        let fit: Vec<Cell> = left.iter().copied().filter(fits).collect();
        let cell = fit[random.index(fit.len())];
        left.retain(|other| (other.row, other.up) != (cell.row, cell.up));
        loop {
            let shoe = random.below(u32::MAX);
            if cell.opens(shoe) {
                return (cell.margin, shoe);
            }
        }
    });
    rounds.sort_unstable();
    rounds.iter().rev().map(|&(_, shoe)| shoe).collect()
}
