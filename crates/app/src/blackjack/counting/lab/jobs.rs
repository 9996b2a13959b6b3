//! What the lab and the index sheet ask of the worker.

use std::cell::RefCell;

use baize::blackjack::counting::{MoveTable, Results, Sheet, Simulation};

use crate::blackjack::odds::{with_chart, with_indices};
use crate::blackjack::prelude::*;

pub const JOBS: &[Runner] = &[Runner::of::<DeriveSheet>(), Runner::of::<RunBatch>()];

#[derive(Serialize, Deserialize)]
pub struct DeriveSheet(pub Rules, pub System);

impl Job for DeriveSheet {
    type Answer = Sheet;

    const NAME: &str = "derive-sheet";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(rules, system) = self;
        with_chart(&rules, |chart| Sheet::new(&rules, &system, chart, context.report))
    }
}

/// One batch of a simulation.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunBatch {
    pub simulation: Simulation,
    pub method: Method,
    pub number: u32,
}

impl RunBatch {
    /// A batch of no rounds, which only has its worker work out the moves.
    pub fn warm_up(rules: Rules, method: Method) -> Self {
        let simulation = Simulation::new(rules.without_limits(), method.system, 0);
        Self { simulation, method, number: 0 }
    }
}

thread_local! {
    static LAST_MOVES: RefCell<Option<(Rules, Method, MoveTable)>> = const { RefCell::new(None) };
}

impl Job for RunBatch {
    type Answer = Results;

    const NAME: &str = "run-batch";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self { simulation, method, number } = self;
        let rules = simulation.rules;
        let work_out = || {
            with_chart(&rules, |chart| {
                (context.report)(0.0);
                with_indices(&rules, &method, |indices| MoveTable::new(chart, indices))
            })
        };
        LAST_MOVES.with_borrow_mut(|last| {
            last.take_if(|known| (known.0, &known.1) != (rules, &method));
            let (.., moves) = last.get_or_insert_with(|| (rules, method.clone(), work_out()));
            (context.report)(0.0);
            simulation.batch(moves, number)
        })
    }
}
