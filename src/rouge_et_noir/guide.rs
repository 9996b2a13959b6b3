//! The offer of the guided game, and its lessons.

use baize_app::rouge_et_noir::guide::{OFFERED, lesson};
use baize_app::rouge_et_noir::model::Solitaire;

use super::buttons::finish_button;
use crate::prelude::*;
use crate::shared::widgets::overlay::{self, celebration};

/// For someone who has neither made a move nor answered the offer.
pub fn offer(game: &Solitaire, shell: &Shell, set_guided: &Callback<bool>) -> Option<Html> {
    if game.session.has_statistics() || !game.made().is_empty() || shell.settings.get(&OFFERED) {
        return None;
    }
    let accept = button(t!("solitaire-guide-accept"), set_guided.reform(|()| true)).primary();
    Some(overlay::banner(t!("solitaire-guide-offer"), vec![accept, skip_button(shell, set_guided)]))
}

fn skip_button(shell: &Shell, set_guided: &Callback<bool>) -> Button {
    let tell = shell.tell.reform(|()| Cue::Toast(msg!("solitaire-guide-skipped")));
    button(t!("skip"), set_guided.reform(|()| false)).then(&tell)
}

pub fn banner(game: &Handle<Solitaire>, shell: &Shell, set_guided: &Callback<bool>) -> Html {
    if game.replay.is_some() {
        return Html::default();
    }
    if game.board().is_won() {
        let leave = button(t!("solitaire-guide-onward"), set_guided.reform(|()| false));
        return html! {
            <>
                {celebration()}
                <div class="plaque">
                    <h2>{t!("solitaire-won")}</h2>
                    <p>{t!("solitaire-guide-over")}</p>
                    <div class="actions">{leave.primary().view()}</div>
                </div>
            </>
        };
    }
    let next = if game.is_routine() { finish_button(game) } else { skip_button(shell, set_guided) };
    overlay::banner(lesson(game).text(), vec![next])
}
