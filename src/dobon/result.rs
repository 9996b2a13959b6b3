//! What covers the table at a call, at a counter, and at the end of a round or a match.

use baize::cards::Card;
use baize::dobon::{Ending, Hand, MissedCall};
use baize_app::dobon::{Players, RoundResult, Scene, narration};
use baize_app::shared::avatar::Reaction;
use baize_app::shared::cards::card_name;

use super::help::costs;
use crate::prelude::*;
use crate::shared::platform::intl;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::portrait::{avatar_badge, name, portrait};

/// The most cards whose points are listed one by one.
const LONGEST_SUM: usize = 7;
/// How many of the latest missed calls are pointed out.
const MISSES_SHOWN: usize = 3;

/// `check` is a live table's word on the deal.
pub fn view(scene: &Scene, players: &Players, check: Html) -> Html {
    let Some(top) = scene.top_card() else { return Html::default() };
    match (&scene.result, scene.counterer.or(scene.caller)) {
        (Some(result), _) => plaque(scene, players, result, top, check),
        (None, Some(seat)) => shout(scene, players, seat, top),
        (None, None) => Html::default(),
    }
}

fn shout(scene: &Scene, players: &Players, seat: u8, top: Card) -> Html {
    let hand = scene.hand(seat);
    let is_counter = scene.counterer.is_some();
    html! {
        <div class={classes!("shout", is_counter.then_some("counter"))} key={u8::from(is_counter)}>
            <p>{players.name(seat).text()}</p>
            <strong>{if is_counter { t!("dobon-counter") } else { t!("dobon-call") }}</strong>
            <div class="actions">{fan(hand)}<span>{"="}</span>{card::fan(&[top])}</div>
            <p>{equation(hand, top)}</p>
        </div>
    }
}

/// The result of the round, or after the last of several, that of the match.
fn plaque(scene: &Scene, players: &Players, result: &RoundResult, top: Card, check: Html) -> Html {
    let ending = narration::ending(result.ending, players).text();
    let ends_match = scene.is_match_over() && !scene.earlier_scores.is_empty();
    let (title, winners) = match &result.match_winners {
        Some(winners) if ends_match => (match_title(winners, players), winners.clone()),
        _ => (ending.clone(), Vec::from_iter(result.ending.winner())),
    };
    let points =
        |seat| if ends_match { scene.total(seat) } else { result.points[usize::from(seat)] };
    let mut others: Vec<u8> = Vec::new();
    for seat in scene.seats().filter(|seat| !winners.contains(seat)) {
        others.insert(others.partition_point(|&other| points(other) >= points(seat)), seat);
    }
    let prize = match winners.first() {
        Some(&seat) => t!("dobon-points", points = signed(points(seat))),
        None => t!("dobon-void-why"),
    };
    let note = match result.ending {
        _ if ends_match => Some(t!("dobon-last-round", ending = ending)),
        // The plaque may cover the pile, and the table may have called for someone unasked.
        Ending::Dobon { victim, .. } => Some(t!(
            "dobon-called-on",
            you = players.is_you(victim),
            name = players.name(victim),
            card = card_name(top)
        )),
        Ending::Counter { .. } | Ending::Out { .. } | Ending::Void => None,
    };
    html! {
        <>
            if result.match_winners.iter().flatten().any(|&seat| players.is_cheered(seat)) {
                {celebration()}
            }
            <section class="plaque round-result" aria-label={title.clone()} tabindex="0">
                <div class="winners">
                    for &seat in &winners { {avatar_badge(players.avatar(seat), Some(Reaction::Win))} }
                    <div>
                        <h2>{title}</h2>
                        <p class="prize">{prize}</p>
                        if let Some(note) = note {
                            <p class="quiet">{note}</p>
                        }
                    </div>
                </div>
                for &call in result.missed_calls.iter().rev().take(MISSES_SHOWN) { {missed(call, players)} }
                <ul class="others">
                    for seat in others {
                        <li>{player(players, seat)}{" "}<b>{signed(points(seat))}</b></li>
                    }
                </ul>
                {check}
                if ends_match || result.ending.winner().is_some() {
                    <details>
                        <summary>{t!("dobon-arithmetic")}</summary>
                        if ends_match {
                            {score_table(scene, players)}
                            <h3>{ending}</h3>
                        }
                        if let Some(winner) = result.ending.winner() {
                            {payments(scene, players, result, winner, top)}
                        }
                    </details>
                }
            </section>
        </>
    }
}

