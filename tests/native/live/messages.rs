//! Single messages: bad requests, a dishonest host, and what each listener can read.

use baize::blackjack::tournament::Play as BlackjackPlay;
use baize::blackjack::{Chips, Move};
use baize::cards::Seed;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::tournament::terms::PartyOptions;
use baize_app::dobon::Dobon;
use baize_app::dobon::live::Options;
use baize_app::shared::job::encode;
use baize_app::shared::live::network::{Channel, Command, Now, Relays};
use baize_app::shared::live::protocol::{Incoming, Outgoing, Play, Request, Update, VERSION};
use baize_app::shared::live::{Action, ClientAction, Presence, Standing};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::players::Played;
use super::table::{HOST, Table};

/// A request as this device would next send it, with a play.
fn request(
    table: &mut Table<Tournament>,
    device: usize,
    play: Play<BlackjackPlay>,
) -> (Request, Incoming) {
    table.devices[device].send(Action::Client(ClientAction::Ask));
    let public = table.devices[device].live().outgoing().unwrap().public.clone();
    let request = Request::read(&public).unwrap();
    (
        request,
        Incoming { from: table.devices[device].client().key, public, private: Some(encode(&play)) },
    )
}

#[test]
fn a_bad_request_changes_nothing() {
    let mut table = Table::<Tournament>::playing(1, PartyOptions::default(), 3);
    let onlooker = table.join("Late");
    table.press(HOST, baize_app::blackjack::tournament::model::Action::PlaceBet);
    table.wait(2000);
    let bet = |chips| BlackjackPlay::Bet(Chips::whole(chips));
    let now = |play| Play { game: 0, turn: 1, play };
    let turn = |table: &Table<Tournament>| table.devices[HOST].client().progress().unwrap().turn;
    let illegal = [
        bet(9),
        bet(501),
        bet(-10),
        BlackjackPlay::Bet(Chips::from_hundredths(i64::MAX)),
        BlackjackPlay::SecretBet(Chips::whole(10)),
        BlackjackPlay::Move(Move::Hit),
    ];
    let others = [
        (1, Play { turn: 0, ..now(bet(10)) }),
        (1, Play { game: 1, ..now(bet(10)) }),
        (2, now(bet(10))),
        (onlooker, now(bet(10))),
    ];
    for (device, play) in illegal.map(|play| (1, now(play))).into_iter().chain(others) {
        let (_, message) = request(&mut table, device, play.clone());
        table.send(HOST, Action::Heard(message));
        assert_eq!(turn(&table), 1, "{play:?} from {device}");
    }

    let (sound, message) = request(&mut table, 1, now(bet(10)));
    let long_name = Request {
        guest: baize_app::shared::social::party::Guest {
            name: "x".repeat(241),
            ..sound.guest.clone()
        },
        ..sound.clone()
    };
    let stale = Request { number: 1, ..sound.clone() };
    let removing = Request { presence: Presence::Removed, ..sound.clone() };
    for public in [
        long_name.write(),
        stale.write(),
        removing.write(),
        [sound.write(), vec![0; 2000]].concat(),
    ] {
        table.send(HOST, Action::Heard(Incoming { public, ..message.clone() }));
        assert_eq!((turn(&table), &table.host().room().members[1].guest.name[..]), (1, "Guest 1"));
    }
    for _ in 0..2 {
        table.send(HOST, Action::Heard(message.clone()));
        assert_eq!(turn(&table), 2);
    }
}

/// The host's next update for the first guest, changed as JSON.
pub fn altered<G: Played>(table: &Table<G>, change: impl Fn(&mut Value)) -> Incoming {
    let message = table
        .host()
        .update()
        .as_read_by(&table.devices[1].client().key, table.devices[HOST].client().key);
    let (header, update) = Update::<G::Options, G::Public>::read(&message.public).unwrap();
    let mut json = serde_json::to_value(update.unwrap()).unwrap();
    json["number"] = (json["number"].as_u64().unwrap() + 1).into();
    change(&mut json);
    let update: Update<G::Options, G::Public> = serde_json::from_value(json).unwrap();
    Incoming { public: update.write(header.salt), ..message }
}

#[test]
fn a_guest_catches_a_host_who_departs_from_the_commitment() {
    let flip = |path: &'static str| {
        move |json: &mut Value| {
            let value = json.pointer_mut(path).unwrap();
            *value = (value.as_u64().unwrap() ^ 1).into();
        }
    };
    let swap_cards = |json: &mut Value| {
        let cards = &mut json["dealt"]["public"]["cards"];
        let text = cards.as_str().unwrap();
        *cards =
            format!("{}{}{}", &text[..1], if &text[1..2] == "S" { "H" } else { "S" }, &text[2..])
                .into();
    };
    let cheats: [&dyn Fn(&mut Value); 6] = [
        &|_| {},
        &flip("/dealt/revealed/0"),
        &flip("/room/game/commitment/0"),
        &flip("/room/game/options/computers"),
        &flip("/room/shares/0/0"),
        &swap_cards,
    ];
    for (number, cheat) in cheats.into_iter().enumerate() {
        let mut table = Table::<Tournament>::playing(1, PartyOptions::default(), 2);
        table.play_on((500, 500));
        table.until(|it| {
            it.devices[1].client().check.held > 0
                && it.devices[1].game().unwrap().table.decision().is_some()
        });
        let lie = altered(&table, cheat);
        table.devices[1].send(Action::Heard(lie));
        assert_eq!(table.devices[1].client().check.is_broken, number > 0, "cheat {number}");
    }
}

