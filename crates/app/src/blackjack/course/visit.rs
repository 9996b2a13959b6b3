//! A visit to one of the course's pages, and all that the worker has worked out for it.

use std::rc::Rc;

use baize::blackjack::Rules;
use baize::blackjack::counting::{System, WinRate};

use super::area::Destination;
use super::assessment::Assessment;
use super::jobs::{Assess, CompareTables, Comparison, PlanCourse, SimulateCounter};
use super::lesson::{Activity, Lesson};
use super::next;
use super::progress::Progress;
use super::syllabus::Syllabus;
use super::task::Material;
use crate::blackjack::mastery::Mastery;
use crate::blackjack::mastery::import::StoredMastery;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::shared::cue::Cue;
use crate::shared::job::JobRequest;

/// What only the page knows. It says so again whenever any of it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Context {
    pub destination: Destination,
    /// Those of the player's table, without its limits: the lessons have their own bets.
    pub rules: Rules,
    pub system: System,
    pub stored: Rc<StoredMastery>,
    pub today: i32,
}

#[derive(Clone)]
pub struct Visit {
    pub context: Context,
    /// None until the syllabus has come.
    pub material: Option<Rc<Material>>,
    /// Under the table's rules.
    pub mastery: Rc<Mastery>,
    /// What to open, on a lesson's page.
    pub activity: Option<Activity>,
    /// Only on the course's own page.
    pub assessment: Option<Assessment>,
}

/// An answer from the worker.
#[derive(Clone, Debug)]
pub enum Answer {
    Syllabus(Box<Syllabus>),
    Assessment(Assessment),
    Tables(Vec<Comparison>),
    Earnings(WinRate),
}

impl Visit {
    pub(super) fn new(context: Context) -> Self {
        let activity = match &context.destination {
            Destination::Course => None,
            Destination::Table { wanted, .. } => wanted.clone(),
        };
        Self { context, material: None, mastery: Rc::default(), activity, assessment: None }
    }

    pub fn syllabus(&self) -> Option<&Syllabus> {
        Some(&self.material.as_ref()?.syllabus)
    }

    pub(super) fn wants_summary(&self) -> bool {
        matches!(self.context.destination, Destination::Table { summary: true, .. })
    }

    pub(super) fn set_context(&mut self, new: Context) {
        let old = &self.context;
        if old.destination == new.destination && old.rules == new.rules && old.system == new.system
        {
            self.context = new;
            self.read_mastery();
        } else {
            *self = Self::new(new);
        }
    }

    fn read_mastery(&mut self) {
        let Some(syllabus) = self.syllabus() else { return };
        let mastery = self.context.stored.under(&syllabus.best_moves());
        if mastery != *self.mastery {
            self.mastery = mastery.into();
            self.assessment = None;
        }
    }

    /// The next job whose answer the page needs, if any.
    pub(super) fn job(&self, progress: &Progress) -> Option<JobRequest<Answer>> {
        let Context { rules, system, .. } = self.context;
        let Some(Material { syllabus, tables, earnings }) = self.material.as_deref() else {
            let job = PlanCourse(rules, system);
            return Some(JobRequest::new(&job, |syllabus| Answer::Syllabus(syllabus.into())));
        };
        match &self.activity {
            None if self.assessment.is_none() => {
                Some(JobRequest::new(&Assess(rules, (*self.mastery).clone()), Answer::Assessment))
            }
            Some(activity)
                if self.wants_summary() && progress.finished(activity, rules).is_some() =>
            {
                None
            }
            Some(Activity::Lesson(Lesson::Tables)) if tables.is_none() => {
                Some(JobRequest::new(&CompareTables(rules), Answer::Tables))
            }
            Some(Activity::Lesson(Lesson::Earnings))
                if earnings.is_none() && syllabus.unit(Lesson::Earnings).is_some() =>
            {
                Some(JobRequest::new(&SimulateCounter::new(syllabus), Answer::Earnings))
            }
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, answer: Answer, progress: &Progress, cues: &mut Vec<Cue>) {
        match (answer, &mut self.material) {
            (Answer::Syllabus(syllabus), _) => self.set_syllabus(*syllabus, progress, cues),
            (Answer::Assessment(assessment), _) => self.assessment = Some(assessment),
            (Answer::Tables(tables), Some(material)) => {
                Rc::make_mut(material).tables = Some(tables)
            }
            (Answer::Earnings(earnings), Some(material)) => {
                Rc::make_mut(material).earnings = Some(earnings);
            }
            (Answer::Tables(_) | Answer::Earnings(_), None) => {}
        }
    }

    fn set_syllabus(&mut self, syllabus: Syllabus, progress: &Progress, cues: &mut Vec<Cue>) {
        // With a chart at hand, the record can import whatever was played before it.
        cues.push(Cue::report(PracticeMoves::new(&syllabus.chart, Vec::new())));
        let lessons = syllabus.lessons();
        self.material = Some(Rc::new(Material { syllabus, tables: None, earnings: None }));
        self.read_mastery();
        if let Context {
            destination: Destination::Table { wanted: None, .. }, rules, today, ..
        } = self.context
        {
            self.activity = Some(next::activity(progress, rules, &lessons, &self.mastery, today));
        }
    }
}