fn missed(MissedCall { player, hand, card }: MissedCall, players: &Players) -> Html {
    let sum = if hand.len() == 1 { t!("dobon-same-rank") } else { equation(hand, card) };
    let you = players.is_you(player);
    html! {
        <p class="missed">
            {t!("dobon-missed", you = you, name = players.name(player), card = card_name(card), sum = sum)}
        </p>
    }
}

fn match_title(winners: &[u8], players: &Players) -> String {
    let who = match *winners {
        [seat] if players.is_you(seat) => "you",
        [_] => "rival",
        _ => "shared",
    };
    let names: Vec<_> = winners.iter().map(|&seat| players.name(seat).text()).collect();
    t!("dobon-match-won", who = who, names = names.join(", "))
}

/// Each hand, and why it wins or pays what it does.
fn payments(scene: &Scene, players: &Players, result: &RoundResult, winner: u8, top: Card) -> Html {
    let effects = scene.rules.effects;
    let card = effects.points(top) as u32;
    let other = effects.hand_points(scene.hand(winner)) as u32;
    let reason = |seat| {
        let hand = scene.hand(seat);
        let own = effects.hand_points(hand) as u32;
        match result.ending {
            Ending::Out { .. } if seat == winner => t!("dobon-collects"),
            _ if seat == winner && hand.len() == 1 => t!("dobon-same-rank"),
            _ if seat == winner => equation(hand, top),
            Ending::Dobon { victim, .. } if victim == seat => {
                t!("dobon-pays-called", own = own, card = card, other = other)
            }
            Ending::Counter { victim, .. } if victim == seat => {
                t!("dobon-pays-countered", own = own, card = card, other = other)
            }
            _ if hand.len() > LONGEST_SUM => t!("dobon-cards", count = hand.len()),
            Ending::Out { .. } | Ending::Dobon { .. } | Ending::Counter { .. } | Ending::Void => {
                hand.cards()
                    .map(|card| effects.points(card).to_string())
                    .collect::<Vec<_>>()
                    .join(" + ")
            }
        }
    };
    html! {
        <>
            <p class="quiet">{t!("dobon-last-card", card = card_name(top))}</p>
            <ul class="sums">
                for seat in scene.seats() {
                    <li class={(seat == winner).then_some("winner")}>
                        {fan(scene.hand(seat))}
                        <div>
                            <strong>{players.name(seat).text()}</strong>
                            <p class="quiet">{reason(seat)}</p>
                        </div>
                        <strong>{signed(result.points[usize::from(seat)])}</strong>
                    </li>
                }
            </ul>
            <p class="quiet">
                {t!("dobon-all-pay", you = players.is_you(winner), name = players.name(winner))}
                {" "}{costs(&scene.rules)}
            </p>
        </>
    }
}

/// Every finished round's scores, under the totals.
pub fn score_table(scene: &Scene, players: &Players) -> Html {
    html! {
        <table class="data scores">
            <thead>
                <tr>
                    <td />
                    for seat in scene.seats() { <th>{player(players, seat)}</th> }
                </tr>
            </thead>
            <tbody>
                <tr>
                    <th>{t!("dobon-total")}</th>
                    for seat in scene.seats() { <td>{signed(scene.total(seat))}</td> }
                </tr>
                for (index, round) in scene.scores().enumerate() {
                    <tr>
                        <th>{index + 1}</th>
                        for &points in round { <td>{signed(points)}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn player(players: &Players, seat: u8) -> Html {
    let avatar = players.avatar(seat);
    html! { <>{portrait(avatar.portrait)}{name(avatar)}</> }
}

fn fan(hand: Hand) -> Html {
    card::fan(&Vec::from_iter(hand.cards()))
}

fn signed(points: i32) -> String {
    intl::signed(points.into(), 0)
}

/// How a hand makes the rank of the card that it called.
fn equation(hand: Hand, called: Card) -> String {
    let rank = called.rank().number();
    let numbers: Vec<u8> = hand.cards().map(|card| card.rank().number()).collect();
    let left = match numbers[..] {
        [low, high] if high - low == rank => format!("{high} − {low}"),
        [low, high] if low + high != rank && low * high == rank => format!("{high} × {low}"),
        [low, high] if low + high != rank => format!("{high} ÷ {low}"),
        _ => numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(" + "),
    };
    format!("{left} = {rank}")
}
