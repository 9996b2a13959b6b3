//! What only paper shows: the chart, and the ticked plays in its order.

use baize::blackjack::Index;
use baize_app::blackjack::counting::systems::play_name;
use baize_app::blackjack::study::cells::{Band, card_label};

use crate::blackjack::casino::rule_words::rules_summary;
use crate::blackjack::prelude::*;
use crate::blackjack::study::grid::{further_grids, grids};
use crate::blackjack::study::strategy::legend;

pub fn view(chart: &Chart, rules: &Rules, mut ticked: Vec<Index>) -> Html {
    // The ace comes after the ten.
    ticked.sort_by_key(|index| (index.row, (index.up + 8) % 10));
    html! {
        <div class="print-only">
            {grids(chart, rules, None, &Callback::noop())}
            {further_grids(chart, rules, &Callback::noop())}
            {legend(rules)}
            <ul class="printed-plays">
                for index in &ticked {
                    {line(index)}
                }
            </ul>
            <p class="quiet">{format!("{} {}", t!("indices-key"), rules_summary(rules))}</p>
        </div>
    }
}

fn line(index: &Index) -> Html {
    let count = signed(index.count.into(), 0);
    let (hand, rule) = match index.row {
        Some(row) => (
            format!(
                "{} × {}",
                Band { rows: vec![row], kind: HandKind::PLAIN }.label(),
                card_label(index.up)
            ),
            format!("{} ≥ {count} / {}", index.above.letter(), index.below.letter()),
        ),
        None => (play_name(None, index.up).text(), format!("≥ {count}")),
    };
    html! { <li><span>{hand}</span><b>{rule}</b></li> }
}
