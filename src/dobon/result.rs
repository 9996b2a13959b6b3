//! The big moments: a call, a counter, the reckoning of a round, and the end of a match.

use baize::dobon::{Ending, Hand, Match, Outcome, Round, points};
use baize_app::dobon::cast::Cast;
use baize_app::dobon::model::Dobon;
use baize_app::dobon::narration;
use baize_app::dobon::scene::Scene;
use baize_app::shared::avatar::Reaction;
use baize_app::shared::cards::card_name;
use yew::prelude::*;

use crate::shared::platform::intl::signed;
use crate::shared::text::Translate;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::portrait::{name, portrait, sitter};
use crate::shared::widgets::{Together, card, group, maybe, text, wrap};

/// The most cards whose points are listed one by one.
const LONGEST_SUM: usize = 7;

pub fn view(game: &Dobon, scene: &Scene, cast: &Cast) -> Html {
    let matched = game.sitting.game();
    let (Some(outcome), true) = (game.round().outcome(), scene.over) else {
        return scene
            .counterer
            .or(scene.caller)
            .map(|player| shout(game.round(), cast, player, scene.counterer.is_some()))
            .unwrap_or_default();
    };
    let won =
        matched.is_over() && matched.leaders().iter().any(|&it| !cast.persona(it).is_computer);
    let ending = narration::ending(outcome.ending, cast).text();
    let ends_match = matched.is_over() && !matched.earlier().is_empty();
    let (title, winners, points) = if ends_match {
        (match_result(matched, cast), matched.leaders(), matched.totals())
    } else {
        (ending.clone(), Vec::from_iter(outcome.ending.winner()), outcome.scores.clone())
    };
    let faces = winners.iter().map(|&it| sitter(cast.persona(it), Some(Reaction::Win)));
    let prize = winners
        .first()
        .map(|&it| t!("dobon-points", points = signed(points[usize::from(it)].into(), 0)));
    // The plaque may cover the pile, and the table may have called for someone unasked.
    let called = match outcome.ending {
        Ending::Dobon { victim, .. } => Some(t!(
            "dobon-called-on",
            you = cast.is_you(victim),
            name = cast.name(victim),
            card = card_name(game.round().top())
        )),
        Ending::Counter { .. } | Ending::Out { .. } | Ending::Void => None,
    };
    let how =
        if ends_match { Some(t!("dobon-last-round", ending = ending.clone())) } else { called };
    let words = [
        text("h2", "", title.clone()),
        text("p", "prize", prize.unwrap_or_else(|| t!("dobon-void-why"))),
        maybe(how.map(|it| text("p", "quiet", it))),
    ];
    let mut others: Vec<u8> = Vec::new();
    for player in (0..points.len() as u8).filter(|it| !winners.contains(it)) {
        let is_ahead = |it: &u8| points[usize::from(*it)] >= points[usize::from(player)];
        others.insert(others.partition_point(is_ahead), player);
    }
    let others = others.into_iter().map(|player| {
        let (persona, points) =
            (cast.persona(player), signed(points[usize::from(player)].into(), 0));
        group(
            "li",
            "",
            [portrait(persona.portrait), name(persona), " ".into(), text("b", "", points)],
        )
    });
    let last_round = ends_match.then(|| [scores(matched, cast), text("h3", "", ending)].together());
    let sums = reckoning(game.round(), &outcome, cast);
    let sums = (ends_match || sums.is_some()).then(|| {
        group(
            "details",
            "",
            [Some(text("summary", "", t!("dobon-arithmetic"))), last_round, sums]
                .into_iter()
                .flatten(),
        )
    });
    html! {
        <>
            {won.then(celebration)}
            <section class="plaque reckoning" aria-label={title} tabindex="0">
                {group("div", "victor", faces.chain([group("div", "", words)]))}
                {group("ul", "others", others)}
                {sums}
            </section>
        </>
    }
}

fn fan(hand: Hand) -> Html {
    card::fan(&Vec::from_iter(hand.cards()))
}

/// How a hand makes the rank that it called.
fn working(hand: Hand, rank: u8) -> String {
    let mut numbers: Vec<u8> = hand.cards().map(|card| card.rank().number()).collect();
    let sign = match numbers[..] {
        [low, high] if high - low == rank => " − ",
        [low, high] if low + high != rank => {
            if low * high == rank {
                " × "
            } else {
                " ÷ "
            }
        }
        _ => " + ",
    };
    if sign != " + " {
        numbers.reverse();
    }
    format!("{} = {rank}", numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(sign))
}

