//! "Where will you play?"

use baize::blackjack::Preset;
use baize_app::blackjack::house_rules::rules_name;
use baize_app::blackjack::study::venue::{self, VENUES};

use crate::blackjack::prelude::*;

/// The question as it is first put. It stays until the page is left, unless it is skipped.
#[hook]
pub fn use_question() -> Option<Html> {
    let settings = use_shell().settings.clone();
    let is_open = use_local_state(|| venue::is_unasked(&settings));
    let is_unasked = venue::is_unasked(&settings);
    let skip = button(t!("venue-skip"), settings.sends(venue::choose(None)))
        .then(&is_open.setter().reform(|()| false));
    is_open.then(|| {
        html! {
            <section class="panel venue">
                {choice(&settings)}
                <p class="quiet">{t!("venue-about")}</p>
                if is_unasked {
                    {skip.class("text-button").view()}
                }
            </section>
        }
    })
}

pub fn choice(settings: &Handle<Settings>) -> Html {
    let venues: Vec<_> = [None].into_iter().chain(VENUES.map(Some)).collect();
    let name = |venue: Option<Preset>| match venue {
        Some(venue) => rules_name(venue.rules()).text(),
        None => t!("venue-own"),
    };
    form::choice(
        t!("venue"),
        &venues,
        name,
        venue::of(settings),
        settings.send.reform(venue::choose),
    )
}
