//! Friends who pass links back and forth, each in a browser of their own.

use std::cmp::Ordering;

use baize::blackjack::Move as Play;
use baize::cards::{Random, Seed};
use baize::game::Game;
use baize::rouge_et_noir::Move as SolitaireMove;
use baize_app::blackjack::daily::model::TenRounds;
use baize_app::dobon::Dobon;
use baize_app::rouge_et_noir::{self as solitaire, Solitaire};
use baize_app::shared::social::attempts::{Action, Attempts};
use baize_app::shared::social::{
    ATTEMPTS_KEPT, Challenge, Contest, DealId, Invitation, Opening, Pairing, Playthrough,
};
use baize_app::shared::store::Model;
use serde_json::{Value, json};

use super::challenges::replay;
use super::contests::{DrivenContest, arrived, day, time};
use super::dobon::play_card;
use super::tab::{Tab, pick};
use super::ten_rounds::playing;
use crate::common::rouge_et_noir::solution;
use crate::common::storage::Shared;

type Player<G> = dyn Fn(&mut Tab<Attempts<G>>, usize);

/// A few ways to play a game's cards to the end, with different results.
struct Ways<G: DrivenContest> {
    deal: DealId,
    play: Box<Player<G>>,
    /// Each way's finished game.
    games: Vec<G>,
}

impl<G: DrivenContest> Ways<G> {
    fn new(deal: DealId, play: impl Fn(&mut Tab<Attempts<G>>, usize) + 'static) -> Self {
        let game = |way| {
            let mut tab = Tab::at(deal.clone());
            play(&mut tab, way);
            G::clone(tab.game())
        };
        Self { games: (0..3).map(game).collect(), deal, play: Box::new(play) }
    }

    fn winner(&self, own: &Playthrough, theirs: &Playthrough) -> Ordering {
        let game = arrived(G::begin(&self.deal).unwrap());
        let [one, other] = [own, theirs].map(|it| replay(&game, &it.choices).unwrap());
        game.compare(Some((&one, own)), (&other, theirs)).unwrap().order
    }
}

fn tens() -> Ways<TenRounds> {
    Ways::new(DealId::Cards(TenRounds::CARDS[0].into()), |tab, way| {
        tab.finish(playing(move |round, best| match best {
            Play::Decline => best,
            _ if round > 3 * way => best,
            _ => Play::Stand,
        }))
    })
}

fn matches() -> Ways<Dobon> {
    Ways::new(DealId::Cards(Dobon::CARDS[1].into()), |tab, way| {
        tab.finish(|game: &Dobon| play_card(game, |cards| cards[way % cards.len()]))
    })
}

/// Each way begins with one more move than the last, and the solver does the rest.
fn deals() -> Ways<Solitaire> {
    let deal = DealId::Cards(Solitaire::CARDS[0].into());
    let mut board = arrived(Solitaire::begin(&deal).unwrap()).board().clone();
    let (mut made, mut lines) = (Vec::<SolitaireMove>::new(), Vec::new());
    for _ in 0..3 {
        lines.push([made.clone(), solution(&board)].concat());
        let usual = lines[lines.len() - 1][made.len()];
        let play = board.legal_moves().into_iter().find(|&it| it != usual).unwrap();
        board.play(play).unwrap();
        made.push(play);
    }
    Ways::new(deal, move |tab, way| {
        lines[way].iter().for_each(|&it| drop(tab.send(Action::Play(solitaire::Action::Play(it)))))
    })
}

/// Nobody gives a name, which is the hardest case.
#[derive(Default)]
struct Friend(Shared);

impl Friend {
    fn open<G: DrivenContest>(&self, invitation: &Invitation) -> Tab<Attempts<G>> {
        Tab::invited(&self.0, time("2026-12-25", 12, 0), invitation)
    }

