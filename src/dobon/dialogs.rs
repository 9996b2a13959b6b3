//! The dialogs of a match: its scores and statistics, and the choice of a suit.

use baize::cards::{Card, Suit};
use baize::dobon::{Level, Move};
use baize_app::dobon::model::{Action, Dobon};
use baize_app::dobon::narration::level_name;
use baize_app::dobon::record::Record;
use baize_app::dobon::sitting::Sitting;
use baize_app::shared::cards::suit_name;
use yew::prelude::*;

use super::dock::new_match;
use super::mode::Mode;
use super::result::scores;
use crate::shared::format::{count, share};
use crate::shared::handle::Handle;
use crate::shared::platform::intl::signed;
use crate::shared::room::Room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::card::suit;
use crate::shared::widgets::data::records;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, group, text};

pub fn give_up_note(game: &Dobon) -> Html {
    text(
        "p",
        "quiet",
        if game.as_shown().is_under_way() && !game.sitting.is_shared() {
            t!("dobon-counts-as-lost")
        } else {
            String::new()
        },
    )
}

pub fn match_menu(game: &Handle<Dobon>, mode: &Mode, room: &Room) -> Html {
    let (sitting, close) = (game.as_shown(), room.close_panel());
    let scores = scores(sitting.game(), &game.cast(&room.settings));
    let (content, actions) = match mode {
        Mode::Contest(_) => (scores, vec![]),
        Mode::Party(change) => {
            let hide = || button(t!("dobon-hide-cards"), game.sends(Action::HideCards));
            let ways = game.holder().map(|_| hide()).into_iter();
            let ways = ways.chain([button(t!("party-change"), change.clone())]);
            (scores, ways.map(|it| it.then(&close).view()).collect())
        }
        Mode::Own | Mode::Practice => {
            let none = || text("p", "quiet", t!("dobon-no-statistics"));
            let figures = statistics(sitting).unwrap_or_else(none);
            let label =
                if sitting.is_under_way() { t!("dobon-give-up") } else { t!("dobon-new-match") };
            let leave = button(label, new_match(game)).then(&close);
            let content = [scores, text("h3", "", t!("statistics")), figures];
            (content.together(), vec![give_up_note(game), leave.view()])
        }
    };
    dialog(t!("dobon-match"), close, content, actions)
}

/// None until a round has counted.
pub fn statistics(sitting: &Sitting) -> Option<Html> {
    Level::ALL.iter().find(|&&it| sitting.record(it) != Record::default())?;
    Some(records(
        Level::ALL.iter().map(|&it| (level_name(it).text(), sitting.record(it))).collect(),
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

pub fn naming(game: &Handle<Dobon>, card: Card) -> Html {
    let choices = Suit::ALL.map(|named| {
        let face = [suit(named), suit_name(named).text().into()].together();
        button(suit_name(named).text(), game.sends(Action::Play(Move::Name(card, named))))
            .face(face)
            .view()
    });
    dialog(
        t!("dobon-name-a-suit"),
        game.sends(Action::CancelNaming),
        group("div", "actions fill", choices),
        vec![],
    )
}
