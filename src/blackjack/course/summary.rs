//! What stands in the table's place before an activity can start, and after it.

use baize_app::blackjack::course::active_lesson::ActiveLesson;
use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::model::Course;
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::run::PLACEMENT_MISSES;
use baize_app::blackjack::course::syllabus::{Syllabus, Unit};
use baize_app::blackjack::course::{next, words};
use baize_app::blackjack::house_rules;

use super::page::button_label;
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_enter;
use crate::shared::platform::location;
use crate::shared::platform::queue::Status;

const COURSE: &str = "#/blackjack/learn";

pub fn waiting(activity: Option<&Activity>, is_begun: bool, status: &Status) -> Html {
    let is_late = status.held_up();
    html! {
        <div class={classes!("summary", (!is_late).then_some("arriving"))}>
            <section class="felt-panel">
                if let Some(activity) = activity {
                    <h2>{words::title(activity).text()}</h2>
                }
                <p role="status">
                    {if is_late { t!("lesson-held-up", begun = is_begun) } else { t!("working") }}
                </p>
                if let Status::Partly(done) = status {
                    {meter((done * 100.0) as usize, 100)}
                }
                if is_late {
                    {link("button", COURSE, t!("to-course"))}
                }
            </section>
        </div>
    }
}

/// For a course whose lesson is over.
#[component]
pub fn Summary(GameProps { game: course }: &GameProps<Course>) -> Html {
    let lesson = course.lesson.as_ref().expect("a lesson is open");
    let (address, label) = onward(lesson, &course.progress);
    let target = address.clone();
    use_enter(Callback::from(move |()| location::go(&target)));
    let run = &lesson.run;
    let title = html! { <h2>{words::title(&run.activity).text()}</h2> };
    html! {
        <div class="summary">
            <section class="felt-panel">
                if run.taken == 0 {
                    {title}
                    <p role="status">{t!("lesson-pointless")}</p>
                } else {
                    <div class="done-badge">{icon("done")}</div>
                    {title}
                    if !run.is_guesswork() {
                        <p role="status">
                            {t!("summary-right", right = run.right, taken = run.taken)}
                        </p>
                    }
                    if run.is_cut_short() {
                        <p>{t!("summary-stopped", misses = PLACEMENT_MISSES)}</p>
                    }
                    if let Some(words) = closing_words(lesson, &course.progress) {
                        <p>{words}</p>
                    }
                    if let Some(unit) = lesson.unit().filter(|it| it.lesson.part() == Part::Play) {
                        {edges(unit, &lesson.material.syllabus)}
                    } else if let Some(unit) = lesson.unit().filter(|it| it.lesson.preset().is_some()) {
                        {variant_edges(unit, &lesson.material.syllabus)}
                    }
                }
                <div class="next-steps">
                    {link("button primary", address, label)}
                    {link("button", COURSE, t!("to-course"))}
                </div>
            </section>
        </div>
    }
}

/// The address and the words of the main button.
fn onward(ended: &ActiveLesson, progress: &Progress) -> (String, String) {
    let lessons = ended.material.syllabus.lessons();
    let is_practice = matches!(ended.run.activity, Activity::Refresher | Activity::Drill(_));
    let rules = ended.material.syllabus.rules;
    if ended.unit().is_some_and(|unit| unit.lesson.part() == Part::Variants) {
        let address = format!("#/blackjack/strategy?{}", house_rules::parameters(rules));
        return (address, t!("summary-whole-chart"));
    }
    if ended.run.activity == Activity::Lesson(Lesson::Leaving) {
        return ("#/blackjack/rehearsal".into(), t!("page-title", page = "rehearsal"));
    }
    match next::lesson(progress, &lessons, ended.unit().map(|unit| unit.lesson)) {
        Some(lesson) if !is_practice => {
            let activity = Activity::Lesson(lesson);
            (activity.address(), button_label(&activity, ended.run.rules, progress))
        }
        _ if ended.unit().is_some_and(|unit| unit.lesson.part() == Part::Tournaments) => {
            ("#/blackjack/circuit".into(), t!("page-title", page = "circuit"))
        }
        _ => ("#/blackjack".into(), t!("to-table")),
    }
}

fn closing_words(ended: &ActiveLesson, progress: &Progress) -> Option<String> {
    match ended.run.activity {
        Activity::Placement => {
            let units = &ended.material.syllabus.units;
            let done = units.iter().filter(|unit| progress.done.contains(&unit.lesson));
            Some(t!("summary-placed", done = done.count(), all = units.len()))
        }
        Activity::Refresher | Activity::Drill(_) => Some(t!("summary-spaced")),
        Activity::Lesson(lesson) => (lesson == Lesson::Earnings).then(|| t!("summary-earnings")),
    }
}

/// The house edge on its way down from copying the dealer to the chart.
fn edges(unit: &Unit, syllabus: &Syllabus) -> Html {
    let dealer = syllabus.units[0].edges[0];
    let [before, now] = unit.edges;
    let bar = |name, edge| edge_bar(name, edge, dealer);
    html! {
        <div class="stack tight">
            <p>{t!("summary-edge", edge = percent(now, 2))}</p>
            <ul class="edge-bars">
                {bar("dealer", dealer)}
                if before != dealer && before != now {
                    {bar("before", before)}
                }
                if unit.lesson == Lesson::Insurance {
                    {bar("insuring", now + syllabus.insurance_cost)}
                }
                {bar("now", now)}
                {bar("chart", syllabus.edge)}
            </ul>
        </div>
    }
}

/// The same from the player's usual chart to this game's own.
fn variant_edges(unit: &Unit, syllabus: &Syllabus) -> Html {
    let [usual, now] = unit.edges;
    html! {
        <div class="stack tight">
            <p>{t!("summary-variant")}</p>
            <ul class="edge-bars">
                for (name, edge) in [("usual", usual), ("now", now), ("own-chart", syllabus.edge)] {
                    {edge_bar(name, edge, usual)}
                }
            </ul>
        </div>
    }
}

fn edge_bar(name: &str, edge: f64, longest: f64) -> Html {
    html! {
        <li class={(name == "now").then_some("now")}>
            <span>{t!("edge-bar", bar = name)}</span>
            <b>{percent(edge, 2)}</b>
            {meter((1000.0 * edge / longest) as usize, 1000)}
        </li>
    }
}
