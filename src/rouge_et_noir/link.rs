//! The deal in the address.

use baize_app::rouge_et_noir::address::DealLink;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::state::Patience;
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::hooks::use_when;
use crate::shared::platform::back;
use crate::shared::widgets::dialog::confirm;

/// Opens the deal in the address, asking first if another is under way. Once the game is no
/// longer that deal the address drops it, so that a reload does not bring it back.
#[hook]
pub fn use_link(link: Option<DealLink>, game: &Handle<Patience>) -> Html {
    let opened = use_mut_ref(|| false);
    let other = link.filter(|&link| game.placeholder || link != game.sitting.link());
    *opened.borrow_mut() |= other.is_none();
    let answer = Callback::from({
        let send = game.send.clone();
        move |open: bool| match other {
            Some(link) if open => send.emit(Action::Start(link)),
            _ => back::redirect("#/rouge-et-noir"),
        }
    });
    let (left, asks) = (*opened.borrow(), game.is_under_way());
    use_when(other.is_some() && (left || !asks), answer.reform(move |()| !left));
    let question = other.filter(|_| asks && !left).map(|link| {
        let title = t!("patience-deal-number", deal = link.deal.to_string());
        confirm(title, t!("patience-replace"), t!("patience-replace-confirm"), answer)
    });
    question.unwrap_or_default()
}
