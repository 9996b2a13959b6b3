//! `#/blackjack/card`: the pocket card, with the ways to take it along.

use baize_app::blackjack::house_rules::parameters;
use baize_app::blackjack::study::jobs::DrawChart;
use baize_app::blackjack::trip::area::PLANNER;
use wasm_bindgen_futures::spawn_local;

use super::planner::{Props, use_plan};
use super::pocket_card;
use crate::blackjack::prelude::*;
use crate::blackjack::study::parts::placeholder;
use crate::shared::platform::{image, transfer};

/// Pixels of the picture to each unit of the drawing.
const SHARPNESS: u32 = 3;

#[component]
pub fn CardPage(Props { asked }: &Props) -> Html {
    let plan = use_plan(*asked);
    let work = use_job(Some(DrawChart(plan.rules)));
    let has_failed = use_local_state(|| false);
    let set_failed = has_failed.setter();
    let save = Callback::from(move |()| {
        let set_failed = set_failed.clone();
        spawn_local(async move {
            let png = image::png_of(".pocket-card", SHARPNESS).await;
            set_failed.emit(png.is_none());
            if let Some(png) = png {
                transfer::download_picture("baize-pocket-card.png", &png).await;
            }
        });
    });
    let is_drawn = work.answer.is_some();
    let chart_address = format!("#/blackjack/strategy?{}", parameters(plan.rules));
    html! {
        <div class="sheet card-page">
            <div class="stack tight screen-only">
                <p class="quiet">{t!("card-about")}</p>
                <div class="actions fill">
                    {button(t!("card-save"), save).primary().ready(is_drawn).view()}
                    {button(t!("print"), Callback::from(|()| transfer::print())).ready(is_drawn).view()}
                </div>
                {form::error(has_failed.then(|| t!("card-not-saved")))}
            </div>
            if let Some(chart) = &work.answer {
                {pocket_card::view(&plan, chart)}
            } else {
                {placeholder(&work.status)}
            }
            <div class="actions fill screen-only">
                {link("button", plan.address(&PLANNER), t!("card-change"))}
                {link("button", chart_address, t!("summary-whole-chart"))}
            </div>
        </div>
    }
}
