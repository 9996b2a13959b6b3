//! What the shell shares with every page, and what pages tell it.

use std::rc::Rc;

use baize_app::shared::cue::Cue;
use baize_app::shared::settings::Settings;
use yew::prelude::*;

use super::handle::Handle;

/// The dialogs, of which one can be open. A game draws its own menu, rules and help.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Game,
    Challenge,
    Rules,
    Help,
    Settings,
}

#[derive(Clone, PartialEq)]
pub struct Shell {
    pub settings: Handle<Settings>,
    /// Here so that a change of language draws every page again.
    pub language: &'static str,
    pub panel: Option<Panel>,
    pub set_panel: Callback<Option<Panel>>,
    pub tell: Callback<Cue>,
}

impl Shell {
    pub fn open<E: 'static>(&self, panel: Panel) -> Callback<E> {
        self.set_panel.reform(move |_| Some(panel))
    }

    pub fn close_panel(&self) -> Callback<()> {
        self.set_panel.reform(|()| None)
    }
}

#[hook]
pub fn use_shell() -> Rc<Shell> {
    use_context().expect("the root component provides it")
}
