//! Chooses a language, and fetches its messages when it is not English.

use std::iter;

use gloo::utils::document_element;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::prelude::*;
use crate::shared::platform::{dom, intl, loader};
use crate::shared::text;

/// Each language's tag, which names its file in `static/locales`, and its name for itself.
pub const LANGUAGES: [(&str, &str); 4] =
    [("en", "English"), ("ja", "日本語"), ("pt-BR", "Português (Brasil)"), ("ru", "Русский")];

/// The language in the settings, or else the first of the browser's that there is.
fn choose(setting: &str) -> &'static str {
    let base = |tag: &str| tag.split('-').next().map(String::from);
    let known = |wanted: String| LANGUAGES.iter().find(|(tag, _)| base(tag) == base(&wanted));
    let mut wanted = iter::once(setting.to_owned()).chain(intl::preferred_tags());
    wanted.find_map(known).map_or("en", |(tag, _)| tag)
}

/// How long the splash waits for a language. After that the page starts in English, and changes
/// over if the messages still arrive.
const WAIT_MS: u32 = 2000;

fn switch_to(language: &'static str, source: Option<String>) {
    text::translate(source.map(|source| (language, source)));
    intl::set_locale(language);
    let _ = document_element().set_attribute("lang", language);
}

/// The language now in use; none until the first has loaded.
#[hook]
pub fn use_language(setting: &str, tell: &Callback<Cue>) -> Option<&'static str> {
    let in_use = use_local_state(|| None);
    let wanted = choose(setting);
    let latest = use_mut_ref(|| wanted);
    latest.replace(wanted);
    use_effect_with(wanted, {
        let set_in_use = in_use.setter();
        let tell = tell.clone();
        move |_| {
            spawn_local(async move {
                let source = if wanted == "en" {
                    None
                } else {
                    JsFuture::from(loader::texts(wanted)).await.ok().and_then(|it| it.as_string())
                };
                if *latest.borrow() != wanted {
                    return;
                }
                let language = if source.is_some() { wanted } else { "en" };
                switch_to(language, source);
                for element in dom::find_all("[data-text]") {
                    let id = element.get_attribute("data-text").unwrap_or_default();
                    element.set_text_content(Some(&text::plain(&id)));
                }
                if language != wanted {
                    tell.emit(Cue::Toast(msg!("language-failed")));
                }
                set_in_use.emit(Some(language));
            });
        }
    });
    let fall_back = in_use.setter().reform(|()| {
        switch_to("en", None);
        Some("en")
    });
    use_timer(0, in_use.is_none().then_some(WAIT_MS), fall_back);
    *in_use
}
