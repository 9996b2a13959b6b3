use baize::blackjack::{Chips, Move, Rules, SideBet};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::archive;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::friends::Seating;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::review::Review;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::house::House;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::scene::HandScene;
use baize_app::blackjack::table::seats::Who;
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::{PACE, Settings};

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::blackjack::{NAMING, rules};
use crate::common::storage::Shared;

const FURTHER: &str = "early=all&charlie=5&doublecards=any&splitaces=play&min=5";

impl Driven for Blackjack {
    fn due(&self, settings: &Settings) -> Option<Action> {
        self.pause(settings.get(&PACE)).map(|_| Action::Advance)
    }

    fn errand(&self, settings: &Settings) -> Option<JobRequest<Action>> {
        self.computer_errand()
            .or_else(|| self.verdict_errand(settings))
            .or_else(|| self.review_errand(settings))
    }

    fn any_action(&self, random: &mut Random) -> Action {
        use BetChange::*;
        let play = pick(random, Move::ALL);
        match random.below(40) {
            0..8 => Action::Deal,
            8..20 => Action::Play(play),
            20..24 => Action::ComputerPlays(play),
            24..28 => Action::ChangeBet(pick(
                random,
                &[Add(5), Add(1), Clear, Twice, AllIn, Up, Down, Down],
            )),
            28 => Action::TypeBet(pick(random, &["25", "1,000", "", "abc", "-5"]).into()),
            29 => Action::OpenSeat(pick(random, &self.sitting.party().taken().collect::<Vec<_>>())),
            30 => Action::AnswerReset(random.below(2) == 0),
            31 => {
                let rules = pick(
                    random,
                    &Rules::named().map(|it| it.1).chain([rules(FURTHER)]).collect::<Vec<_>>(),
                );
                Action::SetHouse(House { rules, offered: [0; 3].map(|_| random.below(3) > 0) })
            }
            37 => {
                Action::SetSide(pick(random, SideBet::ALL), Chips::whole(random.below(12).into()))
            }
            32 => Action::Seat(any_seating(random).into(), NAMING),
            33..37 => {
                let oldest = self.sitting.unreviewed().first().map_or(0, |it| it.round.number);
                Action::Reviewed(oldest, Some(Review::default()))
            }
            _ => pick(
                random,
                &[
                    Action::AcceptBet,
                    Action::TakeBack,
                    Action::Skip,
                    Action::AskCoach,
                    Action::CoachOpened,
                    Action::AskReset,
                    Action::TypeReset("2,500".into()),
                    Action::TypeReset("none".into()),
                    Action::OpenSide(Some(SideBet::LuckyLadies)),
                    Action::StopWaiting,
                    Action::TapWhileShut,
                    Action::Reconsider,
                    Action::SpotCheck(Some(0)),
                ],
            ),
        }
    }

    fn picture(&self) -> String {
        let hand = |hand: &HandScene| {
            let cards =
                hand.cards.iter().map(|it| it.card.map_or("??".into(), |card| card.to_string()));
            cards.collect::<Vec<_>>().join(" ")
        };
        let scene = self.scene();
        let hands: Vec<String> =
            scene.seats.iter().flat_map(|seat| &seat.hands).map(hand).collect();
        let chips = scene.bankrolls[self.sitting.party().player(self.wager.place)];
        format!(
            "dealer [{}], hands {hands:?}, {chips} chips, bet {}, {:?}",
            hand(&scene.dealer),
            self.next_bet(),
            self.stage()
        )
    }

    fn check(&self, storage: Option<&mut Storage>) {
        if self.stage() != Stage::Watching {
            let real: Vec<Chips> = self.table().bankrolls().iter().map(|it| it.chips()).collect();
            assert_eq!(self.scene().bankrolls, real);
            assert!(real.iter().all(|&chips| chips >= Chips::ZERO));
        }
        assert_eq!(self.bet_chips().into_iter().sum::<Chips>(), self.next_bet());
        assert!(self.sitting.party().places[self.wager.place].who.is_human());
        let totals = &self.sitting.totals;
        if let Some(rounds) = storage.map(|storage| archive::load(storage, totals.rounds)) {
            let net: Chips = rounds.iter().map(|it| it.round.net).sum();
            assert_eq!((rounds.len() as u32, net), (totals.rounds, totals.net));
            let on_sides: Chips = rounds.iter().map(|it| it.round.side_net).sum();
            assert_eq!(on_sides, totals.sides.iter().map(|it| it.net).sum());
        }
    }
}

fn any_seating(random: &mut Random) -> Seating {
    let mut seating = Seating::default();
    for (place, name) in seating.party.places[1..4].iter_mut().zip(["Ana", "", "Bo"]) {
        place.who = pick(random, &Who::ALL);
        place.name = if place.who == Who::Friend { name.into() } else { String::new() };
    }
    seating
}

