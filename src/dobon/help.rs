//! How to play, under the rules in force.

use baize::dobon::{Effect, Effects, Rules};
use baize_app::dobon::narration::effect_rank;

use crate::prelude::*;
use crate::shared::widgets::card::example;
use crate::shared::widgets::prose::section;

/// What each card costs its holder.
pub fn costs(rules: &Rules) -> String {
    let ranks = Effect::ALL.map(|effect| effect_rank(effect, rules));
    let ranks = Vec::from_iter(ranks.into_iter().filter(|rank| !rank.is_empty())).join(", ");
    let [special, face] = [Effects::SPECIAL_POINTS, Effects::FACE_POINTS].map(i32::unsigned_abs);
    t!("dobon-costs", any = !ranks.is_empty(), ranks = ranks, special = special, face = face)
}

pub fn view(shell: &Shell, rules: &Rules, is_shared: bool) -> Html {
    let wild = effect_rank(Effect::Wild, rules);
    let forfeit = Rules::FORFEIT;
    let mut turn = vec![
        t!("help-dobon-turn", has_wild = !wild.is_empty(), wild = wild),
        t!("help-dobon-draw", may = rules.may_draw, one = rules.draw_one),
    ];
    turn.extend(rules.together.then(|| t!("help-dobon-together")));
    turn.push(t!("help-dobon-finish", only = rules.dobon_only, forfeit = forfeit));
    let mut call =
        vec![t!("help-dobon-call", arithmetic = rules.arithmetic, counter = rules.counter)];
    call.extend(rules.manual_calling.then(|| t!("help-dobon-manual", forfeit = forfeit)));
    let content = html! {
        <>
            if is_shared {
                {section(t!("help-dobon-shared", manual = rules.manual_calling), Html::default())}
            }
            {section(turn.join("\n"), Html::default())}
            {section(call.join("\n"), example("4C 5H"))}
            {specials(rules)}
            {section(t!("help-dobon-scoring", costs = costs(rules)), Html::default())}
            {prose::keys(t!("help-dobon-keys"))}
        </>
    };
    dialog(t!("help-dobon"), shell.close_panel(), content, vec![])
}

fn specials(rules: &Rules) -> Html {
    let [one, two, three, four] = [1, 2, 3, 4].map(|chain| rules.penalty(chain));
    let line = |effect: Effect| {
        let what = match effect {
            Effect::Penalty => {
                t!("help-dobon-penalty", one = one, two = two, three = three, four = four)
            }
            Effect::Wild => t!("help-dobon-wild", names = rules.eights_name_suit),
            Effect::Skip | Effect::Reverse if rules.seats() == 2 => {
                t!("help-dobon-with-two", skip = effect == Effect::Skip)
            }
            Effect::Skip | Effect::Reverse => t!("dobon-effect-about", effect = effect.name()),
        };
        format!("\n{} :: {what}", effect_rank(effect, rules))
    };
    let lines: String =
        Effect::ALL.into_iter().filter(|&it| rules.effects.rank(it).is_some()).map(line).collect();
    html! { if !lines.is_empty() { {section(t!("dobon-specials") + &lines, Html::default())} } }
}
