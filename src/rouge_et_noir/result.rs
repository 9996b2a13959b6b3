//! The plaque of a won game.

use baize_app::rouge_et_noir::{ReplayKind, Solitaire};
use baize_app::shared::clock::duration;

use super::buttons::{new_game_button, watch};
use super::table::GameKind;
use crate::prelude::*;
use crate::shared::format::count;
use crate::shared::social::sharing::challenge_button;
use crate::shared::widgets::overlay::celebration;

pub fn view(game: &Handle<Solitaire>, kind: &GameKind, shell: &Shell) -> Html {
    let session = &game.session;
    let mut results = vec![
        (t!("solitaire-moves"), count(game.made().len() as u32)),
        (t!("solitaire-time"), duration(session.seconds)),
    ];
    let mut buttons = vec![
        watch(game, t!("replay"), ReplayKind::Played, 0),
        watch(game, t!("solitaire-watch-solver"), ReplayKind::Solution, 0)
            .enabled(game.par.as_ref().is_some_and(|par| !par.is_own)),
    ];
    if let GameKind::Contest(contest) = kind {
        buttons.push(button(t!("contest-see-result"), contest.show_result.clone()).primary());
    } else {
        let streak = session.statistics(session.link().rules.preset).streak;
        results.push((t!("stats-streak"), count(streak)));
        buttons.extend([challenge_button(shell), new_game_button(game)]);
    }
    let title = if session.aided { t!("solitaire-won") } else { t!("solitaire-won-unaided") };
    html! {
        <>
            {celebration()}
            <div class="plaque">
                <h2>{title}</h2>
                {figures("figures", results)}
                <p role="status">{comparison(game)}</p>
                <div class="actions">
                    for button in buttons { {button.view()} }
                </div>
            </div>
        </>
    }
}

/// How the win compares with the solver's.
fn comparison(game: &Solitaire) -> String {
    let Some(par) = &game.par else { return t!("solitaire-par-coming") };
    let outcome = match par.win.len() {
        _ if par.is_own => "none",
        moves if moves > game.made().len() => "beaten",
        _ => "ahead",
    };
    t!("solitaire-par", outcome = outcome, count = par.win.len(), idle = par.idle)
}
