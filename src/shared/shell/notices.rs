//! Lasting notices: what is not saved, what was set aside or cleared, and an update.

use baize_app::shared::area::Directory;
use baize_app::shared::save::storage::{Cause, SetAside, Storage, StorageError, original_key};

use crate::prelude::*;
use crate::shared::platform::{boot, focus, storage, transfer};

#[hook]
pub fn use_notices(directory: Directory, tell: &Callback<Cue>) -> Html {
    use_redraw_on(storage::CHANGED);
    use_redraw_on(boot::UPDATE_NEWS);
    let newer_keys = storage::with(|storage| storage.newer_keys());
    let has_newer = !newer_keys.is_empty();
    use_when(has_newer, Callback::from(|()| boot::signal("baize:look-for-update")));
    let (unsaved, is_cleared, mut set_aside) = storage::with(|storage| {
        (storage.unsaved(), storage.is_cleared(), storage.notices().to_vec())
    });
    let unsaved = unsaved.map(|error| match error {
        StorageError::Blocked => t!("notice-blocked"),
        StorageError::Full => t!("notice-full"),
    });
    set_aside.dedup_by(|next, kept| next.shares_notice_with(kept));
    html! {
        <>
            if let Some(sentence) = unsaved {
                {notice(sentence, vec![])}
            }
            if has_newer {
                {newer_notice(&newer_keys, directory)}
            }
            if is_cleared {
                {cleared_notice(tell.clone())}
            }
            if boot::offers_update() && !has_newer {
                {update_notice()}
            }
            for save in set_aside {
                {set_aside_notice(save, directory)}
            }
        </>
    }
}

fn notice(sentence: String, actions: Vec<Html>) -> Html {
    html! { <div class="notice" role="alert"><p>{sentence}</p>{for actions}</div> }
}

fn newer_notice(keys: &[String], directory: Directory) -> Html {
    let names = Message::Joined(directory.save_titles(keys), ", ");
    let can_update = boot::has_update() && !boot::reload_would_lose();
    let actions = if can_update { vec![update_button()] } else { vec![] };
    notice(t!("notice-newer", names = names), actions)
}

fn update_notice() -> Html {
    let dismiss = dismiss_button(Callback::from(|()| boot::decline_update()));
    if boot::reload_would_lose() {
        notice(t!("update-waits"), vec![dismiss])
    } else {
        notice(t!("notice-update"), vec![update_button(), dismiss])
    }
}

fn cleared_notice(tell: Callback<Cue>) -> Html {
    let restore = Callback::from(move |()| {
        if !storage::with(Storage::restore_cleared) {
            tell.emit(Cue::Toast(msg!("backup-no-room")));
        }
    });
    let dismiss = dismiss_button(Callback::from(|()| storage::with(Storage::discard_cleared)));
    notice(t!("notice-cleared"), vec![button(t!("notice-restore"), restore).view(), dismiss])
}

fn set_aside_notice(save: SetAside, directory: Directory) -> Html {
    let dismiss = dismiss_button(Callback::from({
        let save = save.clone();
        move |()| storage::with(|storage| storage.dismiss(&save))
    }));
    if save.cause == Cause::Displaced {
        return notice(t!("notice-displaced"), vec![dismiss]);
    }
    let key = original_key(&save.key);
    let salvaged = save.cause == Cause::Salvaged;
    notice(
        t!("notice-damaged", name = directory.save_title(key), key = key, salvaged = salvaged),
        vec![download_button(&save.key), dismiss],
    )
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
