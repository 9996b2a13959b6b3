//! `#/blackjack/fair`, and its place in the shell.

use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::fair::area::FairArea;
use baize_app::blackjack::fair::luck::Luck;
use baize_app::blackjack::fair::order::Shoes;

use super::{luck, shoes};
use crate::blackjack::prelude::*;
use crate::blackjack::study::history::use_history;

impl Screen for FairArea {
    fn view((): ()) -> Html {
        html! { <FairPage /> }
    }
}

#[component]
fn FairPage() -> Html {
    let game = use_idle::<Casino>();
    let shoes = Shoes::of(&game);
    // A game is first saved at its first action. Until then, each page would shuffle its own shoe.
    let save = game.sends(Action::Save);
    use_effect_with(shoes.fingerprint.clone(), move |_| save.emit(()));
    let history = use_history(&game);
    let luck = use_memo(history, |history| luck::view(&Luck::of(history)));
    let tell = use_shell().tell.clone();
    html! {
        <div class="sheet fair">
            {shoes::current(&shoes, game.table.rules(), &tell)}
            {panel(t!("fair-last"), shoes::last(shoes.last.as_ref(), &tell))}
            {panel(t!("fair-luck"), (*luck).clone())}
            {panel(t!("fair-method"), method())}
        </div>
    }
}

fn method() -> Html {
    html! {
        <div class="stack tight">
            <p>{t!("fair-method-shuffle")}</p>
            <p>{t!("fair-method-fingerprint")}</p>
            <p>{t!("fair-method-limits")}</p>
        </div>
    }
}
