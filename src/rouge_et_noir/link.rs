//! The deal in the address.

use baize_app::rouge_et_noir::{Action, DealLink, Solitaire};

use crate::prelude::*;
use crate::shared::platform::back;

/// Opens the deal in the address, asking first if another is under way. Once the game is no
/// longer that deal the address drops it, so that a reload does not bring it back.
#[hook]
pub fn use_link(link: Option<DealLink>, game: &Handle<Solitaire>) -> Html {
    let other_deal = link.filter(|&link| game.is_placeholder || link != game.session.link());
    let was_opened = use_mut_ref(|| false);
    *was_opened.borrow_mut() |= other_deal.is_none();
    let is_stale = *was_opened.borrow();
    let must_ask = !is_stale && game.is_under_way();
    let answer = Callback::from({
        let send = game.send.clone();
        move |opens: bool| match other_deal {
            Some(link) if opens => send.emit(Action::Start(link)),
            _ => back::redirect("#/rouge-et-noir"),
        }
    });
    use_when(other_deal.is_some() && !must_ask, answer.reform(move |()| !is_stale));
    match other_deal {
        Some(link) if must_ask => {
            let title = t!("solitaire-deal-number", deal = link.deal.to_string());
            confirm(title, t!("solitaire-replace"), t!("solitaire-replace-confirm"), answer)
        }
        _ => Html::default(),
    }
}
