//! `#/blackjack/indices`: the count at which each play changes, for some rules and a system.

use std::rc::Rc;

use baize::blackjack::counting::{Plays, Sheet, System};
use baize::blackjack::{Chart, Index, Indices, Move, Rules};
use baize_app::blackjack::counting::lab::jobs::DeriveSheet;
use baize_app::blackjack::counting::lab::plan::Plan;
use baize_app::blackjack::counting::lab::plans::Plans;
use baize_app::blackjack::counting::lab::sheets::{KeptSheet, Sheets, unranked};
use baize_app::blackjack::counting::lab::systems;
use baize_app::blackjack::house::{self, House};
use baize_app::blackjack::method::{self, BY_INDICES, Method, system_name};
use baize_app::blackjack::study::cells::{Band, card_label};
use baize_app::blackjack::study::jobs::{DeriveIndices, DrawChart};
use baize_app::shared::cue::Cue;
use baize_app::shared::job::JobRequest;
use yew::prelude::*;

use super::system::{self, TagsDialog};
use super::{parts, ranking};
use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::casino::rule_words::rules_summary;
use crate::blackjack::casino::rules_dialog::RulesDialog;
use crate::blackjack::study::grid::{grids, longer_grids};
use crate::blackjack::study::strategy::legend;
use crate::blackjack::study::table_rules::use_table_rules;
use crate::blackjack::study::waiting::placeholder;
use crate::shared::platform::intl::signed;
use crate::shared::platform::queue::Status;
use crate::shared::platform::worker::{use_errand, use_kept_job};
use crate::shared::platform::{location, transfer};
use crate::shared::room::{Panel, use_room};
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{group, maybe, panel, setting, text, wrap};

const PRINTED_LARGE: usize = 48;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Option<Rules>,
    pub system: Option<System>,
}

fn address(rules: Option<Rules>, system: Option<System>) -> String {
    let parameters = [system.map(|it| format!("system={it}")), rules.map(house::parameters)];
    let query = parameters.into_iter().flatten().collect::<Vec<_>>().join("&");
    format!("#/blackjack/indices{}{query}", if query.is_empty() { "" } else { "?" })
}

#[component]
pub fn IndicesPage(&Props { rules: asked_rules, system: asked_system }: &Props) -> Html {
    let (room, own_rules) = (use_room(), use_table_rules());
    let (sheets, plans) = (use_saved::<Sheets>(), use_saved::<Plans>());
    let own = Method::of(&room.settings);
    let (table, system) = (asked_rules.unwrap_or(own_rules), asked_system.unwrap_or(own.system));
    let method = Method::of_system(&room.settings, system);
    let (rules, plays) = (table.without_limits(), method.plays());
    let sheet = sheets.find(rules, system);
    let keep = move |sheet: Sheet| KeptSheet::new(rules, system, sheet.into());
    let status = use_errand(
        sheet.is_none().then(|| JobRequest::new(&DeriveSheet(rules, system), keep)),
        &sheets.send,
    );
    let chart = use_kept_job(Some(DrawChart(rules))).answer;
    let others = sheet.as_ref().map(|it| unranked(it, &plays)).filter(|it| *it != Plays::NONE);
    let asked = others.as_ref().map(|it| DeriveIndices(rules, Method::new(system, it)));
    let other_indices = use_kept_job(asked).answer.or_else(|| others.is_none().then(Rc::default));

    let switch = switch_system(&room.settings);
    let choose = Callback::from(move |system| {
        switch.emit(system);
        location::go(&address(asked_rules, None));
    });
    let settings = room.settings.clone();
    let tick = Callback::from(move |plays: Plays| {
        settings.send.emit(method::tick(&settings, system, &plays));
        settings.send.emit(BY_INDICES.to(true));
    });
    let adopt = (system != own.system).then(|| {
        button(t!("system-adopt", system = system_name(&system)), choose.reform(move |()| system))
            .primary()
            .view()
    });
    let buttons = [maybe(adopt), button(t!("system-own"), room.open(Panel::Game)).view()];
    let about = [
        wrap("div", "screen-only", system_choice(&room.settings, system, choose.clone())),
        system::tags(&system),
        text("p", "", systems::nature(&system, rules.decks).text()),
        group("div", "actions fill screen-only", buttons),
        maybe(sheet.as_ref().map(|it| system::qualities(it, &system))),
    ];
    let side = [
        panel(system_name(&system).text(), group("div", "stack tight", about)),
        bets(&plans.to_bet_by(table, &method), &table),
    ];

    let ranked = match (&sheet, &status) {
        (Some(sheet), _) => {
            let coach = setting::switch(t!("count-by-indices"), &room.settings, &BY_INDICES);
            let parts = [
                ranking::choices(sheet, &plays, &tick),
                ranking::leftovers(sheet, &plays, other_indices.as_deref(), &tick),
                coach,
                maybe((rules.shuffle_at == 0).then(|| text("p", "error", t!("count-shuffled")))),
                text("p", "quiet", t!("indices-about", balanced = system.is_balanced())),
                maybe(
                    rules
                        .offers(Move::Surrender)
                        .then(|| text("p", "quiet", t!("indices-surrender"))),
                ),
                ranking::list(sheet, &plays, &tick),
            ];
            group("div", "stack tight", parts)
        }
        (None, status) if status.failed() => placeholder(status),
        (None, status) => {
            let done = if let Status::Partly(done) = status { *done } else { 0.0 };
            group(
                "div",
                "stack waiting",
                [text("p", "quiet", t!("indices-working")), parts::progress(done)],
            )
        }
    };
    let (print, paper) = match (&sheet, &chart, &other_indices) {
        (Some(sheet), Some(chart), Some(others)) => (
            button(t!("print"), Callback::from(|()| transfer::print())),
            printed(sheet, &plays, others, chart, &table),
        ),
        _ => (
            button(t!("print"), room.tell.reform(|()| Cue::Remark(msg!("indices-not-ready"))))
                .enabled(false),
            text("p", "print-only", t!("indices-not-ready")),
        ),
    };
    let actions = [button(t!("change-rules"), room.open(Panel::Rules)).view(), print.view()];
    let title =
        t!("indices-title", system = system_name(&system), rules = parts::table_name(rules));
    let head = [text("h2", "", title), group("div", "actions screen-only", actions)];
    let show =
        Callback::from(move |it: House| location::go(&address(Some(it.rules), asked_system)));
    // Few plays and a short chart leave room on the paper for larger type.
    let is_short = plays.all().len() <= PRINTED_LARGE && rules.longest_play() == 2;
    html! {
        <div class={classes!("sheet", "two", "workshop", "indices", is_short.then_some("short"))}>
            {group("div", "sheet-head", head)}
            {group("div", "stack aside", side)}
            {wrap("div", "screen-only", panel(t!("indices-plays"), ranked))}
            {paper}
            {parts::foot("indices")}
            if room.panel == Some(Panel::Rules) {
                <RulesDialog house={House::plain(table)} apply={show} note={t!("strategy-rules-note")} />
            } else if room.panel == Some(Panel::Game) {
                <TagsDialog {system} {choose} />
            }
        </div>
    }
}

