//! The course for one table's rules, as the engine works it out.

use baize::blackjack::counting::{CountBuckets, Slope};
use baize::blackjack::odds::StrategyEvaluator;
use baize::blackjack::strategy::{Mix, Strategy};

use super::block::Block;
use super::lesson::{Lesson, Part};
use super::rules_of_thumb::{self, Learner};
use super::variants::{self, Visitor};
use crate::blackjack::mastery::best_moves::BestMoves;
use crate::blackjack::prelude::*;

/// The bets of the course's counter: the least, and then one for each stride in their favor.
pub const BETS: [u32; 5] = [10, 20, 40, 60, 80];
/// A count of more strides than this comes too seldom to wait for.
const MOST_STRIDES: i32 = 5;
/// Don Schlesinger's Illustrious 18 starts with these, the most valuable first.
const DEVIATIONS: [(Option<Row>, u8); 8] = [
    (None, 1),
    (Some(Row::Hard(16)), 10),
    (Some(Row::Hard(15)), 10),
    (Some(Row::Pair(10)), 5),
    (Some(Row::Pair(10)), 6),
    (Some(Row::Hard(10)), 10),
    (Some(Row::Hard(12)), 3),
    (Some(Row::Hard(12)), 2),
];
const DEVIATIONS_TAUGHT: usize = 4;

/// A lesson, as these rules make it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub lesson: Lesson,
    /// The part of the chart that it teaches.
    pub blocks: Vec<Block>,
    /// The house edge against someone who knows the lessons before this one, and with this one.
    pub edges: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Syllabus {
    pub rules: Rules,
    pub chart: Chart,
    pub units: Vec<Unit>,
    /// The house edge against the chart.
    pub edge: f64,
    /// What always taking insurance would add to that.
    pub insurance_cost: f64,
    pub system: System,
    pub slope: Slope,
    pub buckets: CountBuckets,
    pub deviations: Vec<Index>,
}

/// Follows the chart, but always takes insurance.
struct Insuring<'a>(&'a Chart);

impl Strategy for Insuring<'_> {
    fn mix(&self, situation: &Situation) -> Mix {
        self.0.mix(situation)
    }

    fn insures(&self) -> f64 {
        1.0
    }
}

impl Syllabus {
    pub fn new(chart: &Chart, system: System, evaluator: &mut StrategyEvaluator) -> Self {
        let rules = *evaluator.rules();
        let edge = -evaluator.value(chart);
        let counts = rules.shuffle_at > 0;
        let mut syllabus = Self {
            rules,
            chart: chart.clone(),
            units: Vec::new(),
            edge,
            insurance_cost: -evaluator.value(&Insuring(chart)) - edge,
            system,
            slope: if counts { Slope::new(&rules, &system) } else { Slope::default() },
            buckets: CountBuckets::new(&rules, &system),
            deviations: if counts { deviations(&rules, &system, chart) } else { Vec::new() },
        };
        let mut learner = Learner::new(rules);
        let mut now = -evaluator.value(&learner);
        let mut by_saving = by_saving(rules_of_thumb::derive(rules, chart), evaluator).into_iter();
        for (_, lesson) in Lesson::ALL {
            let unless_empty = |blocks: Vec<_>| (!blocks.is_empty()).then_some((lesson, blocks));
            let taught = if lesson.has_rules_of_thumb() {
                by_saving.next()
            } else if lesson == Lesson::Exceptions {
                unless_empty(rules_of_thumb::exceptions(&learner, chart))
            } else if lesson == Lesson::LongHands {
                unless_empty(rules_of_thumb::long_hands(&learner, chart))
            } else {
                syllabus.has_point(lesson).then(|| (lesson, Vec::new()))
            };
            let Some((lesson, blocks)) = taught else { continue };
            learner = learner.with(&blocks);
            let after = if blocks.is_empty() { now } else { -evaluator.value(&learner) };
            let edges = [std::mem::replace(&mut now, after), after];
            syllabus.units.push(Unit { lesson, blocks, edges });
        }
        syllabus
    }

