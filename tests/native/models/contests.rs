//! Dailies and challenges in a tab, as their page drives them.

use baize::cards::Random;
use baize::rouge_et_noir::Move;
use baize_app::blackjack::daily::model::TenRounds;
use baize_app::dobon::{self, Dobon};
use baize_app::rouge_et_noir::{self as solitaire, Solitaire};
use baize_app::shared::clock::Time;
use baize_app::shared::save::{Storage, record};
use baize_app::shared::social::attempts::{Action, Attempts};
use baize_app::shared::social::calendar::{self, Calendar};
use baize_app::shared::social::{
    Challenge, Contest, Date, DealId, Deferred, Invitation, Opening, Progress, Scene, Stage, Thread,
};

use super::dobon::plain_action;
use super::shaking::shake;
use super::tab::{Driven, Tab, pick, run};
use super::ten_rounds::playing;
use crate::common::storage::Shared;

pub trait DrivenContest: Contest + Driven {
    /// The parameters of two deals that are no day's.
    const CARDS: [&str; 2];
}

impl DrivenContest for TenRounds {
    const CARDS: [&str; 2] = ["set=1", "set=999999999"];
}

impl DrivenContest for Solitaire {
    const CARDS: [&str; 2] = ["deal=1", "deal=2&rules=deep"];
}

impl DrivenContest for Dobon {
    const CARDS: [&str; 2] = [
        concat!(
            "deals=",
            "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
            "&level=easy&rounds=1"
        ),
        concat!(
            "deals=",
            "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
            "&level=normal"
        ),
    ];
}

pub fn date(text: &str) -> Date {
    Date::read(text).unwrap()
}

pub fn day(text: &str) -> DealId {
    DealId::Day(date(text))
}

/// On a clock in Greenwich.
pub fn time(text: &str, hour: u32, minute: u32) -> Time {
    Time { minutes: (date(text).days() as u32 * 24 + hour) * 60 + minute, zone: 0 }
}

pub fn arrived<T>(coming: Deferred<T>) -> T {
    match coming {
        Deferred::Ready(value) => value,
        Deferred::Pending(request) => run(&request),
    }
}

/// As it is stored.
pub fn calendar(disk: &Shared) -> Calendar {
    record::read_or_default(&mut |key| disk.data(key.name), calendar::KEY)
}

impl<G: DrivenContest> Driven for Attempts<G> {
    const UNAWAITED: &[&str] = G::UNAWAITED;

    fn any_action(&self, random: &mut Random) -> Action<G> {
        if let Some(opening) = self.opening()
            && self.log.find(&opening.deal).is_none()
        {
            let game = arrived(G::begin(&opening.deal).unwrap());
            return Action::Open(opening.clone(), Some(game.into()));
        }
        match (&self.current, random.below(100)) {
            (Some(current), 3..) => Action::Play(current.game.any_action(random)),
            (Some(_), 2) => Action::CompareEarly(random.below(4) == 0),
            (Some(_), 1) => Action::ShowResult,
            _ => {
                let mut deals = vec![day("2026-01-01")];
                deals.extend(G::CARDS.map(|cards| DealId::Cards(cards.into())));
                deals.extend(self.log.attempts.iter().map(|attempt| attempt.deal.clone()));
                let now = time("2026-01-01", 12, 0);
                Action::Visit(Some(Opening { deal: pick(random, &deals), challenge: None, now }))
            }
        }
    }

    fn picture(&self) -> String {
        self.current.as_ref().map(|it| it.game.picture()).unwrap_or_default()
    }

    fn check(&self, _: Option<&mut Storage>) {
        let Some(current) = &self.current else { return };
        current.game.check(None);
        let kept = self.log.attempts.iter().filter(|it| it.deal == current.deal);
        let finished: Vec<bool> = kept.map(|it| it.progress == Progress::Finished).collect();
        assert_eq!(finished, [current.game.is_finished()]);
    }
}

impl<G: DrivenContest> Tab<Attempts<G>> {
    /// At an address, before any challenge is accepted.
    pub fn arrive(disk: &Shared, now: Time, invitation: &Invitation) -> Self {
        let mut tab = Self { now, ..Self::open(disk, 1) };
        tab.settle(Action::Visit(Some(tab.model().resolve(invitation, now).unwrap())));
        tab
    }

    pub fn invited(disk: &Shared, now: Time, invitation: &Invitation) -> Self {
        let mut tab = Self::arrive(disk, now, invitation);
        tab.settle(Action::AcceptChallenge);
        tab
    }

