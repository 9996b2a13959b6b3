//! The state of the course, and what each action does to it.

use std::rc::Rc;

use baize::blackjack::{Advice, Move};
use baize::cards::{Random, Seed};

use super::lesson::{Activity, Lesson};
use super::outing::Outing;
use super::plan;
use super::progress::{self, Attempt, Progress, Reading, Run};
use super::syllabus::Syllabus;
use super::task::Material;
use crate::blackjack::casino::jobs::Advise;
use crate::blackjack::casino::model::Action as TableAction;
use crate::blackjack::mastery::{Evidence, Mastery};
use crate::blackjack::study::inheritance::{self, drill_misses};
use crate::blackjack::study::training;
use crate::shared::clock::Time;
use crate::shared::cue::{Cue, Sound};
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, slot, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

/// So many right answers in the placement test cannot be given without adding up cards.
const PROVES_VALUES: u32 = 5;

#[derive(Clone, Default)]
pub struct Course {
    pub progress: Progress,
    pub outing: Option<Outing>,
    /// Rises with every action.
    pub beat: u32,
    /// A move on its way to the mastery record.
    unfiled: Option<Evidence>,
}

/// All that it takes to start an activity, or to take it up again.
#[derive(Clone, Debug)]
pub struct Opening {
    pub activity: Activity,
    /// Its summary is wanted, if it was the last to be finished.
    pub summary: bool,
    pub material: Rc<Material>,
    /// Under the table's rules.
    pub mastery: Rc<Mastery>,
    pub today: i32,
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(Opening),
    Play(Move),
    Choose(usize),
    Remind,
    /// Goes on from an answered step, on this day.
    Next(i32),
    /// The pause before the table's next event is over.
    Advance,
    /// Ends the paying.
    Skip,
    /// The worker's advice on the move that was missed.
    Explain(Advice),
    Note(Findings),
}

/// What the course's own page has worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub syllabus: Rc<Syllabus>,
    pub today: i32,
    pub reading: Option<Reading>,
    /// Whether the chart is all known.
    pub charted: bool,
}

impl Course {
    /// The reason for a move that the player has missed.
    pub fn errand(&self) -> Option<JobRequest<Action>> {
        let outing = self.outing.as_ref().filter(|it| it.run.attempt.slip.is_some())?;
        let staged = outing.staged.as_ref().filter(|it| it.advice.is_none())?;
        outing.script().filter(|_| outing.own_reason().is_none())?;
        Some(JobRequest::new(&Advise(staged.game.decision()?, None), Action::Explain))
    }

    /// It stores no run, so that two tabs cannot keep taking an activity from each other.
    fn begin(&mut self, opening: Opening, settings: &Settings, cues: &mut Vec<Cue>) {
        let Opening { activity, summary, material, mastery, today, seed } = opening;
        let (rules, random) = (material.syllabus.rules, &mut Random::new(seed));
        if let Some(run) = self.progress.finished(&activity, rules).filter(|_| summary).cloned() {
            self.outing = Some(Outing { material, run, staged: None });
            return;
        }
        let left = self.progress.run(&activity, rules).cloned();
        let run = left.unwrap_or_else(|| Run {
            steps: plan::steps(&activity, &material, (&mastery, today), random),
            activity,
            rules,
            seed: random.below(u32::MAX),
            taken: 0,
            right: 0,
            attempt: Attempt::default(),
        });
        let outing = Outing::new(run, material, settings, cues);
        if outing.staged.is_none() {
            // These rules have nothing of it to deal, so it must not be offered again.
            self.progress.runs.retain(|it| !it.is(&outing.run.activity, rules));
        }
        self.outing = Some(outing);
    }
}

/// Gives credit for the step that was left, and for the activity if that was its last.
fn go_on(
    outing: &mut Outing,
    progress: &mut Progress,
    today: i32,
    settings: &Settings,
    cues: &mut Vec<Cue>,
) {
    progress.update(&outing.material.syllabus, today);
    for lesson in outing.go_on(settings, cues) {
        progress.pass(lesson);
        if matches!(lesson, Lesson::SoftHits | Lesson::SoftDoubles) {
            progress.pass(Lesson::Aces);
        }
    }
    if outing.run.activity == Activity::Placement && outing.run.right >= PROVES_VALUES {
        progress.pass(Lesson::Values);
    }
    if outing.staged.is_some() {
        return;
    }
    cues.push(Cue::Play(Sound::Fanfare));
    match outing.run.activity {
        Activity::Lesson(lesson) => progress.pass(lesson),
        Activity::Placement => progress.placed |= outing.run.right == outing.run.taken,
        Activity::Refresher => progress.refreshed = Some(today),
        Activity::Drill(_) => {}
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
        let is_same = self.outing.as_ref().is_none_or(|Outing { run, .. }| {
            self.progress.run(&run.activity, run.rules)
                == saved.progress.run(&run.activity, run.rules)
        });
        if is_same {
            self.progress = saved.progress.clone();
        }
        is_same
    }

    fn file(&mut self, storage: &mut Storage, now: Time) {
        if let (Some(evidence), Some(outing)) = (self.unfiled.take(), &self.outing) {
            let misses = drill_misses(slot::read(storage, training::KEY));
            inheritance::note(
                storage,
                &outing.material.syllabus.chart,
                misses,
                &[evidence],
                now.day(),
            );
        }
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.beat += 1;
        let before = self.outing.as_ref().map(|it| it.run.clone());
        match (action, &mut self.outing) {
            (Action::Open(opening), _) => {
                self.begin(opening, settings, cues);
                return Ok(());
            }
            (Action::Note(Findings { syllabus, today, reading, charted }), _) => {
                self.progress.update(&syllabus, today);
                self.progress.charted |= charted;
                reading.into_iter().for_each(|it| self.progress.add_reading(it));
            }
            (_, None) => {}
            (Action::Play(play), Some(outing)) => {
                self.unfiled = outing.play(play, settings, cues)?
            }
            (Action::Choose(choice), Some(outing)) => outing.choose(choice, settings, cues),
            (Action::Remind, Some(outing)) => {
                if outing.can_remind() {
                    outing.run.steps[0].told = true;
                }
            }
            (Action::Next(today), Some(outing)) => {
                if outing.staged.is_some() && outing.is_answered() {
                    go_on(outing, &mut self.progress, today, settings, cues);
                }
            }
            (Action::Advance, Some(outing)) => {
                outing.at_table(TableAction::Advance, settings, cues)
            }
            (Action::Skip, Some(outing)) => outing.at_table(TableAction::Skip, settings, cues),
            (Action::Explain(advice), Some(outing)) => {
                if let Some(staged) = &mut outing.staged {
                    staged.advice = Some(advice);
                }
            }
        }
        if let Some(outing) = self.outing.as_ref().filter(|it| Some(&it.run) != before.as_ref()) {
            self.progress.keep(&outing.run);
        }
        Ok(())
    }
}