fn shout(round: &Round, cast: &Cast, player: u8, counter: bool) -> Html {
    let hand = round.hands()[usize::from(player)];
    let equation = [fan(hand), text("span", "", "="), fan(Hand::from_iter([round.top()]))];
    html! {
        <div class={classes!("shout", counter.then_some("counter"))} key={u8::from(counter)}>
            {text("p", "", cast.name(player).text())}
            {text("strong", "", if counter { t!("dobon-counter") } else { t!("dobon-call") })}
            {group("div", "actions", equation)}
            {text("p", "", working(hand, round.top().rank().number()))}
        </div>
    }
}

fn reckoning(round: &Round, outcome: &Outcome, cast: &Cast) -> Option<Html> {
    let winner = outcome.ending.winner()?;
    let card = points(round.top()) as u32;
    let (winning_hand, winner_name) = (round.hands()[usize::from(winner)], cast.name(winner));
    let other = winning_hand.points() as u32;
    let rows =
        round.hands().iter().zip(&outcome.scores).zip(0..).map(|((&hand, &score), player)| {
            let own = hand.points() as u32;
            let why = match outcome.ending {
                Ending::Out { .. } if player == winner => t!("dobon-collects"),
                _ if player == winner && hand.len() == 1 => t!("dobon-same-rank"),
                _ if player == winner => working(hand, round.top().rank().number()),
                Ending::Dobon { victim, .. } if victim == player => {
                    t!("dobon-pays-called", own = own, card = card, other = other)
                }
                Ending::Counter { victim, .. } if victim == player => {
                    t!("dobon-pays-countered", own = own, card = card, other = other)
                }
                _ if hand.len() > LONGEST_SUM => t!("dobon-cards", count = hand.len()),
                Ending::Out { .. }
                | Ending::Dobon { .. }
                | Ending::Counter { .. }
                | Ending::Void => hand
                    .cards()
                    .map(|card| points(card).to_string())
                    .collect::<Vec<_>>()
                    .join(" + "),
            };
            let who = group(
                "div",
                "",
                [text("strong", "", cast.name(player).text()), text("p", "quiet", why)],
            );
            group(
                "li",
                if player == winner { "winner" } else { "" },
                [fan(hand), who, text("strong", "", signed(score.into(), 0))],
            )
        });
    let last = text("p", "quiet", t!("dobon-last-card", card = card_name(round.top())));
    let all_pay =
        text("p", "quiet", t!("dobon-all-pay", you = cast.is_you(winner), name = winner_name));
    Some([last, group("ul", "sums", rows), all_pay].together())
}

fn match_result(game: &Match, cast: &Cast) -> String {
    let leaders = game.leaders();
    let names: Vec<String> = leaders.iter().map(|&player| cast.name(player).text()).collect();
    let who = if leaders.len() > 1 {
        "shared"
    } else if leaders.iter().all(|&it| cast.is_you(it)) {
        "you"
    } else {
        "rival"
    };
    t!("dobon-match-won", who = who, names = names.join(", "))
}

/// Every finished round's scores, under the totals.
pub fn scores(game: &Match, cast: &Cast) -> Html {
    let last = game.round().outcome().map(|outcome| outcome.scores);
    let row = |title: String, scores: &[i32]| {
        let cells = scores.iter().map(|&it| text("td", "", signed(it.into(), 0)));
        group("tr", "", [text("th", "", title)].into_iter().chain(cells))
    };
    let rounds = game.earlier().iter().chain(&last).zip(1_u32..);
    let rounds = rounds.map(|(scores, number)| row(number.to_string(), scores));
    let rows = [row(t!("dobon-total"), &game.totals())].into_iter().chain(rounds);
    let players = (0..game.round().rules().seats()).map(|player| cast.persona(player));
    let heads = players.map(|it| group("th", "", [portrait(it.portrait), name(it)]));
    let heads = group("tr", "", [text("td", "", "")].into_iter().chain(heads));
    group("table", "data scores", [wrap("thead", "", heads), group("tbody", "", rows)])
}
