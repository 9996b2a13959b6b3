use baize::blackjack::{Doubling, Preset, Rule, Rules};
use yew::prelude::*;

use super::model::{Action, Blackjack, Stage};
use crate::ui::room::use_room;
use crate::ui::store::Handle;
use crate::ui::widgets::{button::button, dialog::dialog, form, group, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Blackjack>,
}

#[component]
pub fn RulesDialog(Props { game }: &Props) -> Html {
    let room = use_room();
    let in_force = *game.table().rules();
    let draft = use_state_eq(|| in_force);
    let (rules, close) = (*draft, room.close_panel());
    let between_rounds = game.stage() == Stage::Betting;
    let apply = Callback::from({
        let (send, close) = (game.send.clone(), close.clone());
        move |()| {
            if between_rounds {
                if rules != in_force {
                    send.emit(Action::SetRules(rules));
                }
                close.emit(());
            }
        }
    });
    let actions = vec![
        text(
            "p",
            "quiet",
            if between_rounds { t!("rules-new-shoe") } else { t!("refusal-round-under-way") },
        ),
        button(t!("apply"), apply).primary().enabled(between_rounds).view(),
    ];
    dialog(
        t!("rules"),
        close,
        editor(rules, Callback::from(move |rules| draft.set(rules))),
        actions,
    )
}

pub fn rules_name(rules: Rules) -> String {
    t!("preset-name", preset = rules.preset().map_or("custom", Preset::name))
}

/// The presets, and a field for every rule that matters under the others.
pub fn editor(rules: Rules, change: Callback<Rules>) -> Html {
    let presets = Preset::ALL.iter().map(|preset| {
        let chosen = preset.rules();
        let summary = t!("preset-summary", preset = preset.name());
        html! {
            <label class="option">
                <input type="radio" name="preset" checked={chosen == rules} onchange={change.reform(move |_| chosen)} />
                {text("strong", "", rules_name(chosen))}{" "}
                {text("span", "quiet", summary)}
            </label>
        }
    });
    let fields = Rule::ALL.iter().filter(|&&rule| matters(rule, &rules)).map(|&rule| {
        html! { <key={rule.name()}>{field(rule, rules, change.clone())}</> }
    });
    html! {
        <>
            <div class="options" role="radiogroup" aria-label={t!("presets")}>{for presets}</div>
            {text("h3", "", t!("rules-custom"))}
            {group("div", "", fields)}
        </>
    }
}

fn matters(rule: Rule, rules: &Rules) -> bool {
    match rule {
        Rule::DoubleAfterSplit => rules.doubling != Doubling::Never && rules.max_hands > 1,
        Rule::MaxAceHands => rules.max_hands > 2,
        Rule::Surrender => rules.hole_card,
        _ => true,
    }
}

fn field(rule: Rule, rules: Rules, change: Callback<Rules>) -> Html {
    let current = rules.get(rule);
    let mut values: Vec<String> = rule.choices().iter().map(|&value| value.into()).collect();
    let chosen = values.iter().position(|value| *value == current).unwrap_or_else(|| {
        values.push(current);
        values.len() - 1
    });
    let names =
        values.iter().enumerate().map(|(place, value)| value_name(rule, place, value)).collect();
    let choose = change.reform(move |place: usize| {
        let mut options = rules.options();
        options.set(rule, &values[place]).and_then(|()| Rules::new(options)).unwrap_or(rules)
    });
    form::select(t!("rule-name", rule = rule.name()), names, chosen, choose)
}

fn value_name(rule: Rule, place: usize, value: &str) -> String {
    let number: u8 = value.parse().unwrap_or_default();
    match rule {
        Rule::Decks | Rule::Natural => value.to_owned(),
        Rule::Soft17 => t!("rule-soft17", hits = place == 1),
        Rule::Doubling => t!("rule-double", choice = place),
        Rule::MaxHands => t!("rule-hands", hands = number),
        Rule::MaxAceHands => t!("rule-aces", hands = number),
        Rule::HoleCard => t!("rule-hole", peek = place == 1),
        Rule::ShuffleAt => t!("rule-shuffle", percent = number),
        _ => t!("yes-or-no", answer = place == 1),
    }
}
