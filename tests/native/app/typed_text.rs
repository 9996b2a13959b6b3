//! Numbers, cards and addresses as people type them.

use std::fmt::Debug;

use baize::blackjack::{Chips, Table};
use baize::cards::{Seed, parse_cards, write_cards};
use baize::number::{NumberError, whole_number};
use baize_app::areas::{DIRECTORY, Home, Overview};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::counting::lab::area::LabArea;
use baize_app::blackjack::daily::area::DailyArea;
use baize_app::blackjack::study::area::StudyArea;
use baize_app::dobon::area::DobonArea;
use baize_app::rouge_et_noir::area::RougeEtNoirArea;
use baize_app::shared::area::{Area, Page, Route};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use crate::common::addresses::read;
use crate::common::blackjack::{bet, rules};
use crate::common::english::english;
use crate::common::{data, seeded};

#[test]
fn numbers_are_read_as_typed() {
    let cases = [
        (" 25 ", 25),
        ("1,000", 1000),
        ("1 000", 1000),
        ("1\u{202f}000", 1000),
        ("1.000", 1000),
        ("1.000.000", 1_000_000),
        ("１００", 100),
        ("１，０００", 1000),
        ("#123", 123),
        ("nº 1234", 1234),
        ("N° 1.234", 1234),
        ("№\u{a0}1234", 1234),
        ("\u{200e}25\u{200b}", 25),
        ("007", 7),
    ];
    for (text, number) in cases {
        assert_eq!(whole_number(text, u128::MAX), Ok(number), "{text}");
    }
}

#[test]
fn anything_else_names_its_fault() {
    use NumberError::*;
    let cases = [
        (" ", Empty),
        ("12.5", Fraction),
        ("12,50", Fraction),
        ("0.500", Fraction),
        ("1,000.000", Fraction),
        ("1234.567", Fraction),
        ("-5", Negative),
        ("−5", Negative),
        ("abc", NotANumber),
        ("1e3", NotANumber),
        ("1 2", NotANumber),
        ("#", NotANumber),
        ("1000001", TooLarge),
        ("9999999999999999999999999999999999999999999", TooLarge),
    ];
    for (text, fault) in cases {
        assert_eq!(whole_number(text, 1_000_000), Err(fault), "{text}");
    }
}

#[test]
fn cards_take_lower_case_spaces_and_ten() {
    assert_eq!(write_cards(&parse_cards(" as, 10h ,K d,2c 3C,").unwrap()), "AS,TH,KD,2C,3C");
    for bad in ["1S", "AX", "A", "11H", "é", "ASS"] {
        assert_eq!(parse_cards(&format!("AS,{bad}")).unwrap_err().text, bad);
    }
}

fn practice(query: &str, entropy: u64) -> Table {
    read::<BlackjackArea>(&format!("#/blackjack?{query}"))
        .unwrap()
        .unwrap()
        .table(Seed::from(entropy))
        .engine()
        .clone()
}

#[test]
fn addresses_open_their_tables() {
    assert!(matches!(DIRECTORY.route(""), Ok(None)));
    assert_eq!(read::<BlackjackArea>("#/Blackjack/"), Ok(None));
    assert_eq!(practice("seed=42", 1), practice("seed=42", 2));
    assert_ne!(practice("stack=AS", 1), practice("stack=AS", 2));

    let mut table =
        practice("stack=as%2C%209h,KD+7C&rules=downtown&decks=3&bankroll=1,000,000,000", 1);
    assert_eq!(*table.rules(), rules("decks=3&soft17=hit&surrender=no&shuffle=65"));
    table.deal(&bet(10), |_| {}).unwrap();
    assert_eq!(table.bankrolls()[0].chips(), Chips::whole(1_000_000_015));
}

#[test]
fn a_bad_address_names_the_part_at_fault() {
    assert!(english(&DIRECTORY.route("#main").unwrap_err()).contains("no page called “main”"));
    let faults = [
        ("stack=AS,ZZ", "“ZZ” in the stack is not a card"),
        ("stack=", "no cards in it"),
        ("stack=AS,AS&rules=classic", "too many of AS (Ace of spades): the shoe holds only 1"),
        (&format!("stack={}", "AS,".repeat(417)), "417 cards"),
        ("rules=vegas", "“vegas” is not an option for rules"),
        ("stak=AS", "no parameter called “stak”"),
        ("seed=1&seed=2", "“seed” is given twice"),
        ("decks=9", "“9” is not an option for decks"),
        ("shuffle=101", "from 0 to 100"),
        ("hole=none&surrender=yes", "Late surrender needs a hole card"),
        ("bankroll=1000000000.01", "from 0 to 1000000000"),
        ("seed=abc", "The seed must be a whole number"),
        ("decks=2&surender=no&from=timeline", "no parameter called “surender”"),
        ("from=timeline&dekcs=2", "no parameter called “dekcs”"),
        ("sed=1&fbclid=2.", "no parameter called “sed”"),
    ];
    for (query, part) in faults {
        let fault = english(&read::<BlackjackArea>(&format!("#/blackjack?{query}")).unwrap_err());
        assert!(fault.contains(part), "{fault}");
    }
    for (stack, part) in [("AS,1X", "“1X”"), ("AS,2H,as", "AS (Ace of spades) twice")] {
        let fault = english(&read::<DobonArea>(&format!("#/dobon?stack={stack}")).unwrap_err());
        assert!(fault.contains(part), "{fault}");
    }
}

