//! How far the player has got in the course.

use super::lesson::{Activity, Lesson, Part};
use super::run::Run;
use super::syllabus::Syllabus;
use crate::blackjack::mastery::best_moves::BestMoves;
use crate::blackjack::mastery::dates;
use crate::blackjack::prelude::*;

pub const KEY: SaveKey = SaveKey::named("course").with_steps(&[Step::AddedFields]);
const DAYS_KEPT: usize = 60;
const RUNS_KEPT: usize = 100;

/// What the player's mistakes added to the house edge on a day, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub day: i32,
    pub cost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: Vec<Lesson>,
    /// The course as last worked out, for a page that has no engine.
    pub lessons: Vec<Lesson>,
    #[serde(default, rename = "answers")]
    pub best_moves: BestMoves,
    /// The one last touched comes last.
    pub runs: Vec<Run>,
    /// The one last finished, for its summary.
    #[serde(default)]
    pub finished: Option<Run>,
    /// The day on which a refresher was last finished.
    pub refreshed: Option<i32>,
    /// In the order that they were taken, dated as the clock showed.
    pub readings: Vec<Reading>,
    /// The placement test was passed without a mistake.
    pub placed: bool,
    /// Every cell of the chart has been known at once.
    pub charted: bool,
    /// Every lesson on playing it right has been done.
    pub graduated: bool,
}

impl Progress {
    pub fn run(&self, activity: &Activity, rules: Rules) -> Option<&Run> {
        self.runs.iter().find(|run| run.is(activity, rules))
    }

    pub fn finished(&self, activity: &Activity, rules: Rules) -> Option<&Run> {
        self.finished.as_ref().filter(|run| run.is(activity, rules))
    }

    /// Every activity keeps its place under each table's rules.
    pub fn keep(&mut self, run: &Run) {
        self.runs.retain(|it| !it.is(&run.activity, run.rules));
        if run.steps.is_empty() {
            self.finished = Some(run.clone());
        } else {
            self.runs.push(run.clone());
            self.runs.drain(..self.runs.len().saturating_sub(RUNS_KEPT));
        }
    }

    /// Brings it up to date with the table and the clock.
    pub fn update(&mut self, syllabus: &Syllabus, table: Rules, today: i32) {
        self.lessons = syllabus.lessons();
        if syllabus.rules == table {
            self.best_moves = syllabus.best_moves();
        }
        self.refreshed.take_if(|day| *day > today);
    }

    pub fn pass(&mut self, lesson: Lesson) {
        if !self.done.contains(&lesson) {
            self.done.push(lesson);
        }
        let mut needed = self.lessons.iter().filter(|it| it.part() == Part::Play);
        self.graduated |= needed.all(|it| self.done.contains(it));
    }

    /// A day keeps its latest.
    pub fn add_reading(&mut self, reading: Reading) {
        self.readings.pop_if(|it| it.day == reading.day);
        self.readings.push(reading);
        self.readings.drain(..self.readings.len().saturating_sub(DAYS_KEPT));
    }

    /// One reading a day, oldest first, without those that a wrong clock dated.
    pub fn trend(&self, today: i32) -> Vec<Reading> {
        let shown: Vec<i32> = self.readings.iter().map(|it| it.day).collect();
        let dated = self.readings.iter().zip(dates::corrected(&shown, today));
        let right = dated.filter(|(reading, day)| reading.day == *day);
        let right: Vec<Reading> = right.map(|(&reading, _)| reading).collect();
        right.chunk_by(|a, b| a.day == b.day).filter_map(<[_]>::last).copied().collect()
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        vec![
            Achievement::once("graduate", self.graduated),
            Achievement::once("placed", self.placed),
            Achievement::once("charted", self.charted),
        ]
    }
}
