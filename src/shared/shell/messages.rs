//! Carries out cues: sounds, the spoken log, and toasts.

use std::cell::RefCell;

use web_sys::Element;

use crate::prelude::*;
use crate::shared::platform::frame::after_paint;
use crate::shared::platform::{audio, haptics};
use crate::shared::widgets::dialog;

const LOG_LINES: usize = 40;
const TOAST_MS: u32 = 5000;

#[derive(Default)]
struct State {
    log: Vec<String>,
    /// How many lines have ever been logged.
    lines: usize,
    toast: Option<Message>,
    /// Rises whenever the toast changes.
    toast_number: u32,
    /// The toast's host in the dialog that was open when it was made.
    in_dialog: Option<Element>,
    /// Draws [`Announcements`] again, and nothing else of the page.
    redraw: Option<UseForceUpdateHandle>,
}

#[derive(Clone, Default)]
pub struct Messages(Rc<RefCell<State>>);

impl PartialEq for Messages {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Messages {
    /// What is only heard waits for what is seen.
    pub fn tell(&self, cue: Cue) {
        match cue {
            Cue::Play(sound) => after_paint(move || {
                audio::play(sound);
                haptics::accompany(sound);
            }),
            Cue::Say(line) => {
                self.toast(None);
                let messages = self.clone();
                after_paint(move || messages.say(line.text()));
            }
            Cue::Toast(text) => self.toast(Some(text)),
            Cue::Report(_) => {}
        }
    }

    fn say(&self, line: String) {
        let state = &mut *self.0.borrow_mut();
        state.log.push(line);
        state.log.drain(..state.log.len().saturating_sub(LOG_LINES));
        state.lines += 1;
        state.redraw();
    }

    fn toast(&self, toast: Option<Message>) {
        let state = &mut *self.0.borrow_mut();
        if toast.is_some() || state.toast.is_some() {
            state.toast = toast;
            state.toast_number += 1;
            state.in_dialog = dialog::toast_host();
            state.redraw();
        }
    }
}

impl State {
    fn redraw(&self) {
        if let Some(redraw) = &self.redraw {
            redraw.force_update();
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub messages: Messages,
    pub log_name: String,
}

#[component]
pub fn Announcements(Props { messages, log_name }: &Props) -> Html {
    messages.0.borrow_mut().redraw = Some(use_force_update());
    use_redraw_on(dialog::CLOSED);
    let state = messages.0.borrow();
    let clear = messages.clone();
    let lifetime = state.toast.is_some().then_some(TOAST_MS);
    use_timer(state.toast_number, lifetime, Callback::from(move |()| clear.toast(None)));

    let toast = html! {
        if let Some(toast) = &state.toast {
            <p key={state.toast_number}>{toast.text()}</p>
        }
    };
    let host = state.in_dialog.clone().filter(|host| state.toast.is_some() && host.is_connected());
    html! {
        <>
            if let Some(host) = host {
                {create_portal(html! { <div class="toast">{toast}</div> }, host)}
            } else {
                <div class="toast" role="status">{toast}</div>
            }
            <div class="visually-hidden" role="log" aria-label={log_name.clone()}>
                for (line, key) in state.log.iter().zip(state.lines - state.log.len()..) {
                    <p {key}>{line}</p>
                }
            </div>
        </>
    }
}
