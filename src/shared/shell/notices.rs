//! Lasting notices: what is not saved, what was set aside or cleared, and an update.

use baize_app::shared::area::Directory;
use baize_app::shared::cue::Cue;
use baize_app::shared::message::Message;
use baize_app::shared::save::storage::backend::Unsaved;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::save::storage::record::{Aside, Cause, original_key};
use yew::prelude::*;

use crate::shared::hooks::{use_redraw_on, use_when};
use crate::shared::platform::{boot, focus, storage, transfer};
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, text};

#[hook]
pub fn use_notices(directory: Directory, tell: &Callback<Cue>) -> Html {
    use_redraw_on(storage::CHANGED);
    use_redraw_on(boot::UPDATE_NEWS);
    let (unsaved, mut asides, newer_keys, is_cleared) = storage::with(|storage| {
        (storage.unsaved(), storage.asides().to_vec(), storage.newer_keys(), storage.is_cleared())
    });
    asides.dedup_by(|a, b| [a.cause, b.cause] == [Cause::Displaced; 2]);
    let has_newer = !newer_keys.is_empty();
    use_when(has_newer, Callback::from(|()| boot::signal("baize:look-for-update")));

    let unsaved = unsaved.map(|cause| match cause {
        Unsaved::Blocked => notice(t!("notice-blocked"), vec![]),
        Unsaved::Full => notice(t!("notice-full"), vec![]),
    });
    let newer = has_newer.then(|| {
        let update = (boot::has_update() && !boot::reload_would_lose()).then(update_button);
        let names = titles(directory, newer_keys.iter().map(String::as_str));
        notice(t!("notice-newer", names = Message::Joined(names, ", ")), Vec::from_iter(update))
    });
    let update = (boot::offers_update() && !has_newer).then(update);
    let asides = asides.into_iter().map(|aside| set_aside(aside, directory));
    let cleared = is_cleared.then(|| cleared(tell));
    [unsaved, newer, cleared, update].into_iter().flatten().chain(asides).together()
}

/// What a player would call the saves under these keys, each name once.
pub fn titles<'a>(
    directory: Directory,
    keys: impl Iterator<Item = &'a str> + Clone,
) -> Vec<Message> {
    let known =
        directory.keys().into_iter().filter_map(|known| keys.clone().find(|it| known.covers(it)));
    let mut titles: Vec<Message> = known.map(|key| directory.save_title(key)).collect();
    titles.dedup();
    titles
}

fn update() -> Html {
    let dismiss = dismiss_button(Callback::from(|()| boot::decline_update()));
    if boot::reload_would_lose() {
        notice(t!("update-waits"), vec![dismiss])
    } else {
        notice(t!("notice-update"), vec![update_button(), dismiss])
    }
}

fn cleared(tell: &Callback<Cue>) -> Html {
    let tell = tell.clone();
    let restore = Callback::from(move |()| {
        if !storage::with(Storage::restore_cleared) {
            tell.emit(Cue::Remark(msg!("backup-no-room")));
        }
    });
    let dismiss = dismiss_button(Callback::from(|()| storage::with(Storage::discard_cleared)));
    notice(t!("notice-cleared"), vec![button(t!("notice-restore"), restore).view(), dismiss])
}

fn notice(sentence: String, actions: Vec<Html>) -> Html {
    html! { <div class="notice" role="alert">{text("p", "", sentence)}{actions.together()}</div> }
}

fn set_aside(aside: Aside, directory: Directory) -> Html {
    let key = original_key(&aside.key).to_owned();
    let name = directory.save_title(&key);
    let (cause, download) = (aside.cause, download_button(&aside.key));
    let dismiss =
        dismiss_button((move |()| storage::with(|storage| storage.dismiss(&aside))).into());
    match cause {
        Cause::Displaced => notice(t!("notice-displaced"), vec![dismiss]),
        Cause::Unreadable | Cause::Salvaged => notice(
            t!("notice-damaged", name = name, key = key, salvaged = cause == Cause::Salvaged),
            vec![download, dismiss],
        ),
    }
}

fn update_button() -> Html {
    button(t!("update"), Callback::from(|()| boot::signal("baize:update"))).view()
}

pub fn dismiss_button(dismiss: Callback<()>) -> Html {
    let refocus = Callback::from(|()| focus::give("main"));
    button(t!("dismiss"), dismiss).then(&refocus).icon_only("close").view()
}

/// Downloads the save that was set aside under `key`.
pub fn download_button(key: &str) -> Html {
    let key = key.to_owned();
    let download = move |()| {
        let name = format!("baize-{}.json", key.replace(':', "-"));
        let text = storage::with(|storage| storage.read(&key)).unwrap_or_default();
        transfer::download(&name, "application/json", &text);
    };
    button(t!("download"), download.into()).view()
}
