//! `#/blackjack/learn?lesson=…`: ties an activity to the real table, its timers, keys and worker.

use std::rc::Rc;

use baize::blackjack::Rules;
use baize_app::blackjack::casino::model::Action as TableAction;
use baize_app::blackjack::course::jobs::{CompareTables, CountForLong};
use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::course::model::{Action, Course, Opening};
use baize_app::blackjack::course::next;
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::task::Material;
use baize_app::blackjack::course::words::{self, Speech};
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::PACE;
use yew::prelude::*;

use super::knowledge::{Knowledge, use_knowledge};
use super::{controls, summary};
use crate::blackjack::casino::table::felt::Table;
use crate::blackjack::casino::table::showing::{PAYING_MS, page_class};
use crate::shared::achievements::use_achievement_news;
use crate::shared::handle::Handle;
use crate::shared::hooks::use_timer;
use crate::shared::keys::use_keys;
use crate::shared::platform::queue::Status;
use crate::shared::platform::worker::{use_errand, use_kept_job};
use crate::shared::platform::{back, focus, world};
use crate::shared::room::use_room;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, group, icon, maybe, meter, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With none, whatever is most useful now.
    pub wanted: Option<Activity>,
    /// Its summary, if it was the last to be finished.
    pub summary: bool,
}

/// Opens the activity once the worker has given all that it needs, and tells how that stands.
#[hook]
fn use_opening(course: &Handle<Course>, props: &Props) -> (Option<Activity>, Rules, Status) {
    let Props { wanted, summary } = props;
    let Knowledge { rules, status, ready } = use_knowledge(course.outing.is_some());
    let today = world::time().day();
    let activity = use_memo(ready.is_some(), |_| {
        let best = ready
            .as_ref()
            .map(|it| next::activity(&course.progress, rules, &it.0.lessons(), &it.1, today));
        wanted.clone().or(best)
    });
    let is_over =
        *summary && activity.iter().any(|it| course.progress.finished(it, rules).is_some());
    let is = |lesson| !is_over && *activity == Some(Activity::Lesson(lesson));
    let tables = use_kept_job(is(Lesson::Tables).then_some(CompareTables(rules)));
    let counts =
        ready.as_ref().filter(|it| is(Lesson::Earnings) && it.0.unit(Lesson::Earnings).is_some());
    let counted = use_kept_job(counts.map(|it| CountForLong::new(&it.0)));
    let awaited =
        [(true, status), (is(Lesson::Tables), tables.status), (counts.is_some(), counted.status)];
    let awaited = awaited.into_iter().find(|it| it.0 && !matches!(it.1, Status::Done(_)));

    let is_open = course.outing.as_ref().is_some_and(|it| it.run.rules == rules);
    let opening = ready.zip((*activity).clone()).filter(|_| !is_open && awaited.is_none());
    let opening = opening.map(|((syllabus, mastery), activity)| {
        let material = Material {
            syllabus: (*syllabus).clone(),
            tables: tables.answer.as_deref().cloned().unwrap_or_default(),
            counted: counted.answer.as_deref().copied().unwrap_or_default(),
        };
        let seed = world::entropy();
        course.sends(Action::Open(Opening {
            activity,
            summary: *summary,
            material: Rc::new(material),
            mastery,
            today,
            seed,
        }))
    });
    use_timer(course.beat, opening.as_ref().map(|_| 0), opening.unwrap_or_default());
    ((*activity).clone(), rules, awaited.map(|it| it.1).unwrap_or_default())
}

#[component]
pub fn LessonPage(props: &Props) -> Html {
    let (room, course) = (use_room(), use_saved::<Course>());
    let (activity, rules, status) = use_opening(&course, props);
    let pace = room.settings.get(&PACE);
    let staged = course.outing.as_ref().and_then(|it| it.staged.as_ref());
    let game = staged.map(|it| &it.game);
    let beat = game.map_or(0, |it| it.show.beat);
    use_timer(beat, game.and_then(|it| it.next_pause(pace)), course.sends(Action::Advance));
    let is_paying = game.is_some_and(|it| it.is_paying(&it.scene()));
    use_timer(beat, is_paying.then_some(PAYING_MS), course.sends(Action::Skip));
    let explaining = use_errand(course.errand(), &course.send);
    use_keys({
        let course = course.clone();
        Callback::from(move |key| controls::press(&course, key))
    });
    use_effect(focus::rescue);
    use_achievement_news(&course.progress.achievements(), staged.is_none());
    // The summary has an address of its own, so that a reload stays on it.
    let run = course.outing.as_ref().map(|it| &it.run);
    let ended = run.filter(|it| it.steps.is_empty() && it.taken > 0 && !props.summary);
    use_effect_with(ended.map(|it| it.activity.summary_address()), |address| {
        address.iter().for_each(|it| back::redirect(it))
    });

    let Some(outing) = course.outing.as_ref().filter(|_| ended.is_none()) else {
        let is_begun = activity.iter().any(|it| course.progress.run(it, rules).is_some());
        return summary::waiting(activity.as_ref(), is_begun, &status);
    };
    let Some(game) = game else { return summary::view(outing, &course.progress) };
    let send = course.send.clone();
    let send = Callback::from(move |action| {
        if let TableAction::Play(play) = action {
            send.emit(Action::Play(play));
        }
    });
    let game = Handle { state: game.clone(), send };
    let class = classes!(
        page_class(pace),
        "lesson",
        (!outing.is_answered() || outing.is_counting()).then_some("no-result"),
        outing.hides_totals().then_some("no-totals"),
        outing.staged.as_ref().is_some_and(|it| it.game.events().is_empty()).then_some("no-cards"),
    );
    html! {
        <div {class}>
            {strip(outing)}
            <Table game={game.clone()} {pace} teacher={teacher(outing, explaining.held_up())} />
            {controls::view(&course, outing, &game)}
        </div>
    }
}

fn strip(outing: &Outing) -> Html {
    let (taken, left) = (outing.run.taken as usize, outing.run.steps.len());
    let back = html! {
        <a class="icon-button" href="#/blackjack/learn" aria-label={t!("to-course")} title={t!("to-course")}>
            {icon("back")}
        </a>
    };
    let title = text("h2", "", words::title(&outing.run.activity).text());
    let place = text("p", "", t!("lesson-step", at = taken + 1, end = taken + left));
    group("div", "lesson-strip", [back, title, place, meter(taken, taken + left)])
}

fn teacher(outing: &Outing, is_held_up: bool) -> Html {
    let verdict = outing.verdict();
    let is_judged = verdict.as_ref().is_some_and(|it| !it.0) || outing.is_answered();
    let verdict = verdict
        .map(|(is_right, words)| text("p", if is_right { "right" } else { "wrong" }, words.text()));
    let teaching = outing.teaching().filter(|_| !is_judged).map(|Speech { words, rules }| {
        let rules = rules.into_iter().map(|it| text("p", "rule", it.text()));
        words.map(|it| text("p", "", it.text())).into_iter().chain(rules).together()
    });
    let prompt = outing.prompt().filter(|_| !is_judged).map(|it| text("p", "asks", it.text()));
    let fault = is_held_up.then(|| text("p", "", t!("lesson-no-reason")));
    let lines = [verdict.filter(|_| is_judged || teaching.is_none()), teaching, prompt, fault];
    let class = if lines.iter().any(Option::is_some) { "teacher speaks" } else { "teacher" };
    html! { <div {class} role="status">{group("div", "", lines.map(maybe))}</div> }
}
