//! A lesson's dock and keys: the table's own moves, or the answers to a question.

use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::course::model::{Action, Course};
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::task::Question;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::summary;
use crate::blackjack::casino::table::keys::move_for;
use crate::blackjack::casino::table::plays;
use crate::shared::handle::Handle;
use crate::shared::keys::Key;
use crate::shared::platform::{focus, location, world};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, dock, group, maybe};

/// Digits would be taken for the answers themselves.
const KEYS: [char; 5] = ['A', 'B', 'C', 'D', 'E'];

pub fn view(course: &Handle<Course>, outing: &Outing, game: &Handle<Blackjack>) -> Html {
    let controls = if outing.script().is_some() && !outing.is_answered() {
        plays::view(game, outing.shown_move())
    } else {
        let next = button(t!("train-next"), course.send.reform(|()| go_on()));
        let next = next.primary().shortcut("Enter").enabled(outing.is_answered());
        let answers = outing.question().map(|it| answers(course, outing, it));
        let rows = [
            group("div", "button-row replies", answers.unwrap_or_default()),
            group("div", "button-row", [next.view()]),
        ];
        html! { <div class="controls playing" key="answers">{rows.together()}</div> }
    };
    let remind = outing.can_remind().then(|| {
        button(t!("lesson-remind"), course.sends(Action::Remind)).tile("coach").class("ask").view()
    });
    dock([maybe(remind), controls])
}

fn go_on() -> Action {
    Action::Next(world::time().day())
}

fn answers(course: &Handle<Course>, outing: &Outing, question: &Question) -> Vec<Html> {
    let answer = |((place, label), key): ((usize, &Message), char)| {
        let class = match outing.run.attempt.slip {
            _ if outing.is_answered() && place == question.right => "button right",
            Some(slip) if usize::from(slip) == place => "button wrong",
            _ => "button",
        };
        let answer = button(label.text(), course.sends(Action::Choose(place))).class(class);
        answer.shortcut(&key.to_string()).enabled(outing.is_waiting() || class != "button").view()
    };
    question.choices.iter().enumerate().zip(KEYS).map(answer).collect()
}

/// Tells whether the key was taken. Enter never hits, since it also goes on to the next hand.
pub fn press(course: &Handle<Course>, key: Key) -> bool {
    let Some(outing) = &course.outing else { return false };
    let Some(staged) = &outing.staged else {
        if key == Key::Enter {
            location::go(&summary::onward(outing, &course.progress).0);
        }
        return key == Key::Enter;
    };
    let action = match key {
        Key::Enter => Some(go_on()),
        Key::Char('?') => Some(Action::Remind),
        Key::Char(letter) if outing.question().is_some() => {
            KEYS.iter().position(|&it| it == letter).map(Action::Choose)
        }
        Key::Char(letter) => move_for(&staged.game, letter).map(Action::Play),
        Key::Left | Key::Right => {
            focus::step(".replies button", if key == Key::Left { -1 } else { 1 });
            return true;
        }
        Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => None,
    };
    action.map(|it| course.send.emit(it)).is_some()
}
