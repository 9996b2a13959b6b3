//! The settings dialog, and the look that it chooses.

use baize_app::shared::area::Directory;
use baize_app::shared::message::excerpt;
use baize_app::shared::save::storage::original_key;
use baize_app::shared::settings::{self, Change, Setting};

use super::backup::Backup;
use super::language::LANGUAGES;
use super::notices::download_button;
use super::screen::RunningArea;
use crate::prelude::*;
use crate::shared::platform::{haptics, storage};
use crate::shared::widgets::owner::Owner;
use crate::shared::widgets::setting;

pub fn view(shell: &Shell, area: RunningArea) -> Html {
    let handle = &shell.settings;
    let content = html! {
        <>
            <div class="card-of-fields">
                {pace_and_sound(handle)}{colors(handle)}<Owner />{language(handle)}
            </div>
            {setting::section(t!("settings-accessibility"), accessibility(handle))}
            {(area.settings)(handle)}
            <h3 id="backup" tabindex="-1">{t!("backup")}</h3>
            <Backup directory={area.directory}>{set_aside(area.directory)}</Backup>
        </>
    };
    dialog(t!("settings"), shell.close_panel(), content, vec![])
}

fn language(handle: &Handle<Settings>) -> Html {
    let mut names = vec![t!("language-automatic")];
    names.extend(LANGUAGES.map(|(_, name)| name.to_owned()));
    let chosen = LANGUAGES.iter().position(|&(tag, _)| tag == handle.word(settings::LANGUAGE));
    let choose = handle.send.reform(|index: usize| Change {
        name: settings::LANGUAGE,
        word: index.checked_sub(1).map_or("", |index| LANGUAGES[index].0).into(),
    });
    form::select(t!("language"), names, chosen.map_or(0, |index| index + 1), choose)
}

fn pace_and_sound(handle: &Handle<Settings>) -> Html {
    let pace = |pace| match pace {
        Pace::Normal => t!("pace-normal"),
        Pace::Quick => t!("pace-quick"),
        Pace::Instant => t!("pace-instant"),
    };
    let set_sound = handle.send.reform(|is_on: bool| settings::MUTED.to(!is_on));
    html! {
        <>
            {setting::segments(t!("pace"), handle, &settings::PACE, pace)}
            {form::switch(t!("sound"), !handle.get(&settings::MUTED), set_sound)}
            {setting::switch(t!("ambience"), handle, &settings::AMBIENCE)}
            if haptics::exist() {
                {setting::switch(t!("vibration"), handle, &settings::VIBRATION)}
            }
        </>
    }
}

/// The switches that only styles heed, each with its label and the class that it puts on the page.
fn style_switches() -> Vec<(&'static Setting<bool>, Message, &'static str)> {
    vec![
        (&settings::FOUR_COLORS, msg!("four-colors"), "four-colors"),
        (&settings::LARGE_INDICES, msg!("large-indices"), "large-indices"),
        (&settings::LEFT_HANDED, msg!("left-handed"), "left-handed"),
    ]
}

fn accessibility(handle: &Handle<Settings>) -> Html {
    let row = |(switch, label, _): (_, Message, _)| setting::switch(label.text(), handle, switch);
    style_switches().into_iter().map(row).collect()
}

fn colors(handle: &Handle<Settings>) -> Html {
    let name = |color| t!("color-name", color = color);
    let felt = |color| html! { <span class={format!("swatch felt-{color}")} /> };
    let back = |color| html! { <span class={format!("card back-{color}")}>{card::back()}</span> };
    html! {
        <>
            {setting::swatches(t!("felt"), handle, &settings::FELT, name, felt)}
            {setting::swatches(t!("card-back"), handle, &settings::BACK, name, back)}
        </>
    }
}

/// The classes by which static/styles/options.css changes the look.
pub fn classes(chosen: &Settings) -> String {
    let mut classes =
        format!("room felt-{} back-{}", chosen.get(&settings::FELT), chosen.get(&settings::BACK));
    for (switch, _, class) in style_switches() {
        if chosen.get(switch) {
            classes.extend([" ", class]);
        }
    }
    classes
}

/// A download for each save that was set aside.
fn set_aside(directory: Directory) -> Html {
    let title = |key: &str| directory.save_titles(&[key.into()]).pop().unwrap_or(excerpt(key));
    html! {
        for key in storage::with(|storage| storage.set_aside_keys()) {
            <div class="field">
                <span>{t!("set-aside-save", name = title(original_key(&key)))}</span>
                {download_button(&key)}
            </div>
        }
    }
}