pub fn table(query: &str) -> Blackjack {
    let practice = read::<BlackjackArea>(&format!("#/blackjack?{query}")).unwrap().unwrap();
    Blackjack::practice(&practice, Seed::from(1))
}

pub fn transcript(query: &str, actions: impl IntoIterator<Item = Action>) -> String {
    let mut tab = Tab::practice(table(query));
    actions.into_iter().for_each(|action| tab.play(action));
    tab.transcript
}

#[test]
fn a_split_and_a_double() {
    let plays = [Move::Split, Move::Surrender, Move::Double, Move::Stand].map(Action::Play);
    let actions = [Action::ChangeBet(BetChange::Add(5)), Action::Deal].into_iter().chain(plays);
    insta::assert_snapshot!(transcript("stack=8S,6H,8D,TC,3C,TD,TH,9S", actions));
}

#[test]
fn insurance_against_a_natural() {
    let actions = [Action::Deal, Action::Play(Move::Hit), Action::Play(Move::Insure)];
    insta::assert_snapshot!(transcript("stack=TS,AH,9D,KC", actions));
}

#[test]
fn typed_bets() {
    let typed = ["abc", "12.5", "-5", "1001", "１００"]
        .map(|it| [Action::TypeBet(it.into()), Action::Deal]);
    insta::assert_snapshot!(transcript("stack=TS,9H,TD,9C", typed.into_iter().flatten()));
}

#[test]
fn a_broke_friend_and_a_computer() {
    let stand = || Action::Play(Move::Stand);
    let actions =
        [Action::Deal, stand(), stand(), Action::Deal, Action::AskReset, Action::AnswerReset(true)];
    let query =
        "seats=you,friend,computer&bankroll=100&bets=10,100,10&stack=TS,TH,TD,9D,KD,7H,6S,TC,4C";
    insta::assert_snapshot!(transcript(query, actions));
}

#[test]
fn a_broke_friend_is_named_and_can_sit_out() {
    let query = "seats=you,friend&bankroll=100&bets=10,100&stack=TS,TH,9D,TD,7H,TC";
    let (mut tab, stand) = (Tab::practice(table(query)), || Action::Play(Move::Stand));
    [Action::Deal, stand(), stand(), Action::Deal].into_iter().for_each(|it| tab.play(it));
    let remark = tab.transcript.lines().rfind(|line| line.contains("remark")).unwrap();
    assert!(remark.contains("Friend 2 is out of chips") && remark.contains("clear the bet"));
    [Action::ChangeBet(BetChange::Clear), Action::Deal].into_iter().for_each(|it| tab.play(it));
    assert_eq!(tab.model().scene().seats.len(), 1);
}

#[test]
fn three_seats_are_dealt_in_casino_order_and_a_friend_splits_from_their_own_bankroll() {
    let query = "seats=you,friend,computer&stack=TS,8S,TH,7C,9S,8D,6H,TC,TD,9D,4C";
    let mut tab = Tab::practice(table(query));
    let bets = [Action::OpenSeat(1), Action::ChangeBet(BetChange::Add(5)), Action::Deal];
    let plays = [Move::Stand, Move::Split, Move::Stand, Move::Stand].map(Action::Play);
    bets.into_iter().chain(plays).for_each(|action| tab.play(action));
    let picture = tab.model().picture();
    assert!(
        picture.contains(r#"["TS 9S", "8S TD", "8D 9D", "TH 6H 4C"], 1010 chips"#),
        "{picture}"
    );
    tab.play(Action::OpenSeat(1));
    assert!(tab.model().picture().contains("1015 chips"));
}

#[test]
fn a_round_reaches_the_history_with_its_review() {
    let mut tab = Tab::<Blackjack>::open(&Shared::default(), 1);
    tab.play(Action::Deal);
    while tab.model().stage() == Stage::Deciding {
        tab.play(Action::Play(if tab.model().can(Move::Stand) {
            Move::Stand
        } else {
            Move::Decline
        }));
    }
    let rounds = archive::load(&mut tab.storage, 1);
    assert!(rounds.len() == 1 && rounds[0].round.reckoning.is_some());
}

#[test]
fn the_scene_does_not_change_with_the_hidden_cards() {
    let scenes = ["7C,2S,3S", "KC,9S,9D"].map(|hidden| {
        let mut tab = Tab::practice(table(&format!("stack=TS,TH,6D,{hidden}")));
        tab.play(Action::Deal);
        (tab.model().scene(), tab.model().count(&Default::default()), tab.transcript)
    });
    assert_eq!(scenes[0], scenes[1]);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Blackjack>();
}