/// All that an address asks for, in whichever area.
fn opened(hash: &str) -> String {
    fn asked<A: Area<Address: Debug>>(route: Route) -> String {
        format!("{} {:?}", route.page.path, route.read::<A>().unwrap())
    }
    let Some(route) = DIRECTORY.route(hash).expect(hash) else { return String::new() };
    match route.area.name {
        "blackjack" => asked::<BlackjackArea>(route),
        "study" => asked::<StudyArea>(route),
        "lab" => asked::<LabArea>(route),
        "daily" => asked::<DailyArea>(route),
        "rouge-et-noir" => asked::<RougeEtNoirArea>(route),
        "dobon" => asked::<DobonArea>(route),
        "home" => asked::<Home>(route),
        _ => asked::<Overview>(route),
    }
}

fn shared_links() -> Vec<String> {
    let links = [
        "#/blackjack",
        "#/rouge-et-noir",
        "#/stats",
        "#/today?date=2026-12-25",
        "#/blackjack?seed=4&bankroll=1,000",
        "#/blackjack?rules=classic&stack=AS,KD",
        "#/blackjack?table=Zo%C3%AB%20%26%20co%20%23a%3D&decks=2",
        "#/blackjack/strategy?decks=2&pays=6:5",
        "#/blackjack/indices?system=ko",
        "#/blackjack/lab?rules=casino&system=hi-lo&players=3",
        "#/blackjack/daily",
        "#/blackjack/challenge?set=7",
        "#/rouge-et-noir?rules=deep&deal=12",
        "#/dobon?seed=1&draw=one",
        "#/dobon/daily?date=2026-12-25",
    ];
    let challenges: Vec<[String; 3]> = serde_json::from_str(&data("challenges.json")).unwrap();
    let challenges =
        challenges.iter().map(|[game, code, _]| format!("#/{game}/challenge?c={code}"));
    links.map(String::from).into_iter().chain(challenges).collect()
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

#[test]
fn a_link_that_has_been_passed_on_opens_as_it_was_sent() {
    let endings = [
        ".",
        ")",
        ").",
        ",",
        "!",
        "?",
        "%22",
        "%3E",
        "%E3%80%82",
        "&fbclid=IwAR0-x_y",
        "?fbclid=1",
        "&utm_source=chat&amp;utm_medium=a.",
        ".?gclid=1",
        "&from=singlemessage&isappinstalled=0",
        ").?share_source=copy&s=09&t=Ab_1&ref=chat&ref=again&trk",
        "#wechat_redirect",
        "&scene=1#_=_",
    ];
    for link in shared_links().into_iter().chain(["#/".into()]) {
        let sent = opened(&link);
        for ending in endings {
            for and in ["&", "&amp;", "&amp;amp;", "&amp%3B"] {
                let received = link.replace('&', and) + ending;
                assert_eq!(opened(&received), sent, "{received}");
            }
        }
    }
}

#[test]
fn a_parameter_that_is_ignored_beside_a_pages_own_is_named() {
    let note = |hash| {
        let route = DIRECTORY.route(hash).unwrap().unwrap();
        route.read_with_note::<StudyArea>().unwrap().1.map(|it| english(&it))
    };
    assert!(note("#/blackjack/calculator?decks=1&seen=9").unwrap().contains("seen"));
    assert_eq!(note("#/blackjack/calculator?from=singlemessage"), None);
}

#[test]
fn a_link_opens_however_much_of_it_has_been_percent_encoded() {
    for link in shared_links() {
        let (path, query) = link.split_at(link.find('?').unwrap_or(link.len()));
        for received in [
            format!("{path}{}", encoded(query)),
            format!("{path}{}&from=timeline", encoded(query)),
            format!("#{}", encoded(&link[1..])),
            format!("#{}", encoded(&encoded(&link))),
            link.replace('?', "%3F"),
        ] {
            assert_eq!(opened(&received), opened(&link), "{received}");
        }
    }
    assert_eq!(opened("#/dobon?seed=1%26draw=one"), opened("#/dobon?seed=1&draw=one"));
}

#[test]
fn a_daily_or_a_challenge_ignores_even_what_resembles_its_own_parameters() {
    for link in shared_links().iter().filter(|it| it.contains("/daily?") || it.contains("?c=")) {
        assert_eq!(opened(&format!("{link}&data=1&date=2&c=3&new=4&set=5")), opened(link));
    }
}

#[test]
fn an_address_has_at_most_16_000_characters() {
    let padded = |length| format!("{:&<length$}", "#/stats?");
    assert_eq!(read::<Overview>(&padded(16_000)), Ok(Page::STATISTICS));
    assert!(english(&DIRECTORY.route(&padded(16_001)).unwrap_err()).contains("at most 16000"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_grouping_of_a_number_reads_back(number: u64, separator in "[,. ']") {
        let digits = number.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(|it| str::from_utf8(it).unwrap()).collect();
        prop_assert_eq!(whole_number(&groups.join(&separator), u128::MAX), Ok(number.into()));
    }

    #[test]
    fn an_accepted_address_always_opens(
        query in "((stack|seed|rules|bankroll|bet|decks|hands|shuffle|\\PC{0,3})=([0-9]{1,3}|AS|classic|%[0-9A-F]{2}|\\PC{0,6})&){1,3}",
    ) {
        if let Ok(Some(practice)) = read::<BlackjackArea>(&format!("#/blackjack?{query}")) {
            let table = practice.table(Seed::from(0));
            prop_assert_eq!(table.engine().shoe().remaining().len(), 52 * usize::from(table.rules().decks));
        }
    }
}
