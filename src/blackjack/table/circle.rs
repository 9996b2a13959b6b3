//! A betting circle, and the chips that come and go in it.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::table::betting::Action;
use baize_app::blackjack::table::chips;
use baize_app::blackjack::table::scene::{HandScene, SeatScene};
use baize_app::blackjack::table::view::View;

use super::chips::piles;
use super::hands::by_sign;
use super::{TableHandle, side_bets};
use crate::prelude::*;

const TALLEST: usize = 8;

pub fn view(table: &TableHandle, number: usize) -> Html {
    let seat = &table.seats[number];
    let hands = seat.hands();
    let has_chips = |hand: &HandScene| hand.result.is_none() || table.is_fresh(hand.settled_after);
    let results = hands.iter().filter(|hand| has_chips(hand)).filter_map(|hand| hand.result);
    let won: Chips = results.map(|(_, net)| net.max(Chips::ZERO)).sum();

    let bet = seat.next_bet.amount;
    let shows_next_bet = table.shows_next_bets && bet <= seat.bankroll;
    let at_stake = hands.iter().filter(|hand| hand.result.is_none()).map(|hand| hand.stake).sum();
    let amount = if shows_next_bet { bet } else { at_stake };
    let form = if number == table.viewer { table.betting.as_ref() } else { None };
    let pile = match form {
        _ if !shows_next_bet => Html::default(),
        Some(form) => piles("piles", &form.chips, TALLEST, Some(form.chips.len() - form.added)),
        None => piles("piles", &chips::fewest(bet), TALLEST, None),
    };
    // A tap on chips that are being paid only skips that.
    let is_clearing = table.betting.is_some() && hands.iter().any(has_chips);
    let is_insured = seat.played.as_ref().is_some_and(|played| played.insurance > Chips::ZERO);
    let class = classes!(
        "circle",
        form.is_some().then_some("chosen"),
        is_clearing.then_some("clearing"),
        hands.iter().any(HandScene::is_doubled).then_some("doubled"),
        (hands.len() > 1).then_some("shared"),
        is_insured.then_some("insured"),
    );
    html! {
        <div {class}>
            <div class="stakes" key={table.deal}>
                for hand in hands {
                    if has_chips(hand) {
                        {stake(hand)}
                    }
                }
            </div>
            if won > Chips::ZERO {
                {winnings(won)}
            }
            if form.is_some() && !is_clearing {
                {take_back(table, pile)}
            } else if table.betting.is_some() && table.circles.is_some() && form.is_none() {
                {choose(table, number, pile)}
            } else {
                <div class="next-bet">{pile}</div>
            }
            if seat.is_secret {
                <span class="secret" role="img" aria-label={t!("secret-bet")} />
            } else if amount > Chips::ZERO {
                <span class="amount">{amount::chips(amount).text()}</span>
            }
            if let Some(played) = &seat.played {
                {insurance(table, played)}
            }
            if table.is_crowded() {
                {side_bets::sum(table, number)}
            }
        </div>
    }
}

fn take_back(table: &TableHandle, pile: Html) -> Html {
    let take_back = button(t!("bet-take-back"), table.bets(Action::TakeBack));
    take_back.class("next-bet").face(pile).repeats().view()
}

/// Turns the betting form to another of your hands.
fn choose(table: &TableHandle, seat: usize, pile: Html) -> Html {
    let circle = table.places().iter().position(|&it| it == Some(seat)).unwrap_or_default();
    button(t!("choose-hand", circle = circle), table.opens(seat))
        .class("next-bet")
        .face(pile)
        .view()
}

/// It slides to whoever has won it. A double is two equal stacks, and a token goes back to the dealer.
fn stake(hand: &HandScene) -> Html {
    let stacks = 1 + u8::from(hand.is_doubled()) - hand.tokens;
    let chips = chips::fewest(hand.stake.scaled(1, stacks.max(1)));
    let net = hand.result.map(|(_, net)| net);
    html! {
        <>
            if stacks > 0 {
                <span class={stake_class(net)}>
                    for _ in 0..stacks {
                        {piles("piles", &chips, chips::MOST_CHIPS / 2, None)}
                    }
                </span>
            }
            for _ in 0..hand.tokens {
                <span class={if net.is_some() { "stake lost" } else { "stake" }}>
                    <span class="token" role="img" aria-label={t!("token")} />
                </span>
            }
        </>
    }
}

fn stake_class(net: Option<Chips>) -> &'static str {
    net.map_or("stake", |net| by_sign(net, ["stake lost", "stake pushed", "stake won"]))
}

fn winnings(amount: Chips) -> Html {
    let chips = chips::payout(amount);
    piles("piles winnings", &chips, chips.len().div_ceil(chips.len().div_ceil(5).min(3)), None)
}

/// With any refund under original bets only, which shares its place.
fn insurance(table: &View, seat: &SeatScene) -> Html {
    let is_insured = seat.insurance > Chips::ZERO;
    let is_refunded = seat.refund > Chips::ZERO;
    let net = seat.insurance_net;
    let figure = net.map_or_else(|| amount::chips(seat.insurance), amount::signed_chips);
    html! {
        if is_insured || is_refunded {
            <div class={if is_refunded { "insurance refunded" } else { "insurance" }}>
                if is_insured {
                    {note("shield", t!("move-name", play = 'Y'), figure.text())}
                }
                if is_refunded {
                    {note("reset", t!("refund"), amount::signed_chips(seat.refund).text())}
                } else if net.is_none() || table.is_fresh(seat.insurance_settled_after) {
                    {stake_and_winnings(seat.insurance, net)}
                }
            </div>
        }
    }
}

/// A figure beside the circle. Its picture stands for its name where seats are close.
fn note(picture: &str, name: String, figure: String) -> Html {
    html! { <span class="tag">{icon(picture)}<span class="note-name">{name}</span>{" "}{figure}</span> }
}

/// One stack, which slides to whoever has won it once there is a result.
pub fn stake_and_winnings(stake: Chips, net: Option<Chips>) -> Html {
    let won = net.unwrap_or_default().max(Chips::ZERO);
    html! {
        <span class={stake_class(net)}>
            {piles("piles", &chips::fewest(stake + won), chips::MOST_CHIPS, None)}
        </span>
    }
}
