//! What stands in the moves' place where they are made by hand signals.

use baize_app::blackjack::study::pictures::Picture;
use baize_app::blackjack::table::narration::move_key;

use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures::picture;
use crate::blackjack::table::{TableHandle, gestures, moves};

/// What a dealer asks aloud is answered aloud, with a button.
const SPOKEN: [Move; 3] = [Move::Decline, Move::PlayOn, Move::Rescue];

/// `taught` is a move whose signal is drawn. A player who can use neither gestures nor keys asks
/// for the buttons.
pub fn view(table: &TableHandle, taught: Option<Move>, shows_buttons: &LocalState<bool>) -> Html {
    if **shows_buttons || table.looks_away() || SPOKEN.iter().any(|&play| table.can(play)) {
        return moves::view(table, taught, true);
    }
    let signal = Picture::SIGNALS.into_iter().find(|&(play, _)| Some(play) == taught);
    let surrender = button(t!("signals-surrender"), table.plays(Move::Surrender))
        .shortcut(&move_key(Move::Surrender).to_string())
        .enabled(table.can(Move::Surrender));
    let ask = button(t!("signals-buttons"), shows_buttons.setter().reform(|()| true));
    html! {
        <div class={classes!("controls", "playing", "signals", signal.map(|_| "taught"))} key="signals">
            {signal.map(|(_, signal)| picture(signal))}
            <p class="offer-text">{t!("signals-how", play = taught.map_or('-', Move::letter))}</p>
            <div class="button-row">
                if signal.is_none() && table.rules.offers(Move::Surrender) {
                    {surrender.view()}
                }
                <p class="signal-keys">
                    for (play, _) in Picture::SIGNALS.into_iter().take(4) {
                        <span><kbd>{move_key(play)}</kbd>{" "}{move_name(play).text()}</span>
                    }
                </p>
                {ask.class("text-button").view()}
            </div>
            {gestures::drop_places(table)}
        </div>
    }
}
