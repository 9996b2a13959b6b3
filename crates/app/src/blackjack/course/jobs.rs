//! What the course asks of the odds engine.

use std::cell::RefCell;

use baize::blackjack::counting::{Edges, MoveTable, Simulation, WinRate};
use baize::blackjack::odds::{Composition, StrategyEvaluator, round_value};

use super::assessment::Assessment;
use super::syllabus::{BETS, Syllabus};
use crate::blackjack::mastery::Mastery;
use crate::blackjack::odds::with_chart;
use crate::blackjack::prelude::*;

pub const JOBS: &[Runner] = &[
    Runner::of::<PlanCourse>(),
    Runner::of::<PlanVariant>(),
    Runner::of::<Assess>(),
    Runner::of::<CompareTables>(),
    Runner::of::<SimulateCounter>(),
];

/// Enough to know the counter's win to within about a tenth.
const COUNTED_ROUNDS: u64 = 6_000_000;

thread_local! {
    static LAST_EVALUATOR: RefCell<Option<StrategyEvaluator>> = const { RefCell::new(None) };
}

fn with_evaluator<T>(rules: Rules, work: impl FnOnce(&Chart, &mut StrategyEvaluator) -> T) -> T {
    LAST_EVALUATOR.with_borrow_mut(|last| {
        last.take_if(|known| *known.rules() != rules);
        with_chart(&rules, |chart| {
            work(chart, last.get_or_insert_with(|| StrategyEvaluator::new(rules)))
        })
    })
}

#[derive(Serialize, Deserialize)]
pub struct PlanCourse(pub Rules, pub System);

impl Job for PlanCourse {
    type Answer = Syllabus;

    const NAME: &str = "plan-course";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_evaluator(self.0, |chart, evaluator| Syllabus::new(chart, self.1, evaluator))
    }
}

/// The course of an ordinary table, for these rules of another game.
#[derive(Serialize, Deserialize)]
pub struct PlanVariant(pub PlanCourse, pub Rules);

impl Job for PlanVariant {
    type Answer = Syllabus;

    const NAME: &str = "plan-variant";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let usual = self.0.run(context);
        (context.report)(0.5);
        with_evaluator(self.1, |chart, evaluator| usual.for_variant(chart, evaluator))
    }
}

/// The record must be under these rules.
#[derive(Serialize, Deserialize)]
pub struct Assess(pub Rules, pub Mastery);

impl Job for Assess {
    type Answer = Assessment;

    const NAME: &str = "assess";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_evaluator(self.0, |chart, evaluator| Assessment::new(&self.1, chart, evaluator))
    }
}

/// Two tables that are like the player's but for a rule or two, each with its house edge.
pub type Comparison = [(Rules, f64); 2];

#[derive(Serialize, Deserialize)]
pub struct CompareTables(pub Rules);

impl Job for CompareTables {
    type Answer = Vec<Comparison>;

    const NAME: &str = "compare-tables";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let rules = self.0;
        let splits_and_doubles = rules.offers(Move::Split) && rules.offers(Move::Double);
        let pairs = [
            Some(["pays=3:2", "pays=6:5"]),
            Some(["soft17=hit", "soft17=stand"]),
            Some(["decks=2", "decks=8"]),
            splits_and_doubles.then_some(["das=no", "das=yes"]),
            Some(["decks=1&pays=6:5", "decks=6&pays=3:2"]),
        ];
        let table = |changes: &str| {
            (context.report)(0.0);
            let changed: Rules = format!("{rules}&{changes}").parse().ok()?;
            Some((changed, -round_value(&changed, &Composition::decks(changed.decks)).ok()?))
        };
        let compare = |[a, b]: [_; 2]| Some([table(a)?, table(b)?]);
        pairs.into_iter().flatten().filter_map(compare).collect()
    }
}

/// What the course's counter earns, with these bets.
#[derive(Serialize, Deserialize)]
pub struct SimulateCounter(pub Simulation, pub Vec<u32>);

impl SimulateCounter {
    pub fn new(syllabus: &Syllabus) -> Self {
        let simulation = Simulation::new(syllabus.rules, syllabus.system, COUNTED_ROUNDS);
        let bet = |bucket| BETS[syllabus.bet_at(syllabus.buckets.counts(bucket)[0])];
        Self(simulation, syllabus.buckets.all().map(bet).collect())
    }
}

impl Job for SimulateCounter {
    type Answer = WinRate;

    const NAME: &str = "simulate-counter";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(simulation, bets) = self;
        let indices = Indices::of(&simulation.rules, &simulation.system, &Plays::default());
        let moves = with_chart(&simulation.rules, |chart| MoveTable::new(chart, &indices));
        Edges::new(&simulation, &simulation.run(&moves, context.report)).win_rate(&bets)
    }
}
