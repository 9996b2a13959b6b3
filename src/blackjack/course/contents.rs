//! The list of lessons, in the course's parts.

use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::words;

use crate::blackjack::prelude::*;

const PARTS: [Part; 6] =
    [Part::Game, Part::Play, Part::Etiquette, Part::Counting, Part::Tournaments, Part::Variants];

/// Until the syllabus has come it lists the lessons of the last one, without their figures.
pub fn view(progress: &Progress, rules: Rules, syllabus: Option<&Syllabus>) -> Html {
    let mut lessons = syllabus.map_or_else(|| progress.lessons.clone(), Syllabus::lessons);
    if lessons.is_empty() {
        lessons.extend(Lesson::ALL.map(|(_, lesson)| lesson));
    }
    let dealer = syllabus.map_or_else(|| "…".into(), |it| percent(it.units[0].edges[0], 2));
    html! {
        <div class="parts">
            for part in PARTS {
                <section class={classes!("panel", (part == Part::Play).then_some("longest"))}>
                    <h2>{t!("course-part", part = part as u8)}</h2>
                    if lessons.iter().any(|lesson| lesson.part() == part) {
                        <p class="quiet">
                            {t!("course-part-about", part = part as u8, dealer = dealer)}
                        </p>
                        <ol class="lessons">
                            for (&lesson, number) in lessons.iter().zip(1..) {
                                if lesson.part() == part {
                                    {row(lesson, number, progress, rules, syllabus)}
                                }
                            }
                        </ol>
                        if part == Part::Etiquette {
                            <div class="actions fill">
                                for page in ["trip", "rehearsal"] {
                                    {link("button", format!("#/blackjack/{page}"), t!("page-title", page = page))}
                                }
                            </div>
                        }
                    } else {
                        <p class="quiet">{t!("course-no-counting")}</p>
                    }
                </section>
            }
        </div>
    }
}

fn row(
    lesson: Lesson,
    number: u32,
    progress: &Progress,
    rules: Rules,
    syllabus: Option<&Syllabus>,
) -> Html {
    let activity = Activity::Lesson(lesson);
    let is_begun = progress.run(&activity, rules).is_some();
    let unit = syllabus.and_then(|syllabus| syllabus.unit(lesson));
    html! {
        <li>
            <a href={activity.address()}>
                if progress.done.contains(&lesson) {
                    <span class="step-mark done">
                        {icon("done")}<span class="visually-hidden">{t!("course-done")}</span>
                    </span>
                } else {
                    <span class={classes!("step-mark", is_begun.then_some("begun"))}>
                        {count(number)}
                    </span>
                }
                {" "}
                <span>
                    {words::title(&activity).text()}{" "}
                    if is_begun { <em>{t!("course-begun")}</em> }
                </span>
                {" "}
                if let Some(unit) = unit.filter(|it| lesson.part() == Part::Play && !it.blocks.is_empty()) {
                    <b>{percent(unit.edges[1], 2)}</b>
                }
            </a>
        </li>
    }
}
