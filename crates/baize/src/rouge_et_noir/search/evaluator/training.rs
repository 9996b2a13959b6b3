//! Trains an evaluator by temporal differences: it plays by its own plans, and learns to expect of
//! each plan what came of it. Every run gives the same weights.

use super::features::{FEATURES, features};
use super::{Evaluator, GRAIN, ROWS, Row, UNITS, logistic};
use crate::cards::{Random, Seed};
use crate::rouge_et_noir::search::code::{Code, Run};
use crate::rouge_et_noir::search::layout::Layout;
use crate::rouge_et_noir::search::plan::plans;
use crate::rouge_et_noir::{Board, Deal, Preset, Tile};

/// Rounds of play and learning, over which the rate of learning falls to nothing.
struct Stage {
    rounds: u16,
    /// The layouts that each plan's search goes on from.
    effort: usize,
    rate: f32,
    /// The most that a lost game counts for, so that there is something to learn before any win.
    consolation: f32,
}

const STAGES: [Stage; 2] = [
    Stage { rounds: 600, effort: 12, rate: 0.002, consolation: 0.3 },
    Stage { rounds: 2400, effort: 60, rate: 0.0006, consolation: 0.15 },
];
const GAMES_IN_A_ROUND: usize = 200;
/// Far above the deals that anything is measured on.
const FIRST_DEAL: u128 = 1_000_000_000_000;
/// How much of a plan's example comes from further on than the next plan.
const LAMBDA: f32 = 0.5;
const BATCH: usize = 256;

/// A layout, and the chance of winning that it turned out to have.
type Example = (Layout, f32);

/// The bytes of `weights.bin`. `report` is told the share of each round's games that were won.
pub fn train(mut report: impl FnMut(f32)) -> Vec<u8> {
    let mut random = Random::new(Seed::from(1));
    let mut trainer = Trainer::new(&mut random);
    for stage in &STAGES {
        for left in (1..=stage.rounds).rev() {
            let mut examples = Vec::new();
            let boards = (0..GAMES_IN_A_ROUND).filter_map(|_| any_board(&mut random));
            let wins =
                boards.filter(|it| play(&trainer.evaluator, it, stage, &mut examples)).count();
            report(wins as f32 / GAMES_IN_A_ROUND as f32);
            random.shuffle(&mut examples);
            for batch in examples.chunks(BATCH) {
                batch.iter().for_each(|example| trainer.learn(example));
                trainer.adjust(stage.rate * f32::from(left) / f32::from(stage.rounds));
            }
        }
    }
    let weights = trainer.evaluator.rows.as_flattened().iter();
    weights.map(|weight| ((weight / GRAIN).round() as i8).cast_unsigned()).collect()
}

/// Mostly `classic`. A quarter are face up, as the solver sees them.
fn any_board(random: &mut Random) -> Option<Board> {
    let presets = [Preset::Deep, Preset::Pysol];
    let mut rules = presets.get(random.below(10) as usize).copied().unwrap_or_default().rules();
    rules.face_up = random.below(4) == 0;
    Some(Board::new(rules, Deal::new(FIRST_DEAL + u128::from(random.below(u32::MAX)))?))
}

/// Plays a game, adds its examples, and tells whether it was won.
fn play(evaluator: &Evaluator, board: &Board, stage: &Stage, examples: &mut Vec<Example>) -> bool {
    let code = |tile: &Tile| Code::of(tile.card, board.rules());
    let stock = Code::stock(board);
    let mut layout = Layout { by_hand: true, ..Layout::of(board, |_| Code::UNKNOWN) };
    let mut expected = Vec::new();
    while let Some(plan) = plans(&layout, evaluator, stage.effort).next() {
        layout = plan.end;
        if !layout.is_won() {
            expected.push((layout, plan.value.chance()));
        }
        if let Some(column) = layout.turning().map(usize::from) {
            let stack = &mut layout.stacks[column];
            stack.open = Run::single(code(&board.columns()[column].tiles()[stack.buried().len()]));
        } else if layout.stock > 0 {
            layout = layout.with_tops(&layout.tidy_tops());
            layout.deal(&stock);
        }
    }
    let nearness = libm::expf(-0.05 * layout.buried_runs() as f32);
    let mut outcome = if layout.is_won() { 1.0 } else { stage.consolation * nearness };
    for (end, chance) in expected.into_iter().rev() {
        examples.push((end, outcome));
        outcome = LAMBDA * outcome + (1.0 - LAMBDA) * chance;
    }
    layout.is_won()
}

/// An evaluator that learns, by Kingma and Ba's Adam.
struct Trainer {
    evaluator: Evaluator,
    /// How the error of the examples just learned grows with each weight.
    slopes: Vec<Row>,
    /// For each weight, running means of its slope and of the square of that.
    means: Vec<[f32; 2]>,
}

impl Trainer {
    fn new(random: &mut Random) -> Self {
        let mut evaluator = Evaluator::read(&[]);
        for (place, row) in evaluator.rows.iter_mut().enumerate() {
            let size = if place < FEATURES { 0.05 } else { 0.2 };
            row[1..].fill_with(|| size * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        Self { evaluator, slopes: vec![[0.0; UNITS]; ROWS], means: vec![[0.0, 1.0]; ROWS * UNITS] }
    }

    fn learn(&mut self, (layout, outcome): &Example) {
        let units = self.evaluator.units(layout);
        let head = FEATURES + layout.deals_left();
        let error = logistic(self.evaluator.log_odds(layout, &units)) - outcome;
        let slope: Row = std::array::from_fn(|unit| match unit {
            0 => error,
            _ if units[unit] > 0.0 => error * self.evaluator.rows[head][unit],
            _ => 0.0,
        });
        let mut add = |row: usize, slope: Row| {
            self.slopes[row].iter_mut().zip(slope).for_each(|(sum, part)| *sum += part);
        };
        add(head, units.map(|unit| error * unit.max(0.0)));
        features(layout, &mut |row| add(row, slope));
    }

    fn adjust(&mut self, rate: f32) {
        const DECAY: f32 = 0.01;
        const MOST: f32 = 127.0 * GRAIN;
        let slopes = self.slopes.as_flattened_mut().iter_mut().zip(&mut self.means);
        for (weight, (slope, [mean, square])) in
            self.evaluator.rows.as_flattened_mut().iter_mut().zip(slopes)
        {
            // Keeps the means of unused weights from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-9;
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.998 * *square + 0.002 * slope * slope;
            let change = *mean / (square.sqrt() + 0.02) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-MOST, MOST);
        }
    }
}
