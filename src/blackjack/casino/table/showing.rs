//! Shows a round at the player's pace, on any page that holds the table.

use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::shared::settings::Pace;
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::hooks::{use_any_press, use_timer};

/// Longer than any payout or celebration in static/areas/blackjack.
pub const PAYING_MS: u32 = 1900;

/// The next event shows after `pause`. The paying ends at any press, or else once it has been seen.
#[hook]
pub fn use_showing(game: &Handle<Blackjack>, pause: Option<u32>) {
    use_timer(game.show.beat, pause, game.sends(Action::Advance));
    let is_paying = game.is_paying(&game.scene());
    use_any_press(is_paying, game.sends(Action::Skip));
    use_timer(game.show.beat, is_paying.then_some(PAYING_MS), game.sends(Action::Skip));
}

/// The classes of such a page.
pub fn page_class(pace: Pace) -> &'static str {
    if pace == Pace::Normal { "game blackjack" } else { "game blackjack brisk" }
}
