//! The offer of the guided game, and its lessons.

use baize::rouge_et_noir::Preset;
use baize_app::rouge_et_noir::guide::{OFFERED, lesson};
use baize_app::rouge_et_noir::state::Patience;
use baize_app::shared::cue::Cue;
use yew::prelude::*;

use super::buttons::finish_button;
use crate::shared::handle::Handle;
use crate::shared::room::Room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::overlay::{self, celebration};
use crate::shared::widgets::{group, text};

/// For someone who has neither made a move nor answered it.
pub fn offer(game: &Patience, room: &Room, guide: &Callback<bool>) -> Option<Html> {
    let is_new = Preset::ALL.iter().all(|&preset| game.sitting.record(preset).played == 0);
    (is_new && game.made().is_empty() && !room.settings.get(&OFFERED)).then(|| {
        let accept = button(t!("patience-guide-accept"), guide.reform(|()| true)).primary();
        overlay::banner(t!("patience-guide-offer"), vec![accept, skip_button(room, guide)])
    })
}

fn skip_button(room: &Room, guide: &Callback<bool>) -> Button {
    let tell = room.tell.reform(|()| Cue::Remark(msg!("patience-guide-skipped")));
    button(t!("skip"), guide.reform(|()| false)).then(&tell)
}

pub fn banner(game: &Handle<Patience>, room: &Room, guide: &Callback<bool>) -> Html {
    let leave = guide.reform(|()| false);
    if game.replay.is_some() {
        return Html::default();
    }
    if game.board().is_won() {
        let onward = button(t!("patience-guide-onward"), leave).primary().view();
        let parts = [
            text("h2", "", t!("patience-won")),
            text("p", "", t!("patience-guide-over")),
            group("div", "actions", [onward]),
        ];
        return html! { <>{celebration()}{group("div", "plaque", parts)}</> };
    }
    let action = if game.is_routine() { finish_button(game) } else { skip_button(room, guide) };
    overlay::banner(lesson(game.made().len()).text(), vec![action])
}
