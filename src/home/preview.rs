//! The little that the home pages take from an area, so that they load none of its engine.

use baize_app::shared::achievement::Achievement;
use baize_app::shared::area::{NextStep, Page, TileText};
use baize_app::shared::clock::Time;
use baize_app::shared::save::Saves;
use baize_app::shared::social::GameInfo;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct AreaPreview {
    pub pages: &'static [Page],
    pub saved_at: &'static Page,
    pub tile_text: fn(&Page, &mut Saves) -> Option<TileText>,
    pub next_step: fn(&Page, &mut Saves, Time) -> Option<NextStep>,
    pub achievements: fn(&mut Saves) -> Vec<Achievement>,
    pub contest: Option<GameInfo>,
    pub emblem: fn() -> Html,
}

impl AreaPreview {
    pub fn of<A: Screen>() -> Self {
        Self {
            pages: A::PAGES,
            saved_at: A::SAVED_AT,
            tile_text: A::tile_text,
            next_step: A::next_step,
            achievements: A::achievements,
            contest: A::CONTEST,
            emblem: A::emblem,
        }
    }
}

impl PartialEq for AreaPreview {
    fn eq(&self, other: &Self) -> bool {
        self.pages == other.pages
    }
}

/// The emblem of the game with this path.
pub fn emblem(areas: &[AreaPreview], game: &str) -> Html {
    let owner = areas.iter().find(|area| area.pages.iter().any(|page| page.path == game));
    owner.map(|area| (area.emblem)()).unwrap_or_default()
}

/// The games that have a daily.
pub fn daily_games(areas: &[AreaPreview]) -> Vec<GameInfo> {
    areas.iter().filter_map(|area| area.contest).collect()
}
