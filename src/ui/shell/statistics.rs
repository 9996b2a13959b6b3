use yew::prelude::*;

use super::pages::Page;
use crate::ui::blackjack::BlackjackStatistics;
use crate::ui::room::use_room;
use crate::ui::store::use_model;
use crate::ui::widgets::panel;
use crate::ui::{dobon, rouge_et_noir};

/// `#/stats`
#[component]
pub fn StatisticsPage() -> Html {
    let room = use_room();
    let patience = use_model::<rouge_et_noir::Patience, _>(&room.tell, || None);
    let dobon = use_model::<dobon::Dobon, _>(&room.tell, || None);
    html! {
        <div class="sheet halves">
            <BlackjackStatistics />
            {panel(Page::RougeEtNoir.title(), rouge_et_noir::statistics(&patience.sitting))}
            {panel(Page::Dobon.title(), dobon::statistics(&dobon.sitting))}
        </div>
    }
}
