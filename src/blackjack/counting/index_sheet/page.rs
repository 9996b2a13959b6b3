//! `#/blackjack/indices`: asks for the sheet, and lays out its parts.

use baize::blackjack::Indices;
use baize::blackjack::counting::Sheet;
use baize_app::blackjack::counting::lab::sheets::{SHEET_JOB, Sheets, unranked};
use baize_app::blackjack::counting::plan::Plan;
use baize_app::blackjack::counting::plans::Plans;
use baize_app::blackjack::house_rules;
use baize_app::blackjack::method::{self, BY_INDICES};
use baize_app::blackjack::study::jobs::{DeriveIndices, DrawChart};

use super::system::{TagsDialog, correlations};
use super::{printed, ranking};
use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::casino::rule_words::rules_summary;
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_usual_rules;
use crate::blackjack::study::parts::{placeholder, rules_dialog};
use crate::shared::platform::queue::Status;
use crate::shared::platform::worker::use_kept_job;
use crate::shared::platform::{location, transfer};
use crate::shared::schedule::use_due;
use crate::shared::widgets::setting;

/// So few plays, with a short chart, leave room on the paper for larger type.
const MOST_IN_LARGE_TYPE: usize = 48;

/// What the address asks for, in place of the player's own.
#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Props {
    pub rules: Option<Rules>,
    pub system: Option<System>,
}

fn go_to(Props { rules, system }: Props) {
    let parameters =
        [system.map(|system| format!("system={system}")), rules.map(house_rules::parameters)];
    let query = parameters.into_iter().flatten().collect::<Vec<_>>().join("&");
    let separator = if query.is_empty() { "" } else { "?" };
    location::go(&format!("#/blackjack/indices{separator}{query}"));
}

#[component]
pub fn IndexSheetPage(&asked: &Props) -> Html {
    let shell = use_shell();
    let table = asked.rules.unwrap_or(use_usual_rules());
    let declined = parts::use_declined();
    let rules = table.without_limits();
    let system = asked.system.unwrap_or(method::system(&shell.settings));
    let method = Method::of_system(&shell.settings, system);
    let plays = method.plays();
    let plans = use_idle::<Plans>();

    let sheets = use_saved::<Sheets>();
    let status =
        use_due(None, &sheets.send, |_| sheets.due_for(rules, system)).job_status(SHEET_JOB);
    let sheet = sheets.find(rules, system);
    let chart = use_kept_job(Some(DrawChart(rules))).answer;
    let others = sheet.as_ref().map_or(Plays::NONE, |sheet| unranked(sheet, &plays));
    let job = (others != Plays::NONE).then(|| DeriveIndices(rules, Method::new(system, &others)));
    let derived = use_kept_job(job).answer;
    let other_indices = if others == Plays::NONE { Some(Rc::default()) } else { derived };

    let switch = switch_system(&shell.settings);
    let choose = Callback::from(move |system| {
        switch.emit(system);
        go_to(Props { system: None, ..asked });
    });
    let show_rules = Callback::from(move |rules| go_to(Props { rules: Some(rules), ..asked }));
    let ranked = match &sheet {
        Some(sheet) => ranked_plays(&shell, &rules, &method, sheet, other_indices.as_deref()),
        None => waiting(&status),
    };
    let paper = sheet.as_ref().zip(chart).zip(other_indices).map(|((sheet, chart), others)| {
        let ticked = ranking::ticked(sheet, &plays).map(|ranked| ranked.index);
        printed::view(&chart, &table, ticked.chain(others.all().iter().copied()).collect())
    });
    let print = match paper {
        Some(_) => Callback::from(|()| transfer::print()),
        None => shell.tell.reform(|()| Cue::Toast(msg!("indices-not-ready"))),
    };
    let title =
        t!("indices-title", system = system_name(&system), rules = parts::table_name(rules));
    let is_short = plays.all().len() <= MOST_IN_LARGE_TYPE && rules.longest_play() == 2;
    html! {
        <div class={classes!("sheet", "two", "counting-page", "indices", is_short.then_some("short"))}>
            <div class="sheet-head">
                <h2>{title}</h2>
                <div class="actions screen-only">
                    {button(t!("change-rules"), shell.open(Panel::Rules)).view()}
                    {button(t!("print"), print).enabled(paper.is_some()).view()}
                </div>
            </div>
            <div class="stack aside">
                if asked.rules.is_none() {
                    {declined}
                }
                {about_system(&shell, system, rules.decks, sheet.as_deref(), &choose)}
                {bets(&plans.to_bet_by(table, &method), &table)}
            </div>
            <div class="screen-only">{panel(t!("indices-plays"), ranked)}</div>
            if let Some(paper) = paper {
                {paper}
            } else {
                <p class="print-only">{t!("indices-not-ready")}</p>
            }
            {parts::footer("indices")}
            {rules_dialog(&shell, table, show_rules)}
            if shell.panel == Some(Panel::Game) {
                <TagsDialog {system} {choose} />
            }
        </div>
    }
}

