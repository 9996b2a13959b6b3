//! The settings dialog, and the look that it chooses.

use baize_app::shared::message::excerpt;
use baize_app::shared::save::storage::record::original_key;
use baize_app::shared::settings::{
    AMBIENCE, BACK, Change, FELT, FOUR_COLOURS, LANGUAGE, LARGE_INDICES, LEFT_HANDED, MUTED, PACE,
    Pace, Settings, VIBRATION,
};
use yew::prelude::*;

use super::backup::Backup;
use super::language::LANGUAGES;
use super::notices::{download_button, titles};
use super::screen::Program;
use crate::shared::handle::Handle;
use crate::shared::platform::{haptics, storage};
use crate::shared::room::Room;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::owner::Owner;
use crate::shared::widgets::{Together, card, form, group, setting, text};

/// The classes by which static/styles/options.css changes the look.
pub fn classes(settings: &Settings) -> String {
    let switches = [
        (settings.get(&FOUR_COLOURS), " four-colours"),
        (settings.get(&LARGE_INDICES), " large-indices"),
        (settings.get(&LEFT_HANDED), " left-handed"),
    ];
    let on: String = switches.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    format!("room felt-{} back-{}{on}", settings.get(&FELT), settings.get(&BACK))
}

fn look(settings: &Handle<Settings>) -> Html {
    let colour = |colour| t!("colour-name", colour = colour);
    let felt = |it| html! { <span class={format!("swatch felt-{it}")} /> };
    let back = |it| html! { <span class={format!("card back-{it}")}>{card::back()}</span> };
    let rows = [
        setting::swatches(t!("felt"), settings, &FELT, colour, felt),
        setting::swatches(t!("card-back"), settings, &BACK, colour, back),
        setting::switch(t!("four-colours"), settings, &FOUR_COLOURS),
        setting::switch(t!("large-indices"), settings, &LARGE_INDICES),
        setting::switch(t!("left-handed"), settings, &LEFT_HANDED),
    ];
    setting::section(t!("settings-look"), rows)
}

fn feel(settings: &Handle<Settings>) -> Html {
    let pace = |it| match it {
        Pace::Normal => t!("pace-normal"),
        Pace::Quick => t!("pace-quick"),
        Pace::Instant => t!("pace-instant"),
    };
    let sound = settings.send.reform(|on: bool| MUTED.to(!on));
    let rows = [
        setting::segments(t!("pace"), settings, &PACE, pace),
        form::switch(t!("sound"), !settings.get(&MUTED), sound),
        setting::switch(t!("ambience"), settings, &AMBIENCE),
    ];
    let vibration =
        haptics::exist().then(|| setting::switch(t!("vibration"), settings, &VIBRATION));
    setting::section(t!("settings-feel"), rows.into_iter().chain(vibration))
}

fn language(settings: &Handle<Settings>) -> Html {
    let names = [t!("language-automatic")].into_iter().chain(LANGUAGES.map(|it| it.1.to_owned()));
    let chosen = LANGUAGES.iter().position(|it| it.0 == settings.word(LANGUAGE));
    let choose = settings.send.reform(|place: usize| Change {
        name: LANGUAGE,
        word: place.checked_sub(1).map_or("", |place| LANGUAGES[place].0).into(),
    });
    form::select(t!("language"), names.collect(), chosen.map_or(0, |it| it + 1), choose)
}

pub fn view(room: &Room, program: Program) -> Html {
    let settings = &room.settings;
    let set_aside = storage::with(|storage| storage.aside_keys()).into_iter().map(|key| {
        let original = original_key(&key);
        let title = titles(program.directory, [original].into_iter()).pop();
        let name = t!("set-aside-save", name = title.unwrap_or_else(|| excerpt(original)));
        group("div", "field", [text("span", "", name), download_button(&key)])
    });
    let content = [
        setting::section(t!("you"), [html! { <Owner /> }, language(settings)]),
        feel(settings),
        look(settings),
        (program.settings)(settings),
        html! { <h3 id="backup" tabindex="-1">{t!("backup")}</h3> },
        html! { <Backup directory={program.directory}>{set_aside.together()}</Backup> },
    ];
    dialog(t!("settings"), room.close_panel(), content.together(), vec![])
}
