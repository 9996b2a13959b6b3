//! The choice of rivals and house rules.

use baize::dobon::{Level, Rules};
use baize_app::dobon::cast::MOST_PLAYERS;
use baize_app::dobon::model::{Action, Dobon};
use baize_app::dobon::narration::level_name;
use yew::prelude::*;

use super::dialogs::give_up_note;
use crate::shared::handle::GameProps;
use crate::shared::hooks::use_draft;
use crate::shared::platform::world;
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{button, link};
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, form, group, text};

#[component]
pub fn HouseRules(GameProps { game }: &GameProps<Dobon>) -> Html {
    let room = use_room();
    let draft = use_draft(|| (*game.round().rules(), game.sitting.chosen_level()));
    let (rules, level) = *draft;
    let levels = Level::ALL.iter().map(|&it| {
        let summary = t!("dobon-level-summary", level = it.name());
        form::option(
            level_name(it).text(),
            summary,
            it == level,
            draft.edit(move |draft, ()| draft.1 = it),
        )
    });
    let is_offered = |it: &u8| [1, 4, 8, 16, game.round().rules().rounds].contains(it);
    let rounds: Vec<u8> = (1..=16).filter(is_offered).collect();
    let least = game.sitting.people().max(3);
    let content = [
        text("h3", "", t!("dobon-rivals")),
        form::options(t!("dobon-rivals"), levels.together()),
        form::choice(
            t!("dobon-players"),
            &(least..=MOST_PLAYERS).collect::<Vec<_>>(),
            |it| it.to_string(),
            rules.players,
            draft.edit(|it, players| it.0.players = players),
        ),
        form::choice(
            t!("rounds"),
            &rounds,
            |it| it.to_string(),
            rules.rounds,
            draft.edit(|it, rounds| it.0.rounds = rounds),
        ),
        switches(rules, &draft.edit(|it, rules| it.0 = rules)),
        group("p", "note", [link("button", "#/dobon/party", t!("dobon-to-party"))]),
    ];
    let start = game.send.reform(move |()| Action::Start(rules, level, world::entropy()));
    let actions = vec![
        give_up_note(game),
        button(t!("dobon-new-match"), start).primary().then(&room.close_panel()).view(),
    ];
    dialog(t!("rules"), room.close_panel(), content.together(), actions)
}

/// The house rules that are on or off.
pub fn switches(rules: Rules, set: &Callback<Rules>) -> Html {
    let switch = |label, field: fn(&mut Rules) -> &mut bool| {
        let set = set.reform(move |on| {
            let mut rules = rules;
            *field(&mut rules) = on;
            rules
        });
        form::switch(label, *field(&mut rules.clone()), set)
    };
    [
        switch(t!("dobon-rule-counter"), |it| &mut it.counter),
        switch(t!("dobon-rule-draw-one"), |it| &mut it.draw_one),
        switch(t!("dobon-rule-eights"), |it| &mut it.eights_name_suit),
        switch(t!("dobon-rule-twos"), |it| &mut it.twos_add),
        switch(t!("dobon-rule-arithmetic"), |it| &mut it.arithmetic),
    ]
    .together()
}
