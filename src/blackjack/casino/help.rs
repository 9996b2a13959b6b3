//! How to play, under the rules in force.

use baize::blackjack::{Move, Rule, Rules, SideBet};
use baize_app::blackjack::house::{self, House};
use baize_app::blackjack::table::narration::move_name;
use baize_app::blackjack::table::side_bets::side_name;
use yew::prelude::*;

use crate::shared::room::Room;
use crate::shared::text::Translate;
use crate::shared::widgets::card::example;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::prose::{self, section};
use crate::shared::widgets::{Together, maybe};

pub fn view(room: &Room, House { rules, offered }: &House) -> Html {
    let [aim, values, round, moves, keys] = sections(rules, t!("help-blackjack-keys"));
    let money =
        section(t!("help-blackjack-money", odds = rules.get(Rule::Natural)), Html::default());
    let coach = section(t!("help-blackjack-coach"), Html::default());
    let sides = SideBet::ALL.iter().filter(|&&side| offered[side as usize]).map(|&side| {
        format!("\n{} :: {}", side_name(side).text(), t!("side-about", side = side.name()))
    });
    let sides = offered
        .contains(&true)
        .then(|| section(t!("help-sides") + &sides.collect::<String>(), Html::default()));
    let sections = [aim, values, round, moves, money, maybe(sides), coach, keys];
    dialog(t!("help-blackjack"), room.close_panel(), sections.together(), vec![])
}

/// For a table with no bankroll and no coach. `lead` says what it is.
pub fn taught(room: &Room, rules: &Rules, lead: String, keys: String) -> Html {
    let sections = [section(lead, Html::default())].into_iter().chain(sections(rules, keys));
    dialog(t!("help-blackjack"), room.close_panel(), sections.together(), vec![])
}

/// The keys of the moves follow `other_keys`.
fn sections(rules: &Rules, other_keys: String) -> [Html; 5] {
    let moves = || Move::ALL.iter().copied().filter(|&play| rules.offers(play));
    let meanings = moves().map(|play| {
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
            | Move::PlayOn => t!("help-move", play = play.letter()),
        };
        format!("\n{} :: {meaning}", move_name(play).text())
    });
    let mut round =
        t!("help-blackjack-round", hits = rules.hits_soft_17, hole = rules.get(Rule::HoleCard));
    if let Some(cards) = rules.charlie {
        round += &format!("\n{}", t!("help-charlie", cards = cards));
    }
    if *rules != rules.without_limits() {
        round += &format!("\n{}", t!("help-limits", limits = house::limits(rules)));
    }
    let own_keys = moves().filter(|&play| play != Move::EvenMoney);
    let keys = own_keys.map(|play| format!("\n{} :: {}", play.letter(), move_name(play).text()));
    [
        section(t!("help-blackjack-aim"), example("AS KH")),
        section(t!("help-blackjack-values"), example("AD 6C")),
        section(round, Html::default()),
        section(t!("help-blackjack-moves") + &meanings.collect::<String>(), Html::default()),
        prose::keys(other_keys + &keys.collect::<String>()),
    ]
}