fn about_system(
    shell: &Shell,
    system: System,
    decks: u8,
    sheet: Option<&Sheet>,
    choose: &Callback<System>,
) -> Html {
    let name = system_name(&system).text();
    let adopt = button(t!("system-adopt", system = name), choose.reform(move |()| system));
    let content = html! {
        <div class="stack tight">
            <div class="screen-only">{system_choice(&shell.settings, system, choose.clone())}</div>
            {parts::system(&system, decks)}
            <div class="actions fill screen-only">
                if system != method::system(&shell.settings) {
                    {adopt.primary().view()}
                }
                {button(t!("system-edit"), shell.open(Panel::Game)).view()}
            </div>
            if let Some(sheet) = sheet {
                {correlations(sheet, &system)}
            }
        </div>
    };
    panel(name, content)
}

/// By the first of the plans that suits the table. The last is the common ramp, which does.
fn bets(plans: &[Plan], table: &Rules) -> Html {
    let usual = plans.len() - 1;
    let chosen = plans.iter().position(|plan| plan.suits(table)).unwrap_or(usual);
    let plan = &plans[chosen];
    let content = html! {
        <div class="stack tight">
            {parts::ramp(plan)}
            <p class="quiet">
                {t!("indices-bets-from", usual = chosen == usual, plan = parts::plan_name(plan))}
            </p>
            if chosen == usual && usual > 0 {
                <p class="quiet screen-only">
                    {t!("indices-other-plan", plan = parts::plan_name(&plans[0]))}
                </p>
            }
            <p class="quiet screen-only">{rules_summary(table)}</p>
        </div>
    };
    panel(t!("lab-bets"), content)
}

fn ranked_plays(
    shell: &Shell,
    rules: &Rules,
    method: &Method,
    sheet: &Sheet,
    other_indices: Option<&Indices>,
) -> Html {
    let system = method.system;
    let plays = method.plays();
    let settings = shell.settings.clone();
    let tick = Callback::from(move |plays: Plays| {
        settings.send.emit(method::tick(&settings, system, &plays));
        settings.send.emit(BY_INDICES.to(true));
    });
    html! {
        <div class="stack tight">
            {ranking::sets(sheet, &plays, &tick)}
            {ranking::leftovers(sheet, &plays, other_indices, &tick)}
            {setting::switch(t!("count-by-indices"), &shell.settings, &BY_INDICES)}
            if rules.shuffle_at == 0 {
                <p class="error">{t!("count-shuffled")}</p>
            }
            <p class="quiet">{t!("indices-about", balanced = system.is_balanced())}</p>
            if rules.offers(Move::Surrender) {
                <p class="quiet">{t!("indices-surrender")}</p>
            }
            {ranking::list(sheet, &plays, &tick)}
        </div>
    }
}

fn waiting(status: &Status) -> Html {
    if status.failed() {
        return placeholder(status);
    }
    html! {
        <div class="stack waiting">
            <p class="quiet">{t!("indices-working")}</p>
            {parts::progress(if let Status::Partly(done) = *status { done } else { 0.0 })}
        </div>
    }
}
