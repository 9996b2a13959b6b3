//! The root component: it provides the room, and frames the page.

use std::rc::Rc;

use baize_app::shared::cue::Cue;
use baize_app::shared::settings::LANGUAGE;
use yew::prelude::*;

use super::language::use_language;
use super::messages::{Announcements, Messages};
use super::notices::use_notices;
use super::reminder::use_reminder;
use super::route::{Place, use_route};
use super::screen::Program;
use super::share_fallback::use_share_fallback;
use super::{header, settings, sound};
use crate::shared::hooks::{use_draft, use_when};
use crate::shared::platform::{boot, focus};
use crate::shared::room::{Panel, Room};
use crate::shared::store::use_settings;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
}

#[component]
pub fn App(&Props { program }: &Props) -> Html {
    let messages = Messages::clone(&use_memo((), |()| Messages::default()));
    let panel = use_draft(|| None);
    let tell = use_callback((), {
        let messages = messages.clone();
        move |cue, ()| messages.tell(cue)
    });
    let set_panel = use_callback((), {
        let set = panel.setter();
        move |panel, ()| set.emit(panel)
    });
    let settings = use_settings(&tell);
    sound::use_sound(&settings);
    let language = use_language(settings.word(LANGUAGE), &tell);
    use_when(language.is_some(), Callback::from(|()| boot::signal("baize:ready")));
    let notices = use_notices(program.directory, &tell);

    let Place { hash, page, shown } = use_route(program, &settings, &set_panel);
    let toast = tell.reform(Cue::Remark);
    use_effect_with((hash.clone(), language), move |_| {
        focus::rescue();
        if let Some(note) = shown.note {
            toast.emit(note);
        }
    });
    // A page of another area is about to be replaced, and the reminder would go with it.
    let is_played = page.is_some_and(|page| program.owns(page)) && !shown.is_practice;
    let reminder = use_reminder(&hash, is_played, &settings, &set_panel);
    let share_fallback = use_share_fallback();
    let Some(language) = language else { return Html::default() };
    let room = Rc::new(Room { settings, language, panel: *panel, set_panel, tell });
    html! {
        <ContextProvider<Rc<Room>> context={room.clone()}>
            <div class={settings::classes(&room.settings)} data-panel={room.panel.map(|_| "")}>
                {header::view(&room, program.directory, page, shown.is_practice)}
                {notices}
                {reminder}
                <main key={hash} tabindex="-1">{shown.content}</main>
                <Announcements {messages} log_name={t!("log")} />
                if room.panel == Some(Panel::Settings) {
                    {settings::view(&room, program)}
                }
                {share_fallback}
            </div>
        </ContextProvider<Rc<Room>>>
    }
}
