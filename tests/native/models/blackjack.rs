//! The casino: transcripts, the coach's schedule, and random play.

use baize::blackjack::{Chips, Move, Rules, SideBet};
use baize::cards::Random;
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::review::Review;
use baize_app::blackjack::casino::seating::Seating;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::house_rules::HouseRules;
use baize_app::blackjack::settings::WARN_FIRST;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::betting::Action as BetAction;
use baize_app::blackjack::table::seats::Controller;
use baize_app::blackjack::table::view::View;
use baize_app::blackjack::table::{Action as TableAction, Stage};
use baize_app::shared::due::Conditions;
use baize_app::shared::save::Storage;
use baize_app::shared::settings::Settings;

use super::any_table::table_picture;
use super::shaking::shake;
use super::tab::{Driven, Tab, pick, run};
use crate::common::addresses::practice_table;
use crate::common::blackjack::{NAMING, rules};
use crate::common::storage::Shared;

const FURTHER: &str = "early=all&charlie=5&doublecards=any&splitaces=play&min=5";

impl Driven for Casino {
    const UNAWAITED: &[&str] = &["payout"];

    fn any_action(&self, random: &mut Random) -> Action {
        use BetChange::*;
        let play = pick(random, Move::ALL);
        let any_seat = pick(random, &self.table.seats.taken().collect::<Vec<_>>());
        let seat = self.table.seat_to_move().unwrap_or(any_seat);
        match random.below(40) {
            0..8 => Action::Deal,
            8..19 => plays_at(seat, play),
            19 => plays_at(any_seat, play),
            20..24 => Action::Table(TableAction::ComputerPlays { seat, play }),
            24..28 => {
                change_bet(pick(random, &[Add(5), Add(1), Clear, Twice, AllIn, Up, Down, Down]))
            }
            28 => type_bet(pick(random, &["25", "1,000", "", "abc", "-5"])),
            29 if random.below(2) == 0 => Action::Bet(BetAction::AddHand(random.index(4))),
            29 => Action::OpenSeat(any_seat),
            30 => Action::AnswerReset(random.below(2) == 0),
            31 => {
                let all = Rules::named().map(|(_, rules)| rules).chain([rules(FURTHER)]);
                let rules = pick(random, &all.collect::<Vec<_>>());
                Action::SetRules(HouseRules { rules, offered: [0; 3].map(|_| random.below(3) > 0) })
            }
            32 => Action::Seat(any_seating(random).into(), NAMING),
            33..37 => {
                let oldest = self.statistics.unreviewed().first().map_or(0, |it| it.round.number);
                Action::Reviewed(oldest, Some(Review::default()))
            }
            37 => side_bet(pick(random, SideBet::ALL), Chips::whole(random.below(12).into())),
            _ => pick(
                random,
                &[
                    Action::Bet(BetAction::Accept),
                    Action::Bet(BetAction::TakeBack),
                    Action::Bet(BetAction::OpenSideBet(Some(SideBet::LuckyLadies))),
                    Action::Table(TableAction::Skip),
                    Action::Table(TableAction::StopWaiting),
                    Action::Table(TableAction::TapWhileShut),
                    Action::AskCoach,
                    Action::CoachOpened,
                    Action::AnswerWarning(false),
                    Action::AskReset,
                    Action::TypeReset("2,500".into()),
                    Action::TypeReset("none".into()),
                    Action::AnswerSpotCheck(Some(0)),
                ],
            ),
        }
    }

    fn picture(&self) -> String {
        table_picture(&self.table).replace("BetweenRounds", "Betting")
    }

    fn check(&self, storage: Option<&mut Storage>) {
        let view = self.view(&Settings::default());
        if view.stage != Stage::Showing {
            let bankrolls = self.table.engine().bankrolls();
            let real: Vec<Chips> = bankrolls.iter().map(|it| it.chips()).collect();
            assert_eq!(self.table.scene().bankrolls, real);
            assert!(real.iter().all(|&chips| chips >= Chips::ZERO));
        }
        if let Some(betting) = &view.betting {
            let in_circle: Chips = betting.chips.iter().copied().sum();
            assert_eq!(in_circle, view.own_seat().next_bet.amount);
        }
        assert!(view.own_seat().controller.is_local());
        let totals = &self.statistics.totals;
        if let Some(rounds) = storage.map(|storage| history::load(storage, totals.rounds)) {
            let net: Chips = rounds.iter().map(|it| it.round.net).sum();
            assert_eq!((rounds.len() as u32, net), (totals.rounds, totals.net));
            let on_sides: Chips = rounds.iter().map(|it| it.round.side_net).sum();
            assert_eq!(on_sides, totals.sides.iter().map(|it| it.net).sum());
        }
    }
}

