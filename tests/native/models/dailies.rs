//! A month of dailies, which every later release must deal alike.

use baize_app::blackjack::daily::model::TenRounds;
use baize_app::dobon::Dobon;
use baize_app::rouge_et_noir::Solitaire;
use baize_app::shared::social::attempts::Attempts;
use baize_app::shared::social::{Contest, DealId};
use baize_app::shared::store::Model;
use serde_json::{Value, json};

use super::contests::{arrived, day};
use super::dobon::plain_action;
use super::tab::Tab;
use crate::common::data;

fn check(game: &str, dealt: impl Fn(DealId) -> Value) {
    let month: Vec<Value> = serde_json::from_str(&data("dailies.json")).unwrap();
    assert_eq!(month.len(), 31);
    for pinned in month {
        let date = pinned["date"].as_str().unwrap();
        assert_eq!(dealt(day(date)), pinned[game], "{date}");
    }
}

#[test]
fn the_ten_rounds() {
    check("blackjack", |deal| {
        let ten = arrived(TenRounds::begin(&deal).unwrap());
        serde_json::from_str::<Value>(&ten.save()).unwrap()["rounds"].take()
    });
}

#[test]
fn the_deal_of_the_day_is_that_of_the_first_release() {
    check("rouge-et-noir", |deal| {
        arrived(Solitaire::begin(&deal).unwrap()).session.link().deal.to_string().into()
    });
}

#[test]
fn the_same_play_of_dobon_meets_the_same_deals_and_replies() {
    check("dobon", |deal| {
        let mut tab = Tab::<Attempts<Dobon>>::at(deal);
        let hand = tab.game().session.game().round().hands()[0].cards().map(|it| it.to_string());
        let mut hand: Vec<String> = hand.collect();
        hand.sort();
        tab.finish(plain_action);
        let score: Value = serde_json::from_str(&tab.game().score().unwrap()).unwrap();
        json!({ "hand": hand.join(" "), "points": score["rounds"] })
    });
}
