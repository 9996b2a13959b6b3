//! The lab: the plan being worked on, and the run that simulates it.
//!
//! It has no save of its own. Each action returns what should go into [`Plans`] and [`Runs`].

use baize::blackjack::counting::{Results, Simulation};

use super::form::{Edit, Form};
use super::jobs::RunBatch;
use super::runs::{self, Runs, UnfinishedRun};
use crate::blackjack::counting::plan::Plan;
use crate::blackjack::counting::plans::{Plans, SimulatedPlan};
use crate::blackjack::prelude::*;

/// The name of the first worker's job in a run.
pub const BATCH_JOB: &str = "batch";

/// A lane for each worker: all cores but one, so that the page stays quick, or both of two.
pub fn lanes(cores: usize) -> Vec<Lane> {
    let workers = cores.saturating_sub(1).max(cores.clamp(1, 2)).min(u8::MAX.into());
    [Lane::Long].into_iter().chain((0..workers as u8 - 1).map(Lane::Extra)).collect()
}

#[derive(Clone, Debug)]
pub struct Lab {
    pub form: Form,
    /// The form's last valid plan.
    pub current: SimulatedPlan,
    /// A change of game has taken the figures away.
    pub is_outdated: bool,
    /// The link to the shared plan that the lab was opened at.
    link: Option<String>,
    run: Option<Run>,
    /// Whether the first worker has this plan's moves ready.
    is_warm: bool,
    /// What was last handed over to be saved.
    saved_plan: Option<SimulatedPlan>,
    saved_run: Option<UnfinishedRun>,
}

#[derive(Clone, Debug)]
struct Run {
    simulation: Simulation,
    /// How many batches have been added up. They are added in order, so that the figures after so
    /// many rounds are the same however many workers there are.
    added: u32,
    /// Batches that have ended before an earlier one.
    waiting: Vec<(u32, Results)>,
}

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    /// Takes up a saved plan.
    Open(Box<SimulatedPlan>),
    Start,
    Stop,
    BatchDone(RunBatch, Results),
    WarmedUp,
}

#[derive(Debug, Default)]
pub struct ToSave {
    pub latest_plan: Option<SimulatedPlan>,
    pub run: Option<runs::Action>,
}

impl Lab {
    fn new(current: SimulatedPlan, link: Option<String>) -> Self {
        Self {
            form: Form::new(current.plan.clone()),
            current,
            is_outdated: false,
            link,
            run: None,
            is_warm: false,
            saved_plan: None,
            saved_run: None,
        }
    }

    /// A plan from a link, which runs at once.
    pub fn shared(plan: Plan, runs: &Runs) -> Self {
        let link = plan.link();
        if let Some(run) = runs.at(Some(&link)) {
            return Self::resumed(run);
        }
        let mut lab = Self::new(plan.into(), Some(link));
        lab.start();
        lab
    }

    /// The plan that was last worked on, with the method that the player has chosen since; or else
    /// a new one for a table with these rules.
    pub fn own(plans: &Plans, runs: &Runs, rules: Rules, method: &Method) -> Self {
        if let Some(run) = runs.at(None) {
            return Self::resumed(run);
        }
        let latest = plans.latest.clone();
        let mut lab =
            Self::new(latest.unwrap_or_else(|| Plan::new(rules, method.clone()).into()), None);
        if plans.method.as_ref() != Some(method) {
            lab.edit(Edit::System(method.system));
            lab.edit(Edit::Plays(method.plays()));
        }
        lab.saved_plan = Some(lab.current.clone());
        lab
    }

    /// Each batch has its own shuffles, so it ends with the figures of a run that was never left.
    fn resumed(saved: &UnfinishedRun) -> Self {
        let rounds = saved.rounds.min(Simulation::MOST_ROUNDS);
        let simulation = Simulation { rounds, ..saved.so_far.plan.simulation() };
        let next = simulation.batch_after(saved.so_far.results.rounds());
        Self {
            run: next.map(|added| Run { simulation, added, waiting: Vec::new() }),
            saved_run: Some(saved.clone()),
            ..Self::new(saved.so_far.clone(), saved.link.clone())
        }
    }

    pub fn is_shared(&self) -> bool {
        self.link.is_some()
    }

