//! The plaque of a won game.

use baize_app::rouge_et_noir::state::{Line, Patience};
use baize_app::shared::clock::duration;
use yew::prelude::*;

use super::buttons::{new_game_button, watch_button};
use crate::shared::format;
use crate::shared::handle::Handle;
use crate::shared::room::Room;
use crate::shared::social::host::Frame;
use crate::shared::social::sharing::challenge_button;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::data::figures;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::{group, status, text};

pub fn view(game: &Handle<Patience>, frame: Option<&Frame>, room: &Room) -> Html {
    let sitting = &game.sitting;
    let results = [
        (t!("patience-moves"), format::count(game.made().len() as u32)),
        (t!("patience-time"), duration(sitting.seconds)),
    ];
    let streak = format::count(sitting.record(sitting.link().rules.preset).streak);
    let streak = frame.is_none().then(|| (t!("stats-streak"), streak));
    let results = figures("figures", results.into_iter().chain(streak));
    let par = game.par.as_ref().map(|par| {
        let outcome = match par.win.len() {
            _ if par.is_own => "none",
            moves if moves > game.made().len() => "beaten",
            _ => "ahead",
        };
        t!("patience-par", outcome = outcome, count = par.win.len(), idle = par.idle)
    });
    let watch = [
        watch_button(game, t!("replay"), Line::Played, 0),
        watch_button(game, t!("patience-watch-solver"), Line::Solvers, 0)
            .enabled(game.par.as_ref().is_some_and(|it| !it.is_own)),
    ];
    let onward = match frame {
        Some(frame) => vec![button(t!("contest-see-result"), frame.conclude.clone()).primary()],
        None => vec![challenge_button(room), new_game_button(game)],
    };
    let title = if sitting.aided { t!("patience-won") } else { t!("patience-won-unaided") };
    let parts = [
        text("h2", "", title),
        results,
        status(par.unwrap_or_else(|| t!("patience-par-coming"))),
        group("div", "actions", watch.into_iter().chain(onward).map(Button::view)),
    ];
    html! { <>{celebration()}{group("div", "plaque", parts)}</> }
}
