//! The plan that is being worked on: what is typed, and the run under way.

use baize::blackjack::counting::{Results, Simulation};
use baize::blackjack::{Chips, Rules};
use baize::number::whole_number;

use super::jobs::RunBatch;
use super::plan::{Field, MOST_BET, Plan};
use super::plans::{Plans, Study};
use super::rungs;
use super::runs::Unfinished;
use crate::blackjack::method::Method;
use crate::shared::message::{Message, excerpt};

/// All cores but one, so that the page stays quick; but two where there are two.
pub fn crew(cores: usize) -> usize {
    cores.saturating_sub(1).max(cores.clamp(1, 2)).min(u8::MAX.into())
}

#[derive(Clone, Debug)]
pub struct Bench {
    /// The latest plan that made sense.
    pub study: Study,
    /// The same with every choice made since, whether or not it does.
    pub draft: Plan,
    /// What the player has typed in each field, and for each of their own bets.
    typed: [Option<String>; 7],
    typed_bets: Vec<Option<String>>,
    pub error: Option<Message>,
    /// A change of game has taken the figures away.
    pub is_outdated: bool,
    run: Option<Run>,
}

#[derive(Clone, Debug)]
struct Run {
    trial: Simulation,
    /// How many batches are counted in. They go in in order, so that the figures after so many
    /// rounds are the same however many workers there are.
    done: u32,
    early: Vec<(u32, Results)>,
}

impl Bench {
    pub fn new(study: Study) -> Self {
        let draft = study.plan.clone();
        Self {
            study,
            draft,
            typed: Default::default(),
            typed_bets: Vec::new(),
            error: None,
            is_outdated: false,
            run: None,
        }
    }

    pub fn of(plan: Plan) -> Self {
        Self::new(Study { plan, findings: Results::default() })
    }

    pub fn running(plan: Plan) -> Self {
        let mut bench = Self::of(plan);
        bench.start();
        bench
    }

    /// Each batch has its own shuffles, so it ends with the figures of a run that was never left.
    pub fn continuing(Unfinished { study, rounds, .. }: Unfinished) -> Self {
        let trial =
            Simulation { rounds: rounds.min(Simulation::MOST_ROUNDS), ..study.plan.trial() };
        let Some(done) = trial.batch_after(study.findings.rounds()) else {
            return Self::new(study);
        };
        Self { run: Some(Run { trial, done, early: Vec::new() }), ..Self::new(study) }
    }

    /// The run as far as it has got, in a lab that was opened at `link`.
    pub fn unfinished(&self, link: Option<String>) -> Option<Unfinished> {
        Some(Unfinished {
            link,
            rounds: self.run.as_ref()?.trial.rounds,
            study: self.study.clone(),
        })
    }

    /// The plan that was last worked on, with the method that the player has chosen since; or else
    /// a new one for a table with these rules.
    pub fn resume(plans: &Plans, rules: Rules, method: &Method) -> Self {
        let Some(study) = plans.latest.clone() else {
            return Self::of(Plan::new(rules, method.clone()));
        };
        let mut bench = Self::new(study);
        if plans.method.as_ref() != Some(method) {
            bench.choose(|plan| plan.method = method.clone());
        }
        bench
    }

    pub fn typed(&self, field: Field) -> Option<&str> {
        self.typed[field as usize].as_deref()
    }

    pub fn typed_bet(&self, step: usize) -> Option<&str> {
        self.typed_bets.get(step)?.as_deref()
    }

    pub fn type_in(&mut self, field: Field, text: String) {
        self.typed[field as usize] = Some(text);
        self.settle();
    }

    /// The other bets stay as they are shown, and become the player's own.
    pub fn type_bet(&mut self, step: usize, text: String) {
        let Some(bets) = self.study.bets() else { return };
        self.typed_bets.resize(bets.len(), None);
        self.draft.bets.get_or_insert(bets);
        if let Some(typed) = self.typed_bets.get_mut(step) {
            *typed = Some(text);
        }
        self.settle();
    }

    pub fn choose(&mut self, change: impl FnOnce(&mut Plan)) {
        let before = (self.draft.ladder(), self.draft.method.system);
        change(&mut self.draft);
        if (self.draft.ladder(), self.draft.method.system) != before {
            self.draft.two_hands = None;
        }
        self.settle();
    }

