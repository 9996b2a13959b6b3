//! How much is made of a result, and for how long.

use baize::blackjack::{Bankroll, Chips, Outcome};

use super::party::Who;
use crate::blackjack::amount::signed_chips;
use crate::blackjack::casino::state::Blackjack;
use crate::blackjack::table::narration::outcome_name;
use crate::blackjack::table::scene::{HandScene, Scene, SeatScene};
use crate::blackjack::table::side_bets::line_name;
use crate::shared::avatar::Reaction;
use crate::shared::message::Message;
use crate::shared::pacing::Paced;

/// The least wins of the second, third and fourth size.
const SIZES: [i64; 3] = [50, 250, 1000];

/// One person's result over all their seats.
#[derive(Debug, PartialEq)]
pub struct Moment {
    pub title: Message,
    pub net: Chips,
    /// From 0 for a loss or a tie, to 4 for the largest wins.
    pub size: usize,
    /// A blackjack, a Charlie, or a won double or split.
    pub is_feat: bool,
    /// The side bet that won most, with its own amount.
    pub side: Option<Message>,
    pub is_new_best: bool,
    /// It has only just happened, and no press has skipped it.
    pub is_fresh: bool,
}

impl Blackjack {
    /// Whether what was settled after so many events is still being paid.
    pub fn is_fresh(&self, settled_after: usize) -> bool {
        settled_after > self.applause.skipped
    }

    /// Whether a press would cut anything short.
    pub fn is_paying(&self, scene: &Scene) -> bool {
        let is_paid = |seat: &SeatScene| {
            let sides = seat.sides.iter().flatten().map(|it| it.settled_after);
            seat.hands.iter().map(|it| it.settled_after).chain(sides).any(|it| self.is_fresh(it))
        };
        scene.seats.iter().any(is_paid)
    }

    pub fn skip(&mut self) {
        self.applause.skipped = self.shown().len();
    }

    /// The chips that are on their way from the felt to a player's bankroll.
    pub fn arriving(&self, scene: &Scene, player: usize) -> Chips {
        let fresh = hands_of(scene, player).filter(|hand| self.is_fresh(hand.settled_after));
        fresh.filter_map(|hand| Some(hand.stake + hand.result?.1)).sum()
    }

    /// The result of the person at a place, once all their hands are settled.
    pub fn moment(&self, scene: &Scene, place: usize) -> Option<Moment> {
        let party = self.sitting.party();
        let (who, player) = (party.places[place].who, party.player(place));
        let seats = || seats_of(scene, player);
        seats().next().filter(|_| who.is_human())?;
        let net: Chips = seats().map(SeatScene::net).sum::<Option<_>>()?;
        let won = net > Chips::ZERO;
        let feat = seats().find_map(feat).filter(|_| won);
        let side = seats().flat_map(|seat| seat.sides).flatten().max_by_key(|it| it.net);
        let side = side.and_then(|it| {
            Some(Message::Joined(vec![line_name(it.line?), signed_chips(it.net)], " "))
        });
        Some(Moment {
            side,
            net,
            size: usize::from(won) + SIZES.iter().filter(|&&it| net >= Chips::whole(it)).count(),
            is_feat: feat.is_some(),
            title: feat.unwrap_or_else(|| title(scene, player, net)),
            is_new_best: self.applause.new_best && who == Who::You && scene.over,
            is_fresh: hands_of(scene, player).any(|hand| self.is_fresh(hand.settled_after)),
        })
    }

    pub fn reaction(&self, scene: &Scene, seat: usize) -> Option<Reaction> {
        let played = scene.seats.get(seat)?;
        let mut fresh = played.hands.iter().filter(|hand| self.is_fresh(hand.settled_after));
        if played.net() > Some(Chips::ZERO) {
            fresh.next().map(|_| Reaction::Win)
        } else if fresh.any(|hand| hand.total().is_bust()) {
            Some(Reaction::Bust)
        } else {
            scene.turn.filter(|turn| turn.seat == seat).map(|_| Reaction::Turn)
        }
    }

    /// Takes note of the owner's bankroll at the end of a round.
    pub fn note_best(&mut self, is_first_round: bool) {
        let now = self.table().bankrolls()[0].chips();
        let start = is_first_round.then_some(Bankroll::START.chips());
        let best = self.sitting.totals.best.or(start).or(self.applause.past_best);
        self.applause.new_best = best.is_some_and(|best| now > best);
        self.sitting.totals.best = best.map(|best| best.max(now));
    }
}

fn seats_of(scene: &Scene, player: usize) -> impl Iterator<Item = &SeatScene> {
    scene.seats.iter().filter(move |seat| seat.bet.player == player)
}

fn hands_of(scene: &Scene, player: usize) -> impl Iterator<Item = &HandScene> {
    seats_of(scene, player).flat_map(|seat| &seat.hands)
}

fn feat(seat: &SeatScene) -> Option<Message> {
    let own: Option<Chips> = seat.hands.iter().map(|hand| Some(hand.result?.1)).sum();
    own.filter(|&net| net > Chips::ZERO)?;
    match &seat.hands[..] {
        [HandScene { result: Some((Outcome::Charlie, _)), .. }] => Some(msg!("outcome-charlie")),
        [HandScene { result: Some((Outcome::Natural, _)), .. }] => Some(msg!("outcome-natural")),
        [hand] => hand.is_doubled().then(|| msg!("moment-double")),
        _ => Some(msg!("moment-split")),
    }
}

/// A lone hand's own outcome; otherwise what it all comes to.
fn title(scene: &Scene, player: usize, net: Chips) -> Message {
    let mut results = hands_of(scene, player).filter_map(|hand| hand.result);
    match (results.next(), results.next()) {
        (Some((outcome, own)), None) if own == net => outcome_name(outcome),
        _ if net > Chips::ZERO => outcome_name(Outcome::Win),
        _ if net < Chips::ZERO => outcome_name(Outcome::Lose),
        _ => msg!("moment-even"),
    }
}
