//! What stands in the table's place before an activity can start, and after it.

use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::syllabus::{Syllabus, Unit};
use baize_app::blackjack::course::{next, words};
use yew::prelude::*;

use super::page::call;
use crate::shared::format::percent;
use crate::shared::platform::queue::Status;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{group, icon, maybe, meter, status, text, wrap};

const COURSE: &str = "#/blackjack/learn";

fn card(parts: impl IntoIterator<Item = Html>) -> Html {
    wrap("div", "summary", group("section", "felt-panel", parts))
}

pub fn waiting(activity: Option<&Activity>, is_begun: bool, work: &Status) -> Html {
    let title = activity.map(|it| text("h2", "", words::title(it).text()));
    let words = if work.held_up() { t!("lesson-held-up", begun = is_begun) } else { t!("working") };
    let done = if let Status::Partly(done) = work {
        Some(meter((done * 100.0) as usize, 100))
    } else {
        None
    };
    let back = work.held_up().then(|| link("button", COURSE, t!("to-course")));
    let parts =
        group("section", "felt-panel", [maybe(title), status(words), maybe(done), maybe(back)]);
    wrap("div", if work.held_up() { "summary" } else { "summary arriving" }, parts)
}

/// The address and the words of the main button.
pub fn onward(outing: &Outing, progress: &Progress) -> (String, String) {
    let (lessons, from) = (outing.material.syllabus.lessons(), outing.unit().map(|it| it.lesson));
    let is_practice = matches!(outing.run.activity, Activity::Refresher | Activity::Drill(_));
    match next::lesson(progress, &lessons, from).filter(|_| !is_practice).map(Activity::Lesson) {
        Some(activity) => (activity.address(), call(&activity, outing.run.rules, progress)),
        None => ("#/blackjack".into(), t!("to-table")),
    }
}

pub fn view(outing: &Outing, progress: &Progress) -> Html {
    let (run, syllabus) = (&outing.run, &outing.material.syllabus);
    let (address, label) = onward(outing, progress);
    let ways = group(
        "div",
        "calls",
        [link("button primary", address, label), link("button", COURSE, t!("to-course"))],
    );
    let title = text("h2", "", words::title(&run.activity).text());
    if run.taken == 0 {
        return card([title, status(t!("lesson-pointless")), ways]);
    }
    let closing = match run.activity {
        Activity::Placement => {
            let done = syllabus.units.iter().filter(|it| progress.done.contains(&it.lesson));
            Some(t!("summary-placed", done = done.count(), all = syllabus.units.len()))
        }
        Activity::Refresher | Activity::Drill(_) => Some(t!("summary-spaced")),
        Activity::Lesson(lesson) => (lesson == Lesson::Earnings).then(|| t!("summary-earnings")),
    };
    let unit = outing.unit().filter(|it| it.lesson.part() == Part::Play);
    card([
        wrap("div", "seal", icon("done")),
        title,
        maybe(
            (!outing.is_guess())
                .then(|| status(t!("summary-right", right = run.right, taken = run.taken))),
        ),
        maybe(outing.is_cut_short().then(|| text("p", "", t!("summary-stopped")))),
        maybe(closing.map(|it| text("p", "", it))),
        maybe(unit.map(|it| edges(it, syllabus))),
        ways,
    ])
}

/// The house edge on its way down from copying the dealer to the chart.
fn edges(unit: &Unit, syllabus: &Syllabus) -> Html {
    let (dealer, [before, now]) = (syllabus.units[0].edges[0], unit.edges);
    let rungs = [
        Some(("dealer", dealer)),
        (before != dealer && before != now).then_some(("before", before)),
        (unit.lesson == Lesson::Insurance).then_some(("insuring", now + syllabus.insurance_cost)),
        Some(("now", now)),
        Some(("chart", syllabus.edge)),
    ];
    let rung = |(name, edge): (&str, f64)| {
        let bar = meter((1000.0 * edge / dealer) as usize, 1000);
        let parts =
            [text("span", "", t!("edge-rung", rung = name)), text("b", "", percent(edge, 2)), bar];
        group("li", if name == "now" { "now" } else { "" }, parts)
    };
    let words = text("p", "", t!("summary-edge", edge = percent(now, 2)));
    group(
        "div",
        "stack tight",
        [words, group("ul", "ladder", rungs.into_iter().flatten().map(rung))],
    )
}
