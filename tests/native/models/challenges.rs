//! A challenge's way from one browser to another, whole or damaged.

use std::cell::Cell;
use std::cmp::Ordering;
use std::sync::LazyLock;

use baize::blackjack::Move as Play;
use baize::cards::Seed;
use baize_app::areas::DIRECTORY;
use baize_app::blackjack::daily::model::TenRounds;
use baize_app::dobon::Dobon;
use baize_app::dobon::area::{Destination, DobonArea};
use baize_app::rouge_et_noir::{Action as SolitaireAction, Solitaire};
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::Opened;
use baize_app::shared::social::attempts::{self, Attempts};
use baize_app::shared::social::pasted::address_in;
use baize_app::shared::social::{
    Challenge, Comparison, Contest, DealId, Invitation, LinkError, Playthrough, Thread,
};
use baize_app::shared::store::Model;
use proptest::prelude::*;
use serde_json::Value;

use super::contests::{DrivenContest, arrived, date, day};
use super::dobon::{last_card, plain_action};
use super::tab::{Tab, run};
use super::ten_rounds::playing;
use crate::common::addresses::read;
use crate::common::english::english;
use crate::common::rouge_et_noir::solution;
use crate::common::storage::data_of;
use crate::common::{data, seeded};

const SITE: &str = "https://a-long-account-name.github.io/baize/";

static SENT: LazyLock<Challenge> =
    LazyLock::new(|| finished::<Dobon>(day("2026-01-01"), plain_action).challenge("Zoë"));

fn finished<G: DrivenContest>(
    deal: DealId,
    choose: impl FnMut(&G) -> G::Action,
) -> Tab<Attempts<G>> {
    let mut tab = Tab::at(deal);
    tab.finish(choose);
    tab
}

fn solved(deal: DealId) -> Tab<Attempts<Solitaire>> {
    let mut tab = Tab::<Attempts<Solitaire>>::at(deal);
    for play in solution(tab.game().board()) {
        tab.send(attempts::Action::Play(SolitaireAction::Play(play)));
    }
    tab
}

pub fn replay<G: Contest>(game: &G, choices: &[u8]) -> Option<G::Replayed> {
    run(&JobRequest::new(&game.replay(choices), |it| it))
}

/// Sends one player's link to another, who has played the same cards.
fn compare<G: DrivenContest>(sender: &Tab<Attempts<G>>, friend: &Tab<Attempts<G>>) -> Comparison {
    let sent = sender.challenge("Анастасия").address(G::GAME_INFO.game);
    assert!(SITE.len() + sent.len() < 500, "{} characters", sent.len());
    let code = sent.split_once("?c=").unwrap().1;
    let (theirs, game) = (Challenge::read(G::GAME_INFO.game, code).unwrap(), friend.game());
    let other = replay(game, &theirs.playthrough.choices).unwrap();
    let playthrough = game.playthrough();
    let own = replay(game, &playthrough.choices);
    game.compare(own.as_ref().zip(Some(&playthrough)), (&other, &theirs.playthrough)).unwrap()
}

#[test]
fn ten_rounds_are_decided_by_mistakes_and_then_by_their_cost() {
    let missing = |missed: usize| {
        let is_due = Cell::new(true);
        let choose = playing(move |round, best| match best {
            Play::Decline => best,
            _ if round != missed || !is_due.replace(false) => best,
            Play::Hit => Play::Stand,
            _ => Play::Hit,
        });
        finished::<TenRounds>(day("2026-01-01"), choose)
    };
    let (perfect, easy) = (missing(0), missing(1));
    let compared = compare(&easy, &perfect);
    assert_eq!(compared.order, Ordering::Greater);
    assert_eq!(
        compared.summaries.map(|it| english(&it.score)),
        ["10 of 10 right", "9 of 10 right"]
    );
    assert_eq!(
        compared.differences.iter().map(|it| english(&it.place)).collect::<Vec<_>>(),
        ["Round 1"]
    );
    assert_eq!(compare(&easy, &easy).order, Ordering::Equal);

    // The last round is the closest, so missing it costs less than missing the first.
    let close = missing(10);
    let compared = compare(&close, &easy);
    assert_eq!(compared.summaries[0].score, compared.summaries[1].score);
    assert_eq!(compared.order, Ordering::Less);
}

