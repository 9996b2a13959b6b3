//! Stored saves open whole, and damaged ones lose no money.

use std::collections::BTreeMap;

use baize::blackjack::Chips;
use baize::cards::Seed;
use baize_app::blackjack::casino::{Casino, history};
use baize_app::shared::save::envelope::Envelope;
use baize_app::shared::save::{Fields, Opened, SaveError, SaveKey, Step, record, salvage, to_json};
use baize_app::shared::settings::{FOUR_COLORS, MUTED, PACE, Pace, Settings};
use baize_app::shared::social::calendar;
use baize_app::shared::store::Model;
use serde::{Deserialize, Serialize};

use crate::common::rouge_et_noir::link;
use crate::common::storage::Shared;
use crate::common::{self, cards};

fn sample(name: &str) -> String {
    Envelope::open(&common::data(&format!("saves/{name}.json")), 2).unwrap().data().to_owned()
}

fn blackjack(data: &str) -> Result<Opened<Casino>, SaveError> {
    Casino::open(data, Seed::from(0))
}

#[test]
fn the_blackjack_sample_resumes_its_round() {
    let Ok(Opened::Whole(casino)) = blackjack(&sample("v1-blackjack")) else { panic!() };
    // Seed 42 deals 6H 6C 4H AD 9S: see golden-deals.json.
    let round = casino.table.engine().round();
    assert_eq!(round.seats()[0].hands()[0].hand.cards(), cards("6H 4H 9S"));
    assert_eq!(round.dealer().cards(), cards("6C"));
    assert_eq!(casino.own_chips(), Chips::whole(990));
}

#[test]
fn the_rouge_et_noir_sample_keeps_its_undone_moves() {
    let open = |data: &str| {
        let data = baize_app::rouge_et_noir::format::KEY.migrate(1, data)?;
        baize_app::rouge_et_noir::Session::open(&data, link(2))
    };
    let Ok(Opened::Whole(mut session)) = open(&sample("v1-rouge-et-noir")) else { panic!() };
    assert_eq!((session.seconds, session.history.undone().len()), (18, 12));
    while session.history.redo() {}
    assert!(session.history.now().is_won());

    let broken = sample("v1-rouge-et-noir").replace("deal=1", "deal=5");
    let Ok(Opened::Salvaged(session)) = open(&broken) else { panic!() };
    assert_eq!(session.statistics(Default::default()).played, 1);
}

