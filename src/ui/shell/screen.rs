//! What an area looks like.

use yew::prelude::*;

use crate::app::area::{Area, Directory, Page, Route};
use crate::app::cue::Cue;
use crate::app::message::Message;
use crate::app::settings::Settings;
use crate::ui::handle::Handle;
use crate::ui::hooks::use_when;
use crate::ui::room::use_room;
use crate::ui::widgets::{Together, maybe};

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
}

/// The running area, in a form that lets the shell be the same code for all.
#[derive(Clone, Copy)]
pub struct Program {
    pub directory: Directory,
    pages: &'static [Page],
    pub show: fn(Route) -> Result<Shown, Message>,
    pub settings: fn(&Handle<Settings>) -> Html,
}

impl Program {
    pub fn of<A: Screen>(directory: Directory) -> Self {
        let show = |route: Route| {
            let (address, ignored) = route.read_noting::<A>()?;
            let is_practice = A::is_practice(&address);
            // At a table that someone has set up by hand, it may be a rule by another name.
            let note = ignored.filter(|_| is_practice).map(|note| html! { <Remark {note} /> });
            Ok(Shown { is_practice, content: [A::view(address), maybe(note)].together() })
        };
        Self { directory, pages: A::PAGES, show, settings: A::settings }
    }

    pub fn owns(&self, page: &Page) -> bool {
        self.pages.contains(page)
    }
}

#[derive(PartialEq, Properties)]
struct RemarkProps {
    note: Message,
}

#[component]
fn Remark(RemarkProps { note }: &RemarkProps) -> Html {
    let (room, note) = (use_room(), note.clone());
    use_when(true, room.tell.reform(move |()| Cue::Remark(note.clone())));
    Html::default()
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.pages == other.pages
    }
}
