//! What the workshop asks of the odds engine and the simulator.

use std::cell::RefCell;

use baize::blackjack::counting::{Results, Sheet, Simulation, System};
use baize::blackjack::{Playbook, Rules};
use serde::{Deserialize, Serialize};

use crate::blackjack::casino::jobs::{with_chart, with_indices};
use crate::blackjack::method::Method;
use crate::shared::job::{Context, Job, Lane, Runner};

pub const JOBS: &[Runner] = &[Runner::of::<DeriveSheet>(), Runner::of::<RunBatch>()];

#[derive(Serialize, Deserialize)]
pub struct DeriveSheet(pub Rules, pub System);

impl Job for DeriveSheet {
    type Answer = Sheet;

    const NAME: &str = "derive-sheet";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        with_chart(&self.0, |chart| Sheet::new(&self.0, &self.1, chart, context.report))
    }
}

/// The batch with this number. One past the end only makes its worker ready for the others.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunBatch(pub Simulation, pub Method, pub u32);

thread_local! {
    static LAST_PLAYBOOK: RefCell<Option<(Rules, Method, Playbook)>> = const { RefCell::new(None) };
}

impl Job for RunBatch {
    type Answer = Results;

    const NAME: &str = "run-batch";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(trial @ Simulation { rules, .. }, method, batch) = self;
        let compile = || {
            with_chart(&rules, |chart| {
                (context.report)(0.0);
                with_indices(&rules, &method, |indices| Playbook::new(chart, indices))
            })
        };
        LAST_PLAYBOOK.with_borrow_mut(|last| {
            last.take_if(|known| (known.0, &known.1) != (rules, &method));
            let (.., playbook) = last.get_or_insert_with(|| (rules, method.clone(), compile()));
            (context.report)(0.0);
            trial.batch(playbook, batch)
        })
    }
}
