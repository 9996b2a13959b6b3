//! One thing at a time: people who are slow, late, absent or turned away.

use baize::blackjack::Move as BlackjackMove;
use baize::dobon::Move;
use baize_app::blackjack::table::Action::Play;
use baize_app::blackjack::tournament::model::{self as tournament, Tournament};
use baize_app::blackjack::tournament::terms::PartyOptions;
use baize_app::dobon::live::{GRACE_MS, Options};
use baize_app::dobon::{self, Dobon, SeatAction};
use baize_app::shared::clock::Time;
use baize_app::shared::live::network::Link;
use baize_app::shared::live::{
    Action, ClientAction, Destination, HostAction, MOST_MEMBERS, Presence, Standing,
};
use baize_app::shared::settings::Settings;

use super::evenings::{HUMAN, assert_agreed, manual};
use super::players::Played;
use super::table::{HOST, Table};

/// A caller who is this far from the relays presses just before their own pause ends, while the next
/// player moves as soon as they can. None if this deal brings no such call.
fn late_call(seed: u64, latency: u64) -> Option<bool> {
    let mut table = Table::<Dobon>::playing(seed, manual(), 3);
    table.latency = vec![0, 0, latency];
    table.play_on((0, 0));
    table.thinking[2] = None;
    let scene = |table: &Table<Dobon>| table.devices[2].game().unwrap().scene();
    let can_call = |table: &Table<Dobon>| {
        let scene = scene(table);
        scene.is_pausing_for_calls
            && scene.possible_callers == [2]
            && scene.hand(2).calls(scene.top_card().unwrap().rank(), &scene.rules)
    };
    loop {
        table.until(|it| can_call(it) || scene(it).is_viewers_move() || scene(it).is_over);
        if can_call(&table) {
            break;
        } else if scene(&table).is_over {
            return None;
        }
        let action = table.devices[2].game()?.choose(&mut table.random)?;
        table.press(2, action);
    }
    table.wait(u64::from(manual().call_time) - 1);
    can_call(&table).then_some(())?;
    let top = scene(&table).top_card();
    table.press(2, dobon::Action::Seat(2, SeatAction::Play(Move::Call)));
    table.wait(10_000);
    Some(scene(&table).caller.is_some() && scene(&table).top_card() == top)
}

#[test]
fn a_call_made_in_time_counts_up_to_the_stated_delay() {
    let calls = |latency| Vec::from_iter((0..).filter_map(|seed| late_call(seed, latency)).take(4));
    assert_eq!(calls(u64::from(GRACE_MS) / 2), [true; 4]);
    assert!(calls(u64::from(GRACE_MS)).contains(&false));
}

#[test]
fn a_press_shows_before_the_host_has_heard_of_it() {
    let settings = &Settings::default();
    let mut table = Table::<Tournament>::playing(1, PartyOptions::default(), 2);
    table.play_on((100, 100));
    table.until(|it| it.devices[1].game().unwrap().view(settings).can(BlackjackMove::Hit));
    table.press(1, tournament::Action::Table(Play { seat: 1, play: BlackjackMove::Hit }));
    let view = table.devices[1].game().unwrap().view(settings);
    assert!(view.moves.is_empty() && view.seats[1].hands()[0].cards.last().unwrap().card.is_none());

    let mut table = Table::<Dobon>::playing(1, Options::default(), 2);
    let scene = |table: &Table<Dobon>| table.devices[1].game().unwrap().scene();
    table.play_on((100, 100));
    table.until(|it| scene(it).playable().len() == 1);
    let card = scene(&table).playable()[0];
    table.press(1, dobon::Action::Seat(1, SeatAction::Play(Move::Play(card))));
    assert_eq!((scene(&table).top_card(), scene(&table).moves), (Some(card), Vec::new()));
    table.until(|it| scene(it).can(Move::Draw));
    let held = scene(&table).hand(1);
    table.press(1, dobon::Action::Seat(1, SeatAction::Play(Move::Draw)));
    assert!(table.devices[1].game().unwrap().is_drawing() && scene(&table).hand(1) == held);
}

#[test]
fn the_computer_plays_for_an_absent_guest_until_they_return() {
    let mut table = Table::<Tournament>::playing(4, PartyOptions::default(), 3);
    let key = table.devices[1].client().key;
    table.sleep(1, false);
    table.play_on((0, 0));
    table.as_host(HostAction::Substitute(key));
    assert!(!table.host().room().is_substituted(&key), "not before the time is up");
    assert!((29_000..32_000).contains(&table.until(|it| it.host().overdue() == Some(key))));
    assert_eq!(table.devices[2].client().room().unwrap().members[1].presence, Presence::Away);

    table.as_host(HostAction::Substitute(key));
    table.until(|it| it.devices[HOST].client().progress().unwrap().deals_over == 2);
    table.thinking[1] = None;
    table.wake(1);
    table.until(|it| it.devices[1].game().unwrap().bettor() == Some(1));
    table.wait(20_000);
    assert_eq!(table.devices[HOST].client().progress().unwrap().awaited, Some(1));
    assert_eq!(table.devices[1].client().check.held, 2);
}

