//! What `Game` promises, checked by random play in every game.

use std::fmt::Debug;

use baize::cards::{Card, Random, Seed, Suit};
use baize::game::{Game, History};
use baize::{blackjack, dobon, rouge_et_noir};
use proptest::prelude::*;

use crate::common::blackjack::{any_rules, pick};
use crate::common::dobon::any_house_rules;
use crate::common::rouge_et_noir::any_link;
use crate::common::seeded;

/// Plays up to 60 moves. `every_move` lists all that can be written, legal or not.
fn play_at_random<G>(start: G, every_move: &[G::Move], seed: u64)
where
    G: Game<Move: Debug, Event: Debug + PartialEq, Refusal: Debug> + Debug + PartialEq,
{
    let (mut history, mut random) = (History::new(start), Random::new(Seed::from(!seed)));
    for _ in 0..60 {
        let (before, legal) = (history.now().clone(), history.now().legal_moves());
        assert!(legal.iter().all(|play| every_move.contains(play)));
        for &play in every_move {
            let mut tried = before.clone();
            assert_eq!(tried.play(play).is_ok(), legal.contains(&play), "{play:?}");
            assert_eq!(
                tried != before,
                legal.contains(&play),
                "only a legal move changes anything"
            );
        }
        if legal.is_empty() {
            return;
        }
        let play = pick(&mut random, &legal);
        assert_eq!(history.play(play).unwrap(), before.clone().play(play).unwrap());
        let after = history.now().clone();
        assert!(history.undo() && *history.now() == before);
        assert!(history.redo() && *history.now() == after);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn blackjack_keeps_the_promise(rules in any_rules(), seed: u64) {
        use blackjack::{Bet, Chips, Move, Table};
        let mut table = Table::new(rules, Seed::from(seed));
        table.deal(&[Bet::new(0, Chips::whole(100)); 7], |_| {}).unwrap();
        play_at_random(table, Move::ALL, seed);
    }

    #[test]
    fn rouge_et_noir_keeps_the_promise(link in any_link(), seed: u64) {
        use rouge_et_noir::{Board, Move};
        let mut moves = vec![Move::Deal];
        for from in 0..=10 {
            moves.extend([Move::Found(from), Move::Remove(from)]);
            moves.extend((0..=10).map(|to| Move::Shift(from, to)));
        }
        play_at_random(Board::new(link.rules, link.deal), &moves, seed);
    }

    #[test]
    fn dobon_keeps_the_promise(rules in any_house_rules(), seed: u64) {
        use dobon::{Match, Move};
        let mut moves = vec![Move::Draw, Move::Call, Move::Pass];
        for card in Card::DECK {
            moves.extend([Move::Play(card), Move::Add(card)]);
            moves.extend(Suit::ALL.map(|suit| Move::Name(card, suit)));
        }
        play_at_random(Match::new(rules, Seed::from(seed)), &moves, seed);
    }
}
