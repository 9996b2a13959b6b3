//! The list of lessons, in the course's three parts.

use baize::blackjack::Rules;
use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::syllabus::{Syllabus, Unit};
use baize_app::blackjack::course::words;
use baize_app::blackjack::house::rules_name;
use yew::prelude::*;

use crate::shared::format::{count, percent};
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, group, icon, maybe, text};

/// Until the syllabus has come it lists the lessons of the last one, without their figures.
pub fn view(progress: &Progress, rules: Rules, syllabus: Option<&Syllabus>) -> Html {
    let mut lessons = syllabus.map_or_else(|| progress.lessons.clone(), Syllabus::lessons);
    if lessons.is_empty() {
        lessons.extend(Lesson::ALL.map(|it| it.1));
    }
    let part = |(part, class)| {
        let numbered = lessons.iter().zip(1..).filter(|it| it.0.part() == part);
        let row = |(&lesson, number)| {
            row(lesson, syllabus.and_then(|it| it.unit(lesson)), number, rules, progress)
        };
        let rows: Vec<Html> = numbered.map(row).collect();
        let about = if rows.is_empty() {
            t!("course-no-counting")
        } else {
            let dealer = syllabus.map_or_else(|| "…".into(), |it| percent(it.units[0].edges[0], 2));
            t!("course-part-about", part = part as u8, dealer = dealer)
        };
        let title = text("h2", "", t!("course-part", part = part as u8));
        let list = (!rows.is_empty()).then(|| group("ol", "lessons", rows));
        group("section", class, [title, text("p", "quiet", about), maybe(list)])
    };
    let parts = [(Part::Game, "panel"), (Part::Play, "panel longest"), (Part::Counting, "panel")];
    let note = text("p", "quiet", t!("course-rules", rules = rules_name(rules)));
    [group("div", "parts", parts.map(part)), note].together()
}

fn row(
    lesson: Lesson,
    unit: Option<&Unit>,
    number: u32,
    rules: Rules,
    progress: &Progress,
) -> Html {
    let activity = Activity::Lesson(lesson);
    let (is_done, is_begun) =
        (progress.done.contains(&lesson), progress.run(&activity, rules).is_some());
    let mark = if is_done {
        [icon("done"), text("span", "unseen", t!("course-done"))].together()
    } else {
        count(number).into()
    };
    let class = match (is_done, is_begun) {
        (true, _) => "step-mark done",
        (false, true) => "step-mark begun",
        (false, false) => "step-mark",
    };
    let begun = is_begun.then(|| text("em", "", t!("course-begun")));
    let edge =
        unit.filter(|it| !it.blocks.is_empty()).map(|it| text("b", "", percent(it.edges[1], 2)));
    let name = group("span", "", [words::title(&activity).text().into(), " ".into(), maybe(begun)]);
    let parts = [group("span", class, [mark]), " ".into(), name, " ".into(), maybe(edge)];
    html! { <li><a href={activity.address()}>{parts.together()}</a></li> }
}
