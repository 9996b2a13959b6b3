//! `#/blackjack/learn?lesson=…`: the wait for an activity, then its table, then its summary.

use baize_app::blackjack::course::area::Destination;
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::model::PREPARING;

use super::summary::{self, Summary};
use super::table::LessonTable;
use super::visit::use_course;
use crate::blackjack::prelude::*;
use crate::shared::achievements::use_achievement_news;
use crate::shared::platform::back;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With none, whatever is most useful now.
    pub wanted: Option<Activity>,
    /// Its summary, if it was the last to be finished.
    pub summary: bool,
}

#[component]
pub fn LessonPage(Props { wanted, summary }: &Props) -> Html {
    let (course, rules) =
        use_course(Destination::Table { wanted: wanted.clone(), summary: *summary });
    let lesson = course.lesson.as_ref();
    use_effect(focus::rescue);
    use_achievement_news(&course.progress.achievements(), lesson.is_none_or(|it| it.is_over()));
    // The summary has an address of its own, so that a reload stays on it.
    let just_ended = lesson.filter(|lesson| lesson.is_over() && lesson.run.taken > 0 && !summary);
    use_effect_with(just_ended.map(|lesson| lesson.run.activity.summary_address()), |address| {
        if let Some(address) = address {
            back::redirect(address);
        }
    });

    match lesson {
        Some(lesson) if !lesson.is_over() => html! { <LessonTable game={course.clone()} /> },
        Some(_) if just_ended.is_none() => html! { <Summary game={course.clone()} /> },
        _ => {
            let activity = course.visit.as_ref().map_or(wanted, |visit| &visit.activity).as_ref();
            let is_begun = activity.is_some_and(|it| course.progress.run(it, rules).is_some());
            summary::waiting(activity, is_begun, &course.job_status(PREPARING))
        }
    }
}
