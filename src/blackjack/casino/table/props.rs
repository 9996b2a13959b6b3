//! The shoe and the discard tray, each as full as it really is.

use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::table::scene::Scene;
use yew::prelude::*;

use super::hands::card_id;
use crate::shared::widgets::card::CardView;
use crate::shared::widgets::{Together, maybe, picture, text, wrap};

fn prop(class: &'static str, name: String, share: (usize, usize), extra: Html) -> Html {
    let style = format!("--fill: calc({} / {})", share.0.min(share.1), share.1);
    html! {
        <div {class} role="img" aria-label={name} {style}>
            {picture("", "0 0 120 110", &format!("prop-{class}"))}
            {extra}
        </div>
    }
}

pub fn tray(game: &Blackjack) -> Html {
    let shoe = game.table().shoe();
    let count = shoe.discards().len();
    // The last round's cards, under their old ids, so that they travel here and fade.
    let swept = (0..game.swept).map(|number| {
        CardView { id: Some(card_id(game.show.deal - 1, number)), ..CardView::default() }.view()
    });
    let (key, swept) = (game.show.deal, swept.together());
    let swept = html! { <div class="swept" {key} aria-hidden="true">{swept}</div> };
    prop("tray", t!("tray", count = count), (count, shoe.size()), swept)
}

pub fn shoe(game: &Blackjack, scene: &Scene) -> Html {
    let shoe = game.table().shoe();
    let count = shoe.size().saturating_sub(shoe.discards().len() + scene.cards_out);
    let cut_card_out = scene.over && shoe.shuffle_due() && game.table().rules().shuffle_at > 0;
    let cut_card = cut_card_out.then(|| text("span", "cut-card", t!("cut-card")));
    let extra = [wrap("span", "mouth", Html::default()), maybe(cut_card)];
    prop("shoe", t!("shoe", count = count), (count, shoe.size()), extra.together())
}
