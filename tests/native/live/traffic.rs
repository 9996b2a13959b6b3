//! How much a table sends to a relay.

use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::tournament::terms::PartyOptions;
use baize_app::dobon::Dobon;
use baize_app::dobon::live::Options;
use baize_app::shared::live::Presence;

use super::evenings::{HUMAN, assert_agreed, manual};
use super::players::Played;
use super::table::Table;

fn full_table<G: Played>(options: G::Options) {
    let mut table = Table::<G>::playing(1, options, G::SEATS);
    let (start, before) = (table.now, table.relays[0].accepted.len());
    table.play_on(HUMAN);
    table.until(Table::is_over);
    assert_agreed(&table);
    let rate = (table.relays[0].accepted.len() - before) as u64 * 60_000 / (table.now - start);
    let longest = table.relays[0].frames.iter().map(String::len).max().unwrap();
    println!("{}: {rate} events a minute, the longest {longest} bytes", G::PAGE.path);
    assert!(rate < 60);
    for device in &table.devices {
        let check = &device.client().check;
        assert!(
            check.has_own_share && check.held == device.client().progress().unwrap().deals_over
        );
    }
    // Nothing that a player typed or was dealt can be read on the way.
    assert!(
        table.relays[0].frames.iter().all(|it| !it.contains("Guest") && !it.contains("R3Vlc3"))
    );
}

#[test]
fn a_full_table_sends_under_sixty_events_a_minute() {
    full_table::<Tournament>(PartyOptions::default());
    full_table::<Dobon>(Options::default());
    full_table::<Dobon>(manual());
}

fn rationed<G: Played>(options: G::Options) {
    let mut table = Table::<G>::new(2, options);
    table.faults.rate_limit = Some(30);
    for number in 1..4 {
        table.join(&format!("Guest {number}"));
    }
    table.start();
    table.play_on((300, 1000));
    let time = table.until(Table::is_over);
    println!("{}: {} s", G::PAGE.path, time / 1000);
    assert!(
        table.relays[0].frames.len() > table.relays[0].accepted.len() + 10,
        "nothing was refused"
    );
    assert_agreed(&table);
}

#[test]
fn a_game_of_four_finishes_on_thirty_events_a_minute() {
    rationed::<Tournament>(PartyOptions::default());
    rationed::<Dobon>(manual());
}

#[test]
fn an_idle_table_is_nearly_silent() {
    let mut table = Table::<Tournament>::playing(3, PartyOptions::default(), 4);
    table.wait(5 * 60_000);
    let before = table.relays[0].accepted.len();
    table.wait(10 * 60_000);
    assert!(table.relays[0].accepted.len() - before <= 30);
    assert!(table.host().room().members.iter().all(|member| member.presence == Presence::Here));
}
