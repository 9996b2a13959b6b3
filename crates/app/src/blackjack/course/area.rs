//! What the rest of Baize knows of the course.

use super::lesson::{Activity, Lesson};
use super::model::Course;
use super::progress::Progress;
use super::{jobs, tile};
use crate::blackjack::mastery::{self, INSURANCE};
use crate::prelude::*;
use crate::shared::area::NextStep;
use crate::shared::save::record;

const COURSE: Page = Page::new("blackjack/learn", Kind::Tool);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Course,
    Table {
        /// With none, whatever is most useful now.
        wanted: Option<Activity>,
        /// Its summary, if it was the last to be finished.
        summary: bool,
    },
}

pub struct CourseArea;

impl Area for CourseArea {
    const NAME: &str = "course";
    const PAGES: &[Page] = &[COURSE];
    const FORMATS: &[Format] = &[Course::FORMAT, mastery::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(_: &Page, query: &mut Query) -> Result<Destination, Message> {
        let lessons = Lesson::ALL.map(|(name, it)| (name, Some(Activity::Lesson(it))));
        let others = [
            ("next", None),
            ("placement", Some(Activity::Placement)),
            ("refresher", Some(Activity::Refresher)),
        ];
        let summary = query.take_choice("summary", [("yes", true), ("no", false)])? == Some(true);
        if let Some(wanted) = query.take_choice("lesson", others.into_iter().chain(lessons))? {
            return Ok(Destination::Table { wanted, summary });
        }
        let cells = query.take_list("drill", 0..=INSURANCE.into())?;
        if cells.is_empty() {
            return Ok(Destination::Course);
        }
        let wanted = Some(Activity::Drill(cells.iter().map(|&cell| cell as u16).collect()));
        Ok(Destination::Table { wanted, summary })
    }

    fn next_step(page: &Page, saves: &mut Saves, now: Time) -> Option<NextStep> {
        (*page == COURSE).then(|| tile::next_step(saves, now))
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::read_or_default::<Progress>(saves, Course::KEY).achievements()
    }
}
