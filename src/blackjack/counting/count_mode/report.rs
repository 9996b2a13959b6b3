//! After a shoe: counting, betting and playing, each with its errors and what they cost.

use baize::blackjack::Move;
use baize_app::blackjack::counting::count_mode::grading::{Grade, Miss, Slip};
use baize_app::blackjack::counting::count_mode::model::{Action, Rehearsal};
use baize_app::blackjack::counting::count_mode::record::Speed;
use baize_app::blackjack::counting::count_mode::shoe::Shoe;
use baize_app::blackjack::method::points_of;
use baize_app::blackjack::study::cells::cell_name;
use baize_app::blackjack::table::narration::move_name;
use baize_app::shared::message::{Message, number, signed};
use yew::prelude::*;

use super::setup::speed_name;
use crate::blackjack::counting::lab::parts;
use crate::shared::format::count;
use crate::shared::handle::Handle;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::card::CardView;
use crate::shared::widgets::{Together, group, maybe, meter, panel, text};

/// What went wrong, and its cost.
type Error = (Html, f64);

pub fn view(game: &Handle<Rehearsal>, shoe: &Shoe, grade: &Grade) -> Html {
    let rounds = shoe.rounds.len();
    let plays = grade.plays.iter().map(|(row, up, it)| {
        let hand = row.map_or_else(|| move_name(Move::Insure), |row| cell_name(row, *up));
        miss(shoe, it, hand, move_name)
    });
    let skills: [(usize, Vec<Error>); 3] = [
        (
            rounds,
            grade.slips.iter().enumerate().map(|(place, it)| slip(shoe, it, place == 0)).collect(),
        ),
        (
            rounds,
            grade
                .bets
                .iter()
                .map(|it| miss(shoe, it, msg!("lab-bet"), |it| it.in_words()))
                .collect(),
        ),
        (grade.decisions as usize, plays.collect()),
    ];
    let errors: usize = skills.iter().map(|it| it.1.len()).sum();
    let tile = |((asked, errors), skill): (&(usize, Vec<Error>), u8)| {
        let (right, cost) =
            (asked.saturating_sub(errors.len()), errors.iter().fold(0.0, |sum, it| sum + it.1));
        let parts = [
            text("span", "", t!("count-skill", skill = skill)),
            text(
                "strong",
                "",
                format!("{}\u{2009}/\u{2009}{}", count(right as u32), count(*asked as u32)),
            ),
            text("span", "", t!("count-were-right")),
            meter(right.max(usize::from(*asked == 0)), *asked),
            text(
                "span",
                "",
                if errors.is_empty() {
                    t!("count-no-errors")
                } else {
                    t!("count-cost", cost = number(cost, 2))
                },
            ),
        ];
        group("li", if errors.is_empty() { "clean" } else { "" }, parts)
    };
    let is_whole = game.cut_card_is_out();
    let title = match errors {
        0 if is_whole => t!("count-clean", casino = shoe.speed >= Speed::Casino),
        _ => t!("count-errors", count = errors),
    };
    let summary = [
        text("h2", "", title),
        text("p", "", parts::plan_game(&shoe.plan)),
        text(
            "p",
            "",
            t!("count-summary", whole = is_whole, speed = speed_name(shoe.speed), rounds = rounds),
        ),
        group("ul", "skills", skills.iter().zip(0..).map(tile)),
        button(t!("count-again"), game.sends(Action::Leave)).primary().view(),
    ];
    let summary = group("section", "felt-panel welcome", summary);
    let lists = skills.into_iter().zip(0_u8..).filter(|it| !it.0.1.is_empty()).map(
        |((_, errors), skill)| {
            let parts = [
                group("ol", "errors", errors.into_iter().map(|it| it.0)),
                text("p", "quiet note", t!("count-cost-about", skill = skill)),
            ];
            panel(t!("count-skill", skill = skill), parts.together())
        },
    );
    group("div", "sheet workshop report", [summary, lists.together(), parts::foot("count")])
}

fn entry(heading: String, words: String, cost: f64, more: Html) -> Error {
    let head =
        [text("h3", "", heading), text("span", "quiet", t!("count-cost", cost = number(cost, 2)))];
    (group("li", "", [group("div", "", head), text("p", "", words), more]), cost)
}

/// The first shows its cards, each with its tag.
fn slip(shoe: &Shoe, slip: &Slip, is_first: bool) -> Error {
    let tagged = |&card| {
        let tag = text("figcaption", "", points_of(shoe.plan.method.system.tag(card)).text());
        group("figure", "", [CardView::of(Some(card)).view(), tag])
    };
    let cards = is_first.then(|| group("div", "tagged", slip.cards.iter().map(tagged)));
    let words = t!("count-slip", change = points_of(slip.change), own = points_of(slip.own_change));
    entry(t!("count-round", round = slip.round, first = is_first), words, slip.cost, maybe(cards))
}

fn miss<T: Copy>(shoe: &Shoe, miss: &Miss<T>, subject: Message, name: fn(T) -> Message) -> Error {
    let (system, running) = (&shoe.plan.method.system, points_of(miss.running));
    let count = msg!(
        "count-held",
        balanced = system.is_balanced(),
        running = running,
        // With one decimal, +6 over 2.0 decks could be called a true count of +2.
        decks = number(miss.unseen as f64 / 52.0, 2),
        count = signed(system.count(miss.running, miss.unseen).floor(), 0)
    );
    let words = t!(
        "count-miss",
        subject = subject,
        count = count,
        right = name(miss.right),
        made = name(miss.made)
    );
    entry(t!("count-round", round = miss.round, first = false), words, miss.cost, Html::default())
}
