//! The choice of rivals and house rules.

use baize::dobon::{Level, Rules};
use baize_app::dobon::house_rules::SWITCHES;
use baize_app::dobon::narration::level_name;
use baize_app::dobon::{Action, Dobon, MAX_PLAYERS};

use super::dialogs::give_up_note;
use crate::prelude::*;
use crate::shared::platform::device;

#[component]
pub fn HouseRules(GameProps { game }: &GameProps<Dobon>) -> Html {
    let close = use_shell().close_panel();
    let rules = use_local_state(|| game.session.rules());
    let level = use_local_state(|| game.session.chosen_level());

    let level_option = |option: Level| {
        let summary = t!("dobon-level-summary", level = option.name());
        let choose = level.setter().reform(move |()| option);
        form::option(level_name(option).text(), summary, option == *level, choose)
    };
    let levels = html! { for &option in Level::ALL { {level_option(option)} } };
    let fewest_players = game.seats().local().count().max(3) as u8;
    let players = Vec::from_iter(fewest_players..=MAX_PLAYERS);
    let offered_rounds = [1, 4, 8, 16, game.session.rules().rounds];
    let rounds: Vec<u8> = (1..=16).filter(|count| offered_rounds.contains(count)).collect();
    let set_players = rules.edit(|rules, players| rules.players = players);
    let set_rounds = rules.edit(|rules, rounds| rules.rounds = rounds);
    let number = |count: u8| count.to_string();
    let content = html! {
        <>
            <h3>{t!("dobon-rivals")}</h3>
            {form::options(t!("dobon-rivals"), levels)}
            {form::choice(t!("dobon-players"), &players, number, rules.players, set_players)}
            {form::choice(t!("rounds"), &rounds, number, rules.rounds, set_rounds)}
            {switches(*rules, &rules.setter())}
            <p class="note"><a class="button" href="#/dobon/party">{t!("dobon-to-party")}</a></p>
        </>
    };
    let start = game.send.reform(move |()| Action::Start(*rules, *level, device::entropy()));
    let start = button(t!("dobon-new-match"), start).primary().then(&close);
    dialog(t!("rules"), close, content, vec![give_up_note(game), start.view()])
}

/// The house rules that are on or off.
pub fn switches(rules: Rules, set: &Callback<Rules>) -> Html {
    html! {
        for rule in SWITCHES {
            {form::switch(
                rule.label().text(),
                rule.is_on(rules),
                set.reform(move |is_on| rule.set(rules, is_on)),
            )}
        }
    }
}
