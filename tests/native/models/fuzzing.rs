//! Damaged addresses, links, saves and backups are refused or played, and nothing panics.
//! `BAIZE_FUZZ_SECONDS` runs each test for so long, and not for its few thousand inputs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use baize::cards::{Random, Seed};
use baize_app::areas::{DIRECTORY, Home, formats};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::history::open_page;
use baize_app::blackjack::counting::count_mode::area::CountModeArea;
use baize_app::blackjack::counting::count_mode::model::CountMode;
use baize_app::blackjack::counting::lab::area::LabArea;
use baize_app::blackjack::counting::plans::Plans;
use baize_app::blackjack::course::area::CourseArea;
use baize_app::blackjack::course::model::Course;
use baize_app::blackjack::daily::area::DailyArea;
use baize_app::blackjack::daily::model::TenRounds;
use baize_app::blackjack::fair::area::FairArea;
use baize_app::blackjack::study::area::StudyArea;
use baize_app::blackjack::study::drills::model::Drills;
use baize_app::blackjack::tournament::circuit::Circuit;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::trip::area::TripArea;
use baize_app::dobon::Dobon;
use baize_app::dobon::area::{Destination, DobonArea};
use baize_app::dobon::live::DobonLiveArea;
use baize_app::rouge_et_noir::Solitaire;
use baize_app::rouge_et_noir::area::RougeEtNoirArea;
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::{Opened, Save, backup};
use baize_app::shared::social::attempts::Attempts;
use baize_app::shared::social::party::Party;
use baize_app::shared::social::{Challenge, Contest, DealId, Deferred};
use serde_json::Value;

use super::tab::{Driven, Tab, pick, run};
use crate::common::{BACKUPS, data};

const ADDRESSES: [&str; 10] = [
    "#/blackjack?decks=1&seats=you,friend&bets=5,6&seen=4,4,4,4,0,0,0,0,0,9&stack=AS,9H&moves=HS",
    "#/blackjack?rules=macau&charlie=5&min=5&max=500&pairs=5&poker=1&ladies=0&table=Zo%C3%AB",
    "#/blackjack/calculator?hand=T,6&up=T&gone=5,5,A&decks=2",
    "#/blackjack/learn?drill=84,380",
    "#/blackjack/indices?system=ko&decks=2",
    "#/blackjack/lab?rules=casino&system=hi-lo&players=3",
    "#/blackjack/challenge?set=7",
    "#/dobon?players=5&people=2&rounds=3&stack=AS,9H&seed=1",
    "#/dobon/live?relay=ws://127.0.0.1:7001,relay.example.org&join=7K3M-9QXA-0B2C-T4VW-HJ5G",
    "#/today?date=2026-12-25",
];
const NUMBERS: &str = "0 1 2 7 13 52 255 256 65535 2147483647 4294967295 9223372036854775807 -1";
const MARKS: &str = "\",:&=%#?/.-+ []{}AHSDPRT>é１\u{200b}";
const CORPUS: usize = 500;

/// Changes a number, or cuts a little out and puts in a mark or a piece of another text.
fn damage(text: &str, other: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let mut below = |bound: usize| random.below(bound.max(1) as u32) as usize;
    let (mut start, mut length) = (below(letters.len()), below(3));
    let filling: String = match below(6) {
        0..3 => {
            start += letters[start..].iter().position(char::is_ascii_digit).unwrap_or(0);
            length = letters[start..].iter().take_while(|it| it.is_ascii_digit()).count();
            NUMBERS.split(' ').nth(below(NUMBERS.split(' ').count())).unwrap().into()
        }
        3 => MARKS.chars().skip(below(MARKS.chars().count())).take(1).collect(),
        4 => other.chars().skip(below(other.chars().count())).take(below(30)).collect(),
        _ => {
            length = below(30);
            String::new()
        }
    };
    letters.splice(start..(start + length).min(letters.len()), filling.chars());
    letters.into_iter().collect()
}

/// Each text goes with a name. One that `accepts` takes is kept, to be damaged further.
fn fuzz(
    mut corpus: Vec<(String, String)>,
    inputs: u32,
    accepts: impl Fn(&str, &str, &mut Random) -> bool,
) {
    let seconds = std::env::var("BAIZE_FUZZ_SECONDS").ok().map(|it| it.parse::<u64>().unwrap());
    let (mut random, start, samples) = (Random::new(Seed::from(1)), Instant::now(), corpus.len());
    let (mut tried, mut accepted) = (0, 0);
    while seconds.map_or(tried < inputs, |it| start.elapsed().as_secs() < it) {
        let among = if random.below(2) == 0 { &corpus[..samples] } else { &corpus };
        let (name, text) = pick(&mut random, among);
        let text = damage(&text, &pick(&mut random, &corpus).1, &mut random);
        let outcome = catch_unwind(AssertUnwindSafe(|| accepts(&name, &text, &mut random)));
        if outcome.unwrap_or_else(|_| panic!("{name} {text}")) {
            if corpus.len() == CORPUS {
                corpus.swap_remove(samples + random.below((CORPUS - samples) as u32) as usize);
            }
            corpus.push((name, text));
            accepted += 1;
        }
        tried += 1;
    }
    println!("{accepted} of {tried} accepted");
    assert!(tried / 50 < accepted && accepted < tried);
}

