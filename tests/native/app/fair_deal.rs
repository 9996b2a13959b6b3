//! "Is the deal fair?": the fingerprint binds the cards, and the ranges are those of chance.

use baize::blackjack::{Chips, Event, Move, Rules};
use baize::cards::{Card, Random, Seed, parse_cards};
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::fair::chance::Trials;
use baize_app::blackjack::fair::luck::Luck;
use baize_app::blackjack::fair::order::Shoes;
use baize_app::blackjack::house_rules::HouseRules;
use baize_app::blackjack::table::seats::{Controller, Seat, Seats};
use baize_app::blackjack::table::{self, Stage};
use baize_app::shared::pacing::Paced;
use baize_app::shared::save::Opened;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::Model;

use crate::common::addresses::{finish_round, practice_table};
use crate::common::blackjack::{pick, rules};

/// From `sha256sum`, of the texts that a separate program wrote for the first two shoes of seed 42
/// by the steps in docs/fairness.md.
const FINGERPRINTS: [&str; 2] = [
    "ce12e5fb9e2bedbe1304f3c05109f5d556fd51353066dcec56296a662d44309e",
    "61867d720fc4e9ad957723eef8b3ba4805fdc7af8d4e1aa1965e4a5606e944a6",
];
const FIRST_TEXT_STARTS: &str = "ede5325f6c44935095a63691bddabe52:6H,6C,4H,AD,9S,";

fn send(casino: &mut Casino, action: Action) {
    let settings = Settings::default().with(PACE.to(Pace::Instant));
    casino.reduce(action, &settings, &mut Vec::new()).unwrap();
    while casino.table.stage() == Stage::Showing {
        casino.reduce(Action::Table(table::Action::Advance), &settings, &mut Vec::new()).unwrap();
    }
}

fn own_table(seed: u64, rules: Rules) -> Casino {
    let mut casino = Casino::fresh(Seed::from(seed));
    send(&mut casino, Action::SetRules(HouseRules::plain(rules)));
    casino
}

fn reopened(save: &str) -> Casino {
    let Ok(Opened::Whole(casino)) = Casino::open(save, Seed::from(0)) else { panic!("{save}") };
    casino
}

/// Any number of hands, with any bets and moves. Until the last move, the page shows the same shoes.
fn play_round(casino: &mut Casino, random: &mut Random) -> Entry {
    let mut seats = Seats::empty();
    for seat in &mut seats.all[..=random.index(7)] {
        *seat = Seat::new(Controller::You, Chips::whole(pick(random, &[1, 10, 500])));
    }
    casino.table.reseat(seats, &|_| Chips::whole(100_000)).unwrap();
    let before = Shoes::of(casino);
    send(casino, Action::Deal);
    while let Some(seat) = casino.table.seat_to_move() {
        let now = Shoes::of(casino);
        assert_eq!((&now.fingerprint, &now.last), (&before.fingerprint, &before.last));
        let play = pick(random, &casino.table.engine().legal_moves().collect::<Vec<Move>>());
        send(casino, Action::Table(table::Action::Play { seat, play }));
    }
    let entry = casino.statistics.unreviewed()[0].clone();
    casino.statistics.add_review(entry.round.number, None);
    entry
}

/// Plays until the fingerprint changes, with reloads between rounds. Returns the cards dealt.
fn play_shoe(casino: &mut Casino, random: &mut Random) -> Vec<Card> {
    let fingerprint = Shoes::of(casino).fingerprint;
    let mut dealt = Vec::new();
    while Shoes::of(casino).fingerprint == fingerprint {
        dealt.extend(play_round(casino, random).round.cards);
        if random.below(3) == 0 {
            *casino = reopened(&casino.save());
        }
    }
    dealt
}

#[test]
fn a_fingerprint_is_the_sha_256_of_the_text_shown_after_the_shuffle() {
    let mut casino = Casino::fresh(Seed::from(42));
    let first = Shoes::of(&casino);
    assert_eq!((first.fingerprint.as_str(), first.last), (FINGERPRINTS[0], None));
    play_shoe(&mut casino, &mut Random::new(Seed::from(1)));
    let second = Shoes::of(&casino);
    assert_eq!((second.fingerprint.as_str(), second.dealt), (FINGERPRINTS[1], 0));
    assert!(second.last.unwrap().order.text().starts_with(FIRST_TEXT_STARTS));
}

#[test]
fn no_bet_or_move_changes_the_order_of_this_shoe_or_of_any_later_one() {
    for table in ["decks=6", "decks=2&hole=none&surrender=no", "shuffle=0", "decks=1&shuffle=100"] {
        let orders = |player: u64| {
            let (mut casino, mut random) =
                (own_table(7, rules(table)), Random::new(Seed::from(player)));
            let shoes = (0..3).map(|_| {
                let promised = Shoes::of(&casino).fingerprint;
                let dealt = play_shoe(&mut casino, &mut random);
                let last = Shoes::of(&casino).last.unwrap();
                assert_eq!(last.order.fingerprint(), promised, "{table}");
                // A shoe that runs dry goes on with its discards.
                assert_eq!(last.dealt, dealt.len().min(last.order.cards.len()), "{table}");
                assert_eq!(last.order.cards[..last.dealt], dealt[..last.dealt], "{table}");
                last.order
            });
            shoes.collect::<Vec<_>>()
        };
        let first = orders(0);
        assert!(first[0].cards != first[1].cards && first[1].cards != first[2].cards);
        for player in 1..4 {
            assert_eq!(orders(player), first, "{table}");
        }
    }
}

