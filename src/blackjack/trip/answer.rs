//! What a trip will cost, in sentences and one picture.

use baize_app::blackjack::amount::chips;
use baize_app::blackjack::trip::jobs::Figures;
use baize_app::blackjack::trip::outlook::{NOTABLE, Outlook, UNCOVERED};
use baize_app::blackjack::trip::plan::{Field, TripPlan};
use baize_app::blackjack::trip::what_if::Change;

use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::prelude::*;
use crate::shared::widgets::chart;
use crate::shared::widgets::form::Radio;

pub fn view(plan: &TripPlan, Figures { outlook, bring, trips }: &Figures, is_rough: bool) -> Html {
    let (hours, bet) = (plan.get(Field::Hours), plan.get(Field::Bet));
    let [good, bad] = [outlook.good, outlook.bad].map(|net| signed(net.to_f64(), 0));
    let table = table_name(plan.rules);
    html! {
        <>
            <h2>{t!("trip-loss", wins = outlook.loss < 0.0, loss = amount(outlook.loss.abs()))}</h2>
            <p>{t!("trip-basis", hours = hours, rounds = plan.rounds(), bet = bet, table = table)}</p>
            <div class="trip-picture">
                {chart::captioned(&t!("trip-spread", trips = *trips, rough = is_rough), spread(outlook))}
            </div>
            <ul>
                <li>{t!("trip-luck", good = good, bad = bad, most = NOTABLE - 2, all = NOTABLE)}</li>
                <li>{t!("trip-chances", ahead = chance(outlook.ahead), broke = chance(outlook.broke))}</li>
                <li><strong>{t!("trip-bring", bring = *bring, most = UNCOVERED - 1, all = UNCOVERED)}</strong></li>
            </ul>
        </>
    }
}

/// Small amounts keep their hundredths, so as not to read as nothing.
pub fn amount(chips: f64) -> String {
    number(chips, if chips.abs() < 1.0 { 2 } else { 0 })
}

/// A sample never shows that something is impossible, or certain.
pub fn chance(share: f64) -> String {
    match share {
        ..0.01 => t!("trip-under", share = percent(0.01, 0)),
        0.99.. => t!("trip-over", share = percent(0.99, 0)),
        _ => percent(share, 0),
    }
}

pub fn spread(Outlook { spread, axis, ahead, broke, .. }: &Outlook) -> Html {
    let ends = [-axis.losses, axis.wins].map(|bars| signed((bars * axis.bar_width) as f64, 0));
    let name = t!("trip-chances", ahead = chance(*ahead), broke = chance(*broke));
    chart::histogram(name, spread, axis.losses as usize, ends)
}

/// For a phone, where the answer is out of view while a slider moves.
pub fn in_brief(Figures { outlook, bring, .. }: &Figures) -> Html {
    let brief = [
        (t!("trip-figure", figure = "loss"), amount(outlook.loss)),
        (t!("trip-figure", figure = "broke"), chance(outlook.broke)),
        (t!("trip-figure", figure = "bring"), chips(*bring).text()),
    ];
    figures("status", brief)
}

/// `has_own` is whether the record holds enough moves, once that is known.
pub fn whose_play(has_own: Option<bool>, wants_own: &LocalState<bool>) -> Html {
    if has_own != Some(true) {
        return html! { <p class="trip-whose">{t!("trip-perfect-only")}</p> };
    }
    let radio = |is_own| {
        let name = t!("trip-play", own = is_own);
        let choose = wants_own.setter().reform(move |()| is_own);
        Radio { face: html! { <span>{&name}</span> }, name, checked: **wants_own == is_own, choose }
    };
    form::radios("segments", "whose".into(), t!("trip-whose"), [false, true].map(radio).into())
}

/// Each change is a button that makes it.
pub fn changes(plan: &TripPlan, changes: &[(Change, f64)], choose: &Callback<TripPlan>) -> Html {
    let row = |&(change, cost): &(Change, f64)| {
        let changed = change.made(plan);
        let face = html! {
            <>
                <span>{change.name(plan).text()}</span>
                {" "}
                <b class={(cost < 0.0).then_some("saves")}>
                    {t!("trip-cost", saves = cost < 0.0, cost = amount(cost.abs()))}
                </b>
            </>
        };
        button(String::new(), choose.reform(move |()| changed)).class("trip-change").face(face)
    };
    html! {
        <>
            <p class="quiet">{t!("trip-changes-about")}</p>
            for change in changes { {row(change).view()} }
        </>
    }
}
