//! Dailies and challenges in a tab, as their page drives them.

use baize::cards::Random;
use baize_app::blackjack::daily::model::Ten;
use baize_app::dobon::model as dobon;
use baize_app::dobon::model::Dobon;
use baize_app::rouge_et_noir::state::Patience;
use baize_app::shared::clock::Time;
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::salvage;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::social::attempt_log::Progress;
use baize_app::shared::social::attempts::{Action, Attempts, Opening};
use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::challenge::{Challenge, DealId, Thread};
use baize_app::shared::social::contest::{Coming, Contest};
use baize_app::shared::social::date::Date;
use baize_app::shared::social::invitation::Invitation;

use super::dobon::plain_action;
use super::shaking::shake;
use super::tab::{Driven, Tab, pick, run};
use crate::common::storage::Shared;

pub trait Entered: Contest + Driven {
    /// The parameters of two occasions that are no day's.
    const CARDS: [&str; 2];
}

impl Entered for Ten {
    const CARDS: [&str; 2] = ["set=1", "set=999999999"];
}

impl Entered for Patience {
    const CARDS: [&str; 2] = ["deal=1", "deal=2&rules=deep"];
}

impl Entered for Dobon {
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

pub fn arrived<T>(coming: Coming<T>) -> T {
    match coming {
        Coming::Now(it) => it,
        Coming::After(errand) => run(&errand),
    }
}

/// As it is stored.
pub fn calendar(disk: &Shared) -> Calendar {
    salvage::read(disk.data("calendar"))
}

impl<G: Entered> Driven for Attempts<G> {
    fn due(&self, settings: &Settings) -> Option<Action<G>> {
        Driven::due(&*self.current.as_ref()?.game, settings).map(Action::Play)
    }

    fn errand(&self, settings: &Settings) -> Option<JobRequest<Action<G>>> {
        let game = &self.current.as_ref()?.game;
        Some(game.grading().or_else(|| game.errand(settings))?.map(Action::Play))
    }

    fn any_action(&self, random: &mut Random) -> Action<G> {
        match (&self.current, random.below(100)) {
            (Some(current), 2..) => Action::Play(current.game.any_action(random)),
            (Some(_), 1) => Action::Conclude,
            _ => {
                let [one, other] = G::CARDS.map(|it| DealId::Cards(it.into()));
                let occasion = pick(random, &[one, other, day("2026-01-01")]);
                let opening = Opening { occasion, challenge: None, now: time("2026-01-01", 12, 0) };
                self.opener(opening).map_or(Action::Conclude, arrived)
            }
        }
    }

    fn picture(&self) -> String {
        self.current.as_ref().map(|it| it.game.picture()).unwrap_or_default()
    }

    fn check(&self, _: Option<&mut Storage>) {
        let Some(current) = &self.current else { return };
        current.game.check(None);
        let kept = self.ledger.attempts.iter().filter(|it| it.occasion == current.occasion);
        let finished: Vec<bool> = kept.map(|it| it.progress == Progress::Finished).collect();
        assert_eq!(finished, [current.game.is_finished()]);
    }
}

impl<G: Entered> Tab<Attempts<G>> {
    pub fn invited(disk: &Shared, now: Time, invitation: &Invitation) -> Self {
        let mut tab = Self { now, ..Self::open(disk, 1) };
        let occasion = tab.model().ledger.resolve(invitation, now).unwrap();
        let challenge = invitation.challenge().cloned();
        if let Some(opener) = tab.model().opener(Opening { occasion, challenge, now }) {
            tab.settle(arrived(opener));
        }
        tab
    }

    /// In a browser of its own.
    pub fn at(occasion: DealId) -> Self {
        Self::invited(&Shared::default(), time("2026-12-25", 12, 0), &Invitation::To(occasion))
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
        let occasion = self.model().current.as_ref().unwrap().occasion.clone();
        Challenge {
            occasion,
            name: name.into(),
            performance: self.game().performance(),
            thread: Some(Thread { id: u32::MAX, answers: Some(u32::MAX) }),
        }
    }
}

#[test]
fn a_daily_cannot_be_swapped_for_other_cards() {
    let mut tab = Tab::<Attempts<Dobon>>::at(day("2026-01-01"));
    tab.settle(Action::Play(plain_action(tab.game())));
    let (before, rules) = (tab.game().sitting.clone(), *tab.game().round().rules());
    tab.settle(Action::Play(dobon::Action::Start(rules, before.level(), 5.into())));
    assert_eq!(tab.game().sitting, before);
    assert!(tab.transcript.contains("This game stands as it was played."));
}

#[test]
fn random_actions_keep_ten_rounds_sound() {
    shake::<Attempts<Ten>>();
}

#[test]
fn random_actions_keep_deals_sound() {
    shake::<Attempts<Patience>>();
}

#[test]
fn random_actions_keep_matches_sound() {
    shake::<Attempts<Dobon>>();
}
