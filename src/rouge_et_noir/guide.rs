//! The offer of the guided game, and its lessons.

use baize_app::rouge_et_noir::guide::{OFFERED, lesson};
use baize_app::rouge_et_noir::{Action, Solitaire};

use super::buttons::finish_button;
use crate::prelude::*;
use crate::shared::widgets::overlay::{self, celebration};

/// For someone who has neither made a move nor answered the offer.
pub fn offer(game: &Handle<Solitaire>, shell: &Shell) -> Option<Html> {
    if game.session.has_statistics() || !game.made().is_empty() || shell.settings.get(&OFFERED) {
        return None;
    }
    let accept =
        button(t!("solitaire-guide-accept"), game.sends(Action::SetGuided(true))).primary();
    Some(overlay::banner(t!("solitaire-guide-offer"), vec![accept, skip_button(shell)]))
}

/// Until the guided game is skipped or won, a reload offers it again.
fn answer_button(label: String, shell: &Shell) -> Button {
    button(label, shell.settings.sends(OFFERED.to(true)))
}

fn skip_button(shell: &Shell) -> Button {
    let tell = shell.tell.reform(|()| Cue::Toast(msg!("solitaire-guide-skipped")));
    answer_button(t!("skip"), shell).then(&tell)
}

pub fn banner(game: &Handle<Solitaire>, shell: &Shell, leave: &Callback<()>) -> Html {
    if game.replay.is_some() {
        return Html::default();
    }
    if game.board().is_won() {
        let onward = answer_button(t!("solitaire-guide-onward"), shell).then(leave);
        return html! {
            <>
                {celebration()}
                <div class="plaque">
                    <h2>{t!("solitaire-won")}</h2>
                    <p>{t!("solitaire-guide-over")}</p>
                    <div class="actions">{onward.primary().view()}</div>
                </div>
            </>
        };
    }
    let next = if game.is_routine() { finish_button(game) } else { skip_button(shell).then(leave) };
    overlay::banner(lesson(game).text(), vec![next])
}
