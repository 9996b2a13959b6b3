//! The bar at the head of the table, which switches between Play and Coached.

use baize_app::blackjack::settings::Mode;

use crate::prelude::*;
use crate::shared::platform::{focus, location};

/// Only count mode has a Count tab, and there the other two lead back to the casino.
pub fn view(shell: &Shell, is_count_mode: bool, beside: Html) -> Html {
    let current = if is_count_mode { None } else { Mode::of(&shell.settings) };
    let choose = |mode: Mode| {
        let shell = shell.clone();
        Callback::from(move |()| {
            for change in mode.changes() {
                shell.settings.send.emit(change);
            }
            if is_count_mode {
                location::go("#/blackjack");
            } else {
                shell.tell.emit(Cue::Toast(msg!("mode-about", mode = mode as u8)));
            }
        })
    };
    let tab = |number: u8, is_current, press| {
        button(t!("mode-name", mode = number), press).class("mode").pressed(is_current).view()
    };
    html! {
        <div class="table-bar" onmousedown={focus::keep_off_buttons}>
            <div class="modes" role="group" aria-label={t!("modes")}>
                for mode in Mode::ALL {
                    {tab(mode as u8, current == Some(mode), choose(mode))}
                }
                if is_count_mode {
                    {tab(2, true, Callback::noop())}
                }
            </div>
            {beside}
        </div>
    }
}
