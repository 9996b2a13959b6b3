//! What the table has to say: the solver's news, a dead end, a routine finish, a win.

use baize::rouge_et_noir::Outlook;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::review::TurningPoint;
use baize_app::rouge_et_noir::state::{Line, Patience, Replay, Task};
use yew::prelude::*;

use super::buttons::{finish_button, new_game_button, restart_button, task_button, watch_button};
use super::result;
use crate::shared::handle::Handle;
use crate::shared::room::Room;
use crate::shared::social::host::Frame;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::overlay::banner;

/// `held_up` is for whatever the worker has been asked.
pub fn view(
    game: &Handle<Patience>,
    frame: Option<&Frame>,
    room: &Room,
    held_up: bool,
) -> Option<Html> {
    if let Some(shown) = game.replay {
        return (shown.line != Line::Finishing).then(|| replay(game, shown));
    }
    if let Some(turning) = &game.turning {
        return Some(review(game, turning));
    }
    let stop = button(t!("cancel"), game.sends(Action::Cancel));
    let (words, buttons) = match (game.task, &game.news, &game.outlook) {
        (task, ..) if held_up => {
            let any = button(t!("patience-any-deal"), game.sends(Action::AnyDeal));
            let any = matches!(task, Some(Task::Find(..))).then_some(any);
            (t!("engine-unavailable"), any.into_iter().chain([stop]).collect())
        }
        (Some(Task::Hint), ..) => return None,
        (Some(task), ..) if task.starts_a_game() => (t!("patience-finding"), vec![stop]),
        (Some(_), ..) => (t!("patience-solving"), vec![stop]),
        _ if game.board().is_won() => return Some(result::view(game, frame, room)),
        (_, Some(news), _) => {
            let offer = news.offer.map(|task| task_button(game, task));
            (news.words.text(), offer.into_iter().chain([dismiss_button(game)]).collect())
        }
        (.., Some(Outlook::Routine(_))) => (t!("patience-routine"), vec![finish_button(game)]),
        _ if game.outlook == Some(Outlook::Stuck) || !game.sitting.can_move() => {
            let words = t!("patience-stuck", shuttle = game.sitting.can_move());
            let afresh = if frame.is_some() { restart_button(game) } else { new_game_button(game) };
            (words, vec![task_button(game, Task::Review), afresh])
        }
        (.., Some(Outlook::Open | Outlook::Stuck) | None) => return None,
    };
    Some(banner(words, buttons))
}

fn dismiss_button(game: &Handle<Patience>) -> Button {
    button(t!("dismiss"), game.sends(Action::Cancel)).icon_only("close")
}

fn review(game: &Handle<Patience>, turning: &TurningPoint) -> Html {
    let buttons = vec![
        button(t!("patience-play-on"), game.sends(Action::PlayOn)).primary().shortcut("Enter"),
        watch_button(game, t!("patience-watch-win"), Line::Solvers, turning.kept),
        dismiss_button(game),
    ];
    banner(turning.words(&game.sitting.history).text(), buttons)
}

fn replay(game: &Handle<Patience>, replay: Replay) -> Html {
    let end = game.moves_of(replay.line).len();
    let show = |label, at: usize, running| {
        button(label, game.sends(Action::Show(Some(Replay { at, running, ..replay }))))
    };
    let buttons = vec![
        show(t!("replay-back"), replay.at.saturating_sub(1), false).icon_only("back").repeats(),
        match replay.running {
            true => show(t!("replay-pause"), replay.at, false).icon_only("pause"),
            false => show(t!("replay-play"), replay.at, true).icon_only("play"),
        },
        show(t!("replay-forward"), (replay.at + 1).min(end), false).icon_only("forward").repeats(),
        button(t!("close"), game.sends(Action::Cancel)).icon_only("close"),
    ];
    banner(t!("replay-move", at = replay.at, end = end), buttons)
}
