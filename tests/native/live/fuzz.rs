//! Damaged bytes. `BAIZE_FUZZ_SECONDS` makes the run longer.

use baize::cards::{Random, Seed};
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::dobon::Dobon;
use baize_app::dobon::live::Options;
use baize_app::shared::live::{Action, ClientAction, Live};
use baize_app::shared::store::Model;

use super::messages::{NOW, altered, frames, listener};
use super::players::Played;
use super::table::{HOST, Table};

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..=random.below(3) {
        let place = random.index(bytes.len());
        match (random.below(8), bytes.get_mut(place)) {
            (0, _) => bytes.insert(place, random.below(256) as u8),
            (1, Some(_)) => drop(bytes.remove(place)),
            (2, _) => drop(bytes.splice(place..place, [0xff; 4])),
            (3 | 4, Some(byte)) => *byte = random.below(8) as u8,
            (5, Some(byte)) => *byte = b"A23456789TJQKSHDC"[random.index(17)],
            (_, Some(byte)) => *byte ^= 1 << random.below(8),
            (_, None) => {}
        }
    }
}

/// Gives a device damaged copies of what the other sends, and plays on from each.
fn fuzz<G: Played>(seed: u64, tries: u32) -> u32 {
    let random = &mut Random::new(Seed::from(seed));
    let mut table = Table::<G>::playing(seed, G::any_options(random), 2);
    let settings = table.devices[1].settings.clone();
    let (host, guest) = (table.devices[HOST].client().key, table.devices[1].client().key);
    let mut taken = 0;
    table.play_on((0, 400));
    while !table.is_over() {
        table.wait(900);
        let update = altered(&table, |_| {});
        let request = table.devices[1].live().outgoing().map(|it| it.as_read_by(&host, guest));
        for (device, sound) in [(1, Some(update)), (HOST, request)] {
            for mut message in sound.iter().cycle().take(tries as usize).cloned() {
                // The game comes last, and has the most to go wrong.
                let mut end = message.public.split_off(
                    message.public.len().saturating_sub([80, 400, 9999][random.index(3)]),
                );
                damage(
                    message.private.as_mut().filter(|_| random.below(4) == 0).unwrap_or(&mut end),
                    random,
                );
                message.public.extend(end);
                let mut live: Live<G> = table.devices[device].live().clone();
                let before = live.save();
                live.reduce(Action::Heard(message), &settings, &mut Vec::new()).unwrap();
                taken += u32::from(live.save() != before);
                play_a_little(live, random);
            }
        }
    }
    taken
}

fn play_a_little<G: Played>(mut live: Live<G>, random: &mut Random) {
    use baize_app::shared::due::{Conditions, Ring};
    let settings = &baize_app::shared::settings::Settings::default();
    for _ in 0..12 {
        let due = live.due(&Conditions {
            settings,
            is_leading: true,
            is_visible: true,
            has_dialog: false,
        });
        let game = live.client().and_then(|client| client.game());
        let press = game.inspect(|game| drop(game.result())).and_then(|game| game.choose(random));
        let timer = due.timers.into_iter().min_by_key(|timer| timer.delay_ms);
        let timer = timer.map(|it| (it.action)(Ring { now_ms: 0.0, draw_seed: &|| Seed::from(0) }));
        let Some(action) = press.map(|it| Action::Client(ClientAction::Game(it))).or(timer) else {
            break;
        };
        drop(live.reduce(action, settings, &mut Vec::new()));
    }
    assert!(Live::<G>::open(&live.save(), Seed::from(0)).is_ok());
}

#[test]
fn damaged_messages_are_ignored_or_played() {
    let seconds = std::env::var("BAIZE_FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    let start = std::time::Instant::now();
    let seeds = (0..).take_while(|&seed| seed < 3 || start.elapsed().as_secs() < seconds);
    let taken: u32 = seeds.map(|seed| fuzz::<Tournament>(seed, 12) + fuzz::<Dobon>(seed, 12)).sum();
    println!("{taken} damaged messages were read");
    assert!(taken > 100);
}

#[test]
fn no_damaged_frame_becomes_a_message() {
    let table = Table::<Dobon>::playing(6, Options::default(), 2);
    let sound = frames(&table, table.host().update()).remove(0);
    let expected = listener(&table, 1).received(0, &sound, NOW).unwrap();
    let random = &mut Random::new(Seed::from(1));
    let mut guest = listener(&table, 1);
    for _ in 0..5000 {
        let mut bytes = sound.clone().into_bytes();
        damage(&mut bytes, random);
        let heard = guest.received(0, &String::from_utf8_lossy(&bytes), NOW);
        assert!(heard.is_none_or(|it| it == expected));
    }
}
