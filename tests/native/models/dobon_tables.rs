//! Dobon's sets of house rules, and several cards played at once.

use baize::cards::Rank;
use baize::dobon::{Move, Rules};
use baize_app::dobon::tables::{Draft, HouseRules, OwnTables};
use baize_app::dobon::{Action, Dobon, SeatAction, house_rules};
use baize_app::shared::keeping::{self, Keeping};

use super::dobon::practice;
use super::tab::Tab;
use crate::common::cards;
use crate::common::english::english;
use crate::common::storage::Shared;

#[test]
fn a_set_of_rules_is_kept_by_name_and_shared_whole() {
    let rules = house_rules::parse("players=6&cards=7&skip=no&wild=10&calling=manual").unwrap();
    let disk = Shared::default();
    let mut draft = Draft::new(rules, Keeping::named("3年B組 & <b>"));
    draft.keep(keeping::Action::Keep, &mut disk.open());
    assert_eq!(OwnTables::load(&mut disk.open()).tables[0].house, HouseRules(rules));

    draft.keep(keeping::Action::Share, &mut disk.open());
    let link = draft.keeping.link(Some(HouseRules(rules))).unwrap();
    assert_eq!(practice(link.strip_prefix("#/dobon?").unwrap()).model().session.rules(), rules);
}

#[test]
fn two_effects_on_one_rank_are_not_kept() {
    let disk = Shared::default();
    let mut draft = Draft::new(Rules::default(), Keeping::named("Mine"));
    draft.ranks[0] = Some(Rank::JACK);
    draft.keep(keeping::Action::Keep, &mut disk.open());
    assert!(english(&draft.keeping.refusal.unwrap()).contains("can’t both be J"));
    assert_eq!(OwnTables::load(&mut disk.open()).tables, []);
}

fn after_taps(house: &str, taps: &str) -> Tab<Dobon> {
    let mut tab = practice(&format!(
        "together=yes&stack=7H,7C,7S,3H,KD,QS,QH,QD,QC,KS,TS,TH,TD,TC,KC,9S,9H,9D,9C,KH,4H{house}"
    ));
    for card in cards(taps) {
        tab.send(Action::Seat(0, SeatAction::Play(Move::Play(card))));
    }
    tab
}

fn moves(tab: &Tab<Dobon>) -> String {
    Vec::from_iter(tab.model().session.game().moves().iter().map(ToString::to_string)).join(" ")
}

#[test]
fn each_card_of_a_play_is_one_tap() {
    assert_eq!(moves(&after_taps("", "3H")), "3H");
    assert_eq!(moves(&after_taps("", "7H 7S 7C")), "7H+ 7S+ 7C");
    let mut tab = after_taps("", "7H 7S");
    assert_eq!((moves(&tab).as_str(), tab.model().scene().playable()), ("", cards("7C")));
    assert_eq!(tab.model().scene().numbered, cards("3H 7H 7C 7S"));
    tab.send(Action::Seat(0, SeatAction::PlayPicked));
    assert_eq!(moves(&tab), "7H+ 7S");
}

#[test]
fn picked_cards_can_be_put_back() {
    assert_eq!(after_taps("", "7H 7S 7S").model().scene().picked, cards("7H"));
    assert_eq!(after_taps("", "7H 7S 7H").model().scene().playable(), cards("3H 7H"));
    assert_eq!(moves(&after_taps("", "7H 7S 3H")), "3H");
    assert_eq!(after_taps("", "7C").model().scene().picked, []);
}

#[test]
fn several_wild_cards_name_one_suit() {
    let mut tab = after_taps("&wild=7&eights=suit", "7C 7S 7H");
    assert_eq!(moves(&tab), "");
    tab.send(Action::Seat(0, SeatAction::Play("7H=D".parse().unwrap())));
    assert_eq!(moves(&tab), "7C+ 7S+ 7H=D");
}