fn opens(hash: &str) -> bool {
    let Ok(Some(route)) = DIRECTORY.route(hash) else { return false };
    let seed = Seed::from(1);
    match route.area.name {
        "blackjack" => route.read::<BlackjackArea>().is_ok_and(|practice| {
            assert!(practice.is_none_or(|it| it.table(seed).engine().shoe().remaining().len() > 1));
            true
        }),
        "dobon" => route.read::<DobonArea>().is_ok_and(|destination| {
            if let Destination::Table(Some(practice)) = destination {
                assert!(practice.game(seed).round().actor().is_some());
            }
            true
        }),
        "course" => route.read::<CourseArea>().is_ok(),
        "study" => route.read::<StudyArea>().is_ok(),
        "trip" => route.read::<TripArea>().is_ok(),
        "lab" => route.read::<LabArea>().is_ok(),
        "count-mode" => route.read::<CountModeArea>().is_ok(),
        "fair" => route.read::<FairArea>().is_ok(),
        "dobon-live" => route.read::<DobonLiveArea>().is_ok(),
        "daily" => route.read::<DailyArea>().is_ok(),
        "rouge-et-noir" => route.read::<RougeEtNoirArea>().is_ok(),
        _ => route.read::<Home>().is_ok(),
    }
}

#[test]
fn addresses() {
    let released: Value = serde_json::from_str(&data("first-release/addresses.json")).unwrap();
    let released = released.as_object().unwrap().keys().map(String::as_str);
    let corpus = released.chain(ADDRESSES).map(|it| (String::new(), it.into()));
    fuzz(corpus.collect(), 20_000, |_, hash, _| opens(hash));
}

fn replay<G: Contest>(Challenge { deal, playthrough, .. }: &Challenge) {
    let game = match G::begin(deal) {
        Some(Deferred::Ready(game)) => game,
        Some(Deferred::Pending(job)) => run(&job),
        None => return,
    };
    if let Some(replayed) = run(&JobRequest::new(&game.replay(&playthrough.choices), |it| it)) {
        game.compare(Some((&replayed, playthrough)), (&replayed, playthrough));
    }
}

/// The checksum would stop every damaged code, so the damage is also done before it is added.
#[test]
fn challenge_links() {
    let sent: Vec<[String; 3]> = serde_json::from_str(&data("challenges.json")).unwrap();
    let written = |[game, code, _]: [String; 3]| {
        let challenge = Challenge::read(&game, &code).unwrap();
        (game, serde_json::to_string(&challenge).unwrap())
    };
    fuzz(sent.into_iter().map(written).collect(), 300, |game, text, random| {
        let Ok(challenge) = serde_json::from_str::<Challenge>(text) else { return false };
        let code = challenge.code(game);
        let read = Challenge::read(game, &code);
        for _ in 0..20 {
            let altered = Challenge::read(game, &damage(&code, &code, random));
            assert!(altered.is_err() || altered == read);
        }
        let Ok(read) = read else { return false };
        assert_eq!(read.playthrough, challenge.playthrough);
        match (game, &read.deal) {
            ("blackjack", _) => replay::<TenRounds>(&read),
            ("rouge-et-noir", DealId::Cards(_)) => replay::<Solitaire>(&read),
            _ => replay::<Dobon>(&read),
        }
        true
    });
}

fn play_on<M: Driven>(key: &str, data: &str, random: &mut Random) {
    if key == M::KEY.name {
        let mut tab = Tab::practice(M::open(data, Seed::from(1)).unwrap().value());
        for _ in 0..20 {
            let due = tab.next_timer();
            tab.send(due.unwrap_or_else(|| tab.model().any_action(random)));
            tab.model().picture();
        }
    }
}

#[test]
fn saves() {
    let formats = formats();
    let samples = BACKUPS.iter().flat_map(|it| backup::import(&data(it), &formats).unwrap().saves);
    let corpus: Vec<_> = samples.map(|Save { key, data, .. }| (key, data)).collect();
    fuzz(corpus, 4000, |key, text, random| {
        let format = formats.iter().find(|it| it.key.covers(key)).unwrap();
        let Some(kept) = (format.reopen)(text).map(Opened::value) else { return false };
        assert!(matches!((format.reopen)(&kept), Some(Opened::Whole(again)) if again == kept));
        (format.facts)(&kept);
        for entry in open_page(&kept).map(Opened::value).unwrap_or_default() {
            drop((entry.link(), entry.replay()));
        }
        let models = [
            play_on::<Casino>,
            play_on::<Course>,
            play_on::<Drills>,
            play_on::<Plans>,
            play_on::<CountMode>,
            play_on::<Solitaire>,
            play_on::<Dobon>,
            play_on::<Party<Tournament>>,
            play_on::<Circuit>,
            play_on::<Party<Dobon>>,
            play_on::<Attempts<TenRounds>>,
            play_on::<Attempts<Solitaire>>,
            play_on::<Attempts<Dobon>>,
        ];
        models.iter().for_each(|play| play(key, &kept, random));
        true
    });
}

#[test]
fn backups() {
    let formats = formats();
    fuzz(BACKUPS.map(|it| (it.into(), data(it))).into(), 2_000, |_, text, _| {
        let Ok(first) = backup::import(text, &formats) else { return false };
        let again = backup::export(first.clone(), &formats).unwrap();
        assert_eq!(backup::import(&again, &formats), Ok(first));
        true
    });
}
