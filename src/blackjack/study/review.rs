//! `#/blackjack/review`: the last sitting, and what there is to learn from it.

use baize::blackjack::{Chips, Total, points};
use baize_app::blackjack::amount::{average, signed_chips};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::study::cells::drill_address;
use baize_app::blackjack::study::jobs::ListMistakes;
use baize_app::blackjack::study::recap::{Mistake, Recap};
use baize_app::blackjack::table::narration::{move_name, total_name};
use baize_app::shared::area::Area;
use yew::prelude::*;

use super::history::{bankroll, use_history};
use super::waiting::placeholder;
use crate::blackjack::table::hands::by_sign;
use crate::shared::platform::worker::use_job;
use crate::shared::shell::screen::Screen;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::card::fan;
use crate::shared::widgets::data::figures;
use crate::shared::widgets::emblem::invitation;
use crate::shared::widgets::{group, maybe, panel, text};

#[component]
pub fn ReviewPage() -> Html {
    let game = use_saved::<Blackjack>();
    let history = use_history(&game);
    let recap = Recap::of(&history);
    let costliest = Some(recap.costliest_rounds()).filter(|it| !it.is_empty());
    let is_clean = costliest.is_none();
    let work = use_job(costliest.map(ListMistakes));
    if recap.rounds.is_empty() {
        let invitation =
            invitation(&BlackjackArea::PAGES[0], BlackjackArea::emblem(), t!("stats-nothing-yet"));
        return group("div", "sheet", [panel(t!("review-title"), invitation)]);
    }
    let waiting = game.sitting.unreviewed().len();
    let mistakes = match &work.answer {
        _ if is_clean && waiting > 0 => placeholder(&work.status),
        _ if is_clean => text("p", "", t!("review-clean")),
        Some(mistakes) => group("ol", "mistakes", mistakes.iter().map(mistake)),
        None => placeholder(&work.status),
    };
    let curve = (recap.rounds.len() > 1).then(|| panel(t!("bankroll"), bankroll(recap.rounds)));
    let findings = group("div", "findings", [panel(t!("review-mistakes"), mistakes), maybe(curve)]);
    group("div", "sheet course", [outcome(&recap, waiting), findings])
}

fn outcome(recap: &Recap, waiting: usize) -> Html {
    let Recap { rounds, net, sides, expected, cost, luck } = *recap;
    let title = t!("review-result", net = signed_chips(net), rounds = rounds.len());
    let parts = [
        (t!("review-expected"), expected),
        (t!("review-cost"), Chips::ZERO - cost),
        (t!("stats-luck"), luck),
    ];
    let words = [
        text("h2", "", title),
        maybe(sides.map(|it| {
            text(
                "p",
                "",
                t!("review-sides", main = signed_chips(net - it), sides = signed_chips(it)),
            )
        })),
        text("p", "", t!("review-luck", luck = by_sign(luck, ["bad", "none", "good"]))),
        figures("figures", parts.map(|(name, amount)| (name, signed_chips(amount).text()))),
        maybe((waiting > 0).then(|| text("p", "", t!("stats-waiting", count = waiting)))),
    ];
    let ways = [
        link("button primary", "#/blackjack", t!("to-table")),
        link("button", "#/blackjack/learn", t!("to-course")),
    ];
    group(
        "section",
        "felt-panel hero",
        [group("div", "standing-words", words), group("div", "calls", ways)],
    )
}

fn mistake(Mistake { replay, hand, dealer, cell, play, best, cost }: &Mistake) -> Html {
    let cards = [fan(hand), text("span", "quiet", t!("stats-against")), fan(dealer)];
    let (play, hand, best) = (move_name(*play), total_name(Total::of(hand)), move_name(*best));
    let up = msg!("card-points", points = dealer.first().map_or(0, |&it| points(it)));
    let words = if *cost == 0.0 {
        t!("review-mistake-free", play = play, hand = hand, up = up, best = best)
    } else {
        t!("review-mistake", play = play, hand = hand, up = up, cost = average(*cost), best = best)
    };
    let ways = [
        link("button", replay.clone(), t!("review-replay")),
        link("button", drill_address(&[*cell]), t!("drill-it")),
    ];
    group(
        "li",
        "",
        [group("div", "actions", cards), text("p", "", words), group("div", "actions", ways)],
    )
}
