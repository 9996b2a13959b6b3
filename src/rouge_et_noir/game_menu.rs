//! The `Game` dialog: everything that is not a move.

use baize::rouge_et_noir::Preset;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::narration::{deal_name, preset_name};
use baize_app::rouge_et_noir::sitting::Sitting;
use baize_app::rouge_et_noir::state::{Patience, Task};
use baize_app::shared::clock::duration;
use yew::prelude::*;

use super::buttons::{new_game_button, restart_button, task_button};
use crate::shared::format::{count, share};
use crate::shared::handle::Handle;
use crate::shared::room::{Panel, Room};
use crate::shared::social::host::Frame;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::data::records;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{form, group, maybe, text};

pub fn view(game: &Handle<Patience>, frame: Option<&Frame>, room: &Room) -> Html {
    let (link, close) = (game.sitting.link(), room.close_panel());
    let restart = restart_button(game).then(&close);
    let (starts, note) = match frame {
        Some(frame) => {
            let peek = || button(t!("patience-compare-now"), game.sends(Action::Peek));
            let compare = frame.compare_now.as_ref().map(|it| peek().then(it));
            let starts = [restart].into_iter().chain(compare.map(|it| it.then(&close)));
            (starts.collect(), t!("patience-contest-note"))
        }
        None => {
            let choose = button(t!("patience-choose-deal"), room.open(Panel::Rules));
            let note = if game.is_under_way() { t!("patience-abandon") } else { String::new() };
            (vec![new_game_button(game).then(&close), restart, choose], note)
        }
    };
    let asks = [Task::CanWin, Task::WinningMove, Task::Review, Task::TakeBack]
        .map(|task| task_button(game, task).then(&close).enabled(!game.board().is_won()));
    let content = [
        group("div", "actions fill", starts.into_iter().map(|it| it.view())),
        text("p", "quiet", note),
        text("h3", "", t!("patience-solver")),
        text("p", "quiet", t!("patience-solver-note")),
        group("div", "actions fill", asks.map(|it| it.view())),
        text("h3", "", deal_name(&game.sitting).text()),
        maybe(frame.is_none().then(|| form::share(&link.to_string()))),
    ];
    let figures = frame.is_none().then(|| {
        let none = || text("p", "quiet", t!("patience-no-statistics"));
        [text("h3", "", t!("statistics")), statistics(&game.sitting).unwrap_or_else(none)]
    });
    let content = content.into_iter().chain(figures.into_iter().flatten());
    dialog(t!("patience-game"), close, group("div", "stack tight", content), vec![])
}

/// None until a game has been played.
pub fn statistics(sitting: &Sitting) -> Option<Html> {
    fn time(seconds: Option<u32>) -> String {
        seconds.map_or_else(|| "–".into(), duration)
    }
    Preset::ALL.iter().find(|&&it| sitting.record(it).played > 0)?;
    Some(records(
        Preset::ALL.iter().map(|&it| (preset_name(it).text(), sitting.record(it))).collect(),
        vec![
            (t!("stats-played"), |it| count(it.played)),
            (t!("stats-won"), |it| count(it.won)),
            (t!("stats-win-rate"), |it| share(it.won, it.played)),
            (t!("stats-unaided"), |it| count(it.unaided)),
            (t!("stats-streak"), |it| count(it.streak)),
            (t!("stats-best-streak"), |it| count(it.best_streak)),
            (t!("stats-best-score"), |it| count(it.best_score)),
            (t!("stats-best-time"), |it| time(it.best_time)),
            (t!("stats-best-unaided-time"), |it| time(it.best_unaided_time)),
        ],
    ))
}
