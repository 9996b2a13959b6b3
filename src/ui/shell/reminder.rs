//! The one reminder that the browser may erase the saves.

use yew::prelude::*;

use super::notices::dismiss_button;
use crate::app::save::slot;
use crate::app::save::vault::holding::Vault;
use crate::app::settings::{Setting, Settings};
use crate::app::social::results;
use crate::ui::handle::Handle;
use crate::ui::hooks::{use_draft_of, use_when};
use crate::ui::platform::{boot, focus, frame, storage};
use crate::ui::room::Panel;
use crate::ui::widgets::button::button;
use crate::ui::widgets::{group, maybe, text};

const REMINDED: Setting<bool> = Setting::switch("backup_offered");
/// Some twenty rounds of blackjack, or a game of anything else.
const WRITES_WORTH_KEEPING: u64 = 100;

fn has_progress(vault: &mut Vault) -> bool {
    vault.highest() >= WRITES_WORTH_KEEPING || slot::read(vault, results::KEY).is_some()
}

/// It comes only with a new page, so that it moves nothing under a finger, and goes with that page.
#[hook]
pub fn use_reminder(
    hash: &str,
    may_show: bool,
    settings: &Handle<Settings>,
    set_panel: &Callback<Option<Panel>>,
) -> Html {
    let browser = use_draft_of(hash.to_owned(), |_| {
        let is_due = || may_show && !settings.get(&REMINDED) && storage::with(has_progress);
        boot::erasing_browser().filter(|_| is_due())
    });
    use_when(browser.is_some(), settings.sends(REMINDED.to(true)));
    let show_how = set_panel.reform(|()| {
        frame::after_paint(|| focus::reveal("#backup"));
        Some(Panel::Settings)
    });
    let dismiss = browser.setter().reform(|()| None);
    maybe(browser.as_ref().map(|browser| {
        let parts = [
            text("p", "", t!("notice-erasable", browser = browser)),
            button(t!("notice-keep"), show_how).then(&dismiss).view(),
            dismiss_button(dismiss),
        ];
        group("div", "notice", parts)
    }))
}
