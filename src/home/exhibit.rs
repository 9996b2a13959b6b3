//! What the home page takes from an area, so that it loads none of the rest.

use baize_app::shared::achievement::Achievement;
use baize_app::shared::area::{NextStep, Page, Saves, TileText};
use baize_app::shared::clock::Time;
use baize_app::shared::social::summary::GameInfo;
use yew::prelude::*;

use crate::shared::shell::screen::Screen;

#[derive(Clone, Copy)]
pub struct Exhibit {
    pub pages: &'static [Page],
    pub saved_at: &'static Page,
    pub glance: fn(&Page, &mut Saves) -> Option<TileText>,
    pub call: fn(&Page, &mut Saves, Time) -> Option<NextStep>,
    pub achievements: fn(&mut Saves) -> Vec<Achievement>,
    pub contest: Option<GameInfo>,
    pub emblem: fn() -> Html,
}

impl Exhibit {
    pub fn of<A: Screen>() -> Self {
        Self {
            pages: A::PAGES,
            saved_at: A::SAVED_AT,
            glance: A::glance,
            call: A::call,
            achievements: A::achievements,
            contest: A::CONTEST,
            emblem: A::emblem,
        }
    }

    /// That of the game with this path.
    pub fn emblem_of(exhibits: &[Self], game: &str) -> Html {
        let owner = exhibits.iter().find(|it| it.pages.iter().any(|page| page.path == game));
        owner.map(|it| (it.emblem)()).unwrap_or_default()
    }
}

impl PartialEq for Exhibit {
    fn eq(&self, other: &Self) -> bool {
        self.pages == other.pages
    }
}
