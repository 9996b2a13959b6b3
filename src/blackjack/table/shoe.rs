//! The shoe and the discard tray, each as full as it really is. Your own table's shoe leads to
//! "Is the deal fair?". Any other is only a picture: its cards come from a link or a lesson, and
//! leaving a practice table would end it.

use baize_app::blackjack::table::view::{ShoeView, View};

use super::hands::card_id;
use crate::prelude::*;
use crate::shared::widgets::picture;

pub fn view(shoe: &ShoeView) -> Html {
    let name = t!("shoe", count = shoe.left);
    let fair = t!("page-title", page = "fair");
    html! {
        <div class="shoe" style={fill(shoe.left, shoe.size)}>
            <div role="img" aria-label={name}>
                {picture("", "0 0 120 110", "prop-shoe")}
                <span class="mouth" />
                if shoe.is_cut_card_out {
                    <span class="cut-card">{t!("cut-card")}</span>
                }
            </div>
            if shoe.has_fingerprint {
                <a class="shoe-link" href="#/blackjack/fair" aria-label={fair.clone()} title={fair} />
            }
        </div>
    }
}

pub fn tray(View { shoe, deal, .. }: &View) -> Html {
    let name = t!("tray", count = shoe.discards);
    // The last round's cards, under their old ids, so that they travel here and fade.
    let swept = |number| CardView { id: Some(card_id(deal - 1, number)), ..CardView::default() };
    html! {
        <div class="tray" role="img" aria-label={name} style={fill(shoe.discards, shoe.size)}>
            {picture("", "0 0 120 110", "prop-tray")}
            <div class="swept" key={*deal} aria-hidden="true">
                for number in 0..shoe.swept {
                    {swept(number).view()}
                }
            </div>
        </div>
    }
}

fn fill(cards: usize, size: usize) -> String {
    format!("--fill: calc({} / {size})", cards.min(size))
}
