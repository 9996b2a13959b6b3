//! The table that every mode of blackjack owns.

use baize::blackjack::odds::Composition;
use baize::blackjack::{Chips, Event, Move, Round, Rules, Table as Engine};
use baize::cards::Seed;
use baize_app::blackjack::table::seats::{Controller, FIRST_BET, Seat, Seats};
use baize_app::blackjack::table::view::View;
use baize_app::blackjack::table::{Action, COMPUTER_JOB, Stage, Table};
use baize_app::shared::due::{Conditions, Due};
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::Settings;

use super::tab::run;
use crate::common::cards;

/// The first cards of the three seats, the dealer's up card, and the seats' second cards.
const FACE_UP: &str = "TS 9S 8S TH 8D 9D TD";

/// A computer player, you and a friend, in that order and with gaps between them.
fn table(hidden: &str, seed: u64) -> Table {
    let mut seats = Seats::empty();
    for (seat, controller) in
        [(1, Controller::Computer), (3, Controller::You), (6, Controller::Friend)]
    {
        seats[seat] = Seat::new(controller, FIRST_BET);
    }
    let stack = cards(&format!("{FACE_UP} {hidden}"));
    let engine = Engine::stacked(Rules::default(), Seed::from(seed), &stack).unwrap();
    Table::new(engine, seats, &|_| Chips::whole(100))
}

fn due(table: &Table) -> Due<Action> {
    let settings = &Settings::default();
    table.due(&Conditions { settings, is_leading: true, is_visible: true, has_dialog: false })
}

fn send(table: &mut Table, action: Action) {
    table.reduce(action, &Settings::default(), &mut Vec::new()).unwrap();
}

/// Shows the next event, or else has the worker move for the computer. False if neither is due.
fn step(table: &mut Table) -> bool {
    let Due { timers, jobs, .. } = due(table);
    if timers.iter().any(|timer| timer.name == "advance") {
        send(table, Action::Advance);
    } else if let Some((_, job)) = jobs.first() {
        send(table, run(job));
    } else {
        return false;
    }
    true
}

fn settle(table: &mut Table) {
    while step(table) {}
}

fn views(table: &Table) -> Vec<View> {
    (0..Round::MAX_SEATS).map(|seat| table.view(seat, &Settings::default())).collect()
}

#[test]
fn no_seat_sees_a_hidden_card_or_an_event_that_is_still_to_come() {
    // Under the second hole card the dealer has blackjack, and the engine has settled the round.
    let mut tables = [table("7C 2C", 1), table("AC KC", 2)];
    for table in &mut tables {
        table.deal().unwrap();
    }
    assert_eq!(tables.each_ref().map(Table::is_round_over), [false, true]);
    while tables[0].scene().cards_out < 8 {
        assert_eq!(views(&tables[0]), views(&tables[1]));
        assert!(tables.iter_mut().all(step));
    }

    let mut tables = [table("7C 2C", 1), table("KC 9C", 2)];
    for table in &mut tables {
        table.deal().unwrap();
        settle(table);
        send(table, Action::Play { seat: 3, play: Move::Stand });
        settle(table);
    }
    assert_eq!(tables[0].seat_to_move(), Some(6));
    assert_eq!(views(&tables[0]), views(&tables[1]));
}

#[test]
fn the_tray_stays_full_until_the_shoe_is_seen_to_run_dry() {
    let mut engine = Engine::new("decks=1&shuffle=100".parse().unwrap(), Seed::from(1));
    engine.burn(&Composition::new([4, 4, 4, 4, 4, 4, 4, 4, 4, 14]));
    let mut table = Table::solo(engine);
    let tray = |table: &Table| table.view(0, &Settings::default()).shoe.discards;
    table.deal().unwrap();
    while !table.shown().contains(&Event::DiscardsShuffled) {
        assert_eq!(tray(&table), 50);
        assert!(step(&mut table));
    }
    assert_eq!(tray(&table), 0);
}

#[test]
fn only_the_seat_that_has_the_turn_can_move() {
    let mut table = table("7C", 1);
    table.deal().unwrap();
    while due(&table).jobs.iter().all(|(name, _)| *name != COMPUTER_JOB) {
        assert!(step(&mut table));
    }
    send(&mut table, Action::Play { seat: 1, play: Move::Hit });
    send(&mut table, Action::Play { seat: 3, play: Move::Hit });
    send(&mut table, Action::ComputerPlays { seat: 3, play: Move::Hit });
    assert_eq!(table.moves(), []);

    settle(&mut table);
    let with_moves = views(&table).into_iter().filter(|view| !view.moves.is_empty());
    assert_eq!(with_moves.map(|view| view.viewer).collect::<Vec<_>>(), [3]);
    for seat in [0, 1, 6, 99] {
        send(&mut table, Action::Play { seat, play: Move::Hit });
    }
    send(&mut table, Action::ComputerPlays { seat: 3, play: Move::Hit });
    send(&mut table, Action::Play { seat: 3, play: Move::Stand });
    assert_eq!(table.moves(), [Move::Stand, Move::Stand]);
}

#[test]
fn any_seat_can_be_dealt_to_first() {
    let mut table = table("7C", 1);
    table.seats.first = 4;
    table.replay(&[]).unwrap();
    assert_eq!(table.opening().seats, [6, 1, 3]);
    assert_eq!((table.active_seat(), table.stage()), (6, Stage::Deciding));
    let view = table.view(6, &Settings::default());
    assert_eq!([1, 3, 6].map(|seat| view.seats[seat].first_hand), [2, 3, 1]);
}

#[test]
fn a_kept_result_stays_until_the_felt_is_cleared() {
    let mut table = table("7C", 1).keeping_results();
    for _ in 0..2 {
        table.deal().unwrap();
        settle(&mut table);
        while let Some(seat) = table.person_to_move() {
            let play = table.engine().legal_moves().find(|&it| it == Move::Decline);
            send(&mut table, Action::Play { seat, play: play.unwrap_or(Move::Stand) });
            settle(&mut table);
        }
        assert_eq!(table.stage(), Stage::ResultKept);
        table.clear().unwrap();
        assert_eq!(table.stage(), Stage::BetweenRounds);
    }
}

#[test]
fn the_showing_stops_where_it_is_told_to() {
    let mut table = table("7C", 1);
    table.deal().unwrap();
    table.stop_after(5);
    settle(&mut table);
    assert_eq!((table.shown().len(), table.stage()), (5, Stage::Showing));
}

#[test]
fn a_replay_stops_at_the_first_illegal_move() {
    let mut table = table("7C", 1);
    let mut seats = Vec::new();
    let moves = [Move::Stand, Move::Stand, Move::Split, Move::Stand];
    let played = table.replay_with(&moves, &mut |table, _| seats.extend(table.seat_to_move()));
    assert!(played.is_err());
    assert_eq!((seats, table.active_seat(), table.stage()), (vec![1, 3], 6, Stage::Deciding));
}
