//! The values of every way that a round can open, and so of the round.

use super::hands::{HANDS, HandId, NO_CARDS, hand_of};
use super::plan::{Plan, Stake};
use super::play::{Frame, Values, natural_chance};
use super::split::{Split, SplitValue};
use super::suits::Drawn;
use super::{Composition, OddsError, Suits};
use crate::blackjack::{HandKind, Move, Rules, Suiting, Total};
use crate::cards::Card;

/// A hand against an up card, at the first choice that it has.
#[derive(Clone)]
pub(in crate::blackjack) struct Opening {
    pub total: Total,
    pub kind: HandKind,
    pub pair: Option<u8>,
    /// The chance that it is dealt and comes to that choice.
    pub chance: f64,
    /// The moves that the rules allow, with their values.
    pub values: Vec<(Move, f64)>,
    /// Where surrender is asked before the peek: the value of leaving it until after.
    pub late_surrender: Option<f64>,
    /// What it adds to the value of a round through naturals that a peek finds first.
    peeked: f64,
}

impl Opening {
    pub(super) fn new(id: HandId, kind: HandKind, chance: f64, values: Vec<(Move, f64)>) -> Self {
        let total = HANDS[id].total;
        Self { total, kind, pair: None, chance, values, late_surrender: None, peeked: 0.0 }
    }
}

/// Two cards for the player, in either order.
pub(super) struct Deal {
    pub cards: [u8; 2],
    /// The chance of them and of the up card.
    pub chance: f64,
    pub unseen: Composition,
}

pub(super) fn deals(shoe: Composition, up: u8) -> impl Iterator<Item = Deal> {
    let deal = move |[first, second]: [u8; 2]| {
        let rest = shoe.without(&[up])?;
        let after_first = rest.without(&[first])?;
        let orders = if first == second { 1.0 } else { 2.0 };
        let chance = orders * shoe.chance(up) * rest.chance(first) * after_first.chance(second);
        Some(Deal { cards: [first, second], chance, unseen: after_first.without(&[second])? })
    };
    (1..=10).flat_map(|first| (first..=10).map(move |second| [first, second])).filter_map(deal)
}

/// Every opening that `shoe` can deal against one up card.
pub(in crate::blackjack) fn openings(
    rules: &Rules,
    shoe: &Composition,
    suits: &Suits,
    up: u8,
) -> Vec<Opening> {
    let Some(rest) = shoe.without(&[up]) else { return Vec::new() };
    let split_plan = Plan::open(rules, Stake::BET, true);
    let mut splits = Values::new(rules, up);
    let mut plan = Plan::open(rules, Stake::BET, false);
    let values = Values::of(rules, up, rest, NO_CARDS, &mut plan);
    let mut openings = Vec::new();
    for Deal { cards, chance: dealt, unseen } in deals(*shoe, up) {
        let id = hand_of(&cards);
        let natural = natural_chance(up, &unseen);
        if HANDS[id].total.best() == 21 {
            let played = Frame::new(rules, natural, false).played;
            let value = rules.natural_value(if rules.hole_card { 0.0 } else { natural });
            openings.push(Opening {
                peeked: dealt * (1.0 - played) * rules.natural_value(1.0),
                ..Opening::new(id, HandKind::PLAIN, dealt * played, vec![(Move::Stand, value)])
            });
            continue;
        }
        let is_asked = rules.asks_early(up);
        let frame = Frame::new(rules, natural, is_asked);
        let pair = (cards[0] == cards[1]).then_some(cards[0]);
        let split = pair.filter(|_| rules.offers(Move::Split)).map(|pair| {
            let limit = rules.hand_limit(pair);
            let split = Split { pair, limit, stake: Stake::BET, doubles_21: true };
            SplitValue::new(&mut splits, &split_plan, unseen, split)
        });
        let third = rules.bonus_card(&cards);
        for Drawn { suits: held, chance, left } in suits.deals(rules, cards, up) {
            let suited_hit = third.map_or(0.0, |third| {
                values.chance_of_drawing(id, third) * left.extra_bonus(rules, held, third)
            });
            let mut moves = plays(&values, &plan, id, frame, suited_hit);
            if rules.surrenders_in_play(up) || is_asked {
                moves.push((Move::Surrender, -0.5));
            }
            if let Some(split) = &split {
                moves.push((Move::Split, frame.value(split.with_suits(rules, held, &left))));
            }
            let kind = third.map_or(HandKind::PLAIN, |_| HandKind::BonusDraw(Suiting::of(held)));
            openings.push(Opening {
                pair,
                late_surrender: is_asked.then(|| frame.value(-0.5 * (1.0 - natural))),
                peeked: -dealt * chance * (1.0 - frame.played),
                ..Opening::new(id, kind, dealt * chance * frame.played, moves)
            });
        }
    }
    openings
}

/// Standing, hitting, and doubling if it is allowed. `suited_hit` is what the suits add to a hit.
pub(super) fn plays(
    values: &Values,
    plan: &Plan,
    id: HandId,
    frame: Frame,
    suited_hit: f64,
) -> Vec<(Move, f64)> {
    let mut plays = Vec::with_capacity(5);
    plays.push((Move::Stand, frame.value(values.stand(id, plan.stake))));
    plays.push((Move::Hit, frame.value(values.hit(id, plan.stake) + suited_hit)));
    if values.rules.doubles(HANDS[id].total, HANDS[id].size.into()) {
        plays.push((Move::Double, frame.value(values.double(id, plan))));
    }
    plays
}

/// The value of one round dealt from `shoe`: naturals included, no insurance, and every hand
/// played best for its exact cards. The house edge is its negative. In Spanish 21 the suits are
/// taken to be spread as in a full shoe.
///
/// # Errors
/// If the shoe has too few cards for the deal.
pub fn round_value(rules: &Rules, shoe: &Composition) -> Result<f64, OddsError> {
    value(rules, shoe, &Suits::of(&rules.cards()))
}

/// The same from the very cards, whose suits matter in Spanish 21.
///
/// # Errors
/// If there are too few cards for the deal.
pub fn round_value_of_cards(rules: &Rules, cards: &[Card]) -> Result<f64, OddsError> {
    value(rules, &cards.iter().copied().collect(), &Suits::of(cards))
}

fn value(rules: &Rules, shoe: &Composition, suits: &Suits) -> Result<f64, OddsError> {
    if shoe.size() < 4 {
        return Err(OddsError::TooFewCards);
    }
    let value = |opening: Opening| {
        let best = opening.values.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
        opening.chance * best + opening.peeked
    };
    Ok((1..=10).flat_map(|up| openings(rules, shoe, suits, up)).map(value).sum())
}
