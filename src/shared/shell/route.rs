//! Follows the location bar.

use baize_app::shared::area::{Page, Route};
use baize_app::shared::settings::{Change, LAST_GAME};
use gloo::events::EventListener;
use gloo::utils::{document, window};

use super::bad_address;
use super::elsewhere::Elsewhere;
use super::screen::{RunningArea, Shown};
use crate::prelude::*;
use crate::shared::platform::{back, location};

/// What the location bar leads to.
pub struct Place {
    pub hash: String,
    /// None at a bad address.
    pub page: Option<&'static Page>,
    pub shown: Shown,
}

/// An address that names no page is replaced by the game last played, so that Back returns to it.
#[hook]
pub fn use_route(
    area: RunningArea,
    settings: &Handle<Settings>,
    set_panel: &Callback<Option<Panel>>,
) -> Place {
    let redraw = use_force_update();
    use_ref(|| {
        let set_panel = set_panel.clone();
        EventListener::new(&window(), "hashchange", move |_| {
            set_panel.emit(None);
            redraw.force_update();
        })
    });
    let last_game = area.directory.game(settings.word(LAST_GAME));
    if matches!(area.directory.route(&location::hash()), Ok(None)) {
        back::replace_hash(&format!("#/{}", last_game.path));
    }
    let place = find(area, location::hash());

    let is_practice = place.shown.is_practice;
    let played = place.page.filter(|page| page.is_game() && area.owns(page) && !is_practice);
    let send = settings.send.clone();
    use_effect_with(played, move |&played| {
        if let Some(game) = played
            && game != last_game
        {
            send.emit(Change { name: LAST_GAME, word: game.path.into() });
        }
    });

    let title =
        place.page.map_or_else(|| t!("brand"), |page| t!("window-title", page = page.title()));
    if document().title() != title {
        document().set_title(&title);
    }
    place
}

fn find(area: RunningArea, hash: String) -> Place {
    let plain = |content| Shown { content, is_practice: false, note: None };
    let found = area.directory.route(&hash).and_then(|route| match route {
        Some(route) if area.owns(route.page) => Ok((Some(route.page), (area.show)(route)?)),
        Some(Route { area, page, .. }) => {
            Ok((Some(page), plain(html! { <Elsewhere area={area.name} /> })))
        }
        None => Ok((None, plain(Html::default()))),
    });
    let (page, shown) = found.unwrap_or_else(|fault| (None, plain(bad_address::view(&fault))));
    Place { hash, page, shown }
}
