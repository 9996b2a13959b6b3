//! The course's button on the home page, which has no odds engine.

use super::lesson::{Activity, Lesson};
use super::next;
use super::progress::{self, Progress};
use crate::blackjack::mastery::import::StoredMastery;
use crate::blackjack::study::studied_rules;
use crate::shared::area::NextStep;
use crate::shared::clock::Time;
use crate::shared::save::{Saves, record};

/// Its address leaves the choice to the course, which knows what the table's rules need.
pub fn next_step(saves: &mut Saves, now: Time) -> NextStep {
    let progress: Progress = record::read_or_default(saves, progress::KEY);
    let rules = studied_rules(saves).unwrap_or_default().without_limits();
    let mastery = StoredMastery::read(saves).under(&progress.best_moves);
    let lessons = if progress.lessons.is_empty() { &[Lesson::Values] } else { &*progress.lessons };
    let activity = next::activity(&progress, rules, lessons, &mastery, now.day());
    let done = progress.lessons.iter().filter(|lesson| progress.done.contains(lesson)).count();
    let label = match activity {
        _ if progress.run(&activity, rules).is_some() => msg!("next-step-resume"),
        Activity::Lesson(_) => msg!("next-step-lesson", first = done == 0),
        Activity::Placement | Activity::Refresher | Activity::Drill(_) => {
            msg!("next-step-refresher", due = !mastery.due(now.day()).is_empty())
        }
    };
    let address = "#/blackjack/learn?lesson=next".into();
    let all = progress.lessons.len();
    let detail = msg!("home-lessons", done = done, all = all);
    NextStep { label, address, progress: (done, all), detail }
}
