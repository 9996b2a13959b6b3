//! A result's row of marks, the streak, and a hand beside the card that it faced.

use baize::cards::Card;
use baize_app::shared::clock::Time;
use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::{Mark, Summary};

use crate::prelude::*;
use crate::shared::widgets::card::fan;

pub fn row(summary: &Summary) -> Html {
    let looks = summary.marks.iter().map(|mark| match mark {
        Mark::Good => ("good", "done"),
        Mark::Bad => ("bad", "close"),
        Mark::Even => ("even", "even"),
        Mark::Undo => ("even", "undo"),
        Mark::Aid => ("even", "coach"),
    });
    let names: Vec<String> = looks.clone().map(|(_, name)| t!("mark-name", mark = name)).collect();
    html! {
        <div class="marks" role="img" aria-label={names.join(", ")}>
            for (class, name) in looks { <span {class}>{icon(name)}</span> }
        </div>
    }
}

pub fn streak(calendar: &Calendar, now: Time) -> Html {
    let days = calendar.streak(now);
    html! { if days > 0 { <p class="note-badge">{t!("streak", days = days)}</p> } }
}

pub fn position(hand: &[Card], faced: Card) -> Html {
    html! {
        <div class="position">
            {fan(hand)}<span class="quiet">{t!("against")}</span>{fan(&[faced])}
        </div>
    }
}
