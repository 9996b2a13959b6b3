//! "Does my system work?": the same trip by each betting system, side by side.

use baize::blackjack::trip::BettingSystem;
use baize_app::blackjack::trip::outlook::Outlook;

use super::answer::{amount, chance, spread};
use crate::blackjack::prelude::*;

/// `outlooks` are in the order of [`BettingSystem::ALL`].
pub fn view(outlooks: &[Outlook], has_side_bet: bool) -> Html {
    let edge = outlooks.first().map_or(0.0, |flat| flat.edge);
    html! {
        <>
            <p>{t!("trip-systems-answer", wins = edge < 0.0, edge = percent(edge.abs(), 2))}</p>
            <div class="systems">
                for (system, outlook) in BettingSystem::ALL.iter().zip(outlooks) {
                    <section>
                        <h3>{t!("trip-system", system = system.name())}</h3>
                        <p class="quiet">{t!("trip-system-about", system = system.name())}</p>
                        {spread(outlook)}
                        {figures("system-figures", of_system(outlook))}
                    </section>
                }
            </div>
            <p class="quiet">{t!("trip-systems-note", side = has_side_bet)}</p>
        </>
    }
}

fn of_system(outlook: &Outlook) -> [(String, String); 4] {
    let figures = [
        ("ahead", chance(outlook.ahead)),
        ("broke", chance(outlook.broke)),
        ("wagered", amount(outlook.wagered)),
        ("loss", amount(outlook.loss)),
    ];
    figures.map(|(figure, value)| (t!("trip-figure", figure = figure), value))
}
