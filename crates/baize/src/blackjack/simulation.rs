//! Simulates flat bets by the chart.

use super::move_table::MoveTable;
use super::{Bankroll, Chart, Chips, Indices, Rules, ShoeMark, Table};
use crate::cards::Seed;
use crate::sample::Sample;

/// Plays flat bets by the chart through a real [`Table`], freshly shuffled every round, and
/// returns each round's net win per unit bet.
///
/// ```
/// use baize::blackjack::{Chart, Rules, simulate};
/// use baize::cards::Seed;
///
/// let rules = Rules::default();
/// let wins = simulate(rules, &Chart::new(&rules), 100_000, Seed::from(1));
/// assert!((wins.mean() + 0.0033).abs() < 4.0 * wins.standard_error());
/// ```
pub fn simulate(rules: Rules, chart: &Chart, rounds: u64, seed: Seed) -> Sample {
    let mut options = rules.options();
    options.shuffle_at = 0;
    let rules = Rules::new(options).expect("0 is a place for the cut card");
    let mut table = bottomless_table(rules, seed, 0);
    let moves = MoveTable::new(chart, &Indices::default());
    let mut sum = 0;
    let mut squares = 0;
    for _ in 0..rounds {
        moves.play_round(&mut table, 1, &mut |_| {}, |_, _| None, |_, _, _| {});
        let net = table.round().seats()[0].net().hundredths();
        sum += net;
        squares += net * net;
    }
    Sample::from_sums(rounds, sum as f64 / 100.0, squares as f64 / 10_000.0)
}

/// A table with no limits, whose player cannot run out of chips. Each `stream` of a seed starts a
/// million million random words after the one before.
pub(super) fn bottomless_table(rules: Rules, seed: Seed, stream: u32) -> Table {
    let mark = ShoeMark { shuffled_at: u64::from(stream) << 40, dealt: 0 };
    let mut table = Table::at_mark(rules.without_limits(), seed, mark).expect("nothing is dealt");
    table.bankrolls[0] = Bankroll::new(Chips::from_hundredths(i64::MAX / 2));
    table
}
