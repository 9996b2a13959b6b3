//! This shoe's fingerprint, and the last shoe's cards.

use baize::cards::Card;
use baize_app::blackjack::fair::order::{Revealed, Shoes};
use baize_app::shared::cards::card_name;

use crate::blackjack::prelude::*;
use crate::shared::platform::transfer;
use crate::shared::widgets::symbol;

const FILE: &str = "shoe.txt";
/// So many digits of a fingerprint stand together, to be compared by eye.
const GROUP: usize = 8;

pub fn current(shoes: &Shoes, rules: &Rules, tell: &Callback<Cue>) -> Html {
    let size = rules.shoe_size();
    let copy = copy_button(t!("fair-copy-fingerprint"), shoes.fingerprint.clone(), tell);
    html! {
        <section class="felt-panel promise-panel">
            <div class="stack tight">
                <h2>{t!("fair-heading")}</h2>
                <p>{t!("fair-intro", count = size)}</p>
                <div class="actions">{link("button primary", "#/blackjack", t!("fair-back"))}</div>
            </div>
            <div class="stack tight">
                <h3>{t!("fair-this")}</h3>
                {fingerprint(&shoes.fingerprint)}
                <p class="shoe-state">
                    {t!("fair-dealt", dealt = shoes.dealt, count = size)}{" "}
                    {t!("fair-when", every = rules.shuffle_at == 0)}
                </p>
                <div class="actions">{copy.view()}</div>
            </div>
        </section>
    }
}

pub fn last(shoe: Option<&Revealed>, tell: &Callback<Cue>) -> Html {
    let Some(shoe @ Revealed { order, dealt, .. }) = shoe else {
        return html! {
            <div class="no-shoe">
                <div class="fan" aria-hidden="true">
                    for _ in 0..5 { <div class="card">{card::back()}</div> }
                </div>
                <p>{t!("fair-no-last")}</p>
            </div>
        };
    };
    let text = order.text();
    let download = Callback::from({
        let text = text.clone();
        move |()| transfer::download(FILE, "text/plain", &text)
    });
    let left = order.cards.len() - dealt;
    let check = html! {
        <div class="stack tight">
            <p>{t!("fair-check-how")}</p>
            <textarea readonly=true rows="4" aria-label={t!("fair-text")} value={text.clone()} />
            <div class="actions fill">
                {copy_button(t!("fair-copy-text"), text, tell).view()}
                {button(t!("fair-download", file = FILE), download).view()}
            </div>
            <p class="quiet">{t!("fair-check-command", file = FILE)}</p>
        </div>
    };
    html! {
        <div class="stack">
            {fingerprint(&order.fingerprint())}
            <p>{t!("fair-last-dealt", dealt = *dealt, left = left)}</p>
            <div class="shoe-order" role="region" tabindex="0" aria-label={t!("fair-order")}>
                <ol>
                    for (place, &card) in order.cards.iter().enumerate() {
                        <li class={(place >= *dealt).then_some("undealt")}>{index(card)}</li>
                    }
                </ol>
            </div>
            <div class="actions fill">{link("button", shoe.link(), t!("fair-play"))}</div>
            {fold(t!("fair-check"), false, check)}
        </div>
    }
}

/// There is no space between its groups, so that selected by hand it is still the whole digest.
fn fingerprint(digits: &str) -> Html {
    html! {
        <code class="fingerprint">
            for start in (0..digits.len()).step_by(GROUP) {
                <span>{&digits[start..start + GROUP]}</span>
            }
        </code>
    }
}

/// Only a card's corner, since hundreds of whole faces would be slow to draw and too small to read.
fn index(card: Card) -> Html {
    html! {
        <span
            class={classes!("index", card.suit().letter().to_string())} role="img"
            aria-label={card_name(card).text()} data-card={card.to_string()}
        >
            {symbol("", &format!("rank-{}", card.rank().letter()))}
            {symbol("", &format!("suit-{}", card.suit().letter()))}
        </span>
    }
}

fn copy_button(label: String, text: String, tell: &Callback<Cue>) -> Button {
    let tell = tell.clone();
    let copy = Callback::from(move |()| {
        let (text, tell) = (text.clone(), tell.clone());
        yew::platform::spawn_local(async move {
            tell.emit(Cue::Toast(msg!("fair-copied", copied = transfer::copy(&text).await)));
        });
    });
    button(label, copy)
}
