//! A lesson at the table: the teacher on the felt, and the moves or the answers in the dock.

use baize_app::blackjack::course::active_lesson::Action::{Choose, Remind};
use baize_app::blackjack::course::active_lesson::{self, ActiveLesson, EXPLAINING};
use baize_app::blackjack::course::model::{Action, Course};
use baize_app::blackjack::course::task::Question;
use baize_app::blackjack::course::teacher::Speech;
use baize_app::blackjack::course::words;
use baize_app::shared::settings::PACE;

use super::{pictures, placards, signals};
use crate::blackjack::prelude::*;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::use_table_input;
use crate::blackjack::table::{TableHandle, moves};

/// Digits would be taken for the answers themselves.
const ANSWER_KEYS: [char; 5] = ['A', 'B', 'C', 'D', 'E'];
const ANSWERS: &str = ".lesson-answers button, .placards button, .pictures button";

/// For a course whose lesson is not over.
#[component]
pub fn LessonTable(GameProps { game: course }: &GameProps<Course>) -> Html {
    let shell = use_shell();
    let pace = shell.settings.get(&PACE);
    let lesson = course.lesson.as_ref().expect("a lesson is open");
    let dealt = lesson.table().expect("the lesson is not over");
    let send = course.send.reform(|action| Action::Lesson(active_lesson::Action::Table(action)));
    let mut view = dealt.view(dealt.active_seat(), &shell.settings);
    view.shows_next_bets = lesson.question().is_some_and(|question| question.position.is_some());
    view.has_gestures |= lesson.takes_signals();
    let shows_buttons = use_local_state(|| false);
    let table = TableHandle::new(view, send);
    use_table_input(&table, true, {
        let course = course.clone();
        Callback::from(move |key| press(&course, key))
    });
    use_effect(focus::rescue);

    let on_felt = lesson.question().filter(|it| it.stands_on_felt()).map(|question| {
        let (answers, is_answered) = (choices(course, lesson, question), lesson.is_answered());
        match &question.tables {
            Some(tables) => placards::view(question, tables, answers, is_answered),
            None => pictures::view(question, answers, is_answered),
        }
    });
    let class = classes!(
        page_class(pace),
        "lesson",
        (!lesson.is_answered() || lesson.is_counting()).then_some("no-result"),
        lesson.hides_totals().then_some("no-totals"),
        (!dealt.is_dealt()).then_some("no-cards"),
        on_felt.is_some().then_some("with-placards"),
    );
    let is_reason_late = course.job_status(EXPLAINING).held_up();
    let remind = button(t!("lesson-remind"), course.sends(Action::Lesson(Remind)));
    let controls = match lesson.right_move() {
        Some(play) if lesson.takes_signals() => signals::view(&table, Some(play), &shows_buttons),
        Some(_) => moves::view(&table, lesson.shown_move(), true),
        None => answers(course, lesson),
    };
    html! {
        <div {class}>
            {strip(lesson)}
            <Table {table} {pace}>{teacher(lesson, is_reason_late)}{on_felt}</Table>
            {dock(html! {
                <>
                    if lesson.can_remind() {
                        {remind.tile("coach").class("ask").view()}
                    }
                    {controls}
                </>
            })}
        </div>
    }
}

fn next_step() -> Action {
    Action::Next(device::time().day())
}

/// Tells whether the key was taken. Enter never hits, since it also goes on to the next hand.
fn press(course: &Handle<Course>, key: Key) -> bool {
    let is_question = course.lesson.as_ref().is_some_and(|lesson| lesson.question().is_some());
    match key {
        Key::Enter => course.send.emit(next_step()),
        Key::Char('?') => course.send.emit(Action::Lesson(Remind)),
        Key::Char(letter) if is_question => match ANSWER_KEYS.iter().position(|&it| it == letter) {
            Some(place) => course.send.emit(Action::Lesson(Choose(place))),
            None => return false,
        },
        Key::Left => focus::step(ANSWERS, -1),
        Key::Right => focus::step(ANSWERS, 1),
        Key::Char(_) | Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => return false,
    }
    true
}

fn strip(ActiveLesson { run, .. }: &ActiveLesson) -> Html {
    let taken = run.taken as usize;
    let all = taken + run.steps.len();
    let back = t!("to-course");
    html! {
        <div class="lesson-strip">
            <a class="icon-button" href="#/blackjack/learn" aria-label={back.clone()} title={back}>
                {icon("back")}
            </a>
            <h2>{words::title(&run.activity).text()}</h2>
            <p>{t!("lesson-step", at = taken + 1, end = all)}</p>
            {meter(taken, all)}
        </div>
    }
}

fn teacher(lesson: &ActiveLesson, is_reason_late: bool) -> Html {
    let Speech { verdict, explanation, prompt } = lesson.speech();
    let speaks = verdict.is_some() || explanation.is_some() || prompt.is_some() || is_reason_late;
    html! {
        <div class={classes!("teacher", speaks.then_some("speaks"))} role="status">
            <div>
                if let Some((is_right, words)) = verdict {
                    <p class={if is_right { "right" } else { "wrong" }}>{words.text()}</p>
                }
                if let Some(explanation) = explanation {
                    if let Some(words) = explanation.words {
                        <p>{words.text()}</p>
                    }
                    for rule in explanation.rules {
                        <p class="rule">{rule.text()}</p>
                    }
                }
                if let Some(prompt) = prompt {
                    <p class="asks">{prompt.text()}</p>
                }
                if is_reason_late {
                    <p>{t!("lesson-no-reason")}</p>
                }
            </div>
        </div>
    }
}

fn choices(course: &Handle<Course>, lesson: &ActiveLesson, question: &Question) -> Vec<Button> {
    let choice = |place: usize| {
        let class = match lesson.run.attempt.mistake {
            _ if lesson.is_answered() && place == question.right => "button right",
            Some(chosen) if usize::from(chosen) == place => "button wrong",
            _ => "button",
        };
        // A placard is named by all that it says.
        let label =
            if question.tables.is_some() { String::new() } else { question.choices[place].text() };
        button(label, course.sends(Action::Lesson(Choose(place))))
            .class(class)
            .shortcut(&ANSWER_KEYS[place].to_string())
            .enabled(lesson.is_waiting() || class != "button")
    };
    (0..question.choices.len()).map(choice).collect()
}

/// A question's answers, unless they stand on the felt, over the button that goes on.
fn answers(course: &Handle<Course>, lesson: &ActiveLesson) -> Html {
    let question = lesson.question();
    let next = button(t!("train-next"), course.send.reform(|()| next_step()));
    html! {
        <div class="controls playing" key="answers">
            if question.is_none_or(|it| !it.stands_on_felt()) {
                <div class="button-row lesson-answers">
                    if let Some(question) = question {
                        for choice in choices(course, lesson, question) { {choice.view()} }
                    }
                </div>
            }
            <div class="button-row">
                {next.primary().shortcut("Enter").enabled(lesson.is_answered()).view()}
            </div>
        </div>
    }
}
