//! `#/blackjack/strategy`: the chart for the table's rules, or for those in the address.

use baize::blackjack::{Chart, Chips, Move, Rules};
use baize_app::blackjack::casino::jobs::ValueRound;
use baize_app::blackjack::house::{self, House};
use baize_app::blackjack::study::cells::{Band, in_words, moves_on, row_name};
use baize_app::blackjack::study::jobs::DrawChart;
use baize_app::blackjack::table::narration::move_name;
use yew::prelude::*;

use super::grid::{grids, longer_grids};
use super::table_rules::use_table_rules;
use super::waiting::placeholder;
use crate::blackjack::casino::bars::bars;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::casino::rule_words::{house_edge, rules_summary};
use crate::blackjack::casino::rules_dialog::RulesDialog;
use crate::shared::hooks::use_draft;
use crate::shared::platform::worker::use_job;
use crate::shared::platform::{location, transfer};
use crate::shared::room::{Panel, use_room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{group, maybe, text};

const EXAMPLE_BET: Chips = Chips::whole(100);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Option<Rules>,
}

#[component]
pub fn StrategyPage(Props { rules }: &Props) -> Html {
    let room = use_room();
    let own_rules = use_table_rules();
    let rules = rules.unwrap_or(own_rules);
    let work = use_job(Some(DrawChart(rules)));
    let edge = house_edge(&use_job(Some(ValueRound::from_full_shoe(rules))));
    let opened = use_draft(|| None::<(Band, u8)>);
    let open = opened.setter();

    let content = work.answer.as_ref().map_or_else(
        || placeholder(&work.status),
        |chart| {
            html! {
                <>
                    {legend(&rules)}
                    {grids(chart, None, &open.reform(Some))}
                    {maybe(rules.offers(Move::PlayOn).then(|| text("p", "quiet", t!("strategy-early"))))}
                    {longer_grids(chart, &rules, &open.reform(Some))}
                    {text("p", "quiet", t!("strategy-footnote"))}
                    {text("p", "quiet", rules_summary(&rules))}
                    {opened.as_ref().map(|(band, up)| values(chart, band, *up, None, open.reform(|()| None)))}
                </>
            }
        },
    );
    let print = work.answer.is_some().then(|| Callback::from(|()| transfer::print()));
    let actions = [
        button(t!("change-rules"), room.open(Panel::Rules)).view(),
        button(t!("print"), print.unwrap_or_default()).enabled(work.answer.is_some()).view(),
    ];
    let title = text("h2", "", t!("strategy-title", rules = table_name(rules)));
    let head = [group("div", "", [title, edge]), group("div", "actions screen-only", actions)];
    let show = Callback::from(|it: House| {
        location::go(&format!("#/blackjack/strategy?{}", house::parameters(it.rules)))
    });
    html! {
        <div class="sheet strategy">
            {group("div", "sheet-head", head)}
            {content}
            if room.panel == Some(Panel::Rules) {
                <RulesDialog house={House::plain(rules)} apply={show} note={t!("strategy-rules-note")} />
            }
        </div>
    }
}

pub fn legend(rules: &Rules) -> Html {
    let plays = [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender];
    let entries = plays.into_iter().filter(|&play| rules.offers(play)).map(|play| {
        let letter = play.letter().to_string();
        let sample = html! { <span class="cell" data-move={letter.clone()}>{letter}</span> };
        group("li", "", [sample, move_name(play).text().into()])
    });
    let fallback = rules.offers(Move::Double).then(|| text("li", "quiet", t!("strategy-fallback")));
    group(
        "ul",
        "legend",
        entries.chain(fallback).chain([text("li", "quiet screen-only", t!("strategy-hint"))]),
    )
}

/// What each move is worth, for every row of the band.
pub fn values(
    chart: &Chart,
    band: &Band,
    up: u8,
    note: Option<String>,
    close: Callback<()>,
) -> Html {
    let cards = band.cards;
    let rows = band.rows.iter().flat_map(|&row| {
        let values = chart.cell_for(cards, row, up).map_or(&[][..], |cell| cell.values());
        let name = (band.rows.len() > 1).then(|| text("h3", "", row_name(row).text()));
        let longer = (3..=chart.longest()).filter(|_| cards == 2).filter_map(move |cards| {
            let play = move_name(chart.exception(cards, row, up)?);
            Some(text("p", "edge", t!("strategy-on-cards", cards = cards, play = play)))
        });
        let best = chart.choose_for(cards, row, up, |_| true);
        name.into_iter().chain([bars(values, best, EXAMPLE_BET)]).chain(longer)
    });
    let content = [
        text("p", "advice", in_words(&moves_on(cards, chart, band.rows[0], up)).text()),
        text("p", "quiet", t!("strategy-values", bet = EXAMPLE_BET)),
    ];
    let content = content.into_iter().chain(rows).chain(note.map(|note| text("p", "edge", note)));
    dialog(band.cell_name(up).text(), close, group("div", "stack", content), vec![])
}
