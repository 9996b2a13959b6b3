//! The bankroll, which counts up as chips arrive.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::table::view::View;

use crate::prelude::*;

/// How many figures pass on the way up. static/areas/blackjack/bankroll.css times them.
const STEPS: u8 = 10;

/// The output always holds the true amount. The figures on the way are only drawn over it.
pub fn view(table: &View) -> Html {
    let seat = &table.seats[table.person_on_show()];
    let owner = if seat.is_yours() { msg!("bankroll") } else { seat.name() };
    let figure = amount::chips(seat.bankroll).text();
    let figure_at = |step: u8| {
        let so_far = Chips::whole(seat.arriving.scaled(step.into(), STEPS).whole_part());
        amount::chips(seat.bankroll - seat.arriving + so_far).text()
    };
    html! {
        <div class="bankroll" style={digits(&figure)}>
            <label for="bankroll" dir="auto">{owner.text()}</label>
            <output id="bankroll" aria-live="off">{&figure}</output>
            if seat.arriving > Chips::ZERO {
                <span key={figure.clone()} class="counting" aria-hidden="true">
                    for step in 0..STEPS {
                        <i data-figure={figure_at(step)} style={format!("--step: {step}")} />
                    }
                </span>
            }
        </div>
    }
}

/// Lets the styles shrink a long number to fit.
pub fn digits(number: &str) -> String {
    format!("--digits: {}", number.chars().count().clamp(1, 20))
}
