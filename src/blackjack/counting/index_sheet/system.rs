//! How good a counting system is, and the form for tags of one's own.

use baize::blackjack::counting::Sheet;
use baize_app::blackjack::counting::systems;
use baize_app::blackjack::study::cells::card_label;

use crate::blackjack::prelude::*;

pub fn correlations(sheet: &Sheet, own: &System) -> Html {
    let names = [t!("system-betting"), t!("system-insurance")];
    let of = |system: &System| {
        [sheet.betting_correlation(system), system.insurance_correlation()].map(|it| number(it, 2))
    };
    let rows = System::NAMED
        .map(|(_, title, system)| [title.to_owned()].into_iter().chain(of(&system)).collect());
    let comparison = html! {
        <div class="stack tight">
            <p class="quiet">{t!("system-correlations")}</p>
            {data::table(names.to_vec(), rows.into())}
        </div>
    };
    html! {
        <div class="stack tight screen-only">
            {data::figures("figures", names.into_iter().zip(of(own)))}
            {fold(t!("system-compare"), false, comparison)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whose tags the form starts from.
    pub system: System,
    pub choose: Callback<System>,
}

#[derive(Clone)]
struct TypedTags {
    /// For aces, twos and so on up to tens.
    tags: [String; 10],
    error: Option<String>,
}

#[component]
pub fn TagsDialog(Props { system, choose }: &Props) -> Html {
    let close = use_shell().close_panel();
    let typed = use_local_state(|| TypedTags {
        tags: system.tags().map(|tag| points_of(tag.into()).text()),
        error: None,
    });
    let submit = {
        let choose = choose.clone();
        let close = close.clone();
        typed.edit(move |typed, ()| {
            match System::from_tags(typed.tags.each_ref().map(String::as_str)) {
                Ok(system) => {
                    choose.emit(system);
                    close.emit(());
                }
                Err(error) => typed.error = Some(systems::error_message(error).text()),
            }
        })
    };
    let field = |points: u8| {
        let rank = usize::from(points) - 1;
        let set = typed.edit(move |typed, text| {
            typed.tags[rank] = text;
            typed.error = None;
        });
        // A phone's number pad has no minus.
        form::entry(card_label(points), &typed.tags[rank], "text", set, &submit)
    };
    let content = html! {
        <div class="stack">
            <p class="quiet">{t!("tags-about")}</p>
            <div class="tag-fields">
                for points in (2..=10).chain([1]) {
                    {field(points)}
                }
            </div>
            {form::error(typed.error.clone())}
        </div>
    };
    let actions = vec![
        button(t!("cancel"), close.clone()).view(),
        button(t!("tags-use"), submit).primary().view(),
    ];
    dialog(t!("system-own"), close, content, actions)
}
