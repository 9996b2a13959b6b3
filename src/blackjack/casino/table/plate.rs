//! A seat's plate: who sits there, and how their round stands.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::scene::{HandScene, Scene};
use baize_app::shared::avatar::Avatar;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::hands::by_sign;
use crate::shared::handle::Handle;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::portrait::{name, sitter};
use crate::shared::widgets::{Together, group, maybe, picture, text};

/// `is_roomy` leaves room for a bankroll, and shows the totals on the cards instead.
pub fn view(
    game: &Handle<Blackjack>,
    scene: &Scene,
    place: usize,
    persona: &Avatar,
    is_roomy: bool,
) -> Html {
    let number = game.seat_at(scene, place);
    let seat = number.map(|it| &scene.seats[it]);
    let hands = seat.map_or(&[][..], |seat| &seat.hands);
    let totals: Vec<String> = hands.iter().filter_map(total).collect();
    let class = ["totals", "totals several", "totals several many"][totals.len().clamp(1, 3) - 1];
    let totals = (!is_roomy && !totals.is_empty())
        .then(|| fact(class, msg!("seat-total"), Message::Plain(totals.join("·\u{200b}"))));

    // The round's stake stands beside its result, until the player chooses another bet.
    let bet = game.sitting.party().places[place].bet;
    let played = seat.filter(|seat| game.stage() != Stage::Betting || seat.bet.amount == bet);
    let insured = played.filter(|it| it.insurance > Chips::ZERO).map(|it| {
        let words = t!("insurance-result", net = it.insurance);
        [picture("shield", "0 0 24 24", "icon-shield"), text("span", "unseen", words)].together()
    });
    let stake = fact("", msg!("seat-stake"), amount::chips(played.map_or(bet, |it| it.stake())));
    let stake = group("span", "at-stake", [stake, maybe(insured)]);
    let net = seat.and_then(|seat| seat.net()).map(|net| {
        text(
            "b",
            by_sign(net, ["net lost", "net pushed", "net won"]),
            amount::signed_chips(net).text(),
        )
    });
    let chips = scene.bankrolls[game.sitting.party().player(place)];
    let bankroll = (is_roomy && !persona.is_computer)
        .then(|| fact("holds", msg!("bankroll"), amount::chips(chips)));

    let parts = [
        Some(sitter(persona, number.and_then(|it| game.reaction(scene, it)))),
        Some(name(persona)),
        totals,
        Some(group("span", "figures-line", [stake, " ".into()].into_iter().chain(net))),
        bankroll,
    ];
    let face = parts.into_iter().flat_map(|it| [maybe(it), " ".into()]).together();
    let on_turn = scene.turn.is_some_and(|turn| Some(turn.seat) == number);
    let plate = button(String::new(), game.sends(Action::OpenSeat(place))).face(face);
    plate
        .class(if on_turn { "plate due" } else { "plate" })
        .pressed(place == game.open_place())
        .view()
}

fn total(hand: &HandScene) -> Option<String> {
    Some(hand.total().best()).filter(|&it| it > 0).map(|it| it.to_string())
}

/// A figure whose name only a screen reader needs.
fn fact(class: &'static str, name: Message, figure: Message) -> Html {
    group("span", class, [text("span", "unseen", name.text()), " ".into(), figure.text().into()])
}
