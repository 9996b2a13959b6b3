//! The bar at the head of the table: the three ways to sit.

use baize_app::blackjack::settings::Way;
use baize_app::shared::cue::Cue;
use yew::prelude::*;

use crate::shared::platform::{focus, location};
use crate::shared::room::Room;
use crate::shared::widgets::Together;
use crate::shared::widgets::button::button;

/// From the page that `counts`, the other two lead back to the table.
pub fn view(room: &Room, counts: bool, beside: Html) -> Html {
    let current = Way::of(&room.settings).filter(|_| !counts);
    let way = |number: u8, is_current, choose| {
        button(t!("way-name", way = number), choose).class("way").pressed(is_current).view()
    };
    let ways = Way::ALL.map(|it| {
        let (send, tell) = (room.settings.send.clone(), room.tell.clone());
        let choose = Callback::from(move |()| {
            it.changes().into_iter().for_each(|change| send.emit(change));
            match counts {
                true => location::go("#/blackjack"),
                false => tell.emit(Cue::Remark(msg!("way-about", way = it as u8))),
            }
        });
        way(it as u8, current == Some(it), choose)
    });
    let count = way(2, counts, Callback::from(|()| location::go("#/blackjack/count")));
    html! {
        <div class="table-bar" onmousedown={focus::keep_off_buttons}>
            <div class="ways" role="group" aria-label={t!("ways")}>{ways.together()}{count}</div>
            {beside}
        </div>
    }
}
