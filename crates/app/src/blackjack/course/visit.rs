//! A visit to one of the course's pages, and all that the worker has worked out for it.

use super::area::Destination;
use super::assessment::Assessment;
use super::jobs::{Assess, CompareTables, PlanCourse, PlanVariant, SimulateCounter};
use super::lesson::{Activity, Lesson};
use super::model::Action;
use super::next;
use super::progress::Progress;
use super::syllabus::Syllabus;
use super::task::Material;
use crate::blackjack::house_rules::usual_game;
use crate::blackjack::mastery::Mastery;
use crate::blackjack::mastery::import::StoredMastery;
use crate::blackjack::prelude::*;

/// What only the page knows. It says so again whenever any of it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub destination: Destination,
    /// Those of the player's table, without its limits: the lessons have their own bets.
    pub rules: Rules,
    pub system: System,
    pub stored: Rc<StoredMastery>,
    pub today: i32,
}

#[derive(Clone)]
pub struct Visit {
    pub setup: Setup,
    /// None until the syllabus has come.
    pub material: Option<Rc<Material>>,
    /// Under the rules of the material.
    pub mastery: Rc<Mastery>,
    /// What to open, on a lesson's page.
    pub activity: Option<Activity>,
    /// Only on the course's own page.
    pub assessment: Option<Assessment>,
}

impl Visit {
    pub(super) fn new(setup: Setup) -> Self {
        let activity = match &setup.destination {
            Destination::Course => None,
            Destination::Table { wanted, .. } => wanted.clone(),
        };
        Self { setup, material: None, mastery: Rc::default(), activity, assessment: None }
    }

    pub fn syllabus(&self) -> Option<&Syllabus> {
        Some(&self.material.as_ref()?.syllabus)
    }

    pub(super) fn wants_summary(&self) -> bool {
        matches!(self.setup.destination, Destination::Table { summary: true, .. })
    }

    pub(super) fn set_up(&mut self, new: Setup) {
        let old = &self.setup;
        if old.destination == new.destination && old.rules == new.rules && old.system == new.system
        {
            self.setup = new;
            self.read_mastery();
        } else {
            *self = Self::new(new);
        }
    }

    fn read_mastery(&mut self) {
        let Some(syllabus) = self.syllabus() else { return };
        let mastery = self.setup.stored.under(&syllabus.best_moves());
        if mastery != *self.mastery {
            self.mastery = mastery.into();
            self.assessment = None;
        }
    }

    /// The next job whose answer the page needs, if any.
    pub(super) fn job(&self, progress: &Progress) -> Option<JobRequest<Action>> {
        let Setup { rules, system, .. } = self.setup;
        let answer = |material| Action::MaterialReady(Rc::new(material));
        let dealt = self.activity.as_ref().map_or(rules, |activity| activity.rules(rules));
        let Some(known) = self.material.clone().filter(|it| it.syllabus.rules == dealt) else {
            let course = PlanCourse(usual_game(rules), system);
            let plain = move |syllabus| answer(Material { syllabus, tables: None, earnings: None });
            return Some(if dealt.is_ordinary() {
                JobRequest::new(&course, plain)
            } else {
                JobRequest::new(&PlanVariant(course, dealt), plain)
            });
        };
        if self.activity.is_none() && self.assessment.is_none() {
            return Some(JobRequest::new(
                &Assess(rules, (*self.mastery).clone()),
                Action::Assessed,
            ));
        }
        let activity = self.activity.as_ref()?;
        let is_over = self.wants_summary() && progress.finished(activity, rules).is_some();
        let opens = |lesson| {
            !is_over
                && *activity == Activity::Lesson(lesson)
                && known.syllabus.unit(lesson).is_some()
        };
        if (opens(Lesson::Tables) || opens(Lesson::SittingDown)) && known.tables.is_none() {
            Some(JobRequest::new(&CompareTables(dealt), move |tables| {
                answer(Material { tables: Some(tables), ..Material::clone(&known) })
            }))
        } else if opens(Lesson::Earnings) && known.earnings.is_none() {
            Some(JobRequest::new(&SimulateCounter::new(&known.syllabus), move |earnings| {
                answer(Material { earnings: Some(earnings), ..Material::clone(&known) })
            }))
        } else {
            None
        }
    }

    pub(super) fn set_material(&mut self, material: Rc<Material>, progress: &Progress) {
        let lessons = material.syllabus.lessons();
        self.material = Some(material);
        self.read_mastery();
        let Setup { ref destination, rules, today, .. } = self.setup;
        if self.activity.is_none() && *destination != Destination::Course {
            self.activity = Some(next::activity(progress, rules, &lessons, &self.mastery, today));
        }
    }
}
