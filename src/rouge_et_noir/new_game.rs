//! The dialog for choosing rules and a deal.

use baize::number::whole_number;
use baize::rouge_et_noir::{Deal, Grade, Preset, Rules};
use baize_app::rouge_et_noir::address::DealLink;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::narration::{grade_name, preset_name};
use baize_app::rouge_et_noir::state::{Patience, Task};
use baize_app::shared::message::excerpt;
use yew::prelude::*;

use crate::shared::handle::GameProps;
use crate::shared::hooks::use_draft;
use crate::shared::platform::intl::large;
use crate::shared::platform::{js, location, world};
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, form, text};

#[derive(Clone)]
struct Draft {
    rules: Rules,
    wanted: Option<Grade>,
    number: String,
    error: Option<String>,
}

#[component]
pub fn NewGameDialog(GameProps { game }: &GameProps<Patience>) -> Html {
    let close = use_room().close_panel();
    let (rules, wanted) = (game.sitting.link().rules, game.sitting.wanted);
    let draft = use_draft(|| Draft { rules, wanted, number: String::new(), error: None });

    let start = Callback::from({
        let (draft, send, close) = (draft.clone(), game.send.clone(), close.clone());
        move |()| {
            if draft.number.trim().is_empty() {
                send.emit(Action::Want(draft.wanted));
                send.emit(Action::Ask(Task::Find(draft.rules, draft.wanted, world::entropy())));
            } else if let Some(deal) = read_deal(&draft.number) {
                send.emit(Action::Start(DealLink { rules: draft.rules, deal }));
            } else {
                let error = t!(
                    "patience-bad-number",
                    text = excerpt(&draft.number),
                    most = large(Deal::LAST)
                );
                return draft.edit(|draft, error| draft.error = error).emit(Some(error));
            }
            close.emit(());
        }
    });
    let daily = Callback::from(|()| location::go("#/rouge-et-noir/daily"));

    let presets = Preset::ALL.iter().map(|&preset| {
        let choose = draft.edit(move |draft, ()| draft.rules = preset.rules());
        let summary = t!("patience-preset-summary", preset = preset.name());
        form::option(preset_name(preset).text(), summary, preset == draft.rules.preset, choose)
    });
    let grades = [Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None];
    let content = [
        form::options(t!("presets"), presets.together()),
        form::choice(
            t!("difficulty"),
            &grades,
            |grade| grade_name(grade).text(),
            draft.wanted,
            draft.edit(|it, grade| it.wanted = grade),
        ),
        form::switch(
            t!("patience-by-hand"),
            draft.rules.runs_by_hand,
            draft.edit(|it, on| it.rules.runs_by_hand = on),
        ),
        form::switch(
            t!("patience-face-up"),
            draft.rules.face_up,
            draft.edit(|it, on| it.rules.face_up = on),
        ),
        form::entry(
            t!("patience-number"),
            &draft.number,
            "numeric",
            draft.edit(|it, text| (it.number, it.error) = (text, None)),
            &start,
        ),
        text(
            "p",
            "quiet note",
            if draft.number.trim().is_empty() {
                t!("patience-grades")
            } else {
                t!("patience-number-note")
            },
        ),
        text(
            "p",
            "quiet note",
            if game.is_under_way() { t!("patience-abandon") } else { String::new() },
        ),
    ];
    let actions = vec![
        form::error(draft.error.clone()),
        text(
            "p",
            "quiet aside",
            if draft.rules == Rules::default() { String::new() } else { t!("patience-daily-note") },
        ),
        button(t!("patience-daily"), daily).then(&close).view(),
        button(t!("new-game"), start).primary().view(),
    ];
    dialog(t!("rules"), close, content.together(), actions)
}

/// A number, or a deal's whole name as the table prints it.
fn read_deal(text: &str) -> Option<Deal> {
    let name = text.split('·').next()?.trim();
    let label = t!("patience-deal-number", deal = "");
    let is_label = |word| label.split(' ').next().is_some_and(|it| js::is_same_word(it, word));
    let number = name.split_once(' ').filter(|it| is_label(it.0)).map_or(name, |it| it.1);
    Deal::new(whole_number(number, Deal::LAST).ok()?)
}
