//! The page of a daily or a challenge, from its invitation through its table to its result.

use baize_app::shared::avatar::owner_name;
use baize_app::shared::clock::Time;
use baize_app::shared::social::attempts::{Action, Attempts, DEALING};
use baize_app::shared::social::calendar::GRACE_HOURS;
use baize_app::shared::social::{Challenge, Invitation, LinkError, Scene, Stage};

use super::clock::{long_date, short_date, use_now};
use super::contest::{ContestControls, ContestView};
use super::result;
use crate::prelude::*;
use crate::shared::platform::focus;
use crate::shared::shell::bad_address;
use crate::shared::widgets::prose::section;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
}

#[component]
pub fn ContestPage<G: ContestView>(Props { invitation }: &Props) -> Html {
    let shell = use_shell();
    let attempts = use_saved::<Attempts<G>>();
    let now = use_now();
    let is_replying = use_local_state(|| false);
    let opening = attempts.resolve(invitation, now);
    use_effect({
        let attempts = attempts.clone();
        let opening = opening.clone().ok();
        move || {
            if attempts.opening() != opening.as_ref() {
                attempts.send.emit(Action::Visit(opening));
            }
            focus::rescue();
        }
    });

    let content = match (opening, attempts.scene(owner_name(&shell.settings))) {
        (Err(reason), _) => bad_address::view(&reason),
        (Ok(_), None) => {
            let is_held_up = attempts.job_status(DEALING).held_up();
            html! { <div class="dead-end">{result::waiting(is_held_up)}</div> }
        }
        (Ok(_), Some(scene)) => match &scene.stage {
            Stage::AlteredLink => bad_address::view(&LinkError::Altered.message()),
            Stage::Invitation(challenge) => invite(&attempts, scene.game, challenge),
            // The table has help of its own.
            Stage::Table => return table(&attempts, &scene, now),
            Stage::Result => result::view(&attempts, &scene, &is_replying, &shell, now),
        },
    };
    html! {
        <>
            {content}
            if shell.panel == Some(Panel::Help) { {help(shell.close_panel())} }
        </>
    }
}

fn table<G: ContestView>(attempts: &Handle<Attempts<G>>, scene: &Scene<G>, now: Time) -> Html {
    let title = match (scene.challenge(), scene.attempt.deal.date()) {
        (Some(challenge), _) => challenge.title().text(),
        (None, Some(date)) => {
            t!("contest-day", date = short_date(date), late = scene.attempt.is_overdue(now))
        }
        (None, None) => t!("page-title", page = "challenge"),
    };
    let compare = attempts.send.reform(|()| Action::CompareEarly(true));
    let contest = ContestControls {
        title,
        show_result: attempts.send.reform(|()| Action::ShowResult),
        compare_early: scene.challenge().is_some().then_some(compare),
    };
    G::table(attempts.part(scene.game.clone(), Action::Play), contest)
}

fn invite<G: ContestView>(attempts: &Handle<Attempts<G>>, game: &G, challenge: &Challenge) -> Html {
    let accept = attempts.send.reform(|()| Action::AcceptChallenge);
    html! {
        <div class="sheet outcome">
            <section class="felt-panel green-card">
                {G::emblem()}
                <p class="overline">{G::GAME_INFO.title().text()}</p>
                <h2>{t!("challenge-from", name = challenge.sender())}</h2>
                <p>{game.brief()}</p>
                <ul class="conditions">
                    for condition in game.conditions() { <li>{condition.text()}</li> }
                </ul>
                <p class="small-print">{t!("challenge-same-cards")}</p>
                if challenge.thread.is_some_and(|thread| thread.answers.is_some()) {
                    <p class="small-print">{t!("challenge-is-reply")}</p>
                }
                if let Some(date) = challenge.deal.date() {
                    <p class="small-print">{t!("challenge-is-daily", date = long_date(date))}</p>
                }
                <div class="actions">{button(t!("challenge-accept"), accept).primary().view()}</div>
            </section>
        </div>
    }
}

fn help(close: Callback<()>) -> Html {
    let content = html! {
        for text in [t!("help-daily", hours = GRACE_HOURS), t!("help-challenge")] { {section(text, Html::default())} }
    };
    dialog(t!("help"), close, content, vec![])
}
