//! `#/blackjack/learn`: how the player is doing, what to do next, and every lesson.

use baize_app::blackjack::course::area::Destination;
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::model::PREPARING;
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::visit::Visit;
use baize_app::blackjack::course::{next, words};
use baize_app::blackjack::house_rules::{rules_name, usual_game};

use super::visit::use_course;
use super::{contents, mastery, venue};
use crate::blackjack::prelude::*;
use crate::blackjack::study::parts::placeholder;
use crate::shared::achievements::use_achievement_news;

#[component]
pub fn CoursePage() -> Html {
    let (course, rules) = use_course(Destination::Course);
    let settings = use_shell().settings.clone();
    let question = venue::use_question();
    let open_cell = use_local_state(|| None);
    use_achievement_news(&course.progress.achievements(), true);

    let today = device::time().day();
    let trend = course.progress.trend(today);
    let visit = course.visit.as_ref();
    let syllabus = visit.and_then(Visit::syllabus);
    let assessment = visit.and_then(|visit| visit.assessment.as_ref());
    html! {
        <div class="sheet course">
            <section class="felt-panel hero">
                <div class="hero-text">
                    if let Some(assessment) = assessment {
                        <h2>{words::headline(assessment).text()}</h2>
                        <p>{words::headline_basis(assessment).text()}</p>
                        if let Some(change) = words::change(&trend, today) {
                            <p>{change.text()}</p>
                        }
                    } else {
                        {placeholder(&course.job_status(PREPARING))}
                    }
                </div>
                if let Some((visit, syllabus)) = visit.zip(syllabus) {
                    {next_steps(&course.progress, syllabus, visit)}
                }
            </section>
            {question.clone()}
            <div class="findings">
                if let Some(syllabus) = syllabus {
                    if let Some(assessment) = assessment {
                        {mastery::leaks(assessment, &syllabus.chart)}
                    }
                    {mastery::trend(&trend, today)}
                }
            </div>
            <div class="course-rules">
                if question.is_none() {
                    {venue::choice(&settings)}
                }
                <p class="quiet">{t!("course-rules", rules = rules_name(usual_game(rules)), own = rules.is_ordinary())}</p>
            </div>
            {contents::view(&course.progress, rules, syllabus)}
            if let Some((visit, syllabus)) = visit.zip(syllabus) {
                {mastery::chart(&visit.mastery, syllabus, &open_cell)}
            }
        </div>
    }
}

/// What the button to an activity says.
pub fn button_label(activity: &Activity, rules: Rules, progress: &Progress) -> String {
    let state = if progress.run(activity, rules).is_some() {
        "resume"
    } else if matches!(activity, Activity::Lesson(_)) && !progress.done.is_empty() {
        "next"
    } else {
        "start"
    };
    t!("course-button", state = state, name = words::title(activity))
}

fn next_steps(progress: &Progress, syllabus: &Syllabus, visit: &Visit) -> Html {
    let Visit { mastery, setup, .. } = visit;
    let rules = syllabus.rules;
    let best = next::activity(progress, rules, &syllabus.lessons(), mastery, setup.today);
    let offer = |activity: Activity, label| {
        let is_begun = progress.run(&activity, rules).is_some();
        let label = if is_begun { button_label(&activity, rules, progress) } else { label };
        link("button", activity.address(), label)
    };
    let due = mastery.due(setup.today).len();
    html! {
        <div class="next-steps">
            {link("button primary", best.address(), button_label(&best, rules, progress))}
            if best != Activity::Refresher && !mastery.cells.is_empty() {
                {offer(Activity::Refresher, t!("course-refresher", due = due))}
            }
            if best != Activity::Placement {
                {offer(Activity::Placement, t!("course-placement"))}
            }
        </div>
    }
}
