//! The one reminder that the browser may erase the saves.

use baize_app::shared::save::Storage;
use baize_app::shared::settings::Setting;
use baize_app::shared::social::results;

use super::notices::dismiss_button;
use crate::prelude::*;
use crate::shared::platform::{boot, focus, frame, storage};

const REMINDED: Setting<bool> = Setting::switch("backup_offered");
/// Some twenty rounds of blackjack, or a game of anything else.
const WRITES_WORTH_KEEPING: u64 = 100;

fn has_progress(storage: &mut Storage) -> bool {
    storage.highest_revision() >= WRITES_WORTH_KEEPING || storage.data(results::KEY).is_some()
}

/// It comes only with a new page, so that it moves nothing under a finger, and goes with that page.
#[hook]
pub fn use_reminder(
    hash: &str,
    may_show: bool,
    settings: &Handle<Settings>,
    set_panel: &Callback<Option<Panel>>,
) -> Html {
    let browser = use_local_state_of(hash.to_owned(), |_| {
        let browser = boot::erasing_browser()?;
        (may_show && !settings.get(&REMINDED) && storage::with(has_progress)).then_some(browser)
    });
    use_when(browser.is_some(), settings.sends(REMINDED.to(true)));
    let show_how = set_panel.reform(|()| {
        frame::after_paint(|| focus::reveal("#backup"));
        Some(Panel::Settings)
    });
    let dismiss = browser.setter().reform(|()| None);
    html! {
        if let Some(browser) = &*browser {
            <div class="notice">
                <p>{t!("notice-erasable", browser = browser)}</p>
                {button(t!("notice-keep"), show_how).then(&dismiss).view()}
                {dismiss_button(dismiss)}
            </div>
        }
    }
}
