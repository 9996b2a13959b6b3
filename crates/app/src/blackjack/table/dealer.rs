//! What the dealer says. It follows from the view alone, so it holds nothing up and gives nothing
//! away. She has no words for a loss.

use baize::blackjack::{Chips, Move, points};

use super::headline::{Feat, Headline};
use super::view::View;
use crate::shared::message::Message;

/// Her greeting at a table where nothing has been dealt, and after that her name.
pub fn caption(view: &View) -> Message {
    if view.seats_in_play() == 0 && view.shoe.swept == 0 {
        msg!("dealer-greeting")
    } else {
        msg!("dealer-name")
    }
}

/// Most of the time she says nothing.
pub fn remark(view: &View) -> Option<Message> {
    let moment = match &view.headline {
        Some(headline) => win(view, headline)?,
        None if view.can(Move::EvenMoney) => "even-money",
        None if view.is_free(Move::Double) || view.is_free(Move::Split) => "free",
        None if view.can(Move::Decline) => "insurance",
        None if opens_a_shoe(view) => "shuffle",
        None => return None,
    };
    Some(msg!("dealer-says", moment = moment))
}

/// Only while it is being paid, so that an old win is not cheered again after a reload.
fn win(view: &View, headline: &Headline) -> Option<&'static str> {
    if !headline.is_fresh || headline.net <= Chips::ZERO {
        return None;
    }
    match headline.feat {
        Some(Feat::RareHand) => Some("rare"),
        Some(Feat::Blackjack) => Some("blackjack"),
        Some(Feat::DoubleOrSplit) => Some("bold"),
        None => view.dealer.total().is_bust().then_some("bust"),
    }
}

/// A shuffle before every round is no news. Under an ace she has a question to ask instead.
fn opens_a_shoe(view: &View) -> bool {
    let up_card = view.dealer.cards.first().and_then(|dealt| dealt.card);
    let mut hands = view.seats.iter().flat_map(|seat| seat.hands());
    view.shoe.discards == 0
        && view.rules.shuffle_at > 0
        && up_card.is_some_and(|card| points(card) != 1)
        && hands.all(|hand| hand.result.is_none())
}
