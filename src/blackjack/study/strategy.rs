//! `#/blackjack/strategy`: the chart for the table's rules, or for those in the address.

use baize_app::blackjack::house_rules;
use baize_app::blackjack::odds::ValueRound;
use baize_app::blackjack::study::cells::{Band, in_words, kind_name, moves_on, row_name};
use baize_app::blackjack::study::jobs::DrawChart;

use super::grid::{Shade, further_grids, grids};
use super::hooks::use_studied_rules;
use super::parts::{placeholder, rules_dialog};
use crate::blackjack::casino::bars::bars;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::casino::rule_words::{house_edge, rules_summary};
use crate::blackjack::prelude::*;
use crate::shared::platform::{location, transfer};

const EXAMPLE_BET: Chips = Chips::whole(100);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Option<Rules>,
}

#[component]
pub fn StrategyPage(Props { rules }: &Props) -> Html {
    let shell = use_shell();
    let own_rules = use_studied_rules();
    let rules = rules.unwrap_or(own_rules);
    let work = use_job(Some(DrawChart(rules)));
    let edge = house_edge(&use_job(Some(ValueRound::from_full_shoe(rules))));
    let open_cell = use_local_state(|| None);
    let open = open_cell.setter().reform(Some);
    let print = button(t!("print"), Callback::from(|()| transfer::print()));
    let show_rules = Callback::from(|rules| {
        location::go(&format!("#/blackjack/strategy?{}", house_rules::parameters(rules)));
    });
    html! {
        <div class="sheet strategy">
            <div class="sheet-head">
                <div>
                    <h2>{t!("strategy-title", rules = table_name(rules))}</h2>
                    {edge}
                </div>
                <div class="actions screen-only">
                    {button(t!("change-rules"), shell.open(Panel::Rules)).view()}
                    {print.ready(work.answer.is_some()).view()}
                </div>
            </div>
            if let Some(chart) = &work.answer {
                {legend(&rules)}
                {grids(chart, &rules, None, &open)}
                if rules.offers(Move::PlayOn) {
                    <p class="quiet">{t!("strategy-early")}</p>
                }
                {further_grids(chart, &rules, &open)}
                <p class="quiet">{t!("strategy-footnote")}</p>
                <p class="quiet">{rules_summary(&rules)}</p>
                {cell_dialog(chart, None, &open_cell)}
            } else {
                {placeholder(&work.status)}
            }
            {rules_dialog(&shell, rules, show_rules)}
        </div>
    }
}

pub fn legend(rules: &Rules) -> Html {
    let plays = [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender];
    html! {
        <ul class="legend">
            for play in plays.into_iter().filter(|&play| rules.offers(play)) {
                <li>
                    <span class="cell" data-move={play.letter().to_string()}>{play.letter()}</span>
                    {move_name(play).text()}
                </li>
            }
            if rules.variant.has_tokens() {
                <li><span class="cell free" data-move="D">{"D"}</span>{t!("free")}</li>
            }
            if rules.offers(Move::Double) {
                <li class="quiet">{t!("strategy-fallback")}</li>
            }
            <li class="quiet screen-only">{t!("strategy-hint")}</li>
        </ul>
    }
}

/// While a cell is open, what each move is worth there, for every row of its band.
pub fn cell_dialog(
    chart: &Chart,
    shade: Shade,
    open_cell: &LocalState<Option<(Band, u8)>>,
) -> Html {
    let Some((ref band, up)) = **open_cell else { return Html::default() };
    let content = html! {
        <div class="stack">
            <p class="advice">{in_words(&moves_on(band.kind, chart, band.rows[0], up)).text()}</p>
            <p class="quiet">{t!("strategy-values", bet = EXAMPLE_BET)}</p>
            for &row in &band.rows {
                if band.rows.len() > 1 {
                    <h3>{row_name(row).text()}</h3>
                }
                {values(chart, band.kind, row, up)}
            }
            if let Some(shading) = shade.and_then(|shade| shade(band.rows[0], up)) {
                <p class="edge">{shading.words}</p>
            }
        </div>
    };
    dialog(band.cell_name(up).text(), open_cell.setter().reform(|()| None), content, vec![])
}

fn values(chart: &Chart, kind: HandKind, row: Row, up: u8) -> Html {
    let values = chart.cell_as(kind, row, up).map_or(&[][..], |cell| cell.values());
    let exceptions = chart.kinds().iter().filter_map(|&other| {
        Some((kind_name(other, true), move_name(chart.exception(other, row, up)?)))
    });
    html! {
        <>
            {bars(values, chart.choose_as(kind, row, up, |_| true), EXAMPLE_BET)}
            if kind == HandKind::PLAIN {
                for (other, play) in exceptions {
                    <p class="edge">{t!("strategy-of-kind", kind = other, play = play)}</p>
                }
            }
        </>
    }
}
