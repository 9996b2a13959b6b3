//! The rules of Rouge et Noir, its history and its statistics.

use baize::cards::{Card, Random, Seed};
use baize::game::{Game, History};
use baize::rouge_et_noir::*;
use baize_app::rouge_et_noir::Session;
use baize_app::rouge_et_noir::area::{Destination, RougeEtNoirArea};
use baize_app::shared::save::Opened;
use proptest::prelude::*;

use crate::common::addresses::read;
use crate::common::blackjack::pick;
use crate::common::rouge_et_noir::{any_link, board, solution};
use crate::common::{data, seeded};

fn cards(tiles: &[Tile]) -> Vec<String> {
    tiles.iter().map(|tile| tile.card.to_string()).collect()
}

#[test]
fn deals_match_pysol() {
    let deals: Vec<serde_json::Value> =
        serde_json::from_str(&data("rouge-et-noir-deals.json")).unwrap();
    assert_eq!(deals.len(), 14);
    for deal in deals {
        let board = board(deal["deal"].as_str().unwrap().parse().unwrap());
        let columns: Vec<_> = board.columns().iter().map(|column| cards(column.tiles())).collect();
        assert_eq!(
            serde_json::json!([columns, cards(board.stock())]),
            serde_json::json!([deal["columns"], deal["stock"]])
        );
        assert_eq!(
            board.columns().iter().map(Column::hidden).collect::<Vec<_>>(),
            [7, 6, 5, 4, 3, 2, 1, 0, 0, 0]
        );
    }
    assert_eq!([0, Deal::LAST + 1].map(Deal::new), [None, None]);
}

#[test]
fn deep_has_one_more_row() {
    let board = Board::new(Preset::Deep.rules(), Deal::new(1).unwrap());
    let sizes: Vec<_> = board.columns().iter().map(|column| column.tiles().len()).collect();
    assert_eq!((sizes, board.stock().len()), (vec![9, 8, 7, 6, 5, 4, 3, 2, 1, 0], 59));
}

#[test]
fn refusals_name_their_reason() {
    // Deal 1 shows 6H 2D 4D JH 8H 9S 7D 8S 9H and an empty column.
    let mut board = board(1);
    assert_eq!(write_moves(&board.legal_moves()), "5>6 7>8 8>9 D");
    assert_eq!(board.check(Move::Shift(0, 6)), Err(Refusal::DoesNotBuild));
    assert_eq!(board.check(Move::Shift(3, 9)), Err(Refusal::KingsOnly));
    assert_eq!(board.check(Move::Shift(9, 0)), Err(Refusal::NoCard));
    assert_eq!(board.check(Move::Shift(0, 200)), Err(Refusal::NoCard));
    assert_eq!(board.check(Move::Found(1)), Err(Refusal::NotNext));
    assert_eq!(board.check(Move::Remove(1)), Err(Refusal::Incomplete));
    let turned = Event::Turned(6, "3D".parse().unwrap());
    assert_eq!(board.play(Move::Shift(6, 7)).unwrap()[1], turned);
    assert_eq!(board.check(Move::Shift(7, 8)), Ok(2));
    assert_eq!(board.check_lift(Move::Shift(7, 8), 1), Err(Refusal::DoesNotBuild));
    assert_eq!(board.check_lift(Move::Found(7), 2), Err(Refusal::OneAtATime));
    assert_eq!(board.check_lift(Move::Shift(4, 5), 2), Err(Refusal::NotARun));
}

#[test]
fn dealing_again_after_an_undo_gives_the_same_cards_to_the_short_last_deal() {
    let mut history = History::new(board(1));
    for size in [10, 10, 10, 10, 10, 10, 7] {
        let first = history.play(Move::Deal).unwrap();
        history.undo();
        assert_eq!((history.play(Move::Deal).unwrap(), first.len()), (first, size));
    }
    assert_eq!(history.now().columns()[6].tiles().last().unwrap().card.to_string(), "AC");
    assert_eq!(history.play(Move::Deal), Err(Refusal::StockEmpty));
}

#[test]
fn a_completed_run_leaves_with_its_move_and_comes_back_with_it() {
    let mut history = History::new(board(1));
    let mut removals = 0;
    for play in solution(&board(1)) {
        let before = history.now().clone();
        let removed =
            history.play(play).unwrap().iter().filter(|it| matches!(it, Event::Removed(_))).count();
        removals += removed;
        history.undo();
        assert_eq!(*history.now(), before);
        history.redo();
    }
    assert_eq!((removals, history.now().score()), (4, 10_400));
}

#[test]
fn won_foundations_are_built_as_each_preset_says() {
    for &preset in Preset::ALL {
        let start = Board::new(preset.rules(), Deal::new(2).unwrap());
        let moves = solution(&start);
        let by_hand = moves.iter().filter(|it| matches!(it, Move::Remove(_))).count();
        assert_eq!(by_hand, if preset == Preset::Pysol { 4 } else { 0 });
        for (place, pile) in
            History::replay(start, &moves).unwrap().now().foundations().iter().enumerate()
        {
            let suit = Board::SUITS[place % 4];
            for (height, tile) in pile.iter().enumerate() {
                let flipped = (place >= 4 || preset == Preset::Pysol) && height % 2 == 1;
                assert_eq!(
                    usize::from(tile.card.rank().number()),
                    if place < 4 { height + 1 } else { 13 - height }
                );
                assert_eq!(tile.card.colour() != suit.colour(), flipped);
            }
            assert!(preset != Preset::Pysol || place >= 4 || pile[0].card.suit() == suit);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_play_keeps_the_cards_and_saves_exactly(link in any_link(), seed: u64) {
        let (mut session, mut random) = (Session::new(link), Random::new(Seed::from(seed)));
        let mut two_decks = Card::DECK.repeat(2);
        two_decks.sort();
        for _ in 0..120 {
            let legal = session.history.now().legal_moves();
            if legal.is_empty() || random.below(5) == 0 {
                session.history.undo();
            } else {
                session.play(pick(&mut random, &legal)).unwrap();
            }
            let Ok(Opened::Whole(loaded)) = Session::open(&session.save(), link) else { panic!() };
            prop_assert_eq!(&loaded, &session);
            let after = session.history.now();
            let piles = after.columns().iter().map(Column::tiles).chain(after.foundations().iter().map(Vec::as_slice));
            let mut all: Vec<Card> = piles.chain([after.stock()]).flatten().map(|tile| tile.card).collect();
            all.sort();
            prop_assert_eq!(&all, &two_decks);
        }
    }

    #[test]
    fn a_link_opens_its_deal(link in any_link()) {
        prop_assert_eq!(read::<RougeEtNoirArea>(&link.to_string()), Ok(Destination::Table(Some(link))));
    }
}