#[test]
fn a_match_is_decided_by_the_points_that_its_replay_gives() {
    for deal in [day("2026-01-01"), DealId::Cards(Dobon::CARDS[1].into())] {
        let sides = [plain_action, last_card].map(|it| finished::<Dobon>(deal.clone(), it));
        let [sender, friend] = sides.each_ref().map(|it| it.game().session.game().totals()[0]);
        let compared = compare(&sides[0], &sides[1]);
        assert_eq!(compared.order, friend.cmp(&sender));
        assert_eq!(english(&compared.summaries[1].score), format!("{sender:+} points"));
        assert!(!compared.differences.is_empty());
    }
}

#[test]
fn hard_rivals_reply_in_a_replay_as_they_did_at_the_table() {
    let cards = Dobon::CARDS[0].replace("easy", "hard");
    let tab = finished::<Dobon>(DealId::Cards(cards), plain_action);
    let points = tab.game().session.game().totals()[0];
    assert_eq!(english(&compare(&tab, &tab).summaries[1].score), format!("{points:+} points"));
}

#[test]
fn a_won_deal_beats_one_that_is_not() {
    let (won, begun) = (solved(day("2026-01-01")), Tab::at(day("2026-01-01")));
    let compared = compare(&won, &begun);
    let moves = won.game().session.history.made().len();
    assert_eq!(compared.order, Ordering::Less);
    let expected = ["Not won yet".to_owned(), format!("Won in {moves} moves")];
    assert_eq!(compared.summaries.map(|it| english(&it.score)), expected);
}

#[test]
fn moves_that_stop_short_go_on_too_long_or_are_not_legal_have_no_result() {
    fn check<G: DrivenContest>(tab: &Tab<Attempts<G>>) {
        let choices = tab.game().playthrough().choices;
        let rest = &choices[1..];
        let [short, long, illegal] = [
            choices[..rest.len()].to_vec(),
            [&choices[..], &[0]].concat(),
            [&[200], rest].concat(),
        ];
        assert!(replay(tab.game(), &choices).is_some());
        assert!([short, long, illegal, vec![]].iter().all(|it| replay(tab.game(), it).is_none()));
    }
    check(&finished::<TenRounds>(day("2026-01-03"), playing(|_, best| best)));
    check(&finished::<Dobon>(day("2026-01-03"), plain_action));
    check(&solved(day("2026-01-03")));
}

#[test]
fn shared_lines_hold_the_date_marks_score_and_link() {
    let tab = finished::<TenRounds>(day("2026-01-01"), playing(|_, best| best));
    let summary = (TenRounds::GAME_INFO.summarize)(&tab.game().score().unwrap()).unwrap();
    let link = TenRounds::GAME_INFO.daily(date("2026-01-01"));
    let expected = "Baize · Blackjack · 2026-01-01 (late)\n✅✅✅✅✅✅✅✅✅✅\n\
        10 of 10 right · No mistakes\n#/blackjack/daily?date=2026-01-01";
    assert_eq!(
        english(&summary.lines(&TenRounds::GAME_INFO, date("2026-01-01"), true, link)),
        expected
    );
}

#[test]
fn a_match_from_the_first_release_resumes_and_makes_no_challenge() {
    let save = data_of(&data("saves/v1-dobon.json"));
    let Ok(Opened::Whole(game)) = Dobon::open(&save, Seed::from(1)) else { panic!() };
    let mut tab = Tab::practice(game);
    while !tab.model().is_finished() {
        tab.settle(plain_action(tab.model()));
    }
    assert_eq!(tab.model().deal_id(), None);
}

#[test]
fn pinned_links_still_replay_to_their_scores() {
    fn score<G: Contest>(code: &str) -> String {
        let Challenge { deal, playthrough, .. } = Challenge::read(G::GAME_INFO.game, code).unwrap();
        let game = arrived(G::begin(&deal).unwrap());
        let played = replay(&game, &playthrough.choices).unwrap();
        english(&G::summary((&played, &playthrough)).score)
    }
    let links: Vec<[String; 3]> = serde_json::from_str(&data("challenges.json")).unwrap();
    let scorers = [score::<TenRounds>, score::<Solitaire>, score::<Dobon>];
    assert_eq!(links.len(), scorers.len());
    for ([_, code, expected], score) in links.iter().zip(scorers) {
        assert_eq!(&score(code), expected);
    }

    let hard: Value = serde_json::from_str(&data("second-release/challenge.json")).unwrap();
    let (_, code) = hard["path"].as_str().unwrap().split_once("?c=").unwrap();
    assert_eq!(score::<Dobon>(code).replace('-', "−"), hard["score"]);
}