    /// For a player who has given no name.
    pub fn scene(&self) -> Scene<'_, G> {
        self.model().scene("").unwrap()
    }

    /// In a browser of its own.
    pub fn at(deal: DealId) -> Self {
        Self::invited(&Shared::default(), time("2026-12-25", 12, 0), &Invitation::Deal(deal))
    }

    pub fn game(&self) -> &G {
        &self.model().current.as_ref().unwrap().game
    }

    pub fn finish(&mut self, mut choose: impl FnMut(&G) -> G::Action) {
        while !self.game().is_finished() {
            self.settle(Action::Play(choose(self.game())));
        }
    }

    pub fn challenge(&self, name: &str) -> Challenge {
        let deal = self.model().current.as_ref().unwrap().deal.clone();
        Challenge {
            deal,
            name: name.into(),
            playthrough: self.game().playthrough(),
            thread: Some(Thread { id: u32::MAX, answers: Some(u32::MAX) }),
        }
    }
}

#[test]
fn a_daily_cannot_be_swapped_for_other_cards() {
    let mut tab = Tab::<Attempts<Dobon>>::at(day("2026-01-01"));
    tab.settle(Action::Play(plain_action(tab.game())));
    let (before, rules) = (tab.game().session.clone(), tab.game().session.rules());
    tab.settle(Action::Play(dobon::Action::Start(rules, before.level(), 5.into())));
    assert_eq!(tab.game().session, before);
    assert!(tab.transcript.contains("This game is final and can’t be changed."));
}

fn challenge_of_ten_rounds() -> Challenge {
    let mut sender = Tab::<Attempts<TenRounds>>::at(day("2026-01-01"));
    sender.finish(playing(|_, best| best));
    sender.challenge("Ana")
}

#[test]
fn a_challenge_goes_from_its_invitation_through_the_table_to_the_comparison() {
    let link = challenge_of_ten_rounds();
    let invitation = Invitation::Challenge(link.clone());
    let (disk, now) = (Shared::default(), time("2026-01-01", 12, 0));
    let mut tab = Tab::<Attempts<TenRounds>>::arrive(&disk, now, &invitation);
    assert_eq!(tab.scene().stage, Stage::Invitation(&link));
    tab.settle(Action::AcceptChallenge);
    tab.finish(playing(|_, best| best));
    assert_eq!(tab.scene().stage, Stage::Table);
    tab.settle(Action::ShowResult);
    for tab in [tab, Tab::arrive(&disk, now, &invitation)] {
        assert_eq!(tab.scene().stage, Stage::Result);
        assert!(tab.scene().comparison().unwrap().order.is_eq());
    }
}

#[test]
fn a_link_whose_moves_stop_short_is_called_altered() {
    let mut link = challenge_of_ten_rounds();
    link.playthrough.choices.pop();
    let now = time("2026-01-01", 12, 0);
    let tab =
        Tab::<Attempts<TenRounds>>::arrive(&Shared::default(), now, &Invitation::Challenge(link));
    assert_eq!(tab.scene().stage, Stage::AlteredLink);
}

#[test]
fn a_tab_keeps_its_own_cards_and_follows_another_tabs_moves() {
    let (disk, now) = (Shared::default(), time("2026-01-02", 12, 0));
    let open = |date| Tab::<Attempts<TenRounds>>::invited(&disk, now, &Invitation::Deal(day(date)));
    let mut watcher = open("2026-01-01");
    for date in ["2026-01-01", "2026-01-02"] {
        open(date).finish(playing(|_, best| best));
    }
    watcher.catch_up();
    while let Some(action) = watcher.next_action() {
        watcher.send(action);
    }
    let scene = watcher.scene();
    assert_eq!((&scene.attempt.deal, &scene.stage), (&day("2026-01-01"), &Stage::Result));
    assert!(scene.pairing.own.is_some() && scene.summary().is_some());
}

#[test]
fn another_tabs_move_does_not_end_the_guided_game() {
    let (disk, now) = (Shared::default(), time("2026-01-02", 12, 0));
    let invitation = Invitation::Deal(DealId::Cards("deal=1".into()));
    let open = || Tab::<Attempts<Solitaire>>::invited(&disk, now, &invitation);
    let mut learner = open();
    learner.send(Action::Play(solitaire::Action::SetGuided(true)));
    open().send(Action::Play(solitaire::Action::Play(Move::Deal)));
    learner.catch_up();
    assert!(learner.game().guide.is_some() && learner.game().made() == [Move::Deal]);
}

#[test]
fn random_actions_keep_ten_rounds_sound() {
    shake::<Attempts<TenRounds>>();
}

#[test]
fn random_actions_keep_deals_sound() {
    shake::<Attempts<Solitaire>>();
}

#[test]
fn random_actions_keep_matches_sound() {
    shake::<Attempts<Dobon>>();
}
