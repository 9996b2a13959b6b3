//! How to play.

use baize::dobon::Rules;
use yew::prelude::*;

use crate::shared::room::Room;
use crate::shared::widgets::card::example;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::prose::{self, section};
use crate::shared::widgets::{Together, maybe};

pub fn view(room: &Room, rules: &Rules, is_shared: bool) -> Html {
    let sections = [
        maybe(is_shared.then(|| section(t!("help-dobon-shared"), Html::default()))),
        section(t!("help-dobon-turn", one = rules.draw_one), Html::default()),
        section(
            t!("help-dobon-call", arithmetic = rules.arithmetic, counter = rules.counter),
            example("4C 5H"),
        ),
        section(
            t!("help-dobon-specials", names = rules.eights_name_suit, add = rules.twos_add),
            Html::default(),
        ),
        section(t!("help-dobon-scoring"), Html::default()),
        prose::keys(t!("help-dobon-keys")),
    ];
    dialog(t!("help-dobon"), room.close_panel(), sections.together(), vec![])
}
