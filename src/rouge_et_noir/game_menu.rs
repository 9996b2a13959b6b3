//! The `Game` dialog: everything that is not a move.

use baize::rouge_et_noir::Preset;
use baize_app::rouge_et_noir::narration::{game_name, preset_name};
use baize_app::rouge_et_noir::{Action, Search, Session, Solitaire, Statistics};
use baize_app::shared::clock::duration;

use super::buttons::{new_game_button, restart_button, search_button};
use super::table::GameKind;
use crate::prelude::*;
use crate::shared::format::{count, share};
use crate::shared::widgets::data::records;

pub fn view(game: &Handle<Solitaire>, kind: &GameKind, shell: &Shell) -> Html {
    let close = shell.close_panel();
    let is_contest = matches!(kind, GameKind::Contest(_));
    let mut starts = vec![restart_button(game).then(&close)];
    if let GameKind::Contest(contest) = kind {
        if let Some(compare) = &contest.compare_early {
            let peek = button(t!("solitaire-compare-now"), game.sends(Action::Peek));
            starts.push(peek.then(compare).then(&close));
        }
    } else {
        starts.insert(0, new_game_button(game).then(&close));
        starts.push(button(t!("solitaire-choose-deal"), shell.open(Panel::Rules)));
    }
    let searches = [Search::CanWin, Search::WinningMove, Search::Review, Search::TakeBack];
    let is_won = game.board().is_won();
    let no_statistics = || html! { <p class="quiet">{t!("solitaire-no-statistics")}</p> };
    let content = html! {
        <div class="stack tight">
            <div class="actions fill">
                for button in starts { {button.view()} }
            </div>
            <p class="quiet">
                if is_contest {
                    {t!("solitaire-contest-note")}
                } else if game.is_under_way() {
                    {t!("solitaire-abandon")}
                }
            </p>
            <h3>{t!("solitaire-solver")}</h3>
            <p class="quiet">{t!("solitaire-solver-note")}</p>
            <div class="actions fill">
                for search in searches {
                    {search_button(game, search).then(&close).enabled(!is_won).view()}
                }
            </div>
            if !is_contest {
                <h3>{t!("statistics")}</h3>
                {statistics(game.session.all_statistics()).unwrap_or_else(no_statistics)}
            }
            {fold(t!("solitaire-advanced"), false, this_deal(&game.session, is_contest))}
        </div>
    };
    dialog(t!("solitaire-game"), close, content, vec![])
}

/// The deal's number, and outside a contest its address.
fn this_deal(session: &Session, is_contest: bool) -> Html {
    let link = session.link();
    let number = t!("solitaire-deal-number", deal = link.deal.to_string());
    html! {
        <div class="stack tight">
            <p>{number}{" · "}{game_name(session).text()}</p>
            if !is_contest {
                {form::share(&link.to_string())}
            }
        </div>
    }
}

/// None until a game has been played.
pub fn statistics(all: &[Statistics]) -> Option<Html> {
    fn time(seconds: Option<u32>) -> String {
        seconds.map_or_else(|| "–".into(), duration)
    }
    if all.iter().all(|preset| preset.played == 0) {
        return None;
    }
    let column = |(&preset, &it): (&Preset, &Statistics)| (preset_name(preset).text(), it);
    Some(records(
        Preset::ALL.iter().zip(all).map(column).collect(),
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
