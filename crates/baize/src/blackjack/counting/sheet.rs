//! Every play that changes with the count, with its index and what it earns.

use serde::{Deserialize, Serialize};

use super::counter::Counter;
use super::derivation::CountModel;
use super::{CountBuckets, Index, Indices, MoveTable, Play, Plays, System, effects_of_removal};
use crate::blackjack::chart::CELLS;
use crate::blackjack::choosing::{ByCount, Chooser, Matchup};
use crate::blackjack::{Chart, Move, Phase, Row, Rules, Spot, Table};
use crate::cards::Seed;

/// Only how often each hand comes at each count is simulated, so this is plenty.
const ROUNDS: u32 = 4_000_000;
/// The shares of the work that are done once the plays are found, and once they have their indices.
const STAGES: [f64; 2] = [0.2, 0.75];

/// A system's index plays for one table.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// The most valuable first.
    pub plays: Vec<Ranked>,
    /// What taking out one ace, one two and so on adds to a round, in millionths of the bet.
    pub effects: [i32; 10],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Ranked {
    pub index: Index,
    /// What it adds to a round with [the usual ramp](CountBuckets::usual_units), in millionths of a unit.
    pub worth: u32,
}

/// An index, with its gain as a straight line in the lean.
struct Candidate {
    alone: Indices,
    index: Index,
    even_gain: f64,
    slope: f64,
    earned: f64,
}

impl Sheet {
    /// `chart` must be the one for these rules. `progress` hears what share is done.
    pub fn new(rules: &Rules, system: &System, chart: &Chart, progress: &dyn Fn(f64)) -> Self {
        let model = CountModel { rules: *rules, system: *system };
        let effects = effects_of_removal(rules).map(|it| (1e6 * it).round() as i32);
        progress(STAGES[0] / 2.0);
        let usual = Plays::default();
        let plays = changes(&model, chart);
        let plays: Vec<&Play> =
            usual.all().iter().chain(plays.iter().filter(|it| !usual.all().contains(it))).collect();
        let candidate = |(place, play): (usize, &&Play)| {
            progress(STAGES[0] + (STAGES[1] - STAGES[0]) * place as f64 / plays.len() as f64);
            Candidate::new(&model, play)
        };
        let mut candidates: Vec<Candidate> =
            plays.iter().enumerate().filter_map(candidate).collect();
        measure_worth(&model, chart, &mut candidates, progress);

        let ranked = |it: Candidate| Ranked {
            index: it.index,
            worth: (1e6 * it.earned / f64::from(ROUNDS)).round() as u32,
        };
        let is_usual = |it: &Ranked| usual.all().contains(&it.index.play());
        let mut all: Vec<Ranked> = candidates.into_iter().map(ranked).collect();
        all.sort_by_key(|it| (!is_usual(it), u32::MAX - it.worth));
        let mut plays: Vec<Ranked> = Vec::new();
        for it in all.into_iter().filter(|it| it.worth > 0 || is_usual(it)) {
            if plays.iter().all(|other| !other.index.play().conflicts_with(&it.index.play())) {
                plays.push(it);
            }
        }
        plays.sort_by_key(|it| u32::MAX - it.worth);
        Self { plays, effects }
    }

    pub fn betting_correlation(&self, system: &System) -> f64 {
        system.correlation(&self.effects.map(f64::from))
    }
}

impl Candidate {
    fn new(model: &CountModel, play: &Play) -> Option<Self> {
        let index = Index::new(*play, model.index(play)?);
        let lean = model.lean_at(index.count.into());
        let reach = 2.0 * model.system.scale();
        let [low, high] = [-reach, reach].map(|by| model.gain(play, lean + by));
        let slope = (high - low) / (2.0 * reach);
        let even_gain = (high + low) / 2.0 - slope * lean;
        Some(Self { alone: [index].into_iter().collect(), index, even_gain, slope, earned: 0.0 })
    }

    /// Adds what it gains over the chart's move, where it gives another.
    fn try_on(
        &mut self,
        chart: &Chart,
        table: &Table,
        spot: Spot,
        usual: Move,
        [count, lean, bet]: [f64; 3],
    ) {
        let chooser = ByCount { chart, indices: &self.alone, count, hand: table.matchup(spot) };
        if chooser.choose(table.round().phase().into(), |play| table.check(play).is_ok()) != usual {
            let sign = if self.index.at(count) == self.index.above { 1.0 } else { -1.0 };
            self.earned += sign * bet * (self.even_gain + self.slope * lean);
        }
    }
}

/// Wherever the chart of the poorest or the richest shoe is not the usual one.
fn changes(model: &CountModel, chart: &Chart) -> Vec<Play> {
    let (least, most) = model.reach().into_inner();
    let [poor, rich] = [least, most].map(|count| {
        Chart::for_shoe(&model.rules, &model.average_shoe(&[], model.lean_at(count.into())))
    });
    let mut plays = Vec::new();
    let rows = Row::all()
        .filter(|row| matches!(row, Row::Hard(5..=19) | Row::Soft(13..=20) | Row::Pair(_)));
    for (row, up) in rows.flat_map(|row| Chart::UP_CARDS.map(|up| (row, up))) {
        let kept = |chart: &Chart| chart.choose(row, up, |play| play != Move::Surrender);
        let given_up = |it: &Chart| match it.choose(row, up, |_| true) {
            Move::Surrender => Move::Surrender,
            _ => kept(chart),
        };
        let charts = [[&poor, chart], [chart, &rich]];
        for [below, above] in
            charts.map(|it| it.map(kept)).into_iter().chain(charts.map(|it| it.map(given_up)))
        {
            let play = Play { row: Some(row), up, above, below };
            // A pair that is not split goes by its total.
            if above != below && (row == row.unsplit() || play.involves(Move::Split)) {
                plays.push(play);
            }
        }
    }
    plays
}

/// Deals shoes to someone who keeps to the chart, and tries each index on every decision.
fn measure_worth(
    model: &CountModel,
    chart: &Chart,
    candidates: &mut [Candidate],
    progress: &dyn Fn(f64),
) {
    let CountModel { rules, system } = model;
    let place = |row: Option<Row>, up| row.and_then(|it| it.place(up)).unwrap_or(CELLS);
    let mut by_cell = vec![Vec::new(); CELLS + 1];
    for (number, it) in candidates.iter().enumerate() {
        by_cell[place(it.index.row, it.index.up)].push(number);
    }
    let buckets = CountBuckets::new(rules, system);
    let units = CountBuckets::usual_units(rules, system);
    let moves = MoveTable::new(chart, &Indices::default());
    let mut counter = Counter::new(*rules, system, &moves, Seed::from(1), 0);
    let leaning = model.leaning();
    let is_balanced = system.is_balanced();
    for round in 0..ROUNDS {
        let bet = f64::from(units[buckets.bucket(counter.count())]);
        counter.round(0, 1, |table, spot, usual, running, unseen| {
            let Matchup { row, up, .. } = table.matchup(spot);
            let is_offer = matches!(table.round().phase(), Phase::Insurance(_));
            let lean = leaning(running, unseen);
            let count = if is_balanced { lean } else { f64::from(running) / 2.0 };
            for &number in &by_cell[place((!is_offer).then_some(row), up)] {
                candidates[number].try_on(chart, table, spot, usual, [count, lean, bet]);
            }
        });
        if round.is_multiple_of(ROUNDS / 10) {
            progress(STAGES[1] + (1.0 - STAGES[1]) * f64::from(round) / f64::from(ROUNDS));
        }
    }
}
