//! The form for the house rules: a few sets in front, and each rule, pictured, in folds below.

use baize::cards::Rank;
use baize::dobon::{Effect, Rules};
use baize_app::dobon::house_rules::{self, MANUAL, SWITCHES, Switch, rank_name};
use baize_app::dobon::narration::effect_name;
use baize_app::dobon::tables::{Draft, HouseRules, OwnTables};
use baize_app::shared::keeping::{Action, Keeping};

use super::calling;
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::widgets::card::ornament;
use crate::shared::widgets::keeping;

/// The player's own tables, and then the common sets.
pub fn sets(draft: &LocalState<Draft>) -> Html {
    let chosen = draft.checked().ok();
    let own = storage::with(OwnTables::load).tables;
    let own_chosen =
        own.iter().find(|it| it.name == draft.keeping.name && Some(it.house.0) == chosen);
    let choose = |rules, keeping| {
        let picked = Draft::new(rules, keeping);
        draft.edit(move |draft, ()| *draft = picked.clone())
    };
    let own_rows = own.iter().map(|table| {
        let HouseRules(rules) = table.house;
        let mut lines = vec![msg!("challenge-players", count = rules.players)];
        lines.extend(house_rules::describe(rules));
        let summary = Message::Joined(lines, " · ").text();
        let choose = choose(rules, Keeping::of_own(&table.name));
        let option = form::option(table.name.clone(), summary, own_chosen == Some(table), choose);
        keeping::own_row::<HouseRules>(&table.name, option, &draft.keeping, &keeper(draft))
    });
    let common_rows = draft.common_sets().map(|(set, rules)| {
        let is_chosen = own_chosen.is_none() && chosen == Some(rules);
        let choose = choose(rules, Keeping::default());
        form::option(
            t!("dobon-set", set = set),
            t!("dobon-set-about", set = set),
            is_chosen,
            choose,
        )
    });
    html! { <div class="tables">{form::options(t!("tables"), own_rows.chain(common_rows).collect())}</div> }
}

pub fn manual_calling(draft: &LocalState<Draft>, settings: &Handle<Settings>) -> Html {
    html! {
        <>
            {switch(draft, &MANUAL)}
            if draft.rules.manual_calling { {calling::time_setting(settings)} }
        </>
    }
}

/// Every other rule, and the form that keeps or shares them.
pub fn folds(draft: &LocalState<Draft>, is_shared_link: bool) -> Html {
    let is_offered = |rule: &&Switch| {
        rule.parameter != MANUAL.parameter
            && rule.effect.is_none_or(|it| draft.ranks[it as usize].is_some())
    };
    let set_cards = draft.edit(|draft, cards| draft.rules.cards = cards);
    let counts = Vec::from_iter(Rules::CARDS);
    let more = html! {
        <>
            {form::choice(t!("dobon-cards-each"), &counts, |it| it.to_string(), draft.rules.cards, set_cards)}
            for rule in SWITCHES.into_iter().filter(is_offered) { {switch(draft, rule)} }
        </>
    };
    let specials = html! { for effect in Effect::ALL { {special_rank(draft, effect)} } };
    let keeping =
        keeping::view(&draft.keeping, draft.checked().ok().map(HouseRules), &keeper(draft));
    html! {
        <div>
            {fold(t!("dobon-more-rules"), false, more)}
            {fold(t!("dobon-specials"), false, specials)}
            {fold(t!("tables-keeping"), is_shared_link, keeping)}
        </div>
    }
}

fn keeper(draft: &LocalState<Draft>) -> Callback<Action> {
    draft.edit(|draft, action| storage::with(|storage| draft.keep(action, storage)))
}

fn switch(draft: &LocalState<Draft>, rule: &'static Switch) -> Html {
    let set = draft.edit(move |draft, is_on| draft.rules = rule.set(draft.rules, is_on));
    let rank =
        rule.effect.and_then(|effect| draft.ranks[effect as usize]).map_or('A', Rank::letter);
    let [cards, result] = match rule.parameter {
        "calling" => ["3S 4D 5C", "QH"],
        "together" => ["7H 7C 7D", ""],
        "finish" => ["6C", "6D"],
        "counter" => ["4C 5H", "9D"],
        "calls" => ["3H 4S", "QC"],
        "draw" => ["4S", ""],
        "must" => ["KH", ""],
        "eights" => ["?C", "5H"],
        _ => ["?S ?H ?D", ""],
    };
    let about = t!("dobon-rule-about", rule = rule.parameter, forfeit = Rules::FORFEIT);
    let field = form::switch(rule.label().text(), rule.is_on(draft.rules), set);
    pictured(field, &cards.replace('?', &rank.to_string()), result, about)
}

fn special_rank(draft: &LocalState<Draft>, effect: Effect) -> Html {
    let chosen = draft.ranks[effect as usize];
    let ranks: Vec<_> = Rank::all().map(Some).chain([None]).collect();
    let set = draft.edit(move |draft, rank| draft.ranks[effect as usize] = rank);
    let field =
        form::choice(effect_name(effect).text(), &ranks, |it| rank_name(it).text(), chosen, set);
    let card = chosen.map(|rank| format!("{}S", rank.letter())).unwrap_or_default();
    let about = if chosen.is_some() {
        t!("dobon-effect-about", effect = effect.name())
    } else {
        t!("dobon-no-effect")
    };
    pictured(field, &card, "", about)
}

fn pictured(field: Html, cards: &str, result: &str, about: String) -> Html {
    html! {
        <div class="rule">
            {field}
            <div class="pictured">
                <div aria-hidden="true">
                    {ornament("cards", cards)}
                    if !result.is_empty() { {icon("forward")}{ornament("cards", result)} }
                </div>
                <p class="quiet">{about}</p>
            </div>
        </div>
    }
}