impl Tab<Casino> {
    pub fn view(&self) -> View {
        self.model().view(&self.settings)
    }

    pub fn next_bet(&self) -> Chips {
        self.view().own_seat().next_bet.amount
    }
}

/// A move for the first seat.
pub fn plays(play: Move) -> Action {
    plays_at(0, play)
}

pub fn plays_at(seat: usize, play: Move) -> Action {
    Action::Table(TableAction::Play { seat, play })
}

pub fn change_bet(change: BetChange) -> Action {
    Action::Bet(BetAction::Change(change))
}

pub fn type_bet(text: &str) -> Action {
    Action::Bet(BetAction::Type(text.into()))
}

pub fn side_bet(side: SideBet, stake: Chips) -> Action {
    Action::Bet(BetAction::SetSideBet(side, stake))
}

fn any_seating(random: &mut Random) -> Seating {
    let mut seating = Seating::default();
    for (place, name) in seating.seats.all[1..4].iter_mut().zip(["Ana", "", "Bo"]) {
        place.controller = pick(random, &Controller::ALL);
        place.name =
            if place.controller == Controller::Friend { name.into() } else { String::new() };
    }
    seating
}

pub fn table(query: &str) -> Casino {
    practice_table(&format!("#/blackjack?{query}"))
}

pub fn transcript(query: &str, actions: impl IntoIterator<Item = Action>) -> String {
    let mut tab = Tab::practice(table(query));
    actions.into_iter().for_each(|action| tab.play(action));
    tab.transcript
}

#[test]
fn a_split_and_a_double() {
    let moves = [Move::Split, Move::Surrender, Move::Double, Move::Stand].map(plays);
    let actions = [change_bet(BetChange::Add(5)), Action::Deal].into_iter().chain(moves);
    insta::assert_snapshot!(transcript("stack=8S,6H,8D,TC,3C,TD,TH,9S", actions));
}

#[test]
fn insurance_against_a_natural() {
    let actions = [Action::Deal, plays(Move::Hit), plays(Move::Insure)];
    insta::assert_snapshot!(transcript("stack=TS,AH,9D,KC", actions));
}

#[test]
fn typed_bets() {
    let typed = ["abc", "12.5", "-5", "1001", "１００"].map(|it| [type_bet(it), Action::Deal]);
    insta::assert_snapshot!(transcript("stack=TS,9H,TD,9C", typed.into_iter().flatten()));
}

#[test]
fn a_broke_friend_and_a_computer() {
    let stand = |seat| plays_at(seat, Move::Stand);
    let actions = [
        Action::Deal,
        stand(0),
        stand(1),
        Action::Deal,
        Action::AskReset,
        Action::AnswerReset(true),
    ];
    let query =
        "seats=you,friend,computer&bankroll=100&bets=10,100,10&stack=TS,TH,TD,9D,KD,7H,6S,TC,4C";
    insta::assert_snapshot!(transcript(query, actions));
}

#[test]
fn a_broke_friend_is_named_and_can_sit_out() {
    let query = "seats=you,friend&bankroll=100&bets=10,100&stack=TS,TH,9D,TD,7H,TC";
    let mut tab = Tab::practice(table(query));
    let stand = |seat| plays_at(seat, Move::Stand);
    [Action::Deal, stand(0), stand(1), Action::Deal].into_iter().for_each(|it| tab.play(it));
    let remark = tab.transcript.lines().rfind(|line| line.contains("remark")).unwrap();
    assert!(remark.contains("Friend 2 is out of chips") && remark.contains("clear the bet"));
    [change_bet(BetChange::Clear), Action::Deal].into_iter().for_each(|it| tab.play(it));
    assert_eq!(tab.model().table.scene().seats.len(), 1);
}

