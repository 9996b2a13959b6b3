//! Tables with limits and side bets, and the player's own.

use baize::blackjack::{Chips, Move, Preset, SideBet};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::own_tables::{self, OwnTables};
use baize_app::blackjack::casino::rules_draft::RulesDraft;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::house_rules::HouseRules;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::{Stage, betting};
use baize_app::shared::keeping::{self, Keeping};
use baize_app::shared::own_tables::House;
use baize_app::shared::save::SaveSlot;
use serde_json::json;

use super::blackjack::{change_bet, plays, side_bet, table, transcript, type_bet};
use super::tab::Tab;
use crate::common::addresses::read;
use crate::common::blackjack::rules;
use crate::common::english::english;
use crate::common::storage::Shared;

fn game(link: &str) -> Casino {
    table(link.split_once('?').unwrap().1)
}

#[test]
fn side_bets_early_surrender_and_a_refund() {
    use Action::*;
    let sides = transcript(
        "stack=8S,TH,8C,9D&early=ten&pairs=5&poker=0",
        vec![
            side_bet(SideBet::TwentyOnePlusThree, Chips::whole(11)),
            side_bet(SideBet::TwentyOnePlusThree, Chips::whole(1)),
            Deal,
            plays(Move::Hit),
            plays(Move::Surrender),
        ],
    );
    let refund = transcript("stack=6S,TH,5C,9D,AS&hole=obo", vec![Deal, plays(Move::Double)]);
    insta::assert_snapshot!(sides + &refund);
}

#[test]
fn limits_and_a_reset_to_any_amount() {
    use Action::*;
    insta::assert_snapshot!(transcript(
        "min=25&max=100&bankroll=110&stack=TS,TH,9C,AD",
        vec![
            type_bet("20"),
            Bet(betting::Action::Accept),
            change_bet(BetChange::Clear),
            change_bet(BetChange::Add(5)),
            Deal,
            change_bet(BetChange::Add(100)),
            change_bet(BetChange::AllIn),
            Deal,
            AskReset,
            TypeReset("10".into()),
            AnswerReset(true),
            TypeReset("2,500".into()),
            AnswerReset(true),
        ]
    ));
}

#[test]
fn the_computer_and_the_first_bet_keep_within_the_limits() {
    let bets = |address| {
        game(address).table.seats.bets().iter().map(|it| it.amount.whole_part()).collect::<Vec<_>>()
    };
    assert_eq!(bets("#/blackjack?rules=macau&seats=you,computer"), [25, 25]);
    assert_eq!(bets("#/blackjack?max=5&seats=you,computer&bets=3,50"), [3, 5]);
}

#[test]
fn all_in_leaves_just_enough_for_the_side_bets() {
    for (bankroll, bet) in [(25, 8), (100, 80)] {
        let mut tab = Tab::practice(table(&format!("pairs=10&poker=10&bankroll={bankroll}")));
        tab.settle(change_bet(BetChange::AllIn));
        assert_eq!(tab.next_bet(), Chips::whole(bet));
    }
}

#[test]
fn side_bets_are_counted_apart_and_replayed_by_their_link() {
    let mut tab = Tab::<Casino>::open(&Shared::default(), 4);
    tab.settle(Action::SetRules(HouseRules { rules: rules("shuffle=0"), offered: [true; 3] }));
    tab.settle(side_bet(SideBet::LuckyLadies, Chips::whole(10)));
    for _ in 0..10 {
        tab.settle(Action::Deal);
        while tab.model().table.stage() == Stage::Deciding {
            let play = [Move::Stand, Move::Decline].into_iter().find(|&it| tab.view().can(it));
            tab.settle(plays(play.unwrap()));
        }
    }
    let totals = tab.model().statistics.totals.clone();
    let ladies = totals.sides[SideBet::LuckyLadies as usize];
    // Michael Shackleford's edge at six decks is 24.7089%, or 2.47 chips a round.
    assert_eq!(
        (ladies.staked, ladies.expected),
        (Chips::whole(100), Chips::from_hundredths(-2470))
    );
    assert_eq!(tab.model().own_chips(), Chips::whole(1000) + totals.net + ladies.net);
    for entry in history::load(&mut tab.storage, 10) {
        let moves = String::from_iter(entry.round.moves.iter().map(|it| it.letter()));
        let replayed = game(&format!("{}&moves={moves}", entry.link()));
        assert_eq!(replayed.own_chips(), entry.round.bankroll);
    }
}

#[test]
fn own_tables_are_kept_by_name_and_shared_whole() {
    let (disk, name) = (Shared::default(), "Joe & Mary’s <b> = 100% (old)");
    let house =
        HouseRules { rules: rules("charlie=6&min=5&max=250"), offered: [false, true, false] };
    let keep =
        |name, house| OwnTables::keep(&mut disk.open(), name, house).map_err(|it| english(&it));
    assert_eq!([keep(name, house), keep(name, house)], [Ok(()), Ok(())]);
    assert!(
        keep(name, HouseRules::plain(Preset::Macau.rules())).unwrap_err().contains("already have")
    );
    assert!(keep("  ", house).unwrap_err().contains("a name"));
    assert_eq!(OwnTables::load(&mut disk.open()).tables.len(), 1);

    let link = house.link(name);
    assert_eq!(game(&link).house_rules(), house);
    assert_eq!(read::<BlackjackArea>(&link).unwrap().unwrap().name, name);
    OwnTables::forget(&mut disk.open(), name);
    assert_eq!(OwnTables::load(&mut disk.open()), OwnTables::default());
}

