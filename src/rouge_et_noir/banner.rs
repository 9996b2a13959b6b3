//! What lies on the felt: the solver's answer, a dead end, a routine finish, a replay, or a win.

use baize::rouge_et_noir::Endgame;
use baize_app::rouge_et_noir::{
    Action, Replay, ReplayKind, SEARCH_JOB, Search, Solitaire, TurningPoint,
};

use super::buttons::{finish_button, new_game_button, restart_button, search_button, watch};
use super::result;
use super::table::GameKind;
use crate::prelude::*;
use crate::shared::widgets::overlay::banner;

pub fn view(game: &Handle<Solitaire>, kind: &GameKind, shell: &Shell) -> Option<Html> {
    if let Some(shown) = game.replay {
        (shown.kind != ReplayKind::Finish).then(|| replay(game, shown))
    } else if let Some(turning_point) = &game.turning_point {
        Some(review(game, turning_point))
    } else if let Some(search) = game.search {
        searching(game, search)
    } else if game.board().is_won() {
        Some(result::view(game, kind, shell))
    } else if let Some(notice) = &game.notice {
        let mut buttons = Vec::from_iter(notice.follow_up.map(|next| search_button(game, next)));
        buttons.push(dismiss_button(game));
        Some(banner(notice.text.text(), buttons))
    } else if game.is_routine() {
        Some(banner(t!("solitaire-routine"), vec![finish_button(game)]))
    } else if game.endgame == Some(Endgame::Stuck) || !game.has_legal_move() {
        let start_over = match kind {
            GameKind::Contest(_) => restart_button(game),
            GameKind::Own | GameKind::Guided(_) => new_game_button(game),
        };
        let text = t!("solitaire-stuck", shuttle = game.has_legal_move());
        Some(banner(text, vec![search_button(game, Search::Review), start_over]))
    } else {
        None
    }
}

/// None for a hint, which comes too quickly to need a banner.
fn searching(game: &Handle<Solitaire>, search: Search) -> Option<Html> {
    let cancel = button(t!("cancel"), game.sends(Action::Cancel));
    let is_held_up = game.job_status(SEARCH_JOB).held_up();
    Some(match search {
        Search::NewGame(..) if is_held_up => {
            let any_deal = button(t!("solitaire-any-deal"), game.sends(Action::AnyDeal));
            banner(t!("engine-unavailable"), vec![any_deal, cancel])
        }
        _ if is_held_up => banner(t!("engine-unavailable"), vec![cancel]),
        Search::Hint => return None,
        Search::NewGame(..) => banner(t!("solitaire-finding"), vec![cancel]),
        Search::CanWin | Search::WinningMove | Search::TakeBack | Search::Review => {
            banner(t!("solitaire-solving"), vec![cancel])
        }
    })
}

fn dismiss_button(game: &Handle<Solitaire>) -> Button {
    button(t!("dismiss"), game.sends(Action::Cancel)).icon_only("close")
}

fn review(game: &Handle<Solitaire>, turning_point: &TurningPoint) -> Html {
    let buttons = vec![
        button(t!("solitaire-play-on"), game.sends(Action::PlayOn)).primary().shortcut("Enter"),
        watch(game, t!("solitaire-watch-win"), ReplayKind::Solution, turning_point.kept),
        dismiss_button(game),
    ];
    banner(turning_point.text(&game.session.history).text(), buttons)
}

fn replay(game: &Handle<Solitaire>, replay: Replay) -> Html {
    let end = game.replay_moves(replay.kind).len();
    let show = |label, at: usize, is_running| {
        button(label, game.sends(Action::Show(Replay { at, is_running, ..replay })))
    };
    let buttons = vec![
        show(t!("replay-back"), replay.at.saturating_sub(1), false).icon_only("back").repeats(),
        if replay.is_running {
            show(t!("replay-pause"), replay.at, false).icon_only("pause")
        } else {
            show(t!("replay-play"), replay.at, true).icon_only("play")
        },
        show(t!("replay-forward"), (replay.at + 1).min(end), false).icon_only("forward").repeats(),
        button(t!("close"), game.sends(Action::Cancel)).icon_only("close"),
    ];
    banner(t!("replay-move", at = replay.at, end = end), buttons)
}