#[test]
fn a_card_that_the_seed_does_not_deal_is_caught_at_the_rounds_end() {
    let mut table = Table::<Dobon>::new(3, Options::default());
    table.join("Ana");
    table.as_host(baize_app::shared::live::HostAction::Start);
    table.until(|it| it.devices[HOST].game().is_some());
    // She is shown the host's hand as hers, which is a deal like any other until the replay.
    let host = table.devices[HOST].client().key;
    let lie = Incoming {
        private: table.host().update().as_read_by(&host, host).private,
        ..altered(&table, |_| {})
    };
    table.devices[1].send(Action::Heard(lie));
    assert!(table.devices[1].game().is_some() && !table.devices[1].client().check.is_broken);
    table.sleep(1, false);
    table.play_on((0, 0));
    table.until(|it| it.host().overdue().is_some());
    table.as_host(baize_app::shared::live::HostAction::Substitute(table.devices[1].client().key));
    table.until(|it| it.devices[HOST].client().progress().unwrap().deals_over == 1);
    let end = altered(&table, |json| json["number"] = 1000.into());
    table.devices[1].send(Action::Heard(end));
    assert!(table.devices[1].client().check.is_broken);
}

#[test]
fn only_the_host_is_believed_and_another_release_is_named() {
    let mut table = Table::<Dobon>::playing(4, Options::default(), 3);
    let closing = altered(&table, |json| json["room"]["is_closed"] = true.into());
    let from = table.devices[2].client().key;
    table.devices[1].send(Action::Heard(Incoming { from, ..closing.clone() }));
    assert_eq!(table.devices[1].client().standing(), Standing::Admitted);

    for (version, is_host_newer) in [(VERSION + 1, true), (VERSION - 1, false)] {
        let public = [&encode(&version)[..], &closing.public[1..33], b"anything"].concat();
        table.devices[1].send(Action::Heard(Incoming { public, ..closing.clone() }));
        assert_eq!(table.devices[1].client().standing(), Standing::OtherRelease { is_host_newer });
    }
    let before = table.relays[0].accepted.len();
    table.send(
        HOST,
        Action::Heard(Incoming { from: [9; 32], public: encode(&(VERSION + 1)), private: None }),
    );
    table.wait(1500);
    assert_eq!(
        (table.relays[0].accepted.len(), table.host().room().members.len()),
        (before + 1, 3)
    );
}

pub const NOW: Now = Now { ms: 0.0, unix_time: 1_800_000_000 };

pub fn listener<G: Played>(table: &Table<G>, device: usize) -> Relays {
    Relays::new(Channel::new(&table.devices[device].live().endpoint().unwrap(), Seed::from(1)), 1)
}

/// The frames in which a relay would pass on the host's message.
pub fn frames<G: Played>(table: &Table<G>, message: Outgoing) -> Vec<String> {
    let mut host = listener(table, HOST);
    host.opened(0, NOW);
    host.set_message(Some(&message.into()));
    let sent = |command| if let Command::Send(_, frame) = command { Some(frame) } else { None };
    host.poll(NOW)
        .into_iter()
        .filter_map(sent)
        .skip(1)
        .map(|it| it.replacen(',', ",\"table\",", 1))
        .collect()
}

#[test]
fn each_guest_can_read_only_their_own_part_of_a_message_of_any_length() {
    let mut table = Table::<Dobon>::playing(5, Options::default(), 3);
    let onlooker = table.join("Late");
    let key = |device: usize| table.devices[device].client().key;
    let message = Outgoing {
        public: vec![7; 20_000],
        private: vec![(key(1), vec![1; 32]), (key(2), vec![2; 32])],
    };
    let frames = frames(&table, message.clone());
    assert!(frames.len() == 4 && frames.iter().all(|frame| frame.len() <= 8000));
    for device in [1, 2, onlooker] {
        let mut guest = listener(&table, device);
        let heard = Vec::from_iter(
            frames.iter().rev().chain(&frames).filter_map(|it| guest.received(0, it, NOW)),
        );
        assert_eq!(heard, [message.as_read_by(&key(device), key(HOST))]);
    }
}

#[test]
fn an_event_does_not_tell_the_size_of_a_secret_bet() {
    let table = Table::<Tournament>::playing(5, PartyOptions::default(), 2);
    let length = |chips| {
        let play = Play { game: 0, turn: 1, play: BlackjackPlay::SecretBet(Chips::whole(chips)) };
        frames(
            &table,
            Outgoing {
                public: Vec::new(),
                private: vec![(table.devices[1].client().key, encode(&play))],
            },
        )[0]
        .len()
    };
    assert_eq!(length(10), length(500));
}

/// If this fails, pages of the last release can no longer play with this one: raise `VERSION`.
#[test]
fn the_version_fixes_the_messages_and_the_deals() {
    fn digest<G: Played>(options: G::Options) -> String {
        let mut table = Table::<G>::playing(1, options, 3);
        table.play_on((1000, 1000));
        table.until(|it| it.devices[HOST].client().progress().unwrap().deals_over == 1);
        table.devices[1].send(Action::Client(ClientAction::Ask));
        let messages =
            [table.host().update(), Outgoing::clone(table.devices[1].live().outgoing().unwrap())];
        format!("{:x}", Sha256::digest(format!("{messages:?}")))[..8].into()
    }
    let digests =
        [digest::<Tournament>(PartyOptions::default()), digest::<Dobon>(Options::default())];
    assert_eq!((VERSION, digests), (1, ["ae0e14c2", "269c4b41"].map(String::from)));
}
