//! The component behind the three home pages, which draws again when a save or the time changes.

use baize_app::shared::area::{Directory, Page};
use baize_app::shared::avatar::owner_name;
use baize_app::shared::settings::LAST_GAME;
use baize_app::shared::social::Date;

use super::preview::AreaPreview;
use super::{records, tiles, today};
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::social::clock::use_now;

#[derive(PartialEq, Properties)]
struct Props {
    page: Page,
    date: Option<Date>,
    directory: Directory,
    areas: Vec<AreaPreview>,
}

pub fn view(page: Page, date: Option<Date>, directory: Directory, areas: &[AreaPreview]) -> Html {
    html! { <HomePage {page} {date} {directory} areas={areas.to_vec()} /> }
}

#[component]
fn HomePage(Props { page, date, directory, areas }: &Props) -> Html {
    use_redraw_on(storage::CHANGED);
    let now = use_now();
    let settings = &use_shell().settings;
    match *page {
        Page::RECORDS => records::view(areas),
        Page::TODAY => today::view(*date, now, owner_name(settings), areas),
        _ => tiles::view(*directory, directory.game(settings.word(LAST_GAME)), now, areas),
    }
}
