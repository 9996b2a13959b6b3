//! The ten rounds of a seed. They are promised, so the choice rests only on the chart's values
//! rounded to hundredths, and on the table's own shuffle.

use std::ops::RangeInclusive;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Bet, Chart, Move, Preset, Row, Rules, Table};
use baize::cards::{Random, Seed};
use baize::game::Game;

use crate::blackjack::table::seats::Party;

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
pub fn table(round: u32) -> Table {
    Table::new(rules(), Seed::from(u64::from(round)))
}

pub fn dealt(round: u32) -> Table {
    let mut table = table(round);
    table.deal(&[Bet::new(0, Party::FIRST_BET)], |_| {}).expect("a new table covers the bet");
    table
}

/// A cell in which a player could really go wrong.
#[derive(Clone, Copy)]
struct Choice {
    row: Row,
    up: u8,
    margin: u32,
}

impl Choice {
    fn at(chart: &Chart, row: Row, up: u8) -> Option<Self> {
        let is_real = matches!(row, Row::Hard(8..=17) | Row::Soft(13..=19) | Row::Pair(1..=9));
        let [(_, best), (_, next), ..] = chart.cell(row, up).filter(|_| is_real)?.values() else {
            return None;
        };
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

    /// Whether a round comes to this choice: a dealer's blackjack would end it first.
    fn opens(self, round: u32) -> bool {
        let mut table = dealt(round);
        let _ = Game::play(&mut table, Move::Decline);
        Situation::at(&table).is_some_and(|it| (it.row(), it.up) == (self.row, self.up))
    }
}

/// The number of each round's shoe, from the easiest to the closest. `chart` is that of [`rules`].
pub fn pick(chart: &Chart, seed: Seed) -> Vec<u32> {
    let cells = Row::all().flat_map(|row| Chart::UP_CARDS.map(|up| Choice::at(chart, row, up)));
    let (mut left, mut random): (Vec<Choice>, _) = (cells.flatten().collect(), Random::new(seed));
    let mut rounds = WANTED.map(|(want, margins)| {
        let fit: Vec<Choice> = left
            .iter()
            .copied()
            .filter(|it| it.suits(want) && margins.contains(&it.margin))
            .collect();
        let choice = fit[random.index(fit.len())];
        left.retain(|it| (it.row, it.up) != (choice.row, choice.up));
        loop {
            let round = random.below(u32::MAX);
            if choice.opens(round) {
                return (choice.margin, round);
            }
        }
    });
    rounds.sort_unstable();
    rounds.iter().rev().map(|it| it.1).collect()
}
