//! `#/blackjack/train`: four drills, each an exercise and a row of answers.

use baize_app::blackjack::house_rules::check_countable;
use baize_app::blackjack::study::drills::model::{Action, Drills, PREPARING, Setup};
use baize_app::blackjack::study::drills::progress::{CARD_MS, Drill, DrillProgress, Hands, Score};

use super::exercise;
use super::hooks::{use_send, use_table_rules};
use super::parts::placeholder;
use crate::blackjack::prelude::*;
use crate::blackjack::table::felt::felt_class;
use crate::shared::achievements::use_achievement_news;
use crate::shared::format::share;
use crate::shared::hooks::use_visible;
use crate::shared::platform::guard::use_ready;
use crate::shared::widgets::form::Radio;

#[component]
pub fn DrillsPage() -> Html {
    let shell = use_shell();
    let drills = use_saved::<Drills>();
    let setup = Setup { rules: use_table_rules(), method: Method::of(&shell.settings) };
    let news = (drills.setup.as_ref() != Some(&setup)).then(|| Action::SetUp(setup.clone()));
    use_send(news, &drills.send);
    let send = drills.send.clone();
    let is_visible = use_visible();
    use_effect_with(is_visible && shell.panel.is_none(), move |&is_in_sight| {
        send.emit(Action::SetInSight(is_in_sight, device::now()));
    });
    use_achievement_news(&drills.progress.achievements(), true);
    use_effect(focus::rescue);
    // The answers take the place of Next, which is tapped fast. No key is both.
    let is_counted = drills.flipped > 0 && !drills.is_turning() && drills.given.is_none();
    let is_ready = use_ready(is_counted.then_some(()));
    use_keys({
        let drills = drills.clone();
        Callback::from(move |key| press(&drills, key))
    });

    html! {
        <div class="game train">
            {choices(&drills, &setup)}
            <div class="table">
                <div class={classes!("felt", felt_class(&setup.rules))}>
                    <div class="subject">
                        if let Some(current) = &drills.exercise {
                            {exercise::subject(&current.shown, drills.flipped)}
                        } else if drills.lacks_indices() {
                            <p class="placeholder">{no_indices(&setup.rules)}</p>
                        } else {
                            {placeholder(&drills.job_status(PREPARING))}
                        }
                    </div>
                    <div class="drill-prompt">
                        if let Some(current) = &drills.exercise {
                            {exercise::prompt(&drills, current, &setup.method.system)}
                        }
                    </div>
                </div>
            </div>
            {dock(html! {
                <>
                    {scores(&drills.progress)}
                    if let Some(current) = &drills.exercise {
                        {exercise::answers(&drills, current, is_ready)}
                    }
                </>
            })}
        </div>
    }
}

fn no_indices(rules: &Rules) -> String {
    check_countable(rules).map_or_else(|reason| reason.text(), |()| t!("train-no-indices"))
}

/// Tells whether the key was taken.
fn press(drills: &Handle<Drills>, key: Key) -> bool {
    match key {
        Key::Enter => exercise::main_action(drills).emit(()),
        Key::Char(letter) => drills.send.emit(Action::Type(letter)),
        Key::Left => focus::step(".answers button", -1),
        Key::Right => focus::step(".answers button", 1),
        Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => return false,
    }
    true
}

fn seconds(ms: u32) -> String {
    number(f64::from(ms) / 1000.0, 1)
}

fn scores(progress: &DrillProgress) -> Html {
    let Score { right, asked, streak, .. } = progress.score(progress.drill);
    let third = match (progress.drill, progress.best_deck_ms) {
        (Drill::Strategy | Drill::Deviations, _) => {
            (t!("train-to-review"), count(progress.misses_in(progress.drill) as u32))
        }
        (Drill::RunningCount, Some(ms)) => (t!("train-best"), t!("seconds", number = seconds(ms))),
        (Drill::RunningCount | Drill::TrueCount, _) => (t!("stats-accuracy"), share(right, asked)),
    };
    let answers = (t!("train-right"), format!("{} / {}", count(right), count(asked)));
    figures("status", [answers, (t!("stats-streak"), count(streak)), third])
}

fn choices(drills: &Handle<Drills>, Setup { rules, method }: &Setup) -> Html {
    // Keys would otherwise go on to the menu, and change it again.
    let send = drills.send.reform(|action| {
        focus::give("main");
        action
    });
    let progress = &drills.progress;
    let tiles = Drill::ALL.map(|drill| tile(drill, progress, &send));
    let option = match progress.drill {
        Drill::Strategy => {
            let mut kinds = vec![Hands::All, Hands::Hard, Hands::Soft];
            if rules.offers(Move::Split) {
                kinds.push(Hands::Pairs);
            }
            let name = |hands| match hands {
                Hands::All => t!("train-all-hands"),
                Hands::Hard => t!("strategy-hard"),
                Hands::Soft => t!("strategy-soft"),
                Hands::Pairs => t!("strategy-pairs"),
            };
            let asked = if kinds.contains(&progress.hands) { progress.hands } else { Hands::All };
            form::choice(t!("train-hands"), &kinds, name, asked, send.reform(Action::SetHands))
        }
        Drill::RunningCount => {
            let speeds: Vec<_> = CARD_MS.into_iter().map(Some).chain([None]).collect();
            let name = |speed| match speed {
                Some(ms) => t!("train-speed", seconds = seconds(ms)),
                None => t!("train-timed-deck"),
            };
            form::choice(t!("pace"), &speeds, name, progress.card_ms, send.reform(Action::SetSpeed))
        }
        Drill::TrueCount | Drill::Deviations => html! {
            <div class="field">
                <span>{system_name(&method.system).text()}</span>
                {link("button", "#/blackjack/indices", t!("page-title", page = "indices"))}
            </div>
        },
    };
    html! {
        <div class="choices">
            {form::radios("drills", "drill".into(), t!("train-drill"), tiles.into())}
            {option}
        </div>
    }
}

fn tile(drill: Drill, progress: &DrillProgress, send: &Callback<Action>) -> Radio {
    let name = t!("train-drill-name", drill = drill as u8);
    let Score { right, asked, .. } = progress.score(drill);
    let percent_right = 100 * u64::from(right) / u64::from(asked.max(1));
    let face = html! {
        <div class="drill" style={format!("--right: {percent_right}%")}>
            <strong>{name.clone()}</strong>
            <span>{if asked == 0 { t!("train-new") } else { share(right, asked) }}</span>
        </div>
    };
    let choose = send.reform(move |()| Action::SetDrill(drill));
    Radio { name, face, checked: drill == progress.drill, choose }
}
