//! `#/blackjack/train`: four drills, each an exercise and a row of answers.

use baize::blackjack::{Move, Rules};
use baize_app::blackjack::method::{Method, system_name};
use baize_app::blackjack::study::jobs::{DeriveIndices, DrawChart};
use baize_app::blackjack::study::trainer::{Action, Knowledge, Trainer};
use baize_app::blackjack::study::training::{CARD_MS, Drill, Hands, Score};
use yew::prelude::*;

use super::asking::{self, Asking};
use super::table_rules::use_table_rules;
use super::waiting::placeholder;
use crate::shared::achievements::use_achievement_news;
use crate::shared::format::{count, share};
use crate::shared::handle::Handle;
use crate::shared::hooks::{use_timer, use_visible, use_when};
use crate::shared::keys::{Key, use_keys};
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::intl::number;
use crate::shared::platform::queue::Status;
use crate::shared::platform::worker::use_job;
use crate::shared::platform::{focus, world};
use crate::shared::room::use_room;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::data::figures;
use crate::shared::widgets::form::{self, Radio};
use crate::shared::widgets::{Together, dock, group, styled, text, wrap};

/// A right answer moves on by itself after this long.
const PRAISE_MS: u32 = 700;

#[component]
pub fn TrainPage() -> Html {
    let rules = use_table_rules();
    let game = use_saved::<Trainer>();
    let (drill, room) = (game.training.drill, use_room());
    let method = Method::of(&room.settings);
    let chart = use_job((drill == Drill::Strategy).then_some(DrawChart(rules)));
    let indices =
        use_job((drill == Drill::Deviations).then(|| DeriveIndices(rules, method.clone())));
    let has_none = indices.answer.as_ref().is_some_and(|it| it.all().is_empty());
    let (knowledge, status) = match drill {
        Drill::Strategy => (chart.answer.map(|it| Knowledge::Chart(it.into())), chart.status),
        Drill::Deviations => {
            (indices.answer.map(|it| Knowledge::Indices(it.into())), indices.status)
        }
        Drill::RunningCount | Drill::TrueCount => (Some(Knowledge::None), Status::Waiting),
    };
    let (ready, knowledge) = (knowledge.is_some() && !has_none, knowledge.unwrap_or_default());
    let next = game.send.reform(move |()| Action::Next(rules, knowledge.clone(), world::entropy()));
    let pause = if game.exercise.is_none() {
        ready.then_some(0)
    } else {
        game.moves_on().then_some(PRAISE_MS)
    };
    let watched = use_visible() && room.panel.is_none();
    let watch = game.send.reform(move |()| Action::Watch(watched, world::now()));
    use_when(watched, watch.clone());
    use_when(!watched, watch);
    use_timer(game.beat, pause.filter(|_| watched || game.exercise.is_none()), next.clone());
    let flip = game.send.reform(|()| Action::Flip(world::now()));
    use_timer(game.beat, game.flash_pause().filter(|_| watched), flip);
    // An exercise is of no use once another system is chosen.
    let (start_over, last) = (game.sends(Action::SetDrill(drill)), use_mut_ref(|| method.clone()));
    use_effect_with(method.clone(), move |method| {
        if last.replace(method.clone()) != *method {
            start_over.emit(());
        }
    });
    use_achievement_news(&game.training.achievements(), true);
    use_effect(focus::rescue);

    // The answers take the place of Next, which is tapped fast. No key is both.
    let is_counted = game.flipped > 0 && !game.cards_left() && game.given.is_none();
    let is_ready = use_ready(is_counted.then_some(()));
    let Asking { subject, prompt, answers, main } = match &game.exercise {
        Some(exercise) => asking::view(&game, exercise, &method.system, &next, is_ready),
        None if has_none => Asking {
            subject: text("p", "placeholder", t!("train-no-indices")),
            ..Asking::default()
        },
        None => Asking { subject: placeholder(&status), ..Asking::default() },
    };
    use_keys({
        let game = game.clone();
        Callback::from(move |key| {
            match key {
                Key::Enter => main.emit(()),
                Key::Char(letter) => game.send.emit(Action::Type(letter)),
                Key::Left | Key::Right => {
                    focus::step(".answers button", if key == Key::Left { -1 } else { 1 })
                }
                Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => return false,
            }
            true
        })
    });
    let score = game.training.score(game.training.drill);
    let mut scores = vec![
        (t!("train-right"), format!("{} / {}", count(score.right), count(score.asked))),
        (t!("stats-streak"), count(score.streak)),
    ];
    match (game.training.drill, game.training.best_deck_ms) {
        (Drill::Strategy | Drill::Deviations, _) => {
            scores.push((t!("train-to-review"), count(game.training.misses_in(drill) as u32)))
        }
        (Drill::RunningCount, Some(best)) => scores
            .push((t!("train-best"), t!("seconds", number = number(f64::from(best) / 1000.0, 1)))),
        (Drill::RunningCount | Drill::TrueCount, _) => {
            scores.push((t!("stats-accuracy"), share(score.right, score.asked)))
        }
    }
    let felt = [wrap("div", "subject", subject), wrap("div", "asking", prompt)];
    html! {
        <div class="game train">
            {choices(&game, &rules, &method)}
            <div class="table">{group("div", "felt", felt)}</div>
            {dock([figures("status", scores), answers])}
        </div>
    }
}

