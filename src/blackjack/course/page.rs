//! `#/blackjack/learn`: how the player stands, what to do next, and every lesson.

use baize::blackjack::Rules;
use baize_app::blackjack::course::assessment::Assessment;
use baize_app::blackjack::course::jobs::Assess;
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::model::{Action, Course, Findings};
use baize_app::blackjack::course::progress::{Progress, Reading};
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::{next, words};
use baize_app::blackjack::mastery::Mastery;
use yew::prelude::*;

use super::knowledge::{Knowledge, use_knowledge};
use super::{contents, mastery};
use crate::blackjack::study::waiting::placeholder;
use crate::shared::achievements::use_achievement_news;
use crate::shared::hooks::{use_draft, use_redraw_on};
use crate::shared::platform::worker::use_kept_job;
use crate::shared::platform::world;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{Together, group, maybe, text};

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
        text("h2", "", words::headline(assessment).text()),
        text("p", "", words::footing(assessment).text()),
        maybe(words::change(trend, today).map(|it| text("p", "", it.text()))),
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
