//! The dialogs of a match: its scores and statistics, and the choice of a suit.

use baize::cards::Suit;
use baize::dobon::{Level, Move};
use baize_app::dobon::narration::level_name;
use baize_app::dobon::{Action, Dobon, SeatAction, Statistics};
use baize_app::shared::cards::suit_name;

use super::dock::new_match;
use super::kind::MatchKind;
use crate::prelude::*;
use crate::shared::format::{count, share};
use crate::shared::platform::intl::signed;
use crate::shared::widgets::card::suit;
use crate::shared::widgets::data::records;

pub fn give_up_note(game: &Dobon) -> Html {
    html! {
        <p class="quiet">
            if game.shown_session().is_under_way() && !game.seats().is_shared() {
                {t!("dobon-counts-as-lost")}
            }
        </p>
    }
}

pub fn match_menu(game: &Handle<Dobon>, kind: &MatchKind, scores: Html, shell: &Shell) -> Html {
    let session = game.shown_session();
    let close = shell.close_panel();
    let closing_button = |label, press| button(label, press).then(&close).view();
    let mut actions = Vec::new();
    match kind {
        MatchKind::Contest(_) => {}
        MatchKind::Live(live) => {
            let change = live.change.clone().filter(|_| game.scene().is_match_over());
            actions.extend(change.map(|change| closing_button(t!("party-change"), change)));
        }
        MatchKind::Party { change_players } => {
            if let Some(seat) = game.holder {
                let hide = game.sends(Action::Seat(seat, SeatAction::HideCards));
                actions.push(closing_button(t!("dobon-hide-cards"), hide));
            }
            actions.push(closing_button(t!("party-change"), change_players.clone()));
        }
        MatchKind::Own | MatchKind::Practice => {
            let label =
                if session.is_under_way() { t!("dobon-give-up") } else { t!("dobon-new-match") };
            actions = vec![give_up_note(game), closing_button(label, new_match(game))];
        }
    }
    let no_statistics = || html! { <p class="quiet">{t!("dobon-no-statistics")}</p> };
    let content = html! {
        <>
            {scores}
            if matches!(kind, MatchKind::Own | MatchKind::Practice) {
                <h3>{t!("statistics")}</h3>
                {statistics(session.all_statistics()).unwrap_or_else(no_statistics)}
            }
        </>
    };
    dialog(t!("dobon-match"), close, content, actions)
}

/// None until a round has counted.
pub fn statistics(all: &[Statistics]) -> Option<Html> {
    if all.iter().all(|level| *level == Statistics::default()) {
        return None;
    }
    let column = |(&level, &it): (&Level, &Statistics)| (level_name(level).text(), it);
    Some(records(
        Level::ALL.iter().zip(all).map(column).collect(),
        vec![
            (t!("stats-matches"), |it| count(it.matches)),
            (t!("stats-matches-won"), |it| count(it.matches_won)),
            (t!("rounds"), |it| count(it.rounds)),
            (t!("stats-rounds-won"), |it| share(it.rounds_won, it.rounds)),
            (t!("stats-calls"), |it| count(it.calls)),
            (t!("stats-counters"), |it| count(it.counters)),
            (t!("stats-best-score"), |it| {
                it.best_total.map_or_else(|| "–".into(), |total| signed(total.into(), 0))
            }),
        ],
    ))
}

/// Asks which suit a wild card is to name, while one waits for that.
pub fn name_suit(game: &Handle<Dobon>, seat: u8) -> Html {
    let Some(wild) = game.naming_suit else { return Html::default() };
    let choice = |named| {
        let label = suit_name(named).text();
        let face = html! { <>{suit(named)}{label.clone()}</> };
        let play = Action::Seat(seat, SeatAction::Play(Move::Name(wild, named)));
        button(label, game.sends(play)).face(face).view()
    };
    let choices = html! {
        <div class="actions fill">
            for named in Suit::ALL { {choice(named)} }
        </div>
    };
    let cancel = game.sends(Action::Seat(seat, SeatAction::PutBack));
    dialog(t!("dobon-name-a-suit"), cancel, choices, vec![])
}
