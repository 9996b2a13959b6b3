//! `#/records`: a medal for each, earned or still to be.

use baize_app::shared::achievement::Achievement;
use baize_app::shared::area::{Page, TileText};
use yew::prelude::*;

use super::exhibit::Exhibit;
use crate::shared::platform::storage::read;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{group, maybe, meter, text};

fn counted(exhibits: &[Exhibit]) -> (usize, usize) {
    let all: Vec<Achievement> =
        exhibits.iter().flat_map(|it| (it.achievements)(&mut read)).collect();
    (all.iter().filter(|it| it.is_earned()).count(), all.len())
}

pub fn glance(exhibits: &[Exhibit]) -> Option<TileText> {
    let (earned, all) = counted(exhibits);
    let lead = msg!("records-earned", earned = earned, all = all);
    (earned > 0).then(|| TileText { lead, detail: msg!("page-summary", page = "records") })
}

pub fn view(exhibits: &[Exhibit]) -> Html {
    let (earned, all) = counted(exhibits);
    let head = [
        text("p", "records-earned", t!("records-earned", earned = earned, all = all)),
        meter(earned, all),
        text("p", "quiet", t!("records-about")),
    ];
    let areas = exhibits.iter().map(|area| (area, (area.achievements)(&mut read)));
    let sections = areas.filter(|it| !it.1.is_empty()).flat_map(|(area, achievements)| {
        let medals = achievements.into_iter().map(medal);
        [text("h2", "", area.saved_at.title().text()), group("ul", "medals", medals)]
    });
    let onward =
        group("div", "actions", [link("button", "#/stats", Page::STATISTICS.title().text())]);
    let parts = [group("div", "stack tight", head)].into_iter().chain(sections).chain([onward]);
    group("div", "sheet home", parts)
}

fn medal(it: Achievement) -> Html {
    let Achievement { name, mark, have, need } = it;
    let state = if it.is_earned() {
        text("span", "unseen", t!("record-earned"))
    } else {
        maybe(
            (need > 1 && have > 0)
                .then(|| text("p", "so-far", t!("record-so-far", have = have, need = need))),
        )
    };
    let words = [
        text("h3", "", it.title().text()),
        text("p", "quiet", t!("record-about", record = name)),
        state,
    ];
    let medal = html! { <span class="medal" aria-hidden="true">{mark}</span> };
    group("li", if it.is_earned() { "earned" } else { "" }, [medal, group("div", "", words)])
}
