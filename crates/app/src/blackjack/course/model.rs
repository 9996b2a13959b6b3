//! The state of the course, what each action does to it, and what is due.

use baize::blackjack::Rules;

use super::active_lesson::{self, ActiveLesson};
use super::assessment::Assessment;
use super::lesson::{Activity, Lesson};
use super::plan;
use super::progress::{self, Progress};
use super::run::{Attempt, Run};
use super::task::Material;
use super::visit::{Setup, Visit};
use crate::blackjack::mastery::Mastery;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::prelude::*;
use crate::shared::save::salvage;

/// The name of whichever job the page is waiting for.
pub const PREPARING: &str = "course";
/// So many right answers in the placement test cannot be given without adding up cards.
const PROVES_VALUES: u32 = 5;

#[derive(Clone, Default)]
pub struct Course {
    pub progress: Progress,
    /// None until the page has given its setup.
    pub visit: Option<Visit>,
    pub lesson: Option<ActiveLesson>,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetUp(Setup),
    /// The syllabus, or that with something more which one lesson needs.
    MaterialReady(Rc<Material>),
    Assessed(Assessment),
    /// The seed is used only if the activity starts anew.
    Open(Opening, Seed),
    Lesson(active_lesson::Action),
    /// Goes on from an answered step, on this day.
    Next(i32),
}

/// All that it takes to start an activity, or to take it up again.
#[derive(Clone, Debug)]
pub struct Opening {
    pub activity: Activity,
    /// Its summary is wanted, if it was the last to be finished.
    pub summary: bool,
    /// Those of the player's table, under which its place is kept.
    pub rules: Rules,
    pub material: Rc<Material>,
    /// Under the rules of the material.
    pub mastery: Rc<Mastery>,
    pub today: i32,
}

impl Course {
    /// It stores no run, so that two tabs cannot keep taking an activity from each other.
    fn begin(&mut self, opening: Opening, seed: Seed, settings: &Settings, cues: &mut Vec<Cue>) {
        let Opening { activity, summary, rules, material, mastery, today } = opening;
        if summary && let Some(finished) = self.progress.finished(&activity, rules) {
            self.lesson = Some(ActiveLesson::new(finished.clone(), material, settings, cues));
            return;
        }
        let random = &mut Random::new(seed);
        let run = self.progress.run(&activity, rules).cloned().unwrap_or_else(|| Run {
            steps: plan::steps(&activity, &material, &mastery, today, random),
            activity,
            rules,
            seed: random.below(u32::MAX),
            taken: 0,
            right: 0,
            attempt: Attempt::default(),
        });
        let lesson = ActiveLesson::new(run, material, settings, cues);
        if lesson.is_over() {
            // These rules have nothing of it to deal, so it must not be offered again.
            self.progress.runs.retain(|run| !run.is(&lesson.run.activity, rules));
        }
        self.lesson = Some(lesson);
    }

    /// Gives credit for the answered step, and for the activity if that was its last.
    fn next_step(&mut self, today: i32, settings: &Settings, cues: &mut Vec<Cue>) {
        let Self { progress, lesson: Some(lesson), .. } = self else { return };
        if lesson.is_over() || !lesson.is_answered() {
            return;
        }
        progress.update(&lesson.material.syllabus, lesson.run.rules, today);
        for proved in lesson.run.finish_step() {
            progress.pass(proved);
            if matches!(proved, Lesson::SoftHits | Lesson::SoftDoubles) {
                progress.pass(Lesson::Aces);
            }
        }
        lesson.deal(settings, cues);
        let run = &lesson.run;
        if run.activity == Activity::Placement && run.right >= PROVES_VALUES {
            progress.pass(Lesson::Values);
        }
        progress.keep(run);
        if lesson.is_over() {
            cues.push(Cue::Play(Sound::Fanfare));
            match run.activity {
                Activity::Lesson(lesson) => progress.pass(lesson),
                Activity::Placement => progress.placed |= run.right == run.taken,
                Activity::Refresher => progress.refreshed = Some(today),
                Activity::Drill(_) => {}
            }
        }
    }

    /// Keeps what the course's own page has found, for the trend and for the home page.
    fn keep_assessment(&mut self) {
        let Some(visit) = &self.visit else { return };
        let (Some(syllabus), Some(assessment)) = (visit.syllabus(), &visit.assessment) else {
            return;
        };
        let (known, all) = visit.mastery.known(&syllabus.chart);
        self.progress.update(syllabus, visit.setup.rules, visit.setup.today);
        self.progress.charted |= known == all;
        if let Some(reading) = assessment.reading(visit.setup.today) {
            self.progress.add_reading(reading);
        }
    }
}

impl Model for Course {
    type Action = Action;

    const KEY: SaveKey = progress::KEY;

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(salvage::open(data)?.map(|progress| Self { progress, ..Self::default() }))
    }

    fn save(&self) -> String {
        to_json(&self.progress)
    }

    fn absorb(&mut self, saved: &Self) -> bool {
        let is_same = self.lesson.as_ref().is_none_or(|ActiveLesson { run, .. }| {
            self.progress.run(&run.activity, run.rules)
                == saved.progress.run(&run.activity, run.rules)
        });
        if is_same {
            self.progress = saved.progress.clone();
        }
        is_same
    }

    /// The visit stays, and so the lesson opens again where the other tab has got to.
    fn adopt(&mut self, saved: Self) {
        self.progress = saved.progress;
        self.lesson = None;
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        if let Some(lesson) = &self.lesson {
            due.extend(lesson.due(conditions).map(Action::Lesson));
        }
        let Some(visit) = &self.visit else { return due };
        if self.lesson.as_ref().is_some_and(|lesson| lesson.run.rules == visit.setup.rules) {
            return due;
        }
        if let Some(job) = visit.job(&self.progress) {
            due.job(PREPARING, job);
        } else if let Visit { activity: Some(activity), material: Some(material), .. } = visit {
            let opening = Opening {
                activity: activity.clone(),
                summary: visit.wants_summary(),
                rules: visit.setup.rules,
                material: material.clone(),
                mastery: visit.mastery.clone(),
                today: visit.setup.today,
            };
            due.timer_with("open", 0, 0, |ring| Action::Open(opening, ring.entropy()));
        }
        due
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match (action, &mut self.visit) {
            (Action::SetUp(setup), Some(visit)) => visit.set_up(setup),
            (Action::SetUp(setup), None) => self.visit = Some(Visit::new(setup)),
            (Action::MaterialReady(material), Some(visit)) => {
                // With a chart at hand, the record can import whatever was played before it.
                cues.push(Cue::report(PracticeMoves::new(&material.syllabus.chart, Vec::new())));
                visit.set_material(material, &self.progress);
            }
            (Action::Assessed(assessment), Some(visit)) => visit.assessment = Some(assessment),
            (Action::MaterialReady(_) | Action::Assessed(_), None) => {}
            (Action::Open(opening, seed), _) => self.begin(opening, seed, settings, cues),
            (Action::Lesson(action), _) => {
                let Some(lesson) = &mut self.lesson else { return Ok(()) };
                let before = lesson.run.clone();
                lesson.reduce(action, settings, cues)?;
                if lesson.run != before {
                    self.progress.keep(&lesson.run);
                }
            }
            (Action::Next(today), _) => self.next_step(today, settings, cues),
        }
        self.keep_assessment();
        Ok(())
    }
}
