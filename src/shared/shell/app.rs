//! The root component: it provides the `Shell`, and frames the page.

use baize_app::shared::area::Kind;
use baize_app::shared::settings::LANGUAGE;

use super::language::use_language;
use super::messages::{Announcements, Messages};
use super::notices::use_notices;
use super::reminder::use_reminder;
use super::route::{Place, use_route};
use super::screen::RunningArea;
use super::share_fallback::use_share_fallback;
use super::{header, settings, sound};
use crate::prelude::*;
use crate::shared::platform::{boot, focus};
use crate::shared::store::use_settings;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub area: RunningArea,
}

#[component]
pub fn App(&Props { area }: &Props) -> Html {
    let messages = Messages::clone(&use_ref(Messages::default));
    let panel = use_local_state(|| None);
    let tell = Callback::clone(&use_ref(|| {
        let messages = messages.clone();
        Callback::from(move |cue| messages.tell(cue))
    }));
    let set_panel = Callback::clone(&use_ref(|| panel.setter()));
    let settings = use_settings(&tell);
    sound::use_sound(&settings);
    let language = use_language(settings.word(LANGUAGE), &tell);
    use_when(language.is_some(), Callback::from(|()| boot::signal("baize:ready")));
    let notices = use_notices(area.directory, &tell);

    let Place { hash, page, shown } = use_route(area, &settings, &set_panel);
    let toast = tell.reform(Cue::Toast);
    use_effect_with((hash.clone(), language), move |_| {
        focus::rescue();
        if let Some(note) = shown.note {
            toast.emit(note);
        }
    });
    // A page of another area is about to be replaced, and the reminder would go with it.
    // At a live table, others would be kept waiting.
    let may_remind =
        page.is_some_and(|page| area.owns(page) && page.kind != Kind::Live) && !shown.is_practice;
    let reminder = use_reminder(&hash, may_remind, &settings, &set_panel);
    let share_fallback = use_share_fallback();
    let Some(language) = language else { return Html::default() };
    let shell = Rc::new(Shell { settings, language, panel: *panel, set_panel, tell });
    html! {
        <ContextProvider<Rc<Shell>> context={shell.clone()}>
            <div class={settings::classes(&shell.settings)} data-panel={shell.panel.map(|_| "")}>
                {header::view(&shell, area.directory, page, shown.is_practice)}
                {notices}
                {reminder}
                <main key={hash} tabindex="-1">{shown.content}</main>
                <Announcements {messages} log_name={t!("log")} />
                if shell.panel == Some(Panel::Settings) {
                    {settings::view(&shell, area)}
                }
                {share_fallback}
            </div>
        </ContextProvider<Rc<Shell>>>
    }
}
