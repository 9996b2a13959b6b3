//! What the tests of every mode that holds a blackjack table send to it, and see of it.

use baize::blackjack::Move;
use baize::cards::Random;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::scene::HandScene;
use baize_app::blackjack::table::{Action, Table, betting};

use super::tab::pick;

pub fn any_table_action(table: &Table, random: &mut Random) -> Action {
    let seat = if random.below(10) > 0 { table.active_seat() } else { random.index(7) };
    let play = pick(random, Move::ALL);
    match random.below(10) {
        0 => Action::ComputerPlays { seat, play },
        1 => pick(random, &[Action::Skip, Action::StopWaiting, Action::TapWhileShut]),
        _ => Action::Play { seat, play },
    }
}

pub fn any_betting_action(random: &mut Random) -> betting::Action {
    use BetChange::*;
    match random.below(8) {
        0 => betting::Action::Type(pick(random, &["25", "1,000", "", "abc", "-5"]).into()),
        1 => betting::Action::Accept,
        2 => betting::Action::TakeBack,
        _ => {
            betting::Action::Change(pick(random, &[Add(5), Add(1), Clear, Twice, AllIn, Up, Down]))
        }
    }
}

pub fn table_picture(table: &Table) -> String {
    let hand = |hand: &HandScene| {
        let cards =
            hand.cards.iter().map(|dealt| dealt.card.map_or("??".into(), |it| it.to_string()));
        cards.collect::<Vec<_>>().join(" ")
    };
    let scene = table.scene();
    let hands: Vec<String> = scene.seats.iter().flat_map(|seat| &seat.hands).map(hand).collect();
    let seat = table.active_seat();
    let chips = scene.bankrolls[table.seats.player(seat)];
    format!(
        "dealer [{}], hands {hands:?}, {chips} chips, bet {}, {:?}",
        hand(&scene.dealer),
        table.seats[seat].bet,
        table.stage()
    )
}
