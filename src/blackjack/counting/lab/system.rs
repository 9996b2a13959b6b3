//! A counting system's tags and qualities, and the form for tags of one's own.

use baize::blackjack::counting::{Sheet, System};
use baize_app::blackjack::counting::lab::systems;
use baize_app::blackjack::method::{self, points_of};
use baize_app::blackjack::study::cells::card_label;
use yew::prelude::*;

use crate::shared::hooks::use_draft;
use crate::shared::platform::intl::number;
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{data, fold, form, group, text};

pub fn tags(system: &System) -> Html {
    let tag = |(cards, tag): (String, i32)| {
        let class = ["down", "", "up"][(tag.signum() + 1) as usize];
        group("div", class, [text("dt", "", cards), text("dd", "", points_of(tag).text())])
    };
    group("dl", "tags", method::tags(system).into_iter().map(tag))
}

fn correlations(sheet: &Sheet, system: &System) -> [String; 2] {
    [sheet.betting_correlation(system), system.insurance_correlation()].map(|it| number(it, 2))
}

pub fn qualities(sheet: &Sheet, system: &System) -> Html {
    let names = || [t!("system-betting"), t!("system-insurance")];
    let row = |(_, title, system): (_, &str, System)| {
        [title.to_owned()].into_iter().chain(correlations(sheet, &system)).collect()
    };
    let all = [
        text("p", "quiet", t!("system-correlations")),
        data::table(names().into(), System::NAMED.map(row).into()),
    ];
    let own = data::figures("figures", names().into_iter().zip(correlations(sheet, system)));
    group(
        "div",
        "stack tight screen-only",
        [own, fold(t!("system-compare"), false, group("div", "stack tight", all))],
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whose tags the form starts from.
    pub system: System,
    pub choose: Callback<System>,
}

#[component]
pub fn TagsDialog(Props { system, choose }: &Props) -> Html {
    let close = use_room().close_panel();
    let draft = use_draft(|| (system.tags().map(|it| points_of(it.into()).text()), None));
    let submit = {
        let (choose, close) = (choose.clone(), close.clone());
        draft.edit(move |(typed, error), ()| {
            match System::from_tags(typed.each_ref().map(String::as_str)) {
                Ok(system) => {
                    choose.emit(system);
                    close.emit(());
                }
                Err(fault) => *error = Some(systems::fault(fault).text()),
            }
        })
    };
    let field = |points: u8| {
        let rank = usize::from(points) - 1;
        let set = draft.edit(move |(typed, error), text| (typed[rank], *error) = (text, None));
        // A phone's number pad has no minus.
        form::entry(card_label(points), &draft.0[rank], "text", set, &submit)
    };
    let content = [
        text("p", "quiet", t!("tags-about")),
        group("div", "tag-fields", (2..=10).chain([1]).map(field)),
        form::error(draft.1.clone()),
    ];
    let actions = vec![
        button(t!("cancel"), close.clone()).view(),
        button(t!("tags-use"), submit).primary().view(),
    ];
    dialog(t!("system-own"), close, group("div", "stack", content), actions)
}