    /// The spread follows a new table's limits.
    pub fn set_rules(&mut self, rules: Rules) {
        for field in [Field::Least, Field::Most] {
            let bet =
                rules.nearest_bet(Chips::whole(self.draft.get(field) as i64)).whole_part() as u64;
            if bet != self.draft.get(field) {
                (self.draft.numbers[field as usize], self.typed[field as usize]) = (bet, None);
            }
        }
        self.choose(|plan| plan.rules = rules);
    }

    fn settle(&mut self) {
        self.error = self.read().and_then(|()| self.draft.check()).err();
        if self.error.is_none() {
            if !self.draft.is_same_game(&self.study.plan) {
                self.is_outdated |= self.study.findings.rounds() > 0;
                (self.study.findings, self.run) = (Results::default(), None);
            }
            self.study.plan = self.draft.clone();
        }
    }

    fn read(&mut self) -> Result<(), Message> {
        let number = |label: Message, text: &str, (least, most): (u64, u64)| {
            let number =
                whole_number(text, most.into()).ok().map(|it| it as u64).filter(|&it| it >= least);
            let (is_empty, text) = (text.trim().is_empty(), excerpt(text));
            number.ok_or_else(|| {
                msg!(
                    "lab-bad-number",
                    field = label,
                    least = least,
                    most = most,
                    empty = is_empty,
                    text = text
                )
            })
        };
        for field in Field::ALL {
            if let Some(text) = self.typed(field) {
                self.draft.numbers[field as usize] =
                    number(field.label(), text, field.range().into_inner())?;
            }
        }
        // The player's own bets were for one table, system and spread.
        let terms = |it: &Plan| (it.rules, it.method.system, it.spread());
        if terms(&self.draft) != terms(&self.study.plan) {
            Plan { bets: None, ..self.draft.clone() }.check()?;
            self.draft.bets = None;
        }
        if self.draft.bets.is_none() {
            self.typed_bets.clear();
        }
        let ladder = self.draft.ladder();
        for (step, (bet, typed)) in
            self.draft.bets.iter_mut().flatten().zip(&self.typed_bets).enumerate()
        {
            if let Some(text) = typed {
                let label = msg!("lab-bet-at", count = rungs::counts(&ladder, step..step + 1));
                *bet = number(label, text, (0, MOST_BET))? as u32;
            }
        }
        Ok(())
    }

    /// A refused plan leaves the last run as it is.
    pub fn start(&mut self) {
        if self.error.is_none() {
            self.run = Some(Run { trial: self.study.plan.trial(), done: 0, early: Vec::new() });
            (self.study.findings, self.is_outdated) = (Results::default(), false);
        }
    }

    pub fn stop(&mut self) {
        self.run = None;
    }

    /// The share that is done, while it runs.
    pub fn progress(&self) -> Option<f64> {
        Some(self.study.findings.rounds() as f64 / self.run.as_ref()?.trial.rounds as f64)
    }

    /// The next batch for one worker of a crew, each of which takes every so many.
    pub fn batch_for(&self, worker: usize, crew: usize) -> Option<RunBatch> {
        let Run { trial, done, early } = self.run.as_ref()?;
        let is_due =
            |batch: &u32| *batch as usize % crew == worker && early.iter().all(|it| it.0 != *batch);
        let batch = (*done..).find(is_due).filter(|&it| trial.batch_rounds(it) > 0)?;
        Some(RunBatch(*trial, self.study.plan.method.clone(), batch))
    }

    /// What gets a worker ready, so that the first figures come at once.
    pub fn warm_up(&self) -> RunBatch {
        let plan = Plan::new(self.study.plan.rules, self.study.plan.method.clone());
        RunBatch(plan.trial(), plan.method, u32::MAX)
    }

    pub fn hear(&mut self, RunBatch(trial, method, batch): &RunBatch, findings: Results) {
        let is_asked = |run: &&mut Run| {
            (&run.trial, &self.study.plan.method) == (trial, method) && *batch >= run.done
        };
        let Some(run) = self.run.as_mut().filter(is_asked) else { return };
        run.early.retain(|it| it.0 != *batch);
        run.early.push((*batch, findings));
        while let Some(place) = run.early.iter().position(|it| it.0 == run.done) {
            self.study.findings.add(&run.early.swap_remove(place).1);
            run.done += 1;
        }
        self.run.take_if(|run| run.trial.batch_rounds(run.done) == 0);
    }
}
