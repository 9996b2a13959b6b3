//! The values of every way that a round can open, and so of the round.

use super::hands::{HANDS, HandId, NO_CARDS, hand_of};
use super::plan::{Choice, open_plan};
use super::play::{Frame, Values, natural_chance};
use super::split::{Split, split_value};
use super::{Composition, OddsError};
use crate::blackjack::{Chips, Move, Rules, Total};

/// A hand against an up card, at the first choice that it has.
pub(in crate::blackjack) struct Opening {
    pub total: Total,
    pub cards: u8,
    pub pair: Option<u8>,
    /// The chance that it is dealt and comes to that choice.
    pub chance: f64,
    /// The moves that the rules allow, with their values.
    pub values: Vec<(Move, f64)>,
    /// Where surrender is asked before the peek: the value of leaving it until after.
    pub late_surrender: Option<f64>,
    /// What it adds to the value of a round through naturals that a peek finds first.
    peeked_loss: f64,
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
pub(in crate::blackjack) fn openings(rules: &Rules, shoe: &Composition, up: u8) -> Vec<Opening> {
    let Some(rest) = shoe.without(&[up]) else { return Vec::new() };
    let split_plan = open_plan(rules, true);
    let mut splits = Values::new(rules, up);
    let values = Values::of(rules, up, rest, NO_CARDS, &mut open_plan(rules, false));
    let opening = |Deal { cards: [first, second], chance: dealt, unseen }| {
        let id = hand_of(&[first, second]);
        let natural = natural_chance(up, &unseen);
        let total = HANDS[id].total;
        let pair = (first == second).then_some(first);
        let is_asked = rules.asks_early(up) && total.best() < 21;
        let frame = Frame::new(rules, natural, is_asked);

        let mut moves = Vec::new();
        if total.best() == 21 {
            moves.push((Move::Stand, frame.given_peek(natural_pays(rules) * (1.0 - natural))));
        } else {
            moves.extend(plays(rules, &values, id, frame));
            if rules.surrenders_in_play(up) || is_asked {
                moves.push((Move::Surrender, -0.5));
            }
            if let Some(pair) = pair
                && rules.max_hands > 1
            {
                let split = Split { pair, limit: rules.hand_limit(pair), doubles_21: true };
                let value = split_value(rules, &mut splits, split_plan.clone(), unseen, split);
                moves.push((Move::Split, frame.value(value)));
            }
        }
        Opening {
            total,
            cards: 2,
            pair,
            chance: dealt * frame.played,
            values: moves,
            late_surrender: is_asked.then(|| frame.value(-0.5 * (1.0 - natural))),
            peeked_loss: if total.best() == 21 { 0.0 } else { dealt * (1.0 - frame.played) },
        }
    };
    deals(*shoe, up).map(opening).collect()
}

/// Every hand of three or more cards that has a choice to make, with the chance that the best play
/// meets it.
pub(in crate::blackjack) fn longer_hands(
    rules: &Rules,
    shoe: &Composition,
    up: u8,
) -> Vec<Opening> {
    /// So that a hand which only a wrong move leads to still has a play.
    const MISTAKEN_HIT: f64 = 1e-6;
    let Some(rest) = shoe.without(&[up]) else { return Vec::new() };
    let mut plan = open_plan(rules, false);
    let values = Values::of(rules, up, rest, NO_CARDS, &mut plan);
    let mut chances = vec![0.0; HANDS.len()];
    let mut hands = Vec::new();
    chances[NO_CARDS] = shoe.chance(up);
    for (id, hand) in HANDS.iter().enumerate() {
        let total = hand.total;
        let cards = hand.size;
        let chance = chances[id];
        if chance == 0.0 || !rules.plays_on(total, cards.into()) || (cards, total.best()) == (2, 21)
        {
            continue;
        }
        let unseen =
            Composition(std::array::from_fn(|rank| rest.0[rank] - u16::from(hand.cards[rank])));
        let hits = if cards < 2 || plan[id] == Choice::Hit { 1.0 } else { MISTAKEN_HIT };
        for (next, points) in hand.next().zip(1..) {
            chances[next] += chance * hits * unseen.chance(points);
        }
        if cards > 2 {
            let frame = Frame::new(rules, natural_chance(up, &unseen), false);
            let chance = chance * frame.played;
            let values = plays(rules, &values, id, frame).collect();
            hands.push(Opening {
                total,
                cards,
                pair: None,
                chance,
                values,
                late_surrender: None,
                peeked_loss: 0.0,
            });
        }
    }
    hands
}

/// Standing, hitting, and doubling if it is allowed.
fn plays(
    rules: &Rules,
    values: &Values,
    id: HandId,
    frame: Frame,
) -> impl Iterator<Item = (Move, f64)> + use<> {
    let doubles = rules.doubles(HANDS[id].total, HANDS[id].size.into());
    let plays = [(Move::Stand, values.stand(id)), (Move::Hit, values.hit(id))].into_iter();
    let plays = plays.chain(doubles.then(|| (Move::Double, values.double(id))));
    plays.map(move |(play, value)| (play, frame.value(value)))
}

pub(super) fn natural_pays(rules: &Rules) -> f64 {
    rules.natural.on(Chips::whole(1)).to_f64()
}

/// The value of one round dealt from `shoe`: naturals included, no insurance, and every hand
/// played best for its exact cards. The house edge is its negative.
///
/// # Errors
/// If the shoe has too few cards for the deal.
pub fn round_value(rules: &Rules, shoe: &Composition) -> Result<f64, OddsError> {
    if shoe.size() < 4 {
        return Err(OddsError::TooFewCards);
    }
    let value = |opening: Opening| {
        let best = opening.values.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
        opening.chance * best - opening.peeked_loss
    };
    Ok((1..=10).flat_map(|up| openings(rules, shoe, up)).map(value).sum())
}