#[test]
fn typed_limits_are_read_as_people_type_them() {
    let limits = |least: &str, most: &str| {
        let draft =
            RulesDraft { typed: [least, most].map(|it| Some(it.into())), ..RulesDraft::default() };
        draft.checked().map(|it| (it.rules.min_bet, it.rules.max_bet)).map_err(|it| english(&it))
    };
    assert_eq!(limits(" ２５ ", "1 000"), Ok((25, Some(1000))));
    assert_eq!(limits("", ""), Ok((1, None)));
    assert_eq!(limits("50", "25"), Err("The minimum bet can’t be above the maximum.".into()));
    for bad in ["0", "2.5", "abc", "2000000"] {
        assert!(limits(bad, "").unwrap_err().contains(bad));
    }
}

#[test]
fn a_refusal_says_how_many_chips_are_missing() {
    let side = side_bet(SideBet::PerfectPairs, Chips::whole(5));
    let cases = [
        ("bankroll=12&bet=10&pairs=0", vec![side], "needs another 3."),
        ("bankroll=14&stack=6S,5H,5D,9C&moves=", vec![plays(Move::Double)], "another 6."),
        (
            "seats=friend,you&chips=17&stack=8S,TS,5H,8D,TD,9C&moves=",
            vec![plays(Move::Split)],
            "another 3.",
        ),
        ("bankroll=12&bet=10&pairs=5", vec![Action::Deal], "The bets total 15"),
    ];
    for (query, actions, words) in cases {
        let said = transcript(query, actions);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn insurance_that_cannot_be_afforded_is_mentioned_once() {
    let mentions = |query: &str, moves: &[Move]| {
        let actions = [Action::Deal].into_iter().chain(moves.iter().copied().map(plays));
        transcript(query, actions).matches("remark: You don’t have the 5 that insurance").count()
    };
    assert_eq!(mentions("bankroll=14&stack=2S,AH,3D,7C,4D", &[Move::Hit, Move::Stand]), 1);
    assert_eq!(mentions("bankroll=14&stack=TS,AH,9D,KC", &[]), 1);
    assert_eq!(mentions("bankroll=15&stack=TS,AH,9D,7C", &[Move::Decline, Move::Stand]), 0);
    assert_eq!(mentions("bankroll=14&stack=TS,AH,9D,7C&insurance=no", &[Move::Stand]), 0);
    assert_eq!(mentions("bankroll=14&stack=TS,AH,6D,7C&early=all", &[Move::Surrender]), 0);
}

#[test]
fn no_more_cards_can_have_been_seen_than_the_shoe_holds() {
    let fault = |seen| read::<BlackjackArea>(&format!("#/blackjack?decks=1&seen={seen}")).err();
    assert!(english(&fault("9,0,0,0,0,0,0,0,0,0").unwrap()).contains("only 4"));
    assert!(english(&fault("0,0,0,0,0,0,0,0,0,17").unwrap()).contains("only 16"));
    assert_eq!(fault("4,0,0,0,0,0,0,0,0,16"), None);
}

#[test]
fn an_own_table_changes_under_its_name_and_another_only_when_asked() {
    let (disk, [one, two]) =
        (Shared::default(), ["decks=1", "decks=2"].map(|it| HouseRules::plain(rules(it))));
    let kept = || OwnTables::load(&mut disk.open()).tables;
    OwnTables::keep(&mut disk.open(), "Mine", one).unwrap();
    let mut opened = RulesDraft { house: two, ..RulesDraft::of_own(&kept()[0]) };
    opened.keep(keeping::Action::Keep, &mut disk.open());
    assert_eq!((kept().len(), kept()[0].house), (1, two));

    let mut other = RulesDraft { keeping: Keeping::named(" Mine "), ..RulesDraft::of(one) };
    other.keep(keeping::Action::Keep, &mut disk.open());
    assert_eq!((other.keeping.is_kept, kept()[0].house), (false, two));
    other.keep(keeping::Action::Replace, &mut disk.open());
    assert_eq!((other.keeping.is_kept, kept().len(), kept()[0].house), (true, 1, one));

    OwnTables::keep(&mut disk.open(), "Twin", one).unwrap();
    OwnTables::prefer(&mut disk.open(), "Twin", one);
    assert_eq!(kept().iter().map(|it| &it.name).collect::<Vec<_>>(), ["Twin", "Mine"]);
}

#[test]
fn a_damaged_own_table_leaves_the_others() {
    let mut storage = Shared::default().open();
    let table = |name, rules| json!({"name": name, "house": {"rules": rules, "offered": [false, false, false]}});
    let tables = [table("A", "macau"), table("B", "decks=many"), table("C", "classic")];
    SaveSlot::new(own_tables::KEY).write(&mut storage, &json!({"tables": tables}).to_string());
    OwnTables::keep(&mut storage, "D", HouseRules::default()).unwrap();
    let names: Vec<String> =
        OwnTables::load(&mut storage).tables.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["A", "C", "D"]);
}
