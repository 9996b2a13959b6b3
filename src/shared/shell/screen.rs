//! What an area gives the shell: its pages, its settings, and its parts of the shared pages.

use baize_app::shared::area::{Area, Directory, Page, Route};

use crate::prelude::*;

pub trait Screen: Area {
    fn view(address: Self::Address) -> Html;

    /// A small picture of its game, for the home page. It must not start the game's engine.
    fn emblem() -> Html {
        Html::default()
    }

    /// Its own part of the settings dialog.
    fn settings(_settings: &Handle<Settings>) -> Html {
        Html::default()
    }

    /// Its panels on the statistics page.
    fn statistics() -> Html {
        Html::default()
    }
}

/// An area's page, as its address asks for it.
pub struct Shown {
    pub content: Html,
    pub is_practice: bool,
    /// Of a parameter that was ignored.
    pub note: Option<Message>,
}

/// The running area, in a form that lets the shell be the same code for all.
#[derive(Clone, Copy)]
pub struct RunningArea {
    pub name: &'static str,
    pub directory: Directory,
    pages: &'static [Page],
    pub show: fn(Route) -> Result<Shown, Message>,
    pub settings: fn(&Handle<Settings>) -> Html,
}

impl RunningArea {
    pub fn of<A: Screen>(directory: Directory) -> Self {
        let show = |route: Route| {
            let (address, note) = route.read_with_note::<A>()?;
            Ok(Shown { is_practice: A::is_practice(&address), content: A::view(address), note })
        };
        Self { name: A::NAME, directory, pages: A::PAGES, show, settings: A::settings }
    }

    pub fn owns(&self, page: &Page) -> bool {
        self.pages.contains(page)
    }
}

impl PartialEq for RunningArea {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