    /// What the page shows at a link, once the friend has played if it asks them to.
    fn follow<G: DrivenContest>(
        &self,
        ways: &Ways<G>,
        link: Option<&Challenge>,
        way: usize,
    ) -> Pairing {
        let invitation =
            link.cloned().map_or(Invitation::Deal(ways.deal.clone()), Invitation::Challenge);
        let mut tab = self.open::<G>(&invitation);
        if tab.scene().pairing.own.is_none() {
            (ways.play)(&mut tab, way);
        }
        tab.scene().pairing
    }

    /// As the dialog does it, and through the link's text.
    fn send<G: DrivenContest>(
        &self,
        ways: &Ways<G>,
        own: &Playthrough,
        answering: Option<&Challenge>,
        id: u32,
    ) -> Challenge {
        let mut tab = Tab::<Attempts<G>>::open(&self.0, 1);
        let game = ways.games.iter().find(|it| it.playthrough() == *own).unwrap().clone();
        let opening = Opening { deal: ways.deal.clone(), challenge: None, now: tab.now };
        tab.send(Action::Send(opening, game.into(), own.clone(), id));
        let link = tab.model().results(&ways.deal).unwrap().link(own, "", answering).unwrap();
        Challenge::read(G::GAME_INFO.game, &link.code(G::GAME_INFO.game)).unwrap()
    }

    /// Finishes so many other games that no attempt from before is left.
    fn play_for_weeks<G: DrivenContest>(&self, ways: &Ways<G>) {
        let mut tab = Tab::<Attempts<G>>::open(&self.0, 1);
        for number in 0..=ATTEMPTS_KEPT {
            let deal = DealId::Cards(format!("other={number}&{}", self.0.used()));
            let opening = Opening { deal, challenge: None, now: tab.now };
            tab.send(Action::Open(opening, Some(ways.games[0].clone().into())));
        }
    }
}

struct Sent {
    link: Challenge,
    by: usize,
    /// Whose link it answers, and the game that was in it.
    to: Option<(usize, Playthrough)>,
}

/// Three friends replay, send, answer and open links at random.
fn exchange<G: DrivenContest>(ways: &Ways<G>, seed: u64) {
    let (friends, mut random) = (<[Friend; 3]>::default(), Random::new(Seed::from(seed)));
    let (mut links, mut seen) = (Vec::<Sent>::new(), Vec::new());
    for step in 0..30 {
        let (me, way) = (random.below(3) as usize, random.below(3) as usize);
        let (friend, case) = (&friends[me], format!("seed {seed}, step {step}"));
        let event = if links.is_empty() { 0 } else { random.below(20) };
        if event < 4 {
            let own = ways.games[way].playthrough();
            let link = friend.send(ways, &own, None, step);
            assert_eq!(link.playthrough, own, "{case}");
            links.push(Sent { link, by: me, to: None });
            continue;
        } else if event == 4 {
            friend.play_for_weeks(ways);
            continue;
        }
        let place = random.below(links.len() as u32) as usize;
        let Sent { link, by, to } = &links[place];
        let Pairing { own, theirs, is_own_link } = friend.follow(ways, Some(link), way);
        let own = own.expect(&case);
        assert_eq!(is_own_link, *by == me, "{case}");
        if is_own_link {
            assert_eq!(own, link.playthrough, "{case}");
            assert!(
                links.iter().all(|it| it.by != me || Some(&it.link) != theirs.as_ref()),
                "{case}"
            );
            continue;
        }
        assert_eq!(theirs.as_ref(), Some(link), "{case}");
        if let Some((_, answered)) = to.as_ref().filter(|it| it.0 == me) {
            let [here, there] = [(&own, &link.playthrough), (&link.playthrough, answered)];
            assert_eq!(
                ways.winner(here.0, here.1),
                ways.winner(there.0, there.1).reverse(),
                "{case}"
            );
            assert_eq!(own, *answered, "{case}");
        }
        // A link shows the same each time that it is opened.
        assert!(seen.iter().all(|(it, shown)| *it != (me, place) || *shown == own), "{case}");
        seen.push(((me, place), own.clone()));
        let answering = pick(&mut random, &[None, Some(link), Some(link)]);
        let to = answering.map(|it| (*by, it.playthrough.clone()));
        links.push(Sent { link: friend.send(ways, &own, answering, step), by: me, to });
    }
}

