//! `#/records`: a badge for each achievement, earned or not.

use baize_app::shared::achievement::Achievement;
use baize_app::shared::area::{Page, TileText};

use super::preview::AreaPreview;
use crate::prelude::*;
use crate::shared::platform::storage::read;

/// The achievements of each area that has any, under the page that names it.
fn by_area(areas: &[AreaPreview]) -> Vec<(&Page, Vec<Achievement>)> {
    let groups = areas.iter().map(|area| (area.saved_at, (area.achievements)(&mut read)));
    groups.filter(|(_, achievements)| !achievements.is_empty()).collect()
}

/// How many are earned, and how many there are.
fn count(groups: &[(&Page, Vec<Achievement>)]) -> (usize, usize) {
    let all = groups.iter().flat_map(|(_, achievements)| achievements);
    (all.clone().filter(|achievement| achievement.is_earned()).count(), all.count())
}

pub fn tile_text(areas: &[AreaPreview]) -> Option<TileText> {
    let (earned, all) = count(&by_area(areas));
    let lead = msg!("records-earned", earned = earned, all = all);
    (earned > 0).then(|| TileText { lead, detail: msg!("page-summary", page = "records") })
}

pub fn view(areas: &[AreaPreview]) -> Html {
    let groups = by_area(areas);
    let (earned, all) = count(&groups);
    html! {
        <div class="sheet home">
            <div class="stack tight">
                <p class="records-earned">{t!("records-earned", earned = earned, all = all)}</p>
                {meter(earned, all)}
                <p class="quiet">{t!("records-about")}</p>
            </div>
            for (page, achievements) in groups {
                <h2 class="ruled">{page.title().text()}</h2>
                <ul class="medals">{for achievements.into_iter().map(medal)}</ul>
            }
            <div class="actions">{link("button", "#/stats", Page::STATISTICS.title().text())}</div>
        </div>
    }
}

fn medal(achievement: Achievement) -> Html {
    let Achievement { name, have, need, figure } = achievement;
    html! {
        <li class={achievement.is_earned().then_some("earned")}>
            <span class={format!("medal medal-{name}")} />
            <div>
                <h3>{achievement.title().text()}</h3>
                <p class="quiet">{t!("record-about", record = name, figure = figure)}</p>
                if achievement.is_earned() {
                    <p class="so-far">{icon("done")}{t!("record-earned")}</p>
                } else if need > 1 && have > 0 {
                    <p class="so-far">{t!("record-so-far", have = have, need = need)}</p>
                    {meter(have as usize, need as usize)}
                }
            </div>
        </li>
    }
}