#[test]
fn guests_are_told_of_a_host_who_has_gone_and_keep_the_standings() {
    let mut table = Table::<Tournament>::playing(5, PartyOptions::default(), 2);
    table.play_on((0, 0));
    table.until(|it| it.devices[1].game().unwrap().record().rounds.len() == 3);
    table.sleep(HOST, false);
    assert!(table.until(|it| it.devices[1].client().is_host_silent()) < 60_000);
    assert!(table.until(|it| it.devices[1].client().standing() == Standing::HostGone) < 180_000);
    let standings = table.devices[1].game().unwrap().standings();
    table.reload(1);
    assert_eq!(table.devices[1].game().unwrap().standings(), standings);

    table.wake(HOST);
    table.until(Table::is_over);
    assert_agreed(&table);
}

#[test]
fn with_no_relay_it_backs_off_and_then_goes_on() {
    let mut table = Table::<Dobon>::playing(6, Options::default(), 2);
    table.play_on(HUMAN);
    (0..2).for_each(|relay| table.set_relay(relay, false));
    assert!(
        table.until(|it| it.devices.iter().all(|one| one.live().link() == Link::Offline)) < 1000
    );
    let mut sockets = std::collections::BTreeSet::new();
    for _ in 0..6000 {
        table.wait(100);
        sockets.extend(table.devices[1].sockets[0]);
    }
    assert!((20..30).contains(&sockets.len()), "{} tries in ten minutes", sockets.len());
    assert_eq!(table.devices[1].client().standing(), Standing::Admitted);
    table.set_relay(1, true);
    table.until(Table::is_over);
    assert_agreed(&table);
}

#[test]
fn a_rematch_seats_the_same_people_and_a_latecomer_watches() {
    let mut table =
        Table::<Tournament>::playing(7, PartyOptions { rounds: 3, ..PartyOptions::default() }, 2);
    let late = table.join("Late");
    table.play_on((0, 0));
    table.until(Table::is_over);
    assert_agreed(&table);
    let first = table.devices[HOST].game().unwrap().record().shoes.clone();

    table.seen.clear();
    table.start();
    table.until(Table::is_over);
    assert_agreed(&table);
    assert!(
        table.devices[HOST].game().unwrap().record().shoes.iter().all(|it| !first.contains(it))
    );
    assert!(
        table.devices[late].game().unwrap().is_onlooker()
            && table.devices[1].client().check.has_own_share
    );

    table.as_host(HostAction::ToLobby);
    table.start();
    assert_eq!(table.devices[late].client().seat(), Some(2));
}

#[test]
fn each_way_of_being_turned_away_is_told() {
    let mut table = Table::<Dobon>::new(8, Options::default());
    for _ in 1..MOST_MEMBERS {
        table.join("Ana");
    }
    let names = Vec::from_iter(table.host().room().members.iter().map(|it| it.guest.name.clone()));
    assert_eq!(names[..4], ["Host", "Ana", "Ana 2", "Ana 3"]);
    let extra = table.knock("Extra");
    table.until(|it| it.devices[extra].client().standing() == Standing::Full);

    table.as_host(HostAction::Remove(table.devices[1].client().key));
    table.until(|it| it.devices[1].client().standing() == Standing::Removed);
    table.until(|it| it.devices[extra].client().standing() == Standing::Admitted);
    table.send(2, Action::Client(ClientAction::Leave));
    table.reload(1);
    table.send(1, Action::Join { wants_seat: true });
    table.wait(10_000);
    assert_eq!(
        table.host().room().members.iter().filter(|it| it.is_at_table()).count(),
        MOST_MEMBERS - 1
    );
    assert!(table.devices[1].relays.is_none() && table.devices[2].relays.is_none());

    table.as_host(HostAction::Close);
    let last = table.knock("Last");
    table.until(|it| {
        [3, last].iter().all(|&one| it.devices[one].client().standing() == Standing::Closed)
    });
    let invitation = table.knock("Later");
    table.sleep(HOST, false);
    assert!(
        table.until(|it| it.devices[invitation].client().standing() == Standing::Unanswered)
            < 15_000
    );
}

#[test]
fn a_bare_address_leads_to_the_hosts_table_until_that_is_half_a_day_old() {
    let mut table = Table::<Dobon>::playing(9, Options::default(), 2);
    let invitation = table.host().invitation.clone();
    let mut hosts_after = |destination, hours: u32| {
        let host = &mut table.devices[HOST];
        host.send(Action::Open(destination, Time { minutes: hours * 60, zone: 0 }));
        (
            host.live().host().is_some(),
            host.live().endpoint().is_some(),
            host.live().open_tables().count(),
        )
    };
    assert_eq!(hosts_after(Destination::Host(Vec::new()), 12), (true, true, 1));
    assert_eq!(
        hosts_after(Destination::Host(vec!["ws://localhost:1".into()]), 13),
        (false, false, 1)
    );
    assert_eq!(hosts_after(Destination::Host(Vec::new()), 25), (false, false, 1));
    assert_eq!(hosts_after(Destination::Join(invitation), 26), (true, true, 1));
}
