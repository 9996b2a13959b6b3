//! How to play, under the rules in force.

use baize::blackjack::{Bankroll, Move, Payout, Rule, Rules, SideBet};
use baize_app::blackjack::house_rules::{self, HouseRules};
use baize_app::blackjack::table::narration::{move_key, move_name, payout_name};
use baize_app::blackjack::table::side_bets::side_name;

use crate::blackjack::table::variant_words;
use crate::prelude::*;
use crate::shared::widgets::card::example;
use crate::shared::widgets::prose::section;

pub fn view(shell: &Shell, HouseRules { rules, offered }: &HouseRules) -> Html {
    let mut side_bets = t!("help-sides");
    for &side in SideBet::ALL.iter().filter(|&&side| offered[side as usize]) {
        let about = t!("side-about", side = side.name());
        side_bets += &format!("\n{} :: {about}", side_name(side).text());
    }
    let start = Bankroll::START.chips();
    let money = t!("help-blackjack-money", odds = payout_name(rules.natural), start = start);
    let content = html! {
        <>
            {the_game(rules)}
            {section(money, Html::default())}
            if offered.contains(&true) {
                {section(side_bets, Html::default())}
            }
            {section(t!("help-blackjack-coach"), Html::default())}
            {keys(rules, t!("help-blackjack-keys"))}
        </>
    };
    dialog(t!("help-blackjack"), shell.close_panel(), content, vec![])
}

/// For a table with no bankroll and no coach. `lead` says what it is.
pub fn taught(shell: &Shell, rules: &Rules, lead: String, other_keys: String) -> Html {
    let content = html! {
        <>
            {section(lead, Html::default())}
            {the_game(rules)}
            {keys(rules, other_keys)}
        </>
    };
    dialog(t!("help-blackjack"), shell.close_panel(), content, vec![])
}

fn offered_moves(rules: &Rules) -> impl Iterator<Item = Move> {
    Move::ALL.iter().copied().filter(|&play| rules.offers(play))
}

/// The keys of the moves follow `other_keys`.
fn keys(rules: &Rules, mut other_keys: String) -> Html {
    for play in offered_moves(rules).filter(|&play| play != Move::EvenMoney) {
        other_keys += &format!("\n{} :: {}", move_key(play), move_name(play).text());
    }
    prose::keys(other_keys)
}

/// The aim, the cards' values, a round and its moves.
fn the_game(rules: &Rules) -> Html {
    let meanings = offered_moves(rules).map(|play| {
        let meaning = match play {
            Move::Double => {
                t!("help-double", totals = rules.doubling as u8, any = rules.double_any_cards)
            }
            Move::Split => t!("help-split", aces = rules.hit_split_aces),
            Move::Surrender => t!(
                "help-surrender",
                early = rules.get(Rule::EarlySurrender),
                late = rules.surrender
            ),
            Move::Hit
            | Move::Stand
            | Move::Insure
            | Move::EvenMoney
            | Move::Decline
            | Move::Rescue
            | Move::PlayOn => {
                t!("help-move", play = play.letter(), odds = payout_name(Payout::INSURANCE))
            }
        };
        format!("\n{} :: {meaning}", move_name(play).text())
    });
    let mut round =
        t!("help-blackjack-round", hits = rules.hits_soft_17, hole = rules.get(Rule::HoleCard));
    if let Some(cards) = rules.charlie {
        round += &format!("\n{}", t!("help-charlie", cards = cards));
    }
    if *rules != rules.without_limits() {
        round += &format!("\n{}", t!("help-limits", limits = house_rules::limits(rules)));
    }
    html! {
        <>
            if !rules.is_ordinary() {
                {section(variant_words::help(rules.variant), Html::default())}
            }
            {section(t!("help-blackjack-aim"), example("AS KH"))}
            {section(t!("help-blackjack-values"), example("AD 6C"))}
            {section(round, Html::default())}
            {section(t!("help-blackjack-moves") + &meanings.collect::<String>(), Html::default())}
        </>
    }
}