fn received(address: &str) -> Result<Challenge, String> {
    match read::<DobonArea>(address).map_err(|it| english(&it))? {
        Destination::Contest(Invitation::Challenge(challenge)) => Ok(challenge),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_link_survives_what_chat_apps_and_mail_do_to_it() {
    let (link, code) = (SENT.address("dobon"), SENT.code("dobon"));
    let (head, tail) = link.split_at(60);
    for address in [
        format!("{link})."),
        format!("{link}&fbclid=IwAR0x&amp;utm_source=chat"),
        format!("{head}%0D%0A{tail}"),
        format!("{head}%E2%80%8B{tail}%20"),
        link.replace(&code, &code.to_uppercase()),
    ] {
        assert_eq!(received(&address).as_ref(), Ok(&*SENT), "{address}");
    }
}

#[test]
fn a_link_is_found_in_a_pasted_message() {
    let (link, daily) = (SENT.address("dobon"), "#/dobon/daily?date=2026-01-01");
    let (head, tail) = link.split_at(40);
    let encoded = link.replace('#', "%23").replace('?', "%3F").replace('=', "%3D");
    for message in [
        link.clone(),
        format!("100% my #1 game #dobon:\n{SITE}?fbclid=X{link}. Can you do better?"),
        format!("{SITE}{head}\r\n{tail}\r\nSent from my phone"),
        format!("on Baize:{SITE}{link}see you"),
        format!("これ{SITE}{link}やってみて"),
        format!("https://example.com/out?u={SITE}{encoded}&h=AT0"),
    ] {
        assert_eq!(address_in(&message, DIRECTORY).as_ref(), Some(&link), "{message}");
    }
    for message in [format!("✅❌\n{SITE}{daily}\nBeat that"), format!("{SITE}{daily}を見て")]
    {
        assert_eq!(address_in(&message, DIRECTORY).as_deref(), Some(daily));
    }
    assert_eq!(address_in(&format!("{SITE}{head} and"), DIRECTORY).as_deref(), Some(head));
    for message in ["", "#", "hello #1", SITE, "https://example.com/#/elsewhere"] {
        assert_eq!(address_in(message, DIRECTORY), None);
    }
}

#[test]
fn a_link_cut_anywhere_says_so_and_opens_at_no_other_game() {
    let code = SENT.code("dobon");
    for end in 0..code.len() {
        assert_eq!(Challenge::read("dobon", &code[..end]), Err(LinkError::CutOff), "{end}");
    }
    assert_eq!(Challenge::read("blackjack", &code), Err(LinkError::Altered));
}

#[test]
fn replies_that_would_look_alike_are_numbered_from_the_oldest() {
    let from = |name: &str| Challenge {
        deal: day("2026-01-01"),
        name: name.into(),
        playthrough: Playthrough::default(),
        thread: None,
    };
    let titles = Challenge::titles(&["", "Bo", ""].map(from));
    let titles: Vec<String> = titles.iter().map(english).collect();
    assert_eq!(titles, ["Against a friend (2)", "Against Bo", "Against a friend (1)"]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_challenge_comes_back_from_its_code(choices: Vec<u8>, seconds: u32, undid: bool, ids: Option<(u32, Option<u32>)>, name in "[a-zё<>&=#%]{0,12}") {
        let playthrough = Playthrough { choices, seconds, undid, aided: !undid };
        let thread = ids.map(|(id, answers)| Thread { id, answers });
        let challenge = Challenge { deal: day("2026-01-01"), name, playthrough, thread };
        prop_assert_eq!(received(&challenge.address("dobon")), Ok(challenge));
    }

    #[test]
    fn a_damaged_link_is_the_same_challenge_or_gets_a_message(place: prop::sample::Index, length in 0..4_usize, filling in "[a-z2-7]{0,3}|\\PC") {
        let mut address = SENT.address("dobon");
        let start = place.index(address.len());
        address.replace_range(start..(start + length).min(address.len()), &filling);
        if let Ok(Some(route)) = DIRECTORY.route(&address) && route.page.path == "dobon/challenge" {
            match received(&address) {
                Ok(challenge) => prop_assert_eq!(&challenge, &*SENT),
                Err(message) => prop_assert!(message.ends_with('.')),
            }
        }
    }

    #[test]
    fn forged_moves_never_panic_a_replay(choices in prop::collection::vec(0..4_u8, 0..40)) {
        let game = arrived(Dobon::begin(&DealId::Cards(Dobon::CARDS[0].into())).unwrap());
        if let Some(played) = replay(&game, &choices) {
            prop_assert_eq!(played.rounds[0].len(), choices.len());
        }
    }
}
