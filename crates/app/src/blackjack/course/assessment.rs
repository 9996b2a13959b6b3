//! What the player's habits are worth, exactly, and where they lose most.

use baize::blackjack::odds::StrategyEvaluator;

use super::block::Block;
use super::progress::Reading;
use crate::blackjack::mastery::cell::CellRecord;
use crate::blackjack::mastery::habits::Habits;
use crate::blackjack::mastery::{ENOUGH_MOVES, INSURANCE, Mastery};
use crate::blackjack::prelude::*;
use crate::blackjack::study::cells::moves;

/// The moves that it takes to give a figure, and to trust it.
pub const FEWEST_MOVES: usize = 10;
const SOUND_MOVES: usize = 200;
const SOUND_COVERAGE: f64 = 0.7;
const LEAKS: usize = 3;
/// A cost below this rounds to nothing.
const LEAST_LEAK: f64 = 0.000_005;

/// Hands in which the player keeps losing more than the chart would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leak {
    /// None for insurance.
    pub block: Option<Block>,
    /// Those of its cells in which the player has gone wrong.
    pub cells: Vec<u16>,
    /// What it adds to the house edge.
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The house edge against the player, and against the chart.
    pub edge: f64,
    pub chart_edge: f64,
    /// How many moves it rests on.
    pub moves: usize,
    /// The share of the hands dealt that fall in cells with any move.
    pub coverage: f64,
    /// The costliest first.
    pub leaks: Vec<Leak>,
}

impl Assessment {
    /// The hands that the player has not met are taken to cost as much as those that they have.
    /// Insurance is one decision whatever the hand, so its cost is known in full.
    pub fn new(mastery: &Mastery, chart: &Chart, evaluator: &mut StrategyEvaluator) -> Self {
        let habits = Habits::new(mastery, chart);
        let chart_edge = -evaluator.value(chart);
        let by_up: Vec<f64> = (1..=10).map(|up| evaluator.value_against(up, &habits)).collect();
        let cost_in = |record: &CellRecord| {
            let up = Row::of_cell(record.cell).map_or(1, |(_, up)| up);
            let mended = habits.mended_in(record.cell);
            (record.cell, evaluator.value_against(up, &mended) - by_up[usize::from(up) - 1])
        };
        let costs: Vec<_> =
            mastery.cells.iter().filter(|it| it.misses() > 0).map(cost_in).collect();
        let coverage = coverage(mastery, chart);
        let insuring: f64 =
            costs.iter().filter(|(cell, _)| *cell == INSURANCE).map(|(_, cost)| cost).sum();
        let playing = -by_up.iter().sum::<f64>() - chart_edge - insuring;
        Self {
            edge: (chart_edge + insuring + playing / coverage.max(0.01)).clamp(chart_edge, 1.0),
            chart_edge,
            moves: mastery.moves(),
            coverage,
            leaks: leaks(costs, chart),
        }
    }

    /// None while the figure is too much of a guess to compare with another day's.
    pub fn reading(&self, day: i32) -> Option<Reading> {
        let cost = (1e6 * (self.edge - self.chart_edge)).round() as u32;
        (self.moves >= ENOUGH_MOVES).then_some(Reading { day, cost })
    }

    pub fn is_thin(&self) -> bool {
        self.moves < SOUND_MOVES || self.coverage < SOUND_COVERAGE
    }
}

fn coverage(mastery: &Mastery, chart: &Chart) -> f64 {
    let mut met = 0.0;
    let mut all = 0.0;
    for (row, up) in (0..INSURANCE).filter_map(Row::of_cell).filter(|it| it.0 != Row::Soft(21)) {
        let chance = chart.cell(row, up).map_or(0.0, |cell| cell.chance());
        let record = row.cell(up).and_then(|cell| mastery.cell(cell));
        if record.is_some_and(|record| record.count() > 0) {
            met += chance;
        }
        all += chance;
    }
    met / all
}

/// Cells are named together if the chart plays their whole block alike, and the player errs in most
/// of it.
fn leaks(mut costs: Vec<(u16, f64)>, chart: &Chart) -> Vec<Leak> {
    costs.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut leaks: Vec<Leak> = Vec::new();
    costs.retain(|&(_, cost)| cost > 0.0);
    let is_mostly_missed = |block: &Block| {
        let errs = |&(row, up): &(Row, u8)| costs.iter().any(|it| Some(it.0) == row.cell(up));
        4 * block.cells().filter(errs).count() >= 3 * block.cells().count()
    };
    for &(cell, cost) in &costs {
        let place = Row::of_cell(cell);
        let widen =
            |leak: &Leak| widened(leak.block.as_ref()?, place?, chart).filter(is_mostly_missed);
        match leaks.iter_mut().find_map(|leak| Some((widen(leak)?, leak))) {
            Some((block, leak)) => {
                leak.block = Some(block);
                leak.cost += cost;
                leak.cells.push(cell);
            }
            None => {
                let block =
                    place.map(|(row, up)| Block::of_cell(row, up, chart.choose(row, up, |_| true)));
                leaks.push(Leak { block, cells: vec![cell], cost });
            }
        }
    }
    leaks.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    leaks.into_iter().filter(|leak| leak.cost >= LEAST_LEAK).take(LEAKS).collect()
}

fn widened(block: &Block, (row, up): (Row, u8), chart: &Chart) -> Option<Block> {
    let rows = Row::all().filter(|it| *it == row || block.rows.contains(it)).collect();
    let ups = Chart::UP_CARDS.into_iter().filter(|it| *it == up || block.ups.contains(it));
    let wider = Block { rows, ups: ups.collect(), ..*block };
    let is_of_a_kind = std::mem::discriminant(&row) == std::mem::discriminant(&block.rows[0]);
    let is_alike =
        wider.cells().all(|(other, against)| moves(chart, other, against) == moves(chart, row, up));
    (is_of_a_kind && is_alike).then_some(wider)
}
