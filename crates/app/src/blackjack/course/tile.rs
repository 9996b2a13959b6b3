//! The course as the home page sees it, with no engine.

use super::lesson::{Activity, Lesson};
use super::next;
use super::progress::{self, Progress};
use crate::blackjack::casino::state::Blackjack;
use crate::blackjack::casino::tile::Outline;
use crate::blackjack::mastery::{self, Mastery, UNNAMED};
use crate::blackjack::study::inheritance::{Inheritance, drill_misses};
use crate::blackjack::study::training;
use crate::shared::area::{NextStep, Saves};
use crate::shared::clock::Time;
use crate::shared::save::salvage;
use crate::shared::store::Model;

pub fn progress(saves: &mut Saves) -> Progress {
    salvage::read(saves(progress::KEY))
}

/// Its address leaves the choice to the course, which knows what the table's rules need.
pub fn call(saves: &mut Saves, now: Time) -> NextStep {
    let progress = progress(saves);
    let table = saves(Blackjack::KEY);
    let rules = table.as_deref().and_then(|it| Outline::read(it)?.rules());
    let rules = rules.unwrap_or_default().without_limits();
    let mut mastery = saves(mastery::KEY).as_deref().and_then(Mastery::open).unwrap_or_default();
    let answer = |cell: u16| progress.answers.chars().nth(cell.into()).or(Some(UNNAMED));
    Inheritance::new(table, drill_misses(saves(training::KEY))).add_to(&mut mastery, &answer);
    if progress.answers.is_empty() {
        // Until the course has been opened, a cell's first trace stands for it.
        mastery.cells.sort_by_key(|it| it.cell);
        mastery.cells.dedup_by_key(|it| it.cell);
    } else {
        mastery = mastery.answering(&progress.answers);
    }

    let (known, first) = (&progress.lessons, [Lesson::Values]);
    let lessons = if known.is_empty() { &first[..] } else { known };
    let activity = next::activity(&progress, rules, lessons, &mastery, now.day());
    let done = known.iter().filter(|it| progress.done.contains(it)).count();
    let label = match activity {
        _ if progress.run(&activity, rules).is_some() => msg!("call-resume"),
        Activity::Lesson(_) => msg!("call-lesson", first = done == 0),
        Activity::Placement | Activity::Refresher | Activity::Drill(_) => {
            msg!("call-refresher", due = !mastery.due(now.day()).is_empty())
        }
    };
    NextStep {
        label,
        address: "#/blackjack/learn?lesson=next".into(),
        progress: (done, known.len()),
    }
}
