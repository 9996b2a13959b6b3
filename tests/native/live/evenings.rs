//! Whole games. `BAIZE_LIVE_GAMES=5000` plays so many of each kind, and not a few dozen.

use std::panic::catch_unwind;

use baize::cards::{Random, Seed};
use baize::dobon::Rules;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::dobon::Dobon;
use baize_app::dobon::live::Options;
use baize_app::dobon::tables::HouseRules;
use baize_app::shared::live::network::LONGEST_EVENT;
use baize_app::shared::live::{Action, ClientAction, HostAction};
use baize_app::shared::settings::{PACE, Pace};

use super::network::Faults;
use super::players::Played;
use super::table::{HOST, Table};
use crate::models::tab::pick;

/// How long a person takes over a press, in milliseconds.
pub const HUMAN: (u32, u32) = (1000, 3000);
pub const DAY: i64 = 24 * 3600;

pub fn manual() -> Options {
    Options {
        rules: HouseRules(Rules { rounds: 2, manual_calling: true, ..Rules::default() }),
        ..Options::default()
    }
}

#[track_caller]
pub fn assert_agreed<G: Played>(table: &Table<G>) {
    let results = table.results();
    assert!(
        results[HOST].is_some() && results.iter().all(|it| *it == results[HOST]),
        "{results:?}"
    );
    assert!(table.devices.iter().all(|device| !device.client().check.is_broken));
    for (seat, view) in &table.seen {
        G::check_view(&table.truth, *seat, view);
    }
    assert!(table.relays.iter().flat_map(|it| &it.frames).all(|it| it.len() <= LONGEST_EVENT));
}

/// Something goes wrong every few seconds, until the game is over.
fn bad_evening<G: Played>(seed: u64) {
    let mut random = Random::new(Seed::from(seed));
    let mut table = Table::<G>::new(seed, G::any_options(&mut random));
    let people = if random.below(10) == 0 { G::SEATS } else { 2 + random.index(3) };
    table.faults = Faults {
        lost: random.below(40),
        repeated: random.below(30),
        jitter_ms: random.below(4000),
        rate_limit: None,
    };
    for number in 1..people {
        table.join(&format!("Guest {number}"));
    }
    for device in 0..people {
        let pace = pick(&mut random, &[Pace::Normal, Pace::Instant]);
        table.devices[device].settings = table.devices[device].settings.clone().with(PACE.to(pace));
        table.devices[device].clock_error = pick(&mut random, &[0, DAY, -DAY]);
        table.latency[device] = 20 + u64::from(random.below(400));
    }
    table.as_host(HostAction::Start);
    table.play_on((0, 1500));
    let deserter = (random.below(8) == 0).then(|| 1 + random.index(people - 1));
    while table.devices[HOST].client().progress().is_none_or(|it| !it.is_over) {
        assert!(table.now < 8 * 3_600_000, "the game never ends");
        table.wait(random.below(15_000).into());
        let device = random.index(table.devices.len());
        match random.below(12) {
            _ if table.devices[device].is_asleep && Some(device) != deserter => table.wake(device),
            _ if table.devices[device].is_asleep => {}
            0..3 => {
                table.devices[device].reload();
                table.devices[device].clock_error = pick(&mut random, &[0, DAY, -DAY]);
                table.send(device, Action::Hidden(false));
            }
            3 => table.sleep(device, random.below(2) == 0),
            4 => table.set_relay(random.index(2), false),
            5..9 => (0..2).for_each(|relay| table.set_relay(relay, true)),
            9 if table.devices.len() == people => {
                table.knock("Late");
            }
            10 => table.send(device, Action::Client(ClientAction::React(0))),
            _ => table.send(device, Action::Client(ClientAction::Return)),
        }
        if let Some(late) = table.host().overdue().filter(|_| !table.devices[HOST].is_asleep) {
            table.as_host(HostAction::Substitute(late));
        }
    }
    table.set_relay(0, true);
    for device in (0..table.devices.len()).filter(|&it| Some(it) != deserter) {
        table.wake(device);
    }
    table.until(Table::is_over);
    assert_agreed(&table);
}

fn bad_evenings<G: Played>() {
    let games = std::env::var("BAIZE_LIVE_GAMES").map_or(25, |it| it.parse().unwrap());
    let failed = Vec::from_iter(
        (0..games).filter(|&seed| catch_unwind(|| bad_evening::<G>(seed)).is_err()).take(5),
    );
    assert!(failed.is_empty(), "seeds {failed:?}");
}

#[test]
fn every_tournament_ends_alike_for_all_over_a_bad_network() {
    bad_evenings::<Tournament>();
}

#[test]
fn every_match_of_dobon_ends_alike_for_all_over_a_bad_network() {
    bad_evenings::<Dobon>();
}
