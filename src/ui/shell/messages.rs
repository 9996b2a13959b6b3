//! What the room tells the player: the spoken log, passing remarks and lasting notices.

use std::rc::Rc;

use yew::prelude::*;

use crate::ui::platform::slot::{self, Notice};
use crate::ui::platform::storage::{self, Unsaved};
use crate::ui::platform::{boot, focus, transfer};
use crate::ui::widgets::button::button;
use crate::ui::widgets::text;

const LOG_LINES: usize = 40;

#[derive(Clone, Default)]
pub struct Messages {
    log: Vec<String>,
    lines_said: usize,
    pub remark: Option<String>,
    pub remarks: u32,
    notices: Vec<Notice>,
}

pub enum Action {
    Say(String),
    Remark(Option<String>),
    Post(Notice),
    Dismiss(Notice),
}

impl Reducible for Messages {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match action {
            Action::Say(line) => {
                next.log.push(line);
                next.log.drain(..next.log.len().saturating_sub(LOG_LINES));
                next.lines_said += 1;
                next.remark = None;
            }
            Action::Remark(remark) => (next.remark, next.remarks) = (remark, next.remarks + 1),
            Action::Post(Notice::Saving) => {
                next.notices.retain(|it| *it != Notice::Unsaved(Unsaved::Full))
            }
            Action::Post(notice) if next.notices.contains(&notice) => {}
            Action::Post(notice) => next.notices.push(notice),
            Action::Dismiss(notice) => next.notices.retain(|it| *it != notice),
        }
        Rc::new(next)
    }
}

impl Messages {
    pub fn at_start() -> Self {
        Self { notices: slot::survey().into_iter().collect(), ..Self::default() }
    }

    pub fn announcements(&self) -> Html {
        let first = self.lines_said - self.log.len();
        let lines = self.log.iter().zip(first..).map(|(line, key)| html! { <p {key}>{line}</p> });
        let remark = self.remark.iter().map(|remark| html! { <p key={self.remarks}>{remark}</p> });
        html! {
            <>
                <div class="remark" role="status">{for remark}</div>
                <div class="unseen" role="log" aria-label={t!("log")}>{for lines}</div>
            </>
        }
    }

    pub fn notices(&self, dispatcher: &UseReducerDispatcher<Self>) -> Html {
        let view = |notice: &Notice| {
            let update =
                || button(t!("update"), Callback::from(|()| boot::signal("baize:update"))).view();
            let dismiss = || {
                let (dispatcher, notice) = (dispatcher.clone(), notice.clone());
                let dismiss = Callback::from(move |()| {
                    dispatcher.dispatch(Action::Dismiss(notice.clone()));
                    focus::give("main");
                });
                button(t!("dismiss"), dismiss).icon_only("close").view()
            };
            let (sentence, actions) = match notice {
                Notice::Saving => return Html::default(),
                Notice::Unsaved(Unsaved::Blocked) => (t!("notice-blocked"), vec![]),
                Notice::Unsaved(Unsaved::Full) => (t!("notice-full"), vec![]),
                Notice::Unsaved(Unsaved::Outdated) => (t!("notice-outdated"), vec![update()]),
                Notice::UpdateReady => (t!("notice-update"), vec![update(), dismiss()]),
                Notice::SetAside { key, salvaged } => (
                    t!("notice-damaged", salvaged = salvaged),
                    vec![download_button(key), dismiss()],
                ),
            };
            html! { <div class="notice" role="alert">{text("p", "", sentence)}{for actions}</div> }
        };
        self.notices.iter().map(view).collect()
    }
}

/// Downloads the save that was set aside under `key`.
pub fn download_button(key: &str) -> Html {
    let key = key.to_owned();
    let download = move |()| {
        let name = format!("baize-{}.json", key.replace(':', "-"));
        transfer::download(&name, "application/json", &storage::get(&key).unwrap_or_default());
    };
    button(t!("download"), download.into()).view()
}
