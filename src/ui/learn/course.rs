//! `#/blackjack/learn`: how the player stands, what to do next, and every lesson.

use yew::prelude::*;

use super::knowledge::{Knowledge, use_knowledge};
use super::{contents, mastery};
use crate::app::blackjack::mastery::Mastery;
use crate::app::learn::assessment::Assessment;
use crate::app::learn::course::{Action, Course, Findings};
use crate::app::learn::jobs::Assess;
use crate::app::learn::lesson::Activity;
use crate::app::learn::progress::{Progress, Reading};
use crate::app::learn::syllabus::Syllabus;
use crate::app::learn::{next, words};
use crate::blackjack::Rules;
use crate::ui::achievements::use_achievement_news;
use crate::ui::hooks::{use_draft, use_redraw_on};
use crate::ui::platform::worker::use_kept_job;
use crate::ui::platform::world;
use crate::ui::store::use_saved;
use crate::ui::study::waiting::placeholder;
use crate::ui::widgets::button::link;
use crate::ui::widgets::{Together, group, maybe, text};

#[component]
pub fn CoursePage() -> Html {
    let course = use_saved::<Course>();
    let Knowledge { rules, status, ready } = use_knowledge(false);
    let work = use_kept_job(ready.as_ref().map(|(_, it)| Assess(rules, Mastery::clone(it))));
    let opened = use_draft(|| None);
    use_redraw_on("visibilitychange");
    let today = world::time().day();
    use_achievement_news(&course.progress.achievements(), true);
    let note = ready.as_ref().zip(work.answer.as_ref()).map(|((syllabus, mastery), assessment)| {
        let (known, all) = mastery.known(&syllabus.chart);
        let reading = assessment.reading(today);
        Findings { syllabus: syllabus.clone(), today, reading, charted: known == all }
    });
    let send = course.send.clone();
    use_effect_with(note, move |note| {
        note.iter().cloned().for_each(|it| send.emit(Action::Note(it)))
    });

    let Some((syllabus, record)) = &ready else {
        let hero = group(
            "section",
            "felt-panel hero",
            [group("div", "standing-words", [placeholder(&status)])],
        );
        let findings = group("div", "findings", []);
        return group(
            "div",
            "sheet course",
            [hero, findings, contents::view(&course.progress, rules, None), Html::default()],
        );
    };
    let (assessment, trend) = (work.answer.as_deref(), course.progress.trend(today));
    let standing =
        assessment.map_or_else(|| placeholder(&work.status), |it| standing(it, &trend, today));
    let hero = [
        group("div", "standing-words", [standing]),
        calls(&course.progress, syllabus, record, today),
    ];
    let side = [
        maybe(assessment.and_then(|it| mastery::leaks(it, &syllabus.chart))),
        maybe(mastery::trend(&trend, today)),
    ];
    let parts = [
        group("section", "felt-panel hero", hero),
        group("div", "findings", side),
        contents::view(&course.progress, rules, Some(syllabus)),
        mastery::chart(record, syllabus, &opened),
    ];
    group("div", "sheet course", parts)
}

fn standing(assessment: &Assessment, trend: &[Reading], today: i32) -> Html {
    [
        text("h2", "", words::headline(assessment)),
        text("p", "", words::footing(assessment)),
        maybe(words::change(trend, today).map(|it| text("p", "", it))),
    ]
    .together()
}

/// What the button to an activity says.
pub fn call(activity: &Activity, rules: Rules, progress: &Progress) -> String {
    let state = match activity {
        _ if progress.run(activity, rules).is_some() => "resume",
        Activity::Lesson(_) if !progress.done.is_empty() => "next",
        Activity::Lesson(_) | Activity::Placement | Activity::Refresher | Activity::Drill(_) => {
            "start"
        }
    };
    t!("course-call", state = state, name = words::title(activity))
}

fn calls(progress: &Progress, syllabus: &Syllabus, record: &Mastery, today: i32) -> Html {
    let rules = syllabus.rules;
    let best = next::activity(progress, rules, &syllabus.lessons(), record, today);
    let offer = |activity: Activity, label| {
        let is_begun = progress.run(&activity, rules).is_some();
        let label = if is_begun { call(&activity, rules, progress) } else { label };
        (activity != best).then(|| link("button", activity.address(), label))
    };
    let refresher =
        offer(Activity::Refresher, t!("course-refresher", due = record.due(today).len()));
    let others = [
        refresher.filter(|_| !record.cells.is_empty()),
        offer(Activity::Placement, t!("course-placement")),
    ];
    let main = link("button primary", best.address(), call(&best, rules, progress));
    group("div", "calls", [main].into_iter().chain(others.into_iter().flatten()))
}
