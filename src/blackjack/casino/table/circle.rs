//! A betting circle, and the chips that come and go in it.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::chips;
use baize_app::blackjack::table::scene::{HandScene, SeatScene};
use yew::prelude::*;

use super::chips::piles;
use super::hands::by_sign;
use crate::shared::handle::Handle;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, group, maybe, text};

const TALLEST: usize = 8;

pub fn view(game: &Handle<Blackjack>, place: usize, seat: Option<&SeatScene>) -> Html {
    let hands = seat.map_or(&[][..], |seat| &seat.hands);
    let lies = |hand: &&HandScene| hand.result.is_none() || game.is_fresh(hand.settled_after);
    let stakes = hands.iter().map(|hand| if lies(&hand) { stake(hand) } else { Html::default() });
    let paid = hands.iter().filter(lies).filter_map(|hand| hand.result).map(|(_, net)| net);
    let won: Chips = paid.filter(|&net| net > Chips::ZERO).sum();
    let winnings = (won > Chips::ZERO).then(|| winnings(won));

    let bet = game.sitting.party().places[place].bet;
    let betting = game.stage() == Stage::Betting;
    let next_bet = (betting && bet <= game.sitting.bankroll(place).chips()).then_some(bet);
    let open = hands.iter().filter(|hand| hand.result.is_none()).map(|hand| hand.stake).sum();
    let amount = next_bet.unwrap_or(open);
    let is_chosen = betting && place == game.wager.place;
    let pile = next_bet.map(|bet| {
        let chips = if is_chosen { game.bet_chips() } else { chips::fewest(bet) };
        piles("piles", &chips, TALLEST, is_chosen.then(|| chips.len() - game.wager.added.len()))
    });
    // A tap on chips that are being paid only skips that.
    let is_clearing = betting && hands.iter().any(|it| lies(&it));
    let next = if is_chosen && !is_clearing {
        let take_back = button(t!("bet-take-back"), game.sends(Action::TakeBack));
        take_back.class("next-bet").face(pile.unwrap_or_default()).repeats().view()
    } else {
        group("div", "next-bet", pile)
    };
    let class = classes!(
        "circle",
        is_clearing.then_some("clearing"),
        hands.iter().any(|it| it.is_doubled()).then_some("doubled"),
        (hands.len() > 1).then_some("shared"),
        seat.filter(|it| it.insurance > Chips::ZERO).map(|_| "insured"),
    );
    html! {
        <div {class}>
            {html! { <div class="stakes" key={game.show.deal}>{stakes.together()}</div> }}
            {maybe(winnings)}
            {next}
            {maybe((amount > Chips::ZERO).then(|| text("span", "amount", amount::chips(amount).text())))}
            {maybe(seat.and_then(|seat| insurance(game, seat)))}
        </div>
    }
}

/// It slides to whoever has won it. A double is two equal stacks.
fn stake(hand: &HandScene) -> Html {
    let stacks = 1 + u8::from(hand.is_doubled());
    let chips = chips::fewest(hand.stake.scaled(1, stacks));
    let class = hand.result.map_or("stake", |(_, net)| fate(net));
    group("span", class, (0..stacks).map(|_| piles("piles", &chips, chips::MOST_CHIPS / 2, None)))
}

fn fate(net: Chips) -> &'static str {
    by_sign(net, ["stake lost", "stake pushed", "stake won"])
}

fn winnings(amount: Chips) -> Html {
    let chips = chips::payout(amount);
    piles("piles winnings", &chips, chips.len().div_ceil(chips.len().div_ceil(5).min(3)), None)
}

/// With any refund under original bets only, which shares its place.
fn insurance(game: &Blackjack, seat: &SeatScene) -> Option<Html> {
    let stake = Some(seat.insurance).filter(|&it| it > Chips::ZERO);
    let label = stake.map(|stake| {
        let figure = seat.insurance_net.map_or_else(|| amount::chips(stake), amount::signed_chips);
        text("span", "tag", t!("insurance-result", net = figure))
    });
    if seat.refund > Chips::ZERO {
        let refund = text("span", "tag", t!("refund", net = amount::signed_chips(seat.refund)));
        return Some(group("div", "insurance refunded", [maybe(label), refund]));
    }
    let lies = seat.insurance_net.is_none() || game.is_fresh(seat.insurance_settled_after);
    let chips = stake.filter(|_| lies).map(|stake| stake_and_winnings(stake, seat.insurance_net));
    Some(group("div", "insurance", [label?, maybe(chips)]))
}

/// One stack, which slides to whoever has won it once there is a result.
pub fn stake_and_winnings(stake: Chips, net: Option<Chips>) -> Html {
    let won = net.unwrap_or_default().max(Chips::ZERO);
    let chips = piles("piles", &chips::fewest(stake + won), chips::MOST_CHIPS, None);
    group("span", net.map_or("stake", fate), [chips])
}
