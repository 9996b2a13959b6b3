//! Positions deep in a round, which no short stack leads to.

use super::public::Public;
use super::state::State;
use super::*;
use crate::cards::{Card, Random, Seed, parse_cards};
use crate::game::Game;

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}

/// Player 0 is to move. The cards that are not named are shared between players 1 and 3.
fn position(own: &str, opposite: &str, pile: &str, stock: &str, chain: u8) -> Round {
    let mut pile = cards(pile);
    let top = pile.pop().unwrap();
    let stock = cards(stock);
    let mut hands =
        [own, "", opposite, "", "", ""].map(|hand| cards(hand).into_iter().collect::<Hand>());
    let named: Hand = pile.iter().chain(&stock).copied().chain([top]).collect();
    let rest: Vec<Card> =
        Hand::DECK.without(named).without(hands[0]).without(hands[2]).cards().collect();
    [hands[1], hands[3]] = [0, 1].map(|half| rest.iter().copied().skip(half).step_by(2).collect());
    let mut round = Round::new(Rules::default(), 0, Seed::from(1));
    let demand = if chain > 0 { Demand::Two(chain) } else { Effects::default().demand(top) };
    let public = Public { top, demand, discards: pile.into_iter().collect(), ..round.state.public };
    round.state = State::new(public, hands, stock.into_iter().collect());
    round
}

#[test]
fn a_penalty_draws_through_a_reshuffle() {
    let events = position("KS KD", "QS QD", "5H 2H", "9C", 1).play(Move::Draw).unwrap();
    let [nine, five] = ["9C", "5H"].map(|card| Event::Drew(0, card.parse().unwrap()));
    assert_eq!(events[..4], [Event::Penalised(0, 2), nine, Event::Reshuffled, five]);
}

#[test]
fn a_penalty_that_cannot_be_met_is_forgiven_and_the_chain_spent() {
    let mut round = position("KS KD", "QS QD", "5H 6H 2C 2S 2D 2H", "9C 9D 9H 9S", 4);
    let events = round.play(Move::Draw).unwrap();
    assert_eq!((events[0], round.hands()[0].len()), (Event::Penalised(0, 16), 2 + 9));
    assert_eq!(events.last(), Some(&Event::Turn(1, Demand::Follow(round.top()))));
}

/// South plays its first card on the 2H or the 9H. North holds K Q and East 8 3.
fn last_cards(south: &str, west: &str, chain: u8) -> Round {
    let mut round = position(south, "KD QD", if chain > 0 { "2H" } else { "9H" }, "", chain);
    let mut hands = round.state.hands;
    [hands[1], hands[3]] = [west, "8S 3D"].map(|hand| cards(hand).into_iter().collect());
    round.state = State::new(round.state.public, hands, cards("TC TS").into_iter().collect());
    round.play(Move::Play(cards(south)[0])).unwrap();
    let _ = round.play(Move::Call);
    round
}

#[test]
fn last_cards_end_and_score_as_in_the_rules() {
    let cases = [
        ("9C", "7D 6D", 0, [56, -13, -20, -23]),
        ("9C AS 8D", "4D 5D", 0, [159, -116, -20, -23]),
        // A call beats going out.
        ("9C", "4D 5D", 0, [-18, 61, -20, -23]),
        // A stacked 2 goes out like any other card, unless it is called.
        ("2C", "7D 6D", 1, [56, -13, -20, -23]),
        ("2C", "2D", 1, [-40, 83, -20, -23]),
    ];
    for (south, west, chain, scores) in cases {
        assert_eq!(last_cards(south, west, chain).outcome().unwrap().scores, scores, "{south}");
    }
}

#[test]
fn where_only_a_call_wins_a_last_card_draws_what_an_empty_stock_can_give() {
    for (pile, drawn) in [("9H", 1), ("3S 4S 9H", 2)] {
        let mut round = position("9C", "KD QD", pile, "", 0);
        round.state.public.rules.dobon_only = true;
        let events = round.play("9C".parse().unwrap()).unwrap();
        assert_eq!(events[1..3], [Event::UncalledLastCard(0), Event::Reshuffled]);
        assert_eq!((round.hands()[0].len(), round.actor()), (drawn, Some(1)));
    }
}

#[test]
fn two_aces_going_round_for_ever_void_the_round() {
    let mut round = position("KS KD", "QS QD", "AH AC", "", 0);
    let mut draws = 0;
    while round.play(Move::Draw).is_ok() {
        draws += 1;
    }
    assert_eq!(round.outcome(), Some(Outcome { ending: Ending::Void, scores: vec![0; 4] }));
    assert!(draws <= 6, "{draws}");
}

#[test]
fn redealing_the_hidden_cards_changes_no_rivals_move() {
    let mut random = Random::new(Seed::from(3));
    for seed in 0..12 {
        let is_odd = seed % 2 == 1;
        let rules = Rules {
            together: is_odd,
            may_draw: is_odd,
            manual_calling: is_odd,
            ..Rules::default()
        };
        let mut round = Round::new(rules, 0, Seed::from(seed));
        while let Some(me) = round.actor() {
            let mut other = round.clone();
            let me = usize::from(me);
            let others = (0..4).filter(|&player| player != me);
            let mut hidden: Vec<Card> =
                others.clone().flat_map(|it| round.hands()[it].cards()).collect();
            hidden.extend(round.stock());
            random.shuffle(&mut hidden);
            for player in others {
                other.state.hands[player] = hidden.drain(..round.hands()[player].len()).collect();
            }
            other.state.stock = hidden.into_iter().collect();
            for event in &mut other.events {
                if let Event::Dealt(_, card) | Event::Drew(_, card) = event {
                    *card = Card::DECK[random.index(52)];
                }
            }
            let moves = |round: &Round| -> Vec<Move> {
                let choose = |level: &Level| {
                    level.choose(&round.view().unwrap(), &mut Random::new(Seed::from(seed)))
                };
                Level::ALL.iter().map(choose).collect()
            };
            assert_eq!(moves(&other), moves(&round));
            round.play(moves(&round)[0]).unwrap();
        }
    }
}