    /// The share that is done, while it runs.
    pub fn progress(&self) -> Option<f64> {
        Some(self.current.results.rounds() as f64 / self.run.as_ref()?.simulation.rounds as f64)
    }

    pub fn reduce(&mut self, action: Action) -> ToSave {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Open(plan) => {
                let saved_run = self.saved_run.take();
                *self = Self { saved_run, ..Self::new(*plan, self.link.take()) };
            }
            Action::Start => self.start(),
            Action::Stop => self.run = None,
            Action::BatchDone(batch, results) => self.add_batch(&batch, results),
            Action::WarmedUp => self.is_warm = true,
        }
        self.take_unsaved()
    }

    /// During a run, each worker takes every so many batches. Before one, the first worker gets
    /// ready, so that the first figures come at once.
    pub fn due(&self, lanes: &[Lane]) -> Due<Action> {
        let mut due = Due::default();
        let Plan { rules, method, .. } = &self.current.plan;
        let Some(run) = &self.run else {
            if !self.is_warm {
                let job = RunBatch::warm_up(*rules, method.clone());
                due.job("warm-up", JobRequest::new(&job, |_| Action::WarmedUp));
            }
            return due;
        };
        for (worker, &lane) in lanes.iter().enumerate() {
            let Some(number) = run.next_batch(worker, lanes.len()) else { continue };
            let job = RunBatch { simulation: run.simulation, method: method.clone(), number };
            let request =
                JobRequest::new(&job.clone(), move |found| Action::BatchDone(job.clone(), found));
            let name = if worker == 0 { BATCH_JOB } else { "extra-batch" };
            due.job(name, JobRequest { lane, ..request });
        }
        due
    }

    fn edit(&mut self, edit: Edit) {
        self.form.edit(edit, &self.current);
        if self.form.error.is_some() {
            return;
        }
        if !self.form.draft.is_same_game(&self.current.plan) {
            self.is_outdated |= self.current.results.rounds() > 0;
            self.current.results = Results::default();
            self.is_warm = false;
            self.run = None;
        }
        self.current.plan = self.form.draft.clone();
    }

    /// An invalid form leaves the last run as it is.
    fn start(&mut self) {
        if self.form.error.is_none() {
            let simulation = self.current.plan.simulation();
            self.run = Some(Run { simulation, added: 0, waiting: Vec::new() });
            self.current.results = Results::default();
            self.is_outdated = false;
            // Stopping the run will end its workers.
            self.is_warm = false;
        }
    }

    fn add_batch(&mut self, batch: &RunBatch, results: Results) {
        let Some(run) = &mut self.run else { return };
        let is_ours =
            batch.simulation == run.simulation && batch.method == self.current.plan.method;
        if !is_ours || run.has(batch.number) {
            return;
        }
        run.waiting.push((batch.number, results));
        while let Some(next) = run.waiting.iter().position(|(number, _)| *number == run.added) {
            self.current.results.add(&run.waiting.swap_remove(next).1);
            run.added += 1;
        }
        if run.simulation.batch_rounds(run.added) == 0 {
            self.run = None;
        }
    }

    fn take_unsaved(&mut self) -> ToSave {
        let mut to_save = ToSave::default();
        // Someone else's plan does not take the place of the player's own.
        let is_settled = self.run.is_none() && !self.is_shared();
        if is_settled && self.saved_plan.as_ref() != Some(&self.current) {
            self.saved_plan = Some(self.current.clone());
            to_save.latest_plan = Some(self.current.clone());
        }
        let run = self.run.as_ref().map(|run| UnfinishedRun {
            link: self.link.clone(),
            so_far: self.current.clone(),
            rounds: run.simulation.rounds,
        });
        if run != self.saved_run {
            self.saved_run = run.clone();
            to_save.run = Some(match run {
                Some(run) => runs::Action::Save(run.into()),
                None => runs::Action::End(self.link.clone()),
            });
        }
        to_save
    }
}

impl Run {
    fn has(&self, batch: u32) -> bool {
        batch < self.added || self.waiting.iter().any(|(number, _)| *number == batch)
    }

    fn next_batch(&self, worker: usize, workers: usize) -> Option<u32> {
        let is_next = |&batch: &u32| batch as usize % workers == worker && !self.has(batch);
        (self.added..).find(is_next).filter(|&batch| self.simulation.batch_rounds(batch) > 0)
    }
}
