//! The casino's place in the shell.

use baize::blackjack::{Chips, Standard};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::method::{self, BY_INDICES};
use baize_app::blackjack::settings::{
    COACH, Coaching, GESTURES, HIDE_TOTALS, SHOW_COUNT, SHOW_EDGE, SPOT_CHECKS, STANDARD,
    WARN_FIRST,
};
use baize_app::blackjack::table::chips;

use super::counting::{switch_system, system_choice};
use super::page::CasinoPage;
use crate::blackjack::table::chips::piles;
use crate::prelude::*;
use crate::shared::widgets::emblem::emblem;
use crate::shared::widgets::setting;

impl Screen for BlackjackArea {
    fn view(practice: Self::Address) -> Html {
        html! { <CasinoPage {practice} /> }
    }

    fn emblem() -> Html {
        let pile = |class, amount| piles(class, &chips::payout(Chips::whole(amount)), 5, None);
        let cards = card::ornament("pair", "AS KH");
        emblem("two-cards", html! { <>{cards}{pile("left", 145)}{pile("right", 460)}</> })
    }

    fn settings(settings: &Handle<Settings>) -> Html {
        let coaching = |it| match it {
            Coaching::Off => t!("coach-off"),
            Coaching::Asked => t!("coach-asked"),
            Coaching::Always => t!("coach-always"),
        };
        let standard = |it| match it {
            Standard::Chart => t!("standard-chart"),
            Standard::Shoe => t!("standard-shoe"),
        };
        let coach = html! {
            <>
                {setting::segments(t!("coach"), settings, &COACH, coaching)}
                if settings.get(&COACH) != Coaching::Off {
                    {setting::segments(t!("standard"), settings, &STANDARD, standard)}
                    {setting::switch(t!("warn-first"), settings, &WARN_FIRST)}
                }
            </>
        };
        let gestures = html! {
            <>
                {setting::switch(t!("gestures"), settings, &GESTURES)}
                <p class="quiet gestures-about">{t!("gestures-about")}</p>
                {setting::switch(t!("hide-totals"), settings, &HIDE_TOTALS)}
            </>
        };
        let counting = html! {
            <>
                {system_choice(settings, method::system(settings), switch_system(settings))}
                {setting::switch(t!("count-by-indices"), settings, &BY_INDICES)}
                {setting::switch(t!("count-show"), settings, &SHOW_COUNT)}
                {setting::switch(t!("count-spot-checks"), settings, &SPOT_CHECKS)}
                {setting::switch(t!("count-show-edge"), settings, &SHOW_EDGE)}
            </>
        };
        html! {
            <>
                {setting::section(t!("settings-gestures"), gestures)}
                {setting::section(t!("settings-coaching"), coach)}
                {setting::section(t!("settings-counting"), counting)}
            </>
        }
    }
}
