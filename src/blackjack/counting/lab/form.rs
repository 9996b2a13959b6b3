//! The lab's form: the table, the system and the money, with all else folded away.

use baize::blackjack::{Round, Rule};
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::lab::model::Action;
use baize_app::blackjack::counting::plan::{CAUTIONS, CHIPS, Field};
use baize_app::blackjack::counting::ramp;

use super::page::LabHandle;
use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::casino::rule_field;
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;

pub fn entry(lab: &LabHandle, field: Field, submit: &Callback<()>) -> Html {
    let shown = match lab.form.typed(field) {
        Some(typed) => typed.to_owned(),
        None => number(lab.form.draft.get(field) as f64, 0),
    };
    let set = lab.edits(move |text| Edit::Number(field, text));
    form::entry(field.label().text(), &shown, "numeric", set, submit)
}

pub fn view(shell: &Shell, lab: &LabHandle, own_rules: Rules) -> Html {
    let plan = &lab.form.draft;
    let run = lab.send.reform(|()| Action::Start);
    let use_own_table = lab.edits(move |()| Edit::Rules(own_rules));
    let fields = html! {
        <div>
            {parts::other_table(&lab.current.plan, &own_rules, Some(use_own_table))}
            <div class="field">
                <span>{parts::table_name(plan.rules)}</span>
                {button(t!("change-rules"), shell.open(Panel::Rules)).view()}
            </div>
            {system(shell, lab)}
            for field in [Field::Bankroll, Field::Least, Field::Most] {
                {entry(lab, field, &run)}
            }
            {parts::rules_list(&plan.rules)}
            {fold(t!("lab-more"), false, more_options(shell, lab, &run))}
            {form::error(lab.form.error.as_ref().map(Translate::text))}
            {button(t!("lab-run"), run.clone()).class("button wide").view()}
        </div>
    };
    panel(t!("lab-plan"), fields)
}

/// A shared plan's system is its own. Any other is the player's choice for every page.
fn system(shell: &Shell, lab: &LabHandle) -> Html {
    let in_plan = lab.edits(Edit::System);
    let everywhere =
        if lab.is_shared() { Callback::noop() } else { switch_system(&shell.settings) };
    let choose = Callback::from(move |system| {
        in_plan.emit(system);
        everywhere.emit(system);
    });
    system_choice(&shell.settings, lab.form.draft.method.system, choose)
}

fn more_options(shell: &Shell, lab: &LabHandle, run: &Callback<()>) -> Html {
    let plan = &lab.form.draft;
    let seats: Vec<u8> = (1..=Round::MAX_SEATS as u8).collect();
    let players = |players: u8| count(players.into());
    let set_players = lab.edits(Edit::Players);
    let chips = CHIPS.map(|(_, chip)| chip);
    let cautions = CAUTIONS.map(|(_, caution)| caution);
    let set_caution = lab.edits(Edit::Caution);
    let name = |caution: u8| t!("lab-caution-name", caution = caution);
    html! {
        <div>
            {rule_field::field(Rule::ShuffleAt, plan.rules, lab.edits(Edit::Rules))}
            {form::choice(t!("lab-players"), &seats, players, plan.players, set_players)}
            {form::choice(t!("lab-chip"), &chips, count, plan.chip, lab.edits(Edit::Chip))}
            {plays(shell, lab)}
            {two_hands(lab)}
            {form::switch(t!("lab-sits-out"), plan.sits_out, lab.edits(Edit::SitsOut))}
            {form::choice(t!("lab-caution"), &cautions, name, plan.caution, set_caution)}
            {entry(lab, Field::Rounds, run)}
            {entry(lab, Field::Seed, run)}
        </div>
    }
}

fn plays(shell: &Shell, lab: &LabHandle) -> Html {
    let current = lab.form.draft.method.plays();
    let ticked = Method::of(&shell.settings).plays();
    let mut offered = vec![Plays::default(), Plays::NONE];
    let mut names = vec![t!("indices-usual"), t!("indices-none")];
    for plays in [&ticked, &current] {
        if !offered.contains(plays) {
            names.push(t!("lab-plays-own", count = plays.all().len(), ticked = *plays == ticked));
            offered.push(plays.clone());
        }
    }
    let chosen = offered.iter().position(|plays| *plays == current).unwrap_or(0);
    let choose = lab.edits(move |index: usize| Edit::Plays(offered[index].clone()));
    form::select(t!("indices-plays"), names, chosen, choose)
}

fn two_hands(lab: &LabHandle) -> Html {
    let plan = &lab.form.draft;
    let buckets = plan.buckets();
    let choices: Vec<_> = [None].into_iter().chain(buckets.all().map(Some)).collect();
    let name = |first: Option<usize>| match first {
        Some(first) => ramp::counts(&buckets, first..buckets.all().end).text(),
        None => t!("lab-never"),
    };
    form::choice(t!("lab-two-hands"), &choices, name, plan.two_hands, lab.edits(Edit::TwoHands))
}
