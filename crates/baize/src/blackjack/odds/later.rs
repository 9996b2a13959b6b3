//! The hands that come only after a move, for the chart's further cells.

use super::Composition;
use super::hands::{HANDS, NO_CARDS, hand_of};
use super::opening::{Deal, Opening, deals, plays};
use super::plan::{Choice, Plan, Stake};
use super::play::{Frame, Values, natural_chance};
use super::split::{Split, SplitValue, stakes};
use crate::blackjack::{HandKind, Move, Rules};

/// So that a hand which only a wrong move leads to still has a play.
const MISTAKE: f64 = 1e-6;

/// Every such hand that has a choice to make, with the chance that the best play meets it.
pub(in crate::blackjack) fn later_hands(rules: &Rules, shoe: &Composition, up: u8) -> Vec<Opening> {
    match shoe.without(&[up]) {
        None => Vec::new(),
        Some(rest) if rules.variant.has_tokens() => token_hands(rules, shoe, rest, up),
        Some(rest) => drawn_hands(rules, shoe, rest, up),
    }
}

/// Those of three or more cards, doubled or not. `rest` is the shoe without the up card.
fn drawn_hands(rules: &Rules, shoe: &Composition, rest: Composition, up: u8) -> Vec<Opening> {
    let mut plan = Plan::open(rules, Stake::BET, false);
    let values = Values::of(rules, up, rest, NO_CARDS, &mut plan);
    // The chances of coming to each hand by a hit, and by a double.
    let mut chances = vec![[0.0; 2]; HANDS.len()];
    let mut hands = Vec::new();
    chances[NO_CARDS][0] = shoe.chance(up);
    for (id, hand) in HANDS.iter().enumerate() {
        let (total, cards) = (hand.total, hand.size);
        let [chance, doubled] = chances[id];
        if chance == 0.0 || !rules.plays_on(total, cards.into()) || (cards, total.best()) == (2, 21)
        {
            continue;
        }
        let unseen =
            Composition(std::array::from_fn(|rank| rest.0[rank] - u16::from(hand.cards[rank])));
        let hits = cards < 2 || plan.choices[id] == Choice::Hit;
        let doubles = cards >= 2 && values.double(id, &plan) >= values.planned(id);
        for (next, points) in hand.next().zip(1..) {
            for (sum, is_best) in chances[next].iter_mut().zip([hits, doubles]) {
                *sum += chance * if is_best { 1.0 } else { MISTAKE } * unseen.chance(points);
            }
        }
        if cards > 2 {
            let frame = Frame::new(rules, natural_chance(up, &unseen), false);
            let moves = plays(&values, &plan, id, frame, 0.0);
            hands.push(Opening::new(id, HandKind::Cards(cards), chance * frame.played, moves));
            if rules.offers(Move::Rescue) {
                let stand = frame.value(values.stand(id, Stake::BET.doubled(false)));
                let moves = vec![(Move::Stand, stand), (Move::Rescue, -1.0)];
                hands.push(Opening::new(id, HandKind::Doubled, doubled * frame.played, moves));
            }
        }
    }
    hands
}

/// Those of two cards that have only a token on them, as the second hand of a split.
fn token_hands(rules: &Rules, shoe: &Composition, rest: Composition, up: u8) -> Vec<Opening> {
    let open = Plan::open(rules, Stake::TOKEN, true);
    let mut plan = open.clone();
    let values = Values::of(rules, up, rest, NO_CARDS, &mut plan);
    let mut splits = Values::new(rules, up);
    let is_dealt = |deal: &Deal| {
        let is_free = |&card: &u8| stakes(rules, card, Stake::BET)[1] == Stake::TOKEN;
        deal.cards.iter().any(is_free) && HANDS[hand_of(&deal.cards)].total.best() < 21
    };
    let hand = |Deal { cards, chance, unseen }| {
        let id = hand_of(&cards);
        let frame = Frame::new(rules, natural_chance(up, &unseen), false);
        let mut moves = plays(&values, &plan, id, frame, 0.0);
        moves.retain(|it| it.0 != Move::Double || rules.double_after_split);
        let pair = (cards[0] == cards[1]).then_some(cards[0]);
        if let Some((pair, limit @ 2..)) = pair.map(|pair| (pair, rules.hand_limit(pair) - 1)) {
            let split = Split { pair, limit, stake: Stake::TOKEN, doubles_21: false };
            moves.push((
                Move::Split,
                frame.value(SplitValue::new(&mut splits, &open, unseen, split).mixed),
            ));
        }
        let mut hand = Opening::new(id, HandKind::Token, chance * frame.played, moves);
        hand.pair = pair;
        hand
    };
    deals(*shoe, up).filter(is_dealt).map(hand).collect()
}
