//! A result's row of marks, the streak, and a hand beside the card that it faced.

use baize::cards::Card;
use baize_app::shared::clock::Time;
use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::summary::{Mark, Summary};
use yew::prelude::*;

use crate::shared::widgets::card::fan;
use crate::shared::widgets::{Together, group, icon, pictured, text, wrap};

pub fn row(summary: &Summary) -> Html {
    let look = |mark: &Mark| match mark {
        Mark::Good => ("good", "done"),
        Mark::Bad => ("bad", "close"),
        Mark::Even => ("even", "even"),
        Mark::Undo => ("even", "undo"),
        Mark::Aid => ("even", "coach"),
    };
    let names: Vec<String> =
        summary.marks.iter().map(|it| t!("mark-name", mark = look(it).1)).collect();
    let marks = summary.marks.iter().map(look).map(|(class, name)| wrap("span", class, icon(name)));
    pictured("marks", names.join(", "), marks.together())
}

/// None while there is no streak.
pub fn streak(calendar: &Calendar, now: Time) -> Option<Html> {
    let days = Some(calendar.streak(now)).filter(|&it| it > 0)?;
    Some(text("p", "kept", t!("streak", days = days)))
}

pub fn position(hand: &[Card], faced: Card) -> Html {
    group("div", "position", [fan(hand), text("span", "quiet", t!("against")), fan(&[faced])])
}
