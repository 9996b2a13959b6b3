use std::rc::Rc;

use baize::address::Address;
use baize::save::settings::Settings;
use gloo::events::EventListener;
use yew::prelude::*;

use super::messages::{Action, Messages};
use super::{bad_address, header, settings, sound};
use crate::ui::blackjack::BlackjackPage;
use crate::ui::platform::{audio, page};
use crate::ui::room::{Cue, Panel, Room};
use crate::ui::store::{use_model, use_timer};

const REMARK_MS: u32 = 5000;

#[component]
pub fn App() -> Html {
    let messages = use_reducer(Messages::at_start);
    let panel = use_state_eq(|| None);
    let hash = use_state_eq(page::hash);
    let tell = use_callback((), {
        let (messages, set_panel) = (messages.dispatcher(), panel.setter());
        move |cue, ()| match cue {
            Cue::Play(sound) => audio::play(sound),
            Cue::Open(panel) => set_panel.set(panel),
            Cue::Say(line) => messages.dispatch(Action::Say(line)),
            Cue::Remark(text) => messages.dispatch(Action::Remark(Some(text))),
            Cue::Notice(notice) => messages.dispatch(Action::Post(notice)),
        }
    });
    let settings = use_model::<Settings, _>(&tell, || None);
    sound::use_sound(&settings);
    use_timer(messages.remarks, messages.remark.as_ref().map(|_| REMARK_MS), {
        let messages = messages.dispatcher();
        Callback::from(move |()| messages.dispatch(Action::Remark(None)))
    });
    use_effect_with((), {
        let (set_hash, set_panel) = (hash.setter(), panel.setter());
        move |()| {
            page::signal("baize:ready");
            let listener = EventListener::new(&gloo::utils::window(), "hashchange", move |_| {
                set_hash.set(page::hash());
                set_panel.set(None);
            });
            move || drop(listener)
        }
    });

    let address = Address::parse(&hash);
    let content = match address.clone() {
        Ok(Address::Home) => html! { <BlackjackPage key={hash.as_str()} practice={None} /> },
        Ok(Address::Blackjack(practice)) => {
            html! { <BlackjackPage key={hash.as_str()} {practice} /> }
        }
        Err(error) => bad_address::view(&error),
    };
    let room = Rc::new(Room { settings, panel: *panel, tell });
    html! {
        <ContextProvider<Rc<Room>> context={room.clone()}>
            <div class={classes!("room", room.settings.four_colours.then_some("four-colours"))}>
                {header::view(&room, address.as_ref().ok())}
                {messages.notices(&messages.dispatcher())}
                <main tabindex="-1">{content}</main>
                {messages.announcements()}
                if room.panel == Some(Panel::Settings) {
                    {settings::view(&room)}
                }
            </div>
        </ContextProvider<Rc<Room>>>
    }
}
