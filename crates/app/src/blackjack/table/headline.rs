//! One person's result, and how much is made of it.

use baize::blackjack::{Chips, Outcome};

use super::narration::outcome_name;
use super::scene::{HandScene, SeatScene};
use super::side_bets::line_name;
use crate::blackjack::amount::signed_chips;
use crate::shared::message::Message;

/// The least wins of the second, third and fourth size.
const SIZES: [i64; 3] = [50, 250, 1000];

/// One person's result over all their seats.
#[derive(Debug, PartialEq)]
pub struct Headline {
    pub title: Message,
    pub net: Chips,
    /// From 0 for a loss or a tie, to 4 for the largest wins.
    pub size: usize,
    /// A blackjack, a Charlie, or a won double or split.
    pub is_feat: bool,
    /// The side bet that won most, with its own amount.
    pub side_bet: Option<Message>,
    /// For a mode that keeps a record to set.
    pub is_new_best: bool,
    /// It has only just happened, and no press has skipped it.
    pub is_fresh: bool,
}

impl Headline {
    /// None until all of these seats' bets are settled. The first `paid` events are old news.
    pub(super) fn of(seats: &[&SeatScene], paid: usize) -> Option<Self> {
        if seats.is_empty() {
            return None;
        }
        let net: Chips = seats.iter().map(|seat| seat.net()).sum::<Option<_>>()?;
        let won = net > Chips::ZERO;
        let feat = if won { seats.iter().find_map(|seat| feat(seat)) } else { None };
        let hands: Vec<&HandScene> = seats.iter().flat_map(|seat| &seat.hands).collect();
        let best_side = seats.iter().flat_map(|seat| seat.sides).flatten().max_by_key(|it| it.net);
        Some(Self {
            net,
            size: usize::from(won) + SIZES.iter().filter(|&&it| net >= Chips::whole(it)).count(),
            is_feat: feat.is_some(),
            title: feat.unwrap_or_else(|| title(&hands, net)),
            side_bet: best_side.and_then(|side| {
                Some(Message::Joined(vec![line_name(side.line?), signed_chips(side.net)], " "))
            }),
            is_new_best: false,
            is_fresh: hands.iter().any(|hand| hand.settled_after > paid),
        })
    }
}

fn feat(seat: &SeatScene) -> Option<Message> {
    if seat.hands_net()? <= Chips::ZERO {
        return None;
    }
    match &seat.hands[..] {
        [HandScene { result: Some((Outcome::Charlie, _)), .. }] => Some(msg!("outcome-charlie")),
        [HandScene { result: Some((Outcome::Natural, _)), .. }] => Some(msg!("outcome-natural")),
        [hand] => hand.is_doubled().then(|| msg!("result-double")),
        _ => Some(msg!("result-split")),
    }
}

/// A lone hand's own outcome; otherwise what it all comes to.
fn title(hands: &[&HandScene], net: Chips) -> Message {
    match hands {
        [HandScene { result: Some((outcome, own)), .. }] if *own == net => outcome_name(*outcome),
        _ if net > Chips::ZERO => outcome_name(Outcome::Win),
        _ if net < Chips::ZERO => outcome_name(Outcome::Lose),
        _ => msg!("result-even"),
    }
}
