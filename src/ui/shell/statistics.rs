//! `#/stats`: every game's figures.

use yew::prelude::*;

use super::pages::Page;
use crate::ui::blackjack::BlackjackStatistics;
use crate::ui::store::use_saved;
use crate::ui::widgets::panel;
use crate::ui::{dobon, rouge_et_noir};

#[component]
pub fn StatisticsPage() -> Html {
    let patience = use_saved::<rouge_et_noir::Patience>();
    let dobon = use_saved::<dobon::Dobon>();
    html! {
        <div class="sheet halves">
            <BlackjackStatistics />
            {panel(Page::RougeEtNoir.title(), rouge_et_noir::statistics(&patience.sitting))}
            {panel(Page::Dobon.title(), dobon::statistics(&dobon.sitting))}
        </div>
    }
}
