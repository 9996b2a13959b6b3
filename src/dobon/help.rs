//! How to play, under the rules in force.

use baize::dobon::Rules;

use crate::prelude::*;
use crate::shared::widgets::card::example;
use crate::shared::widgets::prose::section;

pub fn view(shell: &Shell, rules: &Rules, is_shared: bool) -> Html {
    let call = t!("help-dobon-call", arithmetic = rules.arithmetic, counter = rules.counter);
    let specials = t!("help-dobon-specials", names = rules.eights_name_suit, add = rules.twos_add);
    let content = html! {
        <>
            if is_shared {
                {section(t!("help-dobon-shared"), Html::default())}
            }
            {section(t!("help-dobon-turn", one = rules.draw_one), Html::default())}
            {section(call, example("4C 5H"))}
            {section(specials, Html::default())}
            {section(t!("help-dobon-scoring"), Html::default())}
            {prose::keys(t!("help-dobon-keys"))}
        </>
    };
    dialog(t!("help-dobon"), shell.close_panel(), content, vec![])
}