/// By the first of the plans that suits the table. The last is the common ramp, which does.
fn bets(plans: &[Plan], table: &Rules) -> Html {
    let usual = plans.len() - 1;
    let place = plans.iter().position(|it| it.suits(table)).unwrap_or(usual);
    let (plan, is_usual) = (&plans[place], place == usual);
    let passed_over = (is_usual && usual > 0).then(|| {
        let words = t!("indices-other-plan", plan = parts::plan_name(&plans[0]));
        text("p", "quiet screen-only", words)
    });
    let parts = [
        parts::ramp(plan),
        text(
            "p",
            "quiet",
            t!("indices-bets-from", usual = is_usual, plan = parts::plan_name(plan)),
        ),
        maybe(passed_over),
        text("p", "quiet screen-only", rules_summary(table)),
    ];
    panel(t!("lab-bets"), group("div", "stack tight", parts))
}

/// What only paper shows: the chart, and in its order the ticked plays, the `unranked` among them.
fn printed(sheet: &Sheet, plays: &Plays, unranked: &Indices, chart: &Chart, rules: &Rules) -> Html {
    let mut ticked: Vec<&Index> =
        ranking::ticked(sheet, plays).map(|it| &it.index).chain(unranked.all()).collect();
    ticked.sort_by_key(|it| (it.row, (it.up + 8) % 10));
    let line = |index: &Index| {
        let hand = |row| {
            format!("{} × {}", Band { rows: vec![row], cards: 2 }.label(), card_label(index.up))
        };
        let (count, name) =
            (signed(index.count.into(), 0), || systems::play_name(&index.play()).text());
        let rule = match index.row {
            Some(_) => format!("{} ≥ {count} / {}", index.above.letter(), index.below.letter()),
            None => format!("≥ {count}"),
        };
        group("li", "", [text("span", "", index.row.map_or_else(name, hand)), text("b", "", rule)])
    };
    let parts = [
        grids(chart, None, &Callback::noop()),
        longer_grids(chart, rules, &Callback::noop()),
        legend(rules),
        group("ul", "printed-plays", ticked.into_iter().map(line)),
        text("p", "quiet", format!("{} {}", t!("indices-key"), rules_summary(rules))),
    ];
    group("div", "print-only", parts)
}