#[test]
fn a_change_of_rules_shows_the_shoe_that_it_ends_and_brings_another() {
    let mut casino = Casino::fresh(Seed::from(42));
    let dealt = play_round(&mut casino, &mut Random::new(Seed::from(1))).round.cards;
    let mut seen = vec![FINGERPRINTS[0].to_owned()];
    // The second change puts away a shoe that has dealt nothing, which is not worth showing.
    for table in ["soft17=hit", "pays=6:5"] {
        send(&mut casino, Action::SetRules(HouseRules::plain(rules(table))));
        let shoes = Shoes::of(&reopened(&casino.save()));
        let last = shoes.last.unwrap();
        assert_eq!((last.order.fingerprint().as_str(), last.dealt), (FINGERPRINTS[0], dealt.len()));
        assert!(!seen.contains(&shoes.fingerprint));
        seen.push(shoes.fingerprint);
    }
}

#[test]
fn a_save_cannot_name_the_shoe_in_play_as_the_last() {
    let mut casino = own_table(3, rules("shuffle=0"));
    play_shoe(&mut casino, &mut Random::new(Seed::from(1)));
    let save = casino.save();
    assert!(Shoes::of(&reopened(&save)).last.is_some());
    for start in ["131072", "131000", "196608", "x"] {
        let save = save.replace(r#""last_shoe":"65536"#, &format!(r#""last_shoe":"{start}"#));
        assert_eq!(Shoes::of(&reopened(&save)).last, None, "{start}");
    }
}

#[test]
fn the_last_shoe_opens_at_a_practice_table_with_its_rules() {
    let table = rules("decks=8&soft17=hit");
    let mut casino = own_table(5, table);
    play_shoe(&mut casino, &mut Random::new(Seed::from(1)));
    let last = Shoes::of(&casino).last.unwrap();
    send(&mut casino, Action::SetRules(HouseRules::default()));

    let mut practice = practice_table(&Shoes::of(&casino).last.unwrap().link());
    assert_eq!(*practice.table.rules(), table);
    assert!(!practice.view(&Settings::default()).shoe.has_fingerprint);
    practice.table.deal().unwrap();
    let cards = parse_cards(last.order.text().split_once(':').unwrap().1).unwrap();
    assert!(
        practice.table.engine().round().seats()[0].hands()[0].hand.cards() == [cards[0], cards[2]]
    );
    assert_eq!(practice.table.engine().round().dealer().cards()[0], cards[1]);
}

fn luck(address: &str, moves: &str) -> Luck {
    let mut casino = practice_table(&format!("#/blackjack?decks=1&{address}"));
    Luck::of(&[finish_round(&mut casino, moves, &Settings::default())])
}

#[track_caller]
fn assert_trials(trials: &Trials, happened: usize, count: usize, expected: f64) {
    assert_eq!((trials.happened, trials.count()), (happened, count));
    assert!((trials.expected() - expected).abs() < 1e-12, "{trials:?}");
}

#[test]
fn each_chance_comes_from_the_cards_that_were_left() {
    let blackjack = 2.0 * 4.0 * 16.0 / (52.0 * 51.0);
    // 12 draws an ace and then a king. The dealer has no hand to beat.
    let Luck { you, dealer, .. } = luck("stack=TS,9H,2S,7H,AS,KS", "HH");
    assert_trials(&you.blackjacks, 0, 1, blackjack);
    assert_trials(&you.busts, 1, 2, 15.0 / 48.0 + 18.0 / 47.0);
    assert_trials(&dealer.busts, 0, 0, 0.0);

    // Only the second of the split 8s draws, to 13. The dealer then draws to 16.
    let Luck { you, dealer, .. } = luck("stack=8S,6H,8D,TH,TC,5C,4C,KD", "PSHS");
    assert_trials(&you.busts, 0, 1, 18.0 / 46.0);
    assert_trials(&dealer.busts, 1, 1, 27.0 / 45.0);

    // The computer's blackjack is not yours, and two aces have already gone.
    let Luck { you, dealer, .. } = luck("seats=computer,you&seen=2&stack=AS,9C,KH,KS,9D,AH", "");
    assert_trials(&you.blackjacks, 0, 1, 2.0 * 2.0 * 16.0 / (50.0 * 49.0));
    assert_trials(&dealer.blackjacks, 1, 1, you.blackjacks.expected());

    let dealer = luck("hole=none&surrender=no&stack=TS,KH,9S,AH", "S").dealer;
    assert_trials(&dealer.blackjacks, 1, 1, 4.0 / 49.0);
}

#[test]
fn the_range_for_a_hundred_tosses_of_a_coin_is_40_to_60() {
    let mut tosses = Trials::default();
    assert_eq!(tosses.spread().usual(), 0..=0);
    for _ in 0..100 {
        tosses.add(0.5, false);
    }
    assert_eq!(tosses.spread().usual(), 40..=60);
}

#[test]
fn random_play_has_the_blackjacks_and_busts_that_chance_predicts() {
    for table in ["decks=1&shuffle=100", "hole=none&surrender=no"] {
        let (mut casino, mut random) = (own_table(9, rules(table)), Random::new(Seed::from(2)));
        let mut has_run_dry = false;
        let rounds = (0..300).map(|_| {
            let entry = play_round(&mut casino, &mut random);
            has_run_dry |= casino.table.events().contains(&Event::DiscardsShuffled);
            entry
        });
        let Luck { rounds, you, dealer } = Luck::of(&rounds.collect::<Vec<_>>());
        assert_eq!((rounds, has_run_dry), (300, table.contains("100")));
        for trials in [you.blackjacks, you.busts, dealer.blackjacks, dealer.busts] {
            assert!(
                trials.happened > 0 && trials.spread().middle(0.999).contains(&trials.happened)
            );
        }
    }
}