fn exchanges<G: DrivenContest>(ways: &Ways<G>) {
    let [first, others @ ..] = &ways.games[..] else { panic!() };
    assert!(others.iter().any(|it| ways.winner(&first.playthrough(), &it.playthrough()).is_ne()));
    (0..4).for_each(|seed| exchange(ways, seed));
}

#[test]
fn both_sides_see_the_same_winner_of_ten_rounds() {
    exchanges(&tens());
}

#[test]
fn both_sides_see_the_same_winner_of_a_deal() {
    exchanges(&deals());
}

#[test]
fn both_sides_see_the_same_winner_of_a_match() {
    exchanges(&matches());
}

#[test]
fn challenges_that_cross_meet_the_games_that_were_sent_last() {
    let (ways, [ann, bo]) = (matches(), <[Friend; 2]>::default());
    let games: Vec<Playthrough> = ways.games.iter().map(Contest::playthrough).collect();
    ann.send(&ways, &games[0], None, 1);
    let (hers, his) = (ann.send(&ways, &games[1], None, 2), bo.send(&ways, &games[2], None, 3));
    assert_eq!(ann.follow(&ways, Some(&his), 0).own, Some(hers.playthrough.clone()));
    assert_eq!(bo.follow(&ways, Some(&hers), 0).own, Some(his.playthrough));
}

#[test]
fn ones_own_link_hides_no_reply_and_a_friend_with_the_same_moves_is_not_oneself() {
    let (ways, [ann, bo]) = (tens(), <[Friend; 2]>::default());
    let perfect = ann.follow(&ways, None, 0).own.unwrap();
    let hers = ann.send(&ways, &perfect, None, 1);
    let his = bo.send(&ways, &bo.follow(&ways, Some(&hers), 0).own.unwrap(), Some(&hers), 2);
    assert!(!ann.follow(&ways, Some(&his), 0).is_own_link);
    assert!(ann.follow(&ways, Some(&hers), 0).is_own_link);
    assert_eq!(ann.follow(&ways, None, 0).theirs, Some(his));
}

#[test]
fn a_first_result_stands_once_its_attempt_is_forgotten() {
    let ways = Ways { deal: day("2026-12-25"), ..matches() };
    let ann = Friend::default();
    let first = ann.follow(&ways, None, 0).own;
    ann.play_for_weeks(&ways);
    assert!(!ann.open::<Dobon>(&Invitation::Today).game().is_finished());
    assert_eq!(ann.follow(&ways, None, 1).own, first);
}

#[test]
fn an_attempt_from_before_results_were_kept_meets_the_links_of_its_time() {
    let (ways, ann) = (matches(), Friend::default());
    let games: Vec<Playthrough> = ways.games.iter().map(Contest::playthrough).collect();
    let [own, reply] = [0, 1].map(|way| Challenge {
        deal: ways.deal.clone(),
        name: String::new(),
        playthrough: games[way].clone(),
        thread: None,
    });
    let game: Value = serde_json::from_str(&ways.games[0].save()).unwrap();
    let attempt = json!({
        "occasion": ways.deal, "opened": "2026-12-24", "progress": "finished",
        "challenges": [own.code("dobon")], "game": game,
    });
    ann.0.open().write("dobon-attempts", &json!({ "attempts": [attempt] }).to_string());
    ann.send(&ways, &games[2], None, 1);
    assert_eq!(ann.follow(&ways, None, 0).theirs, None);
    assert_eq!(ann.follow(&ways, Some(&reply), 0).own.as_ref(), Some(&games[0]));
}
