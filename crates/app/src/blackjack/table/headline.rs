//! One person's result, and how much is made of it.

use baize::blackjack::{Chips, Outcome, Payout, Rules, Suiting, points};

use super::narration::outcome_name;
use super::scene::{HandScene, SeatScene};
use super::side_bets::line_name;
use crate::blackjack::amount::signed_chips;
use crate::shared::message::Message;

/// The least wins of the second, third and fourth size.
const SIZES: [i64; 3] = [50, 250, 1000];

/// What sets a win apart from a plain one, from the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    DoubleOrSplit,
    Blackjack,
    /// A bonus, a Charlie, 7-7-7, a 21 of five or more cards, or three or more split hands that all win.
    RareHand,
}

/// One person's result over all their seats.
#[derive(Debug, PartialEq)]
pub struct Headline {
    pub title: Message,
    pub net: Chips,
    /// From 0 for a loss or a tie, to 4 for the largest wins.
    pub size: usize,
    pub feat: Option<Feat>,
    /// What a bonus paid.
    pub bonus: Option<Payout>,
    /// The side bet that won most, with its own amount.
    pub side_bet: Option<Message>,
    /// For a mode that keeps a record to set.
    pub is_new_best: bool,
    /// It has only just happened, and no press has skipped it.
    pub is_fresh: bool,
}

impl Headline {
    /// None until all of these seats' bets are settled. The first `paid` events are old news.
    pub(super) fn of(
        rules: &Rules,
        seats: &[&SeatScene],
        dealer: &HandScene,
        paid: usize,
    ) -> Option<Self> {
        if seats.is_empty() {
            return None;
        }
        let net: Chips = seats.iter().map(|seat| seat.net()).sum::<Option<_>>()?;
        let won = net > Chips::ZERO;
        let feat = seats.iter().filter_map(|seat| feat(seat)).max_by_key(|it| it.0).filter(|_| won);
        let hands: Vec<&HandScene> = seats.iter().flat_map(|seat| &seat.hands).collect();
        let bonus = hands.iter().find_map(|hand| hand.result?.0.bonus()).filter(|_| feat.is_some());
        let best_side = seats.iter().flat_map(|seat| seat.sides).flatten().max_by_key(|it| it.net);
        Some(Self {
            net,
            size: usize::from(won) + SIZES.iter().filter(|&&it| net >= Chips::whole(it)).count(),
            feat: feat.as_ref().map(|it| it.0),
            title: feat.map_or_else(|| title(rules, &hands, dealer, net), |it| it.1),
            bonus,
            side_bet: best_side.and_then(|side| {
                Some(Message::Joined(vec![line_name(side.line?), signed_chips(side.net)], " "))
            }),
            is_new_best: false,
            is_fresh: hands.iter().any(|hand| hand.settled_after > paid),
        })
    }
}

/// With its title.
fn feat(seat: &SeatScene) -> Option<(Feat, Message)> {
    if seat.hands_net()? <= Chips::ZERO {
        return None;
    }
    let won: Vec<_> = seat.hands.iter().filter(|hand| hand.is_won()).collect();
    if let Some(title) = won.iter().find_map(|hand| rare_hand(hand)) {
        return Some((Feat::RareHand, title));
    }
    Some(match &seat.hands[..] {
        [HandScene { result: Some((Outcome::Natural, _)), .. }] => {
            (Feat::Blackjack, outcome_name(Outcome::Natural))
        }
        [hand] if hand.is_doubled() => (Feat::DoubleOrSplit, msg!("result-double")),
        [_] => return None,
        all if all.len() >= 3 && all.len() == won.len() => (Feat::RareHand, msg!("result-sweep")),
        _ => (Feat::DoubleOrSplit, msg!("result-split")),
    })
}

fn rare_hand(hand: &HandScene) -> Option<Message> {
    let count = hand.cards.len();
    let is_21 = hand.total().best() == 21;
    let (outcome, _) = hand.result?;
    let are_sevens = hand.cards.iter().all(|dealt| dealt.card.map(points) == Some(7));
    if outcome == Outcome::Charlie {
        Some(outcome_name(outcome))
    } else if let Some(suiting) = Suiting::ALL.into_iter().find(|it| it.bonus() == outcome) {
        let cards = if are_sevens { "7-7-7" } else { "6-7-8" };
        Some(msg!("result-bonus", cards = cards, suiting = suiting as u8))
    } else if is_21 && are_sevens {
        Some(msg!("result-sevens"))
    } else {
        (is_21 && count >= 5).then(|| msg!("result-long-21", cards = count))
    }
}

/// A lone hand's own outcome; otherwise what it all comes to.
fn title(rules: &Rules, hands: &[&HandScene], dealer: &HandScene, net: Chips) -> Message {
    let is_beaten = |hand: &&HandScene| matches!(hand.result, Some((Outcome::Lose, _)));
    match hands {
        // Otherwise a round that ends before anyone's turn would be a puzzle.
        _ if net < Chips::ZERO && dealer.is_two_card_21() && hands.iter().any(is_beaten) => {
            msg!("result-dealer-natural")
        }
        _ if net == Chips::ZERO && rules.pushes_all(dealer.total()) => msg!("result-dealer-22"),
        [HandScene { result: Some((outcome, own)), .. }] if *own == net => outcome_name(*outcome),
        _ if net > Chips::ZERO => outcome_name(Outcome::Win),
        _ if net < Chips::ZERO => outcome_name(Outcome::Lose),
        _ => msg!("result-even"),
    }
}
