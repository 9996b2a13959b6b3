//! The dialog for choosing rules and a deal.

use baize::number::whole_number;
use baize::rouge_et_noir::{Deal, Grade, Preset, Rules};
use baize_app::rouge_et_noir::narration::{grade_name, preset_name};
use baize_app::rouge_et_noir::{Action, DealLink, Search, Solitaire};
use baize_app::shared::message::excerpt;

use crate::prelude::*;
use crate::shared::platform::intl::large;
use crate::shared::platform::{device, js, location};

const USUAL_PRESETS: [Preset; 2] = [Preset::Classic, Preset::Deep];

#[derive(Clone)]
struct Choice {
    rules: Rules,
    grade: Option<Grade>,
    /// A deal's number as it was typed. Empty for a deal of that grade.
    number: String,
    error: Option<String>,
}

#[component]
pub fn NewGameDialog(GameProps { game }: &GameProps<Solitaire>) -> Html {
    let close = use_shell().close_panel();
    let choice = use_local_state(|| Choice {
        rules: game.session.link().rules,
        grade: game.session.wanted_grade,
        number: String::new(),
        error: None,
    });
    let Choice { rules, grade, ref number, ref error } = *choice;
    let has_number = !number.trim().is_empty();

    let start = Callback::from({
        let number = number.clone();
        let send = game.send.clone();
        let set_error = choice.edit(|choice, error| choice.error = Some(error));
        let close = close.clone();
        move |()| {
            if !has_number {
                send.emit(Action::WantGrade(grade));
                send.emit(Action::Ask(Search::NewGame(rules, grade, device::entropy())));
            } else if let Some(deal) = read_deal(&number) {
                send.emit(Action::Start(DealLink { rules, deal }));
            } else {
                let most = large(Deal::LAST);
                set_error.emit(t!("solitaire-bad-number", text = excerpt(&number), most = most));
                return;
            }
            close.emit(());
        }
    });
    let go_to_daily = Callback::from(|()| location::go("#/rouge-et-noir/daily"));

    let preset_option = |preset: Preset| {
        let choose = choice.edit(move |choice, ()| choice.rules = preset.rules());
        let summary = t!("solitaire-preset-summary", preset = preset.name());
        form::option(preset_name(preset).text(), summary, preset == rules.preset, choose)
    };
    let presets = html! { for preset in USUAL_PRESETS { {preset_option(preset)} } };
    let grades = [Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None];
    let grade_text = |grade| grade_name(grade).text();
    let set_grade = choice.edit(|choice, grade| choice.grade = grade);
    let set_by_hand = choice.edit(|choice, is_on| choice.rules.runs_by_hand = is_on);
    let set_face_up = choice.edit(|choice, is_on| choice.rules.face_up = is_on);
    let set_number = choice.edit(|choice, number| {
        choice.number = number;
        choice.error = None;
    });
    let advanced = html! {
        <>
            {form::options(t!("solitaire-advanced"), preset_option(Preset::Pysol))}
            {form::switch(t!("solitaire-by-hand"), rules.runs_by_hand, set_by_hand)}
            {form::switch(t!("solitaire-face-up"), rules.face_up, set_face_up)}
            {form::entry(t!("solitaire-number"), number, "numeric", set_number, &start)}
            <p class="quiet note">{t!("solitaire-number-note")}</p>
        </>
    };
    // An option that is in force is never folded away.
    let is_advanced = USUAL_PRESETS.iter().all(|it| it.rules() != game.session.link().rules);
    let content = html! {
        <>
            {form::options(t!("presets"), presets)}
            {form::choice(t!("difficulty"), &grades, grade_text, grade, set_grade)}
            <p class="quiet note">{t!("solitaire-grades")}</p>
            {fold(t!("solitaire-advanced"), is_advanced, advanced)}
            <p class="quiet note">
                if game.is_under_way() { {t!("solitaire-abandon")} }
            </p>
        </>
    };
    let daily_note = html! {
        <p class="quiet aside">
            if rules != Rules::default() { {t!("solitaire-daily-note")} }
        </p>
    };
    let actions = vec![
        form::error(error.clone()),
        daily_note,
        button(t!("solitaire-daily"), go_to_daily).then(&close).view(),
        button(t!("new-game"), start).primary().view(),
    ];
    dialog(t!("rules"), close, content, actions)
}

/// A number, or a deal's whole name as the Game dialog prints it.
fn read_deal(text: &str) -> Option<Deal> {
    let name = text.split('·').next()?.trim();
    let label = t!("solitaire-deal-number", deal = "");
    let label = label.split(' ').next()?;
    let number = match name.split_once(' ') {
        Some((word, number)) if js::is_same_word(label, word) => number,
        _ => name,
    };
    Deal::new(whole_number(number, Deal::LAST).ok()?)
}