fn choices(game: &Handle<Trainer>, rules: &Rules, method: &Method) -> Html {
    // Keys would otherwise go on to the menu, and change it again.
    let send = game.send.reform(|action| {
        focus::give("main");
        action
    });
    let training = &game.training;
    let tile = |drill| {
        let (name, Score { right, asked, .. }) =
            (t!("train-drill-name", drill = drill as u8), training.score(drill));
        let progress = if asked == 0 { t!("train-new") } else { share(right, asked) };
        let style = format!("--right: {}%", 100 * u64::from(right) / u64::from(asked.max(1)));
        let face = [text("strong", "", name.clone()), text("span", "", progress)];
        let choose = send.reform(move |()| Action::SetDrill(drill));
        Radio {
            name,
            face: styled("drill", style, face.together()),
            checked: drill == training.drill,
            choose,
        }
    };
    let drill =
        form::radios("drills", "drill".into(), t!("train-drill"), Drill::ALL.map(tile).into());
    let option = match training.drill {
        Drill::Strategy => {
            let mut kinds = vec![Hands::All, Hands::Hard, Hands::Soft];
            kinds.extend(rules.offers(Move::Split).then_some(Hands::Pairs));
            let name = |hands| match hands {
                Hands::All => t!("train-all-hands"),
                Hands::Hard => t!("strategy-hard"),
                Hands::Soft => t!("strategy-soft"),
                Hands::Pairs => t!("strategy-pairs"),
            };
            let asked = if kinds.contains(&training.hands) { training.hands } else { Hands::All };
            form::choice(t!("train-hands"), &kinds, name, asked, send.reform(Action::SetHands))
        }
        Drill::RunningCount => {
            let speeds: Vec<_> = CARD_MS.into_iter().map(Some).chain([None]).collect();
            let name = |speed: Option<u32>| match speed {
                Some(ms) => t!("train-speed", seconds = number(f64::from(ms) / 1000.0, 1)),
                None => t!("train-timed-deck"),
            };
            form::choice(t!("pace"), &speeds, name, training.card_ms, send.reform(Action::SetSpeed))
        }
        Drill::TrueCount | Drill::Deviations => {
            let sheet = link("button", "#/blackjack/indices", t!("page-title", page = "indices"));
            group("div", "field", [text("span", "", system_name(&method.system).text()), sheet])
        }
    };
    group("div", "choices", [drill, option])
}
