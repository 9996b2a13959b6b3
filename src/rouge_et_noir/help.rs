//! How to play, under the rules in force.

use baize::rouge_et_noir::Rules;
use yew::prelude::*;

use crate::shared::room::Room;
use crate::shared::widgets::Together;
use crate::shared::widgets::button::button;
use crate::shared::widgets::card::example;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::prose::{self, section};

/// `guide` begins the guided game.
pub fn view(room: &Room, rules: Rules, guide: Option<&Callback<bool>>) -> Html {
    let left = if rules.alternates() { "AH 2S 3D 4C" } else { "AH 2D 3H 4D" };
    let sections = [
        section(t!("help-patience-aim"), Html::default()),
        section(t!("help-patience-left", alternates = rules.alternates()), example(left)),
        section(
            t!("help-patience-right", hand = rules.runs_by_hand),
            html! { <div class="whole-run">{example("KS QH JC TD 9S 8D 7C 6H 5S 4H 3C 2D AS")}</div> },
        ),
        section(t!("help-patience-columns"), example("8C 7H 6S")),
        section(t!("help-patience-moving"), Html::default()),
        prose::keys(t!("help-patience-keys")),
    ];
    let close = room.close_panel();
    let guide = guide.map(|it| {
        button(t!("patience-guide-title"), it.reform(|()| true)).primary().then(&close).view()
    });
    dialog(t!("help-patience"), close, sections.together(), Vec::from_iter(guide))
}
