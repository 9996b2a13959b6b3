//! The bankroll, which counts up as chips arrive.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::state::Blackjack;
use yew::prelude::*;

use crate::shared::text::Translate;
use crate::shared::widgets::Together;

/// How many figures pass on the way up. static/areas/blackjack/purse.css times them.
const STEPS: u8 = 10;

/// The output always holds the true amount. The figures on the way are only drawn over it.
pub fn view(game: &Blackjack) -> Html {
    let (scene, party) = (game.scene(), game.sitting.party());
    let place = Some(game.open_place()).filter(|&it| party.places[it].who.is_human());
    let place = place.unwrap_or(game.wager.place);
    let player = party.player(place);
    let owner = if player == 0 { msg!("bankroll") } else { party.friend_name(place) };
    let (chips, arriving) = (scene.bankrolls[player], game.arriving(&scene, player));
    let figure = amount::chips(chips).text();

    let steps = (0..STEPS).map(|step| {
        let so_far = Chips::whole(arriving.scaled(step.into(), STEPS).whole_part());
        let figure = amount::chips(chips - arriving + so_far).text();
        html! { <i data-figure={figure} style={format!("--step: {step}")} /> }
    });
    let counts = arriving > Chips::ZERO;
    let counting = counts.then(|| {
        let (key, steps) = (figure.clone(), steps.together());
        html! { <span {key} class="counting" aria-hidden="true">{steps}</span> }
    });
    html! {
        <div class="purse" style={digits(&figure)}>
            <label for="bankroll" dir="auto">{owner.text()}</label>
            <output id="bankroll" aria-live="off">{&figure}</output>
            {counting.into_iter().together()}
        </div>
    }
}

/// Lets the styles shrink a long number to fit.
pub fn digits(number: &str) -> String {
    format!("--digits: {}", number.chars().count().clamp(1, 20))
}
