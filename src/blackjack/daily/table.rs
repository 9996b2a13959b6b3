//! The table for ten rounds: a flat bet, and no coach.

use baize_app::blackjack::daily::model::{Action, Ten};
use baize_app::blackjack::daily::picking::{self, ROUNDS};
use baize_app::blackjack::table::seats::Party;
use baize_app::shared::social::contest::Contest;
use yew::prelude::*;

use super::hosting::use_hosting;
use crate::blackjack::casino::help;
use crate::blackjack::casino::table::felt::Table;
use crate::blackjack::casino::table::plays;
use crate::blackjack::casino::table::showing::page_class;
use crate::shared::handle::Handle;
use crate::shared::room::{Panel, use_room};
use crate::shared::social::host::Frame;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{dock, group, maybe, meter, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Ten>,
    pub frame: Frame,
}

#[component]
pub fn TenTable(Props { game, frame }: &Props) -> Html {
    let room = use_room();
    let send = game.send.reform(|action| Action::AtTable(Box::new(action)));
    let table = Handle { state: game.table.clone(), send };
    let onward = game.is_between_rounds().then(|| match game.is_finished() {
        true => (t!("contest-see-result"), frame.conclude.clone()),
        false => (t!("deal"), game.sends(Action::Deal)),
    });
    let pace = use_hosting(&table, onward.as_ref().map(|it| it.1.clone()), true);

    let dealt = game.dealt();
    let controls = onward.map(|(label, press)| {
        let words = match dealt {
            0 => t!("ten-opening", bet = Party::FIRST_BET),
            _ => t!("ten-left", count = ROUNDS - dealt),
        };
        let row = group("div", "button-row", [button(label, press).primary().shortcut("Enter").view()]);
        html! { <div class="controls playing" key="between">{text("p", "offer-text", words)}{row}</div> }
    });
    let place = t!("ten-place", round = dealt.max(1), rounds = ROUNDS);
    let bar = [text("p", "", frame.title.clone()), meter(dealt, ROUNDS), text("b", "", place)];
    let help = (room.panel == Some(Panel::Help))
        .then(|| help::taught(&room, &picking::rules(), t!("help-ten"), t!("help-parlour-keys")));
    html! {
        <div class={classes!(page_class(pace), "parlour")}>
            {group("div", "table-bar occasion", bar)}
            <Table game={table.clone()} {pace} teacher={Html::default()} invitation={t!("ten-invitation")} />
            {dock([controls.unwrap_or_else(|| plays::view(&table, None))])}
            {maybe(help)}
        </div>
    }
}