#[test]
fn the_dobon_sample_keeps_its_scores_even_if_its_round_is_lost() {
    let open = |data: &str| baize_app::dobon::Session::open(data, Seed::from(0));
    let Ok(Opened::Whole(session)) = open(&sample("v1-dobon")) else { panic!() };
    assert_eq!(session.game().totals(), [218, -72, -87, -59]);
    assert_eq!(session.statistics(session.level()).rounds_won, 1);

    let broken = sample("v1-dobon").replace(r#""moves":""#, r#""moves":"call "#);
    let Ok(Opened::Salvaged(session)) = open(&broken) else { panic!() };
    assert_eq!(session.game().totals(), [218, -72, -87, -59]);
}

#[test]
fn the_settings_sample_opens() {
    let settings = Settings::read(&sample("v1-settings")).unwrap();
    assert_eq!(
        (settings.get(&PACE), settings.get(&MUTED), settings.get(&FOUR_COLORS)),
        (Pace::Quick, true, true)
    );
}

#[test]
fn a_game_that_no_longer_replays_refunds_its_stake() {
    let faults = [
        (r#""moves":"H""#, r#""moves":"HP""#),
        (r#""moves":"H""#, r#""moves":"HS""#),
        (r#""moves":"H""#, r#""moves":7"#),
        (r#""seed":"2a"#, r#""seed":"zz"#),
        (r#""dealt":0"#, r#""dealt":999"#),
        ("[100000,", "["),
        ("[1000]", "[0,0,1000]"),
        ("decks=6", "decks=60"),
        (r#""game""#, r#""lost""#),
    ];
    for (good, bad) in faults {
        let Ok(Opened::Salvaged(casino)) = blackjack(&sample("v1-blackjack").replace(good, bad))
        else {
            panic!("{bad}");
        };
        assert_eq!(casino.own_chips(), Chips::whole(1000), "{bad}");
        assert!(casino.table.engine().round().turn().is_none());
    }
}

#[test]
fn damaged_and_newer_saves_are_told_apart() {
    let error = |text: &str| Envelope::open(text, 2).err();
    assert_eq!(error(r#"{"version":99,"anything":"else"}"#), Some(SaveError::Newer));
    for text in ["", "null", "[]", r#"{"version":1}"#, r#"{"version":"2"}"#, r#"{"version":1,"rev"#]
    {
        assert_eq!(error(text), Some(SaveError::Damaged), "{text}");
    }
    let negative = sample("v1-blackjack").replace("99000", "-1");
    assert_eq!(blackjack(&negative).err(), Some(SaveError::Damaged));
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Lists {
    list: Vec<u8>,
    map: BTreeMap<u8, u8>,
    latest: Option<(u8, u8)>,
}

#[test]
fn a_damaged_item_costs_only_itself() {
    let data = r#"{"list":[1,"x",3],"map":{"4":5,"6":-1,"y":7},"latest":[8,"z"]}"#;
    let Ok(Opened::Salvaged(kept)) = salvage::open::<Lists>(data) else { panic!() };
    assert_eq!(kept, Lists { list: vec![1, 3], map: [(4, 5)].into(), latest: None });
    assert!(matches!(salvage::open::<Lists>(r#"{"list":[],"map":{}}"#), Ok(Opened::Whole(_))));
    for nothing in ["7", "{}", r#"{"list":7}"#, r#"{"other":[]}"#] {
        assert_eq!(salvage::open::<Lists>(nothing).err(), Some(SaveError::Damaged), "{nothing}");
    }
}

#[test]
fn a_record_with_a_damaged_item_is_copied_aside_and_goes_on_without_it() {
    let (disk, data) = (Shared::default(), r#"{"list":[1,"x"],"map":{}}"#);
    let mut storage = disk.open();
    storage.write("calendar", data);
    record::update(&mut storage, calendar::KEY, |it: &mut Lists| {
        it.list.push(2);
        true
    });
    assert_eq!(disk.data("calendar").unwrap(), r#"{"list":[1,2],"map":{},"latest":null}"#);
    assert_eq!(disk.data("set-aside:calendar:1").unwrap(), data);
}

#[test]
fn a_damaged_round_costs_the_history_only_itself() {
    let page = sample("v1-blackjack-history").replace(r#""number":3,"#, r#""number":"?","#);
    let disk = Shared::default();
    disk.open().write("blackjack-history:0", &page);
    for _ in 0..2 {
        let rounds = history::load(&mut disk.open(), 4).into_iter().map(|it| it.round.number);
        assert_eq!(rounds.collect::<Vec<_>>(), [1, 2, 4]);
    }
    assert_eq!(disk.data("set-aside:blackjack-history:0:1").unwrap(), page);
}

/// Stands in for the drills' key, which is at version 3. Its second step shows each time it runs.
const COUNTING_STEPS: SaveKey = SaveKey::named("training").with_steps(&[
    Step::AddedFields,
    Step::Rewrite(|data| {
        let mut fields = Fields::parse(data)?;
        let list: Vec<u8> = fields.get("list").ok_or(SaveError::Damaged)?;
        fields.set("list", &[list, vec![9]].concat());
        Ok(to_json(&fields))
    }),
]);

fn disk_with(version: u32, data: &str) -> (Shared, String) {
    let disk = Shared::default();
    let text = Envelope::seal(version, 1, data);
    disk.0.texts.borrow_mut().insert("training".into(), text.clone());
    (disk, text)
}

#[test]
fn a_save_takes_only_the_steps_after_its_version_and_reading_writes_nothing() {
    for (version, list) in [(1, &[1, 9][..]), (2, &[1, 9]), (3, &[1]), (4, &[])] {
        let (disk, text) = disk_with(version, r#"{"list":[1],"map":{}}"#);
        let mut storage = disk.open();
        let read: Lists = record::read_or_default(&mut |key| storage.data(key), COUNTING_STEPS);
        assert_eq!(read.list, list);
        assert_eq!(disk.text("training"), Some(text));
    }
}

#[test]
fn a_step_runs_once_even_if_the_data_comes_back_to_what_was_stored() {
    let (disk, _) = disk_with(1, r#"{"list":[1],"map":{},"latest":null}"#);
    for popped in [Some(9), Some(1), None] {
        record::update(&mut disk.open(), COUNTING_STEPS, |lists: &mut Lists| {
            assert_eq!(lists.list.pop(), popped);
            true
        });
    }
}

#[test]
fn a_save_whose_step_fails_is_set_aside_by_its_writer_and_not_by_a_reader() {
    let (disk, text) = disk_with(1, r#"{"list":7}"#);
    let mut storage = disk.open();
    assert_eq!(storage.data(COUNTING_STEPS), None);
    assert_eq!(disk.text("set-aside:training:1"), None);
    record::update(&mut storage, COUNTING_STEPS, |_: &mut Lists| false);
    assert_eq!(disk.text("set-aside:training:1"), Some(text));
}
