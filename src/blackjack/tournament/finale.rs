//! The end of a tournament: the winner, the stars, the review and the standings.

use baize_app::blackjack::tournament::model::{REVIEW_JOB, Tournament};
use baize_app::blackjack::tournament::stars::Stars;
use baize_app::blackjack::tournament::stops::Stop;
use baize_app::shared::avatar::Reaction;

use super::{ladder, pictures, standings};
use crate::prelude::*;
use crate::shared::live::LiveControls;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::portrait::avatar_badge;

const MISTAKES_NAMED: usize = 3;

pub const CIRCUIT: &str = "#/blackjack/circuit";

/// What the page around a tournament adds to it.
#[derive(Clone, PartialEq)]
pub struct Choices {
    pub stop: Option<&'static Stop>,
    /// Those of the stop, from every try.
    pub stars: Option<Stars>,
    /// Gives the tournament up: a party changes its players, and any other starts over.
    pub leave: Callback<()>,
    pub live: Option<LiveControls>,
}

impl Choices {
    /// The stop that winning here has opened.
    pub fn next_stop(&self, game: &Tournament) -> Option<&'static Stop> {
        self.stop?.next().filter(|_| game.is_won_by_a_person())
    }
}

pub fn view(
    game: &Handle<Tournament>,
    choices: &Choices,
    settings: &Settings,
    again: Button,
) -> Html {
    let standings = game.standings();
    let avatars = game.avatars(settings);
    let own = game.terms().own_seat();
    let is_won = game.is_won_by_a_person();
    let is_champion = is_won && choices.stop.is_some_and(|stop| stop.next().is_none());
    html! {
        <>
            <div class="sheet outcome">
                <section class={classes!("felt-panel", "green-card", "finale", choices.stop.map(ladder::felt))}>
                    if let Some(stop) = choices.stop {
                        <p class="overline">{stop.title().text()}</p>
                    }
                    <div class="champions">
                        for player in standings.leaders() { {avatar_badge(&avatars[player], Some(Reaction::Win))} }
                        if is_champion { {pictures::trophy()} }
                    </div>
                    <h2>{if is_champion { t!("circuit-champion") } else { game.verdict(settings).text() }}</h2>
                    if is_champion {
                        <p>{t!("circuit-won")}</p>
                    } else if let Some(own) = own.filter(|_| !is_won) {
                        <p>{t!("own-place", rank = standings.rank(own), players = standings.players().len())}</p>
                    }
                    if let Some(stars) = choices.stars { {star_list(stars)} }
                    <div class="actions">
                        if let Some(next) = choices.next_stop(game) {
                            {link("button primary", next.address(), t!("next-stop", name = next.title()))}
                        }
                        {again.view()}
                        if let Some(live) = &choices.live {
                            if let Some(change) = &live.change { {button(t!("party-change"), change.clone()).view()} }
                            {live.button.clone()}
                        } else if own.is_some() {
                            {link("button", CIRCUIT, t!("page-title", page = "circuit"))}
                        } else {
                            {button(t!("party-change"), choices.leave.clone()).view()}
                        }
                    </div>
                    if !game.is_onlooker() {
                        <div class="look-back" role="status">{review(game, choices.stop.is_some(), settings)}</div>
                    }
                    {standings::table(game, settings)}
                    if let Some(live) = &choices.live { {live.check.clone()} }
                </section>
            </div>
            if is_won { <div class="confetti">{celebration()}</div> }
        </>
    }
}

/// Each star with what earns it.
pub fn star_list(stars: Stars) -> Html {
    html! {
        <ul class="star-list">
            for (name, is_earned) in stars.all() {
                <li class={is_earned.then_some("earned")}>
                    {pictures::star(is_earned)}
                    {t!("star-name", star = name)}
                    <span class="visually-hidden">{" "}{t!("star-earned", earned = is_earned)}</span>
                </li>
            }
        </ul>
    }
}

fn review(game: &Handle<Tournament>, gives_stars: bool, settings: &Settings) -> Html {
    let Some(review) = &game.review else {
        let is_late = game.job_status(REVIEW_JOB).held_up();
        return html! { <p>{if is_late { t!("engine-unavailable") } else { t!("review-coming") }}</p> };
    };
    let name = |player| (!game.is_you(player)).then(|| game.name(player, settings));
    html! {
        <>
            if let Some(bet) = review.key_bet { <p>{bet.sentence(name(bet.player)).text()}</p> }
            if game.terms().own_seat().is_some() {
                <p>{t!("review-mistake-count", count = review.mistakes.len())}</p>
                for mistake in review.mistakes.iter().take(MISTAKES_NAMED) {
                    <p class="quiet">{mistake.sentence().text()}</p>
                }
            }
            if gives_stars && (game.help.bets || game.help.moves) { <p>{t!("review-helped")}</p> }
        </>
    }
}