#[test]
fn three_seats_are_dealt_in_casino_order_and_a_friend_splits_from_their_own_bankroll() {
    let query = "seats=you,friend,computer&stack=TS,8S,TH,7C,9S,8D,6H,TC,TD,9D,4C";
    let mut tab = Tab::practice(table(query));
    let bets = [Action::OpenSeat(1), change_bet(BetChange::Add(5)), Action::Deal];
    let friends = [Move::Split, Move::Stand, Move::Stand].map(|play| plays_at(1, play));
    bets.into_iter().chain([plays(Move::Stand)]).chain(friends).for_each(|action| tab.play(action));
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
    let mut tab = Tab::<Casino>::open(&Shared::default(), 1);
    tab.play(Action::Deal);
    while tab.model().table.stage() == Stage::Deciding {
        tab.play(plays(if tab.view().can(Move::Stand) { Move::Stand } else { Move::Decline }));
    }
    let rounds = history::load(&mut tab.storage, 1);
    assert!(rounds.len() == 1 && rounds[0].round.valuation.is_some());
}

#[test]
fn the_view_and_the_log_do_not_change_with_the_hidden_cards() {
    let scenes = ["7C,2S,3S", "KC,9S,9D"].map(|hidden| {
        let mut tab = Tab::practice(table(&format!("stack=TS,TH,6D,{hidden}")));
        tab.play(Action::Deal);
        (tab.view(), tab.model().count(&Default::default()), tab.transcript)
    });
    assert_eq!(scenes[0], scenes[1]);
}

#[test]
fn the_count_does_not_foresee_that_the_shoe_runs_dry() {
    let mut casino = table("decks=1&shuffle=100&seen=4,4,4,4,4,4,4,4,4,14");
    let before = casino.count(&Default::default());
    casino.table.deal().unwrap();
    assert_eq!((casino.count(&Default::default()), before.1), (before, 2));
}

#[test]
fn an_address_deals_nothing_unless_a_person_bets() {
    let is_dealt =
        |bets| table(&format!("seats=you,computer&bets={bets}&moves=S")).table.is_dealt();
    assert_eq!(["10,10", "0,10"].map(is_dealt), [true, false]);
}

#[test]
fn a_warning_holds_up_only_a_mistake() {
    let mut tab = Tab::practice(table("stack=2S,TH,3D,7C,4D,TC"));
    tab.settings = tab.settings.clone().with(WARN_FIRST.to(true));
    let after = |tab: &mut Tab<Casino>, action| {
        tab.settle(action);
        (tab.model().table.moves().len(), tab.model().coach.warning.is_some())
    };
    tab.settle(Action::Deal);
    assert_eq!(after(&mut tab, plays(Move::Hit)), (1, false));
    assert_eq!(after(&mut tab, plays(Move::Stand)), (1, true));
    assert_eq!(after(&mut tab, Action::AnswerWarning(false)), (1, false));
    assert!(tab.model().coach.is_open(&tab.settings));
    assert_eq!(after(&mut tab, plays(Move::Stand)), (1, true));
    assert_eq!(after(&mut tab, Action::AnswerWarning(true)), (2, false));
}

#[test]
fn in_play_mode_a_move_is_judged_only_once_the_coach_is_asked() {
    let mut tab = Tab::practice(table("stack=TS,6H,3D,TC,AD,AC,AH&moves="));
    let mut judges_after = |action| {
        tab.settle(action);
        tab.model().coach.gives_verdicts(&tab.settings)
    };
    // Each hit is a mistake, and only the second is made after asking.
    let actions = [plays(Move::Hit), Action::AskCoach, plays(Move::Hit), plays(Move::Hit)];
    assert_eq!(actions.map(&mut judges_after), [false, true, true, false]);
}

#[test]
fn each_choice_gets_one_verdict_even_in_a_replayed_round() {
    let mut tab = Tab::practice(table("stack=2S,TH,3D,7C,4D&moves=HS&coach=on"));
    let settings = &Settings::default();
    let conditions = Conditions { settings, is_leading: true, is_visible: true, has_dialog: false };
    while let Some((_, job)) = tab.model().verdict_due(&conditions).jobs.pop() {
        let verdict = run(&job);
        tab.settle(verdict.clone());
        tab.settle(verdict);
    }
    let best: Vec<Move> = tab.model().coach.advice.iter().map(|advice| advice.by_chart).collect();
    assert_eq!(best, [Move::Hit, Move::Hit]);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Casino>();
}