    /// The same course, made ready to deal another game: by its `chart`, and with its lesson
    /// worked out. The other lessons are only to be listed.
    pub fn for_variant(mut self, chart: &Chart, evaluator: &mut StrategyEvaluator) -> Self {
        let rules = *evaluator.rules();
        let blocks = variants::differences(chart, &self.chart);
        let edges = [&[][..], &blocks]
            .map(|knows| -evaluator.value(&Visitor { usual: &self.chart, knows }));
        let is_its_own = |unit: &&mut Unit| {
            unit.lesson.preset().is_some_and(|it| it.rules().variant == rules.variant)
        };
        if let Some(unit) = self.units.iter_mut().find(is_its_own) {
            (unit.blocks, unit.edges) = (blocks, edges);
        }
        Self { rules, chart: chart.clone(), edge: -evaluator.value(chart), ..self }
    }

    fn has_point(&self, lesson: Lesson) -> bool {
        (lesson != Lesson::Insurance || self.rules.insurance)
            && (lesson.part() != Part::Counting || self.rules.shuffle_at > 0)
            && (lesson != Lesson::TrueCount || self.system.is_balanced())
            && (lesson != Lesson::Bets || self.favorable_count().is_some())
            && (lesson != Lesson::Deviations || !self.deviations.is_empty())
    }

    pub fn unit(&self, lesson: Lesson) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.lesson == lesson)
    }

    pub fn lessons(&self) -> Vec<Lesson> {
        self.units.iter().map(|unit| unit.lesson).collect()
    }

    pub fn best_moves(&self) -> BestMoves {
        BestMoves::of(&self.chart, self.rules.insurance)
    }

    /// Someone who knows the lessons up to this one, and this one. At another game, only its own counts.
    pub fn learner(&self, lesson: Lesson) -> Learner {
        let end = self.units.iter().position(|unit| unit.lesson == lesson).map_or(0, |it| it + 1);
        let start = if lesson.part() == Part::Variants { end.saturating_sub(1) } else { 0 };
        let knows = self.units[start..end].iter().flat_map(|unit| unit.blocks.clone()).collect();
        Learner { rules: self.rules, knows }
    }

    /// About what a round is worth to the player at a count.
    pub fn value_at(&self, count: i32) -> f64 {
        (f64::from(count) - self.slope.neutral) * self.slope.gain - self.edge
    }

    /// The least count at which the counter bets more.
    pub fn favorable_count(&self) -> Option<i32> {
        (self.slope.neutral.floor() as i32 + 1..=self.highest_count())
            .find(|&count| self.value_at(count) > 0.0)
    }

    fn highest_count(&self) -> i32 {
        self.slope.neutral.floor() as i32 + MOST_STRIDES * self.slope.stride
    }

    /// The place in [`BETS`] of the bet at a count.
    pub fn bet_at(&self, count: i32) -> usize {
        let strides =
            |from: i32| (count.min(self.highest_count()) - from).div_euclid(self.slope.stride);
        let steps = self.favorable_count().map_or(0, |from| strides(from) + 1);
        steps.clamp(0, BETS.len() as i32 - 1) as usize
    }
}

/// Each next lesson is the one that saves most, for someone who knows those before it.
fn by_saving(
    mut left: Vec<(Lesson, Vec<Block>)>,
    evaluator: &mut StrategyEvaluator,
) -> Vec<(Lesson, Vec<Block>)> {
    let mut learner = Learner::new(*evaluator.rules());
    let mut ordered = Vec::new();
    loop {
        let values = left.iter().map(|(_, blocks)| evaluator.value(&learner.with(blocks)));
        let Some((best, _)) = values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return ordered;
        };
        learner = learner.with(&left[best].1);
        ordered.push(left.remove(best));
    }
}

/// Only those in which the chart plays one of the two moves: it may surrender instead.
fn deviations(rules: &Rules, system: &System, chart: &Chart) -> Vec<Index> {
    let indices = Indices::of(rules, system, &Plays::default());
    let find = |(row, up)| {
        let index = indices.all().iter().find(|it| (it.row, it.up) == (row, up))?;
        let choose = |count| indices.choose(chart, row, up, count, |play| rules.offers(play));
        let usual = row.map_or(Move::Decline, |row| chart.choose(row, up, |_| true));
        let sides = [-3, -1, 0, 3].map(|by| choose(f64::from(index.count) + f64::from(by)));
        let is_plain = sides == [index.below, index.below, index.above, index.above];
        (is_plain && sides.contains(&usual)).then_some(*index)
    };
    DEVIATIONS.into_iter().filter_map(find).take(DEVIATIONS_TAUGHT).collect()
}
