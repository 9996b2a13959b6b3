//! The dealer's portrait, and her few words.

use baize_app::blackjack::table::dealer::{caption, remark};
use baize_app::blackjack::table::view::View;

use crate::prelude::*;
use crate::shared::widgets::picture;

/// She is hidden from screen readers, since the log has already said all of it.
pub fn view(table: &View) -> Html {
    html! {
        <div class="dealer" aria-hidden="true">
            {picture("portrait", "-50 -50 100 100", "portrait-dealer")}
            <p>{caption(table).text()}</p>
            if let Some(words) = remark(table).map(|it| it.text()) {
                <span key={words.clone()} data-says={words} />
            }
        </div>
    }
}
