//! Chooses what the player should do next.

use baize::blackjack::Rules;

use super::lesson::{Activity, Lesson, Part};
use super::progress::Progress;
use crate::blackjack::mastery::Mastery;

/// So many cells due, or so many of them missed before, are worth more than a new lesson.
const MANY_DUE: usize = 12;
const MANY_MISSED: usize = 3;

/// The first lesson that is not done, looking from just after `from` and then from the start.
pub fn lesson(progress: &Progress, lessons: &[Lesson], from: Option<Lesson>) -> Option<Lesson> {
    let start = lessons.iter().position(|&it| Some(it) == from).map_or(0, |place| place + 1);
    lessons[start..].iter().chain(lessons).copied().find(|it| !progress.done.contains(it))
}

/// What was left in the middle; then what is due, once a day; then the next lesson.
pub fn activity(
    progress: &Progress,
    rules: Rules,
    lessons: &[Lesson],
    mastery: &Mastery,
    today: i32,
) -> Activity {
    let mut left = progress.runs.iter().filter(|run| run.rules == rules).map(|run| &run.activity);
    let is_offered = |it: &&Activity| !matches!(it, Activity::Lesson(it) if !lessons.contains(it));
    if let Some(activity) = left.rfind(is_offered) {
        return activity.clone();
    }
    let due = mastery.due(today);
    let missed = due.iter().filter(|cell| cell.misses() > 0).count();
    let is_pressing =
        (due.len() >= MANY_DUE || missed >= MANY_MISSED) && progress.refreshed != Some(today);
    // Someone who is still learning the game itself has nothing to refresh yet.
    let is_beginning = |it: &Lesson| it.part() == Part::Game && !progress.done.is_empty();
    lesson(progress, lessons, None)
        .filter(|it| !is_pressing || is_beginning(it))
        .map_or(Activity::Refresher, Activity::Lesson)
}
