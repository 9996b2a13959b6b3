//! Carries out cues: sounds, the spoken log, and passing remarks.

use std::cell::RefCell;
use std::rc::Rc;

use baize_app::shared::cue::Cue;
use baize_app::shared::message::Message;
use web_sys::Element;
use yew::prelude::*;

use crate::shared::hooks::{use_redraw_on, use_timer};
use crate::shared::platform::frame::after_paint;
use crate::shared::platform::{audio, haptics};
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, dialog, wrap};

const LOG_LINES: usize = 40;
const REMARK_MS: u32 = 5000;

#[derive(Default)]
struct Said {
    log: Vec<String>,
    lines: usize,
    remark: Option<Message>,
    remarks: u32,
    /// The place for it in the dialog that was open when it was made.
    in_dialog: Option<Element>,
    /// Draws [`Announcements`] again, and nothing else of the page.
    redraw: Option<UseForceUpdateHandle>,
}

#[derive(Clone, Default)]
pub struct Messages(Rc<RefCell<Said>>);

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
                self.remark(None);
                let messages = self.clone();
                after_paint(move || messages.say(line.text()));
            }
            Cue::Remark(text) => self.remark(Some(text)),
        }
    }

    fn say(&self, line: String) {
        let said = &mut *self.0.borrow_mut();
        said.log.push(line);
        said.log.drain(..said.log.len().saturating_sub(LOG_LINES));
        said.lines += 1;
        said.redraw.iter().for_each(UseForceUpdateHandle::force_update);
    }

    fn remark(&self, remark: Option<Message>) {
        let said = &mut *self.0.borrow_mut();
        if remark.is_some() || said.remark.is_some() {
            (said.remark, said.remarks) = (remark, said.remarks + 1);
            said.in_dialog = dialog::place_for_remarks();
            said.redraw.iter().for_each(UseForceUpdateHandle::force_update);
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
    let said = messages.0.borrow();
    let clear = messages.clone();
    let showing = said.remark.as_ref().map(|_| REMARK_MS);
    use_timer(said.remarks, showing, Callback::from(move |()| clear.remark(None)));

    let first = said.lines - said.log.len();
    let lines = said.log.iter().zip(first..).map(|(line, key)| html! { <p {key}>{line}</p> });
    let remark = said.remark.iter().map(|it| html! { <p key={said.remarks}>{it.text()}</p> });
    let place = said.in_dialog.clone().filter(|it| said.remark.is_some() && it.is_connected());
    let remark = match place {
        Some(place) => create_portal(wrap("div", "remark", remark.together()), place),
        None => html! { <div class="remark" role="status">{remark.together()}</div> },
    };
    html! {
        <>
            {remark}
            <div class="unseen" role="log" aria-label={log_name.clone()}>{lines.together()}</div>
        </>
    }
}
